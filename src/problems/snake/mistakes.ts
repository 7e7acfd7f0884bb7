import { derail, formsByOrder, isSameCell, type MistakeSource, shifted } from "../../kit/index.ts";
import { CORNER, type Input, isAmong, type Rules, type State, without } from "./rules.ts";

export const mistakes: MistakeSource<Rules, Input, State>[] = [
  {
    id: "body-never-hit",
    title: { en: "The snake never hits itself", ko: "자기 몸과의 충돌을 놓침" },
    rule: "stretch",
    instead: {
      en: "Only a wall ends its game: it misses its body, or never grows one. No answer tells the two apart.",
      ko: "벽에 부딪힐 때만 게임이 끝납니다. 몸을 찾지 못하거나 몸이 자라지 않는 경우인데, 답만으로는 둘을 구분할 수 없습니다.",
    },
    lookFor: {
      en: "Look for a search of the body that compares by identity, or a list with a tuple. Also check that the apple is tested before the head is written over it.",
      ko: "몸에서 머리 위치를 찾을 때 값이 아닌 참조로 비교하거나 리스트와 튜플을 비교하는 곳, 또는 칸에 머리를 표시한 뒤에 사과인지 검사하는 곳을 찾아보세요.",
    },
    forms: {
      "body-missed": {
        en: "The body is not found",
        ko: "몸을 찾지 못함",
        patch: () => ({ isSnake: () => false }),
      },
      "apple-does-not-grow": {
        en: "Apples do not make it grow",
        ko: "사과를 먹어도 길어지지 않음",
        patch: ({ feed }) => ({
          feed: (state) => ({ ...feed(state), body: state.body.slice(0, -1) }),
        }),
      },
    },
  },
  {
    id: "tail-moves-first",
    title: { en: "The tail moves before the head", ko: "머리보다 꼬리를 먼저 옮김" },
    rule: "stretch",
    instead: {
      en: "It frees the tail's cell before it tests the head, so the head may follow the tail.",
      ko: "충돌을 검사하기 전에 꼬리 칸을 비워서, 머리가 꼬리 자리로 들어갈 수 있습니다.",
    },
    lookFor: {
      en: "Check whether the tail is removed before the test for a collision.",
      ko: "충돌을 검사하기 전에 꼬리를 지우는지 확인하세요.",
    },
    patch: ({ isSnake }) => ({
      isSnake: (state, cell) => isSnake(state, cell) && !isSameCell(cell, state.body.at(-1)!),
    }),
  },
  {
    id: "start-not-marked",
    title: { en: "The first cell is not marked as snake", ko: "시작 칸을 뱀으로 표시하지 않음" },
    rule: {
      en: "The snake lies on (1, 1) until its tail leaves it.",
      ko: "꼬리가 떠날 때까지 (1, 1)에는 뱀이 있습니다.",
    },
    instead: {
      en: "It lets the head enter (1, 1) while the tail has never left it.",
      ko: "꼬리가 아직 (1, 1)에 있는데도 머리가 그 칸에 들어갑니다.",
    },
    lookFor: {
      en: "Check that (1, 1) is marked on the board, and not only put into the body's queue.",
      ko: "(1, 1)을 몸의 큐에만 넣고 보드에는 표시하지 않은 곳을 찾아보세요.",
    },
    patch: ({ isSnake }) => ({
      isSnake: (state, cell) =>
        isSnake({ ...state, body: state.body.filter((part) => part !== CORNER) }, cell),
    }),
  },
  {
    id: "tail-by-neighbour",
    title: { en: "The next tail is any neighbouring cell", ko: "다음 꼬리를 인접한 칸에서 찾음" },
    rule: {
      en: "The tail follows the way that the head took.",
      ko: "꼬리는 머리가 지나간 길을 그대로 따라갑니다.",
    },
    instead: {
      en: "It looks round the tail for any cell of the snake, and takes the wrong one where the snake lies against itself.",
      ko: "꼬리 주변에서 뱀이 있는 칸을 찾기 때문에, 몸이 서로 맞닿아 있으면 엉뚱한 칸을 꼬리로 삼습니다.",
    },
    lookFor: {
      en: "Look for a loop over four directions at the tail. Keep the body in a queue.",
      ko: "꼬리에서 네 방향을 살피는 반복문을 확인하세요. 몸은 큐에 순서대로 저장하세요.",
    },
    forms: formsByOrder(
      (sides) =>
        ({ feed }) => ({
          feed(state) {
            const fed = feed(state);
            if (fed.body.length === state.body.length) return fed;
            const around = sides.map((side) => shifted(state.body.at(-1)!, side));
            const tail = around.find((cell) => isAmong(fed.body, cell)) ?? derail("unknown");
            return { ...fed, body: [...without(fed.body, tail), tail] };
          },
        }),
      ["→↓←↑", "↑↓←→", "↑→↓←"],
    ),
  },
  {
    id: "apple-stays",
    title: { en: "An apple can be eaten again", ko: "먹은 사과가 남아 있음" },
    rule: "feed",
    instead: {
      en: "It grows each time that it passes the cell.",
      ko: "그 칸을 지날 때마다 길어집니다.",
    },
    lookFor: {
      en: "Look for a list or board of apples from which none is removed.",
      ko: "사과 목록이나 배열에서 먹은 사과를 지우지 않는 곳을 찾아보세요.",
    },
    patch: ({ feed }) => ({ feed: (state) => ({ ...feed(state), apples: state.apples }) }),
  },
  {
    id: "turn-a-second-off",
    title: { en: "It turns a second early or late", ko: "방향 전환이 1초 어긋남" },
    rule: "turn",
    instead: {
      en: "Its new direction does not first act in second X+1.",
      ko: "바뀐 방향으로 처음 움직이는 때가 X+1초가 아닙니다.",
    },
    lookFor: {
      en: "Check the order of counting the second, moving and looking up the turn.",
      ko: "시간 증가, 이동, 방향 전환의 순서를 확인하세요.",
    },
    forms: {
      early: {
        en: "Before the move of second X",
        ko: "X초의 이동 전에 돎",
        patch: ({ start, sideAt, turn }) => ({
          start: (given) => turn(start(given), sideAt(given, 1)),
          sideAt: (given, second) => sideAt(given, second + 1),
        }),
      },
      late: {
        en: "After the move of second X+1",
        ko: "X+1초의 이동 뒤에 돎",
        patch: ({ sideAt }) => ({ sideAt: (given, second) => sideAt(given, second - 1) }),
      },
    },
  },
  {
    id: "turns-mirrored",
    title: { en: "Left and right change places", ko: "왼쪽과 오른쪽이 바뀜" },
    rule: "turn",
    instead: {
      en: "It turns right for L, and left for D.",
      ko: "L이면 오른쪽으로, D면 왼쪽으로 돕니다.",
    },
    lookFor: {
      en: "Look for a table of directions that runs the other way round than the +1 and −1 of the turns.",
      ko: "방향 배열의 순서와, 돌 때 더하고 빼는 1이 서로 맞는지 확인하세요.",
    },
    patch: ({ turn }) => ({
      turn: (state, side) => turn(state, side === undefined ? side : 1 - side),
    }),
  },
  {
    id: "turns-run-out",
    title: { en: "It reads a turn after the last", ko: "방향 전환이 끝났는데 다음 것을 읽음" },
    rule: "turn",
    instead: {
      en: "It looks at the next turn when there is none left, and crashes.",
      ko: "남은 방향 전환이 없는데 다음 것을 꺼내 보다가 런타임 에러가 납니다.",
    },
    lookFor: {
      en: "Check that the queue of turns is not empty before you read its front.",
      ko: "방향 전환 큐가 비었는지 확인하지 않고 맨 앞을 읽는 곳을 찾아보세요.",
    },
    patch: ({ sideAt }) => ({
      sideAt: (given, second) =>
        second > given.turns.at(-1)!.second ? derail("crash") : sideAt(given, second),
    }),
  },
];
