import { listed } from "../problems/list.ts";
import { COMMON_OPTIONS, usageOf } from "./arguments.ts";
import type { Command } from "./command.ts";
import { commands } from "./commands/index.ts";
import { paragraphs, section, table, wrap } from "./drawing/layout.ts";
import type { Screen } from "./terminal.ts";
import { text } from "./text.ts";

function optionSection(options: Command["options"], screen: Screen): string[] {
  const rows = Object.entries({ ...options, ...COMMON_OPTIONS }).map(
    ([name, { short, value, help }]) => [
      `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`,
      screen.say(help),
    ],
  );
  return section(text.options, table(rows, screen.columns), screen);
}

function problemSection(screen: Screen): string[] {
  const rows = listed.map(({ id, number, aliases, title }) => [
    id,
    String(number),
    aliases.join(", "),
    screen.say(title),
  ]);
  const own = ["./file.ts", "", "", screen.say(text.ownProblem)];
  return section(text.problems, table([...rows, own], screen.columns), screen);
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

const problemIds = ({ columns }: Screen): string[] =>
  indented(wrap([...listed.map(({ id }) => id), "./file.ts"].join(", "), columns - 2));

export async function overview(screen: Screen): Promise<string[]> {
  const all = await Promise.all(
    Object.entries(commands).map(async ([name, load]) => ({ name, ...(await load()) })),
  );
  const rows = all.map(({ name, command }) => [name, screen.say(command.summary)]);
  return [
    screen.say(text.tagline),
    ...section(text.usage, ["  shark <command> <problem> [file]"], screen),
    ...section(text.commands, table(rows, screen.columns), screen),
    ...problemSection(screen),
    ...optionSection({}, screen),
    ...section(
      text.examples,
      indented(all.flatMap(({ command }) => command.examples.slice(0, 1))),
      screen,
    ),
    "",
    ...paragraphs([text.moreHelp], screen),
  ];
}

export function commandHelp(name: string, command: Command, screen: Screen): string[] {
  return [
    ...paragraphs([command.summary], screen),
    ...section(text.usage, indented([usageOf(name, command)]), screen),
    ...optionSection(command.options, screen),
    ...(command.operands.join().includes("problem")
      ? section(text.problems, problemIds(screen), screen)
      : []),
    ...section(text.examples, indented(command.examples), screen),
  ];
}
