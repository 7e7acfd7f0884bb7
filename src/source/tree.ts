/** A syntax tree as plain objects. The parser's own nodes search from the root to find a parent. */
import type { TreeCursor } from "web-tree-sitter";

export class Node {
  readonly type: string;
  readonly field: string | null;
  readonly startIndex: number;
  readonly endIndex: number;
  /** From 1. */
  readonly firstLine: number;
  readonly lastLine: number;
  readonly text: string;
  readonly isNamed: boolean;
  /** A comment. */
  readonly isExtra: boolean;
  readonly isMissing: boolean;
  readonly hasError: boolean;
  readonly parent: Node | null;
  readonly children: readonly Node[];
  readonly namedChildren: readonly Node[];

  /** Of the cursor's node, with all below it. */
  constructor(cursor: TreeCursor, source: string, parent: Node | null = null) {
    const node = cursor.currentNode;
    this.type = node.type;
    this.field = cursor.currentFieldName;
    this.startIndex = node.startIndex;
    this.endIndex = node.endIndex;
    this.firstLine = node.startPosition.row + 1;
    this.lastLine = node.endPosition.row + 1;
    this.text = source.slice(this.startIndex, this.endIndex);
    this.isNamed = node.isNamed;
    this.isExtra = node.isExtra;
    this.isMissing = node.isMissing;
    this.hasError = node.hasError;
    this.parent = parent;
    const children: Node[] = [];
    if (cursor.gotoFirstChild()) {
      do children.push(new Node(cursor, source, this));
      while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    this.children = children;
    this.namedChildren = children.filter(({ isNamed }) => isNamed);
  }

  get firstNamedChild(): Node | null {
    return this.namedChildren[0] ?? null;
  }

  get nextSibling(): Node | null {
    return this.beside(this.parent?.children, 1);
  }

  get previousSibling(): Node | null {
    return this.beside(this.parent?.children, -1);
  }

  get nextNamedSibling(): Node | null {
    return this.beside(this.parent?.namedChildren, 1);
  }

  get previousNamedSibling(): Node | null {
    return this.beside(this.parent?.namedChildren, -1);
  }

  private beside(row: readonly Node[] = [], step: number): Node | null {
    return row[row.indexOf(this) + step] ?? null;
  }

  childForFieldName(name: string): Node | null {
    return this.children.find(({ field }) => field === name) ?? null;
  }

  childrenForFieldName(name: string): Node[] {
    return this.children.filter(({ field }) => field === name);
  }

  /** In the order of the source. It can be one of them itself. */
  descendantsOfType(types: string | readonly string[]): Node[] {
    const wanted = [types].flat();
    const found: Node[] = [];
    const visit = (node: Node): void => {
      if (wanted.includes(node.type)) found.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return found;
  }

  /** The smallest that holds a span. */
  descendantForIndex(start: number, end: number): Node {
    const holder = this.children.find(
      ({ startIndex, endIndex }) => startIndex <= start && start < endIndex && end <= endIndex,
    );
    return holder?.descendantForIndex(start, end) ?? this;
  }
}
