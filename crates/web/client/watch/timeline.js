// The turn that is shown: a slider with the wars marked on it, and buttons that step and play.

import { h, input, isTyping, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const TURN_MS = 120;

/** @param {Outline} outline @param {number} start @param {(turn: number) => Promise<void>} showTurn @param {AbortSignal} signal */
export function timeline({ first_turn, record, events }, start, showTurn, signal) {
  const slider = input({ type: "range", min: first_turn, max: record.turns, value: start, "aria-label": "Turn" });
  const goTo = (/** @type {number} */ turn) => {
    slider.value = String(turn);
    return showTurn(slider.valueAsNumber);
  };
  const step = (/** @type {number} */ by) => goTo(slider.valueAsNumber + by);
  slider.oninput = () => step(0);
  let playing = 0;
  const toggle = async () => {
    const own = (playing = playing ? 0 : performance.now());
    show(play, icon(playing ? "pause" : "play"));
    while (own && playing === own && !signal.aborted) {
      await Promise.all([step(1), new Promise((resolve) => setTimeout(resolve, TURN_MS))]);
      if (playing === own && slider.valueAsNumber >= record.turns) await toggle();
    }
  };
  const play = h("button.primary", { "aria-label": "Play or pause", onclick: toggle }, icon("play"));
  const onkey = (/** @type {KeyboardEvent} */ event) => {
    if (isTyping(event)) return;
    // A button that has the focus is pressed by the same key.
    if (event.key === " " && !document.querySelector("button:focus, a:focus, summary:focus")) {
      event.preventDefault();
      toggle();
    }
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(event.shiftKey ? 10 * by : by);
  };
  addEventListener("keydown", onkey, { signal });
  const share = (/** @type {number} */ turn) =>
    `${(100 * (turn - first_turn)) / Math.max(1, record.turns - first_turn)}%`;
  const wars = events
    .filter(({ kind }) => kind === "war")
    .map(({ turn, text }) =>
      h("i", { "--at": share(turn), title: `Turn ${turn}: ${text}`, onclick: () => goTo(turn + 1) }),
    );
  const button = (/** @type {string} */ name, /** @type {string} */ glyph, /** @type {number} */ by) =>
    h("button", { "aria-label": name, onclick: () => step(by) }, icon(glyph));
  return h(
    "div.timeline",
    button("A turn back", "back", -1),
    play,
    button("A turn on", "forward", 1),
    h("div.track", h("div.wars", wars), slider),
    h("small", `${record.turns} turns`),
  );
}
