// A job's settings. Each control stands for a flag of the command line, and what is typed lasts through a reload.

import { field, h, input, optionsOf, select, show } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { keep, recall } from "../lib/storage.js";
import { capitalised, title } from "../lib/words.js";

/** The game setup, which all the jobs of a mod share. */
const SHARED = [
  "level",
  "speed",
  "world",
  "map",
  "players",
  "start-era",
  "turns",
  "teams",
  "victories",
  "seed",
  "threads",
];

export class Form extends EventTarget {
  /** @type {Map<string, () => JobFlags[string]>} Only the flags that have a control are sent. */
  #readers = new Map();

  /** @param {Mod} mod @param {Catalogue} catalogue @param {string} job */
  constructor(mod, catalogue, job) {
    super();
    this.mod = mod;
    this.catalogue = catalogue;
    this.job = job;
  }

  /** @param {string} flag */
  #key(flag) {
    return `form.${this.mod.id}.${this.mod.name}.${SHARED.includes(flag) ? "" : this.job}.${flag}`;
  }

  /** What was last typed, or else what the project file says. @template T @param {string} flag @param {T} usual @returns {T} */
  get(flag, usual) {
    const given = this.mod.defaults[flag];
    return recall(this.#key(flag), given ? /** @type {T} */ (Array.isArray(usual) ? given : given.join(",")) : usual);
  }

  /** @param {string} flag @param {unknown} value */
  set(flag, value) {
    keep(this.#key(flag), value);
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} flag @param {() => JobFlags[string]} read An empty value leaves the flag out. */
  send(flag, read) {
    this.#readers.set(flag, read);
  }

  /** @returns {JobFlags} */
  get flags() {
    const all = [...this.#readers].map(([flag, read]) => /** @type {const} */ ([flag, read()]));
    return Object.fromEntries(all.filter(([, value]) => value === true || (value && value.length > 0)));
  }

  /** @param {string} flag @param {string} label @param {string} usual @param {Record<string, unknown>} [properties] */
  text(flag, label, usual, properties = {}) {
    const box = input({ value: this.get(flag, usual), ...properties });
    box.oninput = () => this.set(flag, box.value);
    this.send(flag, () => box.value.trim());
    return field(label, box);
  }

  /** The server says what is wrong with a number, in the command line's words. @param {string} flag @param {string} label @param {number | ""} usual @param {string} [placeholder] */
  number(flag, label, usual, placeholder) {
    return this.text(flag, label, String(usual), { inputmode: "decimal", placeholder });
  }

  /** @param {string} flag @param {string} label @param {[string, string][]} options The first is the usual one. */
  choice(flag, label, options) {
    const value = this.get(flag, options[0][0]);
    // A project file may give a name that is not the type.
    const chosen = options.find((option) => option.some((text) => text.toLowerCase() === value.toLowerCase()));
    const control = select(label, chosen ? options : [...options, [value, value]], chosen?.[0] ?? value, (now) =>
      this.set(flag, now),
    );
    this.send(flag, () => control.value);
    return field(label, control);
  }

  /** @param {string} flag @param {string} label */
  tick(flag, label) {
    const box = input({ type: "checkbox", checked: this.get(flag, false) });
    box.onchange = () => this.set(flag, box.checked);
    this.send(flag, () => box.checked);
    return h("label.option", box, label);
  }

  /** A list that is added to by `adder`. @param {string} flag @param {(add: (name: string) => void) => Child} adder */
  several(flag, adder) {
    let chosen = this.get(flag, /** @type {string[]} */ ([]));
    const chips = h("div.row.small");
    const draw = () =>
      show(
        chips,
        chosen.map((name) =>
          h(
            "button",
            {
              type: "button",
              "aria-label": `Remove ${title(name)}`,
              onclick: () => put(chosen.filter((other) => other !== name)),
            },
            title(name),
            icon("close"),
          ),
        ),
      );
    const put = (/** @type {string[]} */ names) => {
      this.set(flag, (chosen = [...new Set(names)]));
      draw();
    };
    draw();
    this.send(flag, () => chosen);
    return h(
      "div.stack.tight",
      adder((name) => put([...chosen, name])),
      chips,
    );
  }

  /** @param {string} flag @param {string} label @param {Entry[]} entries @param {string} none What choosing none means. */
  some(flag, label, entries, none) {
    return this.several(flag, (add) => {
      const control = select(label, [["", none], ...optionsOf(entries)], "", (name) => {
        if (name) add(name);
        control.value = "";
      });
      return field(label, control);
    });
  }

  /** @param {string} label */
  until(label = "Stop each game at") {
    return this.choice("until", label, [["", "The game's end"], ...optionsOf(this.catalogue.eras.slice(1))]);
  }

  /** @param {[string, string][]} ways Each flag that brings in the real game, and what it then does. */
  engine(ways) {
    if (this.mod.no_real_engine) return null;
    const control = select("Played by", [["", "Regent's engine"], ...ways], this.get("engine", ""), (now) =>
      this.set("engine", now),
    );
    for (const [flag] of ways) this.send(flag, () => (control.value === flag ? "civ4" : ""));
    return field("Played by", control);
  }

  /** @param {...string} without The flags that the job sets itself. */
  setup(...without) {
    const { levels, speeds, worlds, eras, maps, standard } = this.catalogue;
    const among = (/** @type {Entry[]} */ all, /** @type {Entry} */ usual) =>
      /** @type {[string, string][]} */ ([["", `${usual.name} (standard)`], ...optionsOf(all)]);
    /** @type {Record<string, () => Child>} */
    const main = {
      level: () =>
        this.choice(
          "level",
          "Level",
          among(
            levels.filter(({ playable }) => playable),
            levels[standard.level],
          ),
        ),
      speed: () => this.choice("speed", "Speed", among(speeds, speeds[standard.speed])),
      world: () => this.choice("world", "World", among(worlds, worlds[standard.world])),
      map: () =>
        this.choice("map", "Map", [
          ["", "The standard one"],
          ...maps.map((name) => /** @type {[string, string]} */ ([name, capitalised(name)])),
        ]),
      players: () => this.number("players", "Players", "", "The world's"),
    };
    /** @type {Record<string, () => Child>} */
    const more = {
      turns: () => this.number("turns", "Last turn", "", "The calendar's"),
      "start-era": () => this.choice("start-era", "Starting era", among(eras, eras[standard.start_era])),
      who: () =>
        this.choice("who", "Whose arrival counts", [
          ["", "The AIs'"],
          ["human", "The human's"],
          ["first", "The first to arrive"],
        ]),
      "human-seats": () => this.number("human-seats", "Players with a human's handicaps", "", "1"),
      leaders: () => this.text("leaders", "The first players' leaders", "", { placeholder: "Drawn by lot" }),
      teams: () => this.text("teams", "Teams", "", { placeholder: "None, or as 2,2" }),
      victories: () => this.text("victories", "Victories", "", { placeholder: "All" }),
      option: () => this.text("option", "Options", "", { placeholder: "As aggressive-ai" }),
      seed: () => this.number("seed", "First seed", "", "1"),
      threads: () => this.number("threads", "Games at once", "", "One a core"),
    };
    const fields = (/** @type {typeof main} */ all) =>
      h(
        "div.fields",
        Object.entries(all).map(([flag, make]) => !without.includes(flag) && make()),
      );
    // A setting that another job left behind must not be out of sight.
    const hasMore = Object.keys(more).some((flag) => !without.includes(flag) && this.get(flag, ""));
    return h(
      "section.card.stack",
      h("h2", "The games"),
      fields(main),
      h("details", { open: hasMore }, h("summary", "More settings"), fields(more)),
    );
  }
}
