import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Many tests start compilers and browsers, on machines that may be busy.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
