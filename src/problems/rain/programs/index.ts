import type { ProgramsSource } from "../../../kit/programs.ts";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";

export const programs: ProgramsSource = {
  cpp,
  python,
  faults: [
    {
      fileName: "boost_wraps.py",
      verdict: "WA",
      flaw: "It looks across the edge for diagonal neighbours.",
      right: "0 <= r < size and 0 <= c < size and water[r][c] > 0",
      wrong: "water[r % size][c % size] > 0",
    },
    {
      fileName: "cloud_reforms.py",
      verdict: "WA",
      flaw: "It lets a wet cell evaporate.",
      right: " and (row, column) not in wet",
      wrong: "",
    },
    {
      fileName: "columns_do_not_wrap.py",
      verdict: "RE",
      flaw: "It wraps the rows only.",
      right: "(column + columns) % size",
      wrong: "column + columns",
    },
  ],
};
