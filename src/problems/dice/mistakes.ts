import { amountAt, isOnGrid, type MistakeSource, type Patch, withAmount } from "../../kit/index.ts";
import { cellAhead, type Face, type Input, NUMBERED, type Rules, type State } from "./rules.ts";

const FACES = Object.keys(NUMBERED) as Face[];

/**
 * The table knows one way for the die to lie on each face: that after one roll from the start, or
 * for the first top, after rolling twice by `over`.
 */
const byTable =
  (over: number): Patch<Rules, Input, State> =>
  ({ tipped }) => {
    const once = [1, 2, 3, 4].map((command) => tipped(NUMBERED, command));
    const ways = [NUMBERED, ...once, tipped(tipped(NUMBERED, over), over)];
    let names = NUMBERED;
    return {
      tipped(faces, command) {
        const numbers = new Map(FACES.map((face) => [names[face], faces[face]]));
        const { bottom } = tipped(names, command);
        names = ways.find((way) => way.bottom === bottom)!;
        return {
          ...faces,
          ...Object.fromEntries(FACES.map((face) => [face, numbers.get(names[face])])),
        };
      },
    };
  };

const isSkipped = ({ map, die }: State, command: number): boolean =>
  !isOnGrid(map, cellAhead(die, command));

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "x-y-swapped",
    title: { en: "x is taken for the column", ko: "x를 열, y를 행으로 읽음" },
    rule: { en: "The die starts in row x and column y.", ko: "주사위는 x행 y열에서 시작합니다." },
    instead: {
      en: "It starts in row y and column x. Every official sample has x = y, so they all pass.",
      ko: "y행 x열에서 시작합니다. 공식 예제는 모두 x = y여서 예제로는 드러나지 않습니다.",
    },
    lookFor: {
      en: "Check the order in which x and y are read, against map[row][column].",
      ko: "x와 y를 읽는 순서가 map[행][열]과 맞는지 확인하세요.",
    },
    patch: ({ start }) => ({
      start: (input) => start({ ...input, row: input.column, column: input.row }),
    }),
  },
  {
    id: "copies-when-skipped",
    title: { en: "A skipped command still copies", ko: "무시한 명령에서도 복사함" },
    rule: "roll",
    instead: {
      en: "It copies between the cell and the bottom face though the die has not moved.",
      ko: "주사위가 움직이지 않았는데도 칸과 바닥면 사이에서 수를 복사합니다.",
    },
    lookFor: {
      en: "The copy must stand behind the test of the edge, as the print does.",
      ko: "출력뿐 아니라 복사도 범위 검사를 통과했을 때만 하는지 확인하세요.",
    },
    patch: ({ step }) => ({
      step: (state, input, number, rules) =>
        isSkipped(state, input.commands[number - 1]!) && isOnGrid(state.map, state.die)
          ? step(rules.copy(state), input, number, rules)
          : step(state, input, number, rules),
    }),
  },
  {
    id: "rolls-when-skipped",
    title: {
      en: "A skipped command still turns the die",
      ko: "무시한 명령에서도 주사위의 면을 돌림",
    },
    rule: "roll",
    instead: {
      en: "It moves the faces first, and tests the edge afterwards.",
      ko: "면을 먼저 옮기고 나서 범위를 검사합니다.",
    },
    lookFor: {
      en: "The test of the edge must come before the roll.",
      ko: "범위 검사가 주사위를 굴리는 코드보다 위에 있는지 확인하세요.",
    },
    patch: ({ step }) => ({
      step(state, input, number, rules) {
        const command = input.commands[number - 1]!;
        const faces = isSkipped(state, command) ? rules.tipped(state.faces, command) : state.faces;
        return step({ ...state, faces }, input, number, rules);
      },
    }),
  },
  {
    id: "top-copied-to-cell",
    title: { en: "A cell of 0 gets the top face", ko: "0인 칸에 윗면의 수를 복사함" },
    rule: "copy",
    instead: {
      en: "It gives the cell the number on the top face.",
      ko: "바닥면이 아니라 윗면의 수를 복사합니다.",
    },
    lookFor: {
      en: "Both branches of the copy must use the index of the bottom face.",
      ko: "복사하는 두 경우 모두 바닥면의 인덱스를 쓰는지 확인하세요.",
    },
    patch: ({ copy }) => ({
      copy: (state) =>
        amountAt(state.map, state.die) === 0
          ? { ...state, map: withAmount(state.map, state.die, state.faces.top) }
          : copy(state),
    }),
  },
  {
    id: "skipped-move-kept",
    title: { en: "The die is left off the map", ko: "지도 밖으로 나간 좌표를 되돌리지 않음" },
    rule: "roll",
    instead: {
      en: "It changes the position before testing it, and does not change it back.",
      ko: "좌표를 먼저 바꾼 뒤에 범위를 검사하고, 벗어났을 때 되돌리지 않습니다.",
    },
    lookFor: {
      en: "Work out the next cell in variables of its own, and move only if it is on the map.",
      ko: "다음 칸은 nx, ny처럼 따로 계산하고, 지도 안일 때만 좌표를 바꾸세요.",
    },
    patch: ({ step }) => ({
      step(state, input, number, rules) {
        const command = input.commands[number - 1]!;
        if (!isSkipped(state, command)) return step(state, input, number, rules);
        return [{ phase: "roll", state: { ...state, die: cellAhead(state.die, command) } }];
      },
    }),
  },
  {
    id: "next-face-by-table",
    title: { en: "The next face comes from a fixed table", ko: "다음 바닥면을 고정된 표에서 찾음" },
    rule: {
      en: "The face that comes down depends on how the die is turned, and not only on the face that it lies on.",
      ko: "다음 바닥면은 지금의 바닥면뿐 아니라 주사위가 어느 쪽으로 돌아가 있는지에도 달려 있습니다.",
    },
    instead: {
      en: "It finds the next bottom face from the present one and the command alone.",
      ko: "지금의 바닥면과 명령만으로 다음 바닥면을 정합니다.",
    },
    lookFor: {
      en: "Keep all six faces, and move four of them in each roll.",
      ko: "여섯 면을 모두 저장하고, 굴릴 때마다 네 면을 옮기세요.",
    },
    forms: {
      "over-east": {
        en: "Face 1 lies as after two rolls east",
        ko: "1번 면은 동쪽으로 두 번 굴린 모양",
        patch: byTable(1),
      },
      "over-north": {
        en: "Face 1 lies as after two rolls north",
        ko: "1번 면은 북쪽으로 두 번 굴린 모양",
        patch: byTable(3),
      },
    },
  },
  {
    id: "faces-start-numbered",
    title: { en: "The faces start with 1 to 6", ko: "주사위의 면을 1~6으로 시작함" },
    rule: "start",
    instead: {
      en: "It takes the numbers in the statement's drawing for what the faces hold. They are only names.",
      ko: "전개도의 숫자를 면에 적힌 수로 씁니다. 그 숫자는 면의 이름일 뿐입니다.",
    },
    lookFor: {
      en: "Check the first values of the die's array.",
      ko: "주사위 배열의 초깃값을 확인하세요.",
    },
    patch: ({ start }) => ({ start: (input) => ({ ...start(input), faces: NUMBERED }) }),
  },
];
