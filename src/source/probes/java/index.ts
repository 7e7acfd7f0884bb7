/** Probes Java. Locals are passed at each site, and fields are read by reflection. */
import { PLAN_FILE } from "../../../core/probes.ts";
import { REPORT_FILE } from "../../../core/run.ts";
import { bracedCalls, type Dialect, type Insertion } from "../dialect.ts";
import { above, isClassBody, isRoutine, oneOf } from "../../nodes.ts";
import type { Node } from "../../tree.ts";
import type { Declared } from "../scopes.ts";
import { canComplete, firstValues, hasValue } from "./flow.ts";
import runtime from "./Probe.java?raw";

const PROBE = "sharkprobe.Probe";

const isClass = oneOf(`class_declaration enum_declaration record_declaration
  interface_declaration`);

const isField = ({ declaration }: Declared): boolean =>
  declaration.parent!.parent!.type === "field_declaration";

/** `boj.Main$Ball`. A class inside a method has no name that can be told from the source. */
function binaryName(field: Node): string | null {
  const names: string[] = [];
  let node = field;
  for (; node.parent; node = node.parent) {
    if (isRoutine(node) || node.type === "object_creation_expression") return null;
    if (isClass(node)) names.unshift(node.childForFieldName("name")!.text);
  }
  const pack = node.namedChildren.find(({ type }) => type === "package_declaration");
  return (pack ? `${pack.namedChildren.at(-1)!.text.replace(/\s/g, "")}.` : "") + names.join("$");
}

/** Whether `this` can be named there. */
function hasThis(at: Node): boolean {
  const member = above(at, (node) => isClassBody(node.parent));
  if (member?.type !== "method_declaration" && member?.type !== "constructor_declaration")
    return false;
  const isStatic = /\bstatic\b/.test(member.children[0]!.text);
  return !isStatic && !above(at, ({ type }) => type === "explicit_constructor_invocation");
}

function sees(variable: Declared, at: Node): boolean {
  const isSameClass = above(at, isClassBody) === above(variable.declaration, isClassBody);
  if (!isField(variable)) return isSameClass && hasValue(variable, at);
  if (binaryName(variable.declaration) === null) return false;
  return variable.global || (isSameClass && hasThis(at));
}

/** The bodies with which the program ends: `main`, unless it hands the work to a thread. */
function entryBodies(root: Node): Node[] {
  const name = /\bnew\s+Thread\b|\bextends\s+Thread\b/.test(root.text) ? "run" : "main";
  return root
    .descendantsOfType("method_declaration")
    .filter((method) => method.childForFieldName("name")!.text === name)
    .flatMap((method) => method.childForFieldName("body") ?? []);
}

const ON_END = `}finally{${PROBE}.end(0);}`;

const exits = (root: Node): Insertion[] =>
  root
    .descendantsOfType("method_invocation")
    .filter(({ text }) => /^System\s*\.\s*exit\b/.test(text))
    .flatMap(({ children }) => [
      { at: children.at(-1)!.startIndex + 1, text: `${PROBE}.end(` },
      { at: children.at(-1)!.endIndex - 1, text: ")" },
    ]);

export const java: Dialect = {
  sees,
  reachesEnd: canComplete,
  insertions(root, { places, variables }) {
    const calls = bracedCalls(places, ({ site, node, variables: seen }) => {
      const locals = seen
        .filter((variable) => !isField(variable))
        .map(({ id, name }) => `${PROBE}.variable(${id},${name});`);
      const self = hasThis(node) ? "this" : "null";
      return `if(${PROBE}.visit(${site})){${locals.join("")}${PROBE}.fields(${self});}`;
    });
    const bodies = entryBodies(root);
    return [
      ...bodies.map((body) => ({ at: body.startIndex + 1, text: "try{" })),
      ...calls,
      ...bodies.map((body) => ({ at: body.endIndex - 1, text: ON_END })),
      ...firstValues(variables),
      ...exits(root),
    ];
  },
  finish(text, _root, { outline, variables }) {
    const fields = variables.flatMap((variable) => {
      const owner = isField(variable) ? binaryName(variable.declaration) : null;
      return [owner, variable.name];
    });
    const settings: Record<string, string> = {
      FIELDS: JSON.stringify(fields).slice(1, -1),
      SITES: `${outline.sites.length} + `,
      PLAN_FILE,
      REPORT_FILE,
    };
    const probe = runtime.replace(/\/\*([A-Z_]+)\*\//g, (_, name: string) => settings[name]!);
    return { text, files: { "sharkprobe/Probe.java": probe } };
  },
};
