import { useLayoutEffect } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import type { Film } from "../film/film.ts";
import { type Playback, SPEEDS } from "./use-playback.ts";

export const KEY_HELP: readonly (readonly [keys: readonly string[], does: Text])[] = [
  [["Space"], { en: "Play or pause", ko: "재생, 일시 정지" }],
  [["←", "→"], { en: "One phase back or forward", ko: "이전 장면, 다음 장면" }],
  [["Shift ←", "Shift →"], { en: "One step back or forward", ko: "이전 단계, 다음 단계" }],
  [["[", "]"], { en: "The previous or next event", ko: "이전 사건, 다음 사건" }],
  [["Home", "End"], { en: "The first or last frame", ko: "처음, 끝" }],
  [["-", "+"], { en: "Slower or faster", ko: "느리게, 빠르게" }],
  [
    ["Tab", "↑↓←→", "Enter"],
    { en: "Go to the board, point at a cell, click it", ko: "격자로 가기, 칸 고르기, 칸 누르기" },
  ],
];

function actionsOf({ entries }: Film, playback: Playback, marked: readonly number[]) {
  const { index, goTo, speed, setSpeed } = playback;
  const { step } = entries[index]!;
  const endOf = (wanted: number): number => entries.findLastIndex((each) => each.step <= wanted);
  const speedUp = (by: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const actions: Partial<Record<string, () => void>> = {
    " ": playback.toggle,
    ArrowLeft: () => goTo(index - 1),
    ArrowRight: () => goTo(index + 1),
    "Shift ArrowLeft": () => goTo(endOf(step - 1)),
    "Shift ArrowRight": () => goTo(endOf(endOf(step) > index ? step : step + 1)),
    "[": () => goTo(marked.findLast((at) => at < index) ?? index),
    "]": () => goTo(marked.find((at) => at > index) ?? index),
    Home: () => goTo(0),
    End: () => goTo(Infinity),
    "-": speedUp(-1),
    "+": speedUp(1),
    "=": speedUp(1),
  };
  return actions;
}

/** Keys work anywhere on the page, except where they already mean something. */
export function useKeys(film: Film, playback: Playback, marked: readonly number[]): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, shiftKey, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      if (ctrlKey || metaKey || altKey || defaultPrevented) return;
      const owners = `textarea, select, pre, dialog, input:not([type=range])${key === " " ? ", button, summary" : ""}`;
      if ((event.target as Element).closest(owners)) return;
      const actions = actionsOf(film, playback, marked);
      const action = (shiftKey && actions[`Shift ${key}`]) || actions[key];
      if (!action) return;
      event.preventDefault();
      action();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
