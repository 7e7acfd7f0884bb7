import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Dependencies are bundled, so their licences have to ship with the bundle. */
export function writeLicences(moduleIds: readonly string[]): void {
  const packages = moduleIds.flatMap(
    (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/"))?.[1] ?? [],
  );
  const notices = [...new Set(packages)].sort().map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
    return `# ${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8").trim()}\n`;
  });
  writeFileSync("dist/LICENSES.txt", notices.join("\n"));
}
