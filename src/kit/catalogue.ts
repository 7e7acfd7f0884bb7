/** Turns a problem's mistakes, which are patches to its rules, into runs. */
import { sum } from "../core/lists.ts";
import type { Text } from "../core/text.ts";
import { EndlessRun, type Ends, play, type Ruleset } from "./driver.ts";
import type { Frame } from "./frame.ts";
import { type Catalogue, Derailment, type Ending, type Form, type Mistake } from "./mistake.ts";
import type { Problem } from "./problem.ts";
import { witnessFinder } from "./witness.ts";
import { textOf, type Wording } from "./wording.ts";

/** What a program does around its rules. Forms can replace these too. */
export interface Surroundings<Input, State, Rules = never> {
  readonly read: (input: Input) => Input;
  /** For a program that has its phases in another order. */
  readonly step: Ruleset<Input, State, unknown, Rules>["step"];
  /** The board as a frame shows it, for forms that keep something on it beside the state. */
  readonly show: (frame: Frame<State>) => State;
}

/**
 * A form as code: the functions that it replaces in the record of rules. It is called afresh for
 * each run, so it can keep state, and it builds on `rules`, so that forms can be stacked.
 */
export type Patch<Rules, Input, State> = (
  rules: Rules & Surroundings<Input, State, Rules>,
  input: Input,
) => Partial<Rules & Surroundings<Input, State, Rules>>;

/** `en` and `ko` say what sets it apart from the other forms of its mistake. */
interface FormSource<Code> extends Partial<Text> {
  /** An input that shows it, if small random ones do not. */
  readonly witness?: string;
  readonly patch: Code;
}

type Lesson = "title" | "rule" | "instead" | "lookFor";

/** `rule` can be the id of a phase, for that phase's rule. */
interface Source<Code> extends Omit<Mistake, Lesson | "forms">, Readonly<Record<Lesson, Wording>> {
  readonly patch?: Code;
  /** In place of `patch`, for a mistake that is made in several ways. */
  readonly forms?: Readonly<Record<string, Code | FormSource<Code>>>;
}

/** Forms are stacked in the order of their list, so those that replace a function outright come first. */
export type MistakeSource<Rules, Input, State> = Source<Patch<Rules, Input, State>>;

export interface MistakesSource<Input, State> {
  readonly list: readonly Source<(rules: never, input: Input) => object>[];
  /** Functions that every mistaken run needs, for states that the right rules never meet. */
  readonly base?: object;
  /** About how many things a phase handles in a state. It bounds the effort of a prediction. */
  weigh?(this: void, state: State): number;
}

const lengthOf = (value: unknown): number =>
  Array.isArray(value) ? value.length * (Array.isArray(value[0]) ? value[0].length : 1) : 1;

const plainWeight = (state: unknown): number => sum(Object.values(state as object), lengthOf);

export async function buildCatalogue<Input, State, Answer>(
  problem: Problem<Input, State, Answer>,
  source: MistakesSource<Input, State>,
  witnesses: Readonly<Record<string, string>>,
): Promise<Catalogue<Input, State, Answer>> {
  type Rules = Ends<Input, State, Answer> & Surroundings<Input, State, unknown>;
  const { engine } = problem;
  const { ruleset } = engine;
  const { weigh = plainWeight } = source;
  const right: Rules = {
    ...ruleset.rules,
    read: (input) => input,
    step: ruleset.step,
    show: ({ state }) => state,
    ...source.base,
  };
  const patches = new Map<string, { order: number; patch(rules: Rules, input: Input): object }>();

  function* framesOf(input: Input, forms: readonly Form[]): Generator<[Frame<State>, Rules]> {
    const rules = forms
      .map(({ id }) => patches.get(id)!)
      .sort((a, b) => a.order - b.order)
      .reduce((rules, form) => ({ ...rules, ...form.patch(rules, input) }), right);
    for (const frame of play({ ...ruleset, step: rules.step }, rules.read(input), { rules }))
      yield [frame, rules];
  }

  function derailmentOf(error: unknown): Derailment["kind"] {
    if (error instanceof Derailment) return error.kind;
    if (error instanceof EndlessRun) return "endless";
    throw error;
  }

  function run(input: Input, forms: readonly Form[], effort = Infinity): Ending<Answer> {
    try {
      let last!: [Frame<State>, Rules];
      for (last of framesOf(input, forms))
        if ((effort -= weigh(last[0].state)) < 0) return { kind: "unknown" };
      return { kind: "answer", answer: last[1].answer(last[0].state, input) };
    } catch (error) {
      return { kind: derailmentOf(error) };
    }
  }

  const { phases } = await problem.simulation();
  const findWitness = await witnessFinder(problem, run);
  const mistakes = source.list.map(({ patch, forms, ...mistake }): Mistake => ({
    ...mistake,
    title: textOf(mistake.title),
    rule: phases.find(({ id }) => id === mistake.rule)?.rule ?? textOf(mistake.rule),
    instead: textOf(mistake.instead),
    lookFor: textOf(mistake.lookFor),
    forms: Object.entries(forms ?? (patch ? { always: patch } : {})).map(([variant, given]) => {
      const id = `${mistake.id}/${variant}`;
      const own: FormSource<(rules: never, input: Input) => object> =
        given instanceof Function ? { patch: given } : given;
      patches.set(id, { order: patches.size, patch: own.patch });
      let found = witnesses[id] ?? own.witness;
      return {
        id,
        mistake: mistake.id,
        title: textOf((own.en ?? own.ko) ? own : mistake.title),
        get witness(): string {
          return (found ??= findWitness(this));
        },
      };
    }),
  }));

  return {
    mistakes,
    run,
    *trace(input, forms) {
      try {
        for (const [frame, rules] of framesOf(input, forms))
          yield { ...frame, state: engine.canonical(rules.show(frame)) };
      } catch (error) {
        derailmentOf(error);
      }
    },
  };
}
