import type { DumpReader } from "../core/dump.ts";
import type { Editor } from "../core/editor.ts";
import type { Catalogue, Form, Mistake } from "../core/mistake.ts";
import type { Presentation } from "../core/presentation.ts";
import type { Problem } from "../core/problem.ts";
import type { Simulation } from "../core/simulation.ts";
import type { InputKind } from "../core/testing.ts";
import { problems } from "../problems/index.ts";

/** A problem with those of its parts that the page uses. */
export interface Parts {
  readonly problem: Problem;
  readonly simulation: Simulation;
  readonly presentation: Presentation;
  readonly generators: readonly InputKind[];
  readonly catalogue: Catalogue;
  readonly dumps: DumpReader;
  readonly editor: Editor;
}

async function partsOf(problem: Problem): Promise<Parts> {
  return {
    problem,
    simulation: await problem.simulation(),
    presentation: await problem.presentation(),
    generators: await problem.generators(),
    catalogue: await problem.mistakes(),
    dumps: await problem.dumps(),
    editor: await problem.editor(),
  };
}

export function loadParts(): Promise<Parts[]> {
  return Promise.all(problems.map(partsOf));
}

export function findForm({ catalogue }: Parts, id: string): [Mistake, Form] | undefined {
  const mistake = catalogue.mistakes.find(({ forms }) => forms.some((form) => form.id === id));
  return mistake && [mistake, mistake.forms.find((form) => form.id === id)!];
}
