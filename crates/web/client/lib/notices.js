// Dialogs, and messages that pass.

import { find, h } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 4500;

/** @param {string} text @param {string} [tone] `good` or `bad`. */
export function toast(text, tone = "") {
  const holder = find("#toasts");
  const message = h(`div.toast.${tone}`, text);
  holder.replaceChildren(...[...holder.children].slice(-2), message);
  // Showing it anew lifts it over any dialog.
  holder.hidePopover();
  holder.showPopover();
  setTimeout(() => message.remove(), TOAST_MS);
}

/** @param {Child} heading @param {string} size `small`, `medium` or `large`. @param {...Child} content */
export function dialog(heading, size, ...content) {
  const close = h("button.plain", { "aria-label": "Close", onclick: () => element.close() }, icon("close"));
  const body = h("div.body", { tabindex: -1, autofocus: true }, ...content);
  const element = /** @type {HTMLDialogElement} */ (h(`dialog.${size}`, h("header", h("h2", heading), close), body));
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/** @param {string} heading @param {string} action @param {...Child} content @returns {Promise<boolean>} */
export function confirmed(heading, action, ...content) {
  const yes = h("button.primary", { onclick: () => element.close("yes") }, action);
  const element = dialog(
    heading,
    "small",
    ...content,
    h("footer", h("button", { onclick: () => element.close() }, "Cancel"), yes),
  );
  yes.focus();
  return new Promise((resolve) => element.addEventListener("close", () => resolve(element.returnValue === "yes")));
}
