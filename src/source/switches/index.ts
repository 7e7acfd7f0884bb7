/** Puts many variants of a C, C++ or Java source into one, behind switches that a run chooses. */
import { applyChanges, type Change } from "../../core/trials.ts";
import type { Node } from "../tree.ts";
import type { Arm } from "./sites.ts";

/** The variants are numbered from 1. A run that chooses 0 gets the original. */
export interface Switched {
  readonly text: string;
  /** For each line, from 0, the variant whose arm it lies in, or 0. */
  readonly owners: readonly number[];
}

interface Choice {
  readonly number: number;
  readonly arm: Arm;
}

/** Each arm stands on lines of its own, which start with this and its number. */
const MARK = "//#";

/** One test for all of a site's variants, so that a run that wants none of them is not slowed. */
function anyOf(choices: readonly Choice[], chosen: string): string {
  const numbers = choices.map(({ number }) => number);
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((first, at) => `${chosen}>=${first}&&${chosen}<=${lasts[at]}`).join("||");
}

/** What goes before a site's own text, and after it. */
function switchOf(choices: readonly Choice[], chosen: string, truth: string): [string, string] {
  const { kind } = choices[0]!.arm;
  const lines = (write: (test: string, text: string, isLast: boolean) => string): string =>
    choices
      .map(({ number, arm }, at) => {
        const code = write(`${chosen}==${number}`, `${arm.text}\n`, at === choices.length - 1);
        return `${MARK}${number}\n${code}`;
      })
      .join("") + `${MARK}0\n`;
  const any = anyOf(choices, chosen);
  if (kind !== "condition" && kind !== "value") {
    const arms = lines((test, text, isLast) => (isLast ? `{${text}}` : `if(${test}){${text}}else`));
    return kind === "gap" ? [`if(${any})${arms}`, ""] : [`{if(${any})${arms}else{`, "}}"];
  }
  const open = kind === "condition" ? `${truth}(` : "(";
  const arms = lines((test, text, isLast) =>
    isLast ? `${open}${text})` : `${test}?${open}${text}):`,
  );
  return [`(${any}?(${arms}):${open}`, "))"];
}

/**
 * `variants` holds the arms of each. `chosen` names the variable with a run's choice, and `truth`
 * is what makes a condition a truth value. `frame` is put in first where it meets a switch.
 */
export function withSwitches(
  text: string,
  variants: readonly (readonly Arm[])[],
  options: { chosen: string; truth: string; frame: readonly Change[] },
): Switched {
  const sites = new Map<string, Choice[]>();
  for (const [at, arms] of variants.entries()) {
    for (const arm of arms) {
      const key = `${arm.kind} ${arm.start} ${arm.end}`;
      sites.set(key, [...(sites.get(key) ?? []), { number: at + 1, arm }]);
    }
  }
  // At one index, what ends there comes first, from the inside; then what starts, from the outside.
  const pieces = [...sites.values()].flatMap((choices) => {
    const { kind, start, end } = choices[0]!.arm;
    const [before, after] = switchOf(choices, options.chosen, options.truth);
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
    return own;
  });
  return { text: switched, owners };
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
