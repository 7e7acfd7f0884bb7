import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin, type Rolldown } from "vite";

/** The parts of a problem that only the command line loads. */
const withoutUnusedParts: Plugin = {
  name: "without-unused-parts",
  enforce: "pre",
  resolveId: (source, importer = "") =>
    /problems[\\/]\w+[\\/]index\.ts$/.test(importer) &&
    /^\.\/(testing|reshaping|kit)\b/.test(source)
      ? "\0unused"
      : null,
  load: (id) => (id === "\0unused" ? "export let testing, reshaping, kit;" : null),
};

/** One classic script, because the page also starts its own text as a worker. */
async function bundle(entry: string): Promise<Rolldown.RolldownOutput["output"]> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [withoutUnusedParts],
    build: {
      write: false,
      rolldownOptions: { checks: { pluginTimings: false } },
      lib: { entry, formats: ["iife"], name: "page", cssFileName: "page" },
    },
  })) as [Rolldown.RolldownOutput];
  return output;
}

const permit = (script: string): string =>
  `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

/** Writes dist/page.html, and returns the ids of the modules in it. */
export async function buildPage(): Promise<string[]> {
  const [script, ...assets] = await bundle("src/web/main.tsx");
  const [unpacker] = await bundle("src/web/unpack.ts");
  const style = String(assets.find((file) => file.type === "asset")!.source);
  const packed = gzipSync(script.code, { level: 9 }).toString("base64");
  const page = readFileSync("src/web/page.html", "utf8")
    .replace("SCRIPT-HASHES", `${permit(unpacker.code)} ${permit(script.code)}`)
    .replace(/(id="data">)\s*null\s*/, "$1null")
    .replace("<style></style>", () => `<style>${style.replace(/\/\*.*?\*\//g, "")}</style>`)
    .replace('id="packed">', `$&${packed}`)
    .replace("<script></script>", () => `<script>${unpacker.code}</script>`);
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/page.html", page);
  return script.moduleIds;
}
