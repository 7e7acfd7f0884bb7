/** A report in words, beside the source: on a page of verdicts, and in the Judge tab. */
import type { ComponentChildren, JSX } from "preact";
import { harmless, type Text } from "../../core/text.ts";
import { describeLocation } from "../../explain/location-text.ts";
import type { Finding, Report } from "../../report/report.ts";
import { answerLabel, hasTitle, words } from "../../report/words.ts";
import { useSay } from "../settings.ts";
import { usePage } from "../state/context.ts";
import { Notice } from "../ui/notice.tsx";
import { WithCode } from "../views/lesson.tsx";
import { Badge } from "./badge.tsx";
import { MendOffer } from "./mend.tsx";
import { titleOf } from "./names.ts";
import { Printed } from "./printed.tsx";
import { Suspects } from "./suspects.tsx";

const text = {
  stderr: { en: "Standard error", ko: "표준 에러" },
  fewer: {
    en: "Once a program fails, some of the remaining tests are left out.",
    ko: "틀린 것이 확인되면 남은 테스트의 일부는 실행하지 않습니다.",
  },
  unsafe: (line: number | null): Text => ({
    en: `${line ? `Line ${line}` : "The code"} has a memory error or other undefined behaviour.`,
    ko: `${line ? `${line}번째 줄` : "코드"}에 메모리 오류나 정의되지 않은 동작이 있습니다.`,
  }),
  seeInput: { en: "See that input", ko: "그 입력 보기" },
  seeBelow: { en: "See the counterexample ↓", ko: "반례 보기 ↓" },
};

const Sentences = ({ all, look }: { all: readonly Text[]; look?: string }) =>
  all.map((each) => (
    <p class={look}>
      <WithCode words={each} />
    </p>
  ));

function Answers({ report, finding }: { report: Report; finding: Finding | undefined }) {
  const { run } = report;
  const shown = run ? { ...run, actual: run.stdout } : finding;
  if (!shown) return null;
  const around = run ? null : finding!.mismatch;
  return (
    <div class="answers">
      {(["expected", "actual"] as const).map((kind) => (
        <Printed
          {...{ kind, around }}
          title={kind === "actual" ? words.actual : answerLabel(report)}
        >
          {around ? around[kind].join("\n") : shown[kind]}
        </Printed>
      ))}
      {run?.stderr && (
        <Printed kind="other" title={text.stderr}>
          {run.stderr}
        </Printed>
      )}
    </div>
  );
}

/** The first reason stands for all: the others mostly repeat it with other figures. */
function Doubted({ report: { doubts, run } }: { report: Report }) {
  const say = useSay();
  const { watch } = usePage();
  const { reason, message, input } = doubts[0]!;
  return (
    <>
      <Notice kind="warning">
        <Sentences all={[reason]} />
        {input && <button onClick={() => watch(input)}>{say(text.seeInput)}</button>}
      </Notice>
      {message && !run && <pre tabIndex={0}>{harmless(message)}</pre>}
    </>
  );
}

interface Props {
  readonly report: Report;
  /** The number of the finding that is spelled out. */
  readonly chosen: number;
  readonly onChoose: (finding: number) => void;
  readonly onLine: (line: number) => void;
  /** Stands beside the button that shows the mend. */
  readonly applyMend?: ComponentChildren;
}

/** A memory error comes first, since it can be the cause of all the rest. */
export function Brief({ report, chosen, onChoose, onLine, applyMend }: Props): JSX.Element {
  const say = useSay();
  const { parts } = usePage();
  const { verdict, code, findings, unsafe, doubts, mend, run, slow, notes } = report;
  const finding = findings[chosen];
  const tests = run ? undefined : report.usage?.tests;
  const located = finding?.location && describeLocation(finding.location, parts.simulation.phases);
  const message =
    finding?.message ?? (finding?.verdict !== "WA" && report.message && say(report.message));
  const aboutTests = verdict === "AC" ? words.unofficial : text.fewer;
  const footnotes = [
    tests && doubts.length === 0 && report.problem !== null && aboutTests,
    slow,
    ...notes,
  ];
  return (
    <div class="result">
      <div class="row spread">
        <Badge report={report} />
        {tests && <span class="faint">{say(words.passed(tests))}</span>}
      </div>
      {unsafe && (
        <Notice kind="warning">
          <Sentences all={[text.unsafe(unsafe.line), unsafe.message, words.whyUnsafe]} />
        </Notice>
      )}
      {doubts.length > 0 && <Doubted report={report} />}
      {findings.length > 1 ? (
        <div class="findings">
          {findings.map((each, at) => (
            <button aria-current={at === chosen} onClick={() => onChoose(at)}>
              {at + 1}. {say(titleOf(parts, each))}
            </button>
          ))}
        </div>
      ) : (
        finding && (finding.mistake || hasTitle(finding)) && <h2>{say(titleOf(parts, finding))}</h2>
      )}
      <Answers report={report} finding={finding} />
      {message && !run && doubts.length === 0 && <pre tabIndex={0}>{harmless(message)}</pre>}
      {finding && (
        <>
          <Sentences all={located ?? []} />
          <Suspects {...{ code, finding, onLine }} />
        </>
      )}
      {mend && code !== null && <MendOffer {...{ code, mend }}>{applyMend}</MendOffer>}
      {finding && (
        <>
          <Sentences
            all={[...finding.remarks, ...finding.hints]}
            look={finding.location ? "faint" : undefined}
          />
          <button onClick={() => document.querySelector(".evidence")?.scrollIntoView()}>
            {say(text.seeBelow)}
          </button>
        </>
      )}
      <Sentences
        all={footnotes.filter((each): each is Text => Boolean(each))}
        look={report.solves || report.format === "cases" ? undefined : "faint"}
      />
    </div>
  );
}
