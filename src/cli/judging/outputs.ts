/** The files that `shark judge` writes. Each place is checked before anything is judged. */
import { existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { harmless, plural, type Text } from "../../core/text.ts";
import type { Problem } from "../../kit/problem.ts";
import { type Entry, studentOf } from "../../report/class.ts";
import type { Report } from "../../report/report.ts";
import type { Call } from "../command.ts";
import { checkWritable, writeWhole } from "../files.ts";
import { text as common } from "../text.ts";
import { nameOf } from "./screen/view.ts";
import { makeFolder, saveCase } from "./test-files.ts";

const LONGEST_STEM = 40;

/** A source that is to be judged, or that a file holds the result of. */
export type Planned = Pick<Entry, "source" | "student" | "problem">;

export interface Outputs {
  /** Saves the report's inputs with their answers. Gives their paths, by input. */
  readonly save: (report: Report) => ReadonlyMap<string, string>;
  /** Writes the pages and the grade sheet. Those of a stopped judging replace nothing. */
  readonly write: (entries: readonly Entry[], how?: { isStopped: boolean }) => void;
  /** Something could not be written after all. The user has been told. */
  readonly hasFailed: () => boolean;
}

/** A sheet or a page. */
interface Kind {
  /** Throws unless the path is free or holds an unedited one of ours. Gives what that one lists. */
  readonly listedAt: (path: string) => readonly Planned[];
  readonly contentOf: (entries: readonly Entry[]) => string;
}

const text = {
  otherWork: (path: string, { source, problem }: Planned): Text => {
    const what = nameOf(problem ? `${source} (${problem})` : source);
    return {
      en: `${harmless(path)} holds the result of ${what}, which this judging lacks, so it is left as it is. Choose another name, or delete it`,
      ko: `${harmless(path)} 파일에는 이번에 채점하지 않는 ${what}의 결과가 들어 있어 덮어쓰지 않았습니다. 다른 이름을 쓰거나 파일을 지워 주세요`,
    };
  },
  beside: (path: string, other: string): Text => ({
    en: `${harmless(path)} is left as it is, so that nothing in it is lost. The new results are in ${harmless(other)}.`,
    ko: `내용이 사라지지 않도록 ${harmless(path)} 파일은 그대로 두고, 새 결과는 ${harmless(other)} 파일에 저장했습니다.`,
  }),
  pageWritten: (path: string): Text => ({
    en: `Open ${harmless(path)} in your browser to watch the result.`,
    ko: `${harmless(path)} 파일을 브라우저로 열면 결과를 볼 수 있습니다.`,
  }),
  pagesWritten: (count: number, folder: string): Text => ({
    en: `Wrote ${plural(count, "page")} to hand back, each with one source, in ${harmless(folder)}.`,
    ko: `학생에게 돌려줄 페이지 ${count}개를 ${harmless(folder)} 폴더에 저장했습니다. 페이지마다 소스가 하나씩만 들어 있습니다.`,
  }),
  sheetWritten: (path: string): Text => ({
    en: `Wrote the grade sheet to ${harmless(path)}.`,
    ko: `성적표를 ${harmless(path)} 파일로 저장했습니다.`,
  }),
};

/** The student's name or else the file's, as part of a file name on any system. */
function stemOf({ source, student }: Planned): string {
  const name = (student ?? basename(source, extname(source))).normalize();
  return Array.from(name.replace(/[^\p{L}\p{N}_]+/gu, "-"))
    .slice(0, LONGEST_STEM)
    .join("")
    .replace(/^-+|-+$/g, "");
}

/**
 * A page for each student and problem, which holds the one source that counts: whose a source is, is
 * a guess from its path. Names that differ only in case or punctuation get a number.
 */
function handBackPaths(folder: string, all: readonly Planned[]): (each: Planned) => string {
  const isMixed = new Set(all.flatMap(({ problem }) => problem ?? [])).size > 1;
  const stems = new Map<string, string>();
  const taken = new Set<string>();
  for (const each of all) {
    if (stems.has(studentOf(each))) continue;
    const stem = stemOf(each) || "page";
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    stems.set(studentOf(each), name);
  }
  return (each) =>
    join(folder, `${stems.get(studentOf(each))}${isMixed ? `.${each.problem}` : ""}.html`);
}

/** The same hand-in, or a later one of its student's in the same place. */
function isSameWork(old: Planned, now: Planned & { isOpen?: boolean }): boolean {
  // As a sheet's cell spells it, behind a mark that keeps it from being a formula.
  const spelled = (name: string): string =>
    harmless(name).normalize().trim().replaceAll("\n", " ").replace(/^'/, "");
  const isSame = (one: string, other: string): boolean => spelled(one) === spelled(other);
  const folderOf = ({ source }: Planned): string => dirname(spelled(source));
  const isResubmitted =
    old.student &&
    now.student &&
    isSame(old.student, now.student) &&
    folderOf(old) === folderOf(now);
  return (
    (old.problem === null ||
      old.problem === now.problem ||
      (now.isOpen === true && now.student !== null)) &&
    Boolean(isResubmitted || isSame(join(old.source), join(now.source)))
  );
}

function checkReplaceable(kind: Kind, path: string, work: readonly Planned[]): void {
  const lost = kind.listedAt(path).find((old) => !work.some((now) => isSameWork(old, now)));
  if (lost) throw new UserError(text.otherWork(path, lost));
}

function freePathBeside(path: string): string {
  const ending = extname(path);
  for (let copy = 2; ; copy++) {
    const other = `${path.slice(0, path.length - ending.length)} (${copy})${ending}`;
    if (!existsSync(other)) return other;
  }
}

async function pageKind({ terminal: { language } }: Call, definition?: string): Promise<Kind> {
  const { reportsAt, pageWith } = await import("../page.ts");
  return {
    listedAt: reportsAt,
    contentOf(entries) {
      const judged = entries.flatMap(({ report }) => report ?? []);
      return pageWith({ problem: judged[0]!.problem, language, judged, definition });
    },
  };
}

async function sheetKind({ terminal }: Call): Promise<Kind> {
  const { gradeSheet, listedIn } = await import("../../report/sheet.ts");
  const { BLANK_SEAL, notOurs, readSealed, sealed } = await import("../seal.ts");
  return {
    listedAt(path) {
      const content = readSealed(path) ?? "";
      // A page is sealed too.
      if (content.startsWith("<")) throw new UserError(notOurs(path));
      return listedIn(content);
    },
    contentOf: (entries) => sealed(gradeSheet(entries, terminal.language, BLANK_SEAL)),
  };
}

/** `problem` is the one that the call names. */
export async function openOutputs(
  planned: readonly Planned[],
  call: Call,
  problem: Problem | null,
): Promise<Outputs> {
  const { value, has, terminal } = call;
  const [caseFolder, pagePath, pageFolder, sheetPath] = ["save", "html", "pages", "csv"].map(value);
  const page = pagePath || pageFolder ? await pageKind(call, problem?.definition) : null;
  const sheet = sheetPath ? await sheetKind(call) : null;
  const ownWork = (each: Planned, all: readonly Planned[]): Planned[] =>
    all.filter((other) => studentOf(other) === studentOf(each));

  // A source whose problem the call does not name can turn out to solve another than its name says.
  const possible = problem ? planned : planned.map((each) => ({ ...each, isOpen: true }));
  const plannedPath = handBackPaths(pageFolder ?? "", planned);
  if (sheetPath) checkReplaceable(sheet!, sheetPath, possible);
  if (pagePath) checkReplaceable(page!, pagePath, possible);
  for (const each of pageFolder ? planned : [])
    checkReplaceable(page!, plannedPath(each), ownWork(each, possible));
  for (const folder of [caseFolder, pageFolder]) if (folder) makeFolder(folder);
  for (const path of [pagePath, sheetPath]) if (path) checkWritable(path);

  const troubles = new Set<string>();
  /** A full disk, or a file that Excel has opened since, must not cost the verdict. */
  function attempt<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!troubles.has(error.message)) terminal.note(common.error(error.text));
      troubles.add(error.message);
      return null;
    }
  }

  /** Gives the path, which is another where the file there must stay. With no `work`, any must. */
  function put(
    kind: Kind,
    path: string,
    entries: readonly Entry[],
    work: readonly Planned[] | null,
  ) {
    const isFree = work
      ? attempt(() => checkReplaceable(kind, path, work)) !== null
      : !existsSync(path);
    const chosen = isFree ? path : freePathBeside(path);
    if (attempt(() => writeWhole(chosen, kind.contentOf(entries))) === null) return null;
    if (!isFree) terminal.note(text.beside(path, chosen));
    return chosen;
  }

  return {
    save({ findings, unsafe, ...report }) {
      const cases = [
        ...findings.map((each) => ({ ...each, fault: each.mistake ?? each.verdict.toLowerCase() })),
        ...(unsafe ? [{ ...unsafe, fault: "unsafe" }] : []),
      ];
      const paths = new Map<string, string>();
      for (const { input, expected, fault } of caseFolder ? cases : []) {
        // Tests are read by problem, so a class's are kept so too.
        const isMixed = planned.some(({ problem }) => problem && problem !== report.problem);
        const folder = isMixed ? join(caseFolder!, report.problem!) : caseFolder!;
        const stem = join(folder, [stemOf(report), fault].filter(Boolean).join("-"));
        const path = attempt(() => (makeFolder(folder), saveCase(stem, input, expected)));
        if (path) paths.set(input, path);
      }
      return paths;
    },
    write(entries, { isStopped } = { isStopped: false }) {
      const work = isStopped ? null : entries;
      const judged = entries.filter(({ report }) => report);
      const pageAt = pagePath && judged.length > 0 && put(page!, pagePath, judged, work);
      if (pageAt === pagePath && pagePath) terminal.note(text.pageWritten(pagePath));
      const handBackPath = handBackPaths(pageFolder ?? "", entries);
      const handedBack = (pageFolder ? judged : []).filter(({ report, ...entry }) => {
        const own = { ...entry, report: has("fix") ? report : { ...report!, mend: null } };
        const isWhole = !isStopped || report!.usage !== null || report!.findings.length === 0;
        const path = handBackPath(entry);
        return (
          !entry.replacedBy && put(page!, path, [own], isWhole ? ownWork(entry, entries) : null)
        );
      });
      if (handedBack.length > 0) terminal.note(text.pagesWritten(handedBack.length, pageFolder!));
      if (sheetPath && put(sheet!, sheetPath, entries, work) === sheetPath)
        terminal.note(text.sheetWritten(sheetPath));
    },
    hasFailed: () => troubles.size > 0,
  };
}
