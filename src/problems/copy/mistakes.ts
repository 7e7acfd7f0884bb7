import type { MistakesSource } from "../../kit/catalogue.ts";
import { amountAt, derail, gridOf, isOnBoard, isSameCell, shifted, sum } from "../../kit/index.ts";
import type { Cell, MistakeSource, Patch } from "../../kit/index.ts";
import { countOf, DIRECTIONS, FRESH_SMELL, isAlike, isOn, isOpen, merged } from "./rules.ts";
import { SHARK_MOVES, SIZE, type Input, type Path, type Rules, type Shoal } from "./rules.ts";
import type { State } from "./rules.ts";

type Fault = Patch<Rules, Input, State>;

const clockwise = (direction: number): number => (direction % 8) + 1;

function ahead(shoal: Shoal, direction: number): Shoal {
  return { ...shoal, ...shifted(shoal, DIRECTIONS[direction - 1]!), direction };
}

function swumClockwise(shoal: Shoal, state: State): Shoal {
  const tries = DIRECTIONS.map((_, turns) => ahead(shoal, clockwise(shoal.direction + turns - 1)));
  return tries.find((moved) => isOpen(state, moved)) ?? shoal;
}

const whenStuck =
  (instead: (shoal: Shoal) => Shoal): Fault =>
  ({ swum }) => ({
    swum(shoal, state) {
      const moved = swum(shoal, state);
      const result = isSameCell(moved, shoal) ? instead(shoal) : moved;
      return isOnBoard(result, SIZE) ? result : derail("corrupt");
    },
  });

/** Codetree puts the hunter first, and counts directions anticlockwise from up. */
function asPacman({ steps, fish, shark }: Input): string {
  const lines = fish.map(({ row, column, direction }) => [row, column, ((11 - direction) % 8) + 1]);
  const rows = [[fish.length, steps], [shark.row, shark.column], ...lines];
  return rows.map((row) => `${row.join(" ")}\n`).join("");
}

/** All 64 ways to move, where a move off the board leaves the shark in its cell. */
function pathsAlongEdges(shark: Cell): Path[] {
  const around = (cell: Cell): Cell[] =>
    SHARK_MOVES.map((move) => shifted(cell, move)).map((to) => (isOnBoard(to, SIZE) ? to : cell));
  return around(shark).flatMap((first) =>
    around(first).flatMap((second) => around(second).map((third) => [first, second, third])),
  );
}

const only =
  (allows: (path: Path, shark: Cell) => boolean): Fault =>
  ({ paths }) => ({ paths: (shark) => paths(shark).filter((path) => allows(path, shark)) });

const whenHungry =
  (instead: (shark: Cell, path: Path) => Path): Fault =>
  ({ hunt }) => ({
    hunt: (state, path) =>
      hunt(state, state.fish.some((one) => isOn(path, one)) ? path : instead(state.shark, path)),
  });

const isNew = (cell: Cell, at: number, path: Path): boolean => !isOn(path.slice(0, at), cell);

/** A list holds every fish, eaten or not, and only the count of a cell tells whether any live. */
const keepingEaten: Fault = ({ swum }, input) => {
  let listed: Shoal[] = input.fish.map((one) => ({ ...one, count: 1 }));
  const indexOf = ({ row, column }: Cell): number => SIZE * (row - 1) + column - 1;
  return {
    swim(state) {
      if (listed.length > 1000) derail("unknown");
      const counts = gridOf(SIZE, (at) =>
        countOf(state.fish.filter((one) => isOn([at], one))),
      ).flat();
      const moved: Shoal[] = [];
      const copies = listed.filter((one) => {
        if (counts[indexOf(one)] === 0) return false;
        moved.push(swum(one, state));
        counts[indexOf(one)]!--;
        counts[indexOf(moved.at(-1)!)]!++;
        return true;
      });
      listed = [...moved, ...copies];
      const fish = moved.toReversed().filter((one) => counts[indexOf(one)]!-- > 0);
      return { ...state, fish: merged(fish), copies: merged(copies) };
    },
  };
};

/** `smellOf` is given a cell's smell before the hunt and after it, and whether the shark came by. */
const leaving =
  (smellOf: (old: number, right: number, isOnPath: boolean) => number): Fault =>
  ({ hunt }) => ({
    hunt(state, path) {
      const next = hunt(state, path);
      const smell = gridOf(SIZE, (cell) =>
        smellOf(amountAt(state.smell, cell), amountAt(next.smell, cell), isOn(path, cell)),
      );
      return { ...next, smell };
    },
  });

const list: MistakeSource<Rules, Input, State>[] = [
  {
    id: "turns-clockwise",
    title: { en: "Fish turn clockwise", ko: "물고기가 시계 방향으로 회전함" },
    rule: "swim",
    instead: { en: "It turns a blocked fish to d+1.", ko: "막히면 방향을 d+1로 바꿉니다." },
    lookFor: { en: "Anticlockwise is d−1 here.", ko: "이 문제에서 반시계 방향은 d−1입니다." },
    patch: () => ({ swum: swumClockwise }),
  },
  {
    id: "stuck-fish-moves",
    title: { en: "A stuck fish moves all the same", ko: "갈 곳이 없는 물고기가 이동함" },
    rule: "swim",
    instead: {
      en: "It moves the fish to the last cell that it tried.",
      ko: "마지막에 검사한 칸으로 갑니다.",
    },
    lookFor: {
      en: "Check what your code does when all eight directions are closed.",
      ko: "여덟 방향이 모두 막혔을 때의 처리를 확인하세요.",
    },
    patch: whenStuck((shoal) => ahead(shoal, clockwise(shoal.direction))),
  },
  {
    id: "stuck-fish-lost",
    title: { en: "A stuck fish disappears", ko: "갈 곳이 없는 물고기가 사라짐" },
    rule: "swim",
    instead: { en: "It keeps only fish that moved.", ko: "이동한 물고기만 새 격자에 넣습니다." },
    lookFor: {
      en: "Check what your code does when all eight directions are closed.",
      ko: "여덟 방향이 모두 막혔을 때의 처리를 확인하세요.",
    },
    patch: () => ({
      swim(state, moved) {
        const isStuck = (at: number): boolean => isSameCell(moved[at]!, state.fish[at]!);
        return { ...state, fish: merged(moved.filter((_, at) => !isStuck(at))) };
      },
    }),
  },
  {
    id: "stuck-fish-overwrite",
    title: {
      en: "Stuck fish overwrite those that swam in",
      ko: "갈 곳이 없는 물고기가 들어온 물고기를 덮어씀",
    },
    rule: "swim",
    instead: {
      en: "Fish that swam into their cell and face their way are lost.",
      ko: "그 칸으로 먼저 이동해 온, 방향이 같은 물고기가 사라집니다.",
    },
    lookFor: {
      en: "Look for = in place of += where all eight directions are closed.",
      ko: "여덟 방향이 모두 막혔을 때 += 대신 =를 썼는지 보세요.",
    },
    patch: ({ swim }) => ({
      swim(state, moved) {
        const isOverwritten = (shoal: Shoal, at: number): boolean =>
          moved.some(
            (other, later) =>
              later > at && isSameCell(other, state.fish[later]!) && isAlike(other, shoal),
          );
        return swim(
          state,
          moved.filter((shoal, at) => !isOverwritten(shoal, at)),
        );
      },
    }),
  },
  {
    id: "stuck-fish-turned",
    title: { en: "A stuck fish is left turned", ko: "갈 곳이 없는 물고기의 방향이 바뀜" },
    rule: "swim",
    instead: {
      en: "It leaves the fish as it faced after seven turns.",
      ko: "일곱 번 회전한 방향 그대로 둡니다.",
    },
    lookFor: {
      en: "Store a stuck fish with the direction that it had.",
      ko: "제자리에 둘 때는 원래 방향을 넣으세요.",
    },
    patch: whenStuck((shoal) => ({ ...shoal, direction: clockwise(shoal.direction) })),
  },
  {
    id: "stacked-fish-lost",
    title: { en: "Fish in one cell overwrite each other", ko: "같은 칸의 물고기를 덮어씀" },
    rule: "start",
    instead: {
      en: "It keeps only one fish of each cell when it reads the input.",
      ko: "입력받을 때 한 마리만 남깁니다.",
    },
    lookFor: {
      en: "Look for = where += or append belongs.",
      ko: "+=나 append 대신 =를 썼는지 보세요.",
    },
    patch: ({ start }) => ({
      start: ({ fish, ...rest }) =>
        start({ ...rest, fish: fish.filter((one, at) => !isOn(fish.slice(at + 1), one)) }),
    }),
  },
  {
    id: "object-per-fish",
    title: { en: "It is slow when there are many fish", ko: "물고기가 많으면 느려짐" },
    rule: { en: "There can be a million fish.", ko: "물고기는 백만 마리까지 불어납니다." },
    instead: {
      en: "Its cost grows with their number.",
      ko: "마릿수에 비례해 시간과 메모리를 씁니다.",
    },
    lookFor: {
      en: "Look for an object for each fish, or a deep copy for each path. Keep a count for each cell and direction.",
      ko: "물고기마다 객체를 만들거나 경로마다 격자를 통째로 복사하는지 보세요. 칸과 방향별 마릿수만 세면 됩니다.",
    },
    slowOn: { test: "largest", control: "hundred-spells" },
  },
  {
    id: "codetree-format",
    title: { en: "It solves Codetree's Pacman", ko: "코드트리 ‘팩맨’의 입력 형식으로 읽음" },
    rule: {
      en: "The shark's line comes last, and the directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙.",
      ko: "상어의 위치는 마지막 줄에 주어지고, 방향 1부터 8은 ← ↖ ↑ ↗ → ↘ ↓ ↙ 입니다.",
    },
    instead: {
      en: "It expects the shark before the fish, and the directions ↑ ↖ ← ↙ ↓ ↘ → ↗.",
      ko: "상어의 위치를 물고기보다 먼저 읽고, 방향을 ↑ ↖ ← ↙ ↓ ↘ → ↗ 순서로 해석합니다.",
    },
    lookFor: {
      en: "Change the order of reading and the table of directions. Anticlockwise then is d−1.",
      ko: "입력 순서와 방향 배열을 바꾸세요. 그러면 반시계 방향 회전은 d−1이 됩니다.",
    },
    retell: asPacman,
  },
  {
    id: "path-leaves-board",
    title: { en: "A path may leave the board", ko: "격자를 벗어나는 경로를 후보에 넣음" },
    rule: "hunt",
    instead: {
      en: "It compares a path that leaves the board with the others.",
      ko: "격자를 벗어나는 경로도 다른 경로와 비교합니다.",
    },
    lookFor: { en: "Rule out the whole path.", ko: "한 칸이라도 벗어나면 경로를 통째로 버리세요." },
    forms: {
      "move-skipped": {
        en: "The move is skipped",
        ko: "그 이동만 건너뜀",
        patch: () => ({ paths: pathsAlongEdges }),
      },
      // Up three times comes first, and from any row but the last it leaves the board.
      "scored-zero": {
        en: "The path scores 0",
        ko: "그 경로를 0마리로 침",
        patch: whenHungry(({ row }, path) => (row < SIZE ? derail("corrupt") : path)),
      },
    },
  },
  {
    id: "no-revisit",
    title: { en: "A path may not turn back", ko: "지난 칸을 다시 지나지 못하게 함" },
    rule: "hunt",
    instead: {
      en: "It skips paths that repeat a cell.",
      ko: "같은 칸을 두 번 지나는 경로를 뺍니다.",
    },
    lookFor: {
      en: "Use visited only to avoid counting a cell twice.",
      ko: "visited는 중복 계산만 막아야 합니다.",
    },
    forms: {
      entered: {
        en: "To a cell that it entered",
        ko: "들어갔던 칸으로",
        patch: only((path) => path.every(isNew)),
      },
      "start-too": {
        en: "Nor to the start",
        ko: "출발한 칸으로도",
        patch: only((path, shark) => [shark, ...path].every(isNew)),
      },
    },
  },
  {
    id: "best-path-aliased",
    title: { en: "The best path is overwritten", ko: "찾아 둔 경로를 덮어씀" },
    rule: "hunt",
    instead: { en: "It takes the last path built.", ko: "마지막에 만든 경로로 이동합니다." },
    lookFor: {
      en: "Store a copy of the path, not best = path.",
      ko: "best = path가 아니라 복사본을 저장하세요.",
    },
    patch: () => ({ choose: (all) => all.at(-1)! }),
  },
  {
    id: "last-tie-wins",
    title: { en: "The last of equal paths wins", ko: "동점이면 사전 순으로 뒤인 경로를 고름" },
    rule: "hunt",
    instead: { en: "An equal path replaces the best.", ko: "마릿수가 같아도 경로를 바꿉니다." },
    lookFor: { en: "Look for >= where > belongs.", ko: "> 대신 >=를 썼는지 보세요." },
    patch: ({ choose }) => ({
      choose: (all, catches) => choose(all.toReversed(), catches.toReversed()),
    }),
  },
  {
    id: "revisit-counted-twice",
    title: { en: "A cell's fish count twice", ko: "다시 지나는 칸의 물고기를 두 번 셈" },
    rule: "hunt",
    instead: { en: "It adds up all three cells.", ko: "세 칸의 마릿수를 그대로 더합니다." },
    lookFor: {
      en: "The third cell can be the first one again.",
      ko: "셋째 칸이 첫째 칸과 같을 때를 보세요.",
    },
    patch: ({ catchOf }) => ({
      catchOf: (state, path) => sum(path, (cell) => catchOf(state, [cell])),
    }),
  },
  {
    id: "start-cell-not-counted",
    title: { en: "Fish in the starting cell do not count", ko: "출발한 칸의 물고기를 세지 않음" },
    rule: "hunt",
    instead: {
      en: "A path that comes back to the start gets no fish there.",
      ko: "출발한 칸으로 돌아와도 0마리로 칩니다.",
    },
    lookFor: {
      en: "Do not mark the starting cell as visited.",
      ko: "출발한 칸은 미리 방문 표시를 하지 마세요.",
    },
    patch: ({ catchOf }) => ({
      catchOf: (state, path) =>
        catchOf(state, path) - (isOn(path, state.shark) ? catchOf(state, [state.shark]) : 0),
    }),
  },
  {
    id: "start-cell-eaten",
    title: { en: "The starting cell is eaten", ko: "출발한 칸의 물고기까지 없앰" },
    rule: "hunt",
    instead: {
      en: "It eats there without coming back.",
      ko: "돌아오지 않아도 출발한 칸을 비웁니다.",
    },
    lookFor: { en: "The start is no part of a path.", ko: "출발한 칸을 경로에 넣었는지 보세요." },
    patch: ({ catchOf, hunt }) => ({
      catchOf: (state, path) => catchOf(state, [state.shark, ...path]),
      hunt: (state, path) => ({ ...hunt(state, [state.shark, ...path]), path }),
    }),
  },
  {
    id: "shark-stays",
    title: { en: "A hungry shark gets no path", ko: "없앨 물고기가 없으면 경로를 못 고름" },
    rule: "hunt",
    instead: { en: "The shark stays, or it crashes.", ko: "상어가 제자리에 있거나 에러가 납니다." },
    lookFor: { en: "Begin the best count at −1.", ko: "최댓값을 0이 아니라 −1에서 시작하세요." },
    forms: {
      stays: { en: "The shark stays", ko: "제자리에 있음", patch: whenHungry((shark) => [shark]) },
      crash: { en: "It crashes", ko: "런타임 에러", patch: whenHungry(() => derail("crash")) },
    },
  },
  {
    id: "smell-on-empty-cells",
    title: { en: "The whole path smells", ko: "물고기가 없던 칸에도 냄새를 남김" },
    rule: "hunt",
    instead: { en: "It leaves a smell in all three cells.", ko: "지나간 칸마다 냄새를 남깁니다." },
    lookFor: {
      en: "Leave a smell only where there were fish.",
      ko: "그 칸에 물고기가 있었는지 먼저 확인하세요.",
    },
    patch: leaving((_, right, isOnPath) => (isOnPath ? FRESH_SMELL : right)),
  },
  {
    id: "smell-not-renewed",
    title: { en: "An old smell is not renewed", ko: "남아 있는 냄새를 갱신하지 않음" },
    rule: "fade",
    instead: { en: "It keeps the old time.", ko: "예전 냄새의 시간을 그대로 씁니다." },
    lookFor: { en: "A new smell replaces the old.", ko: "새 냄새가 예전 냄새를 덮어써야 합니다." },
    patch: leaving((old, right) => old || right),
  },
  {
    id: "smell-one-step",
    title: { en: "A smell goes a step early", ko: "냄새가 한 턴 일찍 사라짐" },
    rule: "fade",
    instead: { en: "A smell stops one swim only.", ko: "냄새가 이동을 한 번만 막습니다." },
    lookFor: {
      en: "If a smell also fades in the step that made it, begin it at 3.",
      ko: "생긴 턴에도 줄인다면 3에서 시작하세요.",
    },
    patch: leaving((_, right) => Math.min(right, FRESH_SMELL - 1)),
  },
  {
    id: "eaten-fish-return",
    title: { en: "Eaten fish come back", ko: "없어진 물고기가 되살아남" },
    rule: "hatch",
    instead: {
      en: "They live again where a copy lands.",
      ko: "그 칸에 복제된 물고기가 나타나면 함께 되살아납니다.",
    },
    lookFor: {
      en: "Empty the list of fish when the count becomes 0.",
      ko: "마릿수를 0으로 만들 때 리스트도 함께 비우세요.",
    },
    patch: keepingEaten,
  },
];

export const mistakes: MistakesSource<Input, State> = {
  list,
  base: {
    // Past this, the output depends on a program's integers: 32 or 64 bits, a double or unbounded.
    answer: (state: State) =>
      countOf(state.fish) < 2 ** 31 ? countOf(state.fish) : derail("unknown"),
  },
  weigh: (state) => 4 + state.fish.length,
};
