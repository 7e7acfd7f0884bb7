import { type MistakeSource, type Patch, range, sum } from "../../kit/index.ts";
import { type Input, isGear, LEFT, RIGHT, type Rules, type State } from "./rules.ts";

type GearPatch = Patch<Rules, Input, State>;

/** The directions by the rules, each then changed by its distance from the ordered gear. */
const redirecting =
  (change: (own: number, distance: number, ordered: number) => number): GearPatch =>
  ({ mesh }) => ({
    mesh(state, order, drives) {
      const { teeth, directions } = mesh(state, order, drives);
      const distanceOf = (at: number): number => Math.abs(at + 1 - order.gear);
      return {
        teeth,
        directions: directions.map(
          (own, at) => own && change(own, distanceOf(at), order.direction),
        ),
      };
    },
  });

const turningFirst =
  (isEvery: boolean): GearPatch =>
  ({ mesh, turned }) => ({
    mesh: (state, order, drives) =>
      mesh(state, order, (teeth, near, far) => {
        const direction = order.direction * (-1) ** Math.abs(near - order.gear);
        const early = isEvery || near === order.gear ? direction : 0;
        return drives(teeth.with(near - 1, turned(teeth[near - 1]!, early)), near, far);
      }),
  });

const jumping =
  (flipsAtEveryGear: boolean): GearPatch =>
  () => ({
    mesh({ teeth }, { gear, direction }, drives) {
      const directions = [0, 0, 0, 0].with(gear - 1, direction);
      for (const side of [-1, 1]) {
        for (let far = gear + side, way = direction; isGear(far); far += side) {
          const isDriven = drives(teeth, far - side, far);
          if (isDriven || flipsAtEveryGear) way = -way;
          if (isDriven) directions[far - 1] = way;
        }
      }
      return { teeth, directions };
    },
  });

const shiftedOnTheLeft =
  (by: number): GearPatch =>
  ({ drives }) => ({
    drives: (teeth, near, far) =>
      far > near
        ? drives(teeth, near, far)
        : isGear(near + by) && isGear(far + by) && drives(teeth, near + by, far + by),
  });

const endingWith =
  (tooth: number): GearPatch =>
  ({ turned }) => ({
    turned: (teeth, direction) =>
      direction === -1 ? turned(teeth, -1).with(7, teeth[tooth]!) : turned(teeth, direction),
  });

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "chain-jumps-a-gap",
    title: {
      en: "A gear turns though its neighbour stands still",
      ko: "회전이 끊긴 너머의 톱니바퀴가 돎",
    },
    rule: "mesh",
    instead: {
      en: "It goes on past equal teeth, and turns any further gear whose touching teeth differ.",
      ko: "극이 같은 곳을 지나서도 계속 살펴보고, 맞닿은 극이 다르면 돌립니다.",
    },
    lookFor: {
      en: "The loop to each side needs a break at equal teeth.",
      ko: "양옆으로 가는 반복문이 같은 극을 만나면 break하는지 확인하세요.",
    },
    forms: {
      "by-distance": {
        en: "The direction flips at every gear",
        ko: "한 칸마다 방향을 뒤집음",
        patch: jumping(true),
      },
      "by-turns": {
        en: "It flips at each gear that turns",
        ko: "도는 톱니바퀴마다 방향을 뒤집음",
        patch: jumping(false),
      },
    },
  },
  {
    id: "compares-after-turning",
    title: { en: "Teeth are compared after a gear has turned", ko: "돌린 뒤에 극을 비교함" },
    rule: "mesh",
    instead: {
      en: "It turns a gear, and then compares its new tooth with the neighbour's.",
      ko: "톱니바퀴를 먼저 돌린 다음, 새로 맞닿은 극을 이웃과 비교합니다.",
    },
    lookFor: {
      en: "Note the direction of all four gears first, and turn them afterwards.",
      ko: "네 톱니바퀴의 방향을 먼저 모두 적어 두고, 그다음에 돌리세요.",
    },
    forms: {
      "every-gear": {
        en: "Every gear of the chain",
        ko: "도는 톱니바퀴마다",
        patch: turningFirst(true),
      },
      "first-gear": {
        en: "Only the ordered gear",
        ko: "명령받은 톱니바퀴만",
        patch: turningFirst(false),
      },
    },
  },
  {
    id: "neighbours-only",
    title: { en: "The turn reaches only the next gears", ko: "바로 옆 톱니바퀴까지만 돌림" },
    rule: "mesh",
    instead: {
      en: "A driven gear never drives the one beyond it.",
      ko: "따라 도는 톱니바퀴가 그다음 톱니바퀴를 돌리지 않습니다.",
    },
    lookFor: {
      en: "A loop or a recursion must go on to each end of the row.",
      ko: "반복문이나 재귀로 양쪽 끝까지 전달하는지 확인하세요.",
    },
    patch: redirecting((own, distance) => (distance > 1 ? 0 : own)),
  },
  {
    id: "turns-the-same-way",
    title: {
      en: "The direction is not reversed at each gear",
      ko: "이웃으로 갈 때마다 방향을 뒤집지 않음",
    },
    rule: "mesh",
    instead: {
      en: "It turns two touching gears the same way.",
      ko: "맞닿은 두 톱니바퀴를 같은 방향으로 돌립니다.",
    },
    lookFor: {
      en: "The direction must change its sign at every link of the chain.",
      ko: "한 칸 전달할 때마다 방향의 부호를 바꾸는지 확인하세요.",
    },
    forms: {
      never: {
        en: "All turn as ordered",
        ko: "모두 명령받은 방향으로",
        patch: redirecting((_, __, ordered) => ordered),
      },
      once: {
        en: "All others turn against the order",
        ko: "나머지는 모두 반대 방향으로",
        patch: redirecting((own, distance, ordered) => (distance > 0 ? -ordered : own)),
      },
    },
  },
  {
    id: "tooth-lost",
    title: {
      en: "An anticlockwise turn loses a tooth",
      ko: "반시계 방향으로 돌릴 때 톱니 하나를 잃음",
    },
    rule: {
      en: "Anticlockwise, the first tooth becomes the last.",
      ko: "반시계 방향으로 돌리면 첫 톱니가 마지막 톱니가 됩니다.",
    },
    instead: {
      en: "It puts another tooth at the end, so one is lost and one doubled.",
      ko: "맨 뒤에 다른 톱니를 넣어서, 하나는 사라지고 하나는 둘이 됩니다.",
    },
    lookFor: {
      en: "Save the first tooth before the others are shifted.",
      ko: "나머지를 당기기 전에 첫 톱니를 따로 저장하는지 확인하세요.",
    },
    forms: {
      "last-kept": {
        en: "The last tooth stays",
        ko: "마지막 톱니가 그대로 남음",
        patch: endingWith(7),
      },
      "read-late": {
        en: "The first is read after the shift",
        ko: "당긴 뒤에 첫 톱니를 읽음",
        patch: endingWith(1),
      },
    },
  },
  {
    id: "left-index-off",
    title: {
      en: "The wrong teeth are compared on the left",
      ko: "왼쪽으로 전달할 때 엉뚱한 톱니를 비교함",
    },
    rule: {
      en: "On either side, tooth 2 of the left gear touches tooth 6 of the right gear, counting from 0.",
      ko: "어느 쪽으로 전달하든, 0부터 셀 때 왼쪽 톱니바퀴의 2번 톱니와 오른쪽 톱니바퀴의 6번 톱니가 맞닿습니다.",
    },
    instead: {
      en: "It passes the turn on correctly to the right, but compares other teeth to the left.",
      ko: "오른쪽으로는 맞게 전달하지만, 왼쪽으로 갈 때는 다른 톱니를 비교합니다.",
    },
    lookFor: {
      en: "Look for code that serves both sides, or was copied from one to the other.",
      ko: "양쪽에 같이 쓰거나 한쪽에서 복사해 온 코드의 인덱스를 확인하세요.",
    },
    forms: {
      "pair-before": {
        en: "The pair one further left",
        ko: "한 칸 왼쪽의 쌍",
        patch: shiftedOnTheLeft(-1),
      },
      "pair-after": {
        en: "The pair one further right",
        ko: "한 칸 오른쪽의 쌍",
        patch: shiftedOnTheLeft(1),
      },
      "outer-teeth": {
        en: "Teeth 2 and 6 change places",
        ko: "2번과 6번 톱니가 뒤바뀜",
        patch: () => ({
          drives: (teeth, near, far) => teeth[near - 1]![RIGHT] !== teeth[far - 1]![LEFT],
        }),
      },
    },
  },
  {
    id: "score-not-weighted",
    title: { en: "Every gear scores 1", ko: "모든 톱니바퀴를 1점으로 셈" },
    rule: {
      en: "Gears 1 to 4 are worth 1, 2, 4 and 8.",
      ko: "1번부터 4번 톱니바퀴는 차례로 1, 2, 4, 8점입니다.",
    },
    instead: {
      en: "It counts the south poles at the top, as the sequel (15662) asks.",
      ko: "톱니바퀴 (2)(15662번)처럼 12시 방향이 S극인 개수만 셉니다.",
    },
    lookFor: {
      en: "The sum at the end needs a power of 2 for each gear.",
      ko: "마지막에 톱니바퀴마다 2의 거듭제곱을 더하는지 확인하세요.",
    },
    patch: () => ({ answer: ({ teeth }) => sum(range(0, 3), (at) => teeth[at]![0]!) }),
  },
];
