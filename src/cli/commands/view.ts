import { type Command, EXIT } from "../command.ts";

export const command: Command = {
  operands: [],
  summary: { en: "view", ko: "view" },
  options: {},
  examples: [],
  run: () => Promise.resolve(EXIT.ourFault),
};
