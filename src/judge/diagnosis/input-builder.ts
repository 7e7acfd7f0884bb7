import type { Form } from "../../kit/mistake.ts";
import { type Random, seeded } from "../../core/random.ts";
import type { InputKind } from "../../kit/testing.ts";
import type { Recorder } from "../recorder.ts";
import { effortOf, isLight, type Inputs, type Sample, SEARCH_EFFORT } from "../sample.ts";

export type Wanted = (sample: Sample) => boolean;

/** Far enough for the input to be a new one, and near enough for a rare property to last. */
const EDITS_PER_WALK = 16;
/** A search that has found nothing this many edits from a hint starts again. */
const LONGEST_STRAY = 8;
/** A search gives up after this many inputs, which take some tens of milliseconds. */
const TRIES = 600;

/** Builds small inputs with a wanted property, without running the solution. */
export class InputBuilder {
  /** Its seed is fixed, so that a program always gets the same names. */
  readonly random: Random = seeded(1);
  private readonly recorder: Recorder;
  private readonly inputs: Inputs;
  private readonly kinds: readonly InputKind[];

  constructor(recorder: Recorder, inputs: Inputs) {
    this.inputs = inputs;
    this.recorder = recorder;
    this.kinds = inputs.kinds.filter(({ scale }) => scale === "small");
  }

  /** None where no small input is known to show the form. */
  witnesses({ witness }: Form): Sample[] {
    return witness === "" ? [] : [this.inputs.sample(this.inputs.engine.parse(witness))];
  }

  edited({ input }: Sample): Sample {
    return this.inputs.sample(this.inputs.reshaping.edit(input, this.random));
  }

  /** Looks at the hints, then ever further from them, and at random inputs. */
  *find(wanted: Wanted, hints: readonly Sample[], tries = TRIES): Generator<Sample> {
    const { random } = this;
    yield* hints.filter(wanted);
    for (let tried = 0; tried < tries;) {
      let sample =
        random.chance(70) && hints.length > 0
          ? random.pick(hints)
          : this.inputs.sample(random.pick(this.kinds).generate(random));
      for (let edits = 0; edits < LONGEST_STRAY; edits++) {
        tried++;
        sample = this.edited(sample);
        if (!isLight(sample)) break;
        if (!wanted(sample)) continue;
        yield sample;
        break;
      }
    }
  }

  /** Another such input, some random edits away. */
  walk(start: Sample, wanted: Wanted): Sample {
    let sample = start;
    for (let edits = 0; edits < EDITS_PER_WALK; edits++) {
      const next = this.edited(sample);
      if (isLight(next) && wanted(next)) sample = next;
    }
    return sample;
  }

  /** Ever smaller such inputs, from `start` on, as far as the budget of effort lasts. */
  descent(start: Sample, wanted: Wanted): Sample[] {
    const { reshaping, sample } = this.inputs;
    const path = [sample(start.input)];
    let budget = SEARCH_EFFORT;
    // The loop also visits what it appends.
    for (const last of path) {
      for (const input of reshaping.shrink(last.input)) {
        if ((budget -= effortOf(reshaping.work(input))) < 0) return path;
        const candidate = sample(input);
        if (!wanted(candidate)) continue;
        path.push(candidate);
        break;
      }
    }
    return path;
  }

  /** Those that the solution has not been run on, each once. */
  unseen(samples: readonly Sample[]): Sample[] {
    const byText = new Map(samples.map((sample) => [sample.text, sample]));
    return [...byText.values()].filter((sample) => !this.recorder.recall(sample));
  }
}
