import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Notes how to take back the step that was just made. */
export type OnUndo = (undo: () => void) => void;

/** Takes back what `work` did if it fails, or if a signal arrives while it waits. */
export async function allOrNothing(work: (onUndo: OnUndo) => Promise<void>): Promise<void> {
  const undos: (() => void)[] = [];
  const undoAll = (): void => {
    for (const undo of undos.toReversed()) {
      try {
        undo();
      } catch {
        // One step that cannot be taken back must not stop the others.
      }
    }
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    undoAll();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work((undo) => undos.push(undo));
  } catch (error) {
    undoAll();
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
