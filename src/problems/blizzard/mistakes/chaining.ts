import type { State } from "../rules.ts";
import { choosing, countOf, type OwnMistake, type Fault } from "./faulty.ts";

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

export const chaining: readonly OwnMistake[] = [
  {
    id: "runs-explode-one-by-one",
    title: { en: "Runs explode one at a time", ko: "그룹을 하나씩 폭발시킴" },
    rule: "explode",
    instead: {
      en: "It closes the gap after one run, so marbles join a run that should already be gone.",
      ko: "그룹 하나를 없애고 바로 당겨서, 이미 사라졌어야 할 그룹에 다른 구슬이 붙습니다.",
    },
    lookFor: {
      en: "Look for a stack, or a break after the first explosion. Mark all runs in one pass, then remove them.",
      ko: "스택을 쓰거나 첫 폭발 뒤에 break하는 곳을 찾아보세요. 한 번 훑으며 모두 표시한 다음 없애야 합니다.",
    },
    forms: {
      "innermost-first": {
        en: "The run nearest the shark goes first",
        ko: "상어에 가까운 그룹부터 폭발",
        patch: choosing((runs) => runs.slice(0, 1)),
      },
      "outermost-first": {
        en: "The outermost run goes first",
        ko: "바깥쪽 그룹부터 폭발",
        patch: choosing((runs) => runs.slice(-1)),
      },
      "stack-of-four": {
        en: "A stack drops four as soon as it has them",
        ko: "스택에 4개가 쌓이자마자 폭발",
        patch: choosing((runs) => runs.slice(0, 1).map((run) => ({ ...run, length: 4 }))),
      },
    },
  },
  {
    id: "no-chain",
    title: { en: "Explosions do not chain", ko: "연쇄 폭발을 처리하지 않음" },
    rule: "explode",
    instead: {
      en: "It explodes once and does not look again.",
      ko: "한 번 폭발시킨 뒤 다시 확인하지 않습니다.",
    },
    lookFor: {
      en: "Check the loop around explode and slide, and the flag that keeps it going.",
      ko: "폭발과 당기기를 감싸는 반복문과, 반복 여부를 정하는 플래그를 확인하세요.",
    },
    forms: {
      once: {
        en: "It slides after the one explosion",
        ko: "한 번 폭발한 뒤 이동만 함",
        patch: singleRound("closed"),
      },
      "gaps-left": {
        en: "It leaves the gaps too",
        ko: "빈칸도 그대로 둠",
        patch: singleRound("left"),
      },
    },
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
      en: "Look for a test such as `if not result` that takes an empty list to mean that nothing exploded.",
      ko: "if not result처럼 빈 리스트를 '폭발이 없었다'는 뜻으로 쓰는 조건을 찾아보세요.",
    },
    forms: {
      regrouped: {
        en: "The last marbles stay, and are regrouped",
        ko: "마지막에 폭발한 구슬이 남아 변화함",
        patch: keptWhenCleared("exploding", "regrouped"),
      },
      left: {
        en: "The last marbles stay, unchanged",
        ko: "마지막에 폭발한 구슬이 남아 그대로 있음",
        patch: keptWhenCleared("exploding", "left"),
      },
      "whole-chain-regrouped": {
        en: "The whole chain's marbles stay, and are regrouped",
        ko: "연쇄 폭발한 구슬이 모두 남아 변화함",
        patch: keptWhenCleared("slid", "regrouped"),
      },
      "whole-chain-left": {
        en: "The whole chain's marbles stay, unchanged",
        ko: "연쇄 폭발한 구슬이 모두 남아 그대로 있음",
        patch: keptWhenCleared("slid", "left"),
      },
      "holes-regrouped": {
        en: "The marbles stay with the ice's gaps, and are regrouped",
        ko: "얼음이 낸 빈칸과 함께 구슬이 남아 변화함",
        patch: keptWhenCleared("iced", "regrouped"),
      },
      "holes-left": {
        en: "The marbles stay with the ice's gaps, unchanged",
        ko: "얼음이 낸 빈칸과 함께 구슬이 남아 그대로 있음",
        patch: keptWhenCleared("iced", "left"),
      },
    },
  },
];
