import type { Text } from "./text.ts";

/** A failure that the user can mend. It is shown as a message, never as a stack trace. */
export class UserError extends Error {
  /** The message in every language. */
  readonly text: Text;

  constructor(text: Text) {
    super(text.en);
    this.text = text;
  }
}

/** Something wrong with one line of an input. */
export interface Flaw {
  readonly code: string;
  readonly line: number;
  readonly text: Text;
}

export function flaw(code: string, line: number, cause: Text): Flaw {
  return {
    code,
    line,
    text: { en: `line ${line}: ${cause.en}`, ko: `${line}번째 줄: ${cause.ko}` },
  };
}

/** An input that has no answer, or is past a limit. */
export class InputError extends UserError {
  override readonly name = "InputError";
  /** A stable identifier of the cause, such as `too-few-numbers`. */
  readonly code: string;
  /** The line of the text that holds the cause, counted from 1. */
  readonly line: number;

  constructor({ code, line, text }: Flaw) {
    super(text);
    this.code = code;
    this.line = line;
  }
}
