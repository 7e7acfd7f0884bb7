import { amount, amountAt, changedCells, COLUMN, gridRows, isOnBoard } from "../../kit/index.ts";
import { ROW, withAdded, type Amounts, type Cell, type Frame, type Grid } from "../../kit/index.ts";
import type { Picture, Portion, Scene, Table, Text } from "../../kit/index.ts";
import { blownSand, rules, ruleset, SHARES, type Input, type State } from "./rules.ts";
import type { Tornado } from "./rules.ts";
import { play } from "../../kit/driver.ts";

/** On a larger board the spiral's line would hide the sand. */
const LARGEST_WITH_TRACK = 25;

const HEADINGS = [
  { en: "← left", ko: "← 왼쪽" },
  { en: "↓ down", ko: "↓ 아래쪽" },
  { en: "→ right", ko: "→ 오른쪽" },
  { en: "↑ up", ko: "↑ 위쪽" },
];

const legend: Text = {
  en: "A cell shows its sand, and is darker the more it holds. The whirl is the tornado.",
  ko: "칸의 숫자는 모래의 양이고, 많을수록 색이 진합니다. 소용돌이가 토네이도입니다.",
};

const text = {
  gauge: { en: "sand lost", ko: "밖으로 나간 모래" },
  moved: ({ row, column, direction }: Tornado): Text => ({
    en: `The tornado moved ${HEADINGS[direction]!.en} to (${row}, ${column}).`,
    ko: `토네이도가 ${HEADINGS[direction]!.ko}의 (${row}, ${column}) 칸으로 이동했습니다.`,
  }),
  noSand: { en: "There is no sand to blow here.", ko: "이 칸에는 날릴 모래가 없습니다." },
  scattered: (amount: number, lost: number): Text => ({
    en: `The cell's sand (${amount}) blew away, and ${lost === 0 ? "none" : lost} of it left the board.`,
    ko: `모래가 ${amount}만큼 흩날렸고, ${lost === 0 ? "격자 밖으로 나간 모래는 없습니다" : `그중 ${lost}만큼이 격자 밖으로 나갔습니다`}.`,
  }),
  landed: (sum: string, cells: readonly (Cell | undefined)[]): Text => {
    const places = (outside: string): string =>
      cells.map((cell) => (cell ? `(${cell.row}, ${cell.column})` : outside)).join(", ");
    return { en: `${sum} → ${places("off the board")}`, ko: `${sum} → ${places("격자 밖")}` };
  },
};

/** A line for each percentage that comes to any sand, and one for α. */
function arithmeticOf({ sand, tornado }: State, blown: readonly Portion[]): Text[] {
  const whole = amountAt(sand, tornado);
  const lines = new Map<string, (Cell | undefined)[]>();
  blown.forEach((portion, index) => {
    const { amount } = portion;
    const share = SHARES[index];
    const formula = share ? `⌊${whole} × ${share.percent}%⌋` : `α = ${whole} − ${whole - amount}`;
    const sum = `${formula} = ${amount}`;
    const cell = isOnBoard(portion, sand.length) ? portion : undefined;
    if (amount > 0) lines.set(sum, [...(lines.get(sum) ?? []), cell]);
  });
  return Array.from(lines, ([sum, cells]) => text.landed(sum, cells));
}

function scattering(before: State, { sand, lost }: State, amounts: Amounts): Partial<Scene> {
  const from = { row: before.tornado.row, column: before.tornado.column };
  const whole = amountAt(before.sand, from);
  const caption = whole === 0 ? text.noSand : text.scattered(whole, lost - before.lost);
  const blown = blownSand(before, rules);
  const right = rules.scatter(before, blown);
  // A mistaken run gets no arrows and no arithmetic that it did not follow.
  if (right.lost !== lost || changedCells(right.sand, sand).length > 0) return { caption };
  const transfers = blown
    .filter(({ amount }) => amount > 0)
    .map(({ row, column, amount }) => ({ from, to: { row, column }, amount }));
  return { amounts: { ...amounts, transfers }, caption, details: arithmeticOf(before, blown) };
}

export const picture: Picture<Input, State> = {
  legend,
  gauge: { label: text.gauge, of: rules.answer },
  scene: (input, { phase, state }, previous, { amounts }) => ({
    focus: { row: state.tornado.row, column: state.tornado.column },
    ...(input.size <= LARGEST_WITH_TRACK && { track: spiralOf(input) }),
    caption: previous && text.moved(state.tornado),
    ...(previous && phase === "scatter" && scattering(previous.state, state, amounts!)),
  }),
};

/** The tornado at the start, and after each of its moves. */
function spiralOf(input: Input): Tornado[] {
  let state = rules.start(input);
  const spiral = [state.tornado];
  while (spiral.length <= ruleset.stepCount(input)) {
    state = rules.move(state);
    spiral.push(state.tornado);
  }
  return spiral;
}

/** The tornado never comes back to a cell, so a program need not empty it. */
function withBlownSandKept(input: Input, { step, phase, state }: Frame<State>): Grid {
  const kept: Portion[] = [];
  for (const earlier of play(ruleset, input)) {
    if (earlier.step === step && earlier.phase === phase) break;
    const { sand, tornado } = earlier.state;
    if (earlier.phase === "move") kept.push({ ...tornado, amount: amountAt(sand, tornado) });
  }
  return withAdded(state.sand, kept);
}

export const tables: Table<Input, State>[] = [
  {
    id: "sand-never-emptied",
    part: { en: "sand", ko: "모래" },
    columns: [ROW, COLUMN, amount("sand", "모래")],
    rows: (input, frame) => gridRows(withBlownSandKept(input, frame)),
  },
];
