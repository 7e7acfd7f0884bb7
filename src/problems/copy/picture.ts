import { amountAt, cellsWhere, COLUMN, isSameCell, marksOf, numbered } from "../../kit/index.ts";
import { ROW, shifted, type Cell, type Frame, type Picture, type Piece } from "../../kit/index.ts";
import type { Scene, Table, Text } from "../../kit/index.ts";
import { ARROWS, countOf, DIRECTIONS, isAlike, isOn, rules, type Input } from "./rules.ts";
import type { Shoal, State } from "./rules.ts";

const legend: Text = {
  en: "A fish stands for all that face its way in its cell, and shows how many they are. A smell shows how many more times it must fade.",
  ko: "같은 칸에서 방향이 같은 물고기는 한 마리로 그리고 마릿수를 적었습니다. 냄새의 숫자는 턴마다 1씩 줄고, 0이 되면 사라집니다.",
};

const text = {
  gauge: { en: "fish", ko: "물고기 수" },
  cast: { en: "These fish will be copied.", ko: "지금 있는 물고기가 턴의 마지막에 복제됩니다." },
  swum: { en: "Each fish swam one cell, if it could.", ko: "갈 곳이 있는 물고기가 이동했습니다." },
  hunted: (moves: string, count: number): Text => ({
    en: `The shark went ${moves} and ate ${count} fish.`,
    ko: `상어가 ${moves} 순서로 이동하며 물고기 ${count}마리를 없앴습니다.`,
  }),
  faded: { en: "Every smell faded by 1.", ko: "냄새가 1씩 줄고, 0이 된 냄새는 사라졌습니다." },
  hatched: (before: number, after: number): Text => ({
    en: `The copies arrived: ${before} + ${after - before} = ${after} fish.`,
    ko: `복제가 완료되어 물고기가 ${before} + ${after - before} = ${after}마리가 되었습니다.`,
  }),
  shark: { en: "the shark", ko: "상어" },
  smell: (left: number): Text => ({ en: `smell: ${left}`, ko: `냄새: ${left}` }),
  shoal: ({ count, direction }: Shoal): Text => ({
    en: `${count} fish facing ${ARROWS[direction - 1]} (${direction})`,
    ko: `${ARROWS[direction - 1]} 방향(${direction}) 물고기 ${count}마리`,
  }),
};

function fishPiece({ row, column, direction, count }: Shoal): Piece {
  // A scene counts directions from up, and the statement from the left.
  const eighths = (direction + 5) % 8;
  return { row, column, shape: "fish", label: String(count), tone: 1, direction: eighths };
}

function arrowBetween(from: Cell, to: Cell): string {
  return ARROWS[DIRECTIONS.findIndex((offset) => isSameCell(shifted(from, offset), to))] ?? "·";
}

/** A fish that a mistaken run has put elsewhere comes from nowhere. */
function arrivalOf(shoal: Shoal, phase: string, before: State): Pick<Piece, "arrival"> {
  if (phase === "hatch" && !before.fish.some((old) => isAlike(old, shoal)))
    return { arrival: { by: "birth" } };
  const from =
    phase === "swim" && before.fish.find((old) => isAlike(rules.swum(old, before), shoal));
  if (!from) return {};
  const [rows, columns] = [shoal.row - from.row, shoal.column - from.column];
  return { arrival: { by: "flight", rows, columns } };
}

function changeOf({ phase, state }: Frame<State>, before: State): Partial<Scene> {
  if (phase === "cast") return { caption: text.cast };
  if (phase === "swim") return { caption: text.swum };
  if (phase === "fade") return { caption: text.faded };
  if (phase === "hatch")
    return { caption: text.hatched(countOf(before.fish), countOf(state.fish)) };
  const { fish, path } = state;
  const eaten = before.fish.filter((shoal) => !isOn(fish, shoal));
  const bitten = path.filter((cell) => isOn(eaten, cell));
  const moves = path.map((to, at) => arrowBetween(path[at - 1] ?? before.shark, to)).join("");
  const caption = text.hunted(moves, countOf(eaten));
  return { departed: eaten.map(fishPiece), marks: marksOf(bitten, "burst"), caption };
}

function scene(_: Input, frame: Frame<State>, previous?: Frame<State>): Partial<Scene> {
  const { fish, shark, path, smell } = frame.state;
  const before = previous?.state;
  const pieces = fish.map((shoal): Piece => ({
    ...fishPiece(shoal),
    ...(before && arrivalOf(shoal, frame.phase, before)),
  }));
  const hunter: Piece = { ...shark, shape: "wizard", label: "S", tone: 0 };
  const through = before && frame.phase === "hunt" && [before.shark, ...path.slice(0, -1)];
  const smelling = cellsWhere(smell, (left) => left > 0);
  const cells = smelling.map((cell) => ({ ...cell, label: String(amountAt(smell, cell)) }));
  return {
    pieces: [...pieces, through ? { ...hunter, arrival: { by: "path", through } } : hunter],
    layers: [{ kind: "smell", cells }],
    ...(before && changeOf(frame, before)),
  };
}

function describeCell(_: Input, { state }: Frame<State>, cell: Cell): Text[] {
  const smell = amountAt(state.smell, cell);
  return [
    ...(isSameCell(state.shark, cell) ? [text.shark] : []),
    ...(smell > 0 ? [text.smell(smell)] : []),
    ...state.fish.filter((shoal) => isSameCell(shoal, cell)).map(text.shoal),
  ];
}

export const picture: Picture<Input, State> = {
  legend,
  gauge: { label: text.gauge, of: rules.answer },
  scene,
  describeCell,
};

/** Beyond this a row for each fish is too slow to compare. */
const MOST_ROWS = 20_000;

const FISH = { en: "fish", ko: "물고기" };
const FISH_COLUMNS = [ROW, COLUMN, numbered("direction", "방향")];

function fishRows(shoals: readonly Shoal[]): number[][] | undefined {
  if (countOf(shoals) > MOST_ROWS) return undefined;
  return shoals.flatMap(({ row, column, direction, count }) =>
    Array<number[]>(count).fill([row, column, direction]),
  );
}

export const tables: Table<Input, State>[] = [
  {
    id: "fish",
    part: FISH,
    columns: FISH_COLUMNS,
    rows: (_, { state }) => fishRows(state.fish),
    piece: ([row = 0, column = 0, direction = 0]) =>
      fishPiece({ row, column, direction, count: 1 }),
  },
  {
    id: "fish-by-cell",
    part: FISH,
    partial: true,
    columns: [ROW, COLUMN],
    rows: (_, { state }) => fishRows(state.fish)?.map((row) => row.slice(0, 2)),
  },
  {
    id: "copies",
    part: { en: "copies", ko: "복제될 물고기" },
    columns: FISH_COLUMNS,
    rows: (_, { state }) => (state.copies.length > 0 ? fishRows(state.copies) : undefined),
  },
];
