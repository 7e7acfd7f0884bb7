import { derail, type MistakeSource, type Patch } from "../../kit/index.ts";
import {
  beside,
  CLEAN,
  DIRTY,
  groundAt,
  type Input,
  type Robot,
  type Rules,
  type State,
} from "./rules.ts";

type VacuumPatch = Patch<Rules, Input, State>;

const facing = (state: State, direction: number): State => ({
  ...state,
  robot: { ...state.robot, direction },
});

const inOrder =
  (...directions: number[]): VacuumPatch =>
  () => ({
    towardsDirt: ({ room, robot }) =>
      directions.find((direction) => groundAt(room, beside(robot, direction)) === DIRTY),
  });

/** The direction only ever falls, and the run derails when it is used below `least`. */
const falling =
  (least: number, ending: "crash" | "corrupt"): VacuumPatch =>
  ({ turnLeft }, { robot }) => {
    let unwrapped = robot.direction;
    return {
      turnLeft: (direction) => (--unwrapped < least ? derail(ending) : turnLeft(direction)),
    };
  };

const TURN_RULE = {
  en: "The robot turns left before it looks, so it tries left, behind, right, and straight ahead last.",
  ko: "먼저 왼쪽으로 돌고 나서 앞을 봅니다. 그래서 왼쪽, 뒤, 오른쪽, 정면의 순서로 살핍니다.",
};
const BACK_RULE = {
  en: "With no dirt beside it, the robot backs up over any floor, and stops for good at a wall.",
  ko: "주변에 청소할 칸이 없으면 벽이 아닌 칸으로 후진하고, 뒤가 벽이면 완전히 멈춥니다.",
};

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "fixed-search-order",
    title: { en: "Neighbours are tried in a fixed order", ko: "주변 칸을 항상 같은 순서로 살핌" },
    rule: TURN_RULE,
    instead: {
      en: "It tries them in one order, whichever way the robot faces.",
      ko: "바라보는 방향과 상관없이 정해진 순서로 살핍니다.",
    },
    lookFor: {
      en: "The loop over four directions must begin from the robot's own.",
      ko: "네 방향을 도는 반복문이 지금 방향을 기준으로 시작하는지 확인하세요.",
    },
    forms: {
      clockwise: { en: "↑ → ↓ ←", patch: inOrder(0, 1, 2, 3) },
      anticlockwise: { en: "↑ ← ↓ →", patch: inOrder(0, 3, 2, 1) },
      "from-west": { en: "← ↓ → ↑", patch: inOrder(3, 2, 1, 0) },
      "up-down-left-right": { en: "↑ ↓ ← →", patch: inOrder(0, 2, 3, 1) },
    },
  },
  {
    id: "east-west-swapped",
    title: {
      en: "East and west change places at the start",
      ko: "처음 방향의 동쪽과 서쪽이 뒤바뀜",
    },
    rule: {
      en: "In the input, 1 is east and 3 is west.",
      ko: "입력의 방향은 1이 동쪽, 3이 서쪽입니다.",
    },
    instead: {
      en: "It lists its directions anticlockwise, and uses the input's d as it is. Both official samples start facing north.",
      ko: "방향 배열을 반시계 순서로 만들고 입력의 d를 그대로 씁니다. 공식 예제는 둘 다 북쪽에서 시작해서 드러나지 않습니다.",
    },
    lookFor: {
      en: "List north, east, south, west, and turn with (d + 3) % 4.",
      ko: "방향 배열은 북, 동, 남, 서 순서로 두고 (d + 3) % 4로 도세요.",
    },
    patch: ({ start }) => ({
      start: (input) => facing(start(input), (4 - input.robot.direction) % 4),
    }),
  },
  {
    id: "turns-right",
    title: { en: "The robot turns clockwise", ko: "시계 방향으로 돎" },
    rule: TURN_RULE,
    instead: {
      en: "It adds 1 to the direction, which turns the robot to its right.",
      ko: "방향에 1을 더해서 오른쪽으로 돕니다.",
    },
    lookFor: {
      en: "With north, east, south, west, a left turn is (d + 3) % 4.",
      ko: "북, 동, 남, 서 순서에서 왼쪽으로 도는 식은 (d + 3) % 4입니다.",
    },
    patch: () => ({ turnLeft: (direction) => (direction + 1) % 4 }),
  },
  {
    id: "looks-before-turning",
    title: { en: "The robot looks ahead before it turns", ko: "돌기 전에 정면부터 살핌" },
    rule: TURN_RULE,
    instead: {
      en: "It goes straight on whenever the cell ahead is dirty.",
      ko: "정면이 청소하지 않은 칸이면 돌지 않고 전진합니다.",
    },
    lookFor: {
      en: "In the loop, the turn must come before the test.",
      ko: "반복문 안에서 회전이 검사보다 먼저인지 확인하세요.",
    },
    patch: ({ towardsDirt }) => ({
      towardsDirt: (state, turn) =>
        towardsDirt(facing(state, (state.robot.direction + 1) % 4), turn),
    }),
  },
  {
    id: "cleaned-is-wall",
    title: { en: "A cleaned cell stops the robot like a wall", ko: "청소한 칸을 벽처럼 여김" },
    rule: BACK_RULE,
    instead: {
      en: "It stops as soon as no neighbour is dirty.",
      ko: "주변에 청소할 칸이 없으면 후진하지 못하고 바로 멈춥니다.",
    },
    lookFor: {
      en: "Mark cleaned cells with something other than 1, and test for a wall with == 1.",
      ko: "청소한 칸은 1이 아닌 값으로 표시하고, 벽인지는 == 1로 검사하세요.",
    },
    patch: () => ({ backUp: (state) => ({ ...state, isOver: true }) }),
  },
  {
    id: "search-backtracks",
    title: {
      en: "Cleaning goes on after the robot has stopped",
      ko: "멈춘 뒤에도 재귀가 돌아와 계속 청소함",
    },
    rule: BACK_RULE,
    instead: {
      en: "It goes back to earlier cells as a search does, and cleans all the floor that it can reach.",
      ko: "탐색하듯 이전 칸으로 되돌아가서, 이어진 빈칸을 모두 청소합니다.",
    },
    lookFor: {
      en: "A recursive call needs a return right after it.",
      ko: "재귀 호출 바로 뒤에 return이 있는지 확인하세요.",
    },
    patch({ clean, backUp }) {
      const visited: Robot[] = [];
      return {
        clean(state) {
          visited.push(state.robot);
          return clean(state);
        },
        backUp(state) {
          const after = backUp(state);
          const isBesideDirt = (robot: Robot): boolean =>
            [0, 1, 2, 3].some((way) => groundAt(state.room, beside(robot, way)) === DIRTY);
          while (after.isOver && visited.length > 0) {
            const robot = visited.pop()!;
            if (isBesideDirt(robot)) return { ...state, robot };
          }
          return after;
        },
      };
    },
  },
  {
    id: "stale-direction",
    title: { en: "The starting direction is used again", ko: "지금 방향 대신 처음 방향을 씀" },
    rule: {
      en: "The robot turns from, and backs away from, the direction that it faces now.",
      ko: "회전과 후진은 모두 지금 바라보는 방향을 기준으로 합니다.",
    },
    instead: {
      en: "It uses the direction of the input after the robot has turned.",
      ko: "로봇 청소기가 돈 뒤에도 입력으로 받은 방향을 씁니다.",
    },
    lookFor: {
      en: "Look for a global d beside a parameter or a local variable for the same thing.",
      ko: "전역 변수 d와 매개변수나 지역 변수를 섞어 쓰지 않았는지 확인하세요.",
    },
    forms: {
      backing: {
        en: "When it backs up",
        ko: "후진할 때",
        patch: ({ backUp }, { robot }) => ({
          backUp: (state) => facing(backUp(facing(state, robot.direction)), state.robot.direction),
        }),
      },
      "backing-and-after": {
        en: "When it backs up, and from then on",
        ko: "후진할 때와 그 뒤에",
        patch: ({ backUp }, { robot }) => ({
          backUp: (state) => backUp(facing(state, robot.direction)),
        }),
      },
      turning: {
        en: "When it turns",
        ko: "회전할 때",
        patch: ({ towardsDirt }, { robot }) => ({
          towardsDirt: (state, turn) => towardsDirt(facing(state, robot.direction), turn),
        }),
      },
    },
  },
  {
    id: "direction-below-zero",
    title: { en: "The direction falls below 0", ko: "방향이 음수가 됨" },
    rule: {
      en: "A left turn from north (0) gives west (3).",
      ko: "북쪽(0)에서 왼쪽으로 돌면 서쪽(3)입니다.",
    },
    instead: {
      en: "It takes 1 from the direction, and uses the negative number as an index.",
      ko: "방향에서 1을 뺀 음수를 그대로 인덱스로 씁니다.",
    },
    lookFor: {
      en: "Turn with (d + 3) % 4. In C, Java and JavaScript, (0 - 1) % 4 is -1.",
      ko: "(d + 3) % 4로 도세요. C, Java, JavaScript에서 (0 - 1) % 4는 -1입니다.",
    },
    forms: {
      "at-once": { en: "At −1", ko: "−1이 될 때", patch: falling(0, "corrupt") },
      "in-python": {
        en: "At −5, as in Python",
        ko: "파이썬처럼 −5가 될 때",
        patch: falling(-4, "crash"),
      },
    },
  },
  {
    id: "recounts-on-reverse",
    title: { en: "A cell is counted again after backing up", ko: "후진한 칸을 또 셈" },
    rule: {
      en: "A cell counts once, when it is cleaned.",
      ko: "한 칸은 청소할 때 한 번만 셉니다.",
    },
    instead: {
      en: "It adds 1 for every cell that the robot stands on.",
      ko: "이미 청소한 칸에 다시 서도 1을 더합니다.",
    },
    lookFor: {
      en: "The count must stand inside the test for a dirty cell.",
      ko: "청소하지 않은 칸일 때만 개수를 늘리는지 확인하세요.",
    },
    patch: ({ clean }) => ({
      clean: (state) =>
        groundAt(state.room, state.robot) === CLEAN
          ? { ...state, cleaned: state.cleaned + 1 }
          : clean(state),
    }),
  },
];
