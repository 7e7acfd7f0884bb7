import type { ProgramsSource } from "../../../kit/programs.ts";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";
import constraints from "./constraints.cpp?raw";

export const programs: ProgramsSource = {
  constraints,
  cpp,
  python,
  faults: [
    {
      fileName: "no_chain.py",
      verdict: "WA",
      flaw: "It explodes once and does not look again.",
      right: "while runs:",
      wrong: "if runs:",
    },
    {
      fileName: "capacity_one_short.py",
      verdict: "WA",
      flaw: "It leaves the last cell of the spiral empty.",
      right: "[: len(cells)]",
      wrong: "[: len(cells) - 1]",
    },
    {
      fileName: "ice_beyond_line.py",
      verdict: "RE",
      flaw: "It expects a marble in every cell that the ice hits.",
      right: "if index < len(marbles):\n            del",
      wrong: "del",
    },
    {
      fileName: "endless_chain.py",
      verdict: "TLE",
      flaw: "It drops the line without the exploded runs, and so finds them for ever.",
      right: "line = LONG_RUN.sub",
      wrong: "LONG_RUN.sub",
    },
  ],
};
