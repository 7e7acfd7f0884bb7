/** Tells whose each file is. What is left of a path without problems' names and stock words is a name. */
import { extname } from "node:path";
import { listed } from "../../../problems/list.ts";
import { isArchive } from "./handed-file.ts";

export interface Named {
  /** Of its path, below the class's folder. */
  readonly parts: readonly string[];
  readonly problem: string | null;
  readonly isSource: boolean;
}

/** `Kim Hana_4711_assignsubmission_file`, as a folder or before a file's name. The default group has no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_/s;
/** What browsers and file managers add to a second file of one name. */
const COPY_MARK = /\s*\((\d+)\)$|( - | )(copy|복사본|사본)( \d+)?$/i;
/** Google Classroom joins a file's name and its student's with it, in either order. */
const CLASSROOM = " - ";

const STOCK_WORDS = [
  "main solution solve answer source src code program project submission homework hw assignment",
  "week problem prob boj baekjoon bj swea samsung wizard shark magic",
  "first second third old new final fixed fix retry try attempt version ver",
].flatMap((line) => line.split(" "));
const KOREAN_STOCK_WORDS =
  "마법사 상어와 상어 백준 삼성 문제 풀이 과제 숙제 제출 코드 소스 최종 수정본 수정 재제출".split(
    " ",
  );
const english = [...STOCK_WORDS, ...listed.map(({ id }) => id)].join("|");
// "수정" is also a given name, so only a problem's name is taken out of a longer word.
const NO_NAME = new RegExp(
  [
    `(?<![a-z])(${english})([ _-]?\\d{1,2}(?!\\d))?(?![a-z])`,
    `(?<![a-z\\d])[vpq]\\d{1,2}(?![a-z\\d])`,
    `(?<!\\d)(${listed.map(({ number }) => number).join("|")})(?!\\d)번?`,
    `(?<![가-힣\\d])((${KOREAN_STOCK_WORDS.join("|")})\\d{0,2}|\\d{1,2}주차)(?![가-힣\\d])`,
    ...listed.flatMap(({ aliases }) => aliases.map((alias) => Array.from(alias).join(" ?"))),
  ].join("|"),
  "gi",
);
/** Such a file's name is no person's, where its folder has one. */
const BARE_NAME = /^([a-z]|\d{1,2}|sol\d*|test\d*)$/i;

const stemOf = (name: string): string => name.slice(0, name.length - extname(name).length);

export const withoutCopyMark = (stem: string): string => stem.replace(COPY_MARK, "");

/** 2 for `lee (2).py`, or for a file in `lee (2).zip`. */
export const copyNumberOf = (parts: readonly string[]): number =>
  Math.max(...parts.map((part) => Number(COPY_MARK.exec(stemOf(part))?.[1] ?? 0)));

/** The candidates for a name in each part of the path. */
function piecesOf({ parts }: Named): string[][] {
  return parts.map((part, at) =>
    withoutCopyMark((at === parts.length - 1 || isArchive(part) ? stemOf(part) : part).normalize())
      .split(CLASSROOM)
      .map((piece) =>
        piece
          .replace(NO_NAME, "")
          .replace(/\(\W*\)|\[\W*\]/g, "")
          .replace(/^[\s_.,-]+|[\s_.,-]+$/g, ""),
      )
      .filter(Boolean),
  );
}

/** The name in each part of each path, or "". */
function namesOf(files: readonly Named[]): string[][] {
  const pieces = files.map(piecesOf);
  const handIns = (side: number): number =>
    new Set(
      pieces.flatMap((parts, at) =>
        parts
          .filter(({ length }) => length > 1)
          .map((each) => `${each.at(side)} ${files[at]!.problem}`),
      ),
    ).size;
  // Many students' answers to one problem do not stand under one name.
  const side = handIns(0) > 1.5 * handIns(-1) ? 0 : -1;
  return pieces.map((parts) => {
    const names = parts.map((each) => each.at(side) ?? "");
    const isBare = BARE_NAME.test(names.at(-1)!) && names.slice(0, -1).some(Boolean);
    return isBare ? names.with(-1, "") : names;
  });
}

const joined = (names: readonly string[]): string => [...new Set(names.filter(Boolean))].join("/");

function groupBy<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const key of keysOf(item))
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)!
        .push(item);
  return groups;
}

/** Moodle's number differs from one assignment to the next, so it only tells namesakes apart. */
function moodleNames(files: readonly Named[]): (string | undefined)[] {
  const marks = files.map(({ parts }) => {
    const at = parts.findIndex((part) => MOODLE.test(part));
    const [, name, number] = MOODLE.exec(parts[at]?.normalize() ?? "") ?? [];
    return name ? { name, number, place: `${parts.slice(0, at).join("/")}/${name}` } : null;
  });
  const shared = [
    ...groupBy(
      marks.filter((mark) => mark !== null),
      ({ place }) => [place],
    ).values(),
  ]
    .filter((group) => group.some(({ number }) => number !== group[0]!.number))
    .map(([mark]) => mark!.name);
  return marks.map((mark) =>
    mark && shared.includes(mark.name) ? `${mark.name} (${mark.number})` : mark?.name,
  );
}

export function studentsOf(files: readonly Named[]): string[] {
  const [allNames, moodle] = [namesOf(files), moodleNames(files)];
  const named = files.map((file, at) => ({ ...file, names: allNames[at]! }));
  const sources = named.filter(({ isSource }) => isSource);
  const foldersOf = ({ parts }: Named): string[] =>
    parts.slice(0, -1).map((_, depth) => parts.slice(0, depth + 1).join("/"));
  const sourcesIn = groupBy(sources, foldersOf);
  const lone = sources.filter((file) => sourcesIn.get(foldersOf(file).at(-1) ?? "")?.length === 1);
  const loneByName = groupBy(lone, ({ names }) => [names.at(-1)!]);

  /** Two names on sources for one problem may be two people, so such a folder is nobody's. */
  function isOneStudent(folder: string, depth: number): boolean {
    const inside = sourcesIn.get(folder) ?? [];
    const restOf = ({ names }: (typeof named)[number]): string =>
      joined(names.slice(depth + 1).filter((name) => name !== names[depth]));
    const rests = new Set(inside.map(restOf));
    if (rests.size > 1)
      return (
        [...groupBy(inside, ({ problem }) => (problem ? [problem] : [])).values()].every(
          (same) => new Set(same.map(restOf)).size === 1,
        ) && new Set(inside.map(({ problem }) => problem ?? inside[0]!.problem)).size > 1
      );
    const [rest = ""] = rests;
    // A name that several folders' only files have is the work's.
    return rest === "" || isArchive(folder) || (loneByName.get(rest)?.length ?? 0) > 1;
  }
  const owned = new Map<string, boolean>();

  return named.map((file, at) => {
    const { parts, names } = file;
    const depth = foldersOf(file).findIndex((folder, level) => {
      if (!owned.has(folder)) owned.set(folder, names[level] !== "" && isOneStudent(folder, level));
      return owned.get(folder);
    });
    const path = parts.join("/").normalize();
    const unnamed = /^(main|solution)/i.test(parts.at(-1)!) ? path : stemOf(path);
    return moodle[at] ?? (joined(depth < 0 ? names : names.slice(0, depth + 1)) || unnamed);
  });
}
