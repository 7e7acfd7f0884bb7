/** Cuts the text into what each print wrote, without what a language adds to the numbers. */
import { Unclear } from "./error.ts";
import { causes } from "./text.ts";

const MOST_MEGABYTES = 16;
const MOST_LINES = 1_000_000;
/** The largest official board takes half of this. */
const LONGEST_PRINT = 3_000_000;

const SHORTENED =
  /\.\.\. \d+ more items?|<\d+ empty item|\[(?:Array|Object)\]|\d,? \.\.\.,? {1,9}-?\d|^ +\.\.\.,?$/;
const ADDRESS = /\[object \w+\]|[\w$;]@[\da-f]{5,8}\b|object at 0x[\da-f]|^\s*0x[\da-f]{6}/i;

const NOISE: readonly (readonly [RegExp, string])[] = [
  [/<(?:class|function) .{1,80}?>,\s*(?=\{)|, ?(?:dtype|maxlen)=[\w.]+/g, ""],
  [/\b(?:Map|Set|\w*Array)\(\d+\) (?=[[{])/g, ""],
  [/\bnp\.\w+\(([-\d.]+)\)/g, "$1"],
  [/([[,] *)(?:None|null|undefined)\b/g, "$1[]"],
  [/\btrue\b/gi, "1"],
  [/\bfalse\b/gi, "0"],
  // The keys of JavaScript's maps and objects: '2,3'.
  [/['"](-?\d+)[ ,_-]{1,3}(\d+)['"]/g, "($1,$2)"],
];

/** A row with dots for its empty cells, or one letter for the shark, gets zeros there. */
function fillBlanks(line: string): string {
  if (/^[\d.S]+$/.test(line) && /\d\.\.|\.\.\d|[\d.]S/.test(line)) return line.replace(/\D/g, "0");
  if (!/^[\s\d.,[\]'|SX*@]+$/.test(line)) return line;
  const dotless = line.replace(/(?<![^\s'|])\.(?![^\s'|])/g, "0");
  const sides = dotless.split(/[SX*@]/, 3);
  return sides.length === 2 && sides.every((side) => /\d/.test(side)) ? sides.join("0") : dotless;
}

function depthAfter(line: string, depth: number): number {
  for (const bracket of line.replace(/[^[\](){}]+/g, ""))
    depth = "[({".includes(bracket) ? depth + 1 : Math.max(depth - 1, 0);
  return depth;
}

// oxlint-disable-next-line no-control-regex -- colour codes begin with the escape character
const withoutCodes = (text: string): string => text.replace(/\u001b\[[\d;]*m|\p{Cf}/gu, "");

export const isPlain = (line: string): boolean => /^[\d \t]*$/.test(line);

/** What one print wrote, as one line. */
export function cleaned(written: string): string {
  if (isPlain(written)) return written.trim();
  const whole = withoutCodes(written).replace(/[\r\n]+/g, " ");
  return fillBlanks(NOISE.reduce((rest, [noise, by]) => rest.replace(noise, by), whole).trim());
}

/** Without splitting the text, which would take several times its memory. */
function countLines(printed: string): number {
  let lines = 0;
  for (const end = /\r{1,2}\n|[\r\n]|.$/g; lines <= MOST_LINES && end.test(printed);) lines++;
  return lines;
}

/** A print goes on until its brackets close. A last one that breaks off inside them is left out. */
export function* spansOf(printed: string): Generator<[line: number, start: number, end: number]> {
  if (printed.length > MOST_MEGABYTES * 2 ** 20 || countLines(printed) > MOST_LINES)
    throw new Unclear(causes.tooLarge(MOST_MEGABYTES, MOST_LINES));
  if (printed.includes("\0")) throw new Unclear(causes.encoding);
  let [number, first, start, depth] = [0, 0, 0, 0];
  for (const { 1: written, index } of printed.matchAll(/([^\r\n]*)(?:\r{1,2}\n|[\r\n]|$)/g)) {
    if (index === printed.length) return;
    number++;
    if (depth === 0) [first, start] = [number, index];
    const end = index + written!.length;
    if (end - start > LONGEST_PRINT) throw new Unclear(causes.tooLong(first));
    if (depth > 0 || !isPlain(written!)) {
      const line = withoutCodes(written!);
      const shortened = depth > 0 || line.includes("[") ? SHORTENED.exec(line) : null;
      if (shortened) throw new Unclear(causes.shortened(number, shortened[0].trim()));
      if (ADDRESS.test(line)) throw new Unclear(causes.address(number, line.trim()));
      // A label can leave a bracket open too, but it ends in a word.
      const isLabel = depth === 0 && !/[\d.,[\](){}]/.test(line.trimEnd().slice(-1));
      depth = isLabel ? 0 : depthAfter(line, depth);
    }
    if (depth === 0) yield [first, start, end];
  }
}
