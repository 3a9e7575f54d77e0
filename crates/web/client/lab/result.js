// One run: its answer in a sentence and a chart, its patch, its figures, its games and its report.

import { api, hasSecret } from "../lib/api.js";
import { dataTable } from "../lib/data-table.js";
import { h, show } from "../lib/dom.js";
import { capitalised, counted, dated, useDisplayNames } from "../lib/words.js";
import { replayLink } from "../lib/links.js";
import { commandLine } from "./command.js";
import { figures } from "./figures.js";
import { patchSection } from "./patch.js";

/** @param {string} id */
async function games(id) {
  /** @type {RunHeading & { games: GameLine[], outliers: { label: string, figure: string, game: GameLine }[] }} */
  const { cannot_replay, games, outliers } = await api(`runs/${id}`);
  const href = (/** @type {GameLine} */ { side, seed }) =>
    !cannot_replay && replayLink({ kept: { run: id, side, seed } });
  const seedOf = (/** @type {GameLine} */ { side, seed }) => `Seed ${seed}${side ? `, variant ${side}` : ""}`;
  /** @type {import("../lib/data-table.js").DataColumn<GameLine>[]} */
  const columns = [
    { heading: "Game", value: seedOf, cell: (game) => h("a", { href: href(game) }, seedOf(game)) },
    { heading: "Turns", value: ({ turns }) => turns },
    { heading: "Wars", value: ({ wars }) => wars },
    { heading: "Victory", value: ({ victory }) => capitalised(victory ?? "none") },
    { heading: "Winner", value: ({ winner }) => winner },
  ];
  const outlier = (/** @type {(typeof outliers)[number]} */ { label, figure, game }) =>
    h("a.card", { href: href(game) }, h("small", label), h("b", figure), h("span.muted", seedOf(game)));
  return (
    games.length > 0 && [
      h("h2", `Watch any of its ${counted(games.length, "game")}`),
      cannot_replay && h("p.notice", cannot_replay),
      h("div.outliers", outliers.map(outlier)),
      await dataTable("games", columns, games, 12),
    ]
  );
}

/** @param {Visit} visit */
export async function runPage({ path: [id], signal }) {
  /** @type {[RunAnswer, Job[]]} */
  const [answer, jobs] = await Promise.all([
    api(`runs/${id}/answer`),
    hasSecret() ? api("lab/jobs").catch(() => []) : [],
  ]);
  const { name, about, table, written_at, verdict, result, files, finished } = answer;
  if (!signal.aborted) useDisplayNames(answer);
  const job = jobs.find(({ run }) => run === id);
  const drawn = result && verdict && (await figures(result));
  const tables = drawn ? await drawn.tables() : [];
  const played = h("section.card.stack");
  games(id).then((content) => show(played, content));
  const address = (/** @type {string} */ file) => `/api/runs/${id}/files/${file}`;
  return h(
    "div.page.narrow.stack",
    h(
      "p.row",
      result && h("span.tag.pleased", capitalised(result.kind)),
      h("b", name),
      job && h("a", { href: `#/mod/${job.request.rules}` }, job.rules_name),
      written_at && h("small", dated(written_at)),
    ),
    h("h1", verdict?.headline ?? about),
    verdict && h("p.lead", verdict.lead),
    !finished &&
      h(
        "p.notice",
        "This run is unfinished. ",
        job ? h("a", { href: `#/progress/${job.id}` }, "Go to its job.") : "The command that began it resumes it.",
      ),
    verdict?.cautions.map((caution) => h("p.notice", caution)),
    drawn?.chart && h("section.card", drawn.chart),
    h("p.muted", [verdict && about, table].filter(Boolean).join(". ")),
    await patchSection(answer),
    tables.length > 0 &&
      h(
        "section.card",
        h("h2", "The figures"),
        tables,
        h(
          "div.stack.tight.notes",
          verdict?.notes.map((note) => h("small", note)),
        ),
      ),
    job && commandLine(job.command),
    played,
    h(
      "div.row",
      files.map((file) => h("a.button", { href: address(file), download: file }, file)),
    ),
    files.includes("report.html") &&
      h("iframe.report", { src: address("report.html"), sandbox: "", title: "The run's report" }),
  );
}
