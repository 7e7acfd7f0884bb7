import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { useReading } from "../input/reading.ts";
import { findForm, shownMistakes } from "../parts.ts";
import { showPlayer } from "../player/player.tsx";
import { useSay, useSettings } from "../settings.ts";
import { usePage } from "../state/context.ts";
import { withMistake } from "../state/state.ts";
import { ChoiceList } from "../ui/choice-list.tsx";
import { Notice } from "../ui/notice.tsx";
import { Comparison } from "./comparison.tsx";
import { Counterexample, Lesson, WithCode } from "./lesson.tsx";

const text = {
  mistakes: { en: "Common mistakes", ko: "흔한 실수" },
  variants: (count: number): Text => ({ en: `${count} variants`, ko: `유형 ${count}가지` }),
  given: { en: "Input", ko: "입력" },
  onMine: { en: "Try it on my input", ko: "내 입력으로 보기" },
  noInput: {
    en: "You have no input of your own yet. Paste one in the Watch tab, and come back.",
    ko: "아직 내 입력이 없습니다. 실행 보기 탭에 입력을 붙여 넣은 뒤 다시 눌러 주세요.",
  },
  enter: { en: "Enter an input", ko: "입력 넣으러 가기" },
  witness: { en: "Show this variant's counterexample", ko: "이 유형의 반례로 보기" },
};

interface ChooserProps<Item> {
  readonly items: readonly Item[];
  readonly chosen: Item;
  readonly label: Text;
  readonly onChoose: (item: Item) => void;
}

/** On a phone, a list would push the boards out of sight. */
function Chooser<Item extends { title: Text }>(props: ChooserProps<Item>): JSX.Element {
  const { items, chosen, label, onChoose } = props;
  const say = useSay();
  return useSettings().isNarrow ? (
    <select
      aria-label={say(label)}
      value={items.indexOf(chosen)}
      onChange={({ currentTarget }) => onChoose(items[currentTarget.selectedIndex]!)}
    >
      {items.map(({ title }, at) => (
        <option value={at}>{say(title).replaceAll("`", "")}</option>
      ))}
    </select>
  ) : (
    <ChoiceList chosen={chosen}>
      {items.map((item) => (
        <button aria-current={item === chosen} onClick={() => onChoose(item)}>
          <WithCode words={item.title} />
        </button>
      ))}
    </ChoiceList>
  );
}

export function Gallery(): JSX.Element {
  const say = useSay();
  const { parts, screen, update } = usePage();
  const mistakes = shownMistakes(parts);
  const first = mistakes[0]!.forms[0]!.id;
  const [mistake, form] = findForm(parts, screen.mistake?.form ?? first) ?? findForm(parts, first)!;
  const given = screen.mistake?.input;
  const source = given ?? form.witness;
  const { input, trouble } = useReading(parts, source);
  const [isAsking, setAsking] = useState(false);
  const { draft } = screen;
  const hasOwn = parts.presentation.examples.every((example) => example.input !== draft.board);
  function toggle(): void {
    if (given !== undefined) show(form.id);
    else if (hasOwn) show(form.id, draft.board);
    else setAsking(true);
  }
  function show(id: string, on?: string): void {
    update((now) => withMistake(now, { form: id, input: on }));
    showPlayer();
  }
  return (
    <div class="layout paired">
      <div class="side">
        <section class="card">
          <h2>
            {say(text.mistakes)} <small>{mistakes.length}</small>
          </h2>
          <Chooser
            items={mistakes}
            chosen={mistake}
            label={text.mistakes}
            onChoose={({ forms }) => show(forms[0]!.id)}
          />
        </section>
        <Counterexample
          input={source}
          editable={source}
          title={given === undefined ? undefined : text.given}
        />
      </div>
      <div class="about">
        <section class="card brief">
          <h2>{say(mistake.title)}</h2>
          {mistake.forms.length > 1 && (
            <>
              <h3>{say(text.variants(mistake.forms.length))}</h3>
              <Chooser
                items={mistake.forms}
                chosen={form}
                label={text.variants(mistake.forms.length)}
                onChoose={({ id }) => show(id, given)}
              />
            </>
          )}
          <button onClick={toggle}>{say(given === undefined ? text.onMine : text.witness)}</button>
          {isAsking && (
            <Notice kind="warning">
              <p>{say(text.noInput)}</p>
              <button onClick={() => update((now) => ({ ...now, tab: "watch" }))}>
                {say(text.enter)}
              </button>
            </Notice>
          )}
          {trouble && <Notice kind="error">{say(trouble)}</Notice>}
        </section>
        <Lesson mistake={mistake} form={form} />
      </div>
      {!trouble && <Comparison input={input} form={form.id} />}
    </div>
  );
}
