import type { ProgramsSource } from "../../../kit/programs.ts";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";

export const programs: ProgramsSource = {
  cpp,
  python,
  faults: [
    {
      fileName: "anticlockwise.py",
      verdict: "WA",
      flaw: "It turns the blocks the other way.",
      right: "(row - i + side - 1 - j) * size + column - j + i",
      wrong: "(row - i + j) * size + column - j + side - 1 - i",
    },
    {
      fileName: "below_zero.py",
      verdict: "WA",
      flaw: "It melts cells that have no ice.",
      right: "count >= 2 and ice[cell] > 0",
      wrong: "count >= 2",
    },
    {
      fileName: "no_lump.py",
      verdict: "RE",
      flaw: "It expects some ice to be left.",
      right: "max(sizes, default=0)",
      wrong: "max(sizes)",
    },
  ],
};
