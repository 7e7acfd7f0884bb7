/** Which variables a source declares, and which of them a name means at a place. */
import { groups } from "../../core/lists.ts";
import type { SourceLanguage } from "../../core/run.ts";
import { above, isBlock, isClassBody, isField, isLoop, isRoutine, oneOf } from "../nodes.ts";
import type { Node } from "../tree.ts";

export interface Declared {
  /** Its index among the outline's variables. */
  readonly id: number;
  readonly name: string;
  /** The name's own node. */
  readonly declaration: Node;
  readonly scope: Node;
  /** The function that it is local to. */
  readonly routine: Node | null;
  /** Declared at the top of the file, or a static field in Java. */
  readonly global: boolean;
}

export const isPattern = oneOf(`pattern_list tuple_pattern list_pattern list_splat_pattern
  array_pattern object_pattern rest_pattern structured_binding_declarator`);

const isDeclarator = oneOf(`init_declarator array_declarator pointer_declarator
  function_declarator variable_declarator assignment_pattern pair_pattern`);

const isParameterList = oneOf("parameters formal_parameters typed_parameter inferred_parameters");

const NAMING_FIELD: Record<string, string> = {
  declaration: "declarator",
  field_declaration: "declarator",
  parameter_declaration: "declarator",
  optional_parameter_declaration: "declarator",
  for_range_loop: "declarator",
  local_variable_declaration: "declarator",
  formal_parameter: "name",
  enhanced_for_statement: "name",
  default_parameter: "name",
  typed_default_parameter: "name",
  arrow_function: "parameter",
  for_in_statement: "left",
};

const opensScope = oneOf(`if_statement switch_statement switch_block switch_body catch_clause
  try_with_resources_statement namespace_definition`);

const isUnscopedParameter = oneOf("lambda template_parameter_list");

/** The statement or list in which this name is declared, or null if it is only used. */
function declaringNode(name: Node, language: SourceLanguage): Node | null {
  let node = name;
  for (let parent = node.parent!; ; node = parent, parent = node.parent!) {
    const wraps =
      isPattern(parent) ||
      parent.type === "reference_declarator" ||
      (isDeclarator(parent) &&
        isField(node, parent.type === "pair_pattern" ? "value" : "declarator", "name", "left"));
    if (wraps) continue;
    if (isParameterList(parent)) return parent;
    if (parent.type === "lexical_declaration" || parent.type === "variable_declaration") {
      return parent;
    }
    const assigns = ["assignment", "augmented_assignment", "for_statement"].includes(parent.type);
    const field = language === "python" && assigns ? "left" : NAMING_FIELD[parent.type];
    if (field && isField(node, field)) return parent;
    // JavaScript makes a global of a name that is assigned to without a declaration.
    const implicit = language === "javascript" && parent.type === "assignment_expression";
    return implicit && isField(node, "left") ? parent : null;
  }
}

/** Of one scope. Every probe reads them all, so a huge source would cost the square of its length. */
const MOST_WATCHED = 150;

export interface Scopes {
  readonly variables: readonly Declared[];
  /** The variable that the name means at `from`, which is by default where it stands. */
  resolve(name: Node, from?: Node): Declared | undefined;
  /** Whether this node is where a variable gets its name. */
  declares(name: Node): boolean;
  /** The globals, and the others that are in scope at an index of the source within `inside`. */
  visible(inside: Node, at: number): Declared[];
}

export function findScopes(
  root: Node,
  language: SourceLanguage,
  routines: ReadonlySet<string>,
): Scopes {
  const dynamic = language === "python" || language === "javascript";
  const variables: Declared[] = [];
  const byScope = new Map<Node, Map<string, Declared>>();
  const declarations = new Set<Node>();

  const globals = new Map<string, Declared>();

  const isReached = ({ scope, declaration }: Declared, at: number): boolean =>
    dynamic || isClassBody(scope) || declaration.startIndex <= at;
  function resolve(name: Node, from = name): Declared | undefined {
    const { text, startIndex } = name;
    for (let scope: Node | null = from; scope; scope = scope.parent) {
      const variable = byScope.get(scope)?.get(text);
      if (variable && isReached(variable, startIndex)) return variable;
    }
    return globals.get(text);
  }
  /** By function and name: the `global` and `nonlocal` statements of Python. */
  const outerNames = new Map(
    root
      .descendantsOfType(["global_statement", "nonlocal_statement"])
      .flatMap((statement) =>
        statement.namedChildren.map(({ text }): [string, string] => [
          `${above(statement, isRoutine)?.startIndex} ${text}`,
          statement.type,
        ]),
      ),
  );
  function scopeOf(name: Node, holder: Node, routine: Node | null): Node | null {
    if (holder.type === "assignment_expression") return resolve(name) ? null : root;
    const outer = routine && outerNames.get(`${routine.startIndex} ${name.text}`);
    if (outer) return outer === "global_statement" ? root : null;
    if (language === "python" || holder.type === "variable_declaration") return routine ?? root;
    const opens = (node: Node): boolean =>
      isBlock(node) || isLoop(node) || isRoutine(node) || isClassBody(node) || opensScope(node);
    const scope = above(name, opens) ?? root;
    // The parameters of a prototype belong to nothing.
    return holder.type.endsWith("parameter_declaration") && !isRoutine(scope) ? null : scope;
  }

  const names = root
    .descendantsOfType(["identifier", "field_identifier", "shorthand_property_identifier_pattern"])
    .map((name) => ({ name, holder: declaringNode(name, language) }));
  const implicit = ({ holder }: (typeof names)[number]): number =>
    Number(holder?.type === "assignment_expression");
  for (const { name, holder } of names.sort((a, b) => implicit(a) - implicit(b))) {
    if (!holder || isUnscopedParameter(holder.parent)) continue;
    if (name.parent!.type === "function_declarator" && routines.has(name.text)) continue;
    const routine = above(name, isRoutine);
    const scope = scopeOf(name, holder, routine);
    if (!scope) continue;
    if (holder.type !== "augmented_assignment") declarations.add(name);
    const known = byScope.get(scope) ?? new Map<string, Declared>();
    byScope.set(scope, known);
    if (known.has(name.text)) continue;
    const isStatic = language === "java" && /\bstatic\b/.test(holder.children[0]!.text);
    const global = scope === root || isStatic;
    const variable = {
      id: variables.length,
      name: name.text,
      declaration: name,
      scope,
      routine: global ? null : routine,
      global,
    };
    variables.push(variable);
    known.set(variable.name, variable);
    if (global && !globals.has(variable.name)) globals.set(variable.name, variable);
  }

  const mentions = new Map(
    groups(names, ({ name }) => name.text).map((same) => [same[0]!.name.text, same.length]),
  );
  function mostUsed(all: Declared[]): Declared[] {
    if (all.length <= MOST_WATCHED) return all;
    const uses = ({ name }: Declared): number => mentions.get(name)!;
    const used = all.filter((variable) => uses(variable) > 1).sort((a, b) => uses(b) - uses(a));
    return used.slice(0, MOST_WATCHED).sort((a, b) => a.id - b.id);
  }
  const watchedGlobals = mostUsed(variables.filter(({ global }) => global));
  const watched = new Map([...byScope].map(([scope, own]) => [scope, mostUsed([...own.values()])]));

  function visible(inside: Node, at: number): Declared[] {
    const routine = isRoutine(inside) ? inside : above(inside, isRoutine);
    const nearest = new Map<string, Declared>();
    for (let scope: Node | null = inside; scope; scope = scope.parent) {
      for (const variable of watched.get(scope) ?? [])
        if (isReached(variable, at - 1) && !nearest.has(variable.name))
          nearest.set(variable.name, variable);
    }
    // A lambda in C++ or Java may not name just any local around it.
    const reachable = (variable: Declared): boolean =>
      !variable.global && (dynamic || !variable.routine || variable.routine === routine);
    return [...watchedGlobals, ...[...nearest.values()].filter(reachable)];
  }
  return { variables, resolve, visible, declares: (name) => declarations.has(name) };
}
