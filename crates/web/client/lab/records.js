// Finding a record of the mod by its name, and the numbers in it.

import { api, query } from "../lib/api.js";
import { field, h, input, show } from "../lib/dom.js";
import { latest } from "../lib/latest.js";

/** @typedef {Entry & { table: string }} Found @typedef {{ key: string, value: number, file: string, line: number | null }} NumberField */

/** @param {string} id Of the rules. @param {string} label @param {(record: Found) => unknown} chosen @param {() => string} [table] The only one to look in. */
export function recordSearch(id, label, chosen, table) {
  const box = input({ type: "search", placeholder: "Type part of a name" });
  const found = h("div.row.small.found");
  const choice = (/** @type {Found} */ record) => {
    const onclick = () => {
      box.value = "";
      show(found);
      box.focus();
      return chosen(record);
    };
    return h(
      "button",
      { type: "button", title: record.type, onclick },
      record.name,
      h("small", record.table.replaceAll("_", " ")),
    );
  };
  box.oninput = latest(async () => {
    const words = box.value.trim();
    /** @type {Found[]} */
    const records = words ? await api(`rules/${id}/records?${query({ words, ...(table && { table: table() }) })}`) : [];
    show(found, records.map(choice), words !== "" && records.length === 0 && h("small", "Nothing has such a name."));
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    found.querySelector("button")?.click();
  });
  return h("div.stack.tight", field(label, box), found);
}

/** Strength and cost come first, and switches last, as do the zeros of every field that it does not use. @param {string} id @param {string} type */
export async function numbersOf(id, type) {
  /** @type {NumberField[]} */
  const numbers = await api(`rules/${id}/records/${encodeURIComponent(type)}`);
  const rank = (/** @type {NumberField} */ { key, value }) =>
    [value !== 0 && /\.i?(combat|attack|cost)$/i.test(key), value !== 0 && !/\.b[A-Z]\w*$/.test(key), true].indexOf(
      true,
    );
  return numbers.toSorted((a, b) => rank(a) - rank(b));
}
