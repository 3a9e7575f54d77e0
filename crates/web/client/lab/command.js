// The command line that does the same.

import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";

/** @param {string} command */
export function commandLine(command) {
  const onclick = () => navigator.clipboard.writeText(command).then(() => toast("Copied"));
  return h(
    "div.command",
    h("small", "The same in a terminal"),
    h("code", command),
    h("button", { type: "button", onclick }, "Copy"),
  );
}
