/** What `shark judge` says around a judgement. */
import { excerpt, harmless, inBoth, type Text } from "../../core/text.ts";

export const text = {
  nothingToJudge: (example: string): Text => ({
    en: `name a source file, or a command with --cmd. For example: ${example}`,
    ko: `채점할 소스 파일을 쓰거나 --cmd로 명령을 지정해 주세요. 예: ${example}`,
  }),
  commandStandsAlone: {
    en: "--cmd takes the place of source files and --toolchain. Put the whole command in quotes after it.",
    ko: "--cmd는 소스 파일이나 --toolchain과 함께 쓸 수 없습니다. 명령 전체를 따옴표로 묶어 --cmd 뒤에 써 주세요.",
  },
  watchesOne: {
    en: "--watch takes one source file.",
    ko: "--watch에는 소스 파일을 하나만 지정할 수 있습니다.",
  },
  inputAlone: {
    en: "--input runs one solution on that input alone, so it goes with none of --tests, --search and --seed.",
    ko: "--input은 풀이 하나를 그 입력으로만 실행합니다. --tests, --search, --seed나 여러 풀이와는 함께 쓸 수 없습니다.",
  },
  unknownFormat: {
    en: "--format is single, for one case a run, or cases, for the exam's T cases.",
    ko: "--format에는 single(한 번에 한 케이스)이나 cases(시험처럼 T개의 케이스)를 써 주세요.",
  },
  testsByProblem: (path: string, id: string): Text => ({
    en: `the hand-ins solve several problems, so --tests takes a folder with a folder for each, such as ${harmless(path)}/${id}`,
    ko: `여러 문제가 섞여 있을 때는 --tests 폴더 안에 문제별 폴더가 있어야 합니다. 예: ${harmless(path)}/${id}`,
  }),
  severalCases: (count: number): Text => ({
    en: `The file holds ${count} cases. They are run in turn, up to the first that fails, and the last run is shown.`,
    ko: `파일에 케이스가 ${count}개 있습니다. 틀리는 케이스가 나올 때까지 차례로 실행하고, 마지막 실행 결과를 보여 줍니다.`,
  }),
  looseInput: {
    en: "The input is outside the official constraints, so a right solution may fail on it.",
    ko: "문제의 제한을 벗어난 입력이라 맞는 풀이도 틀릴 수 있습니다.",
  },
  noTests: (folder: string): Text => ({
    en: `there is no .in file in ${harmless(folder)}`,
    ko: `${harmless(folder)} 폴더에 .in 파일이 없습니다`,
  }),
  inFile: (path: string, cause: Text): Text =>
    inBoth((language) => `${harmless(path)}: ${cause[language]}`),
  looseTest: (path: string, cause: Text): Text => ({
    en: `${harmless(path)} is outside the official constraints, so a right solution could fail on it: ${cause.en}`,
    ko: `${harmless(path)} 파일은 문제의 제한을 벗어나서 채점에 쓸 수 없습니다. 맞는 풀이도 틀릴 수 있기 때문입니다. ${cause.ko}`,
  }),
  otherAnswer: (path: string, theirs: string, ours: string): Text => ({
    en: `note: ${harmless(path)} says "${excerpt(theirs)}", but the answer is ${excerpt(ours)}. We judge by ours.`,
    ko: `참고: ${harmless(path)} 파일의 내용("${excerpt(theirs)}")은 정답이 아닙니다. 정답(${excerpt(ours)})을 기준으로 채점합니다.`,
  }),
  ownTest: { en: "one of your own files", ko: "직접 추가한 파일" },

  compiling: { en: "Compiling", ko: "컴파일 중" },
  locating: { en: "Looking for the lines", ko: "틀린 줄 찾는 중" },
  stoppable: ({ en, ko }: Text): Text => ({
    en: `${en} (Ctrl-C stops)`,
    ko: `${ko} (Ctrl-C로 중단)`,
  }),

  tryPypy: {
    en: "PyPy usually runs the same code several times faster. Submit it as PyPy3, and judge it here with --toolchain pypy.",
    ko: "같은 코드도 PyPy에서는 보통 몇 배 빠릅니다. PyPy3로 제출하고, 여기서는 --toolchain pypy를 붙여 채점해 보세요.",
  },
  noSourceToProbe: {
    en: "with --cmd there is no source to look into",
    ko: "--cmd로 채점하면 살펴볼 소스가 없습니다",
  },
};
