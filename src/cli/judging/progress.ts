import type { Text } from "../../core/text.ts";
import { beforeExit } from "../exit.ts";
import type { Terminal } from "../terminal.ts";

export interface ProgressBar {
  readonly show: (label: Text, done?: number, total?: number) => void;
  /** Takes it off the screen until the next `show`. */
  readonly hide: () => void;
}

/** A bar on stderr that leaves nothing behind. It shows only on a terminal. */
export async function progressBar(terminal: Terminal): Promise<ProgressBar> {
  if (!process.stderr.isTTY || process.env["TERM"] === "dumb") return { show() {}, hide() {} };
  const { Presets, SingleBar } = await import("cli-progress");
  const bar = new SingleBar(
    { format: "{bar} {label}", barsize: 20, clearOnComplete: true, linewrap: true, fps: 20 },
    Presets.shades_classic,
  );
  let release = (): void => {};
  const hide = (): void => {
    bar.stop();
    release();
  };
  return {
    show(label, done = 0, total = 1) {
      const payload = { label: terminal.say(label) };
      if (!bar.isActive) {
        bar.start(total, done, payload);
        release = beforeExit(() => bar.stop());
      }
      bar.setTotal(total);
      bar.update(done, payload);
    },
    hide,
  };
}
