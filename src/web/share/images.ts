import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { hasMotion } from "../draw/motion.ts";
import type { Film, Shot } from "../film/film.ts";
import { type Look, Picture } from "./picture.ts";

export const MOST_GIF_FRAMES = 200;
const CAPTION_LINES = 3;
/** A phase in a GIF: this many pictures of movement, and then a rest. */
const MOTION = { pictures: 9, eachMs: 60 };
const REST_MS = { moved: 900, quiet: 700, last: 2500 };
/** Few, since the pictures are flat. The index after them is transparent. */
const COLOURS = 63;

export function makePng(shot: Shot, look: Look): Promise<Blob> {
  const picture = new Picture(shot, look, 2, CAPTION_LINES);
  picture.draw(shot, 1);
  return new Promise((resolve) => picture.pen.canvas.toBlob((blob) => resolve(blob!)));
}

/** Encodes only the pixels that differ from the picture before, which keeps a GIF small. */
function changes(pixels: Uint32Array, before: Uint32Array | undefined) {
  const places = new Uint32Array(pixels.length);
  let count = 0;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before?.[at]) places[count++] = at;
  const changed = places.subarray(0, Math.max(count, 1));
  const colours = new Uint8Array(changed.map((at) => pixels[at]!).buffer);
  const palette = quantize(colours, COLOURS);
  const indexes = new Uint8Array(pixels.length).fill(palette.length);
  applyPalette(colours, palette).forEach((index, order) => (indexes[changed[order]!] = index));
  return { indexes, palette: [...palette, [0, 0, 0]], transparentIndex: palette.length };
}

interface GifOrder {
  readonly first: number;
  readonly last: number;
  readonly withMotion: boolean;
  readonly signal: AbortSignal;
  readonly onProgress: (share: number) => void;
}

/** Gives way to the page after each picture. Resolves to nothing when it is cancelled. */
export async function makeGif(film: Film, look: Look, order: GifOrder): Promise<Blob | undefined> {
  const { first, last, signal } = order;
  const picture = new Picture(film.shot(first), look, 1, CAPTION_LINES);
  const { width, height } = picture.pen.canvas;
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (let index = first; index <= last; index++) {
    const shot = film.shot(index);
    const moves = index > first && shot.panels.some(({ scene }) => hasMotion(scene));
    const count = moves && order.withMotion ? MOTION.pictures : 1;
    const restMs = REST_MS[index === last ? "last" : moves ? "moved" : "quiet"];
    for (let number = 1; number <= count; number++) {
      picture.draw(shot, number / count);
      const pixels = new Uint32Array(picture.pen.getImageData(0, 0, width, height).data.buffer);
      const { indexes, ...colours } = changes(pixels, before);
      const delay = number < count ? MOTION.eachMs : restMs;
      gif.writeFrame(indexes, width, height, { ...colours, delay, transparent: true, dispose: 1 });
      before = pixels;
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return undefined;
    }
    order.onProgress((index - first + 1) / (last - first + 1));
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
