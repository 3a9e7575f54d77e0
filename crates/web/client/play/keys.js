// The keyboard.

import { h, isTyping, table } from "../lib/dom.js";
import { dialog } from "../lib/notices.js";
import { moveTo, neighbour } from "./movement.js";
import { UNIT_KEYS } from "./unit-panel.js";

/** Clockwise from north: on the number pad, and on the arrows and the keys above them. */
const STEPS = [
  ["Numpad8", "Numpad9", "Numpad6", "Numpad3", "Numpad2", "Numpad1", "Numpad4", "Numpad7"],
  ["ArrowUp", "PageUp", "ArrowRight", "PageDown", "ArrowDown", "End", "ArrowLeft", "Home"],
];

const LEGEND = [
  ["Click", "Choose a unit, or open a city"],
  [
    "Right click, G",
    "Go to a tile, or attack one that is beside the unit. A ranged unit shoots. An aircraft strikes, bombs or rebases",
  ],
  [
    "Arrows, number pad",
    "Move one tile. On hexes, 7, 9, 1 and 3 or Home, Page Up, End and Page Down slant; up and down zigzag",
  ],
  ["Enter", "Deal with what awaits orders, and then end the turn"],
  ["Shift+Enter", "End the turn anyway"],
  ["W, Space", "Next unit; skip this one's turn"],
  ["B, R, I, P", "Found a city, bombard or shoot; road; improve; pillage"],
  ["F, S, H", "Fortify, sentry, heal"],
  ["A, E", "Automate a worker; explore"],
  ["L, U, Delete", "Board, unload, disband"],
  ["C, + and −", "Centre the map; zoom"],
  ["F1, F2", "Cities, victory"],
  ["F3, F4, F6", "Government, leaders, research"],
  ["F7, F8", "Espionage; assemblies or the Congress"],
  ["Ctrl+S", "Save"],
];

export function showKeys() {
  dialog("Keys", "small", h("div.keys", table(["Key", "Does"], LEGEND)));
}

/** @param {import("./seat.js").Seat} seat @param {Record<string, () => unknown>} actions By the key's name, such as `Ctrl+S`. @param {AbortSignal} signal */
export function listenForKeys(seat, actions, signal) {
  const actionFor = (/** @type {KeyboardEvent} */ { key, code, ctrlKey, metaKey, shiftKey }) => {
    const plain = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
    if (ctrlKey || metaKey) return actions[`Ctrl+${plain}`];
    const direction = Math.max(...STEPS.map((codes) => codes.indexOf(code)));
    const tile = direction < 0 ? null : neighbour(seat, direction);
    if (tile !== null) return () => moveTo(seat, tile);
    const kinds = Object.keys(UNIT_KEYS).filter((kind) => UNIT_KEYS[kind] === plain);
    const button = kinds.map((kind) => document.querySelector(`.unit:not([inert]) [data-kind=${kind}]`)).find(Boolean);
    if (button instanceof HTMLElement) return () => button.click();
    return (shiftKey && actions[`Shift+${plain}`]) || actions[plain];
  };
  const onkey = (/** @type {KeyboardEvent} */ event) => {
    // Someone who tabs through the controls presses them with these keys.
    const isPress =
      ["Enter", " "].includes(event.key) && document.querySelector("button:focus, a:focus, summary:focus");
    const action = isTyping(event) || event.altKey || isPress ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", onkey, { signal });
  // A click leaves no control focused, so that Enter and Space go on meaning what they do in the game.
  const blur = (/** @type {MouseEvent} */ { target }) =>
    target instanceof Element && target.closest("button, a, summary");
  addEventListener("mousedown", (event) => blur(event) && event.preventDefault(), { signal });
}
