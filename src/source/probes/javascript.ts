import { accessesByLine } from "./accesses.ts";
import { bracedCalls, type Dialect } from "./dialect.ts";
import runtime from "./javascript-runtime.cjs?raw";

/** Reads any variable where it stands, and throws for one that is not yet reached. */
const READER = "$code=>eval($code)";

export const javascript: Dialect = {
  insertions(root, { places }) {
    const first = root.namedChildren.find(
      (node) =>
        !node.isExtra && node.type !== "hash_bang_line" && node.children[0]?.type !== "string",
    );
    const isModule = root.namedChildren.some(({ type }) => type === "import_statement");
    const load = `${isModule ? "import $probe from " : ";const $probe=require("}"./shark-probe.cjs"`;
    const start = `${load}${isModule ? "" : ")"};var $shark=$probe(${READER});`;
    return [
      { at: first?.startIndex ?? 0, text: start },
      ...bracedCalls(places, ({ site }) => `;$shark(${site},${READER});`),
    ];
  },
  finish(text, root, { outline, variables }) {
    const facts = {
      sees: outline.sites.map(({ sees }) => sees),
      variables: variables.map(({ name, global }) => [name, global]),
      accesses: accessesByLine(root, "subscript_expression"),
    };
    const head = `const facts = ${JSON.stringify(facts)};\n`;
    return { text, files: { "shark-probe.cjs": head + runtime } };
  },
};
