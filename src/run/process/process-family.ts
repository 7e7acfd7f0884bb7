import { readdirSync, readFileSync } from "node:fs";
import { orElse, pause } from "./folders.ts";
import type { Usage } from "./system.ts";
import { sum } from "../../core/lists.ts";

const TICK_MS = 10;
const KILL_ROUNDS = 500;
const MEMBERS_FRESH_MS = 200;
/** After a longer pause, a stranger's process id may have passed to one of ours. */
const ORIGINS_FRESH_MS = 1000;

export const killQuietly = (pid: number): boolean =>
  orElse(() => process.kill(pid, "SIGKILL"), false);

const read = (path: string): string => orElse(() => readFileSync(`/proc/${path}`, "utf8"), "");
const list = (path: string): string[] => orElse(() => readdirSync(`/proc/${path}`), []);

interface Stat {
  readonly pid: string;
  readonly state: string;
  readonly session: number;
  /** Its own, and that of the children it has waited for. */
  readonly cpuMs: number;
  readonly threads: number;
  readonly startedAt: number;
}

function stat(pid: string): Stat {
  const line = read(`${pid}/stat`);
  // The fields after the name, which may hold anything, numbered as in proc(5).
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
  const field = (number: number): number => Number(fields[number - 3]);
  return {
    pid,
    state: fields[0] ?? "",
    session: field(6),
    cpuMs: TICK_MS * (field(14) + field(15) + field(16) + field(17)),
    threads: field(20),
    startedAt: field(22),
  };
}

/** Running, waiting for a core, or waiting for the disk. */
const isBusy = ({ state }: Stat): boolean => state === "R" || state === "D";

function hasBusyThread(member: Stat): boolean {
  if (isBusy(member)) return true;
  if (member.threads === 1) return false;
  const tasks = `${member.pid}/task`;
  return list(tasks).some((thread) => isBusy(stat(`${tasks}/${thread}`)));
}

const residentKb = ({ pid }: Stat): number =>
  Number(/^VmRSS:\s*(\d+)/m.exec(read(`${pid}/status`))?.[1] ?? 0);

interface Origin extends Pick<Stat, "session" | "startedAt"> {
  /** Its `SHARK_RUN`, which a process keeps when it leaves its session. */
  readonly mark: string | undefined;
}

let origins = new Map<string, Origin>();
let listedAt = 0;
let ownStart: number | undefined;

/** Undefined while it cannot be told: a process shows no environment in the midst of `exec`. */
function originOf(pid: string): Origin | undefined {
  const { state, session, startedAt } = stat(pid);
  ownStart ??= stat(String(process.pid)).startedAt;
  const mayBeOurs = session !== 0 && state !== "Z" && startedAt >= ownStart;
  const environment = mayBeOurs ? read(`${pid}/environ`) : undefined;
  if (environment === "") return undefined;
  return { session, startedAt, mark: /(?:^|\0)SHARK_RUN=([^\0]*)/.exec(environment ?? "")?.[1] };
}

/** All processes. Each is read once for all families, since most are strangers. */
function listProcesses(): [pid: string, origin: Origin | undefined][] {
  const known = performance.now() - listedAt > ORIGINS_FRESH_MS ? undefined : origins;
  const all = list("")
    .filter((name) => /^\d/.test(name))
    .map((pid): [string, Origin | undefined] => [pid, known?.get(pid) ?? originOf(pid)]);
  origins = new Map(all.filter((each): each is [string, Origin] => each[1] !== undefined));
  listedAt = performance.now();
  return all;
}

/** On Linux: all that a session leader has started, even what has left its session since. */
export class ProcessFamily {
  private readonly leader: number;
  private readonly mark: string;
  private listedAt = 0;

  /** `mark` is the leader's `SHARK_RUN`, which nothing outside the family has. */
  constructor(leader: number, mark: string) {
    this.leader = leader;
    this.mark = mark;
  }

  /** A way to look at one run. The leader's time includes that of earlier runs. */
  meter(withLeader: boolean): () => Usage {
    let members: Stat[] = [];
    return () => {
      members = members.map(({ pid }) => stat(pid)).filter(({ state }) => state !== "");
      let isAwake = members.some(hasBusyThread);
      // Listing every process costs ten times as much as a look at those we know.
      if (!isAwake || performance.now() - this.listedAt > MEMBERS_FRESH_MS) {
        members = this.members().filter(({ pid }) => withLeader || Number(pid) !== this.leader);
        isAwake = members.some(hasBusyThread);
      }
      const cpuMs = sum(members, (member) => member.cpuMs);
      return { cpuMs, memoryKb: sum(members, residentKb), asleep: !isAwake };
    };
  }

  /** Waits until they are gone, so that none writes into a folder that is being removed. */
  kill(): void {
    killQuietly(-this.leader);
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const living = this.members().filter(({ state, threads }) => state !== "Z" || threads > 1);
      if (living.length === 0) return;
      for (const { pid } of living) killQuietly(Number(pid));
      pause(1);
    }
  }

  private members(): Stat[] {
    this.listedAt = performance.now();
    return listProcesses().flatMap(([pid, origin]) => {
      if (origin && origin.session !== this.leader && origin.mark !== this.mark) return [];
      const now = stat(pid);
      // With another start, it is a new process under an old id.
      return now.session === this.leader || now.startedAt === origin?.startedAt ? [now] : [];
    });
  }
}
