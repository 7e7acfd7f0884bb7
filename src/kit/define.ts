import type { MistakeSource, MistakesSource } from "./catalogue.ts";
import type { Editor } from "./editor.ts";
import { buildEngine, type EngineSource } from "./engine.ts";
import type { OwnReshaping } from "./input/reshaping.ts";
import type { Example, Picture } from "./presentation.ts";
import type { Problem } from "./problem.ts";
import type { ProgramsSource } from "./programs.ts";
import type { EventRule, Phase } from "./simulation.ts";
import type { StatePart, StateParts } from "./state/parts.ts";
import type { Stored } from "./suite/build.ts";
import type { Tables } from "./tables.ts";
import type { Count, Generators, StatedLimits, TestCase } from "./testing.ts";
import { textOf, textsOf, type Wording } from "./wording.ts";

/** The part itself, or `() => import("./file.ts")` for a file that exports it under the same name. */
type Lazy<Key extends string, Part> = Part | (() => Promise<Readonly<Record<Key, Part>>>);

type Paragraphs = Wording | readonly Wording[];

/** All that an author gives for a problem. What is optional is derived, or is done without. */
export interface Definition<Input, State, Answer, Rules> extends EngineSource<
  Input,
  State,
  Answer,
  Rules
> {
  /** Lower-case letters, digits and hyphens, as typed on the command line. */
  readonly id: string;
  readonly title: Wording;
  /** On Baekjoon. */
  readonly number?: number;
  readonly aliases?: readonly string[];
  readonly limits: StatedLimits;

  readonly story: Paragraphs;
  /** The rule of each phase that `step` yields, by id and in order. One with the id `start` is optional. */
  readonly phases: Readonly<
    Record<string, Wording | { readonly name: Wording; readonly rule: Wording }>
  >;
  readonly output: Wording;
  /** Small legal inputs. The first should reach every phase. An `output` is checked against the rules. */
  readonly examples: readonly { name?: string; title?: Wording; input: string; output?: string }[];
  readonly state: StateParts<NoInfer<State>>;

  /** The statement's words on the input, and its list of constraints. */
  readonly format?: Paragraphs;
  readonly constraints?: readonly Wording[];
  readonly picture?: Lazy<"picture", Picture<NoInfer<Input>, NoInfer<State>>>;
  /** More ways in which programs keep the state. One with the id of a derived table replaces it. */
  readonly tables?: Lazy<"tables", Tables<NoInfer<Input>, NoInfer<State>>>;
  readonly editor?: Lazy<"editor", Editor<NoInfer<Input>>>;
  /** What happens in few runs, the rarest first. The suite holds each. */
  readonly events?: Lazy<"events", readonly EventRule<NoInfer<Input>, NoInfer<State>>[]>;
  readonly generators?: Lazy<"generators", Generators<NoInfer<Input>>>;
  /** False where the plain kinds of input are no use. */
  readonly hasPlainKinds?: boolean;
  readonly reshaping?: Lazy<"reshaping", OwnReshaping<NoInfer<Input>>>;
  readonly mistakes?: Lazy<
    "mistakes",
    NoInfer<readonly MistakeSource<Rules, Input, State>[] | MistakesSource<Input, State>>
  >;
  readonly programs?: Lazy<"programs", ProgramsSource>;
  /** Tests beside the derived ones. One with the name of a large kind takes the place of its draw. */
  readonly tests?: Lazy<"tests", readonly TestCase<NoInfer<Input>>[]>;
  /** The suite takes each as high as it can. */
  readonly counts?: readonly Count<NoInfer<Input>, NoInfer<State>>[];
  /** Saves a built-in problem the search for its tests and witnesses at each start. */
  readonly stored?: () => Promise<{ readonly default: Stored }>;
}

const START = {
  name: { en: "start", ko: "시작" },
  rule: { en: "This is the state before the first step.", ko: "첫 턴을 시작하기 전의 상태입니다." },
};

function phasesOf(source: Definition<never, never, never, never>["phases"]): Phase[] {
  return Object.entries({ start: START, ...source }).map(
    ([id, phase]: [string, (typeof source)[string]]) =>
      typeof phase === "object" && "rule" in phase
        ? { id, name: textOf(phase.name), rule: textOf(phase.rule) }
        : { id, name: id === "start" ? START.name : textOf(id), rule: textOf(phase) },
  );
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

async function load<Key extends string, Part>(
  key: Key,
  part: Lazy<Key, Part> | undefined,
): Promise<Part | undefined> {
  return part instanceof Function ? (await part())[key] : part;
}

/** Derives what the definition leaves out. Each part, and the code that derives it, loads on first use. */
export function defineProblem<Input, State, Answer, Rules>(
  source: Definition<Input, State, Answer, Rules>,
): Problem<Input, State, Answer> {
  const { id, number, aliases = [], input: schema } = source;
  const engine = buildEngine(source);
  const described = (): [string, StatePart][] =>
    Object.entries(source.state) as [string, StatePart][];
  const examples = (): Example[] =>
    source.examples.map(({ name, title, input, output }, at) => ({
      name: name ?? `example-${at + 1}`,
      title: textOf(title ?? { en: `Example ${at + 1}`, ko: `예제 ${at + 1}` }),
      input: `${input.trim()}\n`,
      output,
    }));
  const problem: Problem<Input, State, Answer> = {
    id,
    number,
    aliases,
    title: textOf(source.title),
    engine,
    counts: source.counts ?? [],
    simulation: once(async () => {
      const { buildSimulation } = await import("./simulation.ts");
      return buildSimulation(
        engine,
        phasesOf(source.phases),
        (await load("events", source.events)) ?? [],
      );
    }),
    presentation: once(async () => {
      const { formatText, constraintsText } = await import("./input/describe.ts");
      const { pictureOf } = await import("./state/picture.ts");
      const own = (await load("picture", source.picture)) ?? {};
      return {
        statement: {
          story: textsOf(source.story),
          input: textsOf(source.format ?? formatText(schema)),
          output: textOf(source.output),
          constraints: textsOf(source.constraints ?? constraintsText(schema)),
        },
        examples: examples(),
        ...pictureOf(engine, described(), phasesOf(source.phases), own),
      };
    }),
    tables: once(async () => {
      const { tablesOf } = await import("./state/tables.ts");
      return tablesOf(described(), (await load("tables", source.tables)) ?? []);
    }),
    generators: once(async () => {
      const { kindsOf } = await import("./input/kinds.ts");
      const own = (await load("generators", source.generators)) ?? {};
      return kindsOf(schema, own, source.hasPlainKinds ?? true);
    }),
    testing: once(async () => {
      const { buildTesting } = await import("./suite/build.ts");
      return buildTesting(problem, {
        limits: source.limits,
        examples: examples().map(({ name, title, input }) => ({ name, description: title, input })),
        tests: (await load("tests", source.tests)) ?? [],
        stored: (await source.stored?.())?.default,
      });
    }),
    reshaping: once(async () => {
      const { buildReshaping } = await import("./input/reshaping.ts");
      return buildReshaping(engine, await load("reshaping", source.reshaping));
    }),
    mistakes: once(async () => {
      const { buildCatalogue } = await import("./catalogue.ts");
      const own = (await load("mistakes", source.mistakes)) ?? [];
      const witnesses = (await source.stored?.())?.default.witnesses ?? {};
      return buildCatalogue(problem, "list" in own ? own : { list: own }, witnesses);
    }),
    editor: once(
      async () =>
        (await load("editor", source.editor)) ??
        (await import("./input/editor.ts")).buildEditor(schema),
    ),
    programs: async () =>
      (await import("./programs.ts")).buildPrograms(
        (await load("programs", source.programs)) ?? {},
      ),
  };
  return problem;
}
