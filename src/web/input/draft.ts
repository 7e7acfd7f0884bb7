import type { Parts } from "../parts.ts";
import type { Opening } from "../player/use-playback.ts";
import { recall, remember } from "../settings.ts";
import { read, type Reading } from "./reading.ts";

const MOST_UNDOS = 100;

/** The text in a problem's input box, and what the board makes of it. */
export interface Draft {
  readonly text: string;
  readonly reading: Reading;
  /** The last input that could be read. The board keeps it while the text has an error. */
  readonly shown: unknown;
  readonly opening: Opening;
  /** The texts that were replaced whole, the latest last. */
  readonly earlier: readonly string[];
  /** The texts that were undone, the latest last. */
  readonly later: readonly string[];
  /** Whether the text was typed in since it was last replaced. */
  readonly isTyped: boolean;
  /** What a learner's program printed for this input. */
  readonly printed: string;
}

export const atStart = ({ simulation }: Parts): Opening => ({
  step: 0,
  phase: simulation.phases[0]!.id,
  round: 0,
});

function withText(parts: Parts, draft: Draft, text: string, opening: Opening): Draft {
  const reading = read(parts, text);
  if (reading.trouble) return { ...draft, text, reading };
  return { ...draft, text, reading, shown: reading.input, opening };
}

function kept(parts: Parts, draft: Draft): Draft {
  if (draft.isTyped) remember("sessionStorage", parts.problem.id, draft.text);
  return draft;
}

const noted = ({ earlier, text }: Draft): string[] => [...earlier, text].slice(-MOST_UNDOS);

/** After a keystroke or a paste. */
export function typed(parts: Parts, draft: Draft, text: string): Draft {
  const earlier = draft.isTyped ? draft.earlier : noted(draft);
  return kept(parts, { ...withText(parts, draft, text, "play"), earlier, isTyped: true });
}

/** After a click on the board. */
export function edited(parts: Parts, draft: Draft, input: unknown): Draft {
  if (input === draft.shown) return draft;
  const text = parts.problem.engine.format(input);
  return kept(parts, { ...replaced(parts, draft, text, atStart(parts)), isTyped: true });
}

export function replaced(parts: Parts, draft: Draft, text: string, opening: Opening): Draft {
  const earlier = text === draft.text ? draft.earlier : noted(draft);
  return { ...withText(parts, draft, text, opening), earlier, isTyped: false };
}

/** Undoes or redoes a change: the text goes onto one pile, and the top of the other comes back. */
export function restored(parts: Parts, draft: Draft, from: "earlier" | "later"): Draft {
  const to = from === "earlier" ? "later" : "earlier";
  return {
    ...withText(parts, draft, draft[from].at(-1)!, atStart(parts)),
    [from]: draft[from].slice(0, -1),
    [to]: [...draft[to], draft.text],
    isTyped: false,
  };
}

/** The best example, under what was typed before a reload, under what the page was given. */
export function firstDraft(parts: Parts, given: string | undefined): Draft {
  const text = parts.presentation.examples[0]!.input;
  const reading = read(parts, text);
  const example: Draft = {
    text,
    reading,
    shown: reading.input,
    opening: "loop",
    earlier: [],
    later: [],
    printed: "",
    isTyped: false,
  };
  return [recall("sessionStorage", parts.problem.id), given].reduce(
    (draft, source) => (source ? replaced(parts, draft, source, "play") : draft),
    example,
  );
}
