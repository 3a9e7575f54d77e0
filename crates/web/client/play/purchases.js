// What gold and faith buy in a city.

import { h } from "../lib/dom.js";
import { confirmed, toast } from "../lib/notices.js";
import { capitalised } from "../lib/words.js";
import { yieldLine } from "../map/tile-card.js";
import { choiceButton } from "./choices.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** A click on the map is easily a slip, so it asks first. @param {Seat} seat @param {Lot} lot */
export async function buyTile(seat, { price, yields, choice: { refusal, command } }) {
  if (refusal) return toast(capitalised(refusal), "bad");
  if (await confirmed("Buy this tile?", "Buy", h("p.between", yieldLine(yields), h("b", `${price} gold`))))
    await seat.send(command);
}

/** @param {Seat} seat @param {CityDetails} details @param {(name: string, isOpen: boolean, ...content: Child[]) => Child} section */
export function purchases(seat, { for_gold, for_faith, tiles_for_sale }, section) {
  const button = (/** @type {Choice} */ choice) => choiceButton(choice, (command) => seat.send(command));
  const lot = (/** @type {Lot} */ { tile, choice }) => {
    const element = button(choice);
    element.onfocus = element.onpointerenter = () => seat.map.point(tile);
    return element;
  };
  const lists = {
    "Buy with gold": for_gold.map(button),
    "Buy with faith": for_faith.map(button),
    "Buy a tile": tiles_for_sale.map(lot),
  };
  const list = (/** @type {HTMLElement[]} */ buttons) =>
    h(
      "ul.missions",
      buttons.map((button) => h("li", button)),
    );
  return Object.entries(lists).map(([name, buttons]) => buttons.length > 0 && section(name, false, list(buttons)));
}
