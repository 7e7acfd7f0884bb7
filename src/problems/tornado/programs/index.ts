import type { ProgramsSource } from "../../../kit/programs.ts";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";

export const programs: ProgramsSource = {
  cpp,
  python,
  faults: [
    {
      fileName: "rounds_to_nearest.py",
      verdict: "WA",
      flaw: "It rounds a share to the nearest whole number.",
      right: "amount * percent // 100",
      wrong: "round(amount * percent / 100)",
    },
    {
      fileName: "last_leg_skipped.py",
      verdict: "WA",
      flaw: "It stops in the top right corner.",
      right: "range(2 * size - 1)",
      wrong: "range(2 * size - 2)",
    },
    {
      fileName: "narrow_margin.py",
      verdict: "RE",
      flaw: "It expects sand to fly one cell at most.",
      right: "MARGIN = 2",
      wrong: "MARGIN = 1",
    },
  ],
};
