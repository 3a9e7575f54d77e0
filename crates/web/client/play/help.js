// Leaving parts of the seat, or all of it, to the AI.

import { h, input } from "../lib/dom.js";
import { dialog } from "../lib/notices.js";

/** @typedef {import("./seat.js").Seat} Seat */

const PARTS = [
  ["units", "Units", "As each turn ends, it commands every unit that has moves left."],
  ["cities", "Cities", "It chooses what idle cities build, and where citizens work."],
  ["research", "Research", "It chooses techs, and sets the sliders that pay for them."],
];
/** About so much play is asked for at once, so that the map keeps up and Stop is heard. */
const STRIDE_MS = 200;
const LONGEST_STRIDE = 5;

/** @param {Seat} seat @param {number} turns @param {AbortSignal} signal */
async function handOver(seat, turns, signal) {
  seat.isBusy = true;
  seat.choose([]);
  try {
    for (let left = turns, stride = 1; left > 0 && !seat.isStopping && !seat.state.over && !signal.aborted;) {
      const began = performance.now();
      await seat.post("hand-over", { turns: stride });
      left -= stride;
      stride = Math.max(
        1,
        Math.min(left, LONGEST_STRIDE, Math.floor((stride * STRIDE_MS) / (performance.now() - began))),
      );
    }
  } finally {
    seat.isBusy = seat.isStopping = false;
    seat.nextUnit();
  }
}

/** @param {Seat} seat @param {AbortSignal} signal */
export function askForHelp(seat, signal) {
  const part = (/** @type {string[]} */ [key, name, about]) => {
    const box = input({ type: "checkbox", checked: seat.state.help[key] });
    box.onchange = () =>
      seat.send({
        help: Object.fromEntries(PARTS.map(([key], index) => [key, parts[index].querySelector("input")?.checked])),
      });
    return h("label.option", box, h("span", name, h("small", about)));
  };
  /** @type {HTMLElement[]} */
  const parts = PARTS.map(part);
  const count = input({ type: "number", min: 1, value: 10, required: true, "aria-label": "Turns" });
  const play = (/** @type {number} */ turns) => {
    element.close();
    return handOver(seat, turns, signal);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return play(Number(count.value));
  };
  const element = dialog(
    "Leave it to the AI",
    "small",
    parts,
    h("h3", "Your whole empire"),
    h(
      "form.row",
      { onsubmit },
      count,
      h("button.primary", "Play these turns for me"),
      h("button", { type: "button", onclick: () => play(Infinity) }, "Play to the end"),
    ),
  );
}
