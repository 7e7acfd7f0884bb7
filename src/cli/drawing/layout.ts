import { stripVTControlCharacters } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";
import type { Text } from "../../core/text.ts";
import type { Screen } from "../terminal.ts";

/** How many columns a line takes: Korean takes two a letter, and colour codes none. */
export function widthOf(line: string): number {
  if (/^[ -~]*$/.test(line)) return line.length;
  let width = 0;
  for (const character of stripVTControlCharacters(line))
    width += eastAsianWidth(character.codePointAt(0)!);
  return width;
}

export function pad(line: string, width: number): string {
  return line + " ".repeat(Math.max(0, width - widthOf(line)));
}

/** Breaks at spaces. Lines after the first are indented as far as `lead` reaches. */
export function wrap(paragraph: string, columns: number, lead = ""): string[] {
  const indent = widthOf(lead);
  const lines: string[] = [];
  for (const word of paragraph.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && indent + widthOf(joined) < Math.min(columns, 100))
      lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}

export const paragraphs = (texts: readonly Text[], { say, columns }: Screen, lead = ""): string[] =>
  texts.flatMap((each) => wrap(say(each), columns, lead));

export function section(title: Text, lines: readonly string[], { paint, say }: Screen): string[] {
  return ["", paint("bold", say(title)), ...lines];
}

/** Aligns all columns but the last, which wraps. */
export function table(
  rows: readonly (readonly string[])[],
  columns: number,
  indent = "  ",
): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => widthOf(row[column]!))),
  );
  return rows.flatMap((row) => {
    const lead = row.slice(0, -1).map((cell, column) => pad(cell, widths[column]! + 2));
    return wrap(row.at(-1)!, columns, indent + lead.join("")).map((line) => line.trimEnd());
  });
}
