// Where a number comes from: its steps, each with its file and line, and a box in which to change the field.

import { api } from "../lib/api.js";
import { h, input, show } from "../lib/dom.js";
import { capitalised, figure } from "../lib/words.js";
import { exactness, leftOutNotice } from "./left-out.js";

/** @type {Record<string, (operand: number) => string>} */
const OPERATIONS = {
  percent: (operand) => `× ${operand}%`,
  plus: (operand) => `+ ${operand}`,
  minus: (operand) => `− ${operand}`,
  times: (operand) => `× ${operand}`,
  over: (operand) => `÷ ${operand}`,
  at_least: (operand) => `at least ${operand}`,
  at_most: (operand) => `at most ${operand}`,
};

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, unknown>} [properties] */
export const number = (label, onclick, properties = {}) => h("button.number", { onclick }, properties, label);

/** @param {Record<string, unknown>} parameters */
export const query = (parameters) =>
  new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)]));

export class Tracer {
  element = h(
    "section",
    { "aria-label": "Steps" },
    h("h2", "Where does it come from?"),
    h("p.muted", "Click any number to see its steps, down to the file and line. There you can change it."),
  );
  #asked = 0;

  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.explorer = explorer;
  }

  /** Shows what `make` makes, unless something else has been asked for meanwhile. @param {string} heading @param {() => Promise<Child>} make */
  async show(heading, make) {
    const own = ++this.#asked;
    show(this.element, h("h2", heading), h("div.loading"));
    const content = await make().catch((error) => h("p.notice", error.message));
    if (own === this.#asked) show(this.element, h("h2", heading), content);
  }

  /** @param {string} heading @param {string} rule @param {Record<string, unknown>} inputs @param {Child} [more] */
  explain(heading, rule, inputs, more) {
    return this.show(heading, async () => {
      /** @type {Explanation} */
      const { values, steps, left_out } = await api(
        `rules/${this.explorer.id}/explain/${rule}?${query({ ...this.explorer.scale, ...inputs })}`,
      );
      const value = (/** @type {[string, unknown]} */ [name, value]) =>
        name === "value"
          ? h("p", h("b.result", String(value)), " ", h("span.tag", exactness(left_out)))
          : h("p.between", capitalised(name.replaceAll("_", " ")), h("b", String(value)));
      return [
        Object.entries(values).map(value),
        leftOutNotice(left_out),
        more,
        h(
          "ul.steps",
          steps.map((step) => this.#step(step)),
        ),
      ];
    });
  }

  /** Fields as the files state them. One that a record leaves out is passed over. @param {string} heading @param {string[] | Promise<string[]>} keys @param {Child} [more] */
  fields(heading, keys, more) {
    const item = async (/** @type {string} */ key) => {
      /** @type {{ value: unknown, file: string, line: number }} */
      const { value, file, line } = await api(`rules/${this.explorer.id}/values/${encodeURIComponent(key)}`);
      return h(
        "li",
        this.#source({ key, stated: typeof value === "object" ? JSON.stringify(value) : String(value), file, line }),
      );
    };
    return this.show(heading, async () => {
      const items = await Promise.all((await keys).map((key) => item(key).catch(() => null)));
      return [more, h("ul.steps", items.some(Boolean) ? items : h("li.muted", "The files leave it out."))];
    });
  }

  /** @param {TraceStep} step */
  #step(step) {
    const working = h(
      "span",
      h("span.muted", OPERATIONS[step.operation]?.(step.operand)),
      " ",
      h("b", figure(step.result)),
    );
    return h("li", h("div.between", h("span", capitalised(step.what)), working), this.#source(step));
  }

  /** @param {Pick<TraceStep, "key" | "stated" | "file" | "line">} source */
  #source({ key, stated, file, line }) {
    if (!key) return null;
    const { changes } = this.explorer;
    const old = stated || "0";
    const box = input({ type: "number", step: 1, value: changes.get(key)?.value ?? old, "aria-label": key });
    box.oninput = () => {
      if (!Number.isInteger(box.valueAsNumber) || box.valueAsNumber === Number(old)) changes.delete(key);
      else changes.set(key, { old, value: box.valueAsNumber });
      this.explorer.changed();
    };
    return h(
      "div.between",
      h("span", h("code", key), h("small", [file, line].filter(Boolean).join(":"))),
      /^-?\d+$/.test(old) ? box : h("code", stated),
    );
  }
}
