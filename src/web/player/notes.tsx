import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { type Entry, type Shot } from "../film/film.ts";
import type { Parts } from "../parts.ts";
import { useSay, useSettings } from "../settings.ts";
import { KEY_HELP } from "./keys.ts";

const MOST_DETAILS = 30;

const text = {
  frame: { en: "In this frame", ko: "이 장면에서는" },
  more: (count: number): Text => ({ en: `… and ${count} more`, ko: `… 그 밖에 ${count}곳` }),
  rules: { en: "The rules", ko: "규칙" },
  format: { en: "Input, output and limits", ko: "입력, 출력, 제한" },
  keys: { en: "Keys", ko: "단축키" },
};

function Reference({ parts }: { parts: Parts }): JSX.Element {
  const say = useSay();
  const { statement, legend } = parts.presentation;
  return (
    <>
      <p class="faint">{say(legend)}</p>
      <details>
        <summary>{say(text.format)}</summary>
        <p>{statement.input.map(say).join(" ")}</p>
        <p>{say(statement.output)}</p>
        <ul>
          {statement.constraints.map((line) => (
            <li>{say(line)}</li>
          ))}
        </ul>
      </details>
      <details>
        <summary>{say(text.keys)}</summary>
        <dl class="keys">
          {KEY_HELP.map(([keys, does]) => (
            <>
              <dt>
                {keys.map((key) => (
                  <kbd>{key}</kbd>
                ))}
              </dt>
              <dd>{say(does)}</dd>
            </>
          ))}
        </dl>
      </details>
    </>
  );
}

interface Props {
  readonly parts: Parts;
  readonly shot: Shot;
  readonly entry: Entry;
}

/** This frame's arithmetic and events, and the rules with the one that applies marked. */
export function Notes({ parts, shot, entry }: Props): JSX.Element {
  const say = useSay();
  const { language } = useSettings();
  const { simulation, presentation } = parts;
  const { caption, details } = shot.panels[0]!.scene;
  const events = simulation.events.filter(({ id }) => entry.events.includes(id));
  const reference = useMemo(() => <Reference parts={parts} />, [parts, language]);
  return (
    <div class="notes">
      <section class="card frame-notes">
        <h2 id="frame-notes">{say(text.frame)}</h2>
        <div class="scroll" tabIndex={0} role="group" aria-labelledby="frame-notes">
          {details.length === 0 && <p>{say(caption)}</p>}
          {details.slice(0, MOST_DETAILS).map((line) => (
            <p class="sum">{say(line)}</p>
          ))}
          {details.length > MOST_DETAILS && <p>{say(text.more(details.length - MOST_DETAILS))}</p>}
          {events.map((event) => (
            <p class="event">{say(event.text)}</p>
          ))}
        </div>
      </section>
      <section class="card rules">
        <h2>{say(text.rules)}</h2>
        <p>{presentation.statement.story.map(say).join(" ")}</p>
        <ol>
          {simulation.phases.slice(1).map(({ id, name, rule }) => (
            <li aria-current={id === entry.phase ? "step" : undefined}>
              <b>{say(name)}</b> {say(rule)}
            </li>
          ))}
        </ol>
        {reference}
      </section>
    </div>
  );
}
