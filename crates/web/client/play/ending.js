// The end screen: who won, and the player's pace beside the stand-in's.

import { lineChart } from "../lib/chart.js";
import { download, h, table } from "../lib/dom.js";
import { dialog } from "../lib/notices.js";
import { counted, title } from "../lib/words.js";

/** @param {GameRecord} record @param {string} who What to call the first seat. */
function verdict({ winner, victory, turns, players }, who) {
  if (players[0].eliminated !== null) return `${who} fell on turn ${players[0].eliminated}`;
  if (winner === null) return `Nobody had won by turn ${turns}`;
  return `${winner === 0 ? who : title(players[winner].leader)} won a ${victory} victory on turn ${turns}`;
}

/** @param {number | undefined} own @param {number | undefined} theirs */
function gap(own, theirs) {
  if (own === undefined || theirs === undefined) return "";
  return own === theirs
    ? "Level"
    : h(
        own < theirs ? "b.good" : "b.bad",
        `${counted(Math.abs(own - theirs), "turn")} ${own < theirs ? "ahead" : "behind"}`,
      );
}

/** @param {import("./seat.js").Seat} seat */
export async function showEnding(seat) {
  /** @type {{ record: GameRecord, stand_in: GameRecord, turns_handed_over: number }} */
  const { record, stand_in, turns_handed_over } = await seat.ask("ending");
  const own = record.players[0];
  const theirs = stand_in.players[0];
  const rows = seat.catalogue.eras.flatMap(({ type, name }) => {
    const both = [own.era_turns[type], theirs.era_turns[type]];
    return both.some(Boolean)
      ? [[name, both[0] ?? "Not reached", both[1] ?? "Not reached", gap(both[0], both[1])]]
      : [];
  });
  const line = (/** @type {string} */ name, /** @type {string} */ colour, /** @type {PlayerRecord} */ { history }) => ({
    name,
    colour,
    points: history.turn.map((turn, index) => [turn, history.score[index]]),
  });
  const save = () => download(`${seat.state.id}.jsonl`, new Blob([`${JSON.stringify(record)}\n`]));
  dialog(
    record.winner === 0 ? "Victory" : "The game is over",
    "medium",
    h("p.lead", `${verdict(record, "You")}.`),
    h(
      "p.muted",
      `The AI played your start too, on the same map (seed ${record.seed}). In its game: ${verdict(stand_in, "The AI")}.`,
      turns_handed_over > 0 && ` You left ${counted(turns_handed_over, "turn")} of yours to it.`,
    ),
    h(
      "div.columns",
      h(
        "div",
        h("h3", "The turn on which each era began"),
        rows.length ? table(["Era", "You", "The AI", ""], rows) : h("p.muted", "Neither of you left the first era."),
      ),
      h(
        "div",
        h("h3", "Score"),
        await lineChart("Score by turn", [line("The AI", "#56b4e9", theirs), line("You", "#f0e442", own)], {
          height: 220,
        }),
      ),
    ),
    h(
      "footer",
      h("a.button", { href: "#/play" }, "New game"),
      h("button.primary", { onclick: save }, "Export the game record"),
    ),
  );
}
