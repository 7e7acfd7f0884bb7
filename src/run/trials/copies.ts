/** Makes one copy of a C, C++ or Java source with its driver, out of many variants. */
import type { Copy, Source } from "../../core/run.ts";
import type { Change } from "../../core/trials.ts";
import { outline } from "../../source/java-outline.ts";
import { countLoops } from "../../source/loop-counts.ts";
import { withSwitches } from "../../source/switches/index.ts";
import type { Arm } from "../../source/switches/sites.ts";
import { findInputFiles, INPUT_FILE } from "../input-files.ts";
import { withSettings } from "./batch.ts";
import cDriver from "./driver.h?raw";
import javaDriver from "./Driver.java?raw";

/** A variant as arms of switches, or as a whole text of its own. A copy holds only one of the kinds. */
export type Member = readonly Arm[] | string;

export interface Joined {
  readonly copy: Copy;
  /** The numbers of the variants that a compiler's complaint is about, from 1. */
  blamed(complaint: string): number[];
}

/** Trials are over before an optimising compiler or a check of the bytecode would pay. */
const JVM_OPTIONS = `-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions
  -XX:TieredStopAtLevel=1 -XX:-BytecodeVerificationRemote`;
const INCLUDE = /^[ \t]*#[ \t]*include.*/gm;
const MAIN = /\b(int|signed|void|int32_t)\s+main\s*\([^)]*\)/;
const ERROR_PLACE =
  /^(.+?)[:(](\d+)\b.*(?:\berror\b([^;\n]*)|required from here|in instantiation|in expansion of)/gm;

/** An error outside every arm is held against the nearest arm above it. */
function ownerAt(owners: readonly number[], line: number): { owner: number; isSure: boolean } {
  const owner = owners[line - 1] ?? 0;
  return { owner: owner || (owners.slice(0, line).findLast(Boolean) ?? 0), isSure: owner > 0 };
}

function blame(
  complaint: string,
  find: (file: string, line: number) => ReturnType<typeof ownerAt> | null,
): number[] {
  const found = [...complaint.matchAll(ERROR_PLACE)].flatMap(([, file, line, said]) => {
    const place = find(file!, Number(line));
    return place ? { ...place, said } : [];
  });
  // What is also said of the original's text follows from an earlier error, such as in a declaration.
  const followOn = new Set(found.filter(({ isSure }) => !isSure).map(({ said }) => said));
  const sure = found.filter(({ isSure, said }) => isSure && !(said && followOn.has(said)));
  return (sure.length > 0 ? sure : found).map(({ owner }) => owner).filter(Boolean);
}

/** A whole variant stands in a namespace after the original, and runs in the place of `main`. */
function inNamespace(text: string, number: number): string {
  const body = text.replace(INCLUDE, "").replace(MAIN, "void wzs_main()");
  const start = body.indexOf("void wzs_main()");
  const end = start + (/^\}/m.exec(body.slice(start))?.index ?? body.length);
  const main = body.slice(start, end).replace(/\breturn\s+0\s*;/g, "return;");
  const run = `static bool wzs_ran=wzs_chosen==${number}&&(wzs_main(),std::exit(0),true);`;
  return `\nnamespace wzs_${number}{${body.slice(0, start)}${main}${body.slice(end)}\n${run}}`;
}

function joinC(source: Source, members: readonly Member[]): Joined {
  const { language, fileName } = source;
  const wholes = members.filter((member) => typeof member === "string");
  const arms = members.filter((member) => typeof member !== "string");
  // C has no namespaces, and compiles so fast that each whole variant can have a build.
  const base = language === "c" ? (wholes[0] ?? source.text) : source.text;
  const switched = withSwitches(base, arms, { chosen: "wzs_chosen", truth: "!!", frame: [] });
  let { text } = switched;
  const owners = [...switched.owners];
  for (const [at, whole] of language === "c" ? [] : wholes.entries()) {
    const added = inNamespace(whole, at + 1);
    owners.push(...Array<number>(added.split("\n").length - 1).fill(at + 1));
    text += added;
  }
  const header = (wholes.length > 0 && language === "cpp" ? "#include <cstdlib>\n" : "") + cDriver;
  return {
    copy: {
      text: countLoops(text, language, "WZS_TURN"),
      files: { "shark-trials.h": withSettings(header) },
      flags: ["-O0", "-include", "shark-trials.h"],
      // Otherwise each trial would look up the library's functions again.
      env: { LD_BIND_NOW: "1" },
    },
    blamed: (complaint) =>
      blame(complaint, (file, line) => (file === fileName ? ownerAt(owners, line) : null)),
  };
}

/** Each text is a package: the switches are `trial$0`, and each whole variant has its own number. */
function joinJava(source: Source, members: readonly Member[], frame: readonly Change[]): Joined {
  const wholes = members.filter((member) => typeof member === "string");
  const arms = members.filter((member) => typeof member !== "string");
  const chosen = "trial$.Driver.chosen";
  const { text: switched, owners } = withSwitches(source.text, arms, { chosen, truth: "", frame });
  const packages = [switched, ...wholes].map((text, at) => {
    const moved = `package trial$${at};${text.replace(/^[ \t]*package\s[^;]*;/m, "")}`;
    const own = moved.replace(/\bSystem\s*\.\s*exit\b/g, "trial$$.Driver.exit");
    const counted = countLoops(own, "java", "trial$.Driver.turn()");
    return outline(
      findInputFiles(counted, "java", "linux").text,
      source.fileName.replace(/\.\w+$/, ""),
    );
  });
  const readsFile = packages[0]!.text.includes(INPUT_FILE);
  const mains = packages.map(({ main }) => JSON.stringify(main?.className ?? ""));
  return {
    copy: {
      text: `class Trials{public static void main(String[] a)throws Exception{trial$.Driver.run(${[readsFile, ...mains].join()});}}`,
      env: { JAVA_TOOL_OPTIONS: JVM_OPTIONS },
      files: {
        "trial$/Driver.java": withSettings(javaDriver),
        ...Object.fromEntries(packages.map(({ text }, at) => [`trial$${at}/Solution.java`, text])),
      },
    },
    blamed: (complaint) =>
      blame(complaint, (file, line) => {
        const owner = Number(/trial\$(\d+)/.exec(file)?.[1] ?? -1);
        return owner < 0 ? null : owner === 0 ? ownerAt(owners, line) : { owner, isSure: true };
      }),
  };
}

export const join = (
  source: Source,
  members: readonly Member[],
  frame: readonly Change[],
): Joined =>
  source.language === "java" ? joinJava(source, members, frame) : joinC(source, members);
