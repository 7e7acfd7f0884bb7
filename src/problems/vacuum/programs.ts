import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
  const auto& room = input.room;
  strict::require(room[input.robot.row][input.robot.column] == 0, "the robot must start on floor");
  for (const auto& line : room) strict::require(line.front() && line.back(), "the edge must be wall");
  for (int at = 0; at < input.columns; at++)
    strict::require(room.front()[at] && room.back()[at], "the edge must be wall");
}
`,
};
