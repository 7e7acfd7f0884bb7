import { derail, sum } from "../../../kit/index.ts";
import { layOut, type Run, type State } from "../rules.ts";
import { countOf, type OwnMistake, type Fault, overlay } from "./faulty.ts";

const RULE = {
  en: "Every run, the last and the only one too, becomes two marbles: its length, then its number.",
  ko: "마지막 그룹이든 하나뿐인 그룹이든, 모든 그룹은 구슬 두 개(개수, 번호)로 바뀝니다.",
};
const CAPACITY_RULE = {
  en: "The spiral holds N²−1 marbles, and those beyond are lost.",
  ko: "나선에는 구슬이 N²−1개까지 들어가고, 그 뒤의 구슬은 사라집니다.",
};
const EMPTY_RULE = {
  en: "The line can be empty, or hold a single marble. An empty line stays empty.",
  ko: "구슬은 하나도 없거나 하나만 남을 수 있습니다. 구슬이 없으면 계속 없는 상태입니다.",
};

const isLone = (runs: readonly Run[]): boolean => sum(runs, ({ length }) => length) === 1;

const lastRunLostWhen =
  (test: (last: Run, runs: readonly Run[]) => boolean): Fault =>
  ({ describe }) => ({
    describe: (runs) =>
      describe(runs.length > 0 && test(runs.at(-1)!, runs) ? runs.slice(0, -1) : runs),
  });

const phantom =
  (line: (capacity: number) => number[]): Fault =>
  ({ describe }, { cells }) => ({
    describe: (runs) => (runs.length === 0 ? line(cells.length) : describe(runs)),
  });

const capacityLess =
  (missing: number): Fault =>
  ({ regroup }) => ({
    regroup: (state, description) =>
      regroup(state, description.slice(0, state.cells.length - missing)),
  });

/** The new line is written over the board as it was last written back, or over a reused buffer. */
const writtenOver =
  (old: "exploded" | "iced" | "slid" | "spell" | "buffer"): Fault =>
  ({ ice, slide }, input) => {
    let beneath: readonly number[] = layOut([], input.cells.length);
    return {
      ice(state, targets) {
        const iced = ice(state, targets);
        if (old !== "buffer")
          beneath = (old === "spell" ? state : old === "slid" ? slide(iced) : iced).cells;
        return iced;
      },
      regroup({ cells, score }, description) {
        beneath = overlay(old === "exploded" ? cells : beneath, description);
        return { cells: beneath, score };
      },
    };
  };

/** Crashes when a phase begins on a line with one of these lengths. */
const crashes =
  (phase: "input" | "ice" | "first-scan" | "rescan" | "regroup", ...lengths: number[]): Fault =>
  ({ read, ice, longRuns, regroup }) => {
    let scans = 0;
    const enter = (here: typeof phase, state: State): State =>
      here === phase && lengths.includes(countOf(state)) ? derail("crash") : state;
    return {
      read: (input) =>
        read({ ...input, cells: enter("input", { cells: input.cells, score: 0 }).cells }),
      ice(state, targets) {
        scans = 0;
        return ice(enter("ice", state), targets);
      },
      longRuns: (state) => longRuns(enter(scans++ === 0 ? "first-scan" : "rescan", state)),
      regroup: (state, description) => regroup(enter("regroup", state), description),
    };
  };

/** The line has room for this many marbles beyond the last cell. */
const overflowKept =
  (extra: number): Fault =>
  (_, { cells: { length: capacity } }) => ({
    regroup({ score }, description) {
      // Left uncut, the line grows without end, and so does the time to follow it.
      if (description.length > 40 * capacity) derail("unknown");
      return {
        cells: layOut(
          description,
          Math.max(capacity, Math.min(description.length, capacity + extra)),
        ),
        score,
      };
    },
  });

export const regrouping: readonly OwnMistake[] = [
  {
    id: "stale-tail",
    title: { en: "Old marbles stay behind the new line", ko: "예전 구슬이 뒤에 남음" },
    rule: {
      en: "The regrouped line replaces the old one entirely, also when it is shorter.",
      ko: "변화한 구슬은 원래 구슬을 완전히 대신합니다. 더 짧아졌을 때도 마찬가지입니다.",
    },
    instead: {
      en: "It writes the new line over the old one, so old marbles stay behind a shorter line.",
      ko: "새 구슬을 예전 격자 위에 덮어써서, 줄이 짧아지면 뒤쪽에 예전 구슬이 남습니다.",
    },
    lookFor: {
      en: "Check the code that writes the line back. Fill the remaining cells with 0, or start from a fresh board.",
      ko: "구슬을 격자에 다시 쓰는 코드를 보세요. 남은 칸을 0으로 채우거나 새 격자에 써야 합니다.",
    },
    forms: {
      "over-exploded": {
        en: "Written over the board after the explosions",
        ko: "폭발이 끝난 격자 위에 덮어씀",
        patch: writtenOver("exploded"),
      },
      "over-iced": {
        en: "Written over the board after the ice",
        ko: "얼음 파편 직후의 격자 위에 덮어씀",
        patch: writtenOver("iced"),
      },
      "over-slid": {
        en: "Written over the board after the first slide",
        ko: "처음 이동한 직후의 격자 위에 덮어씀",
        patch: writtenOver("slid"),
      },
      "over-spell-start": {
        en: "Written over the board from before the spell",
        ko: "마법을 쓰기 전의 격자 위에 덮어씀",
        patch: writtenOver("spell"),
      },
      "reused-buffer": {
        en: "Written into a buffer that is never cleared",
        ko: "초기화하지 않은 임시 배열에 덮어씀",
        patch: writtenOver("buffer"),
      },
    },
  },
  {
    id: "overflow-kept",
    title: { en: "Marbles beyond the last cell are kept", ko: "칸 수를 넘는 구슬이 사라지지 않음" },
    rule: CAPACITY_RULE,
    instead: {
      en: "It keeps marbles that do not fit, and they slide back in later.",
      ko: "칸에 들어가지 못한 구슬을 남겨 두어서 나중에 다시 당겨져 들어옵니다.",
    },
    lookFor: {
      en: "Check the place where the new line is cut: it keeps N²−1 marbles, since the centre holds none.",
      ko: "새 구슬을 잘라 내는 곳을 보세요. 가운데 칸을 뺀 N²−1개만 남겨야 합니다.",
    },
    forms: {
      "one-more": { en: "One marble too many", ko: "하나 더 남김", patch: overflowKept(1) },
      "pair-more": { en: "One pair too many", ko: "두 개 더 남김", patch: overflowKept(2) },
      all: { en: "The line is never cut", ko: "아예 자르지 않음", patch: overflowKept(Infinity) },
    },
  },
  {
    id: "pair-reversed",
    title: { en: "Length and number are swapped", ko: "개수와 번호의 순서가 바뀜" },
    rule: RULE,
    instead: {
      en: "It writes the number first and the length second.",
      ko: "번호를 먼저, 개수를 나중에 넣습니다.",
    },
    lookFor: {
      en: "Check each place that appends a pair, also the one for the last run.",
      ko: "구슬 두 개를 넣는 곳을 마지막 그룹까지 모두 확인하세요.",
    },
    forms: {
      always: {
        en: "In every pair",
        ko: "모든 그룹에서 바뀜",
        patch: ({ describe }) => ({
          describe: (runs) => describe(runs).map((_, at, line) => line[at ^ 1]!),
        }),
      },
      "last-run": {
        en: "Only in the last pair",
        ko: "마지막 그룹에서만 바뀜",
        patch: ({ describe }) => ({
          describe: (runs) =>
            describe(runs).map((marble, at, line) =>
              at < line.length - 2 ? marble : line[at ^ 1]!,
            ),
        }),
      },
    },
  },
  {
    id: "last-group-lost",
    title: { en: "The last run is left out of the regroup", ko: "변화할 때 마지막 그룹이 빠짐" },
    rule: RULE,
    instead: {
      en: "The run that ends the line does not get its two marbles.",
      ko: "맨 끝 그룹을 구슬 두 개로 바꾸지 않고 버립니다.",
    },
    lookFor: {
      en: "Check the end of the regroup's loop: the run still being counted has to be written too.",
      ko: "변화 반복문이 끝난 뒤를 보세요. 세고 있던 마지막 그룹도 넣어야 합니다.",
    },
    forms: {
      always: {
        en: "Whatever its length",
        ko: "길이와 상관없이 빠짐",
        patch: lastRunLostWhen(() => true),
      },
      "if-single": {
        en: "When it is a single marble",
        ko: "구슬이 하나일 때 빠짐",
        patch: lastRunLostWhen((last) => last.length === 1),
      },
      "if-longer": {
        en: "When it has two or more marbles",
        ko: "구슬이 둘 이상일 때 빠짐",
        patch: lastRunLostWhen((last) => last.length > 1),
      },
      "if-not-alone": {
        en: "Unless it is the only run",
        ko: "그룹이 둘 이상일 때 빠짐",
        patch: lastRunLostWhen((_, runs) => runs.length > 1),
      },
    },
  },
  {
    id: "lone-marble-dropped",
    title: { en: "A lone marble disappears", ko: "하나 남은 구슬이 사라짐" },
    rule: RULE,
    instead: {
      en: "It regroups a line of exactly one marble into nothing, or leaves it as it is, which scores the same.",
      ko: "구슬이 딱 하나 남았을 때 변화시키지 않고 없애거나 그대로 둡니다. 어느 쪽이든 점수는 같습니다.",
    },
    lookFor: {
      en: "Look for a regroup loop that treats the first and the last marble in separate branches: a lone marble is both. Also look for an early return for a line of length 1.",
      ko: "변화 반복문에서 첫 구슬과 마지막 구슬을 따로 처리하는 분기를 보세요. 하나뿐인 구슬은 처음이자 마지막입니다. 길이가 1일 때 바로 return하는 곳도 찾아보세요.",
    },
    forms: {
      dropped: {
        en: "It becomes nothing",
        ko: "아예 사라짐",
        patch: lastRunLostWhen((_, runs) => isLone(runs)),
      },
      unchanged: {
        en: "It is left as it is",
        ko: "변화하지 않고 그대로 남음",
        patch: ({ describe }) => ({
          describe: (runs) => (isLone(runs) ? [runs[0]!.marble] : describe(runs)),
        }),
      },
    },
  },
  {
    id: "phantom-marble",
    title: { en: "An empty line grows a marble", ko: "빈 격자에 구슬이 생김" },
    rule: EMPTY_RULE,
    instead: {
      en: "It regroups an empty line into something, such as a marble 1.",
      ko: "구슬이 하나도 없는데도 변화를 거치면 1번 구슬 같은 것이 생깁니다.",
    },
    lookFor: {
      en: "Look for a count that starts at 1 and is written after the loop, even when there was no marble.",
      ko: "개수를 1로 시작해 놓고, 구슬이 없었는데도 반복문 뒤에서 그대로 넣는 곳을 찾아보세요.",
    },
    forms: {
      one: { en: "The line becomes 1", ko: "1번 구슬 하나가 생김", patch: phantom(() => [1]) },
      "one-one": {
        en: "The line becomes 1 1",
        ko: "1번 구슬 둘이 생김",
        patch: phantom(() => [1, 1]),
      },
      "gap-one": {
        en: "The line becomes 0 1",
        ko: "빈칸 뒤에 1번 구슬이 생김",
        patch: phantom(() => [0, 1]),
      },
      "empty-cells-counted": {
        en: "The empty cells are counted as a run",
        ko: "빈칸을 그룹으로 셈",
        patch: phantom((capacity) => [capacity]),
      },
    },
  },
  {
    id: "empty-line-crash",
    title: { en: "Crashes when the marbles run out", ko: "구슬이 없거나 하나일 때 런타임 에러" },
    rule: EMPTY_RULE,
    instead: {
      en: "It crashes on a line that is empty or has one marble.",
      ko: "구슬이 없거나 하나뿐일 때 런타임 에러가 납니다.",
    },
    lookFor: {
      en: "Look for [0], [1], [-1], front() or pop() on the list of marbles, with no check of its length.",
      ko: "구슬 리스트의 길이를 확인하지 않고 [0], [1], [-1], front(), pop()을 쓰는 곳을 찾아보세요.",
    },
    forms: {
      "empty-regroup": {
        en: "Regrouping an empty line",
        ko: "구슬이 없는데 변화할 때",
        patch: crashes("regroup", 0),
      },
      "short-regroup": {
        en: "Regrouping one marble or none",
        ko: "구슬이 하나 이하인데 변화할 때",
        patch: crashes("regroup", 0, 1),
      },
      "lone-regroup": {
        en: "Regrouping a single marble",
        ko: "구슬이 하나인데 변화할 때",
        patch: crashes("regroup", 1),
      },
      "empty-scan": {
        en: "Looking for runs in an empty line",
        ko: "구슬이 없는데 폭발할 그룹을 찾을 때",
        patch: crashes("first-scan", 0),
      },
      "short-scan": {
        en: "Looking for runs in one marble or none",
        ko: "구슬이 하나 이하인데 폭발할 그룹을 찾을 때",
        patch: crashes("first-scan", 0, 1),
      },
      "lone-scan": {
        en: "Looking for runs in a single marble",
        ko: "구슬이 하나인데 폭발할 그룹을 찾을 때",
        patch: crashes("first-scan", 1),
      },
      "empty-rescan": {
        en: "Looking again after everything exploded",
        ko: "모두 폭발한 뒤에 다시 찾을 때",
        patch: crashes("rescan", 0),
      },
      "empty-spell": {
        en: "Casting a spell on an empty line",
        ko: "구슬이 없는데 마법을 쓸 때",
        patch: crashes("ice", 0),
      },
      "empty-input": {
        en: "When the input has no marble",
        ko: "입력에 구슬이 없을 때",
        patch: crashes("input", 0),
      },
    },
  },
  {
    id: "capacity-one-short",
    title: { en: "The last cell stays empty", ko: "마지막 칸을 채우지 않음" },
    rule: CAPACITY_RULE,
    instead: { en: "It keeps N²−2 marbles at most.", ko: "구슬을 N²−2개까지만 남깁니다." },
    lookFor: {
      en: "Check the bound at which you cut the line, and whether your spiral reaches the top left corner.",
      ko: "구슬을 잘라 내는 범위와, 나선이 왼쪽 위 모서리까지 가는지를 확인하세요.",
    },
    forms: {
      regroup: {
        en: "The regroup cuts the line one early",
        ko: "변화할 때 하나 덜 남김",
        patch: capacityLess(1),
      },
      spiral: {
        en: "The spiral itself ends one cell early",
        ko: "나선이 한 칸 일찍 끝남",
        patch: (rules, input) => ({
          ...capacityLess(1)(rules, input),
          read: (given) => rules.read({ ...given, cells: given.cells.with(-1, 0) }),
        }),
      },
    },
  },
  {
    id: "last-pair-lost",
    title: { en: "The last two cells stay empty", ko: "마지막 두 칸을 채우지 않음" },
    rule: CAPACITY_RULE,
    instead: {
      en: "It stops one pair early, and keeps N²−3 marbles at most.",
      ko: "한 쌍 일찍 멈춰서 구슬을 N²−3개까지만 남깁니다.",
    },
    lookFor: {
      en: "Check the test for room before a pair is written: a pair that ends in the last cell still fits.",
      ko: "구슬 두 개를 넣기 전에 자리를 확인하는 조건을 보세요. 마지막 칸에서 끝나는 쌍도 들어갑니다.",
    },
    forms: { regroup: capacityLess(2) },
  },
  {
    id: "overflow-crash",
    title: {
      en: "Crashes when the line outgrows the spiral",
      ko: "구슬이 칸 수를 넘으면 런타임 에러",
    },
    rule: CAPACITY_RULE,
    instead: {
      en: "It crashes when the regroup makes more marbles than there are cells.",
      ko: "변화한 구슬이 칸 수보다 많으면 런타임 에러가 납니다.",
    },
    lookFor: {
      en: "Check the loop that writes the new line: it has to stop after N²−1 marbles.",
      ko: "새 구슬을 넣는 반복문을 보세요. N²−1개를 넣으면 멈춰야 합니다.",
    },
    forms: {
      unchecked: ({ regroup }) => ({
        regroup: (state, description) =>
          description.length > state.cells.length ? derail("crash") : regroup(state, description),
      }),
    },
  },
];
