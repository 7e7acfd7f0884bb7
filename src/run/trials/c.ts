/** Compiles a C or C++ source with many parts of variants, and its driver. */
import type { BuildCopy, Source } from "../../core/run.ts";
import { countLoops } from "../../source/loop-counts.ts";
import { withSwitches } from "../../source/switches/index.ts";
import { withSettings } from "./batch.ts";
import { blame } from "./blame.ts";
import type { Compile, Part } from "./compiled.ts";
import driver from "./driver.h?raw";

const INCLUDE = /^[ \t]*#[ \t]*include.*/gm;
const MAIN = /\b(int|signed|void|int32_t)\s+main\s*\([^)]*\)/;

/** A whole variant stands in a namespace after the original, and runs in the place of `main`. */
function inNamespace(text: string, number: number): string {
  const body = text.replace(INCLUDE, "").replace(MAIN, "void wzs_main()");
  const start = body.indexOf("void wzs_main()");
  const end = start + (/^\}/m.exec(body.slice(start))?.index ?? body.length);
  const main = body.slice(start, end).replace(/\breturn\s+0\s*;/g, "return;");
  const run = `static bool wzs_ran=wzs_on[${number}]&&(wzs_main(),std::exit(0),true);`;
  return `\nnamespace wzs_${number}{${body.slice(0, start)}${main}${body.slice(end)}\n${run}}`;
}

export const cCompiler =
  (source: Source, buildCopy: BuildCopy): Compile =>
  async (parts) => {
    const { language, fileName } = source;
    const wholes = parts.filter((part) => typeof part === "string");
    const arms = parts.filter((part) => typeof part !== "string");
    // C has no namespaces, and compiles so fast that each whole variant can have a build.
    const base = language === "c" ? (wholes[0] ?? source.text) : source.text;
    const switched = withSwitches(base, arms, { on: "wzs_on", truth: "!!", frame: [] });
    let { text } = switched;
    const owners: (Part | undefined)[] = [...switched.owners];
    for (const [at, whole] of language === "c" ? [] : wholes.entries()) {
      const added = inNamespace(whole, at + 1);
      owners.push(...Array<Part>(added.split("\n").length - 1).fill(whole));
      text += added;
    }
    const header = (wholes.length > 0 && language === "cpp" ? "#include <cstdlib>\n" : "") + driver;
    const built = await buildCopy({
      text: countLoops(text, language, "WZS_TURN"),
      files: { "shark-trials.h": withSettings(header) },
      flags: ["-O0", "-include", "shark-trials.h"],
      // Otherwise each trial would look up the library's functions again.
      env: { LD_BIND_NOW: "1" },
      isForTrials: true,
    });
    if ("compileError" in built)
      return {
        blamed: blame(built.compileError, (file) => (file === fileName ? owners : undefined)),
      };
    const numbersOf = (part: Part): readonly number[] =>
      typeof part === "string" ? [wholes.indexOf(part) + 1] : switched.numbers.get(part)!;
    return {
      runnableOf: (own) => ({
        driver: built.runWarm,
        text: () => own.flatMap(numbersOf).join(" "),
      }),
    };
  };
