/** Puts many variants of a C, C++ or Java source into one, behind switches that a run chooses. */
import { groups, inParts } from "../../core/lists.ts";
import { applyChanges, type Change } from "../../core/trials.ts";
import type { Node } from "../tree.ts";
import type { Arm } from "./sites.ts";

export interface Switched {
  readonly text: string;
  /** What a run turns on to get each arm: its site's number, and its own. With none it is the original. */
  readonly numbers: ReadonlyMap<Arm, readonly [site: number, arm: number]>;
  /** For each line, from 0, the arm that it lies in. */
  readonly owners: readonly (Arm | undefined)[];
}

/** Each arm stands on lines of its own, which start with this and its number. */
const MARK = "//#";
/** GCC takes far longer over one long chain of choices than over several short ones. */
const LONGEST_CHAIN = 16;

/** What goes before a site's own text, and after it. A run that wants none of its arms makes one test. */
function switchOf(
  arms: readonly Arm[],
  numbers: Switched["numbers"],
  { on, truth }: Options,
): [string, string] {
  const { kind } = arms[0]!;
  const lines = (write: (test: string, text: string, isLast: boolean) => string): string =>
    arms
      .map((arm, at) => {
        const [, number] = numbers.get(arm)!;
        const code = write(`${on}[${number}]`, `${arm.text}\n`, at === arms.length - 1);
        return `${MARK}${number}\n${code}`;
      })
      .join("") + `${MARK}0\n`;
  const any = `${on}[${numbers.get(arms[0]!)![0]}]`;
  // With a sign, an arm that is no number is refused on its own line, and not at the choice.
  const open = { condition: `${truth}(`, number: "+(", value: "(" }[kind as string];
  if (!open) {
    const all = lines((test, text, isLast) => (isLast ? `{${text}}` : `if(${test}){${text}}else`));
    return kind === "gap" ? [`if(${any})${all}`, ""] : [`{if(${any})${all}else{`, "}}"];
  }
  const all = lines((test, text, isLast) =>
    isLast ? `${open}${text})` : `${test}?${open}${text}):`,
  );
  return [`(${any}?(${all}):${open}`, "))"];
}

interface Options {
  /** The array of truth values that a run sets. */
  readonly on: string;
  /** What makes a condition a truth value. */
  readonly truth: string;
  /** It is put in first where it meets a switch. */
  readonly frame: readonly Change[];
}

export function withSwitches(text: string, arms: readonly Arm[], options: Options): Switched {
  const sites = groups(arms, ({ kind, start, end }) => `${kind} ${start} ${end}`).flatMap((own) =>
    inParts(own, LONGEST_CHAIN),
  );
  const inOrder = sites.flat();
  const numbers = new Map<Arm, [number, number]>();
  for (const [at, own] of sites.entries())
    for (const arm of own) numbers.set(arm, [inOrder.length + at + 1, numbers.size + 1]);
  // At one index, what ends there comes first, from the inside; then what starts, from the outside.
  const pieces = sites.flatMap((own) => {
    const { kind, start, end } = own[0]!;
    const [before, after] = switchOf(own, numbers, options);
    const width = end - start + ({ statements: 0.3, rest: 0.6 }[kind as string] ?? 0);
    const opening = { at: start, order: kind === "gap" ? 0 : 1 / width, text: before };
    // A gap at the end of a block sees what the block declared.
    return [opening, { at: end, order: kind === "rest" ? 2 : -1 / (width + 1), text: after }];
  });
  for (const { start, text: added } of options.frame)
    pieces.push({ at: start, order: added.endsWith("{") ? -2 : 3, text: added });

  pieces.sort((one, other) => one.at - other.at || one.order - other.order);
  const switched = applyChanges(
    text,
    pieces.map((piece) => insertion(piece.at, piece.text)),
  );
  let owner = 0;
  const owners = switched.split("\n").map((line) => {
    const own = owner;
    owner = Number(/\/\/#(\d+)$/.exec(line)?.[1] ?? owner);
    return inOrder[own - 1];
  });
  return { text: switched, numbers, owners };
}

const insertion = (at: number, text: string): Change => ({ start: at, end: at, text });

/**
 * Java refuses a method that may end without a value, and a local that may have none, and says so
 * far from the arm that is the cause. These insertions turn both into faults of a run.
 */
export function lenientJava(root: Node): Change[] {
  const bodies = root
    .descendantsOfType("method_declaration")
    .filter((method) => method.childForFieldName("type")?.type !== "void_type")
    .flatMap((method) => method.childForFieldName("body") ?? []);
  const unset = root.descendantsOfType("local_variable_declaration").flatMap((declaration) => {
    // A local that a lambda or an inner class uses can be given a value only once.
    if (/\bfinal\b|->|\bnew\b[^;]*\)\s*\{/.test(declaration.parent!.text)) return [];
    const { type } = declaration.childForFieldName("type")!;
    const plain =
      type === "boolean_type" ? "false" : /^(integral|floating)/.test(type) ? "0" : "null";
    return declaration
      .childrenForFieldName("declarator")
      .filter((declarator) => !declarator.childForFieldName("value"))
      .map(({ endIndex, text }) => insertion(endIndex, `=${text.endsWith("]") ? "null" : plain}`));
  });
  return [
    ...unset,
    ...bodies.map(({ startIndex }) => insertion(startIndex + 1, "if(true){")),
    ...bodies.map(({ endIndex }) => insertion(endIndex - 1, "}throw new java.lang.Error();")),
  ];
}
