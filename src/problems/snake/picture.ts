import { isOnBoard, isSameCell, type Picture, type Text } from "../../kit/index.ts";
import { ahead, ARROWS, type Input, rules, type State } from "./rules.ts";

const text = {
  hitsWall: { en: "It runs into the wall, and the game ends.", ko: "벽에 부딪혀 게임이 끝납니다." },
  hitsItself: {
    en: "It runs into itself, and the game ends.",
    ko: "자기 몸에 부딪혀 게임이 끝납니다.",
  },
  stretched: (arrow: string): Text => ({
    en: `The head goes ${arrow}, while the tail stays.`,
    ko: `꼬리는 그대로 두고 머리를 ${arrow} 방향으로 늘립니다.`,
  }),
  noApple: { en: "There is no apple, so the tail moves up.", ko: "사과가 없어서 꼬리를 당깁니다." },
  ate: (length: number): Text => ({
    en: `It eats the apple, and its length is ${length}.`,
    ko: `사과를 먹고 길이가 ${length}칸이 되었습니다.`,
  }),
  straight: { en: "It keeps its direction.", ko: "방향을 바꾸지 않습니다." },
  turned: (arrow: string): Text => ({
    en: `It turns to face ${arrow}.`,
    ko: `${arrow} 방향으로 돕니다.`,
  }),
  part: (place: number): Text => ({
    en: `cell ${place} of the snake`,
    ko: `뱀의 ${place}번째 마디`,
  }),
};

function captionOf(phase: string, { head, body }: State, before: State): Text {
  const arrow = ARROWS[head.direction]!;
  if (phase === "stretch") return text.stretched(arrow);
  if (phase === "feed")
    return body.length < before.body.length ? text.noApple : text.ate(body.length);
  return head.direction === before.head.direction ? text.straight : text.turned(arrow);
}

export const picture: Picture<Input, State> = {
  legend: {
    en: "The snake's head shows which way it faces.",
    ko: "뾰족한 머리가 뱀이 가는 방향을 가리킵니다.",
  },
  gauge: { label: { en: "seconds", ko: "지난 시간(초)" }, of: rules.answer },
  scene({ size }, { phase, state }, previous) {
    const { head, body, hasCrashed } = state;
    // The tone is not drawn. It tells apart two snakes that cover the same cells.
    const cells = body.map(({ row, column }, tone) => ({ row, column, tone }));
    const still = { layers: [{ kind: "snake", cells }], focus: head } as const;
    if (!previous) return still;
    if (!hasCrashed) return { ...still, caption: captionOf(phase, state, previous.state) };
    const hitsWall = !isOnBoard(ahead(head), size);
    const { row, column } = hitsWall ? head : ahead(head);
    const caption = hitsWall ? text.hitsWall : text.hitsItself;
    return { ...still, caption, marks: [{ row, column, kind: "burst" }] };
  },
  describeCell(_, { state }, cell, plain) {
    const place = state.body.findIndex((other) => isSameCell(other, cell)) + 1;
    return place === 0 ? plain : plain.with(0, text.part(place));
  },
};
