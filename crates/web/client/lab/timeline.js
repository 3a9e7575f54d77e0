// The eras' targets, on a line of turns along which they are dragged.

import { api, query } from "../lib/api.js";
import { h, input, show } from "../lib/dom.js";

/** @typedef {{ turns: number, calendar: { era: string, turn: number }[], obstacle: string | null }} Pace */

/** Games stop at the last target, so the first few eras make a quick first job. */
const FIRST_TARGETS = 2;

/** @param {import("./form.js").Form} form @param {Pace} pace @returns {Map<string, number>} */
function firstTargets(form, { turns, calendar }) {
  const given = form.get("target", /** @type {string[]} */ ([])).flatMap((text) => {
    const [name, turn] = text
      .toLowerCase()
      .split("=")
      .map((part) => part.trim());
    const era = form.catalogue.eras.find(({ type, name: shown }) =>
      [type, type.replace(/^ERA_/, ""), shown].some((it) => it.toLowerCase() === name),
    );
    const at = turn.endsWith("%") ? (parseFloat(turn) * turns) / 100 : Number(turn);
    return era && at > 0 ? [/** @type {const} */ ([era.type, Math.round(at)])] : [];
  });
  return new Map(given.length ? given : calendar.slice(0, FIRST_TARGETS).map(({ era, turn }) => [era, turn]));
}

/** @param {import("./form.js").Form} form */
export async function timeline(form) {
  const { eras: all, speeds, standard } = form.catalogue;
  const eras = all.slice(standard.start_era + 1);
  const speedNow = () => form.get("speed", "") || speeds[standard.speed].type;
  /** @returns {Promise<Pace>} */
  const ask = () => api(`rules/${form.mod.id}/pace?${query({ speed })}`);
  let speed = speedNow();
  let pace = await ask();
  let targets = firstTargets(form, pace);
  let span = 1;
  const track = h("div.targets");
  const boxes = eras.map(({ type, name }) => {
    const box = input({ type: "number", min: 1, placeholder: "No target", "aria-label": `Turn of ${name}` });
    box.oninput = () => {
      if (box.valueAsNumber > 0) targets.set(type, box.valueAsNumber);
      else targets.delete(type);
      drawTrack();
      changed();
    };
    return box;
  });
  const settings = () => eras.flatMap(({ type }) => (targets.has(type) ? `${type}=${targets.get(type)}` : []));
  const changed = () => form.set("target", settings());
  const fillBoxes = () => boxes.forEach((box, index) => (box.value = String(targets.get(eras[index].type) ?? "")));
  const share = (/** @type {number} */ turn) => `${Math.min(100, (100 * turn) / span)}%`;

  const handle = (/** @type {Entry} */ { type, name }, /** @type {number} */ index, /** @type {Entry[]} */ set) => {
    const turn = h("b");
    const element = h(
      "div.target",
      {
        role: "slider",
        tabindex: 0,
        "aria-label": name,
        "aria-valuemin": 1,
        "aria-valuemax": pace.turns,
        "--tier": index % 3,
      },
      h("span", name, turn),
    );
    const place = () => {
      element.style.setProperty("--at", share(targets.get(type) ?? 0));
      element.ariaValueNow = turn.textContent = String(targets.get(type));
    };
    // An era cannot pass its neighbours.
    const moveTo = (/** @type {number} */ wanted) => {
      const [least, most] = [
        (targets.get(set[index - 1]?.type) ?? 0) + 1,
        (targets.get(set[index + 1]?.type) ?? pace.turns) - 1,
      ];
      targets.set(type, Math.max(least, Math.min(most, Math.round(wanted))));
      place();
      fillBoxes();
      changed();
    };
    let grip = 0;
    const turnAt = (/** @type {PointerEvent} */ { x }) =>
      ((x - track.getBoundingClientRect().left) / track.clientWidth) * span;
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      grip = turnAt(event) - (targets.get(type) ?? 0);
    };
    element.onpointermove = (event) =>
      element.hasPointerCapture(event.pointerId) && moveTo(Math.min(span, turnAt(event) - grip));
    element.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      moveTo((targets.get(type) ?? 0) + by * (event.shiftKey ? 10 : 1));
    });
    place();
    return element;
  };
  const drawTrack = () => {
    span = Math.min(pace.turns, Math.max(pace.turns / 10, 1.6 * Math.max(0, ...targets.values()))) || 1;
    const step = [10, 25, 50, 100, 250, 500, 1000, 2500].find((step) => span / step <= 10) ?? span;
    const ticks = Array.from({ length: Math.floor(span / step) + 1 }, (_, index) =>
      h("small", { "--at": share(index * step) }, index * step),
    );
    show(track, ticks, eras.filter(({ type }) => targets.has(type)).map(handle));
    fromCalendar.toggleAttribute("disabled", pace.obstacle !== null);
    show(
      about,
      `A game has ${pace.turns} turns. `,
      pace.obstacle && `The calendar gives no targets: ${pace.obstacle}.`,
    );
  };
  const take = (/** @type {Map<string, number>} */ all) => {
    targets = all;
    fillBoxes();
    drawTrack();
    changed();
  };
  const fromCalendar = h(
    "button",
    { type: "button", onclick: () => take(new Map(pace.calendar.map(({ era, turn }) => [era, turn]))) },
    "Take them from the calendar",
  );
  const about = h("small");
  // At another speed the same pace has other turns.
  form.addEventListener("change", async () => {
    if (speed === speedNow()) return;
    speed = speedNow();
    const before = pace.turns;
    pace = await ask();
    take(new Map([...targets].map(([era, turn]) => [era, Math.max(1, Math.round((turn * pace.turns) / before))])));
  });
  form.send("target", settings);
  fillBoxes();
  drawTrack();
  return [
    h("div.between", h("h2", "When should each era begin?"), fromCalendar),
    track,
    h(
      "div.fields",
      eras.map(({ name }, index) => h("label.field", h("span", name), boxes[index])),
    ),
    about,
  ];
}
