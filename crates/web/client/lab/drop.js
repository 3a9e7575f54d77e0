// Logs and tables of real games, dropped on the page.

import { api } from "../lib/api.js";
import { h, input, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { keep, recall } from "../lib/storage.js";

/** @param {import("./form.js").Form} form */
export function dropZone(form) {
  const key = `dropped.${form.mod.id}`;
  let ids = recall(key, /** @type {string[]} */ ([]));
  const list = h("div.row.small");
  const chip = (/** @type {string} */ id) => {
    const name = id.slice(id.indexOf("/") + 1);
    return h(
      "button",
      { type: "button", "aria-label": `Remove ${name}`, onclick: () => put(ids.filter((other) => other !== id)) },
      name,
      icon("close"),
    );
  };
  const put = (/** @type {string[]} */ all) => {
    keep(key, (ids = [...new Set(all)]));
    show(list, ids.map(chip));
    form.changed();
  };
  const take = async (/** @type {File[]} */ files) => {
    for (const file of files) {
      const name = file.name
        .replace(/[^\p{L}\p{N} ._,()+-]/gu, "_")
        .replace(/^[. ]+|[. ]+$/g, "")
        .slice(-48);
      /** @type {{ id: string }} */
      const { id } = await api(`lab/files/${encodeURIComponent(name)}`, file);
      put([...ids, id]);
    }
  };
  const chooser = input({ type: "file", multiple: true, "aria-label": "Logs" });
  chooser.onchange = () => take([...(chooser.files ?? [])]).finally(() => (chooser.value = ""));
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    return take([...(event.dataTransfer?.files ?? [])]);
  };
  form.send("file", () => ids);
  show(list, ids.map(chip));
  return [
    h(
      "label.drop",
      { ondrop, ondragover: (/** @type {Event} */ event) => event.preventDefault() },
      h("b", "Drop logs here, or choose them"),
      h(
        "small",
        "BBAI.log, BUG's autolog, the recorder's files, DifficultyHandicapLog.csv, or a table of turns as CSV or .xlsx",
      ),
      chooser,
    ),
    list,
  ];
}
