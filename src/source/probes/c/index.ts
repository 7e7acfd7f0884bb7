/** Probes C and C++. */
import { type Outline, PLAN_FILE } from "../../../core/probes.ts";
import { type Copy, REPORT_FILE, type SourceLanguage } from "../../../core/run.ts";
import { bracedCalls, type Dialect, insertAll, type Insertion } from "../dialect.ts";
import { above, isClassBody, isRoutine, isSequence } from "../../nodes.ts";
import type { Node } from "../../tree.ts";
import { findOutline, type Outlined, type Place } from "../outline.ts";
import type { Declared } from "../scopes.ts";
import { fieldsOf, hasWord, isRecord, rankOf, typeOf } from "./declarations.ts";
import { checkedIndexes } from "./indexes.ts";
import memory from "./memory.h?raw";
import snapshots from "./snapshots.h?raw";
import values from "./values.h?raw";
import cppValues from "./values.hpp?raw";
import { cppWriter, cWriter, type Writer } from "./writers.ts";

const HEADER = "shark-probe.h";

const isConditional = ({ type }: Node): boolean => /^preproc_(if|el)/.test(type);

function sees({ declaration, scope, routine }: Declared, at: Node): boolean {
  const { layers, holder } = typeOf(declaration);
  // In a function, `vector<int> v(n);` looks like a prototype.
  if (layers.includes("function") && !routine) return false;
  if (hasWord(holder, /^extern$/) || above(holder, ({ type }) => type === "ERROR")) return false;
  if (holder.parent!.type === "template_declaration") return false;
  const condition = above(holder, isConditional);
  if (condition && (!routine || above(at, isConditional) !== condition)) return false;
  if (!isClassBody(scope)) return true;
  // A static field need not be defined anywhere.
  const method = above(at, isRoutine);
  if (method?.parent !== scope) return false;
  return !hasWord(method, /^static$/) && !hasWord(holder, /^static$/);
}

function written({ id, declaration }: Declared, value: string, write: Writer): string {
  const size = rankOf(typeOf(declaration)) > 0 ? `sizeof(${value})` : "0";
  return `probe_open_variable(${size});${write(value, declaration)}probe_close_variable(${id});`;
}

/** Garbage in the unused part of a local array would hide the table that it holds. */
function clearedArrays(variables: readonly Declared[], isCpp: boolean): Insertion[] {
  return variables.flatMap(({ name, declaration, routine }) => {
    const type = typeOf(declaration);
    const { holder } = type;
    const rank = rankOf(type);
    const isSet = above(declaration, ({ type }) => type === "init_declarator") !== null;
    if (!routine || rank === 0 || isSet || !isSequence(holder.parent)) return [];
    if (holder.hasError || hasWord(holder, /^(static|extern)$/)) return [];
    const text = isCpp
      ? `probe_cpp::probe_clear(${name}${"[0]".repeat(rank)},(void*)${name},sizeof(${name}));`
      : `PROBE_STD(memset)((void*)${name},0,sizeof(${name}));`;
    return [{ at: holder.endIndex, text }];
  });
}

/** A member can read private fields, and leaves a struct as it was in size and in use. */
function fieldWriters(root: Node): Insertion[] {
  return root.descendantsOfType("field_declaration_list").flatMap((body) => {
    const fields = fieldsOf(body).map((field) => `probe_cpp::probe_write(${field.text});`);
    const isAnonymousMember =
      !body.parent!.childForFieldName("name") && body.parent!.nextSibling?.type === ";";
    if (!isRecord(body.parent) || body.hasError || isAnonymousMember || !fields.length) return [];
    return [{ at: body.endIndex - 1, text: `public:void probe_fields()const{${fields.join("")}}` }];
  });
}

/** Calls our `probe_malloc` and its like instead, which know the size of each block. */
const trackedBlocks = (root: Node): Insertion[] =>
  root
    .descendantsOfType("call_expression")
    .filter(({ children: [firstChild] }) => /^(malloc|calloc|realloc|free)$/.test(firstChild!.text))
    .map(({ startIndex }) => ({ at: startIndex, text: "probe_" }));

const allocates = (root: Node): boolean => /\b[mc]alloc\s*\(/.test(root.text);

/** The line on which a crash lies if this site was the last, or 0 where it may lie in a caller. */
function crashLines({ sites }: Outline, places: readonly Place[]): number[] {
  const lines = sites.map(() => 0);
  for (const { site, node } of places) {
    const { kind, head, parent } = sites[site]!;
    if (kind === "end") lines[site] = parent === null ? 0 : sites[parent]!.head[0];
    else if ((kind !== "jump" && kind !== "return") || /^throw|[[(/%*>]/.test(node.text))
      lines[site] = head[0];
  }
  return lines;
}

/** The text with the probes' runtime before it. */
function withRuntime(text: string, isCpp: boolean, macros: Record<string, string>): Copy {
  const all = {
    SITES: "0",
    VARIABLES: "0",
    LINES: "0",
    PLAN_FILE: `"${PLAN_FILE}"`,
    REPORT_FILE: `"${REPORT_FILE}"`,
    ...macros,
  };
  const defines = Object.entries(all).map(([name, value]) => `#define PROBE_${name} ${value}\n`);
  return {
    text,
    files: {
      [HEADER]: [defines.join("") + memory, values, snapshots + (isCpp ? cppValues : "")].join(
        "\n",
      ),
    },
    flags: ["-O0", "-include", HEADER],
  };
}

function dialect(isCpp: boolean): Dialect {
  const writerFor = (root: Node): Writer => (isCpp ? cppWriter : cWriter(root));
  return {
    sees,
    insertions(root: Node, { places, variables }: Outlined): Insertion[] {
      const write = writerFor(root);
      const writers = variables.map((variable) => written(variable, variable.name, write));
      const calls = bracedCalls(places, ({ site, variables: seen }) => {
        const own = seen.flatMap(({ id, global }) => (global ? [] : writers[id]!));
        return `if(probe_visit(${site})){${own.join("")}probe_globals();}`;
      });
      return [
        ...clearedArrays(variables, isCpp),
        ...calls,
        ...(isCpp ? fieldWriters(root) : []),
        ...checkedIndexes(root, variables, isCpp),
        ...(allocates(root) ? trackedBlocks(root) : []),
      ];
    },
    finish(text: string, root: Node, { outline, places, variables }: Outlined): Copy {
      const write = writerFor(root);
      // `::` tells the learner's `map` from the standard library's.
      const globals = variables
        .filter((variable) => variable.global && sees(variable, root))
        .map((variable) => written(variable, (isCpp ? "::" : "") + variable.name, write));
      const life = isCpp ? "static probe_cpp::ProbeGlobalsLife probe_globals_life;" : "";
      const guard = isCpp ? "if(probe_cpp::probe_globals_live)" : "";
      const body = `${guard}{${globals.join("")}}probe_close_snapshot();`;
      return withRuntime(`${text}\n\n${life}static void probe_globals(void){${body}}\n`, isCpp, {
        SITES: String(outline.sites.length),
        VARIABLES: String(variables.length),
        LINES: [...crashLines(outline, places), 0].join(),
        ...(root.descendantsOfType("new_expression").length > 0 && { TRACKS_NEW: "1" }),
      });
    },
  };
}

export const c = dialect(false);
export const cpp = dialect(true);

/** A copy with no probes, which reports the first index outside its array as a `Crash`, and ends. */
export function withIndexChecks(text: string, root: Node, language: SourceLanguage): Copy {
  const isCpp = language === "cpp";
  const checks = checkedIndexes(root, findOutline(root, language, {}).variables, isCpp);
  return withRuntime(insertAll(text, checks), isCpp, { INDEXES_ONLY: "1" });
}
