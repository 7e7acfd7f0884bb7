import { isOnBoard, isSameCell, randomInput, range, type Cell } from "../../kit/index.ts";
import type { EventRule, Generators, Random } from "../../kit/index.ts";
import { input } from "./input.ts";
import { ahead, CORNER, isAmong, LEFT, RIGHT, rules, type Input, type State } from "./rules.ts";
import type { Turn } from "./rules.ts";

const { start, isSnake, stretch, feed, turn } = rules;

interface Tour {
  readonly size: number;
  readonly apples: number;
  readonly turns: number;
  /** How often in a hundred it turns with no need. */
  readonly whim: number;
}

/** Random turns end a game within seconds, so this snake is steered, and apples are laid in its way. */
function tour(random: Random, { size, apples, turns, whim }: Tour): Input {
  const given = { size, apples: [] as Cell[], turns: [] as Turn[] };
  const visited = [CORNER];
  const hunger = random.pick([30, 60, 100]);
  let state = start(given);
  for (let second = 1; given.turns.length < turns && second < 10_000; second++) {
    state = stretch(state, false);
    const [cell] = state.body as [Cell];
    const isFed = given.apples.length < apples && !isAmong(visited, cell) && random.chance(hunger);
    if (isFed) given.apples.push(cell);
    if (given.apples.length < apples) visited.push(cell);
    state = feed({ ...state, apples: isFed ? [cell] : [] });
    const sides = random.shuffle([LEFT, RIGHT]);
    const choices = random.chance(whim) ? [...sides, undefined] : [undefined, ...sides];
    const safe = choices.filter((side) => {
      const next = ahead(turn(state, side).head);
      return isOnBoard(next, size) && !isSnake(state, next);
    });
    // The last turn is made blind, so that it can lead into the snake's own body.
    const isLast = safe.length === 0 || (given.turns.length === turns - 1 && random.chance(whim));
    const side = isLast ? sides[0] : safe[0];
    if (side !== undefined) given.turns.push({ second, side });
    if (isLast) break;
    state = turn(state, side);
  }
  return { ...given, apples: random.shuffle(given.apples) };
}

/** Round the edge of the largest board for as long as the turns last. */
function laps(): Input {
  const apples = range(2, 100).map((column) => ({ row: 1, column }));
  const turns = range(1, 100).map((count) => ({ second: 99 * count, side: RIGHT }));
  return { size: 100, apples: [...apples, { row: 100, column: 100 }], turns };
}

export const generators: Generators<Input> = {
  small: (random) =>
    tour(random, {
      size: random.int(4, 7),
      apples: random.int(1, 6),
      turns: random.int(2, 6),
      whim: 35,
    }),
  coiled: {
    scale: "small",
    description: { en: "A long snake on a tiny board", ko: "작은 보드를 채우는 긴 뱀" },
    generate: (random) =>
      tour(random, {
        size: random.int(2, 4),
        apples: random.int(2, 12),
        turns: random.int(3, 10),
        whim: 60,
      }),
  },
  tiny: (random) => randomInput(input, random, { N: [2, 5], K: [0, 6], L: [1, 4], X: [1, 8] }),
  medium: (random) =>
    tour(random, {
      size: random.int(6, 20),
      apples: random.int(0, 30),
      turns: random.int(8, 40),
      whim: 25,
    }),
  largest: (random) => tour(random, { size: 100, apples: 100, turns: 100, whim: 1 }),
  "longest-life": {
    scale: "large",
    description: { en: "The snake lives for 10,000 seconds", ko: "10,000초 동안 사는 뱀" },
    generate: laps,
  },
};

const crashes = (
  id: string,
  en: string,
  ko: string,
  test: (state: State, input: Input) => boolean,
): EventRule<Input, State> => ({
  id,
  text: { en, ko },
  phase: "stretch",
  happens: (_, state, input) => state.hasCrashed && test(state, input),
});

export const events: EventRule<Input, State>[] = [
  crashes(
    "fills-the-board",
    "the snake fills the board",
    "뱀이 보드를 가득 채움",
    ({ body }, { size }) => body.length === size * size,
  ),
  crashes("bites-its-tail", "the head meets the tail", "머리가 꼬리에 부딪힘", (state) =>
    isSameCell(ahead(state.head), state.body.at(-1)!),
  ),
  crashes("bites-its-body", "the head meets the body", "머리가 몸통에 부딪힘", (state) =>
    isAmong(state.body.slice(0, -1), ahead(state.head)),
  ),
  ...["right", "bottom", "left", "top"].map((wall, direction) =>
    crashes(
      `hits-${wall}-wall`,
      `the snake hits the ${wall} wall`,
      `${["오른쪽", "아래쪽", "왼쪽", "위쪽"][direction]} 벽에 부딪힘`,
      (state, { size }) =>
        state.head.direction === direction && !isOnBoard(ahead(state.head), size),
    ),
  ),
  crashes(
    "turns-left-over",
    "the game ends before the last turn",
    "방향 전환이 남았는데 게임이 끝남",
    ({ seconds }, { turns }) => turns.at(-1)!.second > seconds,
  ),
  {
    id: "back-on-an-eaten-apple",
    text: { en: "the head comes back to where an apple was", ko: "사과를 먹은 칸에 다시 들어감" },
    phase: "feed",
    happens: ({ head, apples }, _, given) => isAmong(given.apples, head) && !isAmong(apples, head),
  },
];
