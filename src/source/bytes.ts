/** A source's bytes reach its compiler as they are. This holds them in a string for our few edits. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The encoding `x-user-defined` gives each byte past ASCII a character of its own. */
const RAW_BYTES = /([\uF780-\uF7FF]+)/;

/** With LF line ends. No compiler takes UTF-16, so a file with a byte-order mark is decoded. */
export const fromBytes = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, "x-user-defined").replace(/\r\n?/g, "\n");

/** Undoes `fromBytes`. Any other text becomes UTF-8. */
export function toBytes(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(3 * text.length);
  let length = 0;
  for (const [index, part] of text.split(RAW_BYTES).entries()) {
    if (index % 2 === 0) length += encoder.encodeInto(part, bytes.subarray(length)).written;
    else for (let at = 0; at < part.length; at++) bytes[length++] = part.charCodeAt(at);
  }
  return bytes.slice(0, length);
}

/** A text from `fromBytes`, for people and parsers. */
export const readable = (text: string): string => new TextDecoder().decode(toBytes(text));
