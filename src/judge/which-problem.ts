/** Tells which problem a program solves, by its answers to a few small inputs of each. */
import { range } from "../core/lists.ts";
import { seeded } from "../core/random.ts";
import type { Run } from "../core/run.ts";
import type { Problem } from "../kit/problem.ts";

/** Another problem's input can send a program into a loop, or have it ask for a huge board. */
export const TRIAL_LIMITS = { timeMs: 500, memoryKb: 512 * 1024 };
const RANDOM_INPUTS = 24;
/** A first round tries only so many inputs of each problem, which finds most programs theirs. */
const FIRST_ROUND = 2;
/** A wrong program nearly always answers one of so many inputs of its own problem. */
const OWN_ROUND = 8;
/** So many different right answers are no chance. */
const ENOUGH_ANSWERS = 4;
/** A program that is mostly wrong still shows its problem by so many, if it has none elsewhere. */
const FEWEST_ANSWERS = 2;
/** Once so many runs have timed out, the others get a part of the time. */
const PATIENCE = { timeouts: 2, timeMs: 100 };

const MOST_CHARACTERS = 10_000;

interface Question {
  readonly input: string;
  readonly answer: readonly string[];
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

const questions = new WeakMap<Problem, Promise<Question[]>>();

/** A program for any problem might print 0, 1 or -1, or the sum of the input from some number on. */
function isTelling({ input, answer }: Question): boolean {
  let total = 0;
  const sums = wordsOf(input)
    .reverse()
    .map((word) => (total += Number(word)));
  const common = new Set([-1, 0, 1, ...sums].map(String));
  return answer.length > 1 || answer.some((word) => !common.has(word));
}

/** Examples first, as even wrong programs pass those. */
async function makeQuestions(problem: Problem): Promise<Question[]> {
  const { engine } = problem;
  const [{ examples }, kinds] = await Promise.all([problem.presentation(), problem.generators()]);
  const small = kinds.filter(({ scale }) => scale === "small");
  const random = seeded(0);
  const drawn = range(1, small.length && RANDOM_INPUTS).map((at) =>
    small[at % small.length]!.generate(random),
  );
  return [...examples.map(({ input }) => engine.parse(input)), ...drawn]
    .map((input) => ({
      input: engine.format(input),
      answer: wordsOf(engine.print(engine.solve(input))),
    }))
    .filter(isTelling);
}

function questionsOf(problem: Problem): Promise<Question[]> {
  if (!questions.has(problem)) questions.set(problem, makeQuestions(problem));
  return questions.get(problem)!;
}

/** One problem's inputs, alone or as the only case of the exam's format. */
interface Quiz {
  readonly problem: Problem;
  readonly firstLine: string;
  readonly answered: Set<string>;
  asked: number;
  /** Runs in a row that printed no answer. */
  silent: number;
}

class Examiner {
  private readonly run: Run;
  private timeouts = 0;

  constructor(run: Run) {
    this.run = run;
  }

  /** Asks up to the `most`th question, and on while any was answered. True at `enough` answers. */
  async passes(quiz: Quiz, most: number, enough = ENOUGH_ANSWERS): Promise<boolean> {
    const { answered } = quiz;
    for (const { input, answer } of (await questionsOf(quiz.problem)).slice(quiz.asked)) {
      const isHopeless = quiz.asked >= most || quiz.silent >= FIRST_ROUND;
      if (answered.size === 0 && isHopeless) break;
      const { timeMs } = this.timeouts < PATIENCE.timeouts ? TRIAL_LIMITS : PATIENCE;
      const { stdout, crash, overTime } = await this.run(quiz.firstLine + input, {
        ...TRIAL_LIMITS,
        timeMs,
      });
      quiz.asked++;
      quiz.silent = crash || overTime || !stdout ? quiz.silent + 1 : 0;
      if (overTime) this.timeouts++;
      // Debug prints may stand before one number. A printed board would end like many a list of them.
      const words = wordsOf(stdout.slice(-MOST_CHARACTERS).replace(/^#1\s/, ""));
      const said = (answer.length === 1 ? words.slice(-1) : words).join();
      if (!crash && said === answer.join()) answered.add(said);
      if (answered.size >= enough) return true;
    }
    return false;
  }
}

function quizzesOf(problems: readonly Problem[]): Quiz[] {
  return ["", "1\n"].flatMap((firstLine) =>
    problems.map((problem) => ({ problem, firstLine, answered: new Set(), asked: 0, silent: 0 })),
  );
}

/** The problem that a program solves, rightly or not, or null. List the likeliest first. */
export async function whichProblem(
  problems: readonly Problem[],
  run: Run,
): Promise<Problem | null> {
  const examiner = new Examiner(run);
  const quizzes = quizzesOf(problems);
  for (const most of [FIRST_ROUND, Infinity])
    for (const quiz of quizzes) if (await examiner.passes(quiz, most)) return quiz.problem;
  const [best, next] = quizzes.sort((one, other) => other.answered.size - one.answered.size);
  const isClear = best && best.answered.size >= FEWEST_ANSWERS + (next?.answered.size ?? 0);
  return isClear ? best.problem : null;
}

/**
 * For a program that has failed a test of `asked`: the other problem that it surely solves, or null.
 * Most wrong programs answer one of the first inputs of `asked`, and `loadOthers` is never called.
 */
export async function otherProblemSolved(
  asked: Problem,
  loadOthers: () => Promise<readonly Problem[]>,
  run: Run,
): Promise<Problem | null> {
  const examiner = new Examiner(run);
  const own = quizzesOf([asked]);
  for (const quiz of own) {
    if (await examiner.passes(quiz, OWN_ROUND, 1)) return null;
  }
  const others = (await loadOthers()).filter(({ id }) => id !== asked.id);
  for (const quiz of quizzesOf(others)) {
    if (!(await examiner.passes(quiz, FIRST_ROUND))) continue;
    // A teacher's problem can be one of ours with a rule changed, and share many of its answers.
    for (const each of own) if (await examiner.passes(each, Infinity, FEWEST_ANSWERS)) return null;
    return quiz.problem;
  }
  return null;
}
