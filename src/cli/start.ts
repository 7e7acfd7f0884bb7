/**
 * The `shark` file itself. Most of the time of `shark solve` goes into compiling its code, so it
 * keeps V8's compiled form of each chunk. Node's own `enableCompileCache` needs Node 22.
 */
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Script } from "node:vm";
import { cacheFolder } from "../run/process/system.ts";

/** The chunk of `main.ts`, which the build names. */
declare const MAIN_CHUNK: string;

const loaded = new Map<string, object>();
const unkept = new Map<string, Script>();

/** Without a cache that can be read and written, a start is only slower. Another user's is not used. */
function inCache<Value>(use: (folder: string) => Value): Value | undefined {
  try {
    const cache = cacheFolder(process.platform, process.env, homedir());
    const owner = statSync(cache, { throwIfNoEntry: false })?.uid;
    if (owner !== undefined && owner !== (process.getuid?.() ?? owner)) return undefined;
    return use(join(cache, `code-${process.version}-${process.arch}`));
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    return undefined;
  }
}

/** V8 would run damaged code. Two copies that agree are quicker to check than a hash. */
function keepAll(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const [name, script] of unkept) {
    const code = script.createCachedData();
    writeFileSync(join(folder, name), Buffer.concat([code, code]));
  }
}

function recall(path: string): Buffer | undefined {
  const both = readFileSync(path);
  const code = both.subarray(0, both.length / 2);
  return code.equals(both.subarray(code.length)) ? code : undefined;
}

/** As `require`. A chunk's name holds the hash of its code, so what is kept under it is never stale. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  if (loaded.has(name)) return loaded.get(name);
  const filename = join(__dirname, name);
  const source = `(function (exports, require, __filename) {${readFileSync(filename, "utf8")}\n})`;
  const cachedData = inCache((folder) => recall(join(folder, name)));
  const script = new Script(source, { filename, cachedData });
  // At the exit it also holds the functions that were compiled when they were first called.
  if (script.cachedDataRejected !== false) unkept.set(name, script);
  const exports = {};
  loaded.set(name, exports);
  script.runInThisContext()(exports, load, filename);
  return exports;
}

if (process.argv[2] === "solve") {
  process.on("exit", () => unkept.size > 0 && inCache(keepAll));
  load(MAIN_CHUNK);
} else require(MAIN_CHUNK);
