// Searches for the stored part of each suite and writes it to src/problems/<id>/suite/found.json.
// Run it when the catalogue or the rare events have grown: `npx tsx scripts/suite/main.ts [id]`.
import { writeFileSync } from "node:fs";
import { seeded } from "../../src/core/random.ts";
import { blizzard } from "../../src/problems/blizzard/index.ts";
import type { Input as BlizzardInput } from "../../src/problems/blizzard/rules.ts";
import { pack as packBlizzard } from "../../src/problems/blizzard/suite/packing.ts";
import { fireball } from "../../src/problems/fireball/index.ts";
import { atLimits } from "../../src/problems/fireball/suite/limits.ts";
import { pack as packFireball } from "../../src/problems/fireball/suite/packing.ts";
import { extremes as blizzardExtremes } from "./blizzard/extremes.ts";
import { quantities } from "./blizzard/quantities.ts";
import { everySize } from "./blizzard/sizes.ts";
import { upsets as blizzardUpsets } from "./blizzard/upsets.ts";
import { cover } from "./cover.ts";
import { extremes as fireballExtremes } from "./fireball/extremes.ts";
import { upsets as fireballUpsets } from "./fireball/upsets.ts";
import type { StoredTest } from "./stored.ts";

/** A usual solution goes over the whole board for each spell, and about half as often for a round. */
const blizzardCost = (input: BlizzardInput): number =>
  input.cells.length * (2 * input.spells.length + quantities(input).rounds);

const searches: Record<string, () => Promise<StoredTest[]>> = {
  async fireball() {
    const small = await cover(fireball, fireballUpsets, atLimits());
    const packed = small.map((test) => ({ ...test, input: packFireball(test.input) }));
    return [...packed, ...fireballExtremes()];
  },
  async blizzard() {
    const extremes = blizzardExtremes(seeded(1));
    const small = await cover(blizzard, blizzardUpsets, extremes);
    return [...small, ...everySize(seeded(1)), ...extremes]
      .map((test) => ({ test, cost: blizzardCost(test.input) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ test }) => ({ ...test, input: packBlizzard(test.input) }));
  },
};

const chosen = process.argv.slice(2);
for (const [id, search] of Object.entries(searches)) {
  if (chosen.length > 0 && !chosen.includes(id)) continue;
  const tests = await search();
  const file = new URL(`../../src/problems/${id}/suite/found.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(tests, null, 2)}\n`);
  console.log(`${id}: stored ${tests.length} tests`);
}
