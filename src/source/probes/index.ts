import type { Outline, Probe } from "../../core/probes.ts";
import type { BuildCopy, Copy, Source, SourceLanguage } from "../../core/run.ts";
import { expandStatementMacros } from "./c/macros.ts";
import { type Dialect, insertAll } from "./dialect.ts";
import { withCrash } from "./java/crash.ts";
import { findOutline } from "./outline.ts";
import { type LoadWasm, parse } from "../parse.ts";

const DIALECTS: Record<SourceLanguage, () => Promise<Dialect>> = {
  c: async () => (await import("./c/index.ts")).c,
  cpp: async () => (await import("./c/index.ts")).cpp,
  java: async () => (await import("./java/index.ts")).java,
  python: async () => (await import("./python.ts")).python,
  javascript: async () => (await import("./javascript.ts")).javascript,
};

/** A copy of the source with probes in it. */
export async function instrument(
  { language, text: original }: Source,
  load: LoadWasm,
): Promise<{ outline: Outline; copy: Copy }> {
  const dialect = await DIALECTS[language]();
  const text = language === "c" || language === "cpp" ? expandStatementMacros(original) : original;
  const root = await parse({ language, text }, load);
  const outlined = findOutline(root, language, dialect);
  const probed = insertAll(text, dialect.insertions(root, outlined));
  return { outline: outlined.outline, copy: dialect.finish(probed, root, outlined) };
}

const NOT_COMPILED = {
  en: "a copy of the program that reports its variables did not compile",
  ko: "변수 값을 살펴보려고 만든 사본이 컴파일되지 않았습니다",
};

export function probeOf(source: Source, buildCopy: BuildCopy, load: LoadWasm): Probe {
  return async () => {
    const { outline, copy } = await instrument(source, load);
    const built = await buildCopy(copy);
    if ("compileError" in built) return { reason: NOT_COMPILED };
    const { runWarm } = built;
    return { outline, run: source.language === "java" ? withCrash(runWarm, source) : runWarm };
  };
}
