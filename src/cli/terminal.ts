import { styleText } from "node:util";
import type { Language, Text } from "../core/text.ts";

export type Style = Parameters<typeof styleText>[0];

/** What drawing needs to know about where its lines will go. */
export interface Screen {
  readonly columns: number;
  readonly hasColour: boolean;
  readonly say: (text: Text) => string;
  readonly paint: (style: Style, text: string) => string;
}

export interface Terminal extends Screen {
  readonly language: Language;
  /** Writes results to stdout, a line each, and waits while the reader is behind. */
  readonly print: (...lines: readonly string[]) => Promise<void>;
  /** Writes a note or an error to stderr. */
  readonly note: (text: Text) => void;
}

const COLUMNS_WHEN_PIPED = 120;

export function openTerminal(chosen?: Language): Terminal {
  // Asking for the locale takes milliseconds, and most calls of `solve` never say a word.
  const language = (): Language =>
    (chosen ??= new Intl.Collator().resolvedOptions().locale.startsWith("ko") ? "ko" : "en");
  const { stdout, env } = process;
  const hasColour = stdout.isTTY && !env["NO_COLOR"] && env["TERM"] !== "dumb";
  return {
    get language() {
      return language();
    },
    columns: (stdout.isTTY && stdout.columns) || COLUMNS_WHEN_PIPED,
    hasColour,
    say: (text) => text[language()],
    paint: (style, text) => (hasColour ? styleText(style, text, { validateStream: false }) : text),
    print: (...lines) =>
      new Promise((resolve) => {
        stdout.write(`${lines.join("\n")}\n`, () => resolve());
      }),
    note: (text) => void process.stderr.write(`${text[language()]}\n`),
  };
}
