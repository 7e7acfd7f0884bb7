/** Edits of the head of a counting loop: the other direction, or a bound that is taken once. */
import { type Draft, editOf } from "./edit.ts";
import type { Survey } from "./survey.ts";

const HEAD =
  /^(for\s*\((?:[\w ]+ )?(\w+)\s*=\s*)([^;,]+);\s*\2\s*([<>]=?)\s*([^;&|]+);\s*(?:\2\s*(?:\+\+|--)|(?:\+\+|--)\2)\s*\)/;

/** `n - 2` for `n - 1` and -1. */
function shifted(text: string, by: number): string {
  if (/^-?\d+$/.test(text)) return String(Number(text) + by);
  const [, rest = text, last = "0"] = /^(.*?)\s*([-+]\s*\d+)$/.exec(text) ?? [];
  const total = Number(last.replace(/\s/g, "")) + by;
  return total === 0 ? rest : `${rest} ${total < 0 ? "-" : "+"} ${Math.abs(total)}`;
}

export function* loopEdits({ statements }: Survey): Generator<Draft> {
  for (const { text, startIndex: start, firstLine } of statements) {
    const [head, opening = "", name, first = "", test = "", last = ""] = HEAD.exec(text) ?? [];
    if (!head) continue;
    const withHead = (other: string, cost: number): Draft =>
      editOf("loop", firstLine, [{ start, end: start + head.length, text: other }], cost);
    const isUp = test.startsWith("<");
    const from = shifted(last.trim(), test.endsWith("=") ? 0 : isUp ? -1 : 1);
    const [until, step] = isUp ? [">=", "--"] : ["<=", "++"];
    yield withHead(`${opening}${from}; ${name} ${until} ${first}; ${name}${step})`, 0);
    if (/\.(size\(|length)/.test(last) && /\w \w/.test(opening.slice(4))) {
      const rest = head.slice(head.lastIndexOf(";"));
      yield withHead(
        `${opening}${first}, ${name}End = ${last}; ${name} ${test} ${name}End${rest}`,
        0,
      );
    }
  }
}
