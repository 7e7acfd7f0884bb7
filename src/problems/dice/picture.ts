/** The die on its map, and unfolded beside it. */
import { amount, amountAt, type Cell, inBoth, isSameCell, marksOf } from "../../kit/index.ts";
import { numbered, numberRows } from "../../kit/index.ts";
import type { Frame, Picture, Piece, Table, Text } from "../../kit/index.ts";
import { type Face, type Input, NUMBERED, rules, SIDES, type State } from "./rules.ts";

const MOST_PRINTED = 10;

const side = (face: Face, row: number, across: number, tag: string, ko: string) => ({
  face,
  row,
  across,
  tag: { en: face, ko: tag },
  name: { en: `${face} face`, ko },
});

/** In the order of `NUMBERED`. */
const NET = [
  side("top", 2, 1, "위", "윗면"),
  side("north", 1, 1, "북", "북쪽 면"),
  side("east", 2, 2, "동", "동쪽 면"),
  side("west", 2, 0, "서", "서쪽 면"),
  side("south", 3, 1, "남", "남쪽 면"),
  side("bottom", 4, 1, "바닥", "바닥면"),
];

const partOf = (face: Face): (typeof NET)[number] => NET.find((each) => each.face === face)!;

const cellOf = (face: Face, { columns }: Input): Cell => ({
  row: partOf(face).row,
  column: columns + 2 + partOf(face).across,
});

const text = {
  printed: { en: "printed:", ko: "출력:" },
  rolled: (way: Text): Text => ({
    en: `The die rolled ${way.en}.`,
    ko: `주사위가 ${way.ko}쪽으로 굴렀습니다.`,
  }),
  skipped: (way: Text): Text => ({
    en: `The map ends to the ${way.en}, so this command is skipped.`,
    ko: `${way.ko}쪽은 지도 밖이므로 이 명령은 무시합니다.`,
  }),
  given: (number: number): Text => ({
    en: `The cell held 0, so it got the ${number} of the bottom face.`,
    ko: `칸이 0이어서 바닥면의 수(${number})를 칸에 복사했습니다.`,
  }),
  taken: (number: number): Text => ({
    en: `The bottom face took the cell's ${number}, and the cell became 0.`,
    ko: `칸의 수(${number})를 바닥면에 복사했고, 칸은 0이 되었습니다.`,
  }),
  reported: (number: number): Text => ({
    en: `The ${number} on the top face is printed.`,
    ko: `윗면의 수(${number})를 출력합니다.`,
  }),
};

function captionOf({ commands }: Input, { step, phase, state }: Frame<State>, before: State): Text {
  const way = partOf(SIDES[commands[step - 1]! - 1]![0]).tag;
  if (phase === "roll")
    return (isSameCell(state.die, before.die) ? text.skipped : text.rolled)(way);
  if (phase === "report") return text.reported(state.faces.top);
  return (amountAt(before.map, before.die) === 0 ? text.given : text.taken)(state.faces.bottom);
}

export const picture: Picture<Input, State> = {
  legend: {
    en: "The die is seen from above, and unfolded to the right of the map. The number under it stays in sight.",
    ko: "주사위는 위에서 내려다본 모습이고, 지도 오른쪽에 전개도가 있습니다. 주사위가 놓인 칸의 수도 함께 적었습니다.",
  },
  gauge: { label: { en: "lines printed", ko: "출력한 줄" }, of: ({ printed }) => printed.length },
  scene(input, frame, previous, { marks }) {
    const { die, faces, printed } = frame.state;
    const from = previous?.state.die ?? die;
    const sides = [faces.north, faces.east, faces.south, faces.west].map(String);
    const rolling: Piece = {
      ...die,
      shape: "die",
      label: `${faces.top}`,
      sides,
      tone: 2,
      ...(!isSameCell(from, die) && {
        arrival: { by: "flight", rows: die.row - from.row, columns: die.column - from.column },
      }),
    };
    const before = previous?.state.faces ?? faces;
    const tileOf = (face: Face, number: number): Piece => ({
      ...cellOf(face, input),
      shape: "tile",
      label: `${number}`,
      tone: 2,
    });
    // Tipping the numbered die tells where each came from.
    const sources = rules.tipped(NUMBERED, input.commands[frame.step - 1] ?? 1);
    const isCopied = !rolling.arrival && before.bottom !== faces.bottom;
    const unfolded = NET.map(({ face }): Piece => ({
      ...tileOf(face, faces[face]),
      ...(rolling.arrival && {
        arrival: { by: "slide", from: cellOf(NET[sources[face] - 1]!.face, input) },
      }),
      ...(isCopied && face === "bottom" && { arrival: { by: "birth" } }),
    }));
    const used = previous && ({ copy: "bottom", report: "top" } as const)[frame.phase];
    const latest = [
      ...(printed.length > MOST_PRINTED ? ["…"] : []),
      ...printed.slice(-MOST_PRINTED),
    ];
    return {
      places: NET.map(({ face, name, tag }) => ({
        ...cellOf(face, input),
        name: { ...name, en: `the ${name.en}` },
        tag,
      })),
      pieces: [rolling, ...unfolded],
      departed: isCopied ? [tileOf("bottom", before.bottom)] : [],
      marks: [...marks, ...marksOf(used ? [cellOf(used, input)] : [], "chosen")],
      counters: [{ label: text.printed, value: latest.join(" ") }],
      caption: previous && captionOf(input, frame, previous.state),
    };
  },
  describeCell(input, { state: { die, faces } }, cell, plain) {
    const listed = inBoth((language) =>
      NET.map(({ face, tag }) => `${tag[language]} ${faces[face]}`).join(", "),
    );
    const shown = NET.find(({ face }) => isSameCell(cellOf(face, input), cell));
    if (shown) return [`${faces[shown.face]}`];
    return isSameCell(die, cell) ? [...plain, listed] : plain;
  },
};

export const tables: Table<Input, State>[] = [
  {
    id: "faces",
    part: { en: "faces", ko: "주사위의 면" },
    columns: [numbered("face", "면"), amount("number", "수")],
    rows: (_, { state }) =>
      NET.map(({ face }, at) => [at + 1, state.faces[face]]).filter(([, number]) => number !== 0),
    cellOf: (input, [at = 0]) => NET[at - 1] && cellOf(NET[at - 1]!.face, input),
  },
  // Programs number the faces in many ways, and some roll a mirror image. All agree on these two.
  ...(["top", "bottom"] as const).map((face): Table<Input, State> => ({
    id: face,
    part: partOf(face).name,
    columns: [{ name: partOf(face).name, kind: "amount" }],
    rows: (_, { state }) => numberRows(state.faces[face]),
  })),
];
