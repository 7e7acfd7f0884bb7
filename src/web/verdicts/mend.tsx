import { structuredPatch } from "diff";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { harmless } from "../../core/text.ts";
import type { Mend } from "../../explain/pinpointing.ts";
import { words } from "../../report/words.ts";
import { useSay } from "../settings.ts";

const text = {
  show: { en: "Show the mend", ko: "수정안 보기" },
  hide: { en: "Hide the mend", ko: "수정안 닫기" },
};

function Difference({ before, after }: { before: string; after: string }): JSX.Element {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 1 });
  const rows = hunks.flatMap(({ oldStart, lines }) => {
    let line = oldStart;
    return lines
      .filter((row) => !row.startsWith("\\"))
      .map((row) => {
        const Row = row.startsWith("+") ? "ins" : row.startsWith("-") ? "del" : "span";
        return <Row data-line={Row === "ins" ? "" : line++}>{`${harmless(row)}\n`}</Row>;
      });
  });
  return (
    <pre class="listing" tabIndex={0}>
      {rows}
    </pre>
  );
}

interface Props {
  readonly code: string;
  readonly mend: Mend;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** It stays closed until it is asked for, so that the learner can look for the fault first. */
export function MendOffer({ code, mend, children }: Props): JSX.Element {
  const say = useSay();
  const [shown, show] = useState<string>();
  const isShown = shown === mend.source;
  return (
    <div class="mend">
      <p>{say(words.mend(mend))}</p>
      <div class="row">
        <button aria-expanded={isShown} onClick={() => show(isShown ? undefined : mend.source)}>
          {say(isShown ? text.hide : text.show)}
        </button>
        {children}
      </div>
      {isShown && <Difference before={code} after={mend.source} />}
    </div>
  );
}
