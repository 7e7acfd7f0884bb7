import { expect, it } from "vitest";
import {
  eventually,
  HEAD_ON,
  inBrowser,
  inputOf,
  momentOf,
  offScreen,
  open,
  PAGE,
  pageFile,
  PHONE,
  settled,
  spotOf,
  textOf,
} from "./support.ts";

const PLAYER = ["canvas", ".arithmetic", ".timeline", ".controls"];

inBrowser("on a phone", () => {
  it("plays and edits by touch, with the board, its arithmetic and its controls in sight", async () => {
    const page = await open(pageFile({ input: HEAD_ON }), PHONE);
    expect(await offScreen(page, ...PLAYER)).toEqual([]);
    await page.tap("canvas", await spotOf(page, 5, 3, 2));
    await textOf(page, ".tip").toBe("(3, 2)mass 14, speed 2, direction 6←");
    await page.tap(".marker >> nth=1");
    await momentOf(page).toBe("step 1, merge");
    await textOf(page, ".stage .sum").toContain("9+14 = 23");

    await page.tap("text=Edit the board");
    await page.tap("canvas", await spotOf(page, 5, 3, 2));
    await page.getByLabel("Mass m").fill("99");
    await page.tap("canvas", await spotOf(page, 5, 3, 4));
    await inputOf(page).toBe(HEAD_ON.replace("14", "99"));

    // The number is handed in between the touch and the click, and must not move the button.
    await page.getByLabel("Mass m").fill("500");
    const done = page.locator("text=Done, play it");
    // While the last edit's run is worked out, its progress can push the button down a row.
    await settled(page);
    await done.scrollIntoViewIfNeeded();
    const { x, y, height } = await done.boundingBox();
    await page.touchscreen.tap(x + 30, y + height / 2);
    await inputOf(page).toContain("3 4 500");
    await textOf(page, ".editor button").toContain("Edit the board");
  });

  it("brings the board or the message on screen", async () => {
    const page = await open(`${PAGE}#tab=mistakes`, PHONE);
    await page.selectOption(".side select >> nth=0", { index: 1 });
    await settled(page);
    await eventually(() => offScreen(page, ...PLAYER, ".contrasts")).toEqual([]);
    await page.tap("text=Open it for editing");
    await eventually(() => offScreen(page, ...PLAYER)).toEqual([]);
    await page.locator("#input").scrollIntoViewIfNeeded();
    await page.goto(`${PAGE}#v=1&problem=fireball`);
    await page.waitForSelector(".trouble");
    expect(await offScreen(page, ".trouble")).toEqual([]);
  });
});
