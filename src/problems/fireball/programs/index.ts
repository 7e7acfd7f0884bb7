import type { ProgramsSource } from "../../../kit/programs.ts";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";

export const programs: ProgramsSource = {
  cpp,
  python,
  faults: [
    {
      fileName: "parity_by_sum.py",
      verdict: "WA",
      flaw: "It takes an even sum of directions for all odd or all even.",
      right: "len({direction % 2 for direction in directions}) == 1",
      wrong: "sum(directions) % 2 == 0",
    },
    {
      fileName: "zero_mass_survives.py",
      verdict: "WA",
      flaw: "It keeps pieces of mass 0.",
      right: "if mass == 0:",
      wrong: "if mass < 0:",
    },
    {
      fileName: "empty_board_crash.py",
      verdict: "RE",
      flaw: "Its last sum needs at least one fireball.",
      right: "sum(fireball[2] for fireball in fireballs)",
      wrong: "sum(list(zip(*fireballs))[2])",
    },
    {
      fileName: "empty_board_loop.py",
      verdict: "TLE",
      flaw: "It stops counting steps once the board is empty, and so never ends.",
      right: "break",
      wrong: "continue",
    },
  ],
};
