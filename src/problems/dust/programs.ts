import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
    int cells = 0;
    for (const auto& row : input.room) {
        for (auto value : row) cells += value == -1;
    }
    bool isPlaced = false;
    for (int row = 2; row + 3 < input.rows; row++) {
        isPlaced = isPlaced || (input.room[row][0] == -1 && input.room[row + 1][0] == -1);
    }
    strict::require(cells == 2 && isPlaced, "the purifier must be two cells of column 1, two rows from each end");
}
`,
};
