/** The belt as two rows of cells, and the ways in which programs keep it. */
import { amount, type Cell, inBoth, marksOf, numbered, numberRows } from "../../kit/index.ts";
import { type Frame, type Picture, type Piece, plural, range } from "../../kit/index.ts";
import type { Scene, Table, Text } from "../../kit/index.ts";
import { type Input, rules, type State, wornOut } from "./rules.ts";

const cellAt = (position: number, size: number): Cell =>
  position <= size ? { row: 1, column: position } : { row: 2, column: 2 * size + 1 - position };

const rowsOf = ({ durability }: State, size: number): number[][] => [
  durability.slice(0, size),
  durability.slice(size).reverse(),
];

const text = {
  position: (position: number): Text => ({ en: `position ${position}`, ko: `${position}번 위치` }),
  durability: (left: number): Text => ({ en: `durability: ${left}`, ko: `내구도: ${left}` }),
  robot: { en: "a robot", ko: "로봇" },
  rotated: { en: "The belt moved on by one position.", ko: "벨트가 한 칸 회전했습니다." },
  walked: (count: number): Text =>
    count === 0
      ? { en: "No robot walked.", ko: "걸어간 로봇이 없습니다." }
      : { en: `${plural(count, "robot")} walked.`, ko: `로봇 ${count}개가 한 칸 걸어갔습니다.` },
  left: (size: number): Text => ({
    en: `A robot reached position ${size} and left.`,
    ko: `${size}번 위치에 닿은 로봇이 내렸습니다.`,
  }),
  loaded: { en: "A robot got on at position 1.", ko: "1번 위치에 로봇을 올렸습니다." },
  notLoaded: {
    en: "The cell at position 1 is worn out, so no robot got on.",
    ko: "1번 위치의 칸은 내구도가 0이어서 로봇을 올리지 못했습니다.",
  },
  checked: (worn: number, enough: number, isOver: boolean): Text => ({
    en: `Worn-out cells: ${worn}, with K = ${enough}. The run ${isOver ? "ends" : "goes on"}.`,
    ko: `내구도가 0인 칸이 ${worn}개이고 K = ${enough}이므로 ${isOver ? "끝납니다" : "계속합니다"}.`,
  }),
};

const robotAt = (position: number, size: number, from = position): Piece => ({
  ...cellAt(position, size),
  shape: "robot",
  label: "",
  tone: 3,
  ...(from !== position && { arrival: { by: "path", through: [cellAt(from, size)] } }),
});

function changeOf(
  { size, enough }: Input,
  { phase, state }: Frame<State>,
  before: State,
): Partial<Scene> {
  if (phase === "check") return { caption: text.checked(wornOut(state), enough, state.isOver) };
  if (phase === "load") {
    if (state.robots.length === before.robots.length) return { caption: text.notLoaded };
    const pieces = state.robots.map((at) => robotAt(at, size));
    return {
      pieces: pieces.with(-1, { ...pieces.at(-1)!, arrival: { by: "birth" } }),
      marks: marksOf([cellAt(1, size)], "changed"),
      caption: text.loaded,
    };
  }
  const { robots: ends } = phase === "rotate" ? rules.rotate(before) : rules.walk(before);
  const moved = ends.map((end, order) => robotAt(end, size, before.robots[order]));
  const walkers = phase === "walk" ? moved.filter(({ arrival }) => arrival) : [];
  const departed = moved.filter(({ column }) => column === size);
  return {
    pieces: moved.slice(departed.length),
    departed,
    marks: marksOf(walkers, "changed"),
    caption: phase === "rotate" ? text.rotated : text.walked(walkers.length),
    details: departed.map(() => text.left(size)),
  };
}

export const picture: Picture<Input, State> = {
  legend: {
    en: "A cell shows its durability, and the numbers outside the belt are the positions. The belt runs clockwise.",
    ko: "칸의 숫자는 내구도이고, 벨트 바깥의 숫자는 위치입니다. 벨트는 시계 방향으로 돕니다.",
  },
  gauge: { label: { en: "worn-out cells", ko: "내구도 0인 칸" }, of: wornOut },
  scene(input, frame, previous) {
    const { size } = input;
    const ring = range(1, 2 * size).map((position) => cellAt(position, size));
    const hasTurned = previous !== undefined && frame.phase === "rotate";
    return {
      rows: 2,
      columns: size,
      origin: "none",
      places: ring.map((cell, at) => ({
        ...cell,
        name: text.position(at + 1),
        tag: inBoth(() => `${at + 1}`),
      })),
      machines: [{ kind: "belt", row: 1, column: 1, rows: 2, columns: size, sense: 1, hasTurned }],
      amounts: {
        material: "plain",
        rows: rowsOf(frame.state, size),
        before: previous && rowsOf(previous.state, size),
        full: Math.max(...input.durability),
        ...(hasTurned && { carried: [[...ring, ring[0]!]] }),
      },
      pieces: frame.state.robots.map((position) => robotAt(position, size)),
      ...(previous && changeOf(input, frame, previous.state)),
    };
  },
  describeCell({ size }, { state }, { row, column }) {
    const position = row === 1 ? column : 2 * size + 1 - column;
    const own = text.durability(state.durability[position - 1] ?? 0);
    return state.robots.includes(position) ? [own, text.robot] : [own];
  },
};

const POSITION = numbered("position", "위치");
const CELL = numbered("starting position", "처음 위치");
const LEFT = amount("durability", "내구도");
const ROBOTS: Text = { en: "robots", ko: "로봇" };

const leftAt = ({ durability }: State): number[][] =>
  durability.flatMap((left, at) => (left === 0 ? [] : [[at + 1, left]]));
const robotsAt = ({ robots }: State): number[][] => robots.map((position) => [position]);

/** Some programs leave the cells in place, and move the two ends backwards. */
const unturned = (rows: number[][], { steps, durability: { length } }: State): number[][] =>
  rows.map((row) => row.with(0, ((row[0]! - 1 + length - (steps % length)) % length) + 1));

const cellOf: Table<Input, State>["cellOf"] = ({ size }, [position = 0]) =>
  position >= 1 && position <= 2 * size ? cellAt(position, size) : undefined;

export const tables: Table<Input, State>[] = [
  {
    id: "durability",
    part: LEFT.name,
    columns: [POSITION, LEFT],
    rows: (_, { state }) => leftAt(state),
    cellOf,
  },
  {
    id: "robots",
    part: ROBOTS,
    columns: [POSITION],
    rows: (_, { state }) => robotsAt(state),
    cellOf,
  },
  {
    id: "durability-by-cell",
    part: LEFT.name,
    columns: [CELL, LEFT],
    rows: (_, { state }) => unturned(leftAt(state), state),
  },
  {
    id: "robots-by-cell",
    part: ROBOTS,
    columns: [CELL],
    rows: (_, { state }) => unturned(robotsAt(state), state),
  },
  {
    id: "worn-out",
    part: { en: "worn-out cells", ko: "내구도 0인 칸의 수" },
    columns: [amount("worn-out cells", "내구도 0인 칸의 수")],
    rows: (_, { state }) => numberRows(wornOut(state)),
  },
];
