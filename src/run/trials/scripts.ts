/** Python and JavaScript: one driver, which is given the text of each variant. */
import type { BuildCopy, Copy, Source } from "../../core/run.ts";
import { applyChanges } from "../../core/trials.ts";
import { countLoops } from "../../source/loop-counts.ts";
import { driverOf, type Prepare, withSettings } from "./batch.ts";
import javascriptDriver from "./driver.cjs?raw";
import pythonDriver from "./driver.py?raw";

const IMPORT = /^[ \t]*import\s*(?:\*\s*as\s)?([\w$\s{},]+?)\s*from\s*(["'].+?["'])/gm;

const counted = ({ language }: Source, text: string): string =>
  language === "python"
    ? countLoops(text, language, "wzs_turn()")
    : countLoops(text, language, "shark$turn()")
        .replace(/^#!/, "//")
        .replace(IMPORT, "const $1 = require($2)");

/** The driver is a module beside the copy, as a copy's own text has its files led to the input. */
function copyOf(source: Source): Copy {
  if (source.language === "javascript") {
    const driver = withSettings(javascriptDriver);
    return { text: 'require("./shark-trials.cjs");\n', files: { "shark-trials.cjs": driver } };
  }
  // What a copy imports is loaded once, and not for each batch.
  const imports = source.text.match(/^(import [\w, ]+|from (?!_)\w+ import \w+)/gm) ?? [];
  const driver = withSettings(pythonDriver);
  const text = `def unused():\n ${[...imports, "pass"].join("\n ")}\nimport shark_trials\n`;
  return { text, files: { "shark_trials.py": driver } };
}

export function scriptVariants(source: Source, buildCopy: BuildCopy): Prepare {
  const built = driverOf(buildCopy, copyOf(source));
  return (variants) => async (at) => ({
    driver: await built(),
    text: () => counted(source, applyChanges(source.text, variants[at]!)),
  });
}
