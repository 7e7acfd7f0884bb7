/** Finds the least parts of a C, C++ or Java source that a switch must hold for a variant. */
import type { SourceLanguage } from "../../core/run.ts";
import { applyChanges, type Change, type Variant } from "../../core/trials.ts";
import { above, isDeclaration, isField, isRoutine, isSequence, oneOf } from "../nodes.ts";
import type { Node } from "../tree.ts";

/** A part that can be chosen at run time: `rest` reaches to its block's end, and a `gap` is empty. */
export interface Site {
  readonly kind: "condition" | "number" | "value" | "statements" | "rest" | "gap";
  readonly start: number;
  readonly end: number;
}

/** What a variant has in the place of a site. */
export interface Arm extends Site {
  readonly text: string;
}

const isTest = oneOf("if_statement while_statement do_statement for_statement");
const isParentheses = oneOf("parenthesized_expression condition_clause");
const isList = oneOf("initializer_list array_initializer");
const isDeclarator = oneOf("init_declarator variable_declarator");
const isOtherStatement = oneOf("block for_range_loop switch_expression");

const NUMBER_TYPE = /^(\s*\b(unsigned|signed|int|long|short|char|bool|double|float|ll)\b)+\s+\w/;
const DECLARES = /^\s*(?!(return|else|delete|goto)\b)[\w:]+(<.*>|\[\])*[\s*&]+\w+\s*[=;,([{]/;

const holds = (node: Node, { start, end }: Change): boolean =>
  node.startIndex <= start && end <= node.endIndex;

const siteOf = (kind: Site["kind"], first: Node, last = first): Site => ({
  kind,
  start: first.startIndex,
  end: last.endIndex,
});

function isCondition(node: Node): boolean {
  const whole = isParentheses(node.parent) ? node.parent! : node;
  if (isParentheses(node) && isTest(node.parent)) return false;
  return isTest(whole.parent) && isField(whole, "condition") && node.text !== "true";
}

const isIndex = (node: Node): boolean =>
  (node.parent?.type === "subscript_argument_list" || isField(node, "index")) &&
  above(node, isRoutine) !== null;

/** An index, or the first value of a variable or of an item, where it need not be known when compiling. */
function isValue(node: Node, language: SourceLanguage): boolean {
  const isFirstOfField =
    isField(node, "default_value") && !/\b(static|const)\b/.test(node.parent!.text);
  if (isIndex(node) || (isFirstOfField && !isList(node))) return true;
  const isItem = isList(node.parent);
  if (isList(node) || !(isItem || (isDeclarator(node.parent) && isField(node, "value"))))
    return false;
  const declaration = above(node, isDeclaration);
  const declarator = above(node, isDeclarator);
  if (!declaration || !declarator || node.type === "argument_list") return false;
  const head = declaration.text.slice(0, node.startIndex - declaration.startIndex);
  if (language === "java") return isItem || !/\bfinal\b/.test(head);
  const isStatic = !above(node, isRoutine) || /\bstatic\b/.test(head);
  if ((isStatic && language === "c") || /\bconstexpr\b/.test(head)) return false;
  if (isItem) return /^-?\s*\d+$/.test(node.text) || NUMBER_TYPE.test(head);
  return NUMBER_TYPE.test(head) && declarator.children[0]!.type === "identifier";
}

/** A loop that a macro writes is parsed as a statement with no end, and cannot be set apart. */
function isStatement(node: Node): boolean {
  if (!above(node, isRoutine) || isRoutine(node.parent) || !/[;}]$/.test(node.text)) return false;
  if (isDeclaration(node)) return isSequence(node.parent);
  if (/^(case|labeled)_statement$/.test(node.type) || node.parent!.type === "switch_statement")
    return false;
  return node.type.endsWith("_statement") || isOtherStatement(node);
}

const statementsOf = (sequence: Node): Node[] =>
  sequence.namedChildren.filter((child) => !child.isExtra && child.type !== "switch_label");

/** A declaration is seen to the end of its block, so all of that goes with it. */
function restOfBlock(sequence: Node, from: number): Site | undefined {
  const rest = statementsOf(sequence).filter(({ endIndex }) => endIndex > from);
  if (rest.length === 0 || !rest.every(isStatement)) return undefined;
  return {
    kind: "rest",
    start: Math.min(from, rest[0]!.startIndex),
    end: sequence.children.at(-1)!.type === "}" ? sequence.endIndex - 1 : rest.at(-1)!.endIndex,
  };
}

/** The site in a row of statements, for a change that lies in none of them alone. */
function amongStatements(sequence: Node, change: Change): Site | undefined {
  const { start, end, text } = change;
  const isInside = sequence.startIndex < start && end < sequence.endIndex;
  if (!isInside || !above(sequence, isRoutine) || sequence.parent!.type === "switch_statement")
    return undefined;
  const touched = statementsOf(sequence).filter(
    (child) => child.endIndex > start && child.startIndex < end,
  );
  if (touched.length > 1 || touched.some(isDeclaration) || DECLARES.test(text))
    return restOfBlock(sequence, start);
  if (touched.length === 0) return { kind: "gap", start, end: start };
  return isStatement(touched[0]!) ? siteOf("statements", touched[0]!) : undefined;
}

function findSite(root: Node, change: Change, language: SourceLanguage): Site | undefined {
  const addsStatements = change.start === change.end && /[;}]\s*$/.test(change.text);
  const isAtEdge = (node: Node): boolean =>
    addsStatements && [node.startIndex, node.endIndex].includes(change.start);
  let node: Node | null = root.descendantForIndex(change.start, change.end);
  for (; node; node = node.parent) {
    if (!holds(node, change) || !node.isNamed || node.isExtra) continue;
    if (isCondition(node)) return siteOf("condition", node);
    if (isValue(node, language))
      return siteOf(language !== "java" && isDeclarator(node.parent) ? "number" : "value", node);
    const among = isSequence(node) && amongStatements(node, change);
    if (among) return among;
    if (!isStatement(node) || (isAtEdge(node) && isSequence(node.parent))) continue;
    const declares = isDeclaration(node) || (isAtEdge(node) && DECLARES.test(change.text));
    const site = declares ? restOfBlock(node.parent!, node.startIndex) : siteOf("statements", node);
    if (site) return site;
  }
  return undefined;
}

const isBalanced = (text: string, { start, end, text: added }: Change): boolean =>
  ["()", "{}"].every(([open, close]) => {
    const depth = (part: string): number => part.split(open!).length - part.split(close!).length;
    return depth(added) === depth(text.slice(start, end));
  });

/** A variant's arms, or undefined where it changes what only a compile can: a size, a type, a macro. */
export function armsOf(
  root: Node,
  text: string,
  language: SourceLanguage,
  variant: Variant,
): Arm[] | undefined {
  const changes = variant.toSorted((one, other) => one.start - other.start);
  // Brackets that one change opens and another closes make the two one.
  const parts = changes.every((change) => isBalanced(text, change))
    ? changes
    : [{ start: changes[0]!.start, end: changes.at(-1)!.end, text: "" }];
  const sites = parts.map((change) => findSite(root, change, language));
  if (sites.includes(undefined)) return undefined;

  const arms: Arm[] = [];
  let left = changes;
  const widestFirst = (sites as Site[]).toSorted((a, b) => b.end - b.start - (a.end - a.start));
  for (const site of widestFirst) {
    const own = left.filter((change) => {
      const found = parts === changes ? sites[changes.indexOf(change)]! : site;
      const isWithin = site.start <= found.start && found.end <= site.end;
      return isWithin && (found.kind !== "gap" || site.kind !== "condition");
    });
    if (own.length === 0) continue;
    left = left.filter((change) => !own.includes(change));
    // A change can take the blanks and comments round its site with it.
    const start = Math.min(site.start, own[0]!.start);
    const end = Math.max(site.end, own.at(-1)!.end);
    const moved = own.map((each) => ({
      ...each,
      start: each.start - start,
      end: each.end - start,
    }));
    arms.push({ ...site, text: applyChanges(text.slice(start, end), moved) });
  }
  return arms;
}
