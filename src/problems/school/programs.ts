import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
    for (const auto& student : input.students) {
        const long long line[] = {student.number, student.a, student.b, student.c, student.d};
        for (int one = 0; one < 5; one++) {
            for (int other = 0; other < one; other++) {
                strict::require(line[one] != line[other], "the five numbers of a line must differ");
            }
        }
    }
}
`,
};
