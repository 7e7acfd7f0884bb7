import { type Command, EXIT } from "../command.ts";
import { drawTrace } from "../drawing/trace.ts";
import { findProblem, readInput } from "../problems.ts";
import { framesIn, readSteps } from "../steps.ts";

export const command: Command = {
  operands: ["<problem>", "[file]"],
  summary: {
    en: "Print the board after each phase",
    ko: "각 단계가 끝난 뒤의 격자를 차례로 보여 줍니다",
  },
  options: {
    steps: {
      value: "A-B",
      help: {
        en: "Only these steps; step 0 is the start",
        ko: "이 턴만 봅니다. 0턴은 시작 상태",
      },
    },
    json: {
      help: { en: "One frame a line, as JSON", ko: "한 줄에 한 장면씩 JSON으로 출력합니다" },
    },
  },
  examples: ["shark trace blizzard input.txt --steps 2-3", "shark trace fireball input.txt --json"],
  async run({ operands: [name, path], terminal, value, has }) {
    const problem = await findProblem(name!);
    const steps = readSteps(value("steps") ?? "0-");
    const input = await readInput(problem, path, terminal);
    const simulation = await problem.simulation();
    const frames = framesIn(simulation, input, steps);
    if (has("json")) {
      for (const [frame] of frames) await terminal.print(JSON.stringify(frame));
    } else {
      const parts = { simulation, presentation: await problem.presentation() };
      for (const block of drawTrace(parts, input, frames, terminal)) await terminal.print(block);
    }
    return EXIT.success;
  },
};
