import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import type { Desk } from "../desk.ts";
import { read } from "../input/reading.ts";
import { findForm } from "../parts.ts";
import { useSay } from "../settings.ts";
import { Notice } from "../ui/notice.tsx";
import { Comparison } from "./comparison.tsx";
import { Counterexample, Lesson } from "./lesson.tsx";

const text = {
  mistakes: { en: "Common mistakes", ko: "흔한 실수" },
  variant: (count: number): Text => ({ en: `${count} variants`, ko: `유형 ${count}가지` }),
};

export function Gallery({ desk }: { desk: Desk }): JSX.Element {
  const say = useSay();
  const { parts } = desk;
  const { mistakes } = parts.catalogue;
  const exhibit = desk.exhibit ?? { form: mistakes[0]!.forms[0]!.id };
  const [mistake, form] = findForm(parts, exhibit.form)!;
  const source = exhibit.source ?? form.witness;
  const { input, trouble } = useMemo(() => read(parts, source), [source]);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current!.children[mistakes.indexOf(mistake)]!.scrollIntoView({ block: "nearest" });
  }, [mistake]);
  const show = (id: string): void => desk.go({ exhibit: { form: id } });
  return (
    <div class="layout paired">
      <div class="side">
        <section class="card">
          <h2>
            {say(text.mistakes)} <small>{mistakes.length}</small>
          </h2>
          <div class="list scroll" ref={list}>
            {mistakes.map((each) => (
              <button aria-current={each === mistake} onClick={() => show(each.forms[0]!.id)}>
                {say(each.title)}
              </button>
            ))}
          </div>
        </section>
        <Counterexample desk={desk} source={source} />
      </div>
      <section class="card brief">
        <div class="row">
          <h2>{say(mistake.title)}</h2>
          <code>{mistake.id}</code>
          {mistake.forms.length > 1 && (
            <label>
              <span class="faint">{say(text.variant(mistake.forms.length))}</span>
              <select value={form.id} onChange={({ currentTarget }) => show(currentTarget.value)}>
                {mistake.forms.map(({ id }) => (
                  <option value={id}>{id.slice(mistake.id.length + 1)}</option>
                ))}
              </select>
            </label>
          )}
        </div>
        <Lesson mistake={mistake} />
        {trouble && <Notice kind="error">{say(trouble)}</Notice>}
      </section>
      {!trouble && (
        <Comparison parts={parts} input={input} form={form.id} moment={exhibit.moment} />
      )}
    </div>
  );
}
