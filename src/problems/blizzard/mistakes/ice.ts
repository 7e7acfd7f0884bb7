import { derail, sum } from "../../../kit/index.ts";
import type { Spell } from "../rules.ts";
import { countOf, type OwnMistake, type Fault } from "./faulty.ts";

const aimedAs =
  (change: (spell: Spell) => Spell): Fault =>
  ({ aim }, { cells }) => ({
    aim: (spell) =>
      aim(change(spell)).map((target) => (target < cells.length ? target : derail("unknown"))),
  });

/** The directions that the program takes 1, 2, 3 and 4 for. */
const directions = (...taken: number[]): Fault =>
  aimedAs((spell) => ({ ...spell, direction: taken[spell.direction - 1]! }));

const crashesWhen =
  (isBeyond: (target: number, count: number) => boolean): Fault =>
  ({ ice }) => ({
    ice(state, targets) {
      const count = countOf(state);
      return targets.some((target) => isBeyond(target, count))
        ? derail("crash")
        : ice(state, targets);
    },
  });

/** The line is taken to be s shorter, so each miss costs a marble at its end. */
const shortenedByReach =
  (belowZero: "unknown" | "empty"): Fault =>
  ({ ice }) => ({
    ice(state, targets) {
      const kept = countOf(state) - targets.length;
      if (kept < 0 && belowZero === "unknown") derail("unknown");
      const { cells, score } = ice(state, targets);
      let seen = 0;
      return { cells: cells.map((cell) => (cell > 0 && ++seen > kept ? 0 : cell)), score };
    },
  });

const scoring =
  (worth: (marble: number) => number): Fault =>
  ({ ice }) => ({
    ice(state, targets) {
      const { cells, score } = ice(state, targets);
      return { cells, score: score + sum(targets, (target) => worth(state.cells[target]!)) };
    },
  });

export const ice: readonly OwnMistake[] = [
  {
    id: "ice-direction-mixed",
    title: { en: "The ice flies the wrong way", ko: "얼음 파편의 방향이 틀림" },
    rule: {
      en: "The directions 1, 2, 3, 4 are ↑ ↓ ← →.",
      ko: "방향 1, 2, 3, 4는 차례로 ↑ ↓ ← → 입니다.",
    },
    instead: {
      en: "It throws the ice in another direction.",
      ko: "얼음 파편을 다른 방향으로 던집니다.",
    },
    lookFor: {
      en: "Look for one direction array used for both the spells and the spiral: they have different orders.",
      ko: "마법과 나선에 같은 방향 배열을 쓰고 있지 않은지 보세요. 둘은 순서가 다릅니다.",
    },
    forms: {
      "up-down": {
        en: "1 to 4 are taken as ↓ ↑ ← →",
        ko: "1~4를 ↓ ↑ ← → 로 봄",
        patch: directions(2, 1, 3, 4),
      },
      "left-right": {
        en: "1 to 4 are taken as ↑ ↓ → ←",
        ko: "1~4를 ↑ ↓ → ← 로 봄",
        patch: directions(1, 2, 4, 3),
      },
      "spiral-order": {
        en: "1 to 4 are taken as ← ↓ → ↑, the spiral's order",
        ko: "1~4를 나선의 순서인 ← ↓ → ↑ 로 봄",
        patch: directions(3, 2, 4, 1),
      },
      clockwise: {
        en: "1 to 4 are taken as ↑ → ↓ ←",
        ko: "1~4를 ↑ → ↓ ← 로 봄",
        patch: directions(1, 4, 2, 3),
      },
      anticlockwise: {
        en: "1 to 4 are taken as ↑ ← ↓ →",
        ko: "1~4를 ↑ ← ↓ → 로 봄",
        patch: directions(1, 3, 2, 4),
      },
      "axes-crossed": {
        en: "1 to 4 are taken as ← → ↑ ↓",
        ko: "1~4를 ← → ↑ ↓ 로 봄",
        patch: directions(3, 4, 1, 2),
      },
    },
  },
  {
    id: "ice-reach-off",
    title: { en: "The ice hits the wrong number of cells", ko: "얼음 파편의 범위가 틀림" },
    rule: "ice",
    instead: {
      en: "It hits one cell too few or too many, or only the last.",
      ko: "한 칸 덜 또는 더 파괴하거나, 마지막 칸만 파괴합니다.",
    },
    lookFor: {
      en: "Check the ice's loop: it goes over the distances 1 to s, both included.",
      ko: "얼음 파편 반복문의 범위를 확인하세요. 거리 1부터 s까지 모두 포함합니다.",
    },
    forms: {
      "one-short": {
        en: "One cell too few",
        ko: "한 칸 덜 감",
        patch: aimedAs((spell) => ({ ...spell, reach: spell.reach - 1 })),
      },
      "one-more": {
        en: "One cell too many",
        ko: "한 칸 더 감",
        patch: aimedAs((spell) => ({ ...spell, reach: spell.reach + 1 })),
      },
      "last-only": {
        en: "Only the cell s away",
        ko: "s칸 떨어진 칸만 파괴",
        patch: ({ aim }) => ({ aim: (spell) => aim(spell).slice(-1) }),
      },
    },
  },
  {
    id: "ice-after-shift",
    title: { en: "The line shifts under the ice", ko: "구슬을 지우는 도중에 인덱스가 밀림" },
    rule: {
      en: "The ice hits all its cells before any marble slides.",
      ko: "얼음 파편이 모든 칸을 맞힌 다음에 구슬이 당겨집니다.",
    },
    instead: {
      en: "It removes the nearest marble from the list first, so the later hits land too far out.",
      ko: "가까운 구슬부터 리스트에서 지워서, 그다음 파편이 더 바깥쪽 구슬을 맞힙니다.",
    },
    lookFor: {
      en: "Look for del, pop, erase or remove in the ice's loop. Go from far to near, or write 0 and close the gaps afterwards.",
      ko: "얼음 파편 반복문의 del, pop, erase, remove를 보세요. 먼 칸부터 지우거나, 0으로 표시한 뒤 한꺼번에 당겨야 합니다.",
    },
    forms: {
      "near-first": ({ aim }, { cells }) => ({
        aim: (spell) =>
          aim(spell)
            .map((target, removed) => target + removed)
            .filter((target) => target < cells.length),
      }),
    },
  },
  {
    id: "ice-beyond-line",
    title: {
      en: "The ice is assumed to hit s marbles",
      ko: "얼음 파편이 늘 s개를 맞힌다고 가정함",
    },
    rule: {
      en: "The ice can fly past the last marble, and then destroys fewer than s.",
      ko: "얼음 파편은 마지막 구슬 너머까지 날아갈 수 있고, 그러면 s개보다 적게 파괴합니다.",
    },
    instead: {
      en: "It goes wrong when the ice reaches a cell past the end of the line.",
      ko: "얼음 파편이 구슬이 없는 칸에 닿으면 잘못 동작합니다.",
    },
    lookFor: {
      en: "Look for an index into the list of marbles with no check against its length, or `length -= s`.",
      ko: "구슬 리스트의 길이를 확인하지 않고 인덱스로 접근하거나, 길이에서 s를 그냥 빼는 곳을 찾아보세요.",
    },
    forms: {
      "index-unchecked": {
        en: "The index is not checked, and it crashes",
        ko: "인덱스를 확인하지 않아 런타임 에러",
        patch: crashesWhen((target, count) => target >= count),
      },
      "check-off-by-one": {
        en: "The check lets the index just past the end through",
        ko: "끝 바로 다음 인덱스를 걸러 내지 못함",
        patch: crashesWhen((target, count) => target === count),
      },
      "empty-checked": {
        en: "Only an empty line is checked for",
        ko: "구슬이 하나도 없을 때만 확인",
        patch: crashesWhen((target, count) => count > 0 && target >= count),
      },
      "length-less-reach": {
        en: "The length falls by s, down to 0",
        ko: "길이를 무조건 s만큼 줄임(0까지)",
        patch: shortenedByReach("empty"),
      },
      "length-below-zero": {
        en: "The length falls by s, even below 0",
        ko: "길이를 무조건 s만큼 줄임(음수까지)",
        patch: shortenedByReach("unknown"),
      },
    },
  },
  {
    id: "ice-scores",
    title: { en: "Marbles destroyed by ice score", ko: "얼음으로 파괴한 구슬도 점수에 넣음" },
    rule: "ice",
    instead: {
      en: "It also adds the marbles that the ice destroys.",
      ko: "얼음 파편으로 파괴한 구슬도 점수에 더합니다.",
    },
    lookFor: {
      en: "Look for a counter that grows in the ice's loop, or one function that removes marbles for both.",
      ko: "얼음 파편 반복문에서 개수를 세거나, 파괴와 폭발에 같은 함수를 쓰는 곳을 찾아보세요.",
    },
    forms: {
      "by-number": {
        en: "Each scores its number",
        ko: "구슬 번호만큼 더함",
        patch: scoring((marble) => marble),
      },
      "by-count": { en: "Each scores 1", ko: "구슬마다 1점을 더함", patch: scoring(Math.sign) },
    },
  },
  {
    id: "slide-skipped",
    title: {
      en: "The marbles do not slide after the ice",
      ko: "얼음 파편을 던진 뒤 구슬을 당기지 않음",
    },
    rule: "slide",
    instead: {
      en: "It looks for runs while there are still gaps.",
      ko: "빈칸이 남은 채로 그룹을 찾습니다.",
    },
    lookFor: {
      en: "Check that you slide after the ice and after every explosion.",
      ko: "얼음 파편과 폭발 뒤에 매번 구슬을 당기는지 확인하세요.",
    },
    forms: {
      "after-ice": ({ ice, slide }) => {
        let iced: unknown;
        return {
          ice: (state, targets) => (iced = ice(state, targets)),
          slide: (state) => (state === iced ? state : slide(state)),
        };
      },
    },
  },
];
