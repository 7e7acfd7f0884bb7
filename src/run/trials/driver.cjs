// Runs a batch of trials, as batch.ts describes. Each is a function that is given what a solution
// uses of Node.js, with its events in place of waiting for them.
const fs = require("fs");
const { format } = require("util");

const ENDED = Symbol("ended");
const AsyncFunction = (async () => {}).constructor;

function emitter(own) {
  const listeners = {};
  const on = (name, listener) => ((listeners[name] ??= []).push(listener), own);
  const emit = (name, value) => listeners[name]?.forEach((listener) => listener(value));
  return Object.assign(own, { on, once: on, emit, setEncoding: () => own, resume: () => own });
}

/** What a trial calls, and what it has done so far. */
function surroundings(input, turns, room) {
  const run = { stdout: "", turns: 0, ending: undefined };
  const end = (ending) => {
    run.ending ??= ending;
    throw ENDED;
  };
  const write = (text) => {
    if (run.ending === undefined) run.stdout += text;
    return run.stdout.length <= room || end("limit");
  };
  const lines = input.replace(/\r?\n$/, "").split(/\r?\n/);
  let isClosed = false;
  const reader = emitter({
    close: () => isClosed || ((isClosed = true), reader.emit("close")),
    question: (_, listener) => (reader.asked = listener),
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  const stdin = emitter({ fd: 0 });
  const exit = (status) => end(status ? "crash" : "exit");
  const process = { stdin, stdout: { write }, stderr: { write() {} }, exit, argv: [], env: {} };
  process.platform = globalThis.process.platform;
  const console = { log: (...values) => write(`${format(...values)}\n`), error() {} };
  const toOutput = (_, text) => write(text);
  const modules = {
    readline: { createInterface: () => reader },
    fs: {
      readFileSync: (_, encoding) => (encoding ? input : Buffer.from(input)),
      createReadStream: () => stdin,
      existsSync: () => true,
      writeSync: toOutput,
      writeFileSync: toOutput,
    },
    process,
    console,
  };
  const names = {
    require: (name) => modules[name.replace("node:", "")] ?? require(name),
    shark$turn: () => ++run.turns < turns || end("limit"),
    module: { exports: {} },
    __dirname: ".",
    process,
    console,
  };
  names.require.main = names.module;
  function feed() {
    stdin.emit("data", input);
    for (const line of lines) {
      const { asked = () => reader.emit("line", line) } = reader;
      reader.asked = undefined;
      asked(line);
    }
    stdin.emit("end");
    reader.close();
  }
  return { run, names, feed };
}

let current;
const fail = (error) => (current.ending ??= error === ENDED ? "exit" : "crash");
// A promise that is rejected with no one waiting must end its trial, and not the batch.
const guarded = (text) => text.replace(/\}\s*\)\s*\(\s*\)\s*;?\s*$/, "})()?.catch?.(shark$fail)");

/** Null for a text that does not compile. */
function compile(text) {
  const waits = /\b(await|then)\b/.test(text);
  const names = Object.keys(surroundings("").names);
  try {
    // The block lets a solution declare the names that it is given.
    const code = new (waits ? AsyncFunction : Function)(
      "shark$fail",
      ...names,
      `{${guarded(text)}\n}`,
    );
    return { code, waits };
  } catch {
    return null;
  }
}

async function runTrial(compiled, input, turns, room) {
  const { run, names, feed } = surroundings(input, turns, room);
  if (!compiled) return { ...run, ending: "uncompiled" };
  const { code, waits } = compiled;
  current = run;
  try {
    code(fail, ...Object.values(names))?.catch(fail);
    feed();
    if (waits) await new Promise((resolve) => setImmediate(resolve));
  } catch (error) {
    fail(error);
  }
  return { ...run, ending: run.ending ?? "exit" };
}

void (async () => {
  const fields = fs.readFileSync(BATCH_FILE, "utf8").split("\0");
  const globals = new Set(Object.keys(globalThis));
  const deadline = Date.now() + SLICE_MS;
  const end = 1 + 3 * Number(fields[0]);
  for (let at = end; at + 2 < fields.length; at += 2) {
    const compiled = compile(fields[at + 1]);
    for (const step of fields[at].split(" ").map(Number)) {
      const [limits, input, usual] = fields.slice(3 * Math.abs(step) - 2, 3 * Math.abs(step) + 1);
      const [most, , room] = limits.split(" ").map(Number);
      const start = Date.now();
      const { stdout, ending, turns } = await runTrial(compiled, input, most, room);
      fs.writeSync(
        1,
        `${stdout}\x1e${ending} ${turns} ${Date.now() - start} ${(at - end) / 2}\x1e`,
      );
      for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
      if (Date.now() > deadline) return;
      if (step < 0 && !`${ending}${ending === "exit" ? stdout : ""}\x1e`.startsWith(usual)) break;
    }
  }
})();
