import type { Text } from "../../core/text.ts";
import type { Report } from "../../report/report.ts";
import type { PageData } from "../../report/page-data.ts";
import { partsOf, shownMistakes, whenLoaded } from "../parts.ts";
import { findOffered } from "../problems.ts";
import { remember } from "../settings.ts";
import { readVerdicts } from "../verdicts/saved.ts";
import { troubleOf } from "../work/worker.ts";
import { addressOf, withAddress } from "./address.ts";
import { unusedState, withData } from "./first-state.ts";
import { type Change, type PageState, type Tab, TABS } from "./state.ts";
import { fingerprintOf, loadState, saveState } from "./storage.ts";
import { isNewVisit, revisited, type Visit, visitOf } from "./visits.ts";

/** As many as browsers keep. */
const MOST_VISITS = 50;
/** Safari refuses more than 100 changes of the address in 10 seconds. */
const WRITE_AFTER_MS = 300;
/** With less than this entered, storage was refused outright, and the address holds the input. */
const MUCH_TEXT = 100_000;

const text = {
  unsaved: {
    en: "The browser has no room for this much text, so a reload will lose it.",
    ko: "내용이 너무 많아 브라우저에 저장하지 못했습니다. 새로 고치면 사라집니다.",
  },
};

/** What an entry of the browser's history holds, if the page made it. */
interface Marker {
  readonly visit: string;
  readonly fingerprint: string;
}

const newId = (): string => Math.random().toString(36).slice(2);

/** Holds the state, and keeps the address, the history and the stored copy in step with it. */
export class Store {
  state!: PageState;
  /** Why a link or a file did not open. It goes with the user's next action. */
  trouble: Text | undefined;
  onChange = (): void => {};
  readonly #data: PageData | null;
  readonly #canJudge: boolean;
  readonly #fingerprint: string;
  #visits!: Map<string, Visit>;
  #visit!: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isSaved = true;
  /** Counts the changes asked for, so that one that waited for a problem yields to a later one. */
  #asked = 0;
  #opened: { json?: string | undefined; reports?: readonly Report[] | undefined } = {};

  /** It is ready once it has been opened. */
  constructor(data: PageData | null, canJudge: boolean) {
    this.#data = data;
    this.#canJudge = canJudge;
    this.#fingerprint = fingerprintOf(data);
  }

  async open(): Promise<void> {
    const stored = loadState();
    const unused = unusedState(this.#canJudge ? "judge" : "watch");
    this.#visits = new Map(stored?.visits);
    this.#visit = stored?.visit ?? newId();
    this.state = {
      ...unused,
      ...stored?.state,
      // The file may have been written anew, for another teacher's problem.
      ...(!findOffered(stored?.state.problem ?? null) && { problem: unused.problem }),
    };
    if (stored) await whenLoaded(() => this.#leave());
    if (this.#data && stored?.fingerprint !== this.#fingerprint)
      this.state = await whenLoaded(() => withData(this.state, this.#data!));
    await this.#arrive();
    addEventListener("popstate", () => {
      this.#leave();
      void this.#arrive();
    });
    addEventListener("pagehide", () => this.#save());
    // Phones end a hidden page without a word.
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /** Those of a file that was opened, or else the page's own. */
  reportsIn({ opened }: PageState): readonly Report[] {
    if (opened !== this.#opened.json)
      this.#opened = { json: opened, reports: opened ? readVerdicts(opened) : undefined };
    return this.#opened.reports ?? this.#data?.judged ?? [];
  }

  /** The verdicts on the chosen problem, and those that are on none. */
  judgedIn(state: PageState): Report[] {
    return this.reportsIn(state).filter(({ problem }) => [state.problem, null].includes(problem));
  }

  tabsIn(state: PageState): Tab[] {
    const lacks = {
      judge: !this.#canJudge,
      verdicts: this.judgedIn(state).length === 0,
      mistakes: shownMistakes(partsOf(state.problem)).length === 0,
    };
    return TABS.filter((tab) => !lacks[tab as keyof typeof lacks]);
  }

  /** Applies a change, or shows the error that it throws. At once, unless it loads a problem. */
  readonly update = (change: Change): void => {
    const asked = ++this.#asked;
    whenLoaded(() => asked === this.#asked && this.#go(change(this.state))).catch(this.fail);
  };

  /** For what also changes by itself, as the frame does: no history entry, and a trouble stays. */
  readonly adjust = (change: Change): void => this.#show(change(this.state));

  readonly fail = (error: unknown): void => {
    this.trouble = troubleOf(error);
    this.onChange();
  };

  #go(wanted: PageState): void {
    const next = this.#onSomeTab(wanted);
    if (next.problem !== this.state.problem) remember("localStorage", "problem", next.problem);
    if (isNewVisit(this.state, next)) {
      this.#writeAddress("replaceState");
      this.#leave();
      this.#visit = newId();
      this.state = next;
      this.#writeAddress("pushState");
    }
    this.trouble = undefined;
    this.#show(next);
  }

  /** Also has the problem loaded, which the views count on. */
  #onSomeTab(state: PageState): PageState {
    return this.tabsIn(state).includes(state.tab) ? state : { ...state, tab: "watch" };
  }

  #show(state: PageState): void {
    this.state = state;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#writeAddress("replaceState");
      this.#save();
    }, WRITE_AFTER_MS);
    this.onChange();
  }

  #leave(): void {
    this.#visits.delete(this.#visit);
    this.#visits.set(this.#visit, visitOf(this.state));
  }

  /** Shows the history entry that the browser is at: as it was left, or else by its address. */
  async #arrive(): Promise<void> {
    const marker = history.state as Marker | null;
    // The file was written anew, and what it now holds comes before the address that it had.
    const isOutdated = marker !== null && marker.fingerprint !== this.#fingerprint;
    const visit = marker && !isOutdated ? this.#visits.get(marker.visit) : undefined;
    const { hash } = location;
    const arrived = (): PageState =>
      visit ? revisited(this.state, visit) : withAddress(this.state, isOutdated ? "" : hash);
    this.trouble = undefined;
    const state = await whenLoaded(() => this.#onSomeTab(arrived())).catch((error: unknown) => {
      this.trouble = troubleOf(error);
      return whenLoaded(() => this.#onSomeTab(this.state));
    });
    this.#visit = visit ? marker!.visit : newId();
    this.#show(state);
    this.#writeAddress("replaceState");
  }

  #writeAddress(how: "pushState" | "replaceState"): void {
    const marker: Marker = { visit: this.#visit, fingerprint: this.#fingerprint };
    const address = addressOf(this.state);
    const isThere = address === location.hash && history.state?.visit === this.#visit;
    try {
      if (!isThere) history[how](marker, "", address);
    } catch {
      // A sandboxed frame has no history of its own. The page then only remembers less.
    }
  }

  #save(): void {
    const { state } = this;
    const visits = [...this.#visits].filter(([id]) => id !== this.#visit).slice(-MOST_VISITS);
    const wasSaved = this.#isSaved;
    this.#isSaved = saveState({
      fingerprint: this.#fingerprint,
      state,
      visit: this.#visit,
      visits,
    });
    if (wasSaved && !this.#isSaved && JSON.stringify(visitOf(state)).length > MUCH_TEXT) {
      this.trouble = text.unsaved;
      this.onChange();
    }
  }
}
