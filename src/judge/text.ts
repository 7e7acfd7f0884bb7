/** What a judgement says. */
import type { Limits } from "../core/run.ts";
import { excerpt, harmless, inBoth, type Text } from "../core/text.ts";
import type { Mistake } from "../kit/mistake.ts";
import type { Alternative } from "../kit/problem.ts";

export const seconds = (ms: number): string => (ms / 1000).toFixed(2);
const roughSeconds = (ms: number): number => Number((ms / 1000).toPrecision(2));

interface Named {
  readonly name: string;
  readonly description: Text;
}

interface Tally {
  readonly matched: number;
  readonly tried: number;
}

type Ending = { readonly said: string | null };

const UNSTABLE_CAUSES = {
  en: "Look for an uninitialised variable, an index outside its array, or an order that depends on hashing.",
  ko: "초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 해시에 따라 달라지는 순서가 있는지 살펴보세요.",
};

const SOMETHING_CARRIED = {
  en: "Something is not reset between cases, or input is left unread.",
  ko: "케이스마다 초기화하지 않은 값이 있거나, 앞 케이스의 입력을 다 읽지 않은 것입니다.",
};

export const text = {
  titles: {
    misprinted: { en: "The right answer, printed wrongly", ko: "답은 맞지만 출력 형식이 다릅니다" },
    unstable: { en: "The answer changes between runs", ko: "실행할 때마다 답이 달라집니다" },
    carriedOver: { en: "Wrong only after another case", ko: "앞 테스트 케이스의 영향을 받습니다" },
    missingCases: { en: "Not every case is answered", ko: "답을 출력하지 않은 케이스가 있습니다" },
  },
  evidence: ({ fresh, neighbours }: { fresh: Tally; neighbours: Tally }): Text =>
    neighbours.tried === 0
      ? {
          en: `Your program matched this mistake on ${fresh.matched} of ${fresh.tried} inputs built to test it.`,
          ko: `이 실수가 드러나는 입력 ${fresh.tried}개 중 ${fresh.matched}개에서 똑같이 틀렸습니다.`,
        }
      : {
          en: `Your program matched this mistake on ${fresh.matched} of ${fresh.tried} inputs built to test it, and did as expected on ${neighbours.matched} of ${neighbours.tried} similar ones that do not show it.`,
          ko: `이 실수가 드러나는 입력 ${fresh.tried}개 중 ${fresh.matched}개에서 똑같이 틀렸고, 드러나지 않는 비슷한 입력 ${neighbours.tried}개 중 ${neighbours.matched}개에서는 예상한 답이 나왔습니다.`,
        },
  notAlone: {
    en: "Another of the mistakes listed here also shows on this input.",
    ko: "이 입력에서는 함께 찾은 다른 실수도 드러납니다.",
  },
  unnamed: {
    en: "It matches none of the known mistakes.",
    ko: "알려진 실수 유형에는 해당하지 않습니다.",
  },
  unexplained: {
    en: "The mistakes that we named do not explain this counterexample.",
    ko: "함께 찾은 실수만으로는 설명되지 않는 반례입니다.",
  },
  notLocated: ({ en, ko }: Text): Text => ({
    en: `No line was found: ${en}.`,
    ko: `틀린 줄은 찾지 못했습니다. ${ko}.`,
  }),
  everyTest: {
    en: "It fails on every test, so look first at how it reads the input and prints the answer.",
    ko: "맞은 테스트가 하나도 없습니다. 입력을 받는 부분과 답을 출력하는 부분부터 살펴보세요.",
  },
  printingFaults: {
    "extra-output": {
      en: "The output ends with the right answer, but more is printed before it. Remove the debug prints.",
      ko: "마지막에 출력한 값은 정답이지만 그 앞에 다른 출력이 있습니다. 디버깅용 출력을 지워 주세요.",
    },
    "extra-words": {
      en: "The last line ends with the right answer, but holds more. Print the answer alone.",
      ko: "마지막 줄에 정답 말고 다른 것도 있습니다. 답만 출력해 주세요.",
    },
    marks: {
      en: 'The value is right, but the exam wants each case on its own line, as "#1 answer", "#2 answer" and so on.',
      ko: '값은 맞지만, 시험에서는 케이스마다 한 줄에 "#1 답", "#2 답" 꼴로 출력해야 합니다.',
    },
    "not-whole": {
      en: "The value is right, but it must be printed as a plain whole number.",
      ko: "값은 맞지만 소수점이나 지수 없이 정수로 출력해야 합니다.",
    },
    "last-digits": {
      en: "The numbers differ only in their last digits. If the problem allows such an error, give it with --tolerance.",
      ko: "소수의 끝자리만 다릅니다. 오차를 허용하는 문제라면 --tolerance로 허용 오차를 알려 주세요.",
    },
  },
  debugPrints: {
    en: "On some tests the output ended with the right answer, but more was printed before it. Remove the debug prints.",
    ko: "정답 앞에 다른 것을 함께 출력한 테스트가 있습니다. 디버깅용 출력을 지워 주세요.",
  },
  printsAfterAnswer: {
    en: "The output begins with the right answer, but more is printed after it. Remove the debug prints.",
    ko: "처음에 출력한 값은 정답이지만 그 뒤에 다른 출력이 있습니다. 디버깅용 출력을 지워 주세요.",
  },
  printsMore: {
    en: "It prints more than an answer, so we cannot tell which part is the answer. Remove the debug prints, and judge it again.",
    ko: "답 말고도 출력한 것이 있어서 어느 것이 답인지 알 수 없습니다. 디버깅용 출력을 지우고 다시 채점해 보세요.",
  },
  printsNothing: {
    en: "It prints no answer, whatever the input. Check that the solving function is called, and that the answer is printed.",
    ko: "어떤 입력을 넣어도 답을 출력하지 않습니다. 풀이 함수를 호출했는지, 답을 출력했는지 확인해 보세요.",
  },
  printsConstant: (output: string): Text => ({
    en: `It prints "${excerpt(output)}" whatever the input. Check that it reads standard input, not an example written into the code, and that the answer is ever updated.`,
    ko: `어떤 입력을 넣어도 "${excerpt(output)}"만 출력합니다. 코드에 적어 둔 예제가 아니라 표준 입력을 읽는지, 답을 갱신하고 있는지 확인해 보세요.`,
  }),
  unstable({ said: one }: Ending, { said: other }: Ending): Text {
    const [first, second] = [excerpt(one ?? other ?? ""), excerpt(other ?? "")];
    const seen =
      one === null || other === null
        ? {
            en: `The answer changes between runs: on this input the program printed "${first}" once, and crashed once.`,
            ko: `같은 입력인데 한 번은 출력이 "${first}"였고, 한 번은 런타임 에러가 났습니다.`,
          }
        : {
            en: `The answer changes between runs: on this input the program printed "${first}" once and "${second}" once.`,
            ko: `같은 입력인데 출력이 한 번은 "${first}", 한 번은 "${second}"였습니다.`,
          };
    return inBoth((language) => `${seen[language]} ${UNSTABLE_CAUSES[language]}`);
  },
  alsoAccepted: ({ answer, reason }: Alternative<string>): Text => ({
    en: `"${excerpt(answer)}" would be accepted too. ${reason.en}`,
    ko: `"${excerpt(answer)}"도 정답으로 인정합니다. ${reason.ko}`,
  }),
  retold: (right: number, tried: number): Text => ({
    en: `It got the right answer on ${right} of ${tried} inputs that we rewrote in that form.`,
    ko: `입력 ${tried}개를 그 형식으로 바꿔 넣었더니 ${right}개를 맞혔습니다.`,
  }),
  slowOnlyOn: (test: string, control: string, controlMs: number): Text => ({
    en: `It is slow on the test ${test}, and takes ${seconds(controlMs)} s on ${control}, which lacks that cause.`,
    ko: `${test} 테스트에서는 느리지만, 이 원인이 없는 ${control} 테스트는 ${seconds(controlMs)}초에 끝납니다.`,
  }),
  slowMistake: ({ title, lookFor }: Mistake): Text =>
    inBoth((language) => `${title[language]}. ${lookFor[language]}`),
  crlf: {
    en: "It works only when the input's lines end in CRLF, so we gave it those. A real judge gives LF: split on /\\r?\\n/ or on white space.",
    ko: "입력의 줄바꿈이 CRLF일 때만 동작해서 CRLF로 바꿔 채점했습니다. 실제 채점 서버는 LF를 주므로 /\\r?\\n/이나 공백 문자로 나누세요.",
  },
  examFormat: (isOnBaekjoon: boolean): Text => ({
    en: `It was judged in the exam's format: T cases in one input, and "#1 answer" for each. ${isOnBaekjoon ? "Baekjoon wants" : "The problem itself asks for"} one case with no T, and the answer alone.`,
    ko: `테스트 케이스 T개를 입력받아 "#1 답" 꼴로 출력하는 시험 형식으로 채점했습니다. ${isOnBaekjoon ? "백준에 제출할 때는" : "원래 문제에서는"} T 없이 케이스 하나만 입력받고 답만 출력해야 합니다.`,
  }),
  severalCases: (count: number): Text => ({
    en: `${count} cases in one input`,
    ko: `테스트 케이스 ${count}개를 이어 붙인 입력`,
  }),
  carriedOver: (count: number, cause: Text = SOMETHING_CARRIED): Text => ({
    en: `Each of these ${count} cases is right alone, but together they fail. ${cause.en}`,
    ko: `케이스 ${count}개를 따로 넣으면 모두 맞지만 이어서 넣으면 틀립니다. ${cause.ko}`,
  }),
  missingCases: (count: number): Text => ({
    en: `Each of these ${count} cases is right alone, but together the line "#${count} answer" is missing. Look for an early exit, and check the case number.`,
    ko: `케이스 ${count}개를 따로 넣으면 모두 맞지만, 이어서 넣으면 "#${count} 답" 줄이 나오지 않습니다. 도중에 프로그램을 끝내지 않는지, 케이스 번호가 맞는지 살펴보세요.`,
  }),
  ownInput: { en: "your own input", ko: "직접 넣은 입력" },
  earlierCounterexample: { en: "a counterexample of an earlier save", ko: "전에 찾은 반례" },
  variableSearch: { en: "The search for the variable", ko: "초기화하지 않은 변수를 찾는" },
  memoryCheck: { en: "The memory check", ko: "메모리 검사" },
  test: ({ name, description }: Named): Text => ({
    en: `The input is the test ${harmless(name)} (${description.en}).`,
    ko: `이 입력은 ${harmless(name)} 테스트입니다(${description.ko}).`,
  }),
  stopped: ({ name }: Named): Text => ({
    en: `It was also slow on the small test ${harmless(name)}, which we did not wait for, since it had failed already.`,
    ko: `작은 입력인 ${harmless(name)} 테스트도 오래 걸렸지만, 이미 반례를 찾았으므로 끝까지 기다리지 않았습니다.`,
  }),
  slow: ({ timeMs, limits }: { timeMs: number; limits: Limits }, test: Named): Text => ({
    en: `It took ${seconds(timeMs)} s on the test ${harmless(test.name)} (${test.description.en}). That is over the limit of ${limits.timeMs / 1000} s, which we allow because this machine and these tests are not the judge's.`,
    ko: `${harmless(test.name)} 테스트(${test.description.ko})에서 ${seconds(timeMs)}초가 걸렸습니다. 제한 ${limits.timeMs / 1000}초를 넘지만, 컴퓨터와 테스트가 실제 채점과 다르므로 시간 초과로 보지 않습니다.`,
  }),
  overTime: (timeMs: number): Text => ({
    en: `It had not finished after ${roughSeconds(timeMs)} s.`,
    ko: `${roughSeconds(timeMs)}초가 지나도 끝나지 않았습니다.`,
  }),
  overTimeOnTiny: (timeMs: number): Text => ({
    en: `It had not finished after ${roughSeconds(timeMs)} s, on an input that needs milliseconds. Look for a loop that never ends, or one that is far too long.`,
    ko: `순식간에 끝나야 할 작은 입력인데 ${roughSeconds(timeMs)}초가 지나도 끝나지 않았습니다. 끝나지 않거나 지나치게 오래 도는 반복문이 있는지 살펴보세요.`,
  }),
  overMemory: ({ memoryKb }: Limits): Text => ({
    en: `It needed more than ${Math.round(memoryKb / 1024)} MB of memory.`,
    ko: `메모리를 ${Math.round(memoryKb / 1024)} MB 넘게 썼습니다.`,
  }),
  overOutput: {
    en: "It printed more than 8 MB. Look for debug prints, or a print inside a loop that does not end.",
    ko: "8 MB 넘게 출력했습니다. 디버깅용 출력이 남았거나 끝나지 않는 반복문 안에서 출력하는지 살펴보세요.",
  },
};
