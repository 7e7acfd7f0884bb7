/** Adds, removes and wraps statements in the way that their neighbours are laid out. */
import type { Change } from "../../core/trials.ts";
import { isSequence } from "../nodes.ts";
import type { Node } from "../tree.ts";
import { changeOf, type Draft, type EditKind, editOf } from "./edit.ts";
import { partsOf } from "./shapes.ts";
import type { Survey } from "./survey.ts";

/** A place for one more statement. */
export interface Gap {
  readonly statement: Node;
  readonly side: "before" | "after";
}

export type Addition = readonly [text: string, cost: number];

const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;

const indentAt = ({ text }: Survey, node: Node): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, node.startIndex), node.startIndex))![0];

/** The whole lines of a statement that shares them with no other code. */
function ownLines(survey: Survey, node: Node): { start: number; end: number } | null {
  const start = lineStart(survey.text, node.startIndex);
  const rest = /^[ \t]*((#|\/\/).*)?(\n|$)/.exec(survey.text.slice(node.endIndex));
  const isFirst = start + indentAt(survey, node).length === node.startIndex;
  return isFirst && rest ? { start, end: node.endIndex + rest[0].length } : null;
}

/** A statement's text, as it would stand at the left edge. */
export const textOf = (survey: Survey, node: Node): string =>
  node.text.replaceAll(`\n${indentAt(survey, node)}`, "\n");

const indented = (text: string, indent: string): string => text.replaceAll("\n", `\n${indent}`);

export function removal(survey: Survey, node: Node): Change {
  const isNeeded =
    !isSequence(node.parent) ||
    (survey.language === "python" && partsOf(node.parent!).length === 1);
  const lines = ownLines(survey, node);
  if (lines && !isNeeded) return { ...lines, text: "" };
  return changeOf(node, isNeeded || survey.language === "python" ? survey.spelling.nothing : "");
}

export function insertion(survey: Survey, { statement, side }: Gap, text: string): Change {
  const indent = indentAt(survey, statement);
  const lines = ownLines(survey, statement);
  if (lines && isSequence(statement.parent)) {
    const at = side === "before" ? lines.start : lines.end;
    const lineEnd = at > 0 && survey.text[at - 1] !== "\n" ? "\n" : "";
    return { start: at, end: at, text: `${lineEnd}${indent}${indented(text, indent)}\n` };
  }
  const both = side === "before" ? [text, statement.text] : [statement.text, text];
  const joined = both.join(survey.language === "python" ? "; " : " ");
  return changeOf(statement, isSequence(statement.parent) ? joined : `{ ${joined} }`);
}

export const adding = (
  survey: Survey,
  kind: EditKind,
  gap: Gap,
  text: string,
  extraCost = 0,
): Draft => ({
  ...editOf(
    kind,
    gap.side === "before" ? gap.statement.firstLine : gap.statement.lastLine,
    [insertion(survey, gap, text)],
    extraCost,
  ),
  adds: gap.side,
});

/** An `if` with this body, at the left edge. */
export function ifThen(survey: Survey, test: string, body: string): string {
  const head = survey.spelling.ifThen(test);
  if (survey.language !== "python" && !body.includes("\n")) return `${head} ${body}`;
  const step = /^[ \t]+(?=\S)/m.exec(survey.text)?.[0] ?? "    ";
  return head + indented(`\n${body}`, step);
}

/** In Python, a statement with a body cannot follow another on its line. */
export function isMisplaced({ language, text }: Survey, change: Change): boolean {
  if (language !== "python") return false;
  const line = text.slice(lineStart(text, change.start), change.start) + change.text;
  return /[:;] *(if|for|while) .*:/.test(line.split("\n")[0]!);
}

export function guarded(survey: Survey, node: Node, test: string): Change {
  const text = indented(ifThen(survey, test, textOf(survey, node)), indentAt(survey, node));
  // Braces keep a later `else` with its own `if`.
  return changeOf(node, isSequence(node.parent) ? text : `{ ${text} }`);
}
