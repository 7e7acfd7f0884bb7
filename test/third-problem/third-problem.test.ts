import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { readArguments } from "../../src/cli/arguments.ts";
import { commands } from "../../src/cli/commands/index.ts";
import { openTerminal } from "../../src/cli/terminal.ts";
import { scratchFolder } from "../support/shark.ts";
import { solutionRounding } from "./drift.ts";

// The one line that a new problem adds outside its own folder.
vi.mock("../../src/problems/index.ts", async (original) => ({
  problems: [...(await original()).problems, (await import("./drift.ts")).drift],
}));

async function call(...args) {
  const lines = [];
  const print = async (...more) => void lines.push(...more);
  const terminal = {
    ...openTerminal("en"),
    paint: (_, text) => text,
    print,
    printOnly: print,
    note() {},
  };
  const { command } = await commands[args[0]]();
  const status = await command.run({ ...readArguments(args[0], command, args), terminal });
  return { status, output: lines.join("\n") };
}

function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

it("solves, traces and draws a third problem", async () => {
  const input = saved("a.in", "Example 1\n2 1\n8 3\n");
  expect(await call("solve", "drift", input)).toEqual({ status: 0, output: "10\n6" });
  expect((await call("trace", "drift", input)).output).toMatch(/step 1, blow[^]*1 +4 +6/);
  expect((await call("rules", "drift")).output).toContain("Rule of blow.");
});

it("accepts its right solution", async () => {
  const source = saved("right.js", solutionRounding("floor"));
  const { status, output } = await call("judge", "drift", source, "--search", "2");
  expect([status, output]).toEqual([0, expect.stringContaining("10 of 10 tests passed")]);
});

it("names, shrinks and draws the mistake of a wrong one", async () => {
  const { status, output } = await call("judge", "drift", saved("a.js", solutionRounding("ceil")));
  expect(status).toBe(1);
  expect(output).toMatch(/\[rounded-up\][^]*Input\n1 1\n1\n[^]*step 1, blow[^]*!1 .*!0/);
});

it("exports it", async () => {
  const folder = join(scratchFolder(), "drift");
  expect((await call("export", "drift", "--format", "icpc", "-o", folder)).status).toBe(0);
  expect(readFileSync(join(folder, "data/sample/1-two.ans"), "utf8")).toBe("10\n6\n");
});
