import { harmless, type Text } from "../../core/text.ts";

/** The two programs that make a test. A fault of theirs is never the learner's. */
export type Role = "reference" | "generator";

export interface Named {
  readonly role: Role;
  readonly path: string;
}

const who = ({ role, path }: Named): Text => ({
  en: `the ${role} ${harmless(path)}`,
  ko: `${role === "reference" ? "비교할 풀이" : "입력 생성기"}(${harmless(path)})`,
});

/** The program's own words, or the input, under a sentence. */
const below = (quoted: string): string =>
  quoted.trim() === "" ? "" : `\n${harmless(quoted.trimEnd())}`;

export const text = {
  madeBy: (generator: string): Text => ({
    en: `made by ${harmless(generator)}`,
    ko: `생성기: ${harmless(generator)}`,
  }),
  file: { en: "a file of yours", ko: "직접 준비한 파일" },
  needsAnswers: {
    en: "say what to compare with: --against SOURCE --gen SOURCE, or --tests FOLDER.",
    ko: "무엇과 비교할지 알려 주세요: --against 풀이 --gen 생성기, 또는 --tests 폴더",
  },
  needsReference: {
    en: "--gen makes inputs only. Add --against with a solution that gives their answers.",
    ko: "--gen은 입력만 만듭니다. 답을 구해 줄 풀이를 --against로 함께 알려 주세요.",
  },
  needsGenerator: {
    en: "--search and --seed say which inputs to generate, so they need --gen.",
    ko: "--search와 --seed는 생성할 입력을 정하는 옵션이라 --gen이 있어야 합니다.",
  },
  badTolerance: (given: string): Text => ({
    en: `--tolerance takes a number between 0 and 1, such as 1e-6, not "${harmless(given)}".`,
    ko: `--tolerance에는 1e-6처럼 0과 1 사이의 수를 써 주세요(받은 값: "${harmless(given)}").`,
  }),
  starter: (name: string, command: string): Text => ({
    en: `There are no inputs to compare on. Save the generator below as ${name}, make it print one small input of your problem, and run:\n  ${command}\n`,
    ko: `비교할 입력이 없습니다. 아래 생성기를 ${name} 파일로 저장하고, 문제의 작은 입력 하나를 출력하도록 고친 뒤 실행하세요:\n  ${command}\n`,
  }),
  sameFile: (path: string): Text => ({
    en: `${harmless(path)} is given twice. The solution, the reference and the generator are three files.`,
    ko: `같은 파일(${harmless(path)})이 두 번 나옵니다. 내 풀이, 비교할 풀이, 입력 생성기는 서로 다른 파일이어야 합니다.`,
  }),
  doesNotCompile: (program: Named, message: Text): Text => ({
    en: `${who(program).en} does not compile, so nothing was judged.${below(message.en)}`,
    ko: `${who(program).ko}가 컴파일되지 않아 채점하지 못했습니다.${below(message.ko)}`,
  }),
  crashes: (program: Named, how: Text, message: string): Text => ({
    en: `${who(program).en} crashed (${how.en}), so there is no verdict.${below(message)}`,
    ko: `${who(program).ko}에서 런타임 에러가 나서 채점하지 못했습니다(${how.ko}).${below(message)}`,
  }),
  hangs: (program: Named, seconds: number): Text => ({
    en: `${who(program).en} did not finish (its limit is ${seconds} s), so there is no verdict.`,
    ko: `${who(program).ko}가 끝나지 않아 채점하지 못했습니다(제한 ${seconds}초).`,
  }),
  takesTooMuch: (program: Named): Text => ({
    en: `${who(program).en} printed more than 8 MB or ran out of memory, so there is no verdict.`,
    ko: `${who(program).ko}가 8 MB 넘게 출력했거나 메모리를 다 써서 채점하지 못했습니다.`,
  }),
  printsNothing: (program: Named): Text => ({
    en: `${who(program).en} prints nothing, so there is no verdict. It must write to standard output.`,
    ko: `${who(program).ko}가 아무것도 출력하지 않아 채점하지 못했습니다. 표준 출력으로 출력해야 합니다.`,
  }),
  alwaysSame: (program: Named, count: number): Text => ({
    en: `${who(program).en} printed the same input for ${count} seeds. Seed its random numbers with its first argument.`,
    ko: `${who(program).ko}가 시드 ${count}개에서 모두 같은 입력을 출력합니다. 첫 번째 인자를 난수의 시드로 써 주세요.`,
  }),
  unsteady: (program: Named): Text => ({
    en: `${who(program).en} gave two different answers to one input, so there is no verdict.`,
    ko: `${who(program).ko}가 같은 입력에 서로 다른 답을 내서 채점하지 못했습니다.`,
  }),
  disagrees: (program: Named, answerPath: string): Text => ({
    en: `${who(program).en} does not give the answer in ${harmless(answerPath)}. Mend one of them, or leave out --against.`,
    ko: `${who(program).ko}의 출력이 답 파일(${harmless(answerPath)})과 다릅니다. 둘 중 하나를 고치거나 --against를 빼 주세요.`,
  }),
  withSeed: ({ en, ko }: Text, seed: number): Text => ({
    en: `${en}\nThe seed was ${seed}.`,
    ko: `${ko}\n시드: ${seed}`,
  }),
  withInput: ({ en, ko }: Text, origin: string, start: string): Text => ({
    en: `${en}\nCheck that the input (${harmless(origin)}) is legal:${below(start)}`,
    ko: `${ko}\n입력(${harmless(origin)})이 문제의 조건에 맞는지 확인해 보세요:${below(start)}`,
  }),
  noInputs: (folder: string): Text => ({
    en: `${harmless(folder)} holds no .in files. Keep each input as NAME.in, and its answer as NAME.out or NAME.ans.`,
    ko: `${harmless(folder)}에 .in 파일이 없습니다. 입력은 이름.in, 답은 이름.out이나 이름.ans로 저장해 주세요.`,
  }),
  emptyInput: (path: string): Text => ({
    en: `${harmless(path)} is empty. Put an input in it, or remove it.`,
    ko: `${harmless(path)} 파일이 비어 있습니다. 입력을 채우거나 파일을 지워 주세요.`,
  }),
  noAnswer: (path: string): Text => ({
    en: `${harmless(path)} has no .out or .ans beside it. Add its answer, or a solution with --against.`,
    ko: `${harmless(path)} 옆에 .out이나 .ans 파일이 없습니다. 답 파일을 넣거나 --against로 답을 구할 풀이를 알려 주세요.`,
  }),
  noInput: (path: string): Text => ({
    en: `${harmless(path)} has no .in beside it, and is left out.`,
    ko: `${harmless(path)} 옆에 .in 파일이 없어서 건너뜁니다.`,
  }),
  oneName: (one: string, other: string): Text => ({
    en: `${harmless(one)} and ${harmless(other)} have one name, so we cannot tell which counts. Remove or rename one.`,
    ko: `이름이 같은 파일이 둘이라 어느 쪽을 써야 할지 알 수 없습니다(${harmless(one)}, ${harmless(other)}). 하나를 지우거나 이름을 바꿔 주세요.`,
  }),
};
