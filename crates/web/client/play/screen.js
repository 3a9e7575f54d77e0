// The page on which a game is played.

import { api } from "../lib/api.js";
import { h, show } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { useDisplayNames } from "../lib/words.js";
import { alerts } from "./alerts.js";
import { showAssemblies } from "./assemblies.js";
import { CityPanel } from "./city.js";
import { showCities, showVictories } from "./empire.js";
import { showEnding } from "./ending.js";
import { showEspionage } from "./espionage.js";
import { govern } from "./government.js";
import { showGroups } from "./groups.js";
import { askForHelp } from "./help.js";
import { figures, news, scoreboard, toolbar, turnButton } from "./hud.js";
import { listenForKeys, showKeys } from "./keys.js";
import { moveTo, previewer } from "./movement.js";
import { buyTile } from "./purchases.js";
import { chooseResearch } from "./research.js";
import { save, saveAs } from "./saving.js";
import { Seat } from "./seat.js";
import { hearOffer, talkTo } from "./talks.js";
import { unitPanel } from "./unit-panel.js";

/** @param {Seat} seat @param {CityPanel} city @param {AbortSignal} signal */
function actionsOf(seat, city, signal) {
  const faith = () => showGroups(seat, "Faith", "faith");
  const culture = () => showGroups(seat, "Culture", "culture");
  const congress = () => showGroups(seat, "Congress", "congress");
  /** @type {Record<string, (id: number) => unknown>} */
  const prompts = {
    offer: (id) => seat.state.offers.filter(({ serial }) => serial === id).forEach((offer) => hearOffer(seat, offer)),
    research: () => chooseResearch(seat),
    vote: () => showAssemblies(seat),
    policy: () => govern(seat),
    congress,
    belief: faith,
    great_person: culture,
    shot: (id) => city.open(id),
    city: (id) => city.open(id),
    unit: () => city.open(null).then(() => seat.nextUnit()),
  };
  let isEnding = false;
  const endTurn = async () => {
    if (isEnding || seat.isBusy || seat.state.over) return;
    isEnding = true;
    await seat.post("end-turn", {}).finally(() => (isEnding = false));
    seat.choose([]);
    seat.nextUnit();
    const [first] = seat.state.awaiting;
    if (first && first.kind !== "unit") await prompts[first.kind](first.id);
  };
  const proceed = () => {
    const [first] = seat.state.awaiting;
    if (seat.isBusy) return seat.stopAi();
    if (seat.state.over) return showEnding(seat);
    return first ? prompts[first.kind](first.id) : endTurn();
  };
  return {
    endTurn,
    proceed,
    research: () => chooseResearch(seat),
    government: () => govern(seat),
    espionage: () => seat.state.empire.has_espionage && showEspionage(seat),
    assemblies: () => showAssemblies(seat),
    faith,
    culture,
    congress,
    help: () => askForHelp(seat, signal),
    cities: () => showCities(seat, (id) => city.open(id)),
    victory: () => showVictories(seat),
    save: () => save(seat),
    saveAs: () => saveAs(seat),
    keys: showKeys,
  };
}

/** While a city is open, its tiles take citizens, and a click also shoots or buys. A city's own tile gives its panel and its units at once. A second click on a stack gives its next unit. @param {Seat} seat @param {CityPanel} city @param {number} tile */
function pick(seat, city, tile) {
  const isHere = (/** @type {{ tile: number }} */ mark) => mark.tile === tile;
  const command = city.shots.find(isHere)?.choice.command ?? city.plots.find(isHere)?.command;
  if (command) return seat.send(command);
  const lot = city.lots.find(isHere);
  if (lot) return buyTile(seat, lot);
  const here = seat.state.units.filter((unit) => unit.tile === tile).map(({ id }) => id);
  seat.choose(here.length ? [here[(here.indexOf(seat.unit?.id ?? -1) + 1) % here.length]] : []);
  return city.open(seat.state.cities.find((own) => own.tile === tile)?.id ?? null);
}

/** @param {Visit} visit */
export async function gamePage({ bar, path: [id], signal }) {
  /** @type {[Catalogue, State]} */
  const [catalogue, state] = await Promise.all([api(`games/${id}/catalogue`), api(`games/${id}`)]);
  const seat = new Seat(catalogue, state);
  if (!signal.aborted) useDisplayNames(seat.catalogue);
  const city = new CityPanel(seat);
  const actions = actionsOf(seat, city, signal);
  const { map } = seat;
  map.onhover = previewer(seat);
  map.onclick = (tile, isOrder) => (isOrder || seat.isAiming ? moveTo(seat, tile) : pick(seat, city, tile));
  const keys = {
    Enter: actions.proceed,
    "Shift+Enter": actions.endTurn,
    "Ctrl+S": actions.save,
    F1: actions.cities,
    F2: actions.victory,
    F3: actions.government,
    F4: () => (seat.state.rivals.length ? talkTo(seat, seat.state.rivals[0].id) : toast("You have met nobody yet")),
    F6: actions.research,
    F7: actions.espionage,
    F8: () => (seat.state.empire.has_congress ? actions.congress() : actions.assemblies()),
    W: () => seat.nextUnit(),
    C: () => (seat.unit ? map.centre(seat.unit.tile) : seat.goHome()),
    Escape: () => (city.id === null ? seat.choose([]) : city.open(null)),
    "+": () => map.zoomBy(1.3),
    "=": () => map.zoomBy(1.3),
    "-": () => map.zoomBy(1 / 1.3),
    "?": showKeys,
  };
  listenForKeys(seat, keys, signal);
  seat.follow(() => show(bar, figures(seat, actions)));
  let hasEnded = false;
  seat.follow(() => seat.state.over && !hasEnded && (hasEnded = true) && showEnding(seat), signal);
  seat.nextUnit();
  seat.goHome();
  const board = h(
    "div.board.playing",
    map.element,
    alerts(seat),
    news(seat),
    scoreboard(seat, actions),
    unitPanel(seat),
    city.element,
    turnButton(seat, actions),
  );
  return h("div.game", toolbar(seat, actions), board);
}
