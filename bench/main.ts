/** `npm run bench -- [section]... [--fireball FILE] [--large-fireball FILE] [--blizzard FILE]` */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Sources } from "./solve.ts";

interface Section {
  run(sources: Sources): unknown;
}

const sections: Record<string, () => Promise<Section>> = {
  solve: () => import("./solve.ts"),
  command: () => import("./command.ts"),
  growth: () => import("./growth.ts"),
  judge: () => import("./judge.ts"),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fireball: { type: "string" },
    "large-fireball": { type: "string" },
    blizzard: { type: "string" },
  },
});
const unknown = positionals.find((name) => !Object.hasOwn(sections, name));
if (unknown !== undefined) {
  console.error(`No section "${unknown}". There are: ${Object.keys(sections).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(sections)) {
  console.log(`\n## ${name}\n`);
  await (await sections[name]!()).run(values);
}
