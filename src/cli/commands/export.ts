import { type Command, EXIT } from "../command.ts";

export const command: Command = {
  operands: [],
  summary: { en: "export", ko: "export" },
  options: {},
  examples: [],
  run: () => Promise.resolve(EXIT.ourFault),
};
