/** Takes the sources out of a ZIP archive. No path in it decides where a file is written. */
import { isUtf8 } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import yauzl from "yauzl";
import { sum } from "../../../core/lists.ts";
import { excerpt, type Text } from "../../../core/text.ts";
import { Workspace } from "../../../run/process/workspace.ts";
import { languageOf } from "../../../source/extensions.ts";
import { type HandedFile, isArchive, isLeftover } from "./handed-file.ts";

const MOST_MEGABYTES = 64;
const MOST_ENTRIES = 10_000;
/** A download of a whole class holds its students' own archives. */
const MOST_DEPTH = 2;
const LONGEST_NAME = 60;

const text = {
  unreadable: (cause: string): Text => ({
    en: `The archive is damaged or is no ZIP file (${excerpt(cause, 100)}).`,
    ko: `손상되었거나 ZIP 형식이 아닌 압축 파일입니다(${excerpt(cause, 100)}).`,
  }),
  tooLarge: {
    en: `The archive is too large: we unpack at most ${MOST_MEGABYTES} MB and ${MOST_ENTRIES} files of one.`,
    ko: `압축 파일이 너무 큽니다. 압축을 풀었을 때 ${MOST_MEGABYTES} MB, 파일 ${MOST_ENTRIES}개까지 읽습니다.`,
  },
  tooDeep: {
    en: "It is an archive inside two others, and was not unpacked.",
    ko: "압축 파일이 세 겹으로 들어 있어 풀지 않았습니다.",
  },
  locked: { en: "The archive has a password.", ko: "암호가 걸린 압축 파일입니다." },
  otherMethod: {
    en: "The archive is packed by a method that we do not read, such as LZMA. Unpack it first.",
    ko: "LZMA처럼 읽을 수 없는 방식으로 압축한 파일입니다. 먼저 압축을 풀어 주세요.",
  },
  empty: { en: "The archive is empty.", ko: "압축 파일이 비어 있습니다." },
};

/** What is left to unpack of one archive, with those inside it. */
interface Allowance {
  bytes: number;
  entries: number;
}

let scratch: string | undefined;
let written = 0;

/** In a folder of its own that ends with the process, under a name that any system takes. */
function writeScratch(name: string, content: Uint8Array): string {
  scratch ??= new Workspace({ signal: new AbortController().signal }).buildFolder;
  const folder = join(scratch, String(++written));
  mkdirSync(folder);
  const path = join(folder, name.slice(-LONGEST_NAME).replace(/[^\p{L}\p{N}_.+ ()-]/gu, "_"));
  writeFileSync(path, content, { flag: "wx" });
  return path;
}

/** Korean Windows writes names in CP949, and macOS in UTF-8, neither with a mark. */
function partsOf({ fileNameRaw }: yauzl.Entry): string[] {
  const name = new TextDecoder(isUtf8(fileNameRaw) ? "utf-8" : "euc-kr").decode(fileNameRaw);
  return name.split(/[\\/]/).filter((part) => part !== "." && part !== "..");
}

/** Whatever yauzl or zlib throws is about the archive. */
const orTrouble = <Result>(work: Promise<Result>): Promise<Result | { trouble: Text }> =>
  work.catch((error: Error) => ({ trouble: text.unreadable(error.message) }));

async function entriesOf(zip: yauzl.ZipFile): Promise<{ entries: yauzl.Entry[] }> {
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    const parts = partsOf(entry);
    if (parts.at(-1) && !parts.some(isLeftover)) entries.push(entry);
  }
  return { entries };
}

async function read(
  archive: HandedFile,
  zip: yauzl.ZipFile,
  allowance: Allowance,
  depth: number,
): Promise<HandedFile[]> {
  const refuse = (trouble: Text): HandedFile[] => [{ ...archive, path: null, trouble }];
  if ((allowance.entries -= zip.entryCount) < 0) return refuse(text.tooLarge);
  const listing = await orTrouble(entriesOf(zip));
  if ("trouble" in listing) return refuse(listing.trouble);
  const nameOf = (entry: yauzl.Entry): string => partsOf(entry).at(-1)!;
  const wanted = new Set(
    listing.entries.filter((entry) => languageOf(nameOf(entry)) ?? isArchive(nameOf(entry))),
  );
  // yauzl holds each entry to the size that it declares.
  const bytes = sum([...wanted], ({ uncompressedSize }) => uncompressedSize);
  if (bytes > allowance.bytes) return refuse(text.tooLarge);
  allowance.bytes -= bytes;
  if (listing.entries.some((entry) => entry.isEncrypted())) return refuse(text.locked);
  if ([...wanted].some((entry) => !entry.canDecodeFileData())) return refuse(text.otherMethod);

  const files: HandedFile[] = [];
  for (const entry of listing.entries) {
    const source = join(archive.source, ...partsOf(entry));
    const file = { source, path: null, time: entry.getLastModDate().getTime() };
    const content =
      wanted.has(entry) && (await orTrouble(zip.openReadStreamPromise(entry).then(buffer)));
    if (!content || "trouble" in content) files.push({ ...file, ...content });
    else if (!isArchive(source))
      files.push({ ...file, path: writeScratch(nameOf(entry), content) });
    else if (depth === MOST_DEPTH) files.push({ ...file, trouble: text.tooDeep });
    else
      files.push(
        ...(await open({ ...file, path: writeScratch("a.zip", content) }, allowance, depth + 1)),
      );
  }
  return files.length > 0 ? files : refuse(text.empty);
}

async function open(
  archive: HandedFile,
  allowance: Allowance,
  depth: number,
): Promise<HandedFile[]> {
  const options = { decodeStrings: false, autoClose: false };
  const zip = await orTrouble(yauzl.openPromise(archive.path!, options));
  if ("trouble" in zip) return [{ ...archive, path: null, ...zip }];
  return read(archive, zip, allowance, depth).finally(() => zip.close());
}

/** The archive's files, or itself with the reason why it cannot be read. */
export const unpack = (path: string, time: number): Promise<HandedFile[]> =>
  open({ source: path, path, time }, { bytes: MOST_MEGABYTES << 20, entries: MOST_ENTRIES }, 1);
