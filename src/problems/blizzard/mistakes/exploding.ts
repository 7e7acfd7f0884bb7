import { type Run, runsOf } from "../rules.ts";
import { choosing, countOf, endOf, endsLine, type OwnMistake, type Fault } from "./faulty.ts";

const explodingWhen =
  (test: (length: number) => boolean): Fault =>
  () => ({ longRuns: ({ cells }) => runsOf(cells).filter(({ length }) => test(length)) });

/** What a count that is one short makes of a long run. */
type Miscount = (run: Run) => Run[];
const wholeFromFive: Miscount = (run) => (run.length > 4 ? [run] : []);
const allButOne: Miscount = (run) =>
  run.length > 4 ? [{ ...run, start: run.start + 1, length: run.length - 1 }] : [];

const lastRun = (miscount: Miscount): Fault =>
  choosing((runs, state) => runs.flatMap((run) => (endsLine(run, state) ? miscount(run) : run)));

/** The list is the whole spiral at first and later the marbles alone. A 0 at its end hides the slip. */
const lastInList =
  (miscount: Miscount): Fault =>
  (rules, input) => {
    let [spells, endsInMarble] = [0, false];
    const { longRuns } = lastRun(miscount)(rules, input);
    return {
      ice(state, targets) {
        const iced = rules.ice(state, targets);
        const length = spells++ === 0 ? state.cells.length : countOf(state);
        endsInMarble = Boolean(iced.cells[length - 1]);
        return iced;
      },
      longRuns: (state) => (endsInMarble ? longRuns! : rules.longRuns)(state),
    };
  };

const behindExplosion = (miscount: Miscount): Fault =>
  choosing((runs) => {
    const chosen: Run[] = [];
    for (const run of runs) {
      const before = chosen.at(-1);
      chosen.push(...(before && endOf(before) === run.start ? miscount(run) : [run]));
    }
    return chosen;
  });

export const exploding: readonly OwnMistake[] = [
  {
    id: "three-explode",
    title: { en: "Runs of three explode", ko: "3개만 연속해도 폭발함" },
    rule: "explode",
    instead: { en: "It also explodes runs of three.", ko: "3개가 연속한 그룹도 폭발시킵니다." },
    lookFor: {
      en: "Check the comparison with 4, and the value at which the run's counter starts.",
      ko: "4와 비교하는 조건과, 개수를 세는 변수의 시작값을 확인하세요.",
    },
    forms: { "from-three": explodingWhen((length) => length >= 3) },
  },
  {
    id: "long-run-spared",
    title: { en: "Runs of some length do not explode", ko: "특정 길이의 그룹이 폭발하지 않음" },
    rule: "explode",
    instead: {
      en: "It spares runs of exactly four, or the marbles of a run beyond four.",
      ko: "정확히 4개인 그룹을 놓치거나, 4개를 넘는 그룹을 제대로 없애지 못합니다.",
    },
    lookFor: {
      en: "Check the comparison: it should be >= 4, not > 4 or == 4, and made when the run has ended.",
      ko: "조건이 > 4나 == 4가 아닌 >= 4인지, 그룹이 끝난 뒤에 확인하는지 보세요.",
    },
    forms: {
      "from-five": {
        en: "Only five or more explode",
        ko: "5개 이상만 폭발",
        patch: explodingWhen((length) => length >= 5),
      },
      "exactly-four": {
        en: "Only exactly four explode",
        ko: "정확히 4개일 때만 폭발",
        patch: explodingWhen((length) => length === 4),
      },
      "first-four": {
        en: "Only the first four of a run explode",
        ko: "그룹의 앞 4개만 폭발",
        patch: choosing((runs) => runs.map((run) => ({ ...run, length: 4 }))),
      },
    },
  },
  {
    id: "last-run-spared",
    title: { en: "The last run fails to explode", ko: "맨 끝 그룹이 폭발하지 않음" },
    rule: {
      en: "The run that ends the line explodes like any other.",
      ko: "맨 끝에 있는 그룹도 4개 이상이면 폭발합니다.",
    },
    instead: {
      en: "It checks a run only when a different marble follows, so it misses the last. Or it counts the last run one short.",
      ko: "다른 구슬이 나와야 그룹을 확인해서 마지막 그룹을 놓치거나, 마지막 그룹의 개수를 하나 적게 셉니다.",
    },
    lookFor: {
      en: "Check the end of the loop that looks for runs: the run still being counted needs its check too, with its last marble counted.",
      ko: "그룹을 찾는 반복문이 끝난 뒤를 보세요. 세고 있던 마지막 그룹도 맨 끝 구슬까지 세어서 확인해야 합니다.",
    },
    forms: {
      always: {
        en: "The last run is never checked",
        ko: "맨 끝 그룹을 아예 확인하지 않음",
        patch: choosing((runs, state) => runs.filter((run) => !endsLine(run, state))),
      },
      "at-spiral-end": {
        en: "It is missed only at the end of the spiral",
        ko: "나선의 끝에 닿았을 때만 놓침",
        patch: choosing((runs, { cells }) => runs.filter((run) => endOf(run) < cells.length - 1)),
      },
      "one-short": {
        en: "It is counted one short, so four do not explode",
        ko: "하나 적게 세어 4개일 때 폭발하지 않음",
        patch: lastRun(wholeFromFive),
      },
      "one-left": {
        en: "It is counted one short, and one marble stays",
        ko: "하나 적게 세어 구슬 하나가 남음",
        patch: lastRun(allButOne),
      },
      "one-short-in-list": {
        en: "It is counted one short when no 0 ends the list",
        ko: "리스트 끝에 0이 없을 때만 하나 적게 셈",
        patch: lastInList(wholeFromFive),
      },
    },
  },
  {
    id: "first-run-spared",
    title: { en: "The first run is miscounted", ko: "첫 그룹의 개수를 잘못 셈" },
    rule: {
      en: "The run beside the shark explodes like any other.",
      ko: "상어 바로 옆의 그룹도 4개 이상이면 폭발합니다.",
    },
    instead: {
      en: "It misses a run that begins in the first cell.",
      ko: "첫 칸에서 시작하는 그룹의 폭발을 놓칩니다.",
    },
    lookFor: {
      en: "Check the index and the count with which the search for runs starts.",
      ko: "그룹을 찾기 시작하는 인덱스와 개수의 초깃값을 확인하세요.",
    },
    forms: {
      always: {
        en: "The first run never explodes",
        ko: "첫 그룹은 폭발하지 않음",
        patch: choosing((runs) => runs.filter(({ start }) => start > 0)),
      },
      "one-short": {
        en: "It is counted one short, so four do not explode",
        ko: "하나 적게 세어 4개일 때 폭발하지 않음",
        patch: choosing((runs) => runs.filter(({ start, length }) => start > 0 || length > 4)),
      },
    },
  },
  {
    id: "next-run-miscounted",
    title: {
      en: "The run behind an explosion is miscounted",
      ko: "폭발한 그룹 바로 뒤의 그룹을 잘못 셈",
    },
    rule: {
      en: "Two runs of four or more that stand side by side both explode, whole.",
      ko: "4개 이상인 그룹이 나란히 붙어 있으면 둘 다 통째로 폭발합니다.",
    },
    instead: {
      en: "After a run explodes, it counts the next run one short.",
      ko: "그룹 하나를 폭발시킨 직후에 다음 그룹의 개수를 하나 적게 셉니다.",
    },
    lookFor: {
      en: "Check the counter and the index right after an explosion: a count that restarts at 0, or a step past the next run's first marble.",
      ko: "폭발 직후의 개수 변수와 인덱스를 보세요. 개수를 1이 아닌 0으로 되돌리거나, 다음 그룹의 첫 구슬을 건너뛰지 않는지 확인하세요.",
    },
    forms: {
      "one-left": {
        en: "Its first marble stays",
        ko: "첫 구슬이 남음",
        patch: behindExplosion(allButOne),
      },
      "one-short": {
        en: "Four do not explode there",
        ko: "4개일 때 폭발하지 않음",
        patch: behindExplosion(wholeFromFive),
      },
    },
  },
];
