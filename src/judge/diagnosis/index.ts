/** Names a program's mistakes from its behaviour: suspect, test, and suspect again. */
import type { Form } from "../../core/mistake.ts";
import { type Dossier, type Evidence, gatherEvidence } from "./evidence.ts";
import { fit } from "./fit.ts";
import { isLight, keyOf, type Model, without } from "./model.ts";
import { behindTheModel } from "./probes.ts";
import { Suspicion, type Tools } from "./suspicion.ts";

const MOST_MODELS = 8;

export class Diagnosis {
  /** One for each named mistake. */
  named: readonly Evidence[] = [];
  private readonly tools: Tools;
  private readonly dossiers = new Map<Form, Dossier>();
  private readonly confirmed = new Map<string, Evidence>();
  private readonly tried = new Set<string>();
  private runsFitted = 0;

  constructor(tools: Tools) {
    this.tools = tools;
  }

  get model(): Model {
    return this.named.map(({ form }) => form);
  }

  /** Brings the names up to date with every run made so far. */
  async update(): Promise<void> {
    const { lab } = this.tools;
    let model = this.newSuspect(this.model) ?? this.model;
    for (;;) {
      const outcome = await this.test(model);
      if ("weakest" in outcome) {
        model = this.newSuspect(model) ?? without(model, outcome.weakest);
        continue;
      }
      this.named = outcome.named;
      const probes = model.length > 0 ? behindTheModel(this.tools, model) : [];
      await lab.probeAll(probes);
      const next = this.newSuspect(model);
      if (!next && !this.mostRefuted(model, true)) return;
      model = next ?? model;
    }
  }

  /** The model that now fits best, unless it has had its turn. */
  private newSuspect(current: Model): Model | null {
    const { predictor, lab } = this.tools;
    const { observations } = lab;
    if (this.tried.size >= MOST_MODELS || observations.length === this.runsFitted) return null;
    this.runsFitted = observations.length;
    const model = fit(predictor, observations, current);
    if (this.tried.has(keyOf(model))) return null;
    this.tried.add(keyOf(model));
    return model;
  }

  /** The form that the most runs contradict, for the number that bear it out. */
  private mostRefuted(model: Model, withHeavy: boolean): Form | undefined {
    const all = this.tools.lab.observations;
    const light = all.filter(isLight);
    return model
      .map((form) => {
        const suspicion = new Suspicion(this.tools, form, model);
        const against = (withHeavy ? all : light).filter((seen) => suspicion.isRefutedBy(seen));
        return { form, share: against.length / (1 + light.filter(suspicion.shows).length) };
      })
      .filter(({ share }) => share > 0)
      .sort((one, other) => other.share - one.share)[0]?.form;
  }

  private async test(model: Model): Promise<{ named: Evidence[] } | { weakest: Form }> {
    const named: Evidence[] = [];
    for (const form of model) {
      const weakest = this.mostRefuted(model, false) ?? this.mostRefuted(model, true);
      if (weakest) return { weakest };
      const key = `${form.id} in ${keyOf(model)}`;
      const dossier = this.dossiers.get(form) ?? { fresh: [], neighbours: [] };
      this.dossiers.set(form, dossier);
      const suspicion = new Suspicion(this.tools, form, model);
      const evidence = await gatherEvidence(suspicion, dossier, this.confirmed.get(key));
      if (!evidence) return { weakest: form };
      this.confirmed.set(key, evidence);
      named.push(evidence);
    }
    const weakest = this.mostRefuted(model, true);
    return weakest ? { weakest } : { named };
  }
}
