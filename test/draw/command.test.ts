import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { openRasteriser } from "../../src/cli/rasterise.ts";
import { drawSvg } from "../../src/draw/svg.ts";
import { write } from "../../src/draw/pen.ts";
import { problems } from "../../src/problems/index.ts";
import { scratchFolder, shark } from "../support/shark.ts";

const CHAIN = resolve("examples/blizzard-chain.in");

function draw(name, ...args) {
  const cwd = scratchFolder();
  const { status, stderr } = shark(["draw", ...args, "-o", name], { cwd, input: "" });
  expect(status, stderr).toBe(0);
  return readFileSync(join(cwd, name));
}

const wordsOf = (svg) => [...String(svg).matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words);

describe("an SVG", () => {
  it.each(problems)("of $id is a strip of the first step's phases", async (problem) => {
    const svg = draw("a.svg", problem.id);
    const { phases } = await problem.simulation();
    const [example] = (await problem.presentation()).examples;
    const last = problem.engine.endOfStep(problem.engine.parse(example.input), 1);
    const shown = [phases[1], phases.find(({ id }) => id === last.phase)];
    expect(wordsOf(svg)).toEqual(
      expect.arrayContaining(shown.map(({ name }) => `Step 1, ${name.en}`)),
    );
    expect(String(svg)).not.toMatch(/NaN|undefined/);
  });

  it("takes a frame, a size, a theme, a language and the spiral's numbers", () => {
    const options = "--steps 1 --phase regroup --size 900 --theme dark --lang ko --numbers";
    const svg = draw("a.svg", "blizzard", CHAIN, ...options.split(" "));
    expect(String(svg)).toMatch(/^<svg [^>]*width="900"[^]*?fill="#131c30"/);
    expect(wordsOf(svg).filter((words) => words.includes("턴"))).toEqual(["1턴 ‘구슬 변화’ 단계"]);
    expect(wordsOf(svg)).toContain("48");
  });

  it("has as many frames in a row as were asked for", () => {
    const svg = String(draw("a.svg", "fireball", "--steps", "0-1", "--columns", "3"));
    const tops = [...svg.matchAll(/y="([\d.]+)"[^>]*>(?:Start|Step 1)/g)].map(([, y]) => +y);
    expect(tops.map((y) => y === tops[0])).toEqual([true, true, true, false]);
  });

  it("keeps a caption as text", () => {
    const svg = draw("a.svg", "blizzard", CHAIN, "--steps", "0", "--caption", "<b>&\u0007상어");
    expect(wordsOf(svg)).toContain("&#60;b&#62;&#38; 상어");
    expect(String(svg)).not.toContain("The marbles stand");
  });

  it("of a mistake names it, both answers and what differs", () => {
    const words = wordsOf(draw("a.svg", "fireball", "--mistake", "parity-by-sum")).join(" ");
    expect(words).toMatch(/Parity is judged by the sum Right answer: \d+ · With the mistake: \d+/);
    expect(words).toMatch(
      /✓ By the rules, \(\d, \d\): .*all odd or all even ✗ With the mistake, \(\d, \d\): .*odd and even mixed/,
    );
  });
});

it("a PNG has the width that was asked for", () => {
  const png = draw("a.png", "rain", "--steps", "0", "--size", "300");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 300]);
});

it("a GIF has a picture for each frame, at the speed that was asked for", () => {
  const options = "--steps 0-1 --no-motion --size 200 --speed 2".split(" ");
  const [header, ...pictures] = draw("a.gif", "fireball", ...options)
    .toString("latin1")
    .split("\x21\xf9\x04");
  expect(header).toMatch(/^GIF89a/);
  const hundredths = pictures.map((each) => Buffer.from(each, "latin1").readUInt16LE(1));
  expect(hundredths).toEqual([35, 45, 45, 125]);
});

it("pixels have a shape for every Korean letter and every sign of a caption", async () => {
  const rasterise = await openRasteriser();
  const shape = (sign) => {
    const svg = drawSvg(24, 24, (pen) => write(pen, sign, 12, 12, { size: 20, colour: "#000000" }));
    return Buffer.from(rasterise(svg, "pixels")).toString("base64");
  };
  // The first is in no font, and so shows what a missing letter looks like.
  const signs = ["\u{10fffd}", " ", "상", "어", "똠", "⌊", "⌋", "↗", "α", "✓", "✗"];
  expect(new Set(signs.map(shape)).size).toBe(signs.length);
});

it.each([
  [["-o", "a.jpg"], /\.svg, \.png or \.gif/],
  [["-o", "kept.svg"], /exists already/],
  [["-o", "missing/a.svg"], /cannot write/],
  [["-o", "a.svg", "--steps", "9"], /last step is 3/],
  [["-o", "a.svg", "--phase", "explod"], /explode/],
  [["-o", "a.svg", "--mistake", "stale-tale"], /stale-tail/],
  [["-o", "a.svg", "--mistake", "phantom-marble"], /changes nothing/],
  [["-o", "a.svg", "--steps", "0", "--phase", "ice"], /no such frame/],
  [["-o", "a.svg", "--speed", "2"], /for a GIF/],
  [["-o", "a.gif", "--columns", "2"], /one frame at a time/],
  [["-o", "a.svg", "--size", "5"], /200/],
])("%j is refused, and nothing is written", (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "kept.svg"), "mine");
  const { status, stderr } = shark(["draw", "blizzard", CHAIN, ...args], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readdirSync(cwd)).toEqual(["kept.svg"]);
  expect(readFileSync(join(cwd, "kept.svg"), "utf8")).toBe("mine");
});
