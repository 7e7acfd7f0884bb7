import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError, UserError } from "../core/errors.ts";
import { harmless, type Text } from "../core/text.ts";
import type { Cases } from "../kit/input/cases.ts";
import type { Problem } from "../kit/problem.ts";
import { listed, type ListedProblem, loadAll } from "../problems/list.ts";
import { unknownWord } from "./arguments.ts";
import { readText } from "./files.ts";
import type { Terminal } from "./terminal.ts";
import { text } from "./text.ts";

const namesOf = ({ id, number, aliases }: ListedProblem): string[] => [
  id,
  String(number),
  ...aliases,
];

/** macOS can hand over Korean in decomposed form. */
const listedAs = (name: string): ListedProblem | undefined =>
  listed.find((each) => namesOf(each).includes(name.toLowerCase().normalize()));

const PROBLEM_FILE = /\.(ts|mts|mjs)$/i;

/** Whether an operand is a problem and no solution. An `.mjs` file can be either. */
export function problemNamed(word: string): boolean {
  if (!/\.mjs$/i.test(word)) return PROBLEM_FILE.test(word) || listedAs(word) !== undefined;
  const isFile = statSync(word, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && /wizard-shark\/kit|defineProblem/.test(readFileSync(word, "utf8"));
}

/** A built-in problem by one of its names, or a teacher's by its path. */
export async function findProblem(name: string): Promise<Problem> {
  if (PROBLEM_FILE.test(name)) return (await import("./problem-file.ts")).loadProblemFile(name);
  const problem = listedAs(name);
  if (problem) return problem.load();
  // A teacher is likely to type the id of a problem in place of its path.
  const own = [`./${name}.ts`, `./${name}.mjs`].find(existsSync);
  if (own) throw new UserError(text.unknown(text.kinds.problem, name, harmless(own), []));
  throw unknownWord(text.kinds.problem, name.normalize(), listed.flatMap(namesOf));
}

const onlyFirst = (count: number): Text => ({
  en: `note: the file holds ${count} inputs, and this command takes the first`,
  ko: `참고: 파일에 입력이 ${count}개 있습니다. 이 명령은 첫 번째 입력만 씁니다`,
});

/** A loose fit says little: one typo can make a text a loose input of some other problem. */
function isLegalFor({ engine }: Problem, source: string): boolean {
  try {
    return engine.parseAll(source).inputs.every((input) => engine.isLegal(input));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

/** If parsing fails but the text fits another problem, the error says so. */
export async function parseInputs(problem: Problem, source: string): Promise<Cases> {
  try {
    return problem.engine.parseAll(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const ids = (await loadAll()).filter((each) => isLegalFor(each, source)).map(({ id }) => id);
    throw ids.length > 0 ? new UserError(text.fitsOther(error.text, ids)) : error;
  }
}

/** The note quotes only the first, and the messages of millions would take gigabytes. */
const ENOUGH_FLAWS = 1001;

function noteIfLoose({ engine }: Problem, input: unknown, terminal: Terminal): void {
  const flaws = engine.validate(input, { enough: ENOUGH_FLAWS });
  const isAll = flaws.length < ENOUGH_FLAWS;
  if (flaws[0]) terminal.note(text.loose(flaws[0].text, flaws.length - 1, isAll));
}

/** Every input of a file, with a note on each that is outside the official constraints. */
export async function readInputs(
  problem: Problem,
  path: string | undefined,
  terminal: Terminal,
): Promise<readonly unknown[]> {
  const { inputs, notes } = await parseInputs(problem, await readText(path, terminal));
  for (const note of notes) terminal.note(note);
  for (const input of inputs) noteIfLoose(problem, input, terminal);
  return inputs;
}

/** For a command that shows one run. */
export async function readInput(
  problem: Problem,
  path: string | undefined,
  terminal: Terminal,
): Promise<unknown> {
  const inputs = await readInputs(problem, path, terminal);
  if (inputs.length > 1) terminal.note(onlyFirst(inputs.length));
  return inputs[0];
}

export async function parseInput(problem: Problem, source: string): Promise<unknown> {
  const { inputs } = await parseInputs(problem, source);
  // `parse` refuses several, and says where the second begins.
  return inputs.length === 1 ? inputs[0] : problem.engine.parse(source);
}
