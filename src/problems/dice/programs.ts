import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
  strict::require(input.map[input.row][input.column] == 0, "the die must start on a 0");
}
`,
};
