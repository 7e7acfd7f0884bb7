/** Builds dist/. `npm run build -- cli` builds one part alone: `cli`, `library`, `page` or `judge`. */
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { build } from "rolldown";
import { fileImports } from "./file-imports.ts";
import { writeLicences } from "./licences.ts";

/** What `shark solve` needs for any problem, which is quicker to load as one file. */
const START =
  /src[\\/](cli[\\/](main|commands[\\/]solve)|kit[\\/](define|grid|scene|input[\\/]read|state[\\/]parts))\.ts$/;

/** Each part returns the ids of the modules that it bundled. */
const PARTS: Record<string, () => Promise<string[]>> = {
  // CommonJS, with dependencies inside and each command in a chunk of its own, starts fastest.
  async cli() {
    const { output } = await build({
      input: { shark: "src/cli/main.ts" },
      platform: "node",
      preserveEntrySignatures: false,
      checks: { eval: false, pluginTimings: false },
      plugins: [fileImports],
      output: {
        dir: "dist/cli",
        cleanDir: true,
        format: "cjs",
        codeSplitting: { groups: [{ name: "start", test: START }] },
        minify: true,
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name]-[hash].cjs",
        dynamicImportInCjs: false,
        postBanner: (chunk) => (chunk.isEntry ? "#!/usr/bin/env node" : ""),
      },
    });
    chmodSync("dist/cli/shark.cjs", 0o755);
    return output.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
  },
  async library() {
    rmSync("dist/library", { recursive: true, force: true });
    const { output } = await build({
      input: { index: "src/index.ts", kit: "src/kit/index.ts" },
      platform: "neutral",
      checks: { pluginTimings: false },
      plugins: [fileImports],
      output: { dir: "dist", chunkFileNames: "library/[name]-[hash].js" },
    });
    const compiler = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"];
    execFileSync(process.execPath, compiler, { stdio: "inherit" });
    return output.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
  },
  page: async () => (await import("./build-page.ts")).buildPage(),
  judge: async () => (await import("./build-page.ts")).buildJudgePage(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`No part "${unknown}". There are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

if (asked.length > 0) {
  for (const name of asked) await PARTS[name]!();
} else {
  // The site has a build of its own, which takes minutes.
  for (const name of existsSync("dist") ? readdirSync("dist") : [])
    if (name !== "site") rmSync(`dist/${name}`, { recursive: true });
  const moduleIds: string[] = [];
  for (const buildPart of Object.values(PARTS)) moduleIds.push(...(await buildPart()));
  writeLicences(moduleIds);
}
