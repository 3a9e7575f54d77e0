// The values that have been changed and not yet written. Explore and Compare share them, and a reload keeps them.

import { api, request } from "./api.js";
import { diffView, undiffable } from "./diff.js";
import { download, h, input, once } from "./dom.js";
import { icon } from "./icons.js";
import { confirmed, toast } from "./notices.js";
import { keep, recall } from "./storage.js";

export class Changes extends EventTarget {
  /** @param {string} id Of the rules. @param {string} name The same id may be other rules' at another launch. */
  constructor(id, name) {
    super();
    this.id = id;
    this.key = `changes.${id}.${name}`;
    /** @type {Map<string, { old: string, value: number }>} */
    this.all = new Map(recall(this.key, []));
  }

  get values() {
    return Object.fromEntries([...this.all].map(([key, { value }]) => [key, value]));
  }

  /** As `--change` takes them. */
  get settings() {
    return [...this.all].map(([key, { value }]) => `${key}=${value}`).sort();
  }

  /** @param {string} kind `change` if a box was typed in, and `undo` if the boxes must be filled anew. */
  #changed(kind) {
    keep(this.key, [...this.all]);
    this.dispatchEvent(new Event("change"));
    if (kind === "undo") this.dispatchEvent(new Event(kind));
  }

  /** Takes the old values from the files as they are now, and drops the changes that they hold already. */
  async review() {
    /** @type {{ key: string, value: unknown }[]} */
    const values = this.all.size ? await api(`rules/${this.id}/values`, [...this.all.keys()]) : [];
    for (const { key, value } of values) {
      const change = this.all.get(key);
      if (change?.value === value) this.all.delete(key);
      else if (change) change.old = String(value);
    }
    this.#changed("undo");
  }

  /** A box in which to change one value. @param {string} key @param {string} old */
  box(key, old) {
    const box = input({ type: "number", step: 1, value: this.all.get(key)?.value ?? old, "aria-label": key });
    const fault = h("small.bad", { role: "alert" });
    box.oninput = () => {
      const value = box.valueAsNumber;
      const isWhole = Number.isInteger(value) && Math.abs(value) < 2 ** 31;
      fault.textContent = isWhole || (box.value === "" && !box.validity.badInput) ? "" : "Whole numbers only";
      if (!isWhole || value === Number(old)) this.all.delete(key);
      else this.all.set(key, { old, value });
      this.#changed("change");
    };
    return h("span.box", box, fault);
  }

  list() {
    const item = (/** @type {[string, { old: string, value: number }]} */ [key, { old, value }]) => {
      const onclick = () => this.all.delete(key) && this.#changed("undo");
      const undo = h("button.plain", { type: "button", "aria-label": `Undo ${key}`, onclick }, icon("close"));
      return h("div.between", h("code", key), h("span.figure", `${old}\u00a0→\u00a0`, h("b", value), undo));
    };
    return [...this.all].map(item);
  }

  async #patch() {
    return (await request(`rules/${this.id}/patch`, this.values)).blob();
  }

  /** The patch, and whole each file that no patch can hold. */
  async download() {
    const patch = await this.#patch();
    const text = await patch.text();
    for (const name of undiffable(text)) {
      const file = await request(`rules/${this.id}/edited/${encodeURIComponent(name)}`, this.values);
      download(name.slice(name.lastIndexOf("/") + 1), await file.blob());
    }
    if (/^--- /m.test(text)) download("changes.patch", patch);
  }

  /** Shows the diff, and writes it if that is agreed to. */
  applyButton() {
    const onclick = once(async () => {
      const diff = await diffView(await (await this.#patch()).text());
      if (!(await confirmed("Write these changes?", "Apply", h("div.stack.wide", diff)))) return;
      /** @type {{ files: string[] }} */
      const { files } = await api(`lab/mods/${this.id}/apply`, { changes: this.values });
      toast(`Wrote ${files.join(", ") || "nothing new"}. Undo is on the mod's page.`, "good");
      await this.review();
    });
    return h("button", { type: "button", onclick }, "Apply…");
  }
}
