/** Edits that put one variable, field or function in the place of another. */
import { above, isClassBody, isDeclaration, isLoop, isRoutine, isSequence } from "../nodes.ts";
import type { Declared } from "../probes/scopes.ts";
import type { Node } from "../tree.ts";
import { changeOf, type Draft, editOf, replacing } from "./edit.ts";
import {
  indexOf,
  isArguments,
  isList,
  isFixedLength,
  isMember,
  isNumber,
  isOwner,
  isSubscript,
  isTarget,
  partsOf,
} from "./shapes.ts";
import { fitsAmong, type Survey } from "./survey.ts";
import { depthOf, isNumeric } from "./types.ts";

const MOST_OTHERS = 5;
/** In lines. */
const FURTHEST_PLACE = 25;
/** Letters that people use side by side. */
const PAIRED = /^(ij|ik|jk|xy|cr|mn|hw|ab|lr|rx|cy|ix|jy|ir|cj)$/;

/** 0 for names that are easily mixed up, such as `nx` and `ny` or `x`; 1 for any others. */
export function unlikeness(one: string, other: string): number {
  const [short, long] = [one.toLowerCase(), other.toLowerCase()].sort(
    (a, b) => a.length - b.length,
  ) as [string, string];
  if (short.length < long.length) return long.startsWith(short) || long.endsWith(short) ? 0 : 1;
  const differing = short
    .split("")
    .flatMap((letter, at) => (letter === long[at] ? [] : [letter, long[at]!]));
  return differing.length <= 2 && (short.length > 1 || PAIRED.test(differing.sort().join("")))
    ? 0
    : 1;
}

const statementAround = (node: Node): Node =>
  isSequence(node.parent) || isClassBody(node.parent) || !node.parent?.parent
    ? node
    : statementAround(node.parent);

export const isConstant = (variable: Declared | undefined): boolean =>
  variable !== undefined &&
  /^[^=(]*\b(const|constexpr|final)\b/.test(statementAround(variable.declaration).text);

/** Variables that could stand where a node does, the likeliest first. */
function othersFor(survey: Survey, node: Node): { name: string; cost: number }[] {
  const { types, scopes } = survey;
  const own = survey.variableAt(node);
  const type = types.of(node);
  const fits = (other: string): boolean =>
    other === type ||
    (isNumeric(type) &&
      isNumeric(other) &&
      (survey.language !== "java" || (other === "int" && !isTarget(node)))) ||
    (isOwner(node) &&
      isSubscript(node.parent) &&
      (!survey.spelling.isTyped || !isMember(node.parent!.parent)) &&
      depthOf(other) === depthOf(type) &&
      (!survey.spelling.isTyped || /\w*/.exec(other)![0] === /\w*/.exec(type)![0]) &&
      survey.language !== "java");
  // The head of a loop can use the loop's own variable.
  const usable = new Set([
    ...survey.usable(statementAround(node)),
    ...scopes
      .visible(node.parent!, node.startIndex)
      .filter(
        (each) =>
          !each.global &&
          each.declaration.startIndex < node.startIndex &&
          each.declaration.startIndex > statementAround(node).startIndex &&
          above(each.declaration, isDeclaration) !== (above(node, isDeclaration) ?? node),
      ),
  ]);
  const line = node.firstLine;
  return [...usable]
    .filter(
      (other) =>
        other.name !== node.text &&
        fits(types.ofVariable(other)) &&
        !(isTarget(node) && isConstant(other)),
    )
    .map((other) => {
      const distance = Math.min(
        99,
        ...survey.usesOf(other).map((use) => Math.abs(use.firstLine - line)),
      );
      const isSibling = own && own.declaration.firstLine === other.declaration.firstLine;
      const unlike = isSibling ? 0 : unlikeness(node.text, other.name);
      return { name: other.name, cost: 1.5 * unlike + Math.min(2, Math.log1p(distance) / 2) };
    })
    .sort((one, other) => one.cost - other.cost)
    .slice(0, MOST_OTHERS);
}

function* otherVariables(survey: Survey): Generator<Draft> {
  for (const node of survey.nodes) {
    if (isFixedLength(node)) continue;
    if (
      isNumber(node) &&
      above(node, isLoop) &&
      !/list|array|initializer/.test(node.parent!.type)
    ) {
      for (const { name, cost } of othersFor(survey, node).slice(0, 2))
        yield replacing("name", node, name, cost + 1.5);
    }
    const variable = survey.variableAt(node);
    if (!variable || variable.declaration === node) continue;
    const onLine = survey.usesOf(variable).filter((use) => use.firstLine === node.firstLine);
    for (const { name, cost } of othersFor(survey, node)) {
      yield replacing("name", node, name, cost);
      if (onLine.length < 2 || onLine[0] !== node || cost > 1) continue;
      yield editOf(
        "name",
        node.firstLine,
        onLine.map((use) => changeOf(use, name)),
        cost + 0.5,
      );
    }
    if (
      isNumeric(survey.types.ofVariable(variable)) &&
      !isTarget(node) &&
      !isArguments(node.parent)
    )
      yield replacing("name", node, "0", 3);
  }
}

/** The two names of a place: `r` and `c` in `a[r][c]`, `f(r, c)` or `(r, c)`. */
function placeIn(survey: Survey, node: Node): Node[] {
  const [first] = partsOf(node);
  const names =
    isSubscript(node) && isSubscript(first!)
      ? [indexOf(first!), indexOf(node)]
      : isArguments(node) || isList(node)
        ? partsOf(node).slice(0, 2)
        : [];
  const isPlace =
    names.length === 2 &&
    names.every(
      (name) =>
        survey.variableAt(name) &&
        !survey.scopes.declares(name) &&
        isNumeric(survey.types.of(name)),
    );
  return isPlace ? names : [];
}

/** One place for another, such as a cell for its neighbour. */
function* otherPlaces(survey: Survey): Generator<Draft> {
  const places = survey.nodes
    .map((node) => placeIn(survey, node))
    .filter((names) => names.length > 0);
  for (const place of places) {
    const line = place[0]!.firstLine;
    const usable = survey.usable(statementAround(place[0]!));
    for (const other of places) {
      const distance = Math.abs(other[0]!.firstLine - line);
      if (
        distance > FURTHEST_PLACE ||
        other.some((name, at) => name.text === place[at]!.text || !fitsAmong(survey, name, usable))
      )
        continue;
      yield editOf(
        "name",
        line,
        place.map((name, at) => changeOf(name, other[at]!.text)),
        Math.log1p(distance) / 3,
      );
    }
  }
}

/** Fields that are read off the same object somewhere. */
function* otherFields(survey: Survey): Generator<Draft> {
  const members = survey.nodes.filter(
    (node) =>
      isMember(node) && !node.parent!.type.startsWith("call") && survey.namesIn(node).length > 0,
  );
  const ownerOf = (member: Node): string => /\w*/.exec(member.text)![0];
  for (const member of members) {
    const field = partsOf(member).at(-1)!;
    const others = members
      .filter(
        (other) =>
          ownerOf(other) === ownerOf(member) && survey.types.of(other) === survey.types.of(member),
      )
      .map((other) => partsOf(other).at(-1)!.text);
    for (const name of new Set(others))
      if (name !== field.text && name !== "length" && field.text !== "length")
        yield replacing("name", field, name, unlikeness(name, field.text));
  }
}

/** An inner loop that takes over a variable which is used after it. */
function* newLoopVariables(survey: Survey): Generator<Draft> {
  if (survey.spelling.isTyped) return;
  for (const loop of survey.statements.filter(isLoop)) {
    const head = loop.childForFieldName("left") ?? loop.childForFieldName("initializer");
    const source = loop.childForFieldName("right");
    for (const name of head ? survey.namesIn(head) : []) {
      const variable = survey.variableAt(name)!;
      if (variable.declaration.startIndex >= loop.startIndex) continue;
      const uses = survey
        .namesIn(loop)
        .filter((use) => survey.variableAt(use) === variable)
        .filter(
          (use) =>
            !source || use.startIndex < source.startIndex || use.startIndex >= source.endIndex,
        );
      yield editOf(
        "rename",
        loop.firstLine,
        uses.map((use) => changeOf(use, `${name.text}_inner`)),
      );
    }
  }
}

/** A local that hides the global which was meant. */
function* hiddenGlobals(survey: Survey): Generator<Draft> {
  const globals = survey.scopes.variables.filter(({ global }) => global);
  const hides = ({ name, routine }: Declared): boolean =>
    routine !== null && globals.some((other) => other.name === name);
  for (const { name, declaration } of survey.scopes.variables.filter(hides)) {
    const statement = statementAround(declaration);
    if (isRoutine(statement) || isLoop(statement) || !statement.text.includes("=")) continue;
    const lead = survey.text.slice(statement.startIndex, declaration.startIndex);
    if (/[,=]/.test(lead) && survey.language !== "python") continue;
    const text =
      survey.language === "python"
        ? `global ${name}; ${statement.text}`
        : statement.text.slice(lead.length);
    yield replacing("rename", statement, text);
  }
}

export function* nameEdits(survey: Survey): Generator<Draft> {
  yield* otherVariables(survey);
  yield* otherPlaces(survey);
  yield* otherFields(survey);
  yield* newLoopVariables(survey);
  yield* hiddenGlobals(survey);
}
