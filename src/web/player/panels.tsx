import type { JSX } from "preact";
import type { Panel } from "../film/film.ts";
import { useSay } from "../settings.ts";
import { Board } from "./board.tsx";
import type { Pointing } from "./use-pointing.ts";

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
  readonly hasGauges: boolean;
}

/** One board, or two side by side under their titles. */
export function Panels({ panels, pointing, motionMs, hasGauges }: Props): JSX.Element {
  const say = useSay();
  return (
    <div class="panels">
      {panels.map((panel) => (
        <div class="panel">
          {panel.title && (
            <h3>
              {say(panel.title)} {hasGauges && <Gauge panel={panel} />}
            </h3>
          )}
          <Board panel={panel} motionMs={motionMs} pointing={pointing} />
          {panel.title && <p class="remark">{panel.remark && say(panel.remark)}</p>}
        </div>
      ))}
    </div>
  );
}
