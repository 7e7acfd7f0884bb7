/** Builds dist/: the command, the library with its types, and the page. */
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { build, type Plugin } from "rolldown";
import { buildPage } from "./build-page.ts";
import { writeLicences } from "./licences.ts";

const rawText: Plugin = {
  name: "raw-text",
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ""), "utf8"), moduleType: "text" }),
  },
};

rmSync("dist", { recursive: true, force: true });

// CommonJS, with dependencies inside and each command in a chunk of its own, starts fastest.
const command = await build({
  input: { shark: "src/cli/main.ts" },
  platform: "node",
  plugins: [rawText],
  output: {
    dir: "dist/cli",
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    dynamicImportInCjs: false,
    postBanner: (chunk) => (chunk.isEntry ? "#!/usr/bin/env node" : ""),
  },
});
chmodSync("dist/cli/shark.cjs", 0o755);

await build({ input: "src/index.ts", platform: "neutral", output: { file: "dist/index.js" } });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
  stdio: "inherit",
});

const inCommand = command.output.flatMap((chunk) =>
  chunk.type === "chunk" ? chunk.moduleIds : [],
);
writeLicences([...inCommand, ...(await buildPage())]);
