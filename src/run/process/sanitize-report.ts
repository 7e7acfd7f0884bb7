/** Reads what GCC's and Clang's sanitizers print. What is not known to be a fault is none. */
import { lowestFirst } from "../../core/lists.ts";
import type { MemoryFault } from "../../core/memory-fault.ts";
import type { Source } from "../../core/run.ts";
import type { Text } from "../../core/text.ts";
import { MEMORY_TEXT as TEXT } from "../memory-text.ts";

const BOUNDS = /:(\d+):\d+: runtime error: index (-?\d+) out of bounds for type '[^'[]*\[(\d+)\]/g;
const NO_RETURN = /:(\d+):\d+: runtime error: execution reached the end of a value-returning/;
const ERROR = /ERROR: AddressSanitizer: (?:attempting )?([\w-]+)/;
const FRAME = /^#\d+ (?:.*[\\/])?(.+):(\d+)$/gm;
const BESIDE_GLOBAL = /(\d+) bytes [\w ]+ global variable '(\w+)'/g;
const IN_LOCAL = /'(\w+)'.*<== Memory access at/;

/** `fill(&a[0][0], &a[N][0], 0)` names the end of an array without touching it. */
const TAKES_END = /[(,=]\s*&\s*\(?\w+\s*\[/;

/** Whether an index that equals the length may only mark an end on this line. */
const mayMarkEnd = (line: string): boolean => TAKES_END.test(line) && !line.includes("scanf");

function describe(kind: string, report: string, code: string): Text | undefined {
  const isWrite = /^WRITE of size|caused by a WRITE/m.test(report);
  if (/^(\w+-)+buffer-(over|under)flow$|^container-overflow$/.test(kind)) {
    const [nearest] = lowestFirst([...report.matchAll(BESIDE_GLOBAL)], ([, bytes]) =>
      Number(bytes),
    );
    const named = nearest?.[2] ?? IN_LOCAL.exec(report)?.[1];
    // A stray access can land beside another variable, which the report then names.
    const name = [named].find((each) => each && code.split(/\W+/).includes(each));
    return TEXT.outside(isWrite, name);
  }
  if (/^(heap|stack)-use-after-|^double-free$/.test(kind)) return TEXT.gone;
  if (kind === "SEGV" || kind === "BUS") return TEXT.wildAddress;
  if (kind !== "ABRT" || mayMarkEnd(code)) return undefined;
  if (/Assertion '!(this->)?empty\(\)' failed/.test(report)) return TEXT.empty;
  return /Assertion '__n < (this->)?size\(\)' failed/.test(report) ? TEXT.pastSize : undefined;
}

export function readSanitizerReport(stderr: string, source: Source): MemoryFault | null {
  const lines = source.text.split("\n");
  const codeAt = (line: number | null): string => lines[(line ?? 0) - 1] ?? "";
  const isOwn = ({ index }: RegExpExecArray): boolean =>
    stderr.slice(0, index).endsWith(source.fileName);

  // These checks let the program go on, so they came before whatever ended it.
  for (const match of stderr.matchAll(BOUNDS)) {
    const [line = 0, index = 0, length = 0] = match.slice(1).map(Number);
    if (!isOwn(match) || (index === length && mayMarkEnd(codeAt(line)))) continue;
    return { line, message: TEXT.index(index, length) };
  }
  const noReturn = NO_RETURN.exec(stderr);
  if (noReturn && isOwn(noReturn)) return { line: Number(noReturn[1]), message: TEXT.noReturn };

  const error = ERROR.exec(stderr);
  if (!error?.[1]) return null;
  const frames = [...stderr.slice(error.index).matchAll(FRAME)];
  const line = Number(frames.find((frame) => frame[1] === source.fileName)?.[2]) || null;
  // A signal from outside the learner's code can be the sanitizer's own failure.
  if (line === null && /^[A-Z]+$/.test(error[1])) return null;
  const message = describe(error[1], stderr, codeAt(line));
  return message ? { line, message } : null;
}
