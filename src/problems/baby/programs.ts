import { SHARK } from "./rules.ts";
import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
    int sharks = 0;
    for (const auto& row : input.sea) {
        for (auto value : row) sharks += value == ${SHARK};
    }
    strict::require(sharks == 1, "the board must hold exactly one shark");
}
`,
};
