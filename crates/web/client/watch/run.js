// One run: its outliers, its report and its games.

import { api } from "../lib/api.js";
import { h, table } from "../lib/dom.js";
import { capitalised, counted } from "../lib/words.js";
import { replayLink } from "./runs.js";

/** @param {Visit} visit */
export async function runPage({ path: [id] }) {
  /** @type {RunHeading & { games: GameLine[], outliers: { label: string, figure: string, game: GameLine }[] }} */
  const { name, table: settings, cannot_replay, files, games, outliers } = await api(`runs/${id}`);
  const href = (/** @type {GameLine} */ { side, seed }) =>
    !cannot_replay && replayLink({ kept: { run: id, side, seed } });
  const seedOf = (/** @type {GameLine} */ { side, seed }) => `Seed ${seed}${side ? `, variant ${side}` : ""}`;
  const row = (/** @type {GameLine} */ game) => [
    h("a", { href: href(game) }, seedOf(game)),
    game.turns,
    game.wars,
    capitalised(game.victory ?? "none"),
    game.winner ?? "",
  ];
  return h(
    "div.page.stack",
    h("div", h("h1", name), h("p.lead", settings)),
    cannot_replay && h("p.notice", cannot_replay),
    h(
      "div.outliers",
      outliers.map(({ label, figure, game }) =>
        h("a.card", { href: href(game) }, h("small", label), h("b", figure), h("span.muted", seedOf(game))),
      ),
    ),
    h(
      "details.card",
      { open: games.length <= 12 },
      h("summary", counted(games.length, "game")),
      table(["Game", "Turns", "Wars", "Victory", "Winner"], games.map(row)),
    ),
    h(
      "div.row",
      files.map((file) => h("a.button", { href: `/api/runs/${id}/files/${file}`, download: file }, file)),
    ),
    files.includes("report.html") &&
      h("iframe.report", { src: `/api/runs/${id}/files/report.html`, sandbox: "", title: "The run's report" }),
  );
}
