/** The right run and a mistaken one, frame beside frame. */
import { isAlike } from "../core/lists.ts";
import { inBoth, type Text } from "../core/text.ts";
import { findParting, inStep, type Pair } from "./divergence.ts";
import type { Frame } from "./frame.ts";
import type { Catalogue, Ending, Form } from "./mistake.ts";
import { sameMoment } from "./moments.ts";
import type { Presentation } from "./presentation.ts";
import type { Problem } from "./problem.ts";
import { byCell, type Cell, cellKey, differingCells, hasCell, nameCell } from "./scene.ts";
import type { Piece, Scene } from "./scene.ts";
import { type Contrast, type Panel, RIGHT_RUN, type Shot } from "./shot.ts";
import type { Simulation } from "./simulation.ts";

/** A mistaken run cannot go on from a checkpoint, so this many frames are kept on either side. */
const FRAMES_AROUND = 100;

const text = {
  wrong: { en: "✗ With the mistake", ko: "✗ 실수하면" },
  skips: { en: "This run has no such phase here.", ko: "이쪽에는 이 단계가 없습니다." },
  ended: { en: "This run has already ended.", ko: "이쪽은 이미 끝났습니다." },
  derailed: (how: Text): Text => ({
    en: `This run breaks off: ${how.en}.`,
    ko: `이쪽은 더 진행하지 못합니다: ${how.ko}`,
  }),
  hidden: {
    en: "The runs differ in something that the picture does not show.",
    ko: "그림에 나오지 않는 부분이 서로 다릅니다.",
  },
  pastTheEnd: { en: "past the last cell", ko: "마지막 칸 너머" },
  nothing: { en: "nothing", ko: "없음" },
  offBoard(scene: Scene, pieces: readonly Piece[]): Text {
    const names = pieces.slice(0, 4).map((piece) => nameCell(scene, piece));
    const more = pieces.length > names.length ? " …" : "";
    const list = inBoth((language) => names.map((name) => name[language]).join(" ") + more);
    return { en: `Off the board: ${list.en}`, ko: `격자 밖: ${list.ko}` };
  },
};

const DERAILED: Readonly<Record<Exclude<Ending["kind"], "answer">, Text>> = {
  crash: { en: "a runtime error", ko: "런타임 에러" },
  corrupt: { en: "a write outside the array", ko: "배열 범위를 벗어남" },
  endless: { en: "it never ends", ko: "무한 루프" },
  unknown: { en: "depends on the program", ko: "코드마다 다름" },
};

export interface Pairing {
  readonly pairs: readonly Pair[];
  /** An index into `pairs`; none if the boards agree to the end and only the answer differs. */
  readonly parting: number | undefined;
  readonly expected: string;
  /** The mistaken run's answer, or how it ends without one. */
  readonly mistaken: Text;
}

/** The right run and that of a mistake's form, around the frame where they part. */
export function pairRuns(
  parts: { problem: Problem; simulation: Simulation; catalogue: Catalogue },
  input: unknown,
  form: Form,
): Pairing {
  const { problem, simulation, catalogue } = parts;
  const runs = () => [simulation.trace(input), catalogue.trace(input, [form])] as const;
  const parting = findParting(...runs())?.index;

  const pairs: Pair[] = [];
  let dropped = 0;
  for (const pair of inStep(...runs())) {
    const index = dropped + pairs.length;
    if (index > (parting ?? Infinity) + FRAMES_AROUND) break;
    pairs.push(pair);
    if (index <= (parting ?? Infinity) && pairs.length > FRAMES_AROUND + 1) {
      pairs.shift();
      dropped++;
    }
  }

  const { engine } = problem;
  const ending = catalogue.run(input, [form]);
  const derailment = ending.kind === "answer" ? undefined : DERAILED[ending.kind];
  return {
    pairs: pairs.map((pair) => ({ ...pair, derailment })),
    parting: parting === undefined ? undefined : parting - dropped,
    expected: engine.print(engine.solve(input)),
    mistaken: ending.kind === "answer" ? inBoth(() => engine.print(ending.answer)) : derailment!,
  };
}

function offBoard(scene: Scene): Text | undefined {
  const lost = scene.pieces.filter((piece) => !hasCell(scene, piece));
  return lost.length > 0 ? text.offBoard(scene, lost) : undefined;
}

/** How the pieces of a wrong run moved is not known, so those that changed fade over. */
export function fadingFrom(before: Scene, scene: Scene): Scene {
  const changed = new Set(differingCells(before, scene).map(cellKey));
  const hasChanged = (piece: Piece): boolean => changed.has(cellKey(piece));
  return {
    ...scene,
    pieces: scene.pieces.map((piece) =>
      hasChanged(piece) ? { ...piece, arrival: { by: "birth" } } : piece,
    ),
    departed: before.pieces.filter(hasChanged),
  };
}

function contrastsOutsideCells(right: Scene, wrong: Scene): Contrast[] {
  const figure = ({ gauge }: Scene): Text[] => [inBoth(() => String(+gauge.value.toFixed(2)))];
  const kept = wrong.overhang?.map(({ label }) => label).join(" ");
  return [
    ...(kept
      ? [{ about: text.pastTheEnd, right: [text.nothing], wrong: [inBoth(() => kept)] }]
      : []),
    ...(right.counters ?? []).flatMap(({ label, value }, at) => {
      const other = wrong.counters?.[at]?.value ?? value;
      const [one, another] = [inBoth(() => value), inBoth(() => other)];
      return other === value ? [] : [{ about: label, right: [one], wrong: [another] }];
    }),
    ...(right.gauge.value === wrong.gauge.value
      ? []
      : [{ about: right.gauge.label, right: figure(right), wrong: figure(wrong) }]),
  ];
}

export function pairedShot(
  presentation: Presentation,
  input: unknown,
  { moment, right, wrong, ended, derailment }: Pair,
  before?: Pair,
): Shot {
  const bare = (frame: Frame): Scene => presentation.scene(input, frame);
  const takesPart = (frame: Frame): boolean => sameMoment(frame, moment);
  const rightScene = presentation.scene(input, right, takesPart(right) ? before?.right : undefined);
  const wrongBoard = bare(wrong);
  const differing = differingCells(bare(right), wrongBoard).sort(byCell);
  const otherContrasts = contrastsOutsideCells(rightScene, wrongBoard);
  const looksAlike = takesPart(wrong) && differing.length + otherContrasts.length === 0;
  const agree = looksAlike && isAlike(right.state, wrong.state);
  const hidden = looksAlike && !agree ? text.hidden : undefined;
  const wrongScene = agree ? rightScene : fadingFrom(bare(before?.wrong ?? wrong), wrongBoard);
  const ending = ended === "wrong" && derailment ? text.derailed(derailment) : text.ended;
  const panel = (title: Text, frame: Frame, scene: Scene, hasEnded: boolean): Panel => ({
    title,
    scene,
    differing,
    remark: hasEnded ? ending : takesPart(frame) ? (offBoard(scene) ?? hidden) : text.skips,
    describe: (cell: Cell) => presentation.describeCell(input, frame, cell),
  });
  const panels = [
    panel(RIGHT_RUN, right, rightScene, ended === "right"),
    panel(text.wrong, wrong, wrongScene, ended === "wrong"),
  ];
  return { moment, panels, otherContrasts };
}
