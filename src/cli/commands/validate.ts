import { type Command, EXIT } from "../command.ts";
import { readText } from "../files.ts";
import { findProblem, parseInput } from "../problems.ts";

const text = {
  valid: {
    en: "The input keeps every official constraint.",
    ko: "문제의 제한을 모두 지키는 입력입니다.",
  },
};

export const command: Command = {
  operands: ["<problem>", "[file]"],
  summary: {
    en: "List the official constraints that an input breaks",
    ko: "입력이 어긴 문제의 제한을 모두 알려 줍니다",
  },
  options: {},
  examples: ["shark validate blizzard input.txt"],
  async run({ operands: [name, path], terminal }) {
    const problem = findProblem(name!);
    const flaws = problem.engine.validate(parseInput(problem, await readText(path, terminal)));
    if (flaws.length === 0) {
      await terminal.print(terminal.say(text.valid));
      return EXIT.success;
    }
    // Set now, so that it also holds when the reader of a long list leaves early.
    process.exitCode = EXIT.finding;
    await terminal.print(flaws.map((flaw) => terminal.say(flaw.text)).join("\n"));
    return EXIT.finding;
  },
};
