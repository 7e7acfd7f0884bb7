import { Language, Parser } from "web-tree-sitter";
import type { Source, SourceLanguage } from "../core/run.ts";
import { Node } from "./tree.ts";

/** Gives the bytes of the parser itself, or of a grammar. */
export type LoadWasm = (name: SourceLanguage | "parser") => Promise<Uint8Array>;

let started: Promise<void> | undefined;
const grammars = new Map<SourceLanguage, Promise<Language>>();

export async function parse(
  { language, text }: Pick<Source, "language" | "text">,
  load: LoadWasm,
): Promise<Node> {
  await (started ??= load("parser").then((wasmBinary) =>
    Parser.init({ wasmBinary, locateFile: (name: string) => name }),
  ));
  if (!grammars.has(language)) {
    grammars.set(
      language,
      load(language).then((bytes) => Language.load(bytes)),
    );
  }
  const parser = new Parser().setLanguage(await grammars.get(language)!);
  const tree = parser.parse(text)!;
  const cursor = tree.walk();
  const root = new Node(cursor, text);
  for (const each of [cursor, tree, parser]) each.delete();
  return root;
}
