import { deflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readLink, writeLink } from "../../src/web/share/link.ts";
import {
  exported,
  HEAD_ON,
  inBrowser,
  inputOf,
  momentOf,
  open,
  PAGE,
  pageFile,
  paste,
  pixelsOf,
  textOf,
} from "./support.ts";

/** Links like these are in people's posts. They must open in every release, so never edit them. */
const VERSION_1 =
  "#v=1&problem=fireball&at=1.merge.0&input=eJwzVTBSMOIyVjBSMDRRMFIw4zJWMFGwVDBUMOICADusBC0";
const VERSION_1_WITH_MISTAKE =
  "#v=1&problem=fireball&at=2.move.0&mistake=mass-divided-wrongly%2Fby-four&input=eJwzVTBSMOIyVjBSMDRRMFIw4zJWMFGwVDBUMOICADusBC0";

const withInput = (text) =>
  VERSION_1.replace(/input=.*/, `input=${deflateSync(text).toString("base64url")}`);

describe("a link", () => {
  it("gives back any text", async () => {
    const link = {
      problem: "blizzard",
      input: "예제 </script> &#%\n3 1",
      moment: { step: 2, phase: "slide", round: 3 },
      form: "no-chain/once",
    };
    expect(await readLink(await writeLink(link))).toEqual(link);
  });

  it.each([
    [
      "with a changed letter",
      VERSION_1.replace(/(.)(.{12})$/, (_, letter, rest) => (letter === "A" ? "B" : "A") + rest),
      "damaged",
    ],
    ["without its frame", VERSION_1.replace("at=1.merge.0&", ""), "damaged"],
    ["that is not Base64", `${VERSION_1}!`, "damaged"],
    ["of a later version", VERSION_1.replace("v=1", "v=2"), "newer version"],
    ["that unpacks to megabytes", withInput("1 ".repeat(5e6)), "too large"],
    ["that is megabytes long", VERSION_1 + "A".repeat(2e6), "too large"],
  ])("%s is refused", async (_, fragment, message) => {
    await expect(readLink(fragment)).rejects.toThrow(message);
  });
});

inBrowser("sharing", () => {
  it("opens links of version 1", async () => {
    const page = await open(PAGE + VERSION_1);
    await inputOf(page).toBe(HEAD_ON);
    await momentOf(page).toBe("step 1, merge");
    await paste(page, "#input", `https://example.invalid/shark.html${VERSION_1_WITH_MISTAKE}\n`);
    await textOf(page, ".answer.wrong").toBe("With the mistake 20");
    await momentOf(page).toBe("step 2, move");
  });

  it("reopens its own link on the same picture", async () => {
    const page = await open(pageFile({ problem: "blizzard" }));
    for (let count = 0; count < 5; count++) await page.keyboard.press("ArrowRight");
    await page.click(".share");
    await expect
      .poll(() => page.inputValue("dialog [readonly]"), { timeout: 60_000 })
      .toContain("#v=1");
    const other = await open(PAGE + new URL(await page.inputValue("dialog [readonly]")).hash);
    await momentOf(other).toBe("step 1, explode (round 2)");
    expect(await pixelsOf(other)).toEqual(await pixelsOf(page));
  });

  it("says what is wrong with a link, and keeps its text as text", async () => {
    const page = await open(PAGE + VERSION_1.slice(0, -4));
    await textOf(page, "main > [role=alert]").toContain("damaged");
    await page.goto(PAGE + VERSION_1.replace("1.merge", "9.merge"));
    await textOf(page, ".stage .notice").toContain("not on this timeline");
    const markup = "</textarea><b id=injected>1</b>";
    await page.goto(PAGE + withInput(markup));
    await inputOf(page).toBe(markup);
    expect(await page.locator("#injected").count()).toBe(0);
  });

  it("exports a frame as PNG and a range as GIF, which show the same", async () => {
    const page = await open(PAGE + VERSION_1.replace("1.merge", "1.split"));
    const png = await exported(page, "PNG");
    await page.click(".share");
    await page.getByLabel("To step").fill("1");
    const gif = await exported(page, "GIF");
    // The share of the board that has the colour of a fireball, in the last picture of a file.
    const decode = (file, type) =>
      page.evaluate(
        async ([bytes, type]) => {
          const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
          await Promise.all([decoder.tracks.ready, decoder.completed]);
          const { frameCount } = decoder.tracks.selectedTrack;
          const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
          const [width, height] = [image.displayWidth, image.displayHeight];
          const pen = new OffscreenCanvas(width, height).getContext("2d");
          pen.drawImage(image, 0, 0);
          const { data } = pen.getImageData(0, 0, width, height);
          image.close();
          const fiery = data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 2] < 90);
          return { frameCount, width, fiery: fiery.length / width ** 2 };
        },
        [[...file], type],
      );
    const [still, film] = [await decode(png, "image/png"), await decode(gif, "image/gif")];
    expect(still).toMatchObject({ frameCount: 1, width: 2 * film.width });
    expect(film.frameCount).toBe(1 + 3 * 8);
    expect(still.fiery).toBeGreaterThan(0.005);
    expect(film.fiery / still.fiery).toBeCloseTo(1, 0);
  });
});
