// The table at which the player deals with a leader.

import { h, input, once, show } from "../lib/dom.js";
import { termList } from "../lib/feed.js";
import { latest } from "../lib/latest.js";
import { dialog, toast } from "../lib/notices.js";
import { badge } from "../lib/players.js";
import { capitalised } from "../lib/words.js";
import { choiceButton } from "./choices.js";

/** @typedef {import("./seat.js").Seat} Seat */

/** @param {Rival} rival */
export function attitudeTag({ attitude, at_war, teammate }) {
  if (teammate) return h("span.tag.friendly", "Teammate");
  return h(`span.tag.${at_war ? "war" : attitude}`, at_war ? "At war" : capitalised(attitude));
}

/** What the leader says. The figures behind it are for a modder who asks. @param {string} opening @param {Grounds} grounds */
const because = (opening, { speech, reason, terms }) => [
  h("p", h("b", opening), `: “${speech}”`),
  terms.length > 0 && h("details", h("summary.muted", "Why"), h("small", `${capitalised(reason)}.`), termList(terms)),
];

/** @param {string} label @param {Grounds | null} refusal @param {HTMLInputElement} box */
const option = (label, refusal, box) =>
  h(
    refusal ? "label.option.denied" : "label.option",
    box,
    h("span", label, refusal && h("small", `“${refusal.speech}”`)),
  );

/** One side's goods, and a way to read which are on the table. @param {string} heading @param {Wares} wares */
function side(heading, { items, gold, pays_per_turn }) {
  const boxes = items.map(() => input({ type: "checkbox" }));
  const lump = input({ type: "number", min: 0, max: gold, placeholder: 0 });
  const rent = input({ type: "number", min: 0, placeholder: 0 });
  const element = h(
    "div",
    { role: "group", "aria-label": heading },
    h("h3", heading),
    gold > 0 && h("label.option", lump, `Gold, of ${gold}`),
    pays_per_turn && h("label.option", rent, "Gold a turn"),
    items.map(({ label, refusal }, index) => option(label, refusal, boxes[index])),
    !items.length && !gold && !pays_per_turn && h("p.muted", "Nothing can be traded yet."),
  );
  const sums = () =>
    Object.entries({ gold: lump, gold_per_turn: rent }).flatMap(([kind, { value }]) =>
      Number(value) >= 1 ? [{ [kind]: Math.floor(Number(value)) }] : [],
    );
  return {
    element,
    read: () => [...items.filter((_, index) => boxes[index].checked).map(({ item }) => item), ...sums()],
  };
}

/** @param {Seat} seat @param {number} id @param {Talks} talks */
function bargain(seat, id, talks) {
  const name = seat.player(id)?.name;
  const ours = side("You give", talks.ours);
  const theirs = side(`${name} gives`, talks.theirs);
  const answer = h("div.answer", { role: "status" });
  const boxes = talks.treaties.map(({ treaty }) =>
    input({ type: "checkbox", value: treaty, checked: treaty === "peace" }),
  );
  boxes.forEach((box) => (box.oninput = () => boxes.forEach((other) => (other.checked &&= other === box))));
  const deal = () => ({
    treaty: boxes.find((box) => box.checked)?.value ?? null,
    give: ours.read(),
    get: theirs.read(),
  });
  const sound = latest(async () => {
    const { treaty, give, get } = deal();
    if (!treaty && !give.length && !get.length) return show(answer, h("p.muted", "Put something on the table."));
    try {
      /** @type {{ refusal: Grounds | null }} */
      const { refusal } = await seat.ask(`leaders/${id}/opinion`, deal());
      show(answer, refusal ? because(`${name} would refuse`, refusal) : h("p.good", `${name} would accept.`));
    } catch (error) {
      show(answer, h("p.bad", `${/** @type {Error} */ (error).message}.`));
    }
  });
  const propose = async () => {
    const outcome = await seat.send({ propose: { to: id, deal: deal() } });
    toast(`${outcome?.text}: “${outcome?.speech}”`, outcome?.accepted ? "good" : "bad");
  };
  sound();
  return h(
    "div.stack",
    { oninput: sound },
    h(
      "div.row",
      talks.treaties.map(({ label, refusal }, index) => option(label, refusal, boxes[index])),
    ),
    h("div.columns.wares", ours.element, theirs.element),
    h("footer", answer, h("button.primary", { onclick: once(propose) }, "Propose")),
  );
}

/** @param {Seat} seat @param {number} id */
export async function talkTo(seat, id) {
  const body = h("div.talks");
  const closing = new AbortController();
  const player = seat.player(id);
  const draw = latest(async () => {
    /** @type {Talks} */
    const talks = await seat.ask(`leaders/${id}`);
    const choices = talks.choices.map((choice) => choiceButton(choice, (command) => seat.send(command)));
    show(
      body,
      h("div.stack", h("p", attitudeTag(talks.summary)), termList(talks.feelings, true), h("div.row", choices)),
      talks.silence
        ? h("div.answer", because(`${player?.name} will not talk`, talks.silence))
        : bargain(seat, id, talks),
    );
  });
  await seat.follow(draw, closing.signal);
  dialog([badge(player), player?.name, h("small", player?.civilization)], "medium", body).addEventListener(
    "close",
    () => closing.abort(),
  );
}

/** @param {Seat} seat @param {Offer} offer */
export function hearOffer(seat, { serial, from, greeting, contact, treaty, gives, wants }) {
  const answer = (/** @type {boolean} */ accept) =>
    once(async () => {
      await seat.send({ answer: { offer: serial, accept } });
      element.close();
    });
  const list = (/** @type {string} */ heading, /** @type {string[]} */ items) =>
    items.length > 0 && [h("h3", heading), h("p", items.join(", "))];
  const element = dialog(
    [
      badge(seat.player(from)),
      seat.player(from)?.name,
      contact && h("small", capitalised(contact.replace("bonus", "resources").replaceAll("_", " "))),
    ],
    "small",
    greeting && h("p.lead", `“${greeting}”`),
    list("Proposes", treaty ? [treaty] : []),
    list("Offers", gives),
    list("Asks for", wants),
    h(
      "footer",
      h("button", { onclick: answer(false) }, "Refuse"),
      h("button.primary", { onclick: answer(true) }, "Accept"),
    ),
  );
}
