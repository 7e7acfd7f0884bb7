/** Inputs built to test a suspicion. */
import { first } from "../../core/lists.ts";
import { effortOf, isLight, lightestFirst, type Sample, SEARCH_EFFORT } from "../sample.ts";
import { bearsOut, including, type Model } from "./model.ts";
import { type Suspicion, type Tools } from "./suspicion.ts";

/** Every form of the catalogue gets this look, so it is shorter than a search for one input. */
const TRIES_TO_UNCOVER = 120;
/** A sample of the catalogue is enough to tell a dull input from a lively one. */
const FORMS_FOR_SENSITIVITY = 10;
/** A form that matches none of this many inputs is no rival. */
export const SHOWN_TO_RIVALS = 5;
/** One run against a rival could be the work of a second fault. */
const RUNS_AGAINST_A_RIVAL = 2;

/** New inputs on which the form shows, as unlike each other as can be. */
export async function freshInputs(suspicion: Suspicion, count: number): Promise<Sample[]> {
  const { recorder, builder, predictor } = suspicion.tools;
  const { wanted, starts } = suspicion.examples;
  const ends = [...starts];
  const pool: Sample[] = [];
  for (let walk = 0; walk < 6 * count && ends.length > 0; walk++) {
    if (walk >= 2 * count && builder.unseen(pool).length >= count) break;
    await recorder.pause();
    const at = walk % ends.length;
    pool.push((ends[at] = builder.walk(ends[at]!, wanted)));
  }
  // Many faults print the same small number, so different answers are worth more.
  const repeats = new Map<string, number>();
  return builder
    .unseen(pool)
    .map((sample) => {
      const key = JSON.stringify(predictor.predict(suspicion.model, sample));
      repeats.set(key, (repeats.get(key) ?? 0) + 1);
      return { sample, repeat: repeats.get(key)! };
    })
    .sort((one, other) => one.repeat - other.repeat)
    .slice(0, count)
    .map(({ sample }) => sample);
}

/**
 * New inputs, one edit away from those that show the form, on which it changes nothing. A wider
 * fault that only includes the form fails on them.
 */
export function neighbours(suspicion: Suspicion, shown: Sample[], count: number): Sample[] {
  const { builder, predictor } = suspicion.tools;
  const { random } = builder;
  const bases = lightestFirst(shown).slice(0, Math.ceil(0.75 * shown.length));
  const pool: Sample[] = [];
  for (let spent = 0; spent < SEARCH_EFFORT && pool.length < 2.5 * count;) {
    const sample = builder.edited(random.pick(bases));
    spent += effortOf(sample.work);
    if (!isLight(sample)) continue;
    if (suspicion.isIdle(sample)) pool.push(sample);
    else if (spent > SEARCH_EFFORT / 4 && suspicion.shows(sample)) bases.push(sample);
  }
  // An input on which hardly any mistake shows would pass whatever the fault is.
  const others = random.shuffle(predictor.forms).slice(0, FORMS_FOR_SENSITIVITY);
  const sensitivity = (sample: Sample): number =>
    others.filter((form) => predictor.separates([form], [], sample)).length;
  return builder
    .unseen(pool)
    .map((sample) => ({ sample, sensitivity: sensitivity(sample) }))
    .sort((one, other) => other.sensitivity - one.sensitivity)
    .slice(0, count)
    .map(({ sample }) => sample);
}

/**
 * Inputs that tell the form from other mistakes that would have done the same so far.
 * Null if one of those cannot be told from it.
 */
export async function againstRivals(
  suspicion: Suspicion,
  shown: Sample[],
): Promise<Sample[] | null> {
  const { tools, model, rest } = suspicion;
  const { recorder, builder, predictor } = tools;
  const matched = lightestFirst(recorder.observations).filter((seen) => suspicion.matches(seen));
  const lightest = lightestFirst(shown).slice(0, SHOWN_TO_RIVALS);
  const inputs: Sample[] = [];
  for (const other of suspicion.otherForms) {
    await recorder.pause();
    const rival = including(rest, other);
    const tellsApart = (sample: Sample): boolean =>
      !suspicion.isVague(sample) &&
      predictor.predict(rival, sample).kind !== "corrupt" &&
      predictor.separates(model, rival, sample);
    if (!lightest.some((sample) => suspicion.isMimickedBy(other, sample))) continue;
    const refutes = first(
      RUNS_AGAINST_A_RIVAL,
      matched,
      (seen) => bearsOut(seen, predictor.predict(rival, seen)) === false,
    );
    const missing = RUNS_AGAINST_A_RIVAL - refutes.length - inputs.filter(tellsApart).length;
    const hints = [...builder.witnesses(other), ...shown];
    const isNew = (sample: Sample): boolean => tellsApart(sample) && !recorder.recall(sample);
    const found = first(missing, builder.find(isNew, hints));
    if (found.length < missing) return null;
    inputs.push(...found);
  }
  return builder.unseen(inputs);
}

/**
 * A program's known mistakes can steer it away from the states that a test was built to reach.
 * These inputs reach them all the same, so that a common mistake does not hide a rare one.
 */
export async function behindTheModel(
  { recorder, builder, predictor }: Tools,
  model: Model,
): Promise<Sample[]> {
  const seen = lightestFirst(recorder.observations);
  const inputs: Sample[] = [];
  for (const form of predictor.forms) {
    if (model.some(({ mistake }) => mistake === form.mistake)) continue;
    await recorder.pause();
    const shows = (sample: Sample): boolean =>
      predictor.predict(model, sample).kind !== "endless" &&
      predictor.separates(including(model, form), model, sample);
    if (inputs.some(shows) || seen.some(shows)) continue;
    const hints = builder.witnesses(form);
    inputs.push(...first(1, builder.find(shows, hints, TRIES_TO_UNCOVER)));
  }
  return builder.unseen(inputs);
}
