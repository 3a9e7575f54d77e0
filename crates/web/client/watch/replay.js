// The page on which a game is watched.

import { api } from "../lib/api.js";
import { h, select, show, tabs } from "../lib/dom.js";
import { latest } from "../lib/latest.js";
import { title, useDisplayNames } from "../lib/words.js";
import { MapView } from "../map/view.js";
import { attitudesPanel, chartsPanel, eventsPanel, legend, seatsOf } from "./panels.js";
import { timeline } from "./timeline.js";

/** @param {GameRecord} record */
function verdict({ winner, victory, players }) {
  return winner === null ? "nobody wins" : `${title(players[winner].leader)} wins by ${victory}`;
}

/** @param {Visit} visit */
export async function replayPage({ bar, path, signal }) {
  const subject = JSON.parse(decodeURIComponent(path[0]));
  /** @type {Outline} */
  const outline = await api("replay", subject);
  const { catalogue, record } = outline;
  if (!signal.aborted) useDisplayNames(catalogue);
  let turn = Math.max(outline.first_turn, Math.min(record.turns, Number(path[1]) || 0));
  const fogs = seatsOf(record).map(
    ([seat, name]) => /** @type {[string, string]} */ ([String(seat), `As ${name} sees it`]),
  );
  const fog = select("Fog", [["", "No fog"], ...fogs], path[2] ?? "", () => fetchFrame());
  /** @returns {Promise<Frame>} */
  const ask = () => api(`replay/${turn}${fog.value && `?fog=${fog.value}`}`, subject);
  let tab = "Events";
  let frame = await ask();
  const map = new MapView(catalogue, frame.scene, 0);
  const clock = h("div.figure.date");
  const scores = h("div.legend");
  const side = h("div.panel");

  const draw = () => {
    show(clock, h("b", `Turn ${frame.scene.turn}`), h("small", frame.scene.date));
    show(scores, legend(frame.scene));
    panels[tab].draw(frame);
    if (side.firstChild !== panels[tab].element) side.replaceChildren(panels[tab].element);
  };
  const fetchFrame = latest(async () => {
    frame = await ask();
    if (!signal.aborted) history.replaceState(null, "", `#/replay/${path[0]}/${frame.scene.turn}/${fog.value}`);
    map.show(frame.scene);
    draw();
  });
  const showTurn = (/** @type {number} */ wanted) => {
    turn = wanted;
    return fetchFrame();
  };
  const point = (/** @type {GameEvent} */ { tile, players }) => {
    const place = tile ?? frame.scene.cities.find(({ owner, capital }) => capital && owner === players[0])?.tile;
    if (place !== undefined) map.point(place);
  };
  /** @type {Record<string, import("./panels.js").Panel>} */
  const panels = {
    Events: eventsPanel(outline, point, () => (fog.value ? Number(fog.value) : null)),
    Charts: chartsPanel(outline),
    Attitudes: attitudesPanel(outline),
  };
  const choose = (/** @type {string} */ name) => {
    tab = name;
    draw();
  };
  const about = h(
    "div.figure.date.about",
    h("span", `Simulated: ${catalogue.name}, seed ${record.seed}, ${verdict(record)}`),
    h("small", outline.table),
  );
  show(bar, clock, about, h("div.row.end", fog));
  draw();
  return h(
    "div.board.watching",
    map.element,
    scores,
    timeline(outline, turn, showTurn, signal),
    h("aside", tabs(Object.keys(panels), tab, choose), side),
  );
}
