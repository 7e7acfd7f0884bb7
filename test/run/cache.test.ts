import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Cache } from "../../src/run/process/cache.ts";
import { listFiles } from "../../src/run/process/folders.ts";
import { cacheFolder } from "../../src/run/process/system.ts";
import { lacks } from "../support/tools.ts";
import { fakeTools, LIMITS, pathOf, programOf, saved, scratch, setEnv } from "./support.ts";

const fileIn = (root, name) =>
  join(
    root,
    listFiles(root).find((path) => path.endsWith(name)),
  );

describe("the cache", () => {
  it("keeps the first of two judges' entries, and nothing of the second", () => {
    const root = scratch();
    for (const text of ["first", "second"]) new Cache(root).remember("key", text);
    expect(new Cache(root).recall("key")).toBe("first");
    expect(readdirSync(root)).toHaveLength(1);
  });

  it("takes a damaged entry for a miss, and replaces it", () => {
    const [root, target] = [scratch(), scratch()];
    const cache = new Cache(root);
    const store = () => cache.store("key", scratch({ "a/b": "right" }), ["a/b"]);
    store();
    writeFileSync(fileIn(root, "a/b"), "wrong");
    expect(cache.restore("key", target)).toBe(false);
    store();
    expect(cache.restore("key", target)).toBe(true);
    expect(readFileSync(join(target, "a/b"), "utf8")).toBe("right");
  });

  it("drops what was used longest ago and what a killed judge left, but no file of the user's", () => {
    const part = `part-${"0".repeat(36)}`;
    const root = scratch({ "mine/notes": "", [`${part}/half`]: "" });
    const cache = new Cache(root, 25);
    for (const key of "ab") cache.remember(key, "ten bytes.");
    for (const name of readdirSync(root)) utimesSync(join(root, name), 1, 1);
    cache.recall("a");
    cache.remember("c", "ten bytes.");
    expect(["a", "b", "c"].filter((key) => cache.recall(key))).toEqual(["a", "c"]);
    expect(["mine", part].filter((name) => existsSync(join(root, name)))).toEqual(["mine"]);
  });

  it("is done without where it cannot be made", async () => {
    setEnv("SHARK_CACHE", join(saved("file", ""), "below"));
    const { runWarm } = await programOf({ source: saved("a.mjs", "console.log(await 1)") });
    expect((await runWarm("", LIMITS)).stdout).toBe("1\n");
  });

  it.each([
    ["linux", {}, "/home/.cache/wizard-shark"],
    ["linux", { XDG_CACHE_HOME: "/x" }, "/x/wizard-shark"],
    ["darwin", {}, "/home/Library/Caches/wizard-shark"],
    ["win32", { LOCALAPPDATA: "C:\\L" }, "C:\\L\\wizard-shark\\Cache"],
    ["win32", { SHARK_CACHE: "D:\\c" }, "D:\\c"],
  ])("lies in the user's cache folder on %s with %j", (platform, env, folder) => {
    expect(cacheFolder(platform, env, "/home")).toBe(folder);
  });
});

it.skipIf(lacks("g++"))("compiles only what has changed, and outlives a bad header", async () => {
  const [root, log] = [scratch(), saved("log", "")];
  setEnv("SHARK_CACHE", root);
  // It refuses its own precompiled header on request, as Clang does after an update.
  fakeTools({
    "g++": `case "$*" in --version) echo gcc; exit;; *gold*) exit 1;; *c++-header*) kind=header;; *leading.h*) kind=quick;; *) kind=full;; esac
      echo $kind >> ${log}
      [ $kind = quick ] && grep -q 4 shark_solution.cpp && exit 1
      exec ${pathOf("g++")} "$@"`,
  });
  async function compilesFor(number, options = { cold: false }) {
    writeFileSync(log, "");
    const text = `// 상어\n#include <cstdio>\n#include <new>\nint main() { printf("${number}"); }`;
    const program = await programOf({ source: saved("a.cpp", text) }, options);
    expect((await program.run("", LIMITS)).stdout).toBe(String(number));
    await program.dispose();
    return readFileSync(log, "utf8").split("\n").filter(Boolean).sort().join(" ");
  }
  expect(await compilesFor(1)).toBe("full");
  expect(await compilesFor(1)).toBe("");
  expect(await compilesFor(2)).toBe("full header");
  expect(await compilesFor(3)).toBe("quick");
  expect(await compilesFor(3, { cold: true })).toBe("full");
  expect(await compilesFor(4)).toBe("full quick");
  expect(listFiles(root).filter((name) => name.endsWith(".gch"))).toEqual([]);
});

it.skipIf(lacks("g++"))("links for quick starts, and loses no stream or exception", async () => {
  setEnv("SHARK_CACHE", scratch());
  const text = `#include <iostream>
    int main() { int n; std::cin >> n; try { throw n; } catch (int m) { std::cout << m << std::flush; } throw n; }`;
  const { run } = await programOf({ source: saved("a.cpp", text) }, { cold: false });
  expect(await run("7\n", LIMITS)).toMatchObject({
    stdout: "7",
    stderr: expect.stringContaining("terminat"),
  });
});
