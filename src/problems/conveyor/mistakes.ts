import { derail, type MistakeSource, type Patch, sum } from "../../kit/index.ts";
import { type Input, type Rules, type State, wornOut } from "./rules.ts";

/** Walks as if nobody could enter these positions. */
function walkAround(barred: readonly number[], state: State, walk: Rules["walk"]): State {
  const isBarred = (at: number): boolean => barred.includes(at + 1);
  const after = walk({
    ...state,
    durability: state.durability.map((left, at) => (isBarred(at) ? 0 : left)),
  });
  return {
    ...after,
    durability: after.durability.map((left, at) => (isBarred(at) ? state.durability[at]! : left)),
  };
}

const losingBlocked =
  (stillBlocks: boolean): Patch<Rules, Input, State> =>
  ({ walk }) => ({
    walk(state) {
      const walkers = stillBlocks
        ? state.robots
        : state.robots.filter((at) => state.durability[at]! > 0);
      const after = walk({ ...state, robots: walkers });
      return { ...after, robots: after.robots.filter((at, order) => at !== walkers[order]) };
    },
  });

const UNLOAD_RULE = {
  en: "A robot leaves as soon as it reaches position N, whether it rode or walked there.",
  ko: "로봇은 실려서든 걸어서든 N번 위치에 닿는 즉시 내립니다.",
};

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "youngest-walks-first",
    title: { en: "The robots walk from position 1 upwards", ko: "1번 위치의 로봇부터 이동함" },
    rule: "walk",
    instead: {
      en: "It goes over the belt from position 1, meets a robot again after each move, and walks it many cells.",
      ko: "1번 위치부터 훑기 때문에 방금 옮긴 로봇을 또 만나 여러 칸을 걷게 합니다.",
    },
    lookFor: {
      en: "The loop over the robots must count down, from N−1.",
      ko: "로봇을 옮기는 반복문이 N−1번 위치부터 거꾸로 도는지 확인하세요.",
    },
    patch: (_, { size }) => ({
      walk(state) {
        const durability = [...state.durability];
        const robots = [...state.robots];
        for (let order = robots.length - 1; order >= 0; order--) {
          const stop = Math.min(size + 1, robots[order - 1] ?? Infinity);
          while (robots[order]! + 1 < stop && durability[robots[order]!]! > 0)
            durability[robots[order]!++]!--;
        }
        return { ...state, durability, robots };
      },
    }),
  },
  {
    id: "no-unload-after-rotate",
    title: { en: "A robot that rides to the end stays on", ko: "회전한 뒤에 로봇을 내리지 않음" },
    rule: UNLOAD_RULE,
    instead: {
      en: "It takes a robot off only after the walk, so one that was carried to N blocks the robot behind it.",
      ko: "로봇이 걸은 뒤에만 내리기 때문에, N번 위치로 실려 온 로봇이 뒤 로봇을 막습니다.",
    },
    lookFor: {
      en: "Position N must be cleared twice in a step: after the rotation, and after the walk.",
      ko: "N번 위치의 로봇은 회전한 뒤와 걸은 뒤, 한 턴에 두 번 내려야 합니다.",
    },
    patch({ rotate, unload, walk }, { size }) {
      let hasWalked = false;
      return {
        rotate(state) {
          hasWalked = false;
          return rotate(state);
        },
        walk(state) {
          hasWalked = true;
          return walkAround([size + 1], state, walk);
        },
        unload: (state, end) => (hasWalked ? unload(state, end) : state),
      };
    },
  },
  {
    id: "unloads-past-the-end",
    title: { en: "Robots leave one position late", ko: "로봇을 N+1번 위치에서 내림" },
    rule: UNLOAD_RULE,
    instead: {
      en: "It lets a robot go on from N to N+1, and wear that cell, before it leaves.",
      ko: "로봇이 N번 위치를 지나 N+1번 위치까지 가서 그 칸의 내구도를 줄인 뒤에 내립니다.",
    },
    lookFor: {
      en: "Check the index of the end. In an array that counts from 0, it is N−1.",
      ko: "내리는 위치의 인덱스를 확인하세요. 0부터 세는 배열에서는 N−1입니다.",
    },
    patch: ({ unload }) => ({ unload: (state, end) => unload(state, end + 1) }),
  },
  {
    id: "old-positions-block",
    title: { en: "A robot that has moved on still blocks", ko: "이미 떠난 로봇에 막힘" },
    rule: "walk",
    instead: {
      en: "It tests the cell ahead against where the robots stood before the walk.",
      ko: "앞 칸이 비었는지를 로봇들이 걷기 전의 위치로 판단합니다.",
    },
    lookFor: {
      en: "Check whether the oldest robot moves first, and its old cell is cleared before the next robot is tested.",
      ko: "먼저 올라간 로봇부터 옮기는지, 다음 로봇을 보기 전에 떠난 칸을 비우는지 확인하세요.",
    },
    patch: ({ walk }) => ({ walk: (state) => walkAround(state.robots, state, walk) }),
  },
  {
    id: "blocked-robot-lost",
    title: { en: "A robot that cannot walk vanishes", ko: "걷지 못한 로봇이 사라짐" },
    rule: {
      en: "A robot that cannot walk stays where it is, and rides on with the belt.",
      ko: "걷지 못한 로봇은 제자리에 남아 벨트와 함께 움직입니다.",
    },
    instead: {
      en: "It keeps only the robots that walked.",
      ko: "걸어간 로봇만 남기고 나머지는 잃어버립니다.",
    },
    lookFor: {
      en: "The new list or array of robots must also get those that stay.",
      ko: "로봇을 새 리스트나 배열에 옮길 때 제자리에 남는 로봇도 넣는지 확인하세요.",
    },
    forms: {
      "at-once": {
        en: "It blocks nobody",
        ko: "뒤 로봇을 막지 않고 사라짐",
        patch: losingBlocked(false),
      },
      "after-blocking": {
        en: "It blocks the next robot first",
        ko: "뒤 로봇을 막은 뒤에 사라짐",
        patch: losingBlocked(true),
      },
    },
  },
  {
    id: "exactly-k",
    title: {
      en: "It ends only at exactly K worn-out cells",
      ko: "내구도 0인 칸이 정확히 K개일 때만 끝냄",
    },
    rule: {
      en: "The run ends when K or more cells are worn out. One step can wear out several.",
      ko: "내구도 0인 칸이 K개 이상이면 끝납니다. 한 턴에 여러 칸이 함께 0이 될 수 있습니다.",
    },
    instead: {
      en: "It never ends once the count has jumped over K.",
      ko: "개수가 K를 건너뛰면 영원히 끝나지 않습니다.",
    },
    lookFor: {
      en: "Look for == K or != K, where >= K is meant.",
      ko: "종료 조건에 >= K 대신 == K나 != K를 썼는지 보세요.",
    },
    patch: ({ check }) => ({
      check: (state, enough) =>
        wornOut(state) > enough ? derail("endless") : check(state, enough),
    }),
  },
  {
    id: "loads-before-rotate",
    title: { en: "A robot gets on before the first rotation", ko: "첫 회전 전에 로봇을 올림" },
    rule: {
      en: "The belt starts empty. A step rotates first, and loads after the walk.",
      ko: "처음에는 로봇이 없습니다. 한 턴은 회전으로 시작하고, 로봇은 이동이 끝난 뒤에 올립니다.",
    },
    instead: {
      en: "It puts a robot on the belt before the belt has moved.",
      ko: "벨트가 돌기 전에 로봇을 먼저 올립니다.",
    },
    lookFor: {
      en: "Check the order in the loop: rotate, walk, load, check.",
      ko: "반복문 안의 순서가 회전, 이동, 올리기, 종료 확인인지 보세요.",
    },
    forms: {
      once: {
        en: "Once, before the loop",
        ko: "반복문 앞에서 한 번",
        patch: ({ start, load }) => ({ start: (input) => load(start(input)) }),
      },
      "every-step": {
        en: "At the start of every step",
        ko: "턴을 시작할 때마다",
        patch: ({ rotate, load }) => ({
          rotate: (state) => rotate(load(state)),
          load: (state) => state,
        }),
      },
    },
  },
  {
    id: "load-wears-nothing",
    title: { en: "Loading a robot wears nothing", ko: "로봇을 올릴 때 내구도를 줄이지 않음" },
    rule: "load",
    instead: { en: "Only walking wears the cells.", ko: "로봇이 걸을 때만 내구도를 줄입니다." },
    lookFor: {
      en: "Where a robot is put on, 1 must be taken from that cell.",
      ko: "로봇을 올리는 곳에서 그 칸의 내구도도 1 빼는지 확인하세요.",
    },
    patch({ load }, { size }) {
      let [total, since] = [Infinity, 0];
      return {
        load(state) {
          const now = sum(state.durability, (left) => left);
          if (now < total) [total, since] = [now, state.steps];
          // After two rounds of the belt with no wear, every round is like the last.
          if (state.steps - since > 4 * size) derail("endless");
          return { ...load(state), durability: state.durability };
        },
      };
    },
  },
];
