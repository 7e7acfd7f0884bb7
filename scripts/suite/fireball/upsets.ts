// A rare event counts as tested only if going wrong there changes the answer. These faults are
// right everywhere but in the flight or the cell in which their event happens.
import { events } from "../../../src/problems/fireball/events.ts";
import {
  answer,
  type Input,
  type Merged,
  play,
  type Rules,
  rules,
  type State,
  wrap,
} from "../../../src/problems/fireball/rules.ts";
import { asDescription, type Fault } from "../faults.ts";

type Happens = (before: State, after: State) => boolean;
type Upset = (happens: Happens) => Partial<Rules>;

export function answerWith(input: Input, patch: Partial<Rules>): number {
  let last: State | undefined;
  for (const { state } of play(input, { ...rules, ...patch })) last = state;
  return answer(last!);
}

const landing =
  (axis: "row" | "column", offset: number): Upset =>
  (happens) => ({
    move(fireball, size) {
      const landed = rules.move(fireball, size);
      const isUpset = happens({ fireballs: [fireball] }, { fireballs: [landed] });
      return isUpset ? { ...landed, [axis]: wrap(landed[axis] + offset, size) } : landed;
    },
  });

const merging =
  (change: (merged: Merged) => Partial<Merged>): Upset =>
  (happens) => ({
    merge(fireballs) {
      const merged = rules.merge(fireballs);
      const isUpset = happens({ fireballs }, { fireballs: [], merged: [merged] });
      return isUpset ? { ...merged, ...change(merged) } : merged;
    },
  });

const UPSETS: Record<string, Record<string, Upset>> = {
  move: {
    above: landing("row", -1),
    below: landing("row", 1),
    left: landing("column", -1),
    right: landing("column", 1),
  },
  merge: {
    heavier: merging(({ totalMass }) => ({ totalMass: totalMass + 5 })),
    faster: merging(({ totalSpeed, count }) => ({ totalSpeed: totalSpeed + count })),
    turned: merging(({ sameParity }) => ({ sameParity: !sameParity })),
  },
};

/** Events of the whole board have no flight or cell; pieces that vanish have no speed to show. */
const canShow = (event: string, upset: string): boolean =>
  !["no-fireballs", "more-than-cells"].includes(event) &&
  (event !== "mass-vanishes" || upset === "heavier");

export const upsets: Fault<Input>[] = events.flatMap((event) =>
  Object.entries(UPSETS[event.phase] ?? {})
    .filter(([name]) => canShow(event.id, name))
    .map(([name, upset]) => ({
      id: `${event.id}/${name}`,
      topic: event.id,
      description: asDescription(event.text),
      wanted: 2,
      shows(input: Input, right: unknown) {
        const happens: Happens = (before, state) =>
          event.happens(before, state, input, { step: 1, phase: event.phase, round: 0, state });
        return answerWith(input, upset(happens)) !== right;
      },
    })),
);
