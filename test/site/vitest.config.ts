import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

/** What is too slow for `npm test`, or needs the C++ compiler that `npm run site` installs. */
export default defineConfig({
  ...everyday,
  test: {
    ...everyday.test,
    projects: undefined,
    include: ["test/site/*.site.ts"],
    fileParallelism: false,
    testTimeout: 600_000,
  },
});
