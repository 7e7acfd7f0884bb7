import type { Text } from "../core/text.ts";
import type { Terminal } from "./terminal.ts";

export const EXIT = { success: 0, finding: 1, wrongCall: 2, ourFault: 3 } as const;

export interface Option {
  /** Names the value in the help. An option without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly repeats?: true;
  readonly help: Text;
}

export interface Call {
  readonly operands: readonly string[];
  readonly terminal: Terminal;
  /** The last value given for an option. */
  readonly value: (option: string) => string | undefined;
  readonly values: (option: string) => readonly string[];
  readonly has: (option: string) => boolean;
}

export interface Command {
  /** As in the usage line: `<required>`, `[optional]`, and `...` after one that repeats. */
  readonly operands: readonly string[];
  readonly summary: Text;
  readonly options: Readonly<Record<string, Option>>;
  /** Whole command lines. */
  readonly examples: readonly string[];
  /** Returns the exit status. A `UserError` is shown as a message and exits with `wrongCall`. */
  run(call: Call): Promise<number>;
}
