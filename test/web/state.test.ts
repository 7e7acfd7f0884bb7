import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { addressOf, withAddress } from "../../src/web/state/address.ts";
import { replaced, restored, typed, watching } from "../../src/web/state/drafts.ts";
import { draftOf, withMistake, workOf } from "../../src/web/state/state.ts";
import {
  chooseProblem,
  eventually,
  HEAD_ON,
  inBrowser,
  inputOf,
  LONE,
  loadAllParts,
  momentOf,
  open,
  openFile,
  PAGE,
  pageFile,
  spotOf,
  textOf,
} from "./support.ts";

const all = await loadAllParts();
const [fireball] = all;
const fresh = { problem: "fireball", tab: "watch", works: {} };
/** A text by itself is pasted. */
const after = (...edits) =>
  edits.reduce((state, edit) => typed(state, fireball, ...[edit, "other"].flat()), fresh);
const key = (text) => [text, "character"];
const undone = (state) => draftOf(restored(state, "earlier")).text;

describe("Undo", () => {
  it.each([
    ["a paste over a paste", [HEAD_ON, LONE], HEAD_ON],
    [
      "keystrokes after a paste",
      [LONE, key(`${LONE}1`), key(`${LONE}12`), [`${LONE}1`, "deletion"]],
      LONE,
    ],
    ["typing over a selection", [LONE, ...[`${LONE}1`, "5", "5 ", "5 2"].map(key)], `${LONE}1`],
    ["a paste that changes one digit", ["4 0 1", "4 0 2", "4 0 3"], "4 0 2"],
    ["a paste into the emptied box", [HEAD_ON, "", LONE], HEAD_ON],
  ])("takes back %s", (_, texts, expected) => {
    expect(undone(after(...texts))).toBe(expected);
  });

  it("keeps a hundred small changes of a large text in the room of a few", () => {
    const texts = Array.from(
      { length: 130 },
      (_, at) => `${"x".repeat(5000)}${at}${"y".repeat(5000)}`,
    );
    let state = after(...texts);
    expect(JSON.stringify(state).length).toBeLessThan(100_000);
    for (const text of texts.slice(-101, -1).toReversed()) {
      state = restored(state, "earlier");
      expect(draftOf(state).text).toBe(text);
    }
    expect(restored(state, "earlier")).toBe(state);
    for (const text of texts.slice(-100)) {
      state = restored(state, "later");
      expect(draftOf(state).text).toBe(text);
    }
  });

  it("leaves nothing to redo after a new edit", () => {
    const back = restored(after(HEAD_ON, LONE), "earlier");
    expect(draftOf(restored(back, "later")).text).toBe(LONE);
    expect(workOf(typed(back, fireball, ...key(`${HEAD_ON} `))).later).toEqual([]);
    expect(workOf(replaced(back, fireball, "4 0 1")).later).toEqual([]);
  });
});

describe.each(all.map((parts) => [parts.problem.id, parts]))("the address of %s", (_, parts) => {
  const moment = { step: 1, phase: parts.simulation.phases[1].id, round: 0 };
  const { input } = parts.presentation.examples.at(-1);
  const { id: form } = parts.catalogue.mistakes.flatMap(({ forms }) => forms).at(-1);
  const there = { ...fresh, problem: parts.problem.id };

  it.each([
    ["a frame", watching(fresh, parts, input, moment)],
    ["a mistake", withMistake(there, { form })],
    ["a mistake on another input", withMistake(there, { form, input: `${input}\n` }, moment)],
    ["a tab", { ...there, tab: "prints" }],
  ])("leads back to %s", (_, state) => {
    const opened = withAddress(fresh, addressOf(state));
    expect([opened.problem, opened.tab, workOf(opened).screen]).toEqual([
      state.problem,
      state.tab,
      workOf(state).screen,
    ]);
  });
});

inBrowser("a reload, Back and Forward", () => {
  it("keep what was built, undone, opened or typed", async () => {
    const page = await open();
    await openFile(page, HEAD_ON);
    await inputOf(page).toBe(HEAD_ON);
    await page.click("text=Edit the board");
    await page.click("canvas", await spotOf(page, 5, 1, 1));
    await inputOf(page).toMatch(/^5 3 2/);
    const built = await page.inputValue("#input");
    await page.click("fieldset >> text=/^Clear|^Remove all/");
    await inputOf(page).not.toBe(built);
    await page.click("[aria-label=Undo]");
    await page.reload();
    await inputOf(page).toBe(built);
    await page.click("[aria-label=Undo]");
    await inputOf(page).toBe(HEAD_ON);

    await page.fill("#input", LONE);
    await page.fill("#input", "4 1 x");
    await chooseProblem(page, "blizzard");
    await page.reload();
    await eventually(() => page.inputValue(".problems")).toBe("blizzard");
    await chooseProblem(page, "fireball");
    await inputOf(page).toBe("4 1 x");
    await textOf(page, ".answer").toBe("Answer 7");
  });

  it("walk through what the user saw, and follow the address", async () => {
    const page = await open(pageFile({ input: HEAD_ON }));
    await page.keyboard.press("End");
    await eventually(() => page.url()).toContain("at=2.split.0");
    const link = page.url();
    await page.fill("#input", LONE);
    await page.keyboard.type(" ");
    await page.click(".tabs >> text=Mistakes");
    await page.click(".side .list button >> nth=2");
    const third = await page.textContent(".brief h2");

    await page.goBack();
    await textOf(page, ".brief h2").not.toBe(third);
    await page.goBack();
    await inputOf(page).toBe(`${LONE} `);
    await page.goto("about:blank");
    await page.goBack();
    await inputOf(page).toBe(`${LONE} `);
    await page.evaluate("history.go(-2)");
    await inputOf(page).toBe(HEAD_ON);
    await momentOf(page).toBe("step 2, split");
    expect(page.url()).toBe(link);
    await page.reload();
    await page.goForward();
    await inputOf(page).toBe(LONE);
  });

  it("keep the chosen language, and give way to a page that was written anew", async () => {
    const url = pageFile({ input: HEAD_ON });
    const page = await open(url);
    await page.fill("#input", LONE);
    await page.click("text=한국어");
    await page.reload();
    await inputOf(page).toBe(LONE);
    expect(await page.getAttribute("html", "lang")).toBe("ko");
    pageFile({ input: "4 0 1\n" }, fileURLToPath(url));
    await page.reload();
    await inputOf(page).toBe("4 0 1\n");
    await page.click("[aria-label=되돌리기]");
    await inputOf(page).toBe(LONE);
  });

  it("keep the language and theme that version 0.1 stored", async () => {
    const page = await open();
    await page.addInitScript(() => {
      localStorage.setItem("wizard-shark language", "ko");
      localStorage.setItem("wizard-shark theme", "dark");
    });
    await page.goto(PAGE);
    await page.waitForSelector('html[lang="ko"][data-theme="dark"]');
  });

  it("keep the input by the address alone, where storage is refused", async () => {
    const page = await open();
    await page.addInitScript(() => {
      Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("refused") });
    });
    await page.fill("#input", LONE);
    await page.reload();
    await inputOf(page).toBe(LONE);
  });
});
