// Installs the package outside the checkout, from its tarball and from its last commit, and uses
// the command, the page, the library and its types there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const USER_PROGRAM = `import { blizzard, fireball, InputError } from "wizard-shark";
const input = fireball.parse("5 2 2 3 2 14 2 6 3 4 9 1 2");
const answer: number = fireball.solve(input);
const masses: number[] = [...fireball.trace(input)][0].state.fireballs.map(({ mass }) => mass);
// @ts-expect-error One problem's input is not the other's.
void (() => blizzard.solve(input));
try {
  blizzard.parse("4 1");
} catch (error) {
  console.log(answer, masses.join(), error instanceof InputError && error.code);
}
`;

const root = mkdtempSync(join(tmpdir(), "shark-package-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

function check(name: string, from: string): void {
  const cwd = join(root, name);
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd, encoding: "utf8" });
  const shark = (...args: string[]): string => run("node_modules/.bin/shark", ...args);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--no-audit", "--no-fund", from);

  const examples = "node_modules/wizard-shark/examples";
  assert.equal(shark("solve", "fireball", `${examples}/fireball-head-on.in`), "16\n");
  shark("view", "blizzard", `${examples}/blizzard-chain.in`, "-o", "page.html");
  assert.ok(statSync(join(cwd, "page.html")).size > 50_000);

  shark("new", "snow");
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--noEmit", "snow.ts");
  assert.match(shark("rules", "./snow.ts", "--lang", "en"), /Drifting Snow/);
  shark("view", "./snow.ts", "--judge", "-o", "snow.html");
  copyFileSync(join(cwd, examples, "stress/right.py"), join(cwd, "mine.py"));
  const stress = ["--against", `${examples}/stress/right.py`, "--gen", `${examples}/stress/gen.py`];
  assert.match(shark("stress", "mine.py", ...stress, "--search", "20", "--json"), /"AC"/);

  writeFileSync(join(cwd, "user.ts"), USER_PROGRAM);
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "user.ts");
  assert.equal(run(process.execPath, "user.js"), "16 14,9 even-size\n");
  console.log(`${name}: the command, the page, the library, the kit and their types work`);
}

/** A teacher's file imports the kit from a folder that has no node_modules. */
function checkGlobal(from: string): void {
  const prefix = join(root, "global");
  execFileSync("npm", ["install", "-g", "--prefix", prefix, "--no-audit", "--no-fund", from]);
  const shark = (...args: string[]): string =>
    execFileSync(join(prefix, "bin/shark"), args, {
      cwd: root,
      encoding: "utf8",
      input: "2 1 8 3 0 0",
    });
  shark("new", "snow");
  assert.equal(shark("solve", "./snow.ts"), "10\n6\n");
  console.log("global: a teacher's problem loads");
}

execFileSync("npm", ["pack", "--silent", "--pack-destination", root]);
const tarball = join(root, readdirSync(root)[0]!);
check("tarball", tarball);
checkGlobal(tarball);
if (existsSync(".git")) check("git", `git+${pathToFileURL(".").href}`);
