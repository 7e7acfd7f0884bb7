/** Finds memory errors in C and C++ with the compiler's sanitizers. */
import type { CheckMemory, MemoryFault } from "../../core/memory-fault.ts";
import type { Crash } from "../../core/probes.ts";
import { type BuildCopy, type Limits, REPORT_FILE, type Source } from "../../core/run.ts";
import { readSanitizerReport } from "./sanitize-report.ts";
import { MEMORY_TEXT } from "../memory-text.ts";

/** A checked run is many times slower than a plain one. What it has found by then still counts. */
const LIMITS: Limits = { timeMs: 2000, memoryKb: 4 * 1024 * 1024 };

/**
 * An optimiser may remove the very access that we look for. Signed overflow is left out, since
 * hashes rely on it and it harms no memory.
 */
const FLAGS = ["-O0", "-g1", "-fsanitize=address,bounds,return", "-D_GLIBCXX_ASSERTIONS"];

const ENV = {
  ASAN_OPTIONS: [
    // Harmless on a judge.
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
    // A failed assertion of the library gets a stack, and with it the learner's line.
    "handle_abort=1",
    'print_legend=0:malloc_context_size=0:color=never:stack_trace_format="#%n %s:%l"',
    "verify_asan_link_order=0",
  ].join(":"),
  UBSAN_OPTIONS: "color=never",
};

interface Checkable {
  readonly source: Source | null;
  readonly buildCopy: BuildCopy | null;
}

/** With some toolchains a sanitized program hangs or dies before any code of its own runs. */
const SAYS_IT_STARTED = `#include <stdio.h>
static int wzs_say(void) { FILE *file = fopen("${REPORT_FILE}", "w"); fputc('1', file); return fclose(file); }
#ifdef __cplusplus
static int wzs_said = wzs_say();
#elif !defined(_MSC_VER)
__attribute__((constructor)) static void wzs_said(void) { wzs_say(); }
#endif
`;

/** Undefined from a check means that it did not get to run. */
type Check = (input: string) => Promise<MemoryFault | null | undefined>;

async function withSanitizers(source: Source, buildCopy: BuildCopy): Promise<Check> {
  const files = { "shark-started.h": SAYS_IT_STARTED };
  const flags = [...FLAGS, "-include", "shark-started.h"];
  const built = await buildCopy({ text: source.text, files, flags, env: ENV });
  return async (input) => {
    if ("compileError" in built) return undefined;
    const { report, stderr } = await built.run(input, LIMITS);
    return report === "" ? undefined : readSanitizerReport(stderr, source);
  };
}

/** MinGW has no sanitizers. Our own checks see only the indexes that the source spells out. */
async function withOwnChecks(
  { language, text }: Source,
  buildCopy: BuildCopy,
): Promise<CheckMemory> {
  const [{ bundledWasm }, { parse }, { withIndexChecks }] = await Promise.all([
    import("../../source/bundled-wasm.ts"),
    import("../../source/parse.ts"),
    import("../../source/probes/c/index.ts"),
  ]);
  const built = await buildCopy(
    withIndexChecks(text, await parse({ language, text }, bundledWasm), language),
  );
  if ("compileError" in built)
    throw new Error(`The copy that checks indexes: ${built.compileError}`);
  return async (input) => {
    const { report } = await built.run(input, LIMITS);
    if (!report.endsWith("\n")) return null;
    const { line, access } = JSON.parse(report) as Required<Crash>;
    return { line, message: MEMORY_TEXT.index(access.index, access.length) };
  };
}

/** Null for other languages. The build starts at once, so that it overlaps with the tests. */
export function checkMemory({ source, buildCopy }: Checkable): CheckMemory | null {
  if (!buildCopy || (source?.language !== "c" && source?.language !== "cpp")) return null;
  const sanitized = withSanitizers(source, buildCopy);
  // Its error is for whoever asks for a check.
  sanitized.catch(() => {});
  let own: Promise<CheckMemory> | undefined;
  return async (input) => {
    const found = own ? undefined : await (await sanitized)(input);
    return found === undefined ? (await (own ??= withOwnChecks(source, buildCopy)))(input) : found;
  };
}
