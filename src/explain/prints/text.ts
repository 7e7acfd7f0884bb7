import { excerpt, plural, type Text } from "../../core/text.ts";
import type { Size } from "../tables/readings.ts";

/** Why the prints allow no verdict. */
export const causes = {
  tooLarge: (megabytes: number, lines: number): Text => ({
    en: `the output is over ${megabytes} MB or ${lines.toLocaleString("en")} lines. Print fewer steps, or use a smaller input`,
    ko: `출력이 ${megabytes} MB 또는 ${lines.toLocaleString("en")}줄을 넘습니다. 앞쪽 턴만 출력하거나 더 작은 입력을 써 주세요`,
  }),
  tooLong: (line: number): Text => ({
    en: `the print at line ${line} is far longer than a board. Is a line end or a closing bracket missing?`,
    ko: `출력 ${line}번째 줄이 격자 하나라고 보기에는 너무 깁니다. 줄바꿈이나 닫는 괄호가 빠지지 않았는지 확인해 주세요`,
  }),
  encoding: {
    en: "the output is not text in an encoding that can be read. Save it as UTF-8",
    ko: "읽을 수 없는 인코딩입니다. 출력을 UTF-8로 저장해 주세요",
  },
  isInput: {
    en: "this is the input itself, not what the program printed",
    ko: "프로그램의 출력이 아니라 입력과 같은 내용입니다",
  },
  isSource: {
    en: "this looks like a program's source code. Run the program, and give what it prints",
    ko: "프로그램의 출력이 아니라 소스 코드인 것 같습니다. 프로그램을 실행해서 나온 출력을 넣어 주세요",
  },
  noBoard: (part: Text): Text => ({
    en: `the output holds nothing that reads as this input's ${part.en}`,
    ko: `출력에서 이 입력의 ${part.ko} 상태로 읽을 수 있는 부분을 찾지 못했습니다`,
  }),
  shortened: (line: number, mark: string): Text => ({
    en: `line ${line}: the print left out part of the board ("${excerpt(mark)}")`,
    ko: `출력 ${line}번째 줄에서 격자의 일부가 생략되었습니다("${excerpt(mark)}")`,
  }),
  address: (line: number, source: string): Text => ({
    en: `line ${line} shows an object's type or address in place of its numbers ("${excerpt(source)}")`,
    ko: `출력 ${line}번째 줄에 값 대신 객체의 이름이나 주소가 찍혀 있습니다("${excerpt(source)}")`,
  }),
  brokenGrid: (line: number, rows: number, size: Size): Text => ({
    en: `the grid at line ${line} breaks off after ${plural(rows, "full row")}, but the board is ${size.rows}×${size.columns}`,
    ko: `출력 ${line}번째 줄의 격자가 ${rows}행에서 끊깁니다. 이 입력의 격자는 ${size.rows}×${size.columns}입니다`,
  }),
  tooMany: (boards: number, steps: number): Text => ({
    en: `${plural(boards, "board")} are too many for the input's ${plural(steps, "step")}. Does the loop run too long, or is this the output of two runs?`,
    ko: `입력은 ${steps}턴인데 격자가 ${boards}개나 있습니다. 반복문이 더 돌았거나 두 번 실행한 출력이 아닌지 확인해 주세요`,
  }),
  whichStep: (line: number, boards: number, steps: number): Text => ({
    en: `the board at line ${line} is not a right one, but with ${plural(boards, "board")} for ${plural(steps, "step")} nothing shows which steps were printed`,
    ko: `출력 ${line}번째 줄의 격자가 정답과 다르지만, 입력은 ${steps}턴이고 격자는 ${boards}개여서 몇 턴째인지 알 수 없습니다`,
  }),
  otherContent: (line: number): Text => ({
    en: `the board at line ${line} is not the right one, but it may be a print of something else: another array, other figures or another input`,
    ko: `출력 ${line}번째 줄의 격자가 정답과 다르지만, 다른 배열이나 다른 입력의 결과를 출력한 것일 수도 있습니다`,
  }),
  halfDone: (line: number): Text => ({
    en: `the board at line ${line} is not the right one, but it may show a phase half done, another array, or a print that broke off`,
    ko: `출력 ${line}번째 줄의 격자가 정답과 다르지만, 처리 도중의 상태나 다른 배열이거나 출력이 중간에 끊긴 것일 수도 있습니다`,
  }),
  severalSteps: (steps: readonly number[]): Text => {
    const listed = steps.toSorted((one, other) => one - other).slice(0, 4);
    return {
      en: `the boards first go wrong in step ${listed.join(" or ")}, depending on where the prints stand`,
      ko: `격자가 처음 틀린 곳이 ${listed.join("턴인지 ")}턴인지 알 수 없습니다. 출력문이 어디에 있는지에 따라 달라집니다`,
    };
  },
  rightOrWrong: (line: number): Text => ({
    en: `the board at line ${line} is wrong in the usual reading, but right if it was printed at another place or with its figures in another order`,
    ko: `출력 ${line}번째 줄의 격자는 그대로 읽으면 틀리지만, 출력한 위치나 값의 순서가 다르다면 맞을 수도 있습니다`,
  }),
  irregular: (line: number): Text => ({
    en: `the board at line ${line} is not a right one, but the prints before it follow no pattern that gives its step`,
    ko: `출력 ${line}번째 줄의 격자가 정답과 다르지만, 그 앞의 출력이 불규칙해서 몇 턴째인지 알 수 없습니다`,
  }),
};

export const advice = (phase: Text, told: boolean): Text => ({
  en: `Print the board once at the end of every step, as below with your own names${told ? "" : `, and say that it is printed after the ${phase.en} phase`}.`,
  ko: `턴이 끝날 때마다 아래처럼 격자를 한 번씩 출력해 주세요(변수 이름은 내 코드에 맞게).${told ? "" : ` 출력 시점은 ‘${phase.ko}’ 직후로 지정하면 됩니다.`}`,
});

export const remarks = {
  stopsEarly: (last: number, steps: number): Text => ({
    en: `The output stops early: its last board is from step ${last} of ${steps}. If the program stopped there too, look at what it does next.`,
    ko: `전체 ${steps}턴 중 ${last}턴까지만 출력되었습니다. 프로그램도 거기서 멈췄다면 그다음 동작을 살펴보세요.`,
  }),
  wrongAnswer: (given: string, expected: string): Text => ({
    en: `The output ends with ${given}, but the answer is ${expected}. Look at what the boards do not show, such as how the answer is added up or what follows the last board.`,
    ko: `마지막에 출력한 답은 ${given}이고 정답은 ${expected}입니다. 답을 더하는 부분이나 마지막 격자 이후의 처리처럼 격자에 드러나지 않는 곳을 살펴보세요.`,
  }),
  partial: {
    en: "These boards leave out some figures, so the fault can be in an earlier step. Print them all to be sure.",
    ko: "출력에 빠진 값이 있어서 더 앞 턴에서 이미 틀렸을 수도 있습니다. 값을 모두 출력하면 확실해집니다.",
  },
  unknownPhase: {
    en: "The output does not tell after which phase it was printed, so the usual place is assumed. Name the phase to settle it.",
    ko: "어느 단계 직후에 출력했는지 알 수 없어서 흔히 출력하는 위치로 보았습니다. 출력 시점을 지정하면 확실해집니다.",
  },
  fitsElsewhere: {
    en: "Check the phase that you named: every board would be right if it had been printed after another.",
    ko: "지정한 출력 시점을 확인해 주세요. 다른 단계 직후에 출력한 것이라면 격자가 모두 맞습니다.",
  },
  firstBoard: {
    en: "The very first board differs, so make sure that the output comes from this input.",
    ko: "첫 격자부터 다릅니다. 이 입력으로 실행한 출력이 맞는지도 확인해 주세요.",
  },
};
