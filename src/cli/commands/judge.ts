import { type Command, EXIT } from "../command.ts";

export const command: Command = {
  operands: [],
  summary: { en: "judge", ko: "judge" },
  options: {},
  examples: [],
  run: () => Promise.resolve(EXIT.ourFault),
};
