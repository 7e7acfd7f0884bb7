import type { Editor } from "../kit/editor.ts";
import type { Moment } from "../kit/frame.ts";
import type { Catalogue, Form, Mistake } from "../kit/mistake.ts";
import type { Presentation } from "../kit/presentation.ts";
import type { Problem } from "../kit/problem.ts";
import type { Simulation } from "../kit/simulation.ts";
import type { Tables } from "../kit/tables.ts";
import type { InputKind } from "../kit/testing.ts";
import { findOffered } from "./problems.ts";

/** A problem with those of its parts that the page uses. */
export interface Parts {
  readonly problem: Problem;
  readonly simulation: Simulation;
  readonly presentation: Presentation;
  readonly generators: readonly InputKind[];
  readonly catalogue: Catalogue;
  readonly tables: Tables;
  readonly editor: Editor;
}

const loaded = new Map<string, Parts>();

/** The id must be one that is offered. */
export async function loadParts(id: string): Promise<Parts> {
  const problem = await findOffered(id)!.load();
  const parts = {
    problem,
    simulation: await problem.simulation(),
    presentation: await problem.presentation(),
    generators: await problem.generators(),
    catalogue: await problem.mistakes(),
    tables: await problem.tables(),
    editor: await problem.editor(),
  };
  if (!loaded.has(id)) loaded.set(id, parts);
  return loaded.get(id)!;
}

/** Its message is the problem's id. */
export class NotLoaded extends Error {}

/** Throws `NotLoaded` at a problem's first use, so call it inside `whenLoaded`. */
export function partsOf(id: string): Parts {
  const parts = loaded.get(id);
  if (!parts) throw new NotLoaded(id);
  return parts;
}

/** Does the work at once, and again after loading each problem that it turns out to need. */
export async function whenLoaded<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await loadParts(error.message);
    }
  }
}

/** A mistake that is only slow has no form, and so no run to show. */
export const shownMistakes = ({ catalogue }: Parts): Mistake[] =>
  catalogue.mistakes.filter(({ forms }) => forms.length > 0);

export function findForm({ catalogue }: Parts, id: string): [Mistake, Form] | undefined {
  const mistake = catalogue.mistakes.find(({ forms }) => forms.some((form) => form.id === id));
  return mistake && [mistake, mistake.forms.find((form) => form.id === id)!];
}

export function startOf({ simulation }: Parts): Moment {
  return { step: 0, phase: simulation.phases[0]!.id, round: 0 };
}
