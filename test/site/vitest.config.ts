import { defineConfig } from "vitest/config";
import { findChromium } from "../../scripts/browser.ts";
import everyday from "../../vitest.config.ts";

/** What is too slow for `npm test`, or needs the C++ compiler that `npm run site` installs. */
export default defineConfig({
  ...everyday,
  test: {
    ...everyday.test,
    projects: undefined,
    include: ["test/site/*.site.ts"],
    // A frame that runs out of memory has a process of its own only in the whole browser.
    env: { CHROMIUM: findChromium(["chromium"]) },
    fileParallelism: false,
    testTimeout: 600_000,
  },
});
