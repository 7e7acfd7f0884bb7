import type { EventRule } from "../../kit/index.ts";
import { EMPTY, type Input, marblesOf, rules, runsOf, type State } from "./rules.ts";

const count = ({ cells }: State): number => marblesOf(cells).length;
const described = ({ cells }: State): number => 2 * runsOf(cells).length;

export const events: readonly EventRule<Input, State>[] = [
  {
    id: "board-cleared",
    text: {
      en: "one explosion takes every marble left",
      ko: "남은 구슬이 한 번의 폭발로 모두 사라짐",
    },
    phase: "explode",
    happens: (_, after) => count(after) === 0,
  },
  {
    id: "ice-clears-board",
    text: { en: "the ice destroys the last marble", ko: "얼음이 마지막 구슬까지 파괴함" },
    phase: "ice",
    happens: (before, after) => count(before) > 0 && count(after) === 0,
  },
  {
    id: "one-marble",
    text: { en: "a single marble is regrouped", ko: "하나뿐인 구슬이 변화함" },
    phase: "regroup",
    happens: (before) => count(before) === 1,
  },
  {
    id: "empty-line",
    text: { en: "there is no marble to regroup", ko: "변화할 구슬이 하나도 없음" },
    phase: "regroup",
    happens: (before) => count(before) === 0,
  },
  {
    id: "one-run",
    text: { en: "the whole line is one run", ko: "구슬 전체가 한 그룹임" },
    phase: "regroup",
    happens: (before) => described(before) === 2,
  },
  {
    id: "last-cell-explodes",
    text: {
      en: "the outermost marbles of a nearly full spiral explode",
      ko: "거의 가득 찬 나선의 맨 끝 구슬이 폭발",
    },
    phase: "explode",
    happens: (before, after) =>
      count(before) === before.cells.length - 1 && after.cells.at(-2) === EMPTY,
  },
  {
    id: "neighbours-explode",
    text: { en: "two runs that touch explode together", ko: "맞닿은 두 그룹이 동시에 폭발" },
    phase: "explode",
    happens: (before) =>
      rules.longRuns(before).some((run, at, all) => all[at + 1]?.start === run.start + run.length),
  },
  {
    id: "long-run",
    text: { en: "a run of seven or more explodes", ko: "7개 이상 연속한 구슬이 폭발" },
    phase: "explode",
    happens: (before) => rules.longRuns(before).some(({ length }) => length >= 7),
  },
  {
    id: "first-run-explodes",
    text: { en: "the run next to the shark explodes", ko: "상어 바로 옆의 첫 그룹이 폭발" },
    phase: "explode",
    happens: (_, after) => after.cells[0] === EMPTY,
  },
  {
    id: "last-run-explodes",
    text: { en: "the run that ends the line explodes", ko: "맨 끝 그룹이 폭발" },
    phase: "explode",
    happens: (before, after) => after.cells[count(before) - 1] === EMPTY,
  },
  {
    id: "line-shrinks",
    text: { en: "the regroup makes the line shorter", ko: "변화 후에 구슬 수가 줄어듦" },
    phase: "regroup",
    happens: (before) => described(before) < count(before),
  },
  {
    id: "exact-fit",
    text: { en: "the regroup fills the spiral exactly", ko: "변화한 구슬이 나선을 정확히 채움" },
    phase: "regroup",
    happens: (before) => described(before) === before.cells.length,
  },
  {
    id: "explode-together",
    text: { en: "several runs explode together", ko: "여러 그룹이 동시에 폭발" },
    phase: "explode",
    happens: (before) => rules.longRuns(before).length >= 2,
  },
  {
    id: "chain",
    text: { en: "one explosion sets off another", ko: "연쇄 폭발" },
    phase: "explode",
    happens: (_before, _after, _input, { round }) => round === 2,
  },
  {
    id: "ice-hits-nothing",
    text: { en: "the ice hits no marble", ko: "얼음이 구슬을 하나도 맞히지 못함" },
    phase: "ice",
    happens: (before, after) => count(before) === count(after),
  },
  {
    id: "ice-beyond-line",
    text: { en: "the ice reaches past the last marble", ko: "얼음이 마지막 구슬 너머까지 날아감" },
    phase: "ice",
    happens: (before, after, { spells }, { step }) =>
      count(before) - count(after) < spells[step - 1]!.reach,
  },
  {
    id: "overflow",
    text: { en: "regrouped marbles fall off the end", ko: "변화한 구슬이 칸 수를 넘어 사라짐" },
    phase: "regroup",
    happens: (before) => described(before) > before.cells.length,
  },
];
