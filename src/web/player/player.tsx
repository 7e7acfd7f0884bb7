import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../core/scene.ts";
import type { Phase } from "../../core/simulation.ts";
import type { Text } from "../../core/text.ts";
import type { Film, Panel, Shot } from "../film/film.ts";
import type { Parts } from "../parts.ts";
import { useSay } from "../settings.ts";
import { ShareDialog, type Subject } from "../share/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Board } from "./board.tsx";
import { Controls } from "./controls.tsx";
import { useKeys } from "./keys.ts";
import { Notes } from "./notes.tsx";
import { markersOf, Timeline } from "./timeline.tsx";
import { type Opening, usePlayback } from "./use-playback.ts";
import { usePointing } from "./use-pointing.ts";

const text = {
  step: (step: number): Text => ({ en: `Step ${step}`, ko: `${step}단계` }),
  share: { en: "Share", ko: "공유" },
};

function Gauge({ panel }: { panel: Panel }): JSX.Element {
  const { label, value } = panel.scene.gauge;
  return (
    <span class="gauge">
      {useSay()(label)} <b>{+value.toFixed(2)}</b>
    </span>
  );
}

function Heading({ shot, steps, phases }: { shot: Shot; steps: number; phases: readonly Phase[] }) {
  const say = useSay();
  const { step, phase, round } = shot.moment;
  return (
    <div class="heading">
      <h2>
        {say(step === 0 ? phases[0]!.name : text.step(step))} <small>/ {steps}</small>
      </h2>
      <ol class="phases">
        {phases.slice(1).map(({ id, name }) => (
          <li aria-current={id === phase ? "step" : undefined}>
            {say(name)}
            {id === phase && round > 0 && <sup>{round}</sup>}
          </li>
        ))}
      </ol>
      {shot.panels.length === 1 && <Gauge panel={shot.panels[0]!} />}
    </div>
  );
}

interface Props {
  readonly parts: Parts;
  readonly film: Film;
  readonly opening: Opening;
  readonly subject: Subject;
  /** A click on a cell. */
  readonly onPick?: ((cell: Cell) => void) | undefined;
  /** Shown under the controls. */
  readonly children?: ComponentChildren;
}

export function Player({ parts, film, opening, subject, onPick, children }: Props): JSX.Element {
  const say = useSay();
  const { simulation } = parts;
  const playback = usePlayback(film, opening);
  const { shot, index } = playback;
  const { scene } = shot.panels[0]!;
  const focus = useMemo(
    () =>
      film.parting === undefined ? undefined : film.shot(film.parting).panels[0]!.differing[0],
    [film.shot],
  );
  const pointing = usePointing(scene, focus, onPick);
  const markers = useMemo(() => markersOf(film, simulation), [film]);
  const marked = useMemo(
    () => [...markers.map((each) => each.index), film.parting ?? 0].sort((a, b) => a - b),
    [markers],
  );
  useKeys(film, playback, marked);
  const [isSharing, setSharing] = useState(false);

  return (
    <>
      <section class="card stage">
        <Heading shot={shot} steps={film.steps} phases={simulation.phases} />
        <div class={`panels ${onPick ? "editing" : ""}`}>
          {shot.panels.map((panel) => (
            <div class="panel">
              {panel.title && (
                <h3>
                  {say(panel.title)} <Gauge panel={panel} />
                </h3>
              )}
              <Board
                panel={panel}
                view={pointing.view}
                motionMs={playback.motionMs}
                pointing={pointing}
              />
              {panel.title && <p class="remark">{panel.remark && say(panel.remark)}</p>}
            </div>
          ))}
        </div>
        <p class="caption" aria-live={playback.isPlaying ? "off" : "polite"}>
          {say(scene.caption)}
        </p>
        <Timeline film={film} playback={playback} markers={markers} simulation={simulation} />
        <Controls playback={playback} pointing={pointing}>
          <button
            onClick={() => {
              playback.goTo(index);
              setSharing(true);
            }}
          >
            <Icon name="share" />
            {say(text.share)}
          </button>
        </Controls>
        {children}
      </section>
      <Notes parts={parts} shot={shot} entry={film.entries[index]!} />
      {isSharing && (
        <ShareDialog
          {...{ parts, film, index, subject }}
          view={pointing.view}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
