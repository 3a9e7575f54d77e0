// Where a number comes from: its steps, each with its file and line, and a box in which to change the field.

import { api, query } from "../lib/api.js";
import { h, show } from "../lib/dom.js";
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

/** @typedef {(values: Record<string, unknown>) => [string, number][]} Ending The last steps, from a rule's values to the number that was clicked. */

export class Tracer {
  element = h("section.stack.tight", { "aria-label": "Steps" });
  #asked = 0;
  /** @type {Map<string, () => unknown>} What each number of the sheet does, by a name that outlasts the sheet. */
  #traces = new Map();
  #chosen = "";

  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.explorer = explorer;
    explorer.changes.addEventListener("undo", () => this.refresh());
    this.refresh();
  }

  /** For a new sheet, whose numbers replace the last one's. */
  forget() {
    this.#traces.clear();
  }

  /** Traces the chosen number again, as the sheet now has it. */
  refresh() {
    const trace = this.#traces.get(this.#chosen);
    if (trace) return trace();
    this.#asked++;
    show(
      this.element,
      h("h2", "Where does it come from?"),
      h("p.muted", "Click any number to see its steps, down to the file and line. There you can change it."),
    );
  }

  /** @param {string} name @param {() => unknown} trace @returns {() => unknown} What a click does. */
  register(name, trace) {
    this.#traces.set(name, trace);
    return () => {
      this.#chosen = name;
      return trace();
    };
  }

  /** @param {string} name @param {Child} label @param {() => unknown} trace @param {Record<string, unknown>} [properties] */
  number(name, label, trace, properties = {}) {
    return h("button.number", { onclick: this.register(name, trace) }, properties, label);
  }

  /** Shows what `make` makes, unless something else has been asked for meanwhile. @param {string} heading @param {() => Promise<Child>} make */
  async show(heading, make) {
    const own = ++this.#asked;
    show(this.element, h("h2", heading), h("div.loading"));
    const content = await make().catch((error) => h("p.notice", error.message));
    if (own === this.#asked) show(this.element, h("h2", heading), content);
  }

  /** @param {string} heading @param {string} rule @param {Record<string, unknown>} inputs @param {Child | Promise<Child>} [more] @param {Ending} [ending] */
  explain(heading, rule, inputs, more, ending) {
    return this.show(heading, async () => {
      /** @type {[Explanation, Child]} */
      const [{ values, steps, left_out }, extra] = await Promise.all([
        api(`rules/${this.explorer.id}/explain/${rule}?${query({ ...this.explorer.scale, ...inputs })}`),
        more,
      ]);
      const last = (ending?.(values) ?? []).map(([what, result]) => ({ what, result, operation: "", operand: 0 }));
      const value = (/** @type {[string, unknown]} */ [name, value]) =>
        name === "value"
          ? h(
              "p",
              h("b.result", typeof value === "number" ? figure(value) : String(value)),
              " ",
              h("span.tag", exactness(left_out)),
            )
          : h("p.between", capitalised(name.replaceAll("_", " ")), h("b", String(value)));
      return [
        Object.entries(ending ? { value: last.at(-1)?.result } : values).map(value),
        leftOutNotice(left_out),
        extra,
        h(
          "ul.steps",
          [...steps, ...last].map((step) => this.#step(step)),
        ),
      ];
    });
  }

  /** Fields as the files state them. One that a record leaves out is passed over. @param {string} heading @param {string[] | Promise<string[]>} keys @param {Child} [more] @param {string} [none] */
  fields(heading, keys, more, none = "The files leave it out.") {
    const item = (
      /** @type {{ key: string, value: unknown, file: string, line: number }} */ { key, value, file, line },
    ) =>
      h(
        "li",
        this.#source({ key, stated: typeof value === "object" ? JSON.stringify(value) : String(value), file, line }),
      );
    return this.show(heading, async () => {
      /** @type {Parameters<typeof item>[0][]} */
      const values = await api(`rules/${this.explorer.id}/values`, await keys);
      return [more, h("ul.steps", values.length ? values.map(item) : h("li.muted", none))];
    });
  }

  /** @param {TraceStep} step */
  #step(step) {
    const working = h(
      "span.sum",
      h("span.muted", OPERATIONS[step.operation]?.(step.operand)),
      " ",
      h("b", figure(step.result)),
    );
    return h("li", h("div.between", h("span", capitalised(step.what)), working), this.#source(step));
  }

  /** @param {Pick<TraceStep, "key" | "stated" | "file" | "line">} source */
  #source({ key, stated, file, line }) {
    if (!key) return null;
    const old = stated || "0";
    const isNumber = /^-?\d+$/.test(old);
    return h(
      "div.source",
      h("code", key),
      h("small", { title: file }, [file?.split(/[\\/]/).slice(-2).join("/"), line].filter(Boolean).join(":")),
      isNumber ? this.explorer.changes.box(key, old) : h("code.stated", stated),
    );
  }
}
