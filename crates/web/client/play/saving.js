// Keeping a copy of the game.

import { field, h, input, once, submitButton } from "../lib/dom.js";
import { dialog, toast } from "../lib/notices.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @param {Seat} seat @param {string} [name] */
export async function save(seat, name) {
  /** @type {{ name: string }} */
  const saved = await seat.ask("save", { name });
  toast(`Saved as ${saved.name}`, "good");
}

/** @param {Seat} seat */
export function saveAs(seat) {
  const name = input({ required: true, maxlength: 80 });
  const onsubmit = once(() => save(seat, name.value).then(() => element.close()));
  const element = dialog(
    "Save as",
    "small",
    h("form", { onsubmit }, field("Name", name), h("footer", submitButton("Save the game"))),
  );
  name.focus();
}
