import type { MistakesSource } from "../../../kit/catalogue.ts";
import type { Input, State } from "../rules.ts";
import { base } from "./faulty.ts";
import { merging } from "./merging.ts";
import { midMove } from "./mid-move.ts";
import { moving } from "./moving.ts";
import { parity } from "./parity.ts";
import { reading } from "./reading.ts";
import { splitting } from "./splitting.ts";
import { wrappingAround } from "./wrapping.ts";

export const mistakes: MistakesSource<Input, State> = {
  base,
  list: [...reading, ...moving, ...wrappingAround, ...midMove, ...merging, ...parity, ...splitting],
};
