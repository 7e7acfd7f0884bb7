/** The words for each family of C and C++ compilers, as pure functions. */
import { LENIENCE } from "../../c-habits.ts";
import { executable, STACK_BYTES, type Platform } from "../system.ts";

/** The last two are Clang on Visual Studio's libraries, and Visual Studio's own compiler. */
export type Family = "gcc" | "clang" | "clang-msvc" | "cl";

export interface Compilation {
  readonly family: Family;
  readonly language: "c" | "cpp";
  /** `standard` and `flags` are in GCC's spelling. */
  readonly standard: string;
  readonly flags: readonly string[];
}

const DEFINES = ["-DONLINE_JUDGE", "-DBOJ"];
/** Microsoft's headers otherwise object to `scanf` and `#define int long long`, and lack `M_PI`. */
const MSVC_DEFINES = [
  "-D_CRT_SECURE_NO_WARNINGS",
  "-D_ALLOW_KEYWORD_MACROS",
  "-D_USE_MATH_DEFINES",
];

export const programName = (platform: Platform): string => executable("solution", platform);

/** The flags that a precompiled header must share with the source. */
export function gnuOptions({ family, language, standard }: Compilation): string[] {
  return [
    ...`-O2 -std=${standard} -w -fmax-errors=5 -idirafter include`.split(" "),
    // A copy at -O0 then has its globals in the same order, so a bad index hits the same one.
    ...(family === "gcc" ? ["-ftoplevel-reorder"] : []),
    ...DEFINES,
    ...(family === "clang-msvc" ? MSVC_DEFINES : []),
    ...LENIENCE[language].map((warning) => `-Wno-${warning}`),
  ];
}

/** Where `ulimit` cannot raise the stack far enough, the linker sets its size. */
function linkFlags(family: Family, platform: Platform): string[] {
  if (family === "clang-msvc") return ["-Xlinker", `/STACK:${STACK_BYTES}`];
  if (platform === "win32") return ["-lm", "-static", `-Wl,--stack,${STACK_BYTES}`];
  return [
    "-lm",
    ...(platform === "darwin" ? [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`] : []),
  ];
}

/** What `cl` has no word for is left out. */
function forCl(flag: string, index: number, flags: readonly string[]): string[] {
  if (flags[index - 1] === "-include") return [`/FI${flag}`];
  if (/^-[DI]./.test(flag)) return [`/${flag.slice(1)}`];
  if (/^-fsanitize=.*address/.test(flag)) return ["/fsanitize=address", "/Z7"];
  return flag === "-O0" ? ["/Od"] : [];
}

/** What follows the compiler's name. */
export function compilerWords(
  compilation: Compilation,
  source: string,
  platform: Platform,
): string[] {
  const { family, language, standard, flags } = compilation;
  const program = programName(platform);
  if (family !== "cl")
    return [
      ...gnuOptions(compilation),
      ...flags,
      source,
      "-o",
      program,
      ...linkFlags(family, platform),
    ];
  return [
    ..."/nologo /w /EHsc /utf-8 /Zc:__cplusplus /Iinclude".split(" "),
    // Only in its conforming mode does cl know `and`, `or` and `not` without this header.
    ...(language === "cpp" ? ["/FIiso646.h"] : []),
    ...(flags.includes("-O0") ? [] : ["/O2"]),
    `/std:${standard.replace("gnu", "c")}`,
    ...[...DEFINES, ...MSVC_DEFINES, ...flags].flatMap(forCl),
    source,
    `/Fe${program}`,
    "/link",
    `/STACK:${STACK_BYTES}`,
  ];
}
