import type { Text } from "../core/text.ts";
import { type Offset, offsetsOf } from "./grid.ts";

const USUAL_ORDERS = ["↑↓←→", "↓↑→←", "←→↑↓", "→←↓↑", "↑→↓←", "→↓←↑"];

/** The forms of a mistake whose result depends on the order in which a program looks round a cell. */
export function formsByOrder<Code>(
  patchFor: (sides: readonly Offset[]) => Code,
  orders: readonly string[] = USUAL_ORDERS,
): Record<string, Text & { patch: Code }> {
  const forms = orders.map((order, at) => [
    `order-${at + 1}`,
    { en: `It looks ${order}`, ko: `${order} 순서로 살펴봄`, patch: patchFor(offsetsOf(order)) },
  ]);
  return Object.fromEntries(forms);
}
