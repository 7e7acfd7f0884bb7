import { strToU8, zipSync } from "fflate";
import type { Files } from "./suite.ts";

/** An archive with no enclosing folder. The same files give the same bytes. */
export function zipped(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  // A ZIP stores the time on the wall clock, so a local date is the same in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
}
