// The form of each job.

import { api } from "../lib/api.js";
import { Changes } from "../lib/changes.js";
import { field, h, input, optionsOf, select, show } from "../lib/dom.js";
import { dropZone } from "./drop.js";
import { numbersOf, recordSearch } from "./records.js";
import { timeline } from "./timeline.js";

/**
 * @typedef {import("./form.js").Form} Form
 * @typedef {object} JobForm
 * @property {string} tab
 * @property {string} [job] The server's name for it, if that is not its key here.
 * @property {string} about
 * @property {string} action
 * @property {(form: Form) => Promise<Child> | Child} content
 */

/** @type {[string, string, string][]} As `--kind` takes each, its table, and its name. */
const KINDS = [
  ["traits", "trait", "Traits"],
  ["units", "unit", "Units"],
  ["buildings", "building", "Buildings"],
  ["civics", "civic", "Civics"],
  ["techs", "tech", "Techs"],
  ["promotions", "promotion", "Promotions"],
  ["improvements", "improvement", "Improvements"],
  ["leaders", "leader", "Leaders"],
  ["civilizations", "civilization", "Civilizations"],
];
/** @type {[string, string][]} */
const IN_REAL = [["engine", "The real game"]];
/** @type {[string, string][]} */
const CONFIRMED = [["confirm-with", "Regent, confirmed in the real game"], ...IN_REAL];
const OWN_SEATS = ["who", "human-seats"];

/** @param {...Child} content */
const card = (...content) => h("section.card.stack", ...content);
/** @param {...Child} controls */
const fields = (...controls) => h("div.fields", ...controls);
/** @param {Form} form */
const levelsOf = (form) => form.catalogue.levels.filter(({ playable }) => playable);
/** @param {Form} form */
const buildShare = (form) =>
  form.text("build-share", "Share of the change for production", "", { placeholder: "The usual" });

/** @param {Form} form */
async function comparison(form) {
  const { id, name } = form.mod;
  const changes = new Changes(id, name);
  await changes.review();
  /** @type {{ id: string, name: string }[]} */
  const others = await api("rules");
  const [list, numbers] = [h("div.stack.tight"), h("div.numbers")];
  /** @type {import("./records.js").NumberField[]} */
  let shown = [];
  const drawNumbers = () =>
    show(
      numbers,
      shown.map(({ key, value }) =>
        h("div.between", h("code", key.slice(key.indexOf(".") + 1)), changes.box(key, String(value))),
      ),
    );
  const drawList = () => {
    show(list, changes.all.size > 0 && [h("h3", "Your changes"), changes.list(), h("div.row", changes.applyButton())]);
    form.changed();
  };
  changes.addEventListener("change", drawList);
  changes.addEventListener("undo", drawNumbers);
  drawList();
  form.send("change", () => changes.settings);
  const search = recordSearch(id, "What do you want to change?", async ({ type }) => {
    shown = await numbersOf(id, type);
    drawNumbers();
  });
  const versions = others
    .filter((other) => other.id !== id)
    .map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  return [
    card(search, numbers, list),
    card(
      fields(
        form.number("games", "Pairs of games, at most", 200),
        form.until(),
        form.choice("against", "Against", [["", "This mod as it is"], ...versions]),
        form.text("sweep", "Try several values", "", { placeholder: "KEY=A,B,C" }),
        form.engine(CONFIRMED),
      ),
    ),
    form.setup(),
  ];
}

/** @param {Form} form */
function balance(form) {
  const table = () => KINDS.find(([kind]) => kind === form.get("kind", KINDS[0][0]))?.[1] ?? "";
  return [
    card(
      fields(
        form.choice(
          "kind",
          "Rank the",
          KINDS.map(([kind, , name]) => [kind, name]),
        ),
        form.number("games", "Games", 2000),
        form.number("margin", "Points that make one strong or weak", 5),
      ),
      form.several("only", (add) =>
        recordSearch(form.mod.id, "Only these, which takes far fewer games", ({ type }) => add(type), table),
      ),
    ),
    form.setup(...OWN_SEATS),
  ];
}

/** @param {Form} form */
async function tuning(form) {
  const { id } = form.mod;
  const holder = h("div");
  let [key, table] = [form.get("key", ""), form.get("table", "")];
  const offer = async (/** @type {string} */ type) => {
    const numbers = await numbersOf(id, type).catch(() => []);
    if (!numbers.some((number) => number.key === key)) key = numbers[0]?.key ?? "";
    const choose = (/** @type {string} */ chosen) => form.set("key", (key = chosen));
    show(
      holder,
      field(
        "The number to tune",
        select(
          "The number to tune",
          numbers.map(({ key, value }) => [key, `${key}, now ${value}`]),
          key,
          choose,
        ),
      ),
    );
    choose(key);
  };
  if (key) await offer(key.split(".")[0]);
  form.send("key", () => key);
  const search = recordSearch(id, "What is too strong or too weak?", (record) => {
    form.set("table", (table = record.table));
    return offer(record.type);
  });
  const like = form.several("like", (add) =>
    recordSearch(
      id,
      "Or make it as good as",
      ({ type }) => add(type),
      () => table,
    ),
  );
  const worth = form.number("worth", "Worth, in percent of a player's score", 5);
  form.send("worth", () => (form.get("like", []).length ? "" : form.get("worth", "5")));
  return [
    card(search, holder),
    card(
      fields(
        worth,
        form.number("tolerance", "Points that it may miss by", 5),
        form.number("games", "Games, at most", 3000),
      ),
      like,
    ),
    form.setup(...OWN_SEATS),
  ];
}

/** @param {Form} form */
function calendar(form) {
  const { eras, speeds } = form.catalogue;
  const typed = new Map(
    form.get("end-year", /** @type {string[]} */ ([])).map((text) => /** @type {[string, string]} */ (text.split("="))),
  );
  const years = () => [...typed].filter(([, year]) => year).map((pair) => pair.join("="));
  const year = (/** @type {Entry} */ { type, name }) => {
    const box = input({ value: typed.get(type), placeholder: "As it is" });
    box.oninput = () => typed.set(type, box.value.trim()) && form.set("end-year", years());
    return field(name, box);
  };
  form.send("end-year", years);
  return [
    form.catalogue.profile === "civ3" &&
      h("p.notice", "A Civ3 calendar has seven fixed segments, which Regent does not fit. Set the pace instead."),
    card(
      h("h2", "In which year should each era end?"),
      fields([...eras.slice(0, -1), { type: "game", name: "The game" }].map(year)),
      h("small", "Write a year as 1000BC or 1492."),
    ),
    card(
      fields(
        form.choice("speed", "Speed", [["", "All"], ...optionsOf(speeds)]),
        form.number("length", "Turns in a game", "", "As now"),
      ),
      form.tick("whole-years", "Make every step a whole number of years"),
    ),
  ];
}

/** @param {Form} form */
async function earlierRounds(form) {
  /** @type {RunHeading[]} */
  const runs = await api("runs");
  const rounds = runs.filter(({ command, files }) => command === null && files.includes("games.jsonl"));
  const control = select(
    "Earlier games",
    [["", "None"], ...rounds.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]))],
    "",
    () => form.changed(),
  );
  form.send("run", () => control.value);
  return rounds.length > 0 && field("With the games of an earlier round", control);
}

/** @type {Record<string, JobForm>} */
export const FORMS = {
  pace: {
    tab: "Set the pace",
    about:
      "Regent searches for the tech costs at which the eras arrive on these turns, and confirms them on fresh games.",
    action: "Find the costs",
    content: async (form) => [
      card(await timeline(form)),
      card(
        fields(
          form.number("tolerance", "Percent that an era may miss by", 5),
          form.number("games", "Games, at most", 2000),
          buildShare(form),
          form.engine(CONFIRMED),
        ),
      ),
      form.setup(),
    ],
  },
  simulate: {
    tab: "Measure it as it is",
    about: "Plays the mod as it stands, and says when the eras arrive and who wins.",
    action: "Play the games",
    content: (form) => [card(fields(form.number("games", "Games", 100), form.until())), form.setup()],
  },
  calendar: {
    tab: "Fit the calendar",
    about: "Works out the calendar's rows so that each era ends in its year. It plays no game.",
    action: "Fit the calendar",
    content: calendar,
  },
  compare: {
    tab: "Compare",
    about: "Plays each seed with and without your changes. They are written to no file unless you apply them.",
    action: "Run the comparison",
    content: comparison,
  },
  levels: {
    tab: "Measure the levels",
    about: "Regent's AI plays as the human on each level, with the human's handicaps, on the same maps.",
    action: "Measure the levels",
    content: (form) => [
      card(
        form.some("levels", "Only these levels", levelsOf(form), "All of them"),
        fields(form.number("games", "Games on each level", 100), form.engine(IN_REAL)),
      ),
      form.setup("level", ...OWN_SEATS),
    ],
  },
  ablate: {
    tab: "Weigh one level's fields",
    job: "levels",
    about: "Sets each field of a level in turn to another level's value, and ranks the fields by what that changes.",
    action: "Weigh the fields",
    content: (form) => [
      card(
        fields(
          form.choice("ablate", "Level", optionsOf(levelsOf(form).toReversed())),
          form.choice("to", "Against", [["", "The standard level"], ...optionsOf(levelsOf(form))]),
          form.text("field", "Only these fields", "", { placeholder: "All that differ" }),
          form.number("games", "Games for each field", 100),
        ),
      ),
      form.setup("level", ...OWN_SEATS),
    ],
  },
  ladder: {
    tab: "Even them out",
    about:
      "Moves the levels between the two ends until each step is as large as the next, and confirms that on fresh games.",
    action: "Even the levels",
    content: (form) => {
      // The project's tolerance is that of the eras.
      delete form.mod.defaults.tolerance;
      return [
        card(
          form.some("keep", "Leave these alone", levelsOf(form).slice(1, -1), "Only the two ends"),
          fields(
            form.text("field", "Only these fields", "", { placeholder: "All that differ" }),
            form.text("insert", "Add a level named", "", { placeholder: "None" }),
            form.choice("after", "After", [["", "No new level"], ...optionsOf(levelsOf(form).slice(0, -1))]),
            form.number("tolerance", "Percent that a step may miss by", 20),
            form.number("games", "Games, at most", 20000),
          ),
        ),
        form.setup("level", ...OWN_SEATS),
      ];
    },
  },
  leaders: {
    tab: "Leaders",
    about: "A tournament in which every leader takes every place in turn.",
    action: "Play the tournament",
    content: (form) => {
      // The project's leaders are those of a game's first seats.
      delete form.mod.defaults.leaders;
      return [
        card(
          form.some("leaders", "Only these leaders", form.catalogue.leaders, "All of them"),
          fields(form.number("games", "Games", "", "Whole rounds, 500 or more"), form.engine(IN_REAL)),
        ),
        form.setup("leaders", ...OWN_SEATS),
      ];
    },
  },
  balance: {
    tab: "Balance",
    about:
      "Plays each seed twice, with a thing and without it, and gives its worth as the percent of final score that it gains a player.",
    action: "Rank them",
    content: balance,
  },
  tune: {
    tab: "Tune",
    about: "Searches for the value at which a thing has the worth that you name, and confirms it on fresh games.",
    action: "Find the value",
    content: (form) => {
      delete form.mod.defaults.tolerance;
      return tuning(form);
    },
  },
  observe: {
    tab: "Read logs",
    about:
      "Says when the eras arrived in games of the real thing. Give the level, speed and world that they had, where their logs do not.",
    action: "Read the logs",
    content: (form) => [card(dropZone(form)), form.setup("seed", "threads")],
  },
  advise: {
    tab: "Set the pace from logs",
    about:
      "Works out from real games the costs to try next. Apply them, play again, and add the new logs to this round.",
    action: "Advise the costs",
    content: async (form) => [
      card(dropZone(form), await earlierRounds(form)),
      card(
        await timeline(form),
        fields(form.number("tolerance", "Percent that an era may miss by", 5), buildShare(form)),
      ),
      form.setup(),
    ],
  },
  real: {
    tab: "Play in the real game",
    job: "simulate",
    about: "Beyond the Sword's own code plays the games, with AI players only. Each takes minutes.",
    action: "Play the games",
    content: (form) => {
      form.send("engine", () => "civ4");
      const { no_real_engine } = form.mod;
      return [
        no_real_engine && h("p.notice", no_real_engine),
        card(fields(form.number("games", "Games", 12), form.until())),
        form.setup(...OWN_SEATS, "teams"),
      ];
    },
  },
};
