/** A location in words, for the terminal and the page. */
import type { Access } from "../core/probes.ts";
import { excerpt, inBoth, type Text } from "../core/text.ts";
import { nameMoment } from "../kit/moments.ts";
import type { Phase } from "../kit/simulation.ts";
import type { Lead, Location, Sighting } from "./location.ts";

const LONGEST_MESSAGE = 160;

const EVIDENCE: Record<Lead["why"], Text> = {
  crash: { en: "The program crashes here.", ko: "이 줄에서 런타임 에러가 납니다." },
  overrun: {
    en: "An index leaves its array here.",
    ko: "이 줄에서 인덱스가 배열의 범위를 벗어납니다.",
  },
  declaration: {
    en: "The array that the index leaves is made here.",
    ko: "인덱스가 범위를 벗어난 배열을 이 줄에서 만듭니다.",
  },
  loop: {
    en: "The program was still in this loop when it was stopped.",
    ko: "실행을 멈출 때까지 이 반복문을 벗어나지 못했습니다.",
  },
  stored: { en: "The wrong value was stored here.", ko: "이 줄에서 틀린 값을 저장했습니다." },
  feeds: {
    en: "The failure may depend on this line.",
    ko: "틀린 결과에 영향을 줄 수 있는 줄입니다.",
  },
  between: {
    en: "This line ran after the state was last seen to be right.",
    ko: "값이 맞는 것을 마지막으로 확인한 뒤에 실행된 줄입니다.",
  },
  ran: { en: "This line ran on the counterexample.", ko: "반례에서 실행된 줄입니다." },
};

export const evidenceOf = (why: Lead["why"]): Text => EVIDENCE[why];

/** "after the slide phase of step 1 (line 63)" */
function when({ moment, line }: Sighting, phases: readonly Phase[]): Text {
  const { step, phase, round } = moment;
  if (step === 0) return { en: `at the start (line ${line})`, ko: `시작할 때(${line}번째 줄)` };
  const { en, ko } = phases.find(({ id }) => id === phase)!.name;
  return {
    en: `after the ${en} phase of step ${step} (${round > 0 ? `round ${round}, ` : ""}line ${line})`,
    ko: `${step}턴 ${round > 0 ? `${round}번째 ` : ""}‘${ko}’ 직후(${line}번째 줄)`,
  };
}

const quoted = (name: string): string => `\`${excerpt(name)}\``;

function aboutRight(sighting: Sighting, phases: readonly Phase[]): Text {
  const [name, { en, ko }] = [quoted(sighting.variable), when(sighting, phases)];
  return sighting.leavesOut
    ? {
        en: `Apart from marks and leftovers, your ${name} agrees with the rules ${en}.`,
        ko: `${ko}의 ${name} 값은 따로 남겨 둔 표시를 빼면 맞습니다.`,
      }
    : { en: `Your ${name} is right ${en}.`, ko: `${ko}의 ${name} 값은 맞습니다.` };
}

const LENGTHS = {
  longer: {
    en: "Your program takes more steps than the rules do.",
    ko: "내 코드는 규칙보다 더 많은 턴을 진행합니다.",
  },
  shorter: {
    en: "Your program stops while the rules still go on.",
    ko: "규칙대로라면 더 진행해야 하는데 내 코드는 먼저 끝납니다.",
  },
};

function aboutState(location: Location, phases: readonly Phase[]): Text[] {
  const { kind, lastRight, firstWrong, step, phase } = location;
  const right = lastRight ? [aboutRight(lastRight, phases)] : [];
  if (firstWrong) {
    const [name, at] = [quoted(firstWrong.variable), when(firstWrong, phases)];
    if (lastRight?.variable === firstWrong.variable && !lastRight.leavesOut) {
      const before = when(lastRight, phases);
      return [
        {
          en: `Your ${name} is right ${before.en}, and wrong ${at.en}.`,
          ko: `${name} 값이 ${before.ko}에는 맞지만, ${at.ko}에는 틀립니다.`,
        },
      ];
    }
    const wrong = {
      en: `Your ${name} is wrong ${at.en}.`,
      ko: `${at.ko}의 ${name} 값은 틀립니다.`,
    };
    return [inBoth((language) => [...right, wrong].map((each) => each[language]).join(" "))];
  }
  if (location.length && lastRight) return [...right, LENGTHS[location.length]];
  if (kind === "answer") {
    const rest = {
      en: "That is the right final state, so look at how the answer is counted or added up.",
      ko: "마지막 상태까지 같으므로, 답을 세거나 더하는 부분을 살펴보세요.",
    };
    return [...right, rest];
  }
  if (kind !== "unmatched") return right;
  const next = nameMoment({ step: step!, phase: phase!, round: 0 }, phases);
  const rest = {
    en: `No variable was seen to hold the result of ${next.en}.`,
    ko: `${next.ko}의 결과를 담은 변수는 찾지 못했습니다.`,
  };
  return [...right, rest];
}

function aboutAccess({ array, index, length }: Access, declaration?: number | null): Text {
  const name = array && quoted(array);
  const [en, ko] = declaration
    ? [`, which is made at line ${declaration},`, `${declaration}번째 줄에서 만든 `]
    : ["", ""];
  return {
    en: `The index is ${index}, and ${name ?? "the array"}${en} has length ${length}.`,
    ko: `${ko}${name ?? "배열"}의 길이는 ${length}인데 인덱스가 ${index}입니다.`,
  };
}

function aboutCrash(crash: NonNullable<Location["crash"]>): Text[] {
  const { line, message, access, declaration, values } = crash;
  const said = excerpt(message, LONGEST_MESSAGE);
  const listed = values.map(([name, value]) => `${excerpt(name)} = ${excerpt(`${value}`)}`);
  return [
    {
      en: `It crashes at line ${line}: ${said}`,
      ko: `${line}번째 줄에서 런타임 에러가 납니다: ${said}`,
    },
    access ? aboutAccess(access, declaration) : [],
    listed.length > 0
      ? { en: `There, ${listed.join(", ")}.`, ko: `이때 ${listed.join(", ")}입니다.` }
      : [],
  ].flat();
}

const aboutOverrun = ({ line, access, declaration }: NonNullable<Location["overrun"]>): Text[] => [
  {
    en: `At line ${line}, an index leaves its array.`,
    ko: `${line}번째 줄에서 인덱스가 배열의 범위를 벗어납니다.`,
  },
  aboutAccess(access, declaration),
];

const aboutLoop = (line: number, isEndless?: boolean): Text =>
  isEndless
    ? {
        en: `The loop at line ${line} does not end: its rounds repeat with the same values.`,
        ko: `${line}번째 줄의 반복문이 같은 값으로 되풀이되며 끝나지 않습니다(무한 루프).`,
      }
    : {
        en: `After a million statements, the program was still in the loop at line ${line}.`,
        ko: `문장 100만 개를 실행한 뒤에도 ${line}번째 줄의 반복문 안에 있었습니다.`,
      };

/** What the run showed, a sentence at a time. */
export function describeLocation(location: Location, phases: readonly Phase[]): Text[] {
  const { crash, overrun, loop, isEndless } = location;
  return [
    ...(overrun ? aboutOverrun(overrun) : []),
    ...(crash ? aboutCrash(crash) : []),
    ...(loop === null ? [] : [aboutLoop(loop, isEndless)]),
    ...aboutState(location, phases),
  ];
}
