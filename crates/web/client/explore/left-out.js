// Whether an answer is exact, and if not, which fields Regent leaves out of it.

import { h } from "../lib/dom.js";

const MOST_NAMED = 6;

/** @param {{ field: string }[]} leftOut */
export const exactness = (leftOut) => (leftOut.length === 0 ? "Exact" : "Approximate");

/** @param {{ field: string }[]} leftOut */
export function leftOutNotice(leftOut) {
  const fields = [...new Set(leftOut.map(({ field }) => field))];
  const more = fields.length > MOST_NAMED ? ` and ${fields.length - MOST_NAMED} more` : "";
  const names = fields.slice(0, MOST_NAMED).join(", ");
  return (
    fields.length > 0 && h("p.notice", `The mod may also use these fields, which Regent leaves out: ${names}${more}.`)
  );
}
