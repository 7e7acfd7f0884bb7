/** A frame of the right run beside the rows that a program held or printed, and nothing else. */
import { count, first, groups } from "../../core/lists.ts";
import type { Text } from "../../core/text.ts";
import { momentOf } from "../../kit/moments.ts";
import {
  type Cell,
  cellKey,
  emptyScene,
  groupByCell,
  hasCell,
  type Piece,
  type Scene,
} from "../../kit/scene.ts";
import { type Panel, RIGHT_RUN, type Shot } from "../../kit/shot.ts";
import { cellOfRow, isCell, lacking, type Row } from "../../kit/tables.ts";
import { compareRows, type Comparison, rowsIn } from "./difference.ts";
import { isMain } from "./right-run.ts";
import { describeDifference, describeRows, figuresOf } from "./words.ts";

/** All of one moment. */
export interface Observed extends Comparison {
  readonly theirs: readonly Row[];
}

export interface ComparedShot extends Shot {
  /** The first few differences, each as a whole sentence. */
  readonly sentences: readonly Text[];
}

const MOST_SENTENCES = 3;
const MOST_ROWS_TOLD = 8;

const onlySeen = (parts: readonly Text[]): Text => ({
  en: `Your side shows only the ${parts.map(({ en }) => en).join(" and the ")}.`,
  ko: `오른쪽에는 ${parts.map(({ ko }) => ko).join(", ")}만 그렸습니다.`,
});

/** Adds a program's rows to a scene, in the form in which the right scene shows that table. */
function withRows(drawn: Scene, model: Scene, observed: Observed, right: readonly Row[]): Scene {
  const { tables, table, input, theirs } = observed;
  const placed = (rows: readonly Row[]): (Cell & { whole: Row; figures: Row })[] =>
    rows.flatMap((whole) => {
      const cell = cellOfRow(table, input, whole);
      return cell && hasCell(model, cell)
        ? { row: cell.row, column: cell.column, whole, figures: figuresOf(table, whole) }
        : [];
    });
  const [ours, own] = [placed(right), placed(theirs)];
  const { amounts, layers = [] } = model;
  const isOneNumber = table.columns.length === 3 && count(table.columns, isCell) === 2;
  const isShaded = ({ row, column, figures }: (typeof ours)[number]): boolean =>
    amounts?.rows[row - 1]?.[column - 1] === figures[0];
  const isGrid = (isOneNumber || "cellOf" in table) && !table.partial && ours.every(isShaded);
  if (amounts && !drawn.amounts && isGrid && (ours.length > 0 || isMain(table, tables))) {
    const rows = amounts.rows.map((line) => line.map(() => 0));
    for (const { row, column, figures } of own)
      if (rows[row - 1]?.[column - 1] === 0) rows[row - 1]![column - 1] = figures[0] ?? 1;
    return { ...drawn, amounts: { material: amounts.material, full: amounts.full, rows } };
  }

  const covers = (cells: readonly Cell[]): boolean => {
    const covered = groupByCell(cells);
    return ours.length > 0 && ours.every((cell) => covered.has(cellKey(cell)));
  };
  // A snake's cells are joined in their order, which rows do not have.
  const layer = layers.find(
    ({ kind, cells }) => kind !== "snake" && cells.length === ours.length && covers(cells),
  );
  if (layer) {
    const cells = own.map(({ row, column, figures }) => ({ row, column, label: figures.join() }));
    return { ...drawn, layers: [...(drawn.layers ?? []), { kind: layer.kind, cells }] };
  }

  if (table.piece) {
    const pieces = groups(own, ({ whole }) => String(whole)).map(([thing, ...copies]) => ({
      ...table.piece!(thing!.whole),
      ...(copies.length > 0 && { note: `×${copies.length + 1}` }),
    }));
    return { ...drawn, pieces: [...drawn.pieces, ...pieces] };
  }
  const shape = [...new Set(model.pieces.map((piece) => piece.shape))].find((each) =>
    covers(model.pieces.filter((piece) => piece.shape === each)),
  );
  const tones = new Map(model.pieces.map(({ label, tone }) => [label, tone]));
  const pieces = [...groupByCell(own).values()].flatMap((here) =>
    (here[0]!.figures.length > 0 ? here : here.slice(0, 1)).map((thing): Piece => {
      const { row, column, figures } = thing;
      const [label = here.length > 1 || table.partial ? String(here.length) : "", ...rest] =
        figures.map(String);
      const plain = { label, tone: tones.get(label) ?? 1, ...(rest[0] && { note: rest[0] }) };
      return { row, column, shape: table.partial ? "tile" : (shape ?? "ball"), ...plain };
    }),
  );
  return { ...drawn, pieces: [...drawn.pieces, ...pieces] };
}

/** `scene` is that of the frame at which all of `observed` were seen. */
export function comparedShot(
  scene: Scene,
  observed: readonly Observed[],
  titleOf: (isRight: boolean) => Text,
): ComparedShot {
  const seen = observed.map((each) => ({ ...each, ...compareRows(each, each.theirs) }));
  // In another way of keeping a part, a cell can be off and yet hold what the picture shows.
  const marked = seen.flatMap((each) =>
    each.cells.filter((cell) => {
      const [right, theirs] = [rowsIn(each, each.right, cell), rowsIn(each, each.theirs, cell)];
      return right.length !== theirs.length || lacking(right, theirs).length > 0;
    }),
  );
  const differing = [...groupByCell(marked).values()].map(([cell]) => cell!);
  const otherContrasts = seen.flatMap((each) => {
    const [right, wrong] = [each.missing, each.extra].map((rows) => rowsIn(each, rows, null));
    const told = (rows: Row[]): Text[] =>
      describeRows(each.table, rows, false).slice(0, MOST_ROWS_TOLD);
    return right!.length + wrong!.length > 0
      ? { about: each.table.part, right: told(right!), wrong: told(wrong!) }
      : [];
  });
  const sentences = (function* () {
    for (const each of seen)
      for (const cell of [...each.cells, null])
        if (each.missing.length + each.extra.length > 0)
          yield describeDifference(each, scene, each, cell);
  })();
  const panel = (side: "right" | "theirs", title: Text, drawn: Scene): Panel => ({
    title,
    scene: drawn,
    differing,
    describe: (cell) =>
      seen
        .filter(({ table }) => "cellOf" in table || table.columns.some(isCell))
        .flatMap((each) => describeRows(each.table, rowsIn(each, each[side], cell), true)),
  });
  const theirs = seen.reduce(
    (drawn, each) => withRows(drawn, scene, each, each.right),
    emptyScene(scene),
  );
  const title = titleOf(differing.length + otherContrasts.length === 0);
  const remark = onlySeen(seen.map(({ table }) => table.part));
  return {
    moment: momentOf(observed[0]!.frame),
    panels: [
      panel("right", RIGHT_RUN, scene),
      { ...panel("theirs", title, theirs), hidesGauge: true, remark },
    ],
    otherContrasts,
    sentences: [
      ...new Map(first(MOST_SENTENCES, sentences, Boolean).map((s) => [s!.en, s!])).values(),
    ],
  };
}
