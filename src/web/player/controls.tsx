import type { ComponentChildren, JSX } from "preact";
import { useSay } from "../settings.ts";
import { IconButton } from "../ui/icon.tsx";
import { type Playback, SPEEDS } from "./use-playback.ts";
import type { Pointing } from "./use-pointing.ts";

const text = {
  first: { en: "First frame", ko: "처음으로" },
  back: { en: "Previous phase", ko: "이전 장면" },
  play: { en: "Play", ko: "재생" },
  pause: { en: "Pause", ko: "일시 정지" },
  forward: { en: "Next phase", ko: "다음 장면" },
  last: { en: "Last frame", ko: "끝으로" },
  speed: { en: "Speed", ko: "재생 속도" },
  fastest: { en: "Max", ko: "최대" },
  zoomIn: { en: "Zoom in", ko: "확대" },
  zoomOut: { en: "Zoom out", ko: "축소" },
};

export function Zoom({
  pointing: { zoomIn, zoomOut },
}: {
  pointing: Pointing;
}): JSX.Element | null {
  if (!zoomIn && !zoomOut) return null;
  return (
    <>
      <IconButton icon="zoomOut" label={text.zoomOut} disabled={!zoomOut} onClick={zoomOut} />
      <IconButton icon="zoomIn" label={text.zoomIn} disabled={!zoomIn} onClick={zoomIn} />
    </>
  );
}

interface Props {
  readonly playback: Playback;
  readonly pointing: Pointing;
  readonly children: ComponentChildren;
}

export function Controls({ playback, pointing, children }: Props): JSX.Element {
  const say = useSay();
  const { index, goTo, isPlaying } = playback;
  const toggle = isPlaying ? "pause" : "play";
  return (
    <div class="controls">
      <div class="row">
        <IconButton icon="first" label={text.first} shortcut="Home" onClick={() => goTo(0)} />
        <IconButton icon="back" label={text.back} shortcut="←" onClick={() => goTo(index - 1)} />
        <IconButton
          icon={toggle}
          label={text[toggle]}
          shortcut="Space"
          class="primary play"
          onClick={playback.toggle}
        />
        <IconButton
          icon="forward"
          label={text.forward}
          shortcut="→"
          onClick={() => goTo(index + 1)}
        />
        <IconButton icon="last" label={text.last} shortcut="End" onClick={() => goTo(Infinity)} />
        <select
          aria-label={say(text.speed)}
          value={playback.speed}
          onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed === Infinity ? say(text.fastest) : `${speed}×`}</option>
          ))}
        </select>
      </div>
      <div class="row">
        <Zoom pointing={pointing} />
        {children}
      </div>
    </div>
  );
}
