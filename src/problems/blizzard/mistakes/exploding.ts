import { type Run, runsOf, type State } from "../rules.ts";
import { countOf, endOf, type Entry, type Fault } from "./faulty.ts";

const LENGTH_RULE = {
  en: "A run explodes, whole, when it has four or more marbles.",
  ko: "구슬이 4개 이상 연속하면 그 그룹 전체가 폭발합니다.",
};
const SCORE_RULE = {
  en: "The answer adds up the numbers on all marbles that explode, over all spells.",
  ko: "정답은 모든 마법에 걸쳐 폭발한 구슬의 번호를 전부 더한 값입니다.",
};

const explodingWhen =
  (test: (length: number) => boolean): Fault =>
  () => ({ longRuns: ({ cells }) => runsOf(cells).filter(({ length }) => test(length)) });

const choosing =
  (choose: (runs: Run[], state: State) => Run[]): Fault =>
  ({ longRuns }) => ({ longRuns: (state) => choose(longRuns(state), state) });

const scoredAs =
  (worth: (run: Run, state: State) => number): Fault =>
  ({ explode }) => ({
    explode: (state, runs) => ({
      cells: explode(state, runs).cells,
      score: runs.reduce((score, run) => score + worth(run, state), state.score),
    }),
  });

const endsLine = (run: Run, { cells }: State): boolean => !cells.slice(endOf(run)).some(Boolean);

const singleRound =
  (gaps: "closed" | "left"): Fault =>
  ({ ice, slide, longRuns, explode }) => {
    let rounds = 0;
    return {
      ice(state, targets) {
        rounds = 0;
        return ice(state, targets);
      },
      explode(state, runs) {
        rounds++;
        return explode(state, runs);
      },
      slide: (state) => (gaps === "left" && rounds > 0 ? state : slide(state)),
      longRuns: (state) => (rounds === 0 ? longRuns(state) : []),
    };
  };

/** An empty result is taken for "nothing to do", so the board keeps an earlier state. */
const keptWhenCleared =
  (kept: "exploding" | "slid" | "iced", then: "regrouped" | "left"): Fault =>
  ({ ice, slide, longRuns, explode, regroup }) => {
    let history: State[] = [];
    let isStuck = false;
    return {
      ice(state, targets) {
        [history, isStuck] = [[ice(state, targets)], false];
        return history[0]!;
      },
      explode(state, runs) {
        history.push(state);
        const after = explode(state, runs);
        isStuck = countOf(after) === 0;
        return isStuck
          ? {
              cells: history.at({ iced: 0, slid: 1, exploding: -1 }[kept])!.cells,
              score: after.score,
            }
          : after;
      },
      slide: (state) => (isStuck ? state : slide(state)),
      longRuns: (state) => (isStuck ? [] : longRuns(state)),
      regroup: (state, description) =>
        isStuck && then === "left" ? state : regroup(state, description),
    };
  };

export const exploding: readonly Entry[] = [
  {
    id: "three-explode",
    title: { en: "Runs of three explode", ko: "3개만 연속해도 폭발함" },
    rule: LENGTH_RULE,
    instead: { en: "It also explodes runs of three.", ko: "3개가 연속한 그룹도 폭발시킵니다." },
    lookFor: {
      en: "The comparison with 4, and the value at which the run's counter starts.",
      ko: "4와 비교하는 조건과, 개수를 세는 변수의 시작값을 확인하세요.",
    },
    forms: { "from-three": explodingWhen((length) => length >= 3) },
  },
  {
    id: "long-run-spared",
    title: { en: "Runs of some length do not explode", ko: "특정 길이의 그룹이 폭발하지 않음" },
    rule: LENGTH_RULE,
    instead: {
      en: "It spares runs of exactly four, or the marbles of a run beyond four.",
      ko: "정확히 4개인 그룹을 놓치거나, 4개를 넘는 그룹을 제대로 없애지 못합니다.",
    },
    lookFor: {
      en: "The comparison: it should be >= 4, not > 4 or == 4, and made when the run has ended.",
      ko: "조건이 > 4나 == 4가 아닌 >= 4인지, 그룹이 끝난 뒤에 확인하는지 보세요.",
    },
    forms: {
      "from-five": explodingWhen((length) => length >= 5),
      "exactly-four": explodingWhen((length) => length === 4),
      "first-four": choosing((runs) => runs.map((run) => ({ ...run, length: 4 }))),
    },
  },
  {
    id: "last-run-spared",
    title: { en: "The last run never explodes", ko: "맨 끝 그룹이 폭발하지 않음" },
    rule: {
      en: "The run that ends the line explodes like any other.",
      ko: "맨 끝에 있는 그룹도 4개 이상이면 폭발합니다.",
    },
    instead: {
      en: "It checks a run only when a different marble follows, so it misses the last.",
      ko: "다른 구슬이 나와야 그룹을 확인해서 마지막 그룹을 놓칩니다.",
    },
    lookFor: {
      en: "The end of the loop that looks for runs: the run still being counted needs its check too.",
      ko: "그룹을 찾는 반복문이 끝난 뒤를 보세요. 세고 있던 마지막 그룹도 확인해야 합니다.",
    },
    forms: {
      always: choosing((runs, state) => runs.filter((run) => !endsLine(run, state))),
      "at-spiral-end": choosing((runs, { cells }) =>
        runs.filter((run) => endOf(run) < cells.length - 1),
      ),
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
      en: "The index and the count with which the search for runs starts.",
      ko: "그룹을 찾기 시작하는 인덱스와 개수의 초깃값을 확인하세요.",
    },
    forms: {
      always: choosing((runs) => runs.filter(({ start }) => start > 0)),
      "one-short": choosing((runs) => runs.filter(({ start, length }) => start > 0 || length > 4)),
    },
  },
  {
    id: "runs-explode-one-by-one",
    title: { en: "Runs explode one at a time", ko: "그룹을 하나씩 폭발시킴" },
    rule: {
      en: "All runs of four or more explode at the same moment, and only then do the marbles slide.",
      ko: "4개 이상인 그룹은 모두 동시에 폭발하고, 그다음에 구슬이 당겨집니다.",
    },
    instead: {
      en: "It closes the gap after one run, so marbles join a run that should already be gone.",
      ko: "그룹 하나를 없애고 바로 당겨서, 이미 사라졌어야 할 그룹에 다른 구슬이 붙습니다.",
    },
    lookFor: {
      en: "A stack, or a break after the first explosion. Mark all runs in one pass, then remove them.",
      ko: "스택을 쓰거나 첫 폭발 뒤에 break하는 곳을 찾아보세요. 한 번 훑으며 모두 표시한 다음 없애야 합니다.",
    },
    forms: {
      "innermost-first": choosing((runs) => runs.slice(0, 1)),
      "outermost-first": choosing((runs) => runs.slice(-1)),
      "stack-of-four": choosing((runs) => runs.slice(0, 1).map((run) => ({ ...run, length: 4 }))),
    },
  },
  {
    id: "no-chain",
    title: { en: "Explosions do not chain", ko: "연쇄 폭발을 처리하지 않음" },
    rule: {
      en: "Sliding and exploding repeat until nothing explodes.",
      ko: "더 폭발할 구슬이 없을 때까지 당기기와 폭발을 반복합니다.",
    },
    instead: {
      en: "It explodes once and does not look again.",
      ko: "한 번 폭발시킨 뒤 다시 확인하지 않습니다.",
    },
    lookFor: {
      en: "The loop around explode and slide, and the flag that keeps it going.",
      ko: "폭발과 당기기를 감싸는 반복문과, 반복 여부를 정하는 플래그를 확인하세요.",
    },
    forms: { once: singleRound("closed"), "gaps-left": singleRound("left") },
  },
  {
    id: "cleared-board-kept",
    title: { en: "A cleared board keeps its marbles", ko: "모두 폭발했는데 구슬이 남음" },
    rule: {
      en: "When every marble explodes, the board is empty.",
      ko: "구슬이 모두 폭발하면 격자는 비게 됩니다.",
    },
    instead: {
      en: "When one explosion takes every marble left, it scores them but keeps them on the board.",
      ko: "남은 구슬이 한 번에 모두 폭발하면 점수는 더하지만 구슬을 격자에 그대로 둡니다.",
    },
    lookFor: {
      en: "A test such as `if not result` that takes an empty list to mean that nothing exploded.",
      ko: "if not result처럼 빈 리스트를 '폭발이 없었다'는 뜻으로 쓰는 조건을 찾아보세요.",
    },
    forms: {
      regrouped: keptWhenCleared("exploding", "regrouped"),
      left: keptWhenCleared("exploding", "left"),
      "whole-chain-regrouped": keptWhenCleared("slid", "regrouped"),
      "whole-chain-left": keptWhenCleared("slid", "left"),
      "holes-regrouped": keptWhenCleared("iced", "regrouped"),
      "holes-left": keptWhenCleared("iced", "left"),
    },
  },
  {
    id: "score-miscounted",
    title: { en: "An explosion is scored wrongly", ko: "폭발 점수를 잘못 계산함" },
    rule: SCORE_RULE,
    instead: {
      en: "The right marbles explode, but some run does not score its length times its number.",
      ko: "폭발은 맞게 하지만 어떤 그룹의 점수가 개수 × 번호와 다릅니다.",
    },
    lookFor: {
      en: "Each place that adds to the score, also the one after the loop. Read the number before you clear the cell.",
      ko: "점수를 더하는 곳을 반복문 뒤까지 모두 확인하세요. 번호는 칸을 지우기 전에 읽어야 합니다.",
    },
    forms: {
      "length-only": scoredAs(({ length }) => length),
      "number-only": scoredAs(({ marble }) => marble),
      "always-four": scoredAs(({ marble }) => 4 * marble),
      "last-run-unscored": scoredAs((run, state) =>
        endsLine(run, state) ? 0 : run.length * run.marble,
      ),
      "next-number": scoredAs((run, { cells }) => run.length * (cells[endOf(run)] ?? 0)),
    },
  },
  {
    id: "score-reset",
    title: { en: "The score starts again at each spell", ko: "마법마다 점수를 초기화함" },
    rule: SCORE_RULE,
    instead: {
      en: "It forgets what earlier spells scored.",
      ko: "이전 마법에서 얻은 점수를 잊어버립니다.",
    },
    lookFor: {
      en: "A counter that is set to 0 inside the loop over the spells, or = in place of +=.",
      ko: "마법 반복문 안에서 0으로 만드는 변수나, += 대신 =를 쓴 곳을 찾아보세요.",
    },
    forms: {
      "each-spell": ({ ice }) => ({
        ice: ({ cells }, targets) => ice({ cells, score: 0 }, targets),
      }),
    },
  },
];
