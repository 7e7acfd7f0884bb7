/** Java: one driver compiles and runs every copy, as a warm javac is five times as fast as a new one. */
import type { BuildCopy, Source } from "../../core/run.ts";
import { outline } from "../../source/java-outline.ts";
import { countLoops } from "../../source/loop-counts.ts";
import { lenientJava, withSwitches } from "../../source/switches/index.ts";
import type { Node } from "../../source/tree.ts";
import { findInputFiles, INPUT_FILE } from "../input-files.ts";
import { driverOf, MEMORY_KB, withSettings } from "./batch.ts";
import { blame } from "./blame.ts";
import type { Compile, Part } from "./compiled.ts";
import javaDriver from "./Driver.java?raw";
import type { OnCore } from "./queue.ts";

/** Trials are over before an optimising compiler or a check of the bytecode would pay. */
const JVM_OPTIONS = `-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions
  -XX:TieredStopAtLevel=1 -XX:-BytecodeVerificationRemote`;
const COMPILE_LIMITS = { timeMs: 20_000, memoryKb: MEMORY_KB };

const withInput = (text: string): string => findInputFiles(text, "java", "linux").text;

/** Each text is a package of its own. No line moves. */
function inPackage(name: string, text: string, { fileName }: Source): ReturnType<typeof outline> {
  const head = `package ${name};import static trial$.Driver.on$;`;
  const moved = head + text.replace(/^[ \t]*package\s[^;]*;/m, "");
  const own = moved.replace(/\bSystem\s*\.\s*exit\b/g, "trial$$.Driver.exit");
  const counted = countLoops(own, "java", "trial$.Driver.turn()");
  return outline(withInput(counted), fileName.replace(/\.\w+$/, ""));
}

export function javaCompiler(
  source: Source,
  root: Node,
  buildCopy: BuildCopy,
  onCore: OnCore,
): Compile {
  const frame = lenientJava(root);
  const readsFile = withInput(source.text).includes(INPUT_FILE);
  const built = driverOf(buildCopy, {
    text: `class Trials{public static void main(String[] a)throws Exception{trial$.Driver.run(${readsFile});}}`,
    files: { "trial$/Driver.java": withSettings(javaDriver) },
    env: { JAVA_TOOL_OPTIONS: JVM_OPTIONS },
  });
  let packages = 0;

  return async (parts) => {
    const wholes = parts.filter((part) => typeof part === "string");
    const arms = parts.filter((part) => typeof part !== "string");
    const switched = withSwitches(source.text, arms, { on: "on$", truth: "", frame });
    const copies = (wholes.length > 0 ? wholes : [switched.text]).map((text) =>
      inPackage(`trial$${++packages}`, text, source),
    );
    const files = Object.fromEntries(copies.map(({ text }, at) => [`${at}.java`, text]));
    const driver = await built();
    const { stdout, crash } = await onCore(() => driver("", COMPILE_LIMITS, files));
    if (crash || stdout !== "compiled") {
      const ownersOf = (file: string): readonly (Part | undefined)[] =>
        wholes.length > 0 ? [wholes[parseInt(file, 10)]] : switched.owners;
      return { blamed: blame(stdout, ownersOf) };
    }
    function textOf(own: readonly Part[]): string {
      const copy = copies[typeof own[0] === "string" ? wholes.indexOf(own[0]) : 0]!;
      const numbers = own.flatMap((part) =>
        typeof part === "string" ? [] : switched.numbers.get(part)!,
      );
      return [copy.main?.className, ...numbers].join(" ");
    }
    return { runnableOf: (own) => ({ driver, text: () => textOf(own) }) };
  };
}
