import type { PageData } from "../../report/page-data.ts";
import { partsOf } from "../parts.ts";
import { findOffered, offered } from "../problems.ts";
import { recall } from "../settings.ts";
import { watching } from "./drafts.ts";
import type { PageState, Tab } from "./state.ts";

/** On the problem that was last chosen. */
export function unusedState(tab: Tab): PageState {
  const { id: problem } = findOffered(recall("localStorage", "problem")) ?? offered[0]!;
  return { problem, tab, works: {} };
}

/** Opens on what the command wrote into the page. An input that it displaces is left to Undo. */
export function withData(state: PageState, data: PageData): PageState {
  const problem = findOffered(data.problem)?.id ?? state.problem;
  const there = { ...state, problem, opened: undefined };
  if (data.judged) return { ...there, tab: "verdicts" };
  return data.input === undefined ? there : watching(there, partsOf(problem), data.input);
}
