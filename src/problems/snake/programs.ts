import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
  for (const auto& apple : input.apples)
    strict::require(apple.row > 1 || apple.column > 1, "an apple lies at (1, 1)");
}
`,
};
