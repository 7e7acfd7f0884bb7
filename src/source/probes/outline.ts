/** Finds the sites of a source, and what each statement reads, writes and calls. */
import { groups } from "../../core/lists.ts";
import type { Lines, Outline, Site } from "../../core/probes.ts";
import type { SourceLanguage } from "../../core/run.ts";
import {
  above,
  isBlock,
  isBranch,
  isClassBody,
  isDeclaration,
  isField,
  isJump,
  isLoop,
  isRoutine,
  isSequence,
  oneOf,
} from "../nodes.ts";
import type { Node } from "../tree.ts";
import { type Declared, findScopes } from "./scopes.ts";
import { useOf } from "./uses.ts";

/** A site in the tree. `node` is its statement or, for an `end`, the body that it ends. */
export interface Place {
  readonly site: number;
  readonly node: Node;
  readonly isEnd: boolean;
  readonly variables: readonly Declared[];
}

/** What a language's compiler would refuse. */
export interface Restrictions {
  sees?(variable: Declared, at: Node, isEnd: boolean): boolean;
  reachesEnd?(body: Node): boolean;
}

export interface Outlined {
  readonly outline: Outline;
  /** Of the sites that get a probe. */
  readonly places: readonly Place[];
  readonly variables: readonly Declared[];
}

const isPlain = oneOf("expression_statement delete_statement pass_statement assert_statement");
const isHeader = oneOf("condition_clause init_statement template_declaration export_statement");
const isName = oneOf(`identifier field_identifier type_identifier property_identifier
  shorthand_property_identifier shorthand_property_identifier_pattern`);
const isSubscript = oneOf("subscript subscript_expression array_access");
const isForEach = oneOf("for_range_loop enhanced_for_statement for_in_statement");
const isWhile = oneOf("while_statement");

const PLAIN_ITEM = /^\w+(\[\s*\w+\s*\])+$/;

function kindOf(node: Node): Site["kind"] | undefined {
  if (isLoop(node)) return "loop";
  if (node.type === "return_statement" && node.namedChildren.length > 0) return "return";
  if (isJump(node)) return "jump";
  if (isBranch(node)) return "branch";
  if (!isPlain(node) && !isDeclaration(node)) return undefined;
  const inHead = isHeader(node.parent) || (isLoop(node.parent) && !isField(node, "body"));
  return inHead || node.firstNamedChild?.type === "string" ? undefined : "plain";
}

function nameOf(routine: Node): string {
  let name = routine.childForFieldName("name") ?? routine.childForFieldName("declarator");
  if (!name || routine.type === "lambda_expression") {
    if (!isField(routine, "value", "right")) return "";
    name = routine.parent!.firstNamedChild!;
  }
  const written = /(\w+)\s*(\(|$)/.exec(name.text)?.[1] ?? "";
  const owner = above(routine, ({ type }) => type.startsWith("class_de"));
  const constructs = written === "__init__" || written === "constructor";
  return (constructs && owner?.childForFieldName("name")?.text) || written;
}

export function findOutline(root: Node, language: SourceLanguage, limits: Restrictions): Outlined {
  const routines: Node[] = [];
  (function collect(node: Node): void {
    if (isRoutine(node)) routines.push(node);
    node.namedChildren.forEach(collect);
  })(root);
  const routineNames = routines.map(nameOf);
  const indexes = new Map(routines.map((routine, index) => [routine, index]));
  const indexOf = (routine: Node | null): number | null => routine && indexes.get(routine)!;
  const called = new Map(
    groups([...routines.keys()], (at) => routineNames[at]).map((same) => [
      routineNames[same[0]!]!,
      same,
    ]),
  );
  const scopes = findScopes(root, language, new Set(routineNames));
  const sites: Site[] = [];
  const places: Place[] = [];

  function canProbe(node: Node): boolean {
    const { parent, type } = node;
    const routine = above(node, isRoutine);
    const refused =
      type === "elif_clause" ||
      isClassBody(parent) ||
      parent!.type === "labeled_statement" ||
      parent!.parent?.type === "class_definition" ||
      // A macro that opens a loop looks like a statement that lacks its semicolon.
      node.previousNamedSibling?.children.at(-1)?.isMissing ||
      above(node, (outer) => outer.type === "ERROR" || isValueSwitch(outer)) ||
      isValueSwitch(node) ||
      routine?.children.some(({ text }) => text === "constexpr");
    return !refused && (routine !== null || (language !== "c" && language !== "cpp"));
  }

  function add(node: Node, kind: Site["kind"], parent: number | null): Uses {
    const isEnd = kind === "end";
    const probed = isEnd ? canProbe(node) && (limits.reachesEnd?.(node) ?? true) : canProbe(node);
    const variables = (
      !probed
        ? []
        : isEnd && isBlock(node)
          ? scopes.visible(node, node.endIndex)
          : scopes.visible(node.parent!, node.startIndex)
    ).filter((variable) => limits.sees?.(variable, node, isEnd) ?? true);
    const lines: Lines = [isEnd ? node.lastLine : node.firstLine, node.lastLine];
    const uses: Uses = { reads: [], sets: [], changes: [], calls: [], items: [] };
    if (probed) places.push({ site: sites.length, node, isEnd, variables });
    const routine = indexOf(above(node, isRoutine));
    const sees = variables.map(({ id }) => id);
    const head = isEnd ? lines : headOf(node, kind);
    const takesItems = isLoop(node) && (language === "python" ? !isWhile(node) : isForEach(node));
    sites.push({ kind, lines, head, takesItems, parent, routine, probed, sees, ...uses });
    return uses;
  }

  /** In `this.x = x`, the parameter does not hide the field. */
  function ownField(name: Node): Declared | undefined {
    if (name.previousNamedSibling?.type !== "this") return undefined;
    const field = scopes.resolve(name, above(name, isRoutine)?.parent ?? root);
    return field && isClassBody(field.scope) ? field : undefined;
  }

  function note(name: Node, uses: Uses): void {
    const push = (list: number[], id: number): unknown => list.includes(id) || list.push(id);
    const isMember = isField(name, "attribute", "field", "property", "name");
    const variable = isMember && !scopes.declares(name) ? ownField(name) : scopes.resolve(name);
    if (variable)
      push(uses[scopes.declares(name) ? "sets" : useOf(name, routineNames)], variable.id);
    if (scopes.declares(name) || name.parent!.type === "type_arguments") return;
    for (const index of called.get(name.text) ?? []) push(uses.calls, index);
  }

  function visit(
    node: Node,
    parent: number | null,
    uses: Uses | null,
    hidden: readonly string[],
  ): void {
    if (language === "python") hidden = [...hidden, ...boundBy(node)];
    const kind = kindOf(node);
    const body = isLoop(node) || isRoutine(node) ? node.childForFieldName("body") : null;
    // A function without a name is called by the statement that it stands in.
    if (isRoutine(node) && !routineNames[indexOf(node)!]) uses?.calls.push(indexOf(node)!);
    if (isRoutine(node) && isBlock(body)) [parent, uses] = [null, null];
    if (kind) [uses, parent] = [add(node, kind, parent), sites.length - 1];
    if (uses && isName(node) && !hidden.includes(node.text)) note(node, uses);
    if (uses && isSubscript(node) && PLAIN_ITEM.test(node.text))
      uses.items.push(node.text.match(/\w+/g)!);
    for (const child of node.namedChildren) {
      visit(child, parent, uses, hidden);
      if (child === body && (kind || isBlock(body))) add(body, "end", parent);
    }
  }
  visit(root, null, null, []);

  const { variables } = scopes;
  const outline: Outline = {
    sites,
    variables: variables.map(({ name, routine, declaration, scope, global }) => ({
      name,
      owner: indexOf(routine),
      isOfObject: name === "self" || (isClassBody(scope) && !global),
      line: declaration.firstLine,
    })),
  };
  return { outline, places, variables };
}

type Uses = Record<"reads" | "sets" | "changes" | "calls", number[]> & { items: string[][] };

/** Java's `switch` as a value, where `case 1 -> 2;` only looks like a statement. */
const isValueSwitch = (node: Node): boolean =>
  node.type === "switch_expression" && !isSequence(node.parent) && !isField(node, "body");

/** The names that a comprehension or a lambda of Python has to itself. No probe sees them. */
function boundBy(node: Node): string[] {
  if (!/comprehension|generator_expression|^lambda$/.test(node.type)) return [];
  return node.namedChildren
    .flatMap((child) =>
      child.type === "for_in_clause"
        ? child.firstNamedChild!
        : child.type === "lambda_parameters"
          ? child
          : [],
    )
    .flatMap(({ text }) => text.match(/\w+/g) ?? []);
}

function headOf(node: Node, kind: Site["kind"]): Lines {
  if (node.type === "do_statement") return [node.lastLine, node.lastLine];
  const inner =
    kind === "loop" || kind === "branch"
      ? (node.childForFieldName("body") ??
        node.childForFieldName("consequence") ??
        node.children.at(-1))
      : node.descendantsOfType(["statement_block", "compound_statement", "block"])[0];
  let before = inner?.previousSibling;
  while (before?.isExtra) before = before.previousSibling;
  return [node.firstLine, (before ?? node).lastLine];
}
