import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { extentOf } from "../../kit/scene.ts";
import { contrastsOf, type Panel, type Shot } from "../../kit/shot.ts";
import { useSay } from "../settings.ts";
import { Board } from "./board.tsx";
import type { Pointing } from "./use-pointing.ts";

const MOST_CELLS = 40;

const text = {
  differences: { en: "What differs", ko: "서로 다른 곳" },
  none: { en: "The two boards are the same here.", ko: "여기서는 두 격자가 같습니다." },
  more: (count: number): Text => ({ en: `… and ${count} more cells`, ko: `… 그 밖에 ${count}칸` }),
};

/** Every difference in words, since a figure can be too small to read, or not be drawn at all. */
export function Contrasts({ shot }: { shot: Shot }): JSX.Element {
  const say = useSay();
  const contrasts = useMemo(() => contrastsOf(shot, MOST_CELLS), [shot]);
  const left = shot.panels[0]!.differing.length - MOST_CELLS;
  return (
    <div class="contrasts scroll" tabIndex={0} role="group" aria-label={say(text.differences)}>
      {contrasts.map(({ about, right, wrong }) => (
        <p>
          <b>{say(about)}</b>
          <span class="right">✓ {right.map(say).join(" · ")}</span>
          <span class="wrong">✗ {wrong.map(say).join(" · ")}</span>
        </p>
      ))}
      {contrasts.length === 0 && <div class="faint">{say(text.none)}</div>}
      {left > 0 && <div class="faint">{say(text.more(left))}</div>}
    </div>
  );
}

export function Gauge({ panel }: { panel: Panel }): JSX.Element {
  const { label, value } = panel.scene.gauge;
  return (
    <span class="gauge">
      {useSay()(label)} <b>{+value.toFixed(2)}</b>
    </span>
  );
}

interface Props {
  readonly panels: readonly Panel[];
  readonly pointing: Pointing;
  readonly motionMs: number;
}

/** One board, or two side by side under their titles. */
export function Panels({ panels, pointing, motionMs }: Props): JSX.Element {
  const say = useSay();
  const { rows, columns } = extentOf(panels[0]!.scene);
  return (
    <div class={columns >= 3 * rows ? "panels wide" : "panels"}>
      {panels.map((panel) => (
        <div class="panel">
          {panel.title && (
            <h3>
              {say(panel.title)} {!panel.hidesGauge && <Gauge panel={panel} />}
            </h3>
          )}
          <Board panel={panel} motionMs={motionMs} pointing={pointing} />
          {panel.title && <p class="remark">{panel.remark && say(panel.remark)}</p>}
        </div>
      ))}
    </div>
  );
}
