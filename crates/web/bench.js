// Times each page, and a click on it, on a large mod and on the game under it: node bench.js MOD BASE

import { resolve } from "node:path";
import { Site, until } from "./tests/site.js";

const ROUNDS = 7;

/**
 * For each page: its address, what shows once it is open, what to click, and what shows once that is answered.
 * Text to type may follow a box.
 */
const pagesOf = ({ id, run, replay }) => ({
  Home: [`mod/${id}`, "section:last-child .between", "summary", "details[open] .names"],
  Pace: [`job/${id}/pace`, ".command", ["[type=number]", "99"], ".command"],
  Compare: [`job/${id}/compare`, "[role=status] *", ["[type=search]", "writ"], ".found button"],
  Levels: [`job/${id}/levels`, ".command", ".tabs a:nth-child(2)", ".command"],
  Leaders: [`job/${id}/leaders`, ".command", ["[inputmode]", "99"], ".command"],
  Balance: [`job/${id}/balance`, ".command", ["[type=search]", "i"], ".found button"],
  Tune: [`job/${id}/tune`, "[role=status] *", ["[type=search]", "spear"], ".found button"],
  "Real games": [`job/${id}/observe`, ".drop", ".tabs a:nth-child(2)", ".targets"],
  "Explore: levels": [`explore/${id}/Levels`, "td .number", "td .number", ".steps"],
  "Explore: leaders": [`explore/${id}/Leaders`, "td .number", "td .number", ".steps"],
  "Explore: techs": [`explore/${id}/Techs`, ".tech", ".tech", ".steps"],
  "Explore: calendar": [`explore/${id}/Calendar`, "td .number", "td .number", ".steps"],
  Runs: ["runs", "table a", "table a", "figure"],
  "A run": [`run/${run}`, ".outliers", "th button", "tbody tr"],
  Watch: ["watch", "table a", "details summary", "details[open] select"],
  "A replay": [replay, ".legend div", "[aria-label='A turn on']", ".date b"],
  Play: ["play", "form select", "details summary", "details[open] select"],
  "A game: research": ["game/game", ".scores div", "button.research", ".tech"],
  "A game: government": ["game/game", ".scores div", "[aria-label=Treasury]", ".accounts"],
  "A game: a city": ["game/game", ".scores div", "button.big", ".orders"],
  "A game: end of turn": ["game/game", ".scores div", ".turn .glass", ".date b"],
});

/** In the page. The milliseconds from the act to the frame after the one in which a new such element is there. */
async function timed([act, sign]) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const old = new Set(document.querySelectorAll(sign));
  await frame();
  const began = performance.now();
  const [selector, text] = [act.click].flat();
  const target = selector && document.querySelector(`main ${selector}, #bar ${selector}`);
  if (act.visit) location.hash = `#/${act.visit}`;
  else if (text) Object.assign(target, { value: text }).dispatchEvent(new Event("input"));
  else target.click();
  while ([...document.querySelectorAll(sign)].every((element) => old.has(element))) {
    if (performance.now() > began + 60_000) throw new Error(`no ${sign} came`);
    await frame();
  }
  await frame();
  return performance.now() - began;
}

/** Opens the mod, and makes a run and a game of it. */
async function prepared(closers, path, base) {
  const site = await Site.open({ after: (close) => closers.push(close) });
  await site.enter();
  const began = performance.now();
  const { id } = await site.api("lab/mods", { path, bases: base ? [base] : [] });
  const read = performance.now();
  await site.visit(`mod/${id}`);
  await site.page.locator("[data-prepared]").waitFor();
  const seconds = [read - began, performance.now() - read].map((time) => (time / 1000).toFixed(1));
  console.log(`${path}: read in ${seconds[0]} s, and its pages worked out in ${seconds[1]} s more`);
  const setup = { rules: id, world: "duel", players: 3, turns: 10, seed: 1 };
  const flags = { world: "duel", players: 3, turns: 10, games: 2 };
  const job = await site.api("lab/jobs", { rules: id, job: "levels", flags });
  await until(async () => (await site.api(`lab/jobs/${job.id}`)).state === "done");
  await site.api("games", { ...setup, turns: 100 });
  const { cities } = await site.api("games/game/hand-over", { turns: 60 });
  // With nothing to build and no tech to choose, the large button opens the capital.
  await site.api("games/game/commands", { help: { research: true } });
  while (cities[0].queue.pop()) await site.api("games/game/commands", { city: [cities[0].id, { dequeue: 0 }] });
  const { run } = await site.api(`lab/jobs/${job.id}`);
  return { site, pages: pagesOf({ id, run, replay: `replay/${encodeURIComponent(JSON.stringify({ new: setup }))}` }) };
}

async function measure({ site, pages }, name) {
  const [visit, opened, click, answered] = pages[name];
  await site.visit("");
  await site.heading("Open a mod").waitFor();
  return [await site.page.evaluate(timed, [{ visit }, opened]), await site.page.evaluate(timed, [{ click }, answered])];
}

const [mod, base] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? "", path));
const closers = [];
try {
  const sides = [await prepared(closers, base), await prepared(closers, mod, base)];
  const rows = {};
  for (const name of Object.keys(sides[0].pages)) {
    const times = sides.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, subject] of sides.entries()) times[side].push(await measure(subject, name));
    }
    const median = (all) => all.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)];
    const compared = (step, pick) => {
      const [small, large] = times.map((all) => pick(all.map((pair) => pair[step])));
      return `${large.toFixed(0)} / ${small.toFixed(0)} = ${(large / small).toFixed(1)}`;
    };
    const first = ([time]) => time;
    rows[name] = {
      Opens: compared(0, median),
      Click: compared(1, median),
      "First opening": compared(0, first),
      "First click": compared(1, first),
    };
  }
  console.log("Milliseconds on the mod, over those on its base:");
  console.table(rows);
} finally {
  for (const close of closers) await close();
}
