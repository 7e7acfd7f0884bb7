import { existsSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../../core/text.ts";
import { fromVisualStudio, otherStandards, STAND_INS } from "../../c-habits.ts";
import { mendForClang, needsExtras } from "../../clang-mends.ts";
import { NOTES } from "../../notes.ts";
import { attempt, CompileError, lookUp, STEM } from "../build.ts";
import type { Build, Recipe, Shortcut } from "../build.ts";
import { stampOf } from "../cache.ts";
import { TEXT } from "../text.ts";
import { compilerWords, gnuOptions, programName } from "./c-commands.ts";
import type { Compilation, Family } from "./c-commands.ts";

/** A line that may stand among the first includes. A macro without a value only sets an option. */
const LEADING_LINE =
  /\s*(?:\/\/.*[^\\\n]\n|\/\/\n|\/\*(?:[^*]|\*(?!\/))*\*\/|#\s*pragma\s+warning.*\n|(?<kept>#\s*include\s*<[\w+/.]+>|#\s*define\s+_CRT_\w+(?=\s*\n)))/gy;
/** Clang otherwise refuses a precompiled header once the folder where it was made is gone. */
const CLANG_MOVABLE = ["-Xclang", "-fno-pch-timestamp", "-Xclang", "-fmodules-embed-all-files"];
/** The cache would not see a change in such a header. */
const FOREIGN_HEADER = /#\s*include\s*["<]([\\/]|\.\.|[a-z]:)/i;
const GOLD = "/usr/bin/ld.gold";

async function familyOf(build: Build): Promise<Family> {
  const [compiler] = build.tool.command;
  if (/[\\/]cl\.exe$/i.test(compiler)) return "cl";
  // On macOS, g++ is Clang.
  const version = await lookUp(build, [compiler, "--version"], stampOf(compiler));
  if (!version.includes("clang")) return "gcc";
  return /^Target: .*msvc/m.test(version) ? "clang-msvc" : "clang";
}

/** The libraries that are linked into the program. Sanitizers need the shared ones. */
function ownLibraries({ flags, isForTrials }: Build): string[] {
  if (flags.some((flag) => flag.startsWith("-fsanitize"))) return [];
  // A learner's global can have the name of something in the C library.
  if (isForTrials) return ["-static", "-Wl,-z,muldefs"];
  return flags.length > 0 ? [] : ["-static-libstdc++", "-static-libgcc"];
}

/** Gold links in a third of the time, and a program with its libraries inside starts or forks in half. */
async function quickLinking(build: Build, family: Family): Promise<string[]> {
  if (!build.cache || family !== "gcc" || !existsSync(GOLD)) return [];
  const [compiler] = build.tool.command;
  const flags = ["-fuse-ld=gold", ...ownLibraries(build)];
  const link = `${shellWord(compiler)} ${flags.join(" ")} -xc - -o "$TMPDIR/a"`;
  const trial = `echo 'int main(){return 0;}' | ${link} && "$TMPDIR/a"; echo $?`;
  const status = await lookUp(build, trial, [compiler, GOLD].map(stampOf));
  return status === "0" ? flags : [];
}

/** Most of a compile goes into the standard headers at the top of the source. */
function precompiledHeader(build: Build, compilation: Compilation): Shortcut | undefined {
  const lines = [...build.text.matchAll(LEADING_LINE)].flatMap(({ groups }) => groups?.kept ?? []);
  // The headers of C are quick as they are.
  const isWorthIt = lines.some((line) => /<(bits\/.*|[^c.][^.]*)>/.test(line));
  if (!isWorthIt || compilation.language === "c" || compilation.family === "cl") return undefined;
  const { flags } = compilation;
  const shared = flags.filter((flag, index) => ![flag, flags[index - 1]].includes("-include"));
  const movable = compilation.family === "gcc" ? [] : CLANG_MOVABLE;
  const product = "leading.h.gch";
  const words = [
    ...gnuOptions(compilation),
    ...shared,
    ...movable,
    "-x",
    "c++-header",
    "leading.h",
  ];
  return {
    making: {
      command: [...build.tool.command, ...words, "-o", product],
      files: { ...STAND_INS, "leading.h": `${lines.join("\n")}\n` },
    },
    product,
    flags: ["-include", "leading.h"],
    isCommon: lines.length === 1 && lines[0]!.includes("bits/"),
  };
}

async function compile(given: Build, language: "c" | "cpp"): Promise<Recipe> {
  const build = FOREIGN_HEADER.test(given.text) ? { ...given, cache: null } : given;
  const family = await familyOf(build);
  const linking = await quickLinking(build, family);
  const source = `${STEM}.${language}`;
  const { text, flags, habit } = fromVisualStudio(build.text);
  // cl speaks the language of Windows, in its code page.
  const isKorean =
    family === "cl" && Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ko");
  const allErrors = { gcc: ["-fmax-errors=0"], cl: [] }[family as string] ?? ["-ferror-limit=0"];
  const usual = language === "c" ? "gnu11" : "gnu++17";
  async function compileAs(standard: string, code = text): Promise<string | null> {
    const extras = needsExtras(code) ? ["-include", "gcc-extras.h"] : [];
    const compilation = {
      family,
      language,
      standard,
      flags: [...flags, ...extras, ...build.flags],
    };
    const words = compilerWords(compilation, source, process.platform);
    const step = {
      command: [
        ...build.tool.command,
        ...words,
        ...linking,
        ...(build.isForTrials ? allErrors : []),
      ],
      files: { ...STAND_INS, [source]: code },
      encoding: isKorean ? "euc-kr" : undefined,
      keepsErrors: build.isForTrials,
    };
    const shortcut = standard === usual ? precompiledHeader(build, compilation) : undefined;
    const complaint = await attempt(build, step, shortcut);
    if (complaint === null || language === "c" || !family.startsWith("clang")) return complaint;
    const mended = mendForClang(code, complaint);
    return mended === code ? complaint : compileAs(standard, mended);
  }
  const command = [join(build.workspace.buildFolder, programName(process.platform))];
  const notes = habit ? [NOTES.visualStudioOnly(habit)] : [];

  const known = build.found.standard;
  const complaint = await compileAs(known ?? usual);
  if (complaint === null) {
    build.found.standard ??= usual;
    return { command, notes };
  }
  for (const standard of language === "c" || known ? [] : otherStandards(complaint)) {
    if ((await compileAs(standard)) !== null) continue;
    build.found.standard = standard;
    return { command, notes: [...notes, NOTES.otherStandard(standard.replace("gnu", "C"))] };
  }
  throw new CompileError(family === "cl" ? TEXT.refusedByVisualStudio(complaint) : complaint);
}

export const compileC = (build: Build): Promise<Recipe> => compile(build, "c");
export const compileCpp = (build: Build): Promise<Recipe> => compile(build, "cpp");
