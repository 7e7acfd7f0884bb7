/** Runs what the manual tells people to run. */
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { generatedFiles } from "../../scripts/generated.ts";
import { version } from "../../package.json";
import { scratchFolder, SHARK } from "../support/shark.ts";
import { lacks } from "../support/tools.ts";

const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(path, "utf8");

function blocksOf(page, language) {
  const blocks = [...read(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm)];
  return blocks.filter(([, each]) => each === language).map(([, , code]) => code);
}

const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.split("\n"))
    .filter((line) => /(^| |wizard-)shark |^python3 /.test(line));

/** A reader's folder, with the files that the manual supposes them to have. */
function readersFolder() {
  const cwd = scratchFolder();
  const write = (path, content) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content, { mode: 0o755 });
  };
  cpSync("examples", join(cwd, "examples"), { recursive: true });
  write("bin/shark", `#!/bin/sh\nexec "${process.execPath}" "${SHARK}" "$@"\n`);
  const printing = "    print(board)\n\nprint(score)";
  write("my.py", read("examples/blizzard-wrong.py").replace("\nprint(score)", printing));
  write("input.txt", read("examples/blizzard-chain.in"));
  const board = read("examples/blizzard-chain.in").split("\n").slice(1, 8).join("\n");
  write("printed.txt", `${board}\n`);
  write("handed-in/kim.py", "# 21611\nprint(");
  write("target/release/fireball", "#!/bin/sh\necho 0\n");
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/wizard-shark"));
  const PATH = join(cwd, "bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, LC_ALL: "en_US.UTF-8" };
  return (command, input, seconds = 0) => {
    // How far experiments get in their usual time depends on the machine.
    const line = command.replace(
      /\bshark (judge|stress) (?!.*--explain)/,
      `$&--explain ${seconds} `,
    );
    return spawnSync(line, { shell: true, cwd, env, input, encoding: "utf8" });
  };
}

/** "…" stands for any lines. */
function patternOf(shown) {
  const literal = (part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${shown.split("…\n").map(literal).join("[^]*")}`);
}

describe.each(PAGES)("%s", (page) => {
  // A Korean page mostly repeats the commands of the English one.
  const inEnglish = page.endsWith(".ko.md") ? commandsOf(page.replace(".ko.md", ".md")) : [];
  const commands = commandsOf(page).filter((command) => !inEnglish.includes(command));
  const sessions = blocksOf(page, "console").flatMap((block) => block.split(/^\$ /m).slice(1));

  if (commands.length + sessions.length > 0) {
    it.skipIf(lacks("python3"))("has commands that work as shown (needs python3)", () => {
      const run = readersFolder();
      for (const command of commands) {
        const { status, stderr } = run(command);
        expect(status, `${command}\n${stderr}`).toBeOneOf(
          /judge|stress|diff/.test(command) ? [0, 1] : [0],
        );
      }
      for (const session of sessions) {
        const [, command, shown] = /(.*)\n([^]*)/.exec(session);
        const { status, stdout } = run(command, undefined, 150);
        expect(status, command).toBeLessThan(2);
        expect(stdout, command).toMatch(patternOf(shown));
      }
    });
  }

  it.for(blocksOf(page, "js"))("has a snippet that prints what its comments say", (code) => {
    const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    const { stdout, stderr } = readersFolder()(
      "NO_COLOR=1 FORCE_COLOR=0 node --input-type=module",
      code,
    );
    expect(stdout, stderr).toBe(promised.join(""));
  });

  it("links to files and headings that exist", () => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)|src="([^"]+)"/g)];
    const broken = links
      .map(([, link, source]) => link ?? source)
      .filter((link) => {
        const [file, anchor] = link.split("#");
        const path = file ? join(dirname(page), file) : page;
        if (!existsSync(path) || !anchor) return !existsSync(path);
        const headings = read(path).match(/(?<=^#+ ).*/gm);
        return !headings.some(
          (each) =>
            each
              .toLowerCase()
              .replace(/[^\p{L}\d -]/gu, "")
              .replaceAll(" ", "-") === anchor,
        );
      });
    expect(broken).toEqual([]);
  });
});

it.each(["README.md", "README.ko.md"])("%s installs this version's tarball", (page) => {
  expect(read(page)).toContain(`wizard-shark-${version}.tgz`);
});

it("has the pages, examples and exports that npm run docs writes", async () => {
  const files = Object.entries(await generatedFiles());
  const stale = files.filter(([path, text]) => !existsSync(path) || read(path) !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});
