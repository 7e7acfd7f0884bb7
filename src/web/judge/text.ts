/** What the Judge tab says. */
import { plural, type Text } from "../../core/text.ts";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export const text = {
  code: { en: "Your code", ko: "소스 코드" },
  language: { en: "Language", ko: "언어" },
  pasteHere: {
    en: "Paste your code, or drop its file.",
    ko: "코드나 파일을 여기에 넣으세요.",
  },
  stays: {
    en: "Your code stays in this browser. Ctrl+Enter submits; Esc and then Tab leaves the editor.",
    ko: "코드는 이 브라우저 밖으로 나가지 않습니다. Ctrl+Enter로 제출하고, Esc를 누른 뒤 Tab으로 편집기에서 나갑니다.",
  },
  notKept: {
    en: "This browser refuses to store your code, so a reload will lose it.",
    ko: "브라우저가 저장을 막고 있어서 새로 고치면 코드가 사라집니다.",
  },
  submit: (number: number | undefined): Text =>
    number ? { en: `Submit to ${number}`, ko: `${number}번에 제출` } : { en: "Submit", ko: "제출" },
  stop: { en: "Stop", ko: "멈추기" },
  stopped: { en: "Stopped before the end.", ko: "채점을 멈췄습니다." },
  noCode: { en: "There is no code to judge yet.", ko: "채점할 코드를 먼저 넣어 주세요." },
  tooLong: {
    en: "That is too large for a source file: the limit is 1 MB.",
    ko: "소스 파일이 너무 큽니다(최대 1 MB).",
  },

  stages: {
    downloading: (done: number, total: number): Text => ({
      en: `Downloading the runtime, once: ${megabytes(done)} of ${megabytes(total)} MB`,
      ko: `실행 환경을 내려받는 중(처음 한 번만): ${megabytes(done)} / ${megabytes(total)} MB`,
    }),
    starting: { en: "Starting the runtime", ko: "채점 준비 중" },
    compiling: { en: "Compiling", ko: "컴파일 중" },
  },
  notDownloaded: {
    en: "A file that this needs could not be downloaded. Check the connection and reload the page: each language needs the network once.",
    ko: "필요한 파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 페이지를 새로 고쳐 주세요. 언어마다 처음 한 번은 인터넷이 필요합니다.",
  },

  timeNotJudged: {
    en: "Time and memory were not judged, as a browser runs code more slowly than a real judge.",
    ko: "브라우저는 실제 채점 서버보다 느려서 시간과 메모리는 채점하지 않았습니다.",
  },
  illegal: (flaw: Text): Text => ({
    en: `This input is not legal, so a right program may give any answer on it (${flaw.en}).`,
    ko: `문제의 제한을 벗어난 입력이라 맞는 코드도 다른 답을 낼 수 있습니다(${flaw.ko}).`,
  }),
  severalCases: (count: number, run: number): Text => ({
    en: `The input holds ${count} cases. They are run in turn up to the first that fails, and the output above is that of run ${run}.`,
    ko: `입력에 케이스가 ${count}개 들어 있습니다. 틀리는 케이스가 나올 때까지 차례로 실행하며, 위 출력은 ${run}번째 실행의 결과입니다.`,
  }),
  moveTo: (title: Text): Text => ({
    en: `Take this code to ${title.en}`,
    ko: `이 코드를 ‘${title.ko}’ 문제로 가져가기`,
  }),
  unfinished: {
    en: "It ran out of time or memory on a large input. A browser runs code more slowly than a real judge, so time was not judged.",
    ko: "큰 입력에서 시간이나 메모리가 모자라 끝까지 실행하지 못했습니다. 브라우저는 실제 채점 서버보다 느려서 시간 초과로 판정하지는 않습니다.",
  },
  noJava: {
    en: "This page cannot judge Java: it has no Java runtime that works in a browser.",
    ko: "브라우저에서 돌아가는 Java 실행 환경이 없어서 이 페이지에서는 Java를 채점할 수 없습니다.",
  },
  noCompiler: {
    en: "This file holds no C or C++ compiler, which is too large for it. The site form of this page has one.",
    ko: "C/C++ 컴파일러는 용량이 커서 이 파일에는 들어 있지 않습니다. 웹사이트 버전에서는 채점할 수 있습니다.",
  },
  useCommand: (fileName: string): Text => ({
    en: `To judge it on your own computer, install wizard-shark, save the code as ${fileName} and run:`,
    ko: `내 컴퓨터에서 채점하려면 wizard-shark를 설치하고, 코드를 ${fileName} 파일로 저장한 뒤 이렇게 실행하세요.`,
  }),

  ownInput: { en: "Run on your own input", ko: "내 입력으로 실행" },
  input: { en: "Input", ko: "입력" },
  aboutOwnInput: {
    en: "Shows all that it prints, beside the right answer.",
    ko: "내 코드의 출력을 정답과 함께 보여 줍니다.",
  },
  run: { en: "Run", ko: "실행" },
  rules: { en: "The rules", ko: "문제 설명" },

  replaced: { en: "What you had here was replaced.", ko: "원래 있던 내용을 바꿨습니다." },
  undo: { en: "Undo", ko: "되돌리기" },
  applyMend: { en: "Apply the mend", ko: "수정안 적용" },
  oddSpaces: {
    en: "The code has no-break or other special spaces, as code copied from a blog often does. Outside strings and comments, they can cause a syntax error.",
    ko: "코드에 줄 바꿈 없는 공백(NBSP) 같은 특수 공백이 들어 있습니다. 블로그에서 복사하면 자주 생기고, 문자열이나 주석 밖에 있으면 문법 오류가 날 수 있습니다.",
  },
  plainSpaces: { en: "Make them plain spaces", ko: "보통 공백으로 바꾸기" },
  notUtf8: {
    en: "Some characters show as \ufffd: the file was probably saved as CP949, and not as UTF-8. In comments they do no harm. To get them back, save the file as UTF-8 and open it again.",
    ko: "\ufffd로 깨진 글자가 있습니다. 파일이 UTF-8이 아닌 CP949로 저장된 것 같습니다. 주석 안이라면 채점에는 영향이 없고, UTF-8로 저장해서 다시 열면 제대로 보입니다.",
  },

  earlierCode: { en: "Earlier code, and other tabs' code", ko: "이전 코드와 다른 탭의 코드" },
  lines: (count: number): Text => ({ en: plural(count, "line"), ko: `${count}줄` }),
  submissions: { en: "Your submissions", ko: "내 제출" },
  otherCode: {
    en: "The result below is for other code than the editor now holds.",
    ko: "아래는 지금 편집기에 있는 코드의 결과가 아닙니다. 지금 코드는 제출해야 채점됩니다.",
  },
  restore: { en: "Load that code", ko: "그 코드 불러오기" },
  forget: { en: "Delete all", ko: "모두 지우기" },
  reallyForget: {
    en: "Delete this problem's submissions and earlier code? The code in the editor stays.",
    ko: "이 문제의 제출 기록과 이전 코드를 모두 지울까요? 편집기에 있는 코드는 남습니다.",
  },
};
