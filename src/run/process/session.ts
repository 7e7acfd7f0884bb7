import { spawn, type ChildProcess } from "node:child_process";
import { Socket } from "node:net";
import { shellWord } from "../../core/text.ts";
import { listedUsage, type Launcher, type Place } from "./launcher.ts";
import { killQuietly, ProcessFamily } from "./process-family.ts";
import { hasProc, isPosix, STACK_BYTES } from "./system.ts";

/** In 512-byte blocks. It stops a flood only while we are too busy to look. */
const MAX_FILE_BLOCKS = 1024 * 1024;

/**
 * The background reader wakes only if we die without cleaning up, and does it for us, for all
 * our folders, whose names differ only in their last six letters. SIGVTALRM,
 * which no runtime handles, ends the rest of the process group and spares the reader.
 */
const guarded = (root: string): string => `
trap '' VTALRM
{ read -r _ <&3; kill -s VTALRM 0; rm -rf ${shellWord(root.slice(0, -6))}??????; kill -s KILL 0; } &
trap - VTALRM
ulimit -c 0
ulimit -f ${MAX_FILE_BLOCKS}
ulimit -s ${STACK_BYTES / 1024} || ulimit -s "$(ulimit -H -s)"
exec "$@" 3<&-`;

/** A process that takes one request after another. Where it can, it leads a process group. */
export class Session {
  alive = true;
  private readonly child: ChildProcess;
  private readonly family: ProcessFamily | undefined;
  private heard = "";
  private waiting?: { reply: RegExp; resolve(numbers: number[] | null): void };

  constructor(command: readonly string[], cwd: string, { root, folder, env }: Place) {
    const detached = isPosix(process.platform);
    const [program = "", ...words] = detached
      ? ["/bin/sh", "-c", guarded(root), "sh", ...command]
      : command;
    this.child = spawn(program, words, {
      cwd,
      env: { ...env, SHARK_RUN: folder },
      detached,
      stdio: ["pipe", "pipe", "ignore", detached ? "pipe" : "ignore"],
      windowsHide: true,
    });
    if (this.child.pid && hasProc(process.platform))
      this.family = new ProcessFamily(this.child.pid, folder);

    this.child.on("error", () => this.kill()).on("exit", () => this.kill());
    this.child.stdout?.on("data", (chunk) => this.hear(String(chunk)));
    this.child.unref();
    for (const pipe of this.child.stdio) {
      // A pipe breaks only when the process dies, which "exit" reports.
      if (pipe instanceof Socket) pipe.unref().on("error", () => {});
    }
  }

  /** The numbers in the groups of `reply`, or null if the process ends first. */
  ask(request: string, reply: RegExp): Promise<number[] | null> {
    return new Promise((resolve) => {
      this.waiting = { reply, resolve };
      this.child.stdin?.write(request);
    });
  }

  /** A way to look at what it and its children use. */
  meter(withLeader: boolean): Launcher["usage"] {
    const { family, child } = this;
    return family?.meter(withLeader) ?? listedUsage(child.pid ?? NaN, process.platform);
  }

  kill(): void {
    if (!this.alive) return;
    this.alive = false;
    const { pid } = this.child;
    if (this.family) this.family.kill();
    else if (pid && isPosix(process.platform)) killQuietly(-pid);
    // On Windows this is a server, which runs no solution that starts other programs.
    else this.child.kill("SIGKILL");
    this.waiting?.resolve(null);
  }

  private hear(chunk: string): void {
    this.heard += chunk;
    const numbers = this.waiting?.reply.exec(this.heard)?.slice(1).map(Number);
    if (!numbers) return;
    this.heard = "";
    this.waiting?.resolve(numbers);
  }
}
