import { type Command, EXIT } from "../command.ts";

export const command: Command = {
  operands: [],
  summary: { en: "diff", ko: "diff" },
  options: {},
  examples: [],
  run: () => Promise.resolve(EXIT.ourFault),
};
