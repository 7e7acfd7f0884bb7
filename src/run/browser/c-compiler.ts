/** Compiles C and C++ for WebAssembly, as much like a judge's GCC as Clang can be. */
import type { Copy, Source } from "../../core/run.ts";
import type { Text } from "../../core/text.ts";
import { fromVisualStudio, LENIENCE, otherStandards, STAND_INS } from "../c-habits.ts";
import { mendForClang, needsExtras } from "../clang-mends.ts";
import { NOTES } from "../notes.ts";
import { codeOnly, SYNTAX } from "../../source/syntax.ts";
import { HOST_FUNCTIONS, STACK_BYTES } from "./c-linking.ts";
import { doubtIn, isPlainError, leadingIncludes, widenLong } from "./c-differences.ts";
import { findMissingHeader } from "./missing-header.ts";
import {
  type Compilation,
  type Compiler,
  type CompilerResult,
  STANDARD_OUTPUT,
} from "./protocol.ts";
import { DOUBTS } from "./text.ts";
import libraryChecks from "./library-checks.h?raw";

type Compile = Compiler["compile"];
type Bytes = Uint8Array<ArrayBuffer>;

export type Compiled =
  | { readonly code: Bytes; readonly notes: readonly Text[]; readonly doubt?: Text | undefined }
  | { readonly compileError: string; readonly doubt?: Text | undefined };

const FILES = {
  ...STAND_INS,
  // Found before libc++'s own header of this name.
  "checks/__assertion_handler": libraryChecks,
  "host-functions": HOST_FUNCTIONS.join("\n"),
};

/**
 * Undefined behaviour is noted and the run goes on, so that a wrong answer that may depend on the
 * compiler is not held against the learner. For the same reason, unset locals start as zero.
 */
const COMPILING = `-O1 -DONLINE_JUDGE -DBOJ -Wno-everything -Wformat -ferror-limit=5
  -idirafter include -Ichecks
  -fsanitize=array-bounds,return -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -ftrivial-auto-var-init=zero -fignore-exceptions -D_WASI_EMULATED_PROCESS_CLOCKS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`.split(
  /\s+/,
);

const LINKING = `-o solution.wasm -lwasi-emulated-process-clocks -lc-printscan-long-double
  -Wl,--stack-first,-z,stack-size=${STACK_BYTES},--export=__stack_pointer,--wrap=sbrk,--strip-all
  -Wl,--allow-undefined-file=host-functions`.split(/\s+/);

/** Most of a compile is its headers, and they are the same for a source's copies and its edits. */
let lastHeaders: { readonly key: string; readonly bytes: Bytes | undefined } | undefined;

async function precompiled(
  compile: Compile,
  base: string[],
  text: string,
): Promise<Bytes | undefined> {
  const key = [...base, text].join(" ");
  if (lastHeaders?.key !== key) {
    const command = [...base, "-x", "c++-header", "-fpch-instantiate-templates", "headers.h"];
    const compilation: Compilation = {
      // The compiler's file system copies a whole file at each write, which takes a minute for this one.
      command: [...command, "-o", STANDARD_OUTPUT],
      files: { ...FILES, "headers.h": text },
      output: STANDARD_OUTPUT,
    };
    lastHeaders = { key, bytes: (await compile(compilation)).output };
  }
  return lastHeaders.bytes;
}

export async function compileC(compile: Compile, source: Source, copy: Copy): Promise<Compiled> {
  const isCpp = source.language === "cpp";
  const name = isCpp ? "solution.cpp" : "solution.c";
  const { text, flags, habit } = fromVisualStudio(copy.text);
  const lenience = LENIENCE[isCpp ? "cpp" : "c"].map((warning) => `-Wno-${warning}`);
  const includes = isCpp ? leadingIncludes(source.text) : "";

  async function attempt(code: string, standard: string, headers: string): Promise<CompilerResult> {
    const base = [isCpp ? "clang++" : "clang", `-std=${standard}`, ...COMPILING, ...lenience];
    const pch = headers === "" ? undefined : await precompiled(compile, base, headers);
    return compile({
      command: [
        ...base,
        ...(pch ? ["-include-pch", "headers.pch", "-Xclang", "-fno-validate-pch"] : []),
        ...(needsExtras(code) ? ["-include", "gcc-extras.h"] : []),
        ...(copy.isForTrials ? ["-ferror-limit=0"] : []),
        ...flags,
        ...(copy.flags ?? []),
        name,
        ...LINKING,
      ],
      files: {
        ...FILES,
        ...copy.files,
        ...(pch && { "headers.h": headers, "headers.pch": pch }),
        [name]: code,
      },
      output: "solution.wasm",
    });
  }

  const missing = isCpp && findMissingHeader(source.text);
  if (missing) return { compileError: "", doubt: DOUBTS.header(missing) };
  const notes = habit ? [NOTES.visualStudioOnly(habit)] : [];
  const standard = isCpp ? "gnu++17" : "gnu11";
  const widened = widenLong(text);
  let first = await attempt(widened, standard, includes);
  const mended = !first.output && isCpp ? mendForClang(widened, first.messages) : widened;
  if (mended !== widened) first = await attempt(mended, standard, includes);
  if (first.output) return { code: first.output, notes, doubt: doubtIn(first.messages) };

  const narrow =
    widened === text || copy.isForTrials ? first : await attempt(text, standard, includes);
  if (narrow.output) return { code: narrow.output, notes, doubt: DOUBTS.long };
  const isPlain = isPlainError(narrow.messages, name, codeOnly(text, SYNTAX.c));
  for (const other of isCpp && !isPlain && !copy.isForTrials
    ? otherStandards(narrow.messages)
    : []) {
    const { output, messages } = await attempt(widened, other, "");
    const note = NOTES.otherStandard(other.replace("gnu", "C"));
    if (output) return { code: output, notes: [...notes, note], doubt: doubtIn(messages) };
  }
  const compileError = narrow.messages.replaceAll(name, () => source.fileName);
  return { compileError, doubt: isPlain ? undefined : DOUBTS.compiler };
}
