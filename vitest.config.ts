import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { fileImports } from "./scripts/file-imports.ts";

/** These replace a module or the environment, so they cannot share the modules of other files. */
const MOCKING = ["test/problems/template.test.ts", "test/run/*.test.ts"];
const SLOW = /test\/(page-judge|docs|explain|export|cli)\//;

/** A new checkout has no times to sort by, and a slow file at the end would leave cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  plugins: [fileImports],
  resolve: { tsconfigPaths: true },
  test: {
    projects: [
      {
        extends: true,
        // A worker loads the source, and builds each problem's suite, once for all its files.
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
    sequence: { sequencer: SlowFirst },
    server: { deps: { inline: [/\?base64$/] } },
    setupFiles: ["test/support/setup.ts"],
    unstubEnvs: true,
    // Tests mostly wait for other processes, so no core is kept free for the runner.
    maxWorkers: "100%",
    // Many tests start compilers and browsers, on machines that may be busy.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
