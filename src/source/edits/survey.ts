/** What the edits need to know of one source, looked up once. */
import type { Source } from "../../core/run.ts";
import {
  above,
  isBlock,
  isBranch,
  isDeclaration,
  isField,
  isJump,
  isLoop,
  isRoutine,
  isSequence,
  oneOf,
} from "../nodes.ts";
import { type Declared, findScopes, type Scopes } from "../probes/scopes.ts";
import type { Node } from "../tree.ts";
import { isMember, partsOf } from "./shapes.ts";
import { type Spelling, SPELLINGS } from "./spelling.ts";
import { guessTypes, type Types } from "./types.ts";

export interface Survey extends Source {
  readonly spelling: Spelling;
  readonly scopes: Scopes;
  readonly types: Types;
  /** Every node that an edit may touch, in the order of the source. */
  readonly nodes: readonly Node[];
  readonly statements: readonly Node[];
  /** The functions that have a name. */
  readonly routines: readonly Node[];
  /** The variable that a node names, if it names one. */
  variableAt(node: Node): Declared | undefined;
  usesOf(variable: Declared): readonly Node[];
  /** The names of variables in a node. */
  namesIn(node: Node): Node[];
  /** The variables that have a value when a statement starts, or has ended. */
  usable(statement: Node, side?: "before" | "after"): Declared[];
}

const isSkipped = oneOf(`import_statement import_from_statement import_declaration preproc_include
  using_declaration string string_literal global_statement nonlocal_statement throws ERROR`);

const isStatement = (node: Node): boolean =>
  (node.type === "expression_statement" ||
    isJump(node) ||
    isLoop(node) ||
    isBranch(node) ||
    isDeclaration(node)) &&
  (isSequence(node.parent) ||
    isField(node, "body", "consequence", "alternative") ||
    node.parent!.type === "else_clause") &&
  node.type !== "elif_clause";

/** `b` in `a.b` and `f(b=1)`, and the name of a method. */
const isLabel = (node: Node): boolean =>
  (isMember(node.parent) && node.parent!.firstNamedChild !== node) ||
  (/^(keyword_argument|method_invocation|method_declaration)$/.test(node.parent!.type) &&
    isField(node, "name"));

const isCaseLabel = (node: Node): boolean =>
  node.type === "switch_label" ||
  (node.parent?.type === "case_statement" && isField(node, "value"));

/** It only makes input and output faster. */
const isTuning = ({ type, text }: Node): boolean =>
  type === "expression_statement" &&
  /^[\w:]*(\.tie|sync_with_stdio|\.setrecursionlimit)\(/.test(text);

const editable = (node: Node): Node[] =>
  isSkipped(node) || isCaseLabel(node) || isTuning(node)
    ? []
    : [node, ...partsOf(node).flatMap(editable)];

function routineNameOf(routine: Node): string {
  const name = routine.childForFieldName("name") ?? routine.childForFieldName("declarator");
  return name?.text.split("(")[0]!.replace(/[\s*&]/g, "") ?? "";
}

/** The statements of a block, or a body without braces itself. */
export const statementsOf = (body: Node): Node[] => (isBlock(body) ? partsOf(body) : [body]);

export function surveyOf(source: Source, root: Node): Survey {
  const spelling = SPELLINGS[source.language];
  const nodes = editable(root).slice(1);
  const routines = nodes.filter((node) => isRoutine(node) && routineNameOf(node));
  const scopes = findScopes(root, source.language, new Set(routines.map(routineNameOf)));
  const variables = new Map<Node, Declared>();
  const uses = new Map(scopes.variables.map((variable) => [variable, [] as Node[]]));
  const names = nodes.filter((node) => {
    const variable = node.type === "identifier" && !isLabel(node) && scopes.resolve(node);
    if (!variable) return false;
    variables.set(node, variable);
    return uses.get(variable)!.push(node);
  });
  const usesOf = (variable: Declared): Node[] => uses.get(variable)!;

  function hasValueAt(variable: Declared, at: number): boolean {
    const { declaration, routine } = variable;
    const isBare =
      (routine && declaration.parent!.text === declaration.text) ||
      (routine && isDeclaration(declaration.parent));
    const first =
      isBare && /^(int|long|bool)/.test(above(declaration, isDeclaration)?.text ?? "")
        ? usesOf(variable)[1]
        : declaration;
    return first !== undefined && first.endIndex <= at;
  }

  const usableAt = new Map<string, Declared[]>();
  function usable(statement: Node, side = "before"): Declared[] {
    const key = `${statement.startIndex} ${statement.endIndex} ${side}`;
    if (!usableAt.has(key)) {
      const at = side === "before" ? statement.startIndex : statement.endIndex;
      const routine = above(statement, isRoutine);
      const isHoisted = source.language === "java" || (!spelling.isTyped && routine !== null);
      const visible = scopes
        .visible(statement.parent!, at)
        .filter((each) => (each.global && isHoisted) || hasValueAt(each, at));
      // A local hides the global of its name, and comes after it.
      usableAt.set(key, [...new Map(visible.map((each) => [each.name, each])).values()]);
    }
    return usableAt.get(key)!;
  }

  return {
    ...source,
    spelling,
    scopes,
    types: guessTypes(scopes, spelling.isTyped, usesOf),
    nodes,
    routines,
    statements: nodes.filter(
      (node) => isStatement(node) && (!spelling.isTyped || above(node, isBlock)),
    ),
    variableAt: (node) => variables.get(node),
    usesOf,
    namesIn: ({ startIndex, endIndex }) =>
      names.filter((name) => name.startIndex >= startIndex && name.startIndex < endIndex),
    usable,
  };
}

/** Whether a part would call, from another place, a function that C has yet to see, or that place's own. */
export function callsTooEarly(survey: Survey, part: Node, other: Node): boolean {
  const own = above(other, isRoutine);
  return survey.routines.some(
    (routine) =>
      (routine === own
        ? above(part, isRoutine) !== own
        : survey.language.startsWith("c") &&
          routine.startIndex > other.startIndex &&
          part.startIndex > routine.startIndex) && part.text.includes(`${routineNameOf(routine)}(`),
  );
}

/** Whether a statement's jumps, calls and declarations would compile beside another. */
export function canStandBeside(survey: Survey, statement: Node, other: Node): boolean {
  const redeclares =
    survey.language === "java" &&
    survey
      .namesIn(statement)
      .some(
        (name) =>
          survey.scopes.declares(name) &&
          survey.scopes
            .visible(other.parent!, other.endIndex)
            .some((each) => !each.global && each.name === name.text),
      );
  if (redeclares || callsTooEarly(survey, statement, other)) return false;
  const scopeOf = (node: Node): Node | null =>
    above(node, (each) => isLoop(each) || isRoutine(each));
  return statement
    .descendantsOfType(["break_statement", "continue_statement", "return_statement"])
    .every((jump) =>
      jump.type === "return_statement"
        ? above(jump, isRoutine) === above(other, isRoutine)
        : (scopeOf(jump)?.startIndex ?? -1) >= statement.startIndex || isLoop(scopeOf(other)),
    );
}

/** Whether the text of a node means something at another place. */
export function fitsAmong(survey: Survey, node: Node, usable: readonly Declared[]): boolean {
  const isOfObject = node.descendantsOfType("this").length > 0;
  return (
    !isOfObject &&
    survey.namesIn(node).every((use) => {
      const variable = survey.variableAt(use)!;
      const isOwn =
        variable.scope.startIndex >= node.startIndex && variable.scope.endIndex <= node.endIndex;
      const type = survey.types.ofVariable(variable);
      return (
        isOwn ||
        usable.some(
          (other) => other.name === variable.name && survey.types.ofVariable(other) === type,
        )
      );
    })
  );
}
