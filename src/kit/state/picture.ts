/** A plain Scene and the words for a cell, from the parts of a state. */
import { inBoth, type Text } from "../../core/text.ts";
import type { Frame } from "../frame.ts";
import { amountAt, cellsWhere, type Grid, isSameCell } from "../grid.ts";
import { boardOf, originOf, scopeOf } from "../input/rows.ts";
import type { Picture, Presentation } from "../presentation.ts";
import type { Engine } from "../problem.ts";
import {
  boardScene,
  type Cell,
  cellKey,
  changedCells,
  type Counter,
  type Layer,
} from "../scene.ts";
import { marksOf, type Piece, type Scene } from "../scene.ts";
import type { Phase } from "../simulation.ts";
import { textOf, textsOf } from "../wording.ts";
import type { AmountsPart } from "./parts.ts";
import { arrowOf, type Described, pieceOf, thingsIn, traitsOf, valueIn } from "./values.ts";

const MOST_WRITTEN = 24;
const ANSWER: Text = { en: "answer so far", ko: "지금까지의 답" };
const LINES: Text = { en: "lines printed", ko: "출력한 줄" };

const labelled = (name: Text, value: number | string): Text =>
  inBoth((language) => `${name[language]}: ${value}`);

/** Nothing says which of several pieces went where, so those that changed cells fade out and in. */
function sinceBefore(
  pieces: Piece[],
  before: Piece[] | undefined,
  isOne: boolean,
): Pick<Scene, "pieces" | "departed"> {
  const [[now], [then] = []] = [pieces, before];
  if (!before) return { pieces, departed: [] };
  if (isOne && now && then) {
    const arrival = {
      by: "flight",
      rows: now.row - then.row,
      columns: now.column - then.column,
    } as const;
    return { pieces: [isSameCell(now, then) ? now : { ...now, arrival }], departed: [] };
  }
  const [held, holds] = [new Set(before.map(cellKey)), new Set(pieces.map(cellKey))];
  return {
    pieces: pieces.map((piece) =>
      held.has(cellKey(piece)) ? piece : { ...piece, arrival: { by: "birth" } },
    ),
    departed: before.filter((piece) => !holds.has(cellKey(piece))),
  };
}

const largestIn = (grid: Grid): number =>
  grid.reduce((most, row) => row.reduce((most, value) => Math.max(most, Math.abs(value)), most), 1);

const isShaded = (part: AmountsPart): boolean => !part.shape && !part.layer;

export function pictureOf<Input, State>(
  engine: Engine<Input, unknown, State>,
  described: Described,
  phases: readonly Phase[],
  own: Picture<Input, State>,
): Pick<Presentation<Input, State>, "legend" | "scene" | "describeCell"> {
  const { schema, ruleset } = engine;
  const drawn = described.filter(([, { isDrawn = true }]) => isDrawn);
  const grids = described.filter(([, part]) => part.kind === "amounts");
  const hasBoard = described.some(([, { kind }]) => kind !== "counter" && kind !== "line");
  // Without a board, the first line of numbers is one.
  const [shadedKey, shaded] =
    drawn.find(([, part]) =>
      part.kind === "amounts" ? isShaded(part) : part.kind === "line" && !hasBoard,
    ) ?? [];
  const gridIn = (state: State, key: string): Grid =>
    key === shadedKey && shaded?.kind === "line" ? [valueIn(state, key)] : valueIn(state, key);
  const darkest = new WeakMap<object, number>();

  function amountsOf(input: Input, state: State, before: State | undefined): Partial<Scene> {
    if (!shadedKey) return {};
    const { material = "plain", full } = shaded as AmountsPart;
    if (full === undefined && !darkest.has(input as object))
      darkest.set(input as object, largestIn(gridIn(ruleset.rules.start(input), shadedKey)));
    const [rows, old] = [gridIn(state, shadedKey), before && gridIn(before, shadedKey)];
    return {
      amounts: { material, rows, before: old, full: full ?? darkest.get(input as object)! },
      marks: old ? marksOf(changedCells(rows, old), "changed") : [],
    };
  }

  const linesOf = (state: State, input: Input): unknown[] =>
    [ruleset.rules.answer(state, input)].flat();
  const startsEmpty = new WeakMap<object, boolean>();

  function gaugeOf(input: Input, state: State): Scene["gauge"] {
    if (own.gauge) return { label: textOf(own.gauge.label), value: own.gauge.of(state, input) };
    if (!startsEmpty.has(input as object))
      startsEmpty.set(input as object, linesOf(ruleset.rules.start(input), input).length === 0);
    const lines = linesOf(state, input);
    const first = Number(lines[0]);
    return startsEmpty.get(input as object) || Number.isNaN(first)
      ? { label: LINES, value: lines.length }
      : { label: ANSWER, value: first };
  }

  function plainScene(input: Input, { phase, state }: Frame<State>, before?: State): Scene {
    const moves: Pick<Scene, "pieces" | "departed">[] = [];
    const layers: Layer[] = [];
    const counters: Counter[] = [];
    for (const [key, part] of drawn) {
      const add = (piecesIn: (state: State) => Piece[]): number =>
        moves.push(sinceBefore(piecesIn(state), before && piecesIn(before), part.kind === "thing"));
      if (key === shadedKey) continue;
      if (part.kind === "amounts") {
        const cellsIn = (state: State): (Cell & { label: string })[] =>
          cellsWhere(gridIn(state, key), (amount) => amount !== 0).map((cell) => ({
            ...cell,
            label: String(amountAt(gridIn(state, key), cell)),
          }));
        const { shape, layer } = part;
        if (shape) add((state) => cellsIn(state).map((cell) => ({ ...cell, shape, tone: 1 })));
        else if (layer)
          layers.push({
            kind: layer,
            cells: cellsWhere(gridIn(state, key), (amount) => amount !== 0),
          });
        else layers.push({ kind: "tint", cells: cellsIn(state) });
      } else if (part.kind === "things" || part.kind === "thing") {
        const cells = thingsIn(state, key);
        if (part.layer)
          layers.push({
            kind: part.layer,
            cells: cells.map(({ row, column }) => ({ row, column })),
          });
        else add((state) => thingsIn(state, key).map((thing) => pieceOf(part, thing)));
      } else {
        const values = [valueIn<number | number[]>(state, key)].flat();
        const value = [
          ...values.slice(0, MOST_WRITTEN),
          ...(values.length > MOST_WRITTEN ? ["…"] : []),
        ];
        counters.push({ label: textOf(part.name), value: value.join(" ") });
      }
    }

    const boardKey = shadedKey ?? grids[0]?.[0];
    const board = boardKey === undefined ? undefined : gridIn(state, boardKey);
    const [rows, columns] = board
      ? [board.length, board[0]?.length ?? 0]
      : (boardOf(schema, scopeOf(schema, input)) ?? [1, 1]);
    return boardScene(rows, columns, {
      origin: originOf(schema),
      ...amountsOf(input, state, before),
      pieces: moves.flatMap(({ pieces }) => pieces),
      departed: moves.flatMap(({ departed }) => departed),
      layers,
      counters,
      caption: phases.find(({ id }) => id === phase)!.rule,
      gauge: gaugeOf(input, state),
    });
  }

  const plainWords = (state: State, cell: Cell): Text[] =>
    described.flatMap(([key, part]): Text[] => {
      const name = textOf(part.name);
      if (part.kind === "amounts" || key === shadedKey) {
        const amount = amountAt(gridIn(state, key), cell);
        if (key === shadedKey) return [labelled(name, amount)];
        return amount === 0
          ? []
          : [amount === 1 && "layer" in part ? name : labelled(name, amount)];
      }
      if (part.kind !== "things" && part.kind !== "thing") return [];
      const noun = textOf(part.noun ?? name);
      return thingsIn(state, key)
        .filter((thing) => isSameCell(thing, cell))
        .map((thing) =>
          inBoth((language) => {
            const traits = traitsOf(part).map(
              (trait) => `${trait.name[language]} ${arrowOf(trait, thing) ?? thing[trait.key]}`,
            );
            return traits.length > 0 ? `${noun[language]}: ${traits.join(", ")}` : noun[language];
          }),
        );
    });

  const names = inBoth((language) =>
    drawn
      .filter(([key, { kind }]) => key === shadedKey || (kind !== "counter" && kind !== "line"))
      .map(([, { name }]) => textOf(name)[language])
      .join(", "),
  );
  return {
    legend: textOf(
      own.legend ?? {
        en: `The picture shows: ${names.en}.`,
        ko: `그림에는 ${names.ko}의 상태가 나옵니다.`,
      },
    ),
    scene(input, frame, previous) {
      const plain = plainScene(input, frame, previous?.state);
      const { caption = plain.caption, ...rest } = own.scene?.(input, frame, previous, plain) ?? {};
      return { ...plain, ...rest, caption: textOf(caption) };
    },
    describeCell(input, frame, cell) {
      const plain = plainWords(frame.state, cell);
      return textsOf(own.describeCell?.(input, frame, cell, plain) ?? plain);
    },
  };
}
