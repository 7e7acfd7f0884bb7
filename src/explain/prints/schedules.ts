/** The places in a step at which a program can print. */
import { inBoth, type Text } from "../../core/text.ts";
import type { Frame } from "../../kit/frame.ts";
import type { Phase } from "../../kit/simulation.ts";

export interface Place {
  /** "after the move" */
  readonly text: Text;
  /** The phase that its user would name. */
  readonly phase: string;
  readonly isUsual: boolean;
  /** It prints once a round, so the number of its boards depends on the board. */
  readonly repeats: boolean;
  /** Whether it prints this frame of a step. A step's frames begin with the one before the step. */
  prints(step: readonly Frame[], at: number): boolean;
}

export interface Schedule {
  /** The board is also printed once before the first step. */
  readonly initial: boolean;
  readonly places: readonly Place[];
}

const text = {
  before: { en: "before each step", ko: "턴을 시작하기 전" },
  end: { en: "at the end of each step", ko: "턴이 끝난 뒤" },
  once: ({ en, ko }: Text): Text => ({ en: `after the ${en} phase`, ko: `‘${ko}’ 직후` }),
  first: ({ en, ko }: Text): Text => ({ en: `after the first ${en} phase`, ko: `첫 ‘${ko}’ 직후` }),
  each: ({ en, ko }: Text): Text => ({
    en: `after each round's ${en} phase`,
    ko: `반복되는 ‘${ko}’ 직후`,
  }),
  settled: ({ en, ko }: Text): Text => ({ en: `before the ${en} phase`, ko: `‘${ko}’ 직전` }),
};

/** The places of a problem, in order. `frames` are of runs that between them have every phase. */
function placesOf(phases: readonly Phase[], frames: readonly Frame[]): Place[] {
  const nameOf = (id: string): Text => phases.find((phase) => phase.id === id)!.name;
  const happens = (id: string, repeats: boolean): boolean =>
    frames.some(({ phase, round }) => phase === id && round > 0 === repeats);
  const place = (phase: string, repeats: boolean, name: Text): Place => ({
    text: name,
    phase,
    repeats,
    isUsual: true,
    prints: (step, at) => at > 0 && step[at]!.phase === phase && step[at]!.round > 0 === repeats,
  });
  const before = {
    ...place("start", false, text.before),
    isUsual: false,
    prints: (_: unknown, at: number) => at === 0,
  };
  const once = phases.slice(1).filter(({ id }) => happens(id, false) || !happens(id, true));
  const repeated = [...new Set(frames.filter(({ round }) => round > 0).map(({ phase }) => phase))];
  const next = frames.find(
    ({ round }, at) => round === 0 && (frames[at - 1]?.round ?? 0) > 0,
  )?.phase;
  const last = phases.at(-1)!.id;
  const end = {
    ...place(last, false, text.end),
    prints: (step: readonly Frame[], at: number) => at === step.length - 1,
  };
  const endsEarly = frames.some(
    ({ step, phase }, at) => step > 0 && phase !== last && frames[at + 1]?.step !== step,
  );
  return [
    before,
    ...once.flatMap(({ id, name }) => [
      ...(id === next
        ? [
            ...repeated.map((each) => place(each, true, text.each(nameOf(each)))),
            {
              ...place(repeated.at(-1)!, false, text.settled(name)),
              prints: (step: readonly Frame[], at: number) => step[at + 1]?.phase === id,
            },
          ]
        : []),
      place(id, false, (repeated.includes(id) ? text.first : text.once)(name)),
    ]),
    ...(endsEarly ? [end] : []),
  ];
}

/** Beyond so many, only a few at a time are tried. */
const MANY_PLACES = 9;

/** Every choice of places, or those that suit the phases that the user named. */
export function schedulesOf(
  phases: readonly Phase[],
  frames: readonly Frame[],
  after: readonly string[],
): Schedule[] {
  const all = placesOf(phases, frames);
  // Programs do two phases in one go, and call the result after the first of them.
  const earlierName = (place: Place, at: number): Place[] => {
    const phase = all.slice(1, at).findLast((other) => other.phase !== place.phase)?.phase;
    return phase ? [{ ...place, phase, isUsual: false }] : [];
  };
  const places =
    after.length === 0
      ? all
      : all
          .flatMap((place, at) => [...earlierName(place, at), place])
          .filter(({ phase }) => after.includes(phase));
  const most = places.length > MANY_PLACES ? Math.max(after.length, 3) : MANY_PLACES;
  const isStartNamed = after.includes("start");
  return places
    .reduce<Place[][]>(
      (sets, place) => sets.flatMap((set) => (set.length < most ? [set, [...set, place]] : [set])),
      [[]],
    )
    .filter((set) => set.length > 0)
    .filter((set) => set.at(-1)!.text !== text.end || set.at(-2)?.phase !== set.at(-1)!.phase)
    .flatMap((set) => [false, true].map((initial) => ({ initial, places: set })))
    .filter(({ initial, places: set }) =>
      after.every(
        (id) =>
          set.some(({ phase }) => phase === id) || (isStartNamed && initial && id === "start"),
      ),
    );
}

export function describeSchedule({ initial, places }: Schedule): Text {
  const parts = [
    ...(initial ? [{ en: "at the start", ko: "맨 처음" }] : []),
    ...places.map((place) => place.text),
  ];
  const lists = inBoth((language) => parts.map((part) => part[language]).join(", "));
  return { ...lists, en: lists.en.replace(/, ([^,]*)$/, " and $1") };
}
