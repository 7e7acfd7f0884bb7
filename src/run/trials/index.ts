/** Runs edited copies on any `BuildCopy`, so that the command and the page do it alike. */
import pLimit from "p-limit";
import type { BuildCopy, Source } from "../../core/run.ts";
import { excerpt, type Text } from "../../core/text.ts";
import type { Trials } from "../../core/trials.ts";
import { type LoadWasm, parse } from "../../source/parse.ts";
import { wayOut } from "../../source/reach.ts";
import { Baseline } from "./baseline.ts";
import type { Prepare } from "./batch.ts";
import { cCompiler } from "./c.ts";
import { compiledVariants } from "./compiled.ts";
import { javaCompiler } from "./java.ts";
import { type OnCore, Queue } from "./queue.ts";
import { scriptVariants } from "./scripts.ts";

const refusal = (word: string): Text => ({
  en: `No experiments were made, because the program uses \`${word}\`: an edited copy could touch other files, processes or the network.`,
  ko: `코드에 \`${word}\` 부분이 있어서 고쳐 보는 실험은 하지 않았습니다. 고친 사본이 다른 파일이나 프로세스, 네트워크를 건드릴 수 있기 때문입니다.`,
});

interface Options {
  readonly source: Source;
  readonly buildCopy: BuildCopy;
  readonly loadWasm: LoadWasm;
  /** How many compiles and runs may overlap. */
  readonly jobs: number;
}

async function preparer(
  source: Source,
  buildCopy: BuildCopy,
  loadWasm: LoadWasm,
  onCore: OnCore,
): Promise<Prepare> {
  const { language } = source;
  if (language === "python" || language === "javascript") return scriptVariants(source, buildCopy);
  const root = await parse(source, loadWasm);
  const compile =
    language === "java"
      ? javaCompiler(source, root, buildCopy, onCore)
      : cCompiler(source, buildCopy);
  return compiledVariants(source, root, compile);
}

export async function openTrials(options: Options): Promise<Trials | { refused: Text }> {
  const { source, jobs } = options;
  const word = wayOut(source);
  if (word !== undefined) return { refused: refusal(excerpt(word)) };

  const life = new AbortController();
  const onCore = pLimit(jobs);
  const queue = new Queue(jobs, onCore, life.signal);
  const buildCopy: BuildCopy = (copy) =>
    onCore(() => (life.signal.throwIfAborted(), options.buildCopy(copy)));
  const prepare = await preparer(source, buildCopy, options.loadWasm, onCore);
  const unchanged = prepare([[]]);
  const baseline = new Baseline(source.language, queue, () => unchanged(0));

  return {
    original: async (input) => (await baseline.on(input)).own,
    isSlow: () => queue.isAlone,
    build(variants) {
      const prepared = prepare(variants);
      const started = new Set<number>();
      return async (variant, tasks) => {
        const runnable = await prepared(variant);
        if (!runnable) return [{ ending: "uncompiled", stdout: "", ms: 0 }];
        const steps = tasks.map(async ({ input, isGate = false, isFresh }) => ({
          setting: isFresh ? Baseline.unknown(input) : await baseline.on(input),
          isGate,
        }));
        // One that is asked for again has shown promise, and should not wait for all the untried.
        const isUrgent = started.has(variant);
        started.add(variant);
        return queue.run({ runnable, steps: await Promise.all(steps) }, isUrgent);
      };
    },
    pauseFor(work) {
      for (let core = 0; core < jobs; core++) void onCore(() => Promise.allSettled([work]));
      return work;
    },
    close: () => life.abort(new Error("A trial was asked for after the experiments had ended.")),
  };
}
