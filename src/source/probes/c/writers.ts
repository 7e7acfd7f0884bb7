/** The statements that write a variable's value into a snapshot. */
import type { Node } from "../../tree.ts";
import { fieldsOf, type Layer, namesIn, rankOf, typeOf } from "./declarations.ts";

/** `value` is an expression, and `name` the node where its variable or field is declared. */
export type Writer = (value: string, name: Node) => string;

const NULL = 'probe_put("null,");';
const NUMBER_TYPE = /^((un)?signed|long|short|int|char|float|double|_?[bB]ool|__int\d+|\w+_t)\b/;

/** A loop and no template, since the length of `int a[n]` is no part of its type. */
function items(array: string, size: string, depth: number, item: (value: string) => string) {
  const [index, count] = [`probe_i${depth}`, `probe_n${depth}`];
  const sizes = `${size},sizeof(${array}[0])`;
  const open = `size_t ${index},${count}=probe_open_array((const void*)${array},${sizes});`;
  const loop = `for(${index}=0;${index}<${count}&&probe_has_room();${index}++)`;
  return `{${open}${loop}{${item(`${array}[${index}]`)}}probe_close_array(${sizes});}`;
}

/** Templates know the types, but for the declaration's own dimensions. */
export const cppWriter: Writer = (variable, name) => {
  const write = (value: string, rank: number): string =>
    rank === 0
      ? `probe_cpp::probe_write(${value});`
      : items(value, `sizeof(${value})`, rank, (item) => write(item, rank - 1));
  return write(variable, rankOf(typeOf(name)));
};

/** C has no templates, so the types come from the source. */
export function cWriter(root: Node): Writer {
  const named = (type: string): Node[] => root.descendantsOfType(type);
  const typedefs = named("type_definition").flatMap(namesIn);
  const structs = named("struct_specifier").filter((each) => each.childForFieldName("body"));
  const macros = named("preproc_def");
  const nameOf = (node: Node): string | undefined => node.childForFieldName("name")?.text;
  /** Of two types with one name, as in two functions, the later one before the use is meant. */
  const nearest = (nodes: Node[], use: Node): Node | undefined =>
    nodes.findLast(({ startIndex }) => startIndex < use.startIndex) ?? nodes[0];

  function declared(value: string, name: Node, inside: readonly Node[]): string {
    const { layers, holder } = typeOf(name);
    return layered(value, layers, holder.childForFieldName("type"), inside);
  }

  function layered(
    value: string,
    [layer, ...rest]: readonly Layer[],
    type: Node | null,
    inside: readonly Node[],
  ): string {
    if (!layer) return type ? plain(value, type, inside) : NULL;
    const depth = value.split("[").length;
    const item = (each: string): string => layered(each, rest, type, inside);
    if (layer === "array") return items(value, `sizeof(${value})`, depth, item);
    if (layer !== "pointer" || item(value) === NULL) return NULL;
    const size = `probe_block_size(${value})`;
    const isStruct = rest.length === 0 && item(value).startsWith("probe_put");
    const one = isStruct ? `if(${size}==sizeof(*${value})){${item(`${value}[0]`)}}else ` : "";
    return `if(!${size}){${NULL}}else ${one}${items(value, size, depth, item)}`;
  }

  /** `inside` holds the types that are being written, so that a linked list has an end. */
  function plain(value: string, type: Node, inside: readonly Node[]): string {
    const { text } = type;
    const alias = nearest(
      typedefs.filter((name) => name.text === text && name.endIndex <= type.startIndex),
      type,
    );
    if (alias) return declared(value, alias, inside);
    const macro = macros.find((each) => nameOf(each) === text)?.childForFieldName("value");
    const spelt = macro?.text.trim() ?? text;
    if (type.type === "enum_specifier" || (NUMBER_TYPE.test(spelt) && !spelt.includes("*")))
      return `probe_number((double)${value});`;
    if (type.type !== "struct_specifier") return NULL;
    const sameName = structs.filter((each) => nameOf(each) === nameOf(type));
    const body =
      type.childForFieldName("body") ?? nearest(sameName, type)?.childForFieldName("body");
    if (!body || inside.includes(body)) return NULL;
    const fields = fieldsOf(body).map((field) =>
      declared(`${value}.${field.text}`, field, [...inside, body]),
    );
    return `probe_put("[");${fields.join("")}probe_close("],");`;
  }

  return (value, name) => declared(value, name, []);
}
