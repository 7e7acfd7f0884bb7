/** Runs edited copies on any `BuildCopy`, so that the command and the page do it alike. */
import pLimit from "p-limit";
import type { BuildCopy, Source } from "../../core/run.ts";
import { excerpt, type Text } from "../../core/text.ts";
import type { Trials, Variant } from "../../core/trials.ts";
import type { LoadWasm } from "../../source/parse.ts";
import { wayOut } from "../../source/reach.ts";
import { Baseline } from "./baseline.ts";
import type { Prepared } from "./batch.ts";
import { compiledVariants } from "./compiled.ts";
import { Queue } from "./queue.ts";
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

export async function openTrials(options: Options): Promise<Trials | { refused: Text }> {
  const { source, jobs } = options;
  const word = wayOut(source);
  if (word !== undefined) return { refused: refusal(excerpt(word)) };

  const life = new AbortController();
  const onCore = pLimit(jobs);
  const queue = new Queue(jobs, onCore, life.signal);
  const buildCopy: BuildCopy = (copy) =>
    onCore(() => (life.signal.throwIfAborted(), options.buildCopy(copy)));
  const prepare: (variants: readonly Variant[]) => Promise<Prepared> =
    source.language === "python" || source.language === "javascript"
      ? scriptVariants(source, buildCopy)
      : (variants) => compiledVariants({ ...options, buildCopy }, variants);

  const baseline = new Baseline(source.language, queue, () => prepare([[]]));

  return {
    original: async (input) => (await baseline.on(input)).own,
    async build(variants) {
      const prepared = await prepare(variants);
      return async (variant, tasks) => {
        const runnable = await prepared(variant);
        if (!runnable) return [{ ending: "uncompiled", stdout: "" }];
        const settings = await Promise.all(tasks.map(({ input }) => baseline.on(input)));
        const steps = settings.map((setting, at) => ({ setting, isGate: !!tasks[at]!.isGate }));
        return queue.run({ runnable, steps });
      };
    },
    close: () => life.abort(new Error("A trial was asked for after the experiments had ended.")),
  };
}
