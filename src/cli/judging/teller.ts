/** Tells of one solution while it is judged, and saves its counterexamples. */
import type { WholeRun } from "../../judge/one-input.ts";
import type { JudgeEvent } from "../../judge/options.ts";
import type { Problem } from "../../kit/problem.ts";
import { asJson } from "../../report/json.ts";
import { afterEvent, type Report } from "../../report/report.ts";
import type { Terminal } from "../terminal.ts";
import type { Outputs } from "./outputs.ts";
import { drawCause } from "./screen/cause.ts";
import {
  drawCounterexample,
  drawFailed,
  drawInput,
  drawRemarks,
  drawRun,
} from "./screen/counterexample.ts";
import { drawEnding } from "./screen/ending.ts";
import { loadParts, type Manner, rowsOf, type View, viewOf } from "./screen/view.ts";

/** What every part of one call of `shark judge` works with. */
export interface Session extends Manner {
  readonly terminal: Terminal;
  readonly outputs: Outputs;
  readonly isJson: boolean;
}

/** Each method gives the lines that it adds to the report. */
export class Teller {
  private readonly session: Session;
  private readonly problem: Problem | null;
  private view: View;
  private known: Report | null = null;
  private hasShownRun = false;
  private hasShownCause = false;

  constructor(session: Session, problem: Problem | null) {
    this.session = session;
    this.problem = problem;
    this.view = viewOf(session.terminal, session);
  }

  private add(draw: (view: View) => string[]): string[] {
    const lines = this.session.isJson ? [] : draw(this.view);
    this.view = { ...this.view, room: this.view.room - rowsOf(lines) };
    return lines;
  }

  /** What is known before the judging has ended. Null until there is a counterexample. */
  soFar(): Report | null {
    return this.known?.findings[0] ? this.known : null;
  }

  /** On the learner's own input, the prints are what they came for. */
  onRun(run: WholeRun, bare: Report, showsInput: boolean): string[] {
    this.hasShownRun = true;
    return this.add((view) => [
      ...(showsInput ? [...drawInput(view, run.input), ""] : []),
      ...drawRun(view, bare, run),
    ]);
  }

  async onEvent(event: JudgeEvent, bare: Report): Promise<string[]> {
    const report = (this.known = afterEvent(this.known ?? bare, event));
    if (event.kind === "failed") return this.add((view) => drawFailed(view, bare, event.verdict));
    if (!("index" in event) || event.index > 0) return [];
    const first = report.findings[0]!;
    if (event.kind === "counterexample") {
      if (this.problem) this.view = { ...this.view, parts: await loadParts(this.problem) };
      return this.add((view) =>
        this.hasShownRun
          ? drawRemarks(view, first)
          : drawCounterexample(view, report, first, [1, event.count]),
      );
    }
    if (this.hasShownCause) return [];
    this.hasShownCause = true;
    return this.add((view) => drawCause(view, first));
  }

  /** Waits for nothing, so that it can be called as the process ends. */
  end(report: Report): string[] {
    const saved = this.session.outputs.save(report);
    if (this.session.isJson) return [asJson(report)];
    return drawEnding({ ...this.view, saved }, report);
  }
}
