// The form that chooses a new game's rules and setup.

import { api } from "./api.js";
import { field, h, input, once, optionsOf, select, show, submitButton } from "./dom.js";
import { rulesInHand } from "./rules.js";
import { capitalised } from "./words.js";

const MOST_PLAYERS = 63;

/** @param {string} rules @param {HTMLElement} holder */
async function fillSetup(rules, holder) {
  /** @type {Catalogue} */
  const { levels, speeds, worlds, eras, maps, options, leaders, standard } = await api(`rules/${rules}/played`);
  const level = select("Level", optionsOf(levels.filter(({ playable }) => playable)), levels[standard.level].type);
  const speed = select("Speed", optionsOf(speeds), speeds[standard.speed].type);
  const era = select("Starting era", optionsOf(eras), eras[standard.start_era].type);
  const teams = input({
    placeholder: "None, or as 2, 2",
    pattern: "[0-9, ]*",
    title: "The size of each team, yours first",
  });
  const map = select(
    "Map",
    maps.map((name) => [name, capitalised(name)]),
    "continents",
  );
  const seats = h("div.fields");
  const chosen = () => [...seats.querySelectorAll("select")].map((seat) => seat.value);
  // A large mod has hundreds of leaders, so their lists are made only when they are looked at.
  const leaderChoice = /** @type {HTMLDetailsElement} */ (
    h("details", { ontoggle: () => seat() }, h("summary", "Leaders"), seats)
  );
  const seat = () => {
    if (!leaderChoice.open) return;
    const before = chosen();
    const labels = Array.from({ length: Math.min(MOST_PLAYERS, Number(rivals.value) + 1) }, (_, index) =>
      index ? `Rival ${index}` : "Your leader",
    );
    show(
      seats,
      labels.map((label, index) =>
        field(label, select(label, [["", "Random"], ...optionsOf(leaders)], before[index] ?? "")),
      ),
    );
  };
  const rivals = input({
    type: "number",
    min: 0,
    max: MOST_PLAYERS - 1,
    required: true,
    value: worlds[standard.world].players - 1,
    oninput: seat,
  });
  const world = select("World", optionsOf(worlds), worlds[standard.world].type, () => {
    rivals.value = String(worlds[world.selectedIndex].players - 1);
    seat();
  });
  const seed = input({ type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Random" });
  const turns = input({ type: "number", min: 1, max: 65535, placeholder: "None" });
  const switches = options.map((value) => input({ type: "checkbox", value }));
  show(
    holder,
    h(
      "div.fields",
      field("Level", level),
      field("Speed", speed),
      field("World", world),
      field("Map", map),
      field("Rivals", rivals),
      field("Teams", teams),
      field("Starting era", era),
      field("Seed", seed),
      field("Turn limit", turns),
    ),
    leaderChoice,
    h(
      "details",
      h("summary", "Options"),
      h(
        "div.checks",
        switches.map((box) => h("label", box, capitalised(box.value.replaceAll("-", " ")))),
      ),
    ),
  );
  return () => ({
    rules,
    level: level.value,
    speed: speed.value,
    world: world.value,
    start_era: era.value,
    map: map.value,
    teams: (teams.value.match(/\d+/g) ?? []).map(Number),
    players: Number(rivals.value) + 1,
    leaders: firstSeats(chosen().slice(0, Number(rivals.value) + 1), leaders),
    options: switches.filter((box) => box.checked).map((box) => box.value),
    seed: seed.value ? Number(seed.value) : Math.floor(Math.random() * 1_000_000),
    turns: turns.value ? Number(turns.value) : null,
  });
}

/** The server draws only the seats after the named ones, so the gaps are drawn here. @param {string[]} chosen @param {Entry[]} leaders */
function firstSeats(chosen, leaders) {
  const free = leaders.map((leader) => leader.type).filter((type) => !chosen.includes(type));
  const draw = () => free.splice(Math.floor(Math.random() * free.length), 1)[0] ?? leaders[0].type;
  return chosen.slice(0, chosen.findLastIndex(Boolean) + 1).map((type) => type || draw());
}

/** @param {string} heading @param {string} action @param {(setup: object) => unknown} start */
export async function setupForm(heading, action, start) {
  const { all: rulesets, id } = await rulesInHand();
  const holder = h("div.stack");
  let read = fillSetup(id, holder);
  await read;
  const rules = select(
    "Rules",
    rulesets.map(({ id, name }) => [id, name]),
    id,
    (id) => (read = fillSetup(id, holder)),
  );
  const onsubmit = once(async () => start((await read)()));
  return h(
    "form.card.stack",
    { onsubmit },
    h("h2", heading),
    field("Rules", rules),
    holder,
    h("footer", submitButton(action)),
  );
}
