/** Compares a printed board with a frame, cell by cell, in the figures that the dump has. */
import type { Evidence, PrintedBoard, Reading } from "../../../core/dump.ts";
import { sum } from "../../../core/lists.ts";
import type { Cell, Piece } from "../../../core/scene.ts";
import { type Fireball, type Input, rules, type State, wrap } from "../rules.ts";
import type { Meaning } from "./meanings.ts";
import { describe } from "./text.ts";

/** The figures of each thing in a cell, by the cell's number. */
type Figures = readonly number[];
type Cells<Thing> = Map<number, Thing[]>;

const ROW = 1024;
const cellOf = (key: number): Cell => ({ row: Math.floor(key / ROW), column: key % ROW });

function add<Thing>(cells: Cells<Thing>, row: number, column: number, thing: Thing): void {
  const things = cells.get(row * ROW + column);
  if (things) things.push(thing);
  else cells.set(row * ROW + column, [thing]);
}

const grouped = new WeakMap<State, Cells<Fireball>>();

/** A merged fireball has no direction. */
function fireballsOf(state: State): Cells<Fireball> {
  let cells = grouped.get(state);
  if (cells) return cells;
  grouped.set(state, (cells = new Map()));
  for (const fireball of state.fireballs) add(cells, fireball.row, fireball.column, fireball);
  for (const { row, column, totalMass: mass, totalSpeed: speed } of state.merged ?? [])
    add(cells, row, column, { row, column, mass, speed, direction: NaN });
  return cells;
}

function printedCells(size: number, meaning: Meaning, { records }: PrintedBoard): Cells<Figures> {
  const { position, base, fields, tally, keepsDead } = meaning;
  const mass = fields.find(([field]) => field === "mass")?.[1] ?? -1;
  const cells: Cells<Figures> = new Map();
  for (const record of records) {
    if (tally ? record.at(-1)! <= 0 : keepsDead && record[mass] === 0) continue;
    // Right programs also call the last row 0 or -1.
    const [row, column] = position.map((at) => wrap(Math.round(record[at]!) + 1 - base, size) || 1);
    add(cells, row!, column!, tally ? record.slice(-1) : fields.map(([, at]) => record[at]!));
  }
  return cells;
}

function figuresOf({ fields, tally }: Meaning, here: readonly Fireball[]): Figures[] {
  if (!tally) return here.map((fireball) => fields.map(([field]) => fireball[field]));
  if (tally === "count" || tally === "occupied") return [[tally === "count" ? here.length : 1]];
  const total = tally === "any" ? here[0]!.mass : sum(here, (fireball) => fireball[tally]);
  return total > 0 ? [[total]] : [];
}

const spelt = (things: readonly Figures[]): string => things.map(String).sort().join(";");

function isSame(meaning: Meaning, printed: readonly Figures[], here: readonly Fireball[]): boolean {
  const [first] = here as [Fireball];
  if (printed.length === 1 && meaning.tally === "any")
    return here.some(({ mass }) => mass === printed[0]![0]);
  if (printed.length === 1 && !meaning.tally && Number.isNaN(first.direction)) {
    // Programs keep a merged fireball in all sorts of ways, so only its mass is compared.
    const mass = printed[0]![meaning.fields.findIndex(([field]) => field === "mass")];
    return mass === undefined || mass === first.mass || mass === Math.floor(first.mass / 5);
  }
  return spelt(printed) === spelt(figuresOf(meaning, here));
}

function piecesOf({ fields, tally }: Meaning, cells: Iterable<[number, Figures[]]>): Piece[] {
  const shown = (value: number): string => String(+value.toFixed(2));
  return [...cells].flatMap(([key, things]) => {
    const piece = { ...cellOf(key), shape: "ball", tone: 0 } as const;
    if (!tally && fields.length === 0) return [{ ...piece, label: String(things.length) }];
    return things
      .toSorted((a, b) => String(a).localeCompare(String(b), "en", { numeric: true }))
      .map((figures): Piece => {
        const { mass, speed, direction } = Object.fromEntries(
          fields.map(([field], at) => [field, figures[at]!]),
        );
        const label = tally ? figures[0] : mass;
        return {
          ...piece,
          label: label === undefined ? "" : shown(label),
          ...(speed !== undefined && { note: `s${shown(speed)}` }),
          ...(direction !== undefined && !Number.isNaN(direction) && { direction }),
        };
      });
  });
}

const thingsOf = (cells: Iterable<[number, Figures[]]>): string[] =>
  [...cells].flatMap(([key, things]) => things.map((figures) => `${key} ${figures.join(" ")}`));

function isAmong(some: readonly string[], all: readonly string[]): boolean {
  const known = new Set(all);
  return some.length < all.length && some.every((thing) => known.has(thing));
}

export function reading({ size, fireballs }: Input, meaning: Meaning): Reading<State> {
  let last: readonly [PrintedBoard, Cells<Figures>] | undefined;
  const printedOf = (board: PrintedBoard): Cells<Figures> =>
    (last = last?.[0] === board ? last : [board, printedCells(size, meaning, board)])[1];
  const rightOf = (state: State): [number, Figures[]][] =>
    Array.from(fireballsOf(state), ([key, here]) => [key, figuresOf(meaning, here)]);

  /** Several prints with nothing between them look like one. */
  function holdsSeveral(board: PrintedBoard, states: readonly State[]): boolean {
    return [0, 1].some((base) => {
      const theirs = thingsOf(printedCells(size, { ...meaning, base }, board));
      return states.some((state) => isAmong(thingsOf(rightOf(state)), theirs));
    });
  }

  function isMistaken(board: PrintedBoard, state: State, evidence: Evidence): boolean {
    const { confirmed, told, answer } = evidence;
    const [printed, right] = [printedOf(board), rightOf(state)];
    const [theirs, ours] = [thingsOf(printed), thingsOf(right)];
    // Many programs move fireballs between a list and a grid, and the one printed may hold a part.
    if (isAmong(theirs, ours) && (answer === "right" || board.mayBeCut)) return false;
    const moved = { fireballs: fireballs.map((fireball) => rules.move(fireball, size)) };
    if (!confirmed && meaning.layout === "list" && holdsSeveral(board, [{ fireballs }, moved]))
      return false;
    if (!confirmed && printed.size > 2 * fireballs.length) return false;
    if (answer === "wrong") return true;
    if (meaning.hasExtras && isAmong(ours, theirs)) return false;
    if (theirs.length === 0) return confirmed || told;
    if (confirmed) return true;

    const masses = new Set(
      [state, moved].flatMap((each) =>
        rightOf(each).flatMap(([, things]) => things.map(([mass]) => mass)),
      ),
    );
    const isFamiliar = (key: number, figures: Figures): boolean =>
      masses.has(figures[0]) || (meaning.fields.length > 2 && fireballsOf(state).has(key));
    const familiar = sum([...printed], ([key, things]) =>
      sum(things, (each) => +isFamiliar(key, each)),
    );
    return familiar * 2 > theirs.length;
  }

  return {
    text: describe(meaning),
    standing: meaning.standing,
    *differing(board, { state }) {
      const [printed, right] = [printedOf(board), fireballsOf(state)];
      for (const [key, here] of right) {
        if (!isSame(meaning, printed.get(key) ?? [], here)) yield cellOf(key);
      }
      for (const key of printed.keys()) if (!right.has(key)) yield cellOf(key);
    },
    isMistaken: (board, { state }, evidence) => isMistaken(board, state, evidence),
    printedPieces: (board) => piecesOf(meaning, printedOf(board)),
    rightPieces: ({ state }) => piecesOf(meaning, rightOf(state)),
  };
}
