import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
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
async function bundle(): Promise<{ script: string; style: string }> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [withoutUnusedParts],
    build: {
      write: false,
      lib: { entry: "src/web/main.tsx", formats: ["iife"], name: "page", cssFileName: "page" },
    },
  })) as [Rolldown.RolldownOutput];
  const style = output.find((file) => file.type === "asset")!.source;
  return { script: output[0].code.trim(), style: String(style).trim() };
}

/** Writes dist/page.html. */
export async function buildPage(): Promise<void> {
  const { script, style } = await bundle();
  const hash = createHash("sha256").update(script).digest("base64");
  const page = readFileSync("src/web/page.html", "utf8")
    .replace("SCRIPT-HASH", hash)
    .replace(/(id="data">)\s*null\s*/, "$1null")
    .replace("<style></style>", () => `<style>${style}</style>`)
    .replace("<script></script>", () => `<script>${script}</script>`);
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/page.html", page);
}
