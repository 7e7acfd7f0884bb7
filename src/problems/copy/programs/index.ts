import type { ProgramsSource } from "../../../kit/programs.ts";
import constraints from "./constraints.cpp?raw";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";

export const programs: ProgramsSource = {
  constraints,
  cpp,
  python,
  faults: [
    {
      fileName: "revisit_counted_twice.py",
      verdict: "WA",
      flaw: "It counts a cell's fish again when the path comes back to it.",
      right: "for cell in set(path)",
      wrong: "for cell in path",
    },
    {
      fileName: "never_stuck.py",
      verdict: "RE",
      flaw: "It expects every fish to find an open cell.",
      right: "    return cell, direction\n",
      wrong: "",
    },
  ],
};
