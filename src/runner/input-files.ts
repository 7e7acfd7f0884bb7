import { posix } from "node:path";
import type { Text } from "../core/text.ts";
import { INPUT_FILE, MAX_CLIMB } from "./station.ts";
import { codeOnly, mapLiterals, type Syntax } from "./syntax.ts";
import { isPosix, type Platform } from "./system.ts";
import { TEXT } from "./text.ts";

const MAX_NAMES = 8;
const DATA_FILE = /^[^\p{Cc}<>:"|?*]{1,80}\.(txt|in)$/iu;
const STDIN_DEVICE = /^\.?\/?dev\/stdin$/;
/** A path on the author's own machine, or one that climbs out of the temporary folder. */
const ELSEWHERE = new RegExp(
  `^([a-z]:[\\\\/]|/(Users|home)/|(\\.\\./){${MAX_CLIMB + 1}}).*\\.(txt|in)$`,
  "i",
);
const OPENS_FOR_WRITING =
  /(ofstream\s*\w*|File(Writer|OutputStream)|Print(Writer|Stream)|(write|append)FileSync)\s*\(\s*$/;
const WRITE_MODE = /^\s*,\s*(mode\s*=\s*)?["'][wa]/;
const KNOWS_THE_JUDGE = /\bONLINE_JUDGE\b|#\s*if.*\b(BOJ|LOCAL|_?DEBUG|_WIN32|_MSC_VER)\b/;

export interface InputFiles {
  /** The source, with paths that cannot be provided turned to `input.txt`. */
  readonly text: string;
  /** Relative paths that must hold the test. */
  readonly names: string[];
  readonly notes: Text[];
}

/** `${__dirname}/input.txt` and `dir + "/input.txt"` both mean a file beside the program. */
function relativePath(path: string): string | undefined {
  const relative = posix.normalize(path.replace(/^(\$?\{.*\})?\/*/, ""));
  // Split at backslashes too, as Windows does.
  const climb = relative.split(/[\\/]/).filter((part) => part === "..").length;
  return climb <= MAX_CLIMB && !relative.includes("..\\") ? relative : undefined;
}

/** Finds the files that a source may read its input from. */
export function findInputFiles(source: string, syntax: Syntax, platform: Platform): InputFiles {
  const names = new Set<string>();
  const read: string[] = [];
  const written: string[] = [];
  let choosesStdin = KNOWS_THE_JUDGE.test(codeOnly(source, syntax));

  const text = mapLiterals(source, syntax, (literal, offset) => {
    const path = literal.slice(1, -1).replaceAll("\\\\", "\\");
    const isDevice = STDIN_DEVICE.test(path);
    if (!isDevice && !DATA_FILE.test(path) && !ELSEWHERE.test(path)) return literal;

    const before = source.slice(Math.max(0, offset - 60), offset);
    const after = source.slice(offset + literal.length, offset + literal.length + 30);
    if (OPENS_FOR_WRITING.test(before) || WRITE_MODE.test(after)) {
      if (/^\s*,[^,]*,\s*stdout\b/.test(after) || /\b(stdout|setOut)\b.*$/.test(before))
        written.push(path);
      return literal;
    }

    if (isDevice) choosesStdin = true;
    else read.push(path);
    if (path === "/dev/stdin" && isPosix(platform)) return literal;
    const name = path === "/dev/stdin" || ELSEWHERE.test(path) ? undefined : relativePath(path);
    if (name === undefined) return `${literal[0]}${INPUT_FILE}${literal[0]}`;
    names.add(name);
    return literal;
  });

  const notes = [
    ...read.slice(0, 1).map(TEXT.readsFile),
    ...written.slice(0, 1).map(TEXT.writesFile),
  ];
  // One name cannot be both a file and the folder of another.
  const all = [INPUT_FILE, ...names];
  const usable = [...names].filter((name) => !all.some((file) => name.startsWith(`${file}/`)));
  return { text, names: usable.slice(0, MAX_NAMES), notes: choosesStdin ? [] : notes };
}
