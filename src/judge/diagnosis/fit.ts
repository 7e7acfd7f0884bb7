/** Finds the model that best explains the runs so far. That is a suspicion, and not yet evidence. */
import type { Form } from "../../core/mistake.ts";
import { hasEnded, type Observation, says } from "../observation.ts";
import {
  bearsOut,
  including,
  lightestFirst,
  type Model,
  type Prediction,
  type Predictor,
  without,
} from "./model.ts";

/** Less than one miss, so that a single failure is enough to raise a suspicion. */
const COST_OF_A_FORM = 0.45;
const MOST_FORMS = 5;
/** New forms are tried only on this many misses, chosen among the lightest. */
const CLUES = 12;
const LIGHTEST = 36;
const CLUES_FOR_PAIRS = 3;

/** A vague prediction is never quite wrong, so it must not be free either. */
function costOf(seen: Observation, prediction: Prediction, falseAlarm: number): number {
  const isRight = says(seen, seen.expected);
  if (prediction.kind === "unknown") return isRight ? 0.1 : 0.6;
  if (prediction.kind === "corrupt") return isRight ? 0.4 : 0.3;
  if (bearsOut(seen, prediction)) return 0;
  const foresawNothing = prediction.kind === "answer" && prediction.answer === seen.expected;
  return foresawNothing || seen.verdict === "RE" ? 1 : falseAlarm;
}

/**
 * Improves on `start`, a form at a time. `falseAlarm` is the cost of foretelling a failure that the
 * program did not make. Low, it lets two mistakes be found one after the other; high, it keeps
 * out forms that are only often right.
 */
export function fit(
  predictor: Predictor,
  observations: Observation[],
  start: Model,
  falseAlarm: number,
): Model {
  const runs = lightestFirst(observations).filter(hasEnded);
  const explains = (model: Model, seen: Observation): boolean =>
    bearsOut(seen, predictor.predict(model, seen)) === true;

  function cost(model: Model, bound: number): number {
    let total = model.length * COST_OF_A_FORM;
    for (const seen of runs) {
      if (total >= bound) break;
      total += costOf(seen, predictor.predict(model, seen), falseAlarm);
    }
    return total;
  }

  /** Models with one form more, less or exchanged, where the newcomer explains some miss. */
  function* neighbours(model: Model, misses: Observation[]): Generator<Model> {
    const smaller = model.map((form) => without(model, form));
    yield* smaller;
    for (const form of predictor.forms) {
      if (model.includes(form)) continue;
      const helps = (candidate: Model): boolean => misses.some((seen) => explains(candidate, seen));
      if (!helps(including(model, form)) && (model.length === 0 || !helps([form]))) continue;
      for (const base of model.length < MOST_FORMS ? [model, ...smaller] : smaller)
        yield including(base, form);
    }
  }

  /** Two mistakes that both show nearly everywhere explain nothing one at a time. */
  function* pairs(misses: Observation[]): Generator<Model> {
    const shows = (form: Form): boolean =>
      misses.some((seen) => predictor.separates([form], [], seen));
    const active = predictor.forms.filter(shows);
    for (const one of active) {
      for (const other of predictor.forms) {
        if (one.mistake === other.mistake || (active.includes(other) && other.id < one.id))
          continue;
        if (misses.every((seen) => explains([one, other], seen))) yield [one, other];
      }
    }
  }

  let best = { model: start, cost: cost(start, Infinity) };
  function improves(candidates: Iterable<Model>): boolean {
    const before = best;
    for (const model of candidates) {
      const total = cost(model, best.cost);
      if (total < best.cost - 1e-9) best = { model, cost: total };
    }
    return best !== before;
  }

  for (let pairsTried = false; ;) {
    const misses = runs.filter((seen) => !explains(best.model, seen));
    if (improves(neighbours(best.model, spread(misses.slice(0, LIGHTEST), CLUES)))) continue;
    if (pairsTried || misses.length < runs.length / 4) return best.model;
    pairsTried = true;
    const failures = runs.filter((seen) => !says(seen, seen.expected));
    improves(pairs(spread(failures.slice(0, CLUES), CLUES_FOR_PAIRS)));
  }
}

/** At most `count` of the items, evenly spaced from the first. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}
