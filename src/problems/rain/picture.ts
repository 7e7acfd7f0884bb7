import { amountAt, type Amounts, type Cell, detailsOf, type Frame } from "../../kit/index.ts";
import { type Layer, type LayerCell, type Picture, plural, type Scene } from "../../kit/index.ts";
import { type Text, totalOf } from "../../kit/index.ts";
import { ARROWS, DIRECTIONS, type Input, type Move, rules, type State } from "./rules.ts";

const legend: Text = {
  en: "A cell shows its water, and is darker the more it holds. Clouds drift above the cells, and drops mark where it has just rained.",
  ko: "칸의 숫자는 물의 양이고, 많을수록 색이 진합니다. 구름은 칸 위에 떠 있고, 방금 비가 내린 칸에는 빗방울이 표시됩니다.",
};

const text = {
  gauge: { en: "total water", ko: "물의 합" },
  noClouds: { en: "There are no clouds in this step.", ko: "이번 턴에는 구름이 없습니다." },
  moved: (count: number, { direction, distance }: Move): Text => ({
    en: `${plural(count, "cloud")} drifted ${plural(distance, "cell")} ${ARROWS[direction - 1]}.`,
    ko: `구름 ${count}개가 ${ARROWS[direction - 1]} 방향으로 ${distance}칸 이동했습니다.`,
  }),
  rained: (count: number): Text => ({
    en: `It rained on ${plural(count, "cell")}, and the clouds are gone.`,
    ko: `${count}칸에 비가 내리고 구름이 사라졌습니다.`,
  }),
  boosted: (gain: number): Text => ({
    en: `The wet cells gained ${gain} from their diagonal neighbours.`,
    ko: `물복사버그로 물이 모두 ${gain}만큼 늘었습니다.`,
  }),
  gain: ({ row, column }: Cell, was: number, is: number): Text => ({
    en: `(${row}, ${column}): ${was} + ${plural(is - was, "diagonal")} with water = ${is}`,
    ko: `(${row}, ${column}): ${was} + 물이 있는 대각선 ${is - was}칸 = ${is}`,
  }),
  evaporated: (count: number): Text =>
    count === 0
      ? { en: "No cloud forms.", ko: "새로 생기는 구름이 없습니다." }
      : {
          en: `${plural(count, "new cloud")} formed. A cloud takes 2 from its cell.`,
          ko: `${count}칸에서 물이 2씩 줄고 구름이 생겼습니다.`,
        },
};

interface Change
  extends
    Partial<Pick<Scene, "caption" | "details" | "omittedDetails">>,
    Pick<Amounts, "transfers"> {
  readonly arrival?: LayerCell["arrival"];
  readonly departed?: Layer["departed"];
}

function boostOf(before: State, { water, wet }: State): Change {
  const gainOf = (cell: Cell): number => amountAt(water, cell) - amountAt(before.water, cell);
  return {
    // A mistaken run gets no arrows that it did not follow.
    transfers: wet.flatMap((to) => {
      const sources = rules.sources(before.water, to);
      return sources.length === gainOf(to) ? sources.map((from) => ({ from, to, amount: 1 })) : [];
    }),
    caption: text.boosted(totalOf(water) - totalOf(before.water)),
    ...detailsOf(wet, (cell) =>
      text.gain(cell, amountAt(before.water, cell), amountAt(water, cell)),
    ),
  };
}

function changeOf({ moves }: Input, { step, phase, state }: Frame<State>, before: State): Change {
  const { clouds, wet } = state;
  if (phase === "evaporate")
    return { arrival: { by: "birth" }, caption: text.evaporated(clouds.length) };
  if (clouds.length + wet.length === 0) return { caption: text.noClouds };
  if (phase === "rain") return { departed: before.clouds, caption: text.rained(wet.length) };
  if (phase === "boost") return boostOf(before, state);
  const move = moves[step - 1]!;
  const [rows, columns] = DIRECTIONS[move.direction - 1]!.map((one) => one * move.distance);
  const arrival = { by: "flight", rows: rows!, columns: columns! } as const;
  return { arrival, caption: text.moved(clouds.length, move) };
}

export const picture: Picture<Input, State> = {
  legend,
  gauge: { label: text.gauge, of: rules.answer },
  scene(input, frame, previous, { amounts }) {
    const { clouds, wet } = frame.state;
    const change = previous ? changeOf(input, frame, previous.state) : {};
    const { arrival, departed = [], transfers = [], ...words } = change;
    const cells = clouds.map((cell) => (arrival ? { ...cell, arrival } : cell));
    return {
      amounts: { ...amounts!, full: Math.max(10, amounts!.full), transfers },
      layers: [
        { kind: "wet", cells: wet },
        { kind: "cloud", cells, departed },
      ],
      ...words,
    };
  },
};
