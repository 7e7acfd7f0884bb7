import type { Frame } from "./frame.ts";
import { type Catalogue, Derailment, type Ending, type Form, type Mistake } from "./mistake.ts";

/**
 * A form as code: the functions that it replaces in the record of rules. It is called afresh for
 * each run, so it can keep state, and it builds on `rules`, so that forms can be stacked.
 */
export type Patch<Rules, Input> = (rules: Rules, input: Input) => Partial<Rules>;

export interface MistakeSource<Rules, Input> extends Omit<Mistake, "forms"> {
  readonly forms: Readonly<Record<string, Patch<Rules, Input>>>;
}

interface CatalogueSource<Rules, Input, State, Answer, Phase extends string> {
  readonly rules: Rules;
  /** Forms are stacked in this order, so those that replace a function outright come first. */
  readonly mistakes: readonly MistakeSource<Rules, Input>[];
  readonly witnesses: Readonly<Record<string, string>>;
  /** Stacked on top of every run: it ends those that reach a state where programs part ways. */
  readonly guard: Patch<Rules, Input>;
  readonly play: (input: Input, rules: Rules) => Iterable<Frame<State, Phase>>;
  readonly answer: (state: State) => Answer;
  readonly published: (frame: Frame<State, Phase>) => Frame<State>;
}

export function derail(kind: Derailment["kind"]): never {
  throw new Derailment(kind);
}

export function buildCatalogue<Rules, Input, State, Answer, Phase extends string>(
  source: CatalogueSource<Rules, Input, State, Answer, Phase>,
): Catalogue<Input, State, Answer> {
  const patches = new Map<string, { order: number; patch: Patch<Rules, Input> }>();
  const mistakes = source.mistakes.map((mistake) => ({
    ...mistake,
    forms: Object.entries(mistake.forms).map(([variant, patch]): Form => {
      const id = `${mistake.id}/${variant}`;
      patches.set(id, { order: patches.size, patch });
      return { id, mistake: mistake.id, witness: source.witnesses[id] ?? "" };
    }),
  }));

  function play(input: Input, forms: readonly Form[]): Iterable<Frame<State, Phase>> {
    const stack = forms.map(({ id }) => patches.get(id)!).sort((a, b) => a.order - b.order);
    let rules = source.rules;
    for (const { patch } of [...stack, { patch: source.guard }])
      rules = { ...rules, ...patch(rules, input) };
    return source.play(input, rules);
  }

  return {
    mistakes,
    run(input, forms): Ending<Answer> {
      try {
        let last: State | undefined;
        for (const { state } of play(input, forms)) last = state;
        return { kind: "answer", answer: source.answer(last!) };
      } catch (error) {
        if (error instanceof Derailment) return { kind: error.kind };
        throw error;
      }
    },
    *trace(input, forms) {
      try {
        for (const frame of play(input, forms)) yield source.published(frame);
      } catch (error) {
        if (!(error instanceof Derailment)) throw error;
      }
    },
  };
}
