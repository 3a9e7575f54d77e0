// A real mod of each game is opened, studied with each job, patched and restored, with no terminal.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { Modder } from "./modder.js";
import { Site, contents, corpus } from "./site.js";

/** Regent refuses the jobs that a mod `lacks`, and says why. */
const MODS = {
  Civ4: { source: "civ4-kmod", name: "K-Mod", base: "civ4-bts", key: "TECH_MINING.iCost", lacks: {} },
  Civ3: {
    source: "civ3/will-to-power.biq",
    name: "Will to Power.biq",
    key: "TECH_Alphabet.cost",
    lacks: { calendar: /seven fixed segments/ },
  },
  "Vox Populi": {
    source: "civ5-merged/vp-5.1.4.sqlite",
    name: "Civ5DebugDatabase.db",
    key: "GAMESPEED_STANDARD.ResearchPercent",
    // Its second era already comes near the usual target, which would leave nothing to patch.
    target: 80,
    lacks: {},
  },
};

/** Few and short games on the smallest world. */
const SMALL = { World: 1, Players: 2, "Last turn": 30 };

/** Each sets up its form, and returns the name of the button that starts it. */
const JOBS = {
  async simulate(modder) {
    await modder.turnTo("Pace", "Measure it as it is");
    await modder.fill({ ...SMALL, Games: 3, "Last turn": 150, "Stop each game at": 1 });
    return "Play the games";
  },
  async compare(modder, { key }) {
    await modder.turnTo("Compare");
    await modder.find("What do you want to change?", key.split(".")[0]);
    await modder.fill({ ...SMALL, [key]: 777, "Pairs of games, at most": 3 });
    return "Run the comparison";
  },
  async levels(modder) {
    await modder.turnTo("Levels");
    await modder.fill({ ...SMALL, "Games on each level": 2 });
    return "Measure the levels";
  },
  async ablate(modder) {
    await modder.turnTo("Levels", "Weigh one level's fields");
    await modder.fill({ ...SMALL, "Games for each field": 2, "Last turn": 10 });
    return "Weigh the fields";
  },
  async ladder(modder) {
    await modder.turnTo("Levels", "Even them out");
    await modder.fill({ ...SMALL, "Games, at most": 200, "Last turn": 5 });
    return "Even the levels";
  },
  async leaders(modder) {
    await modder.turnTo("Leaders");
    await modder.fill({ ...SMALL, "Only these leaders": 1, Games: 4 });
    await modder.fill({ "Only these leaders": 2 });
    return "Play the tournament";
  },
  async balance(modder, { unit }) {
    await modder.turnTo("Balance");
    await modder.fill({ ...SMALL, "Rank the": "units", Games: 8 });
    await modder.find("Only these", unit);
    return "Rank them";
  },
  async tune(modder, { unit }) {
    await modder.turnTo("Tune");
    await modder.find("What is too strong or too weak?", unit);
    await modder.page.getByRole("combobox", { name: "The number to tune" }).waitFor();
    await modder.fill({ ...SMALL, "Games, at most": 200, "Last turn": 10 });
    return "Find the value";
  },
  async observe(modder, { table }) {
    await modder.turnTo("Real games");
    await modder.page.getByLabel("Logs", { exact: true }).setInputFiles(table);
    await modder.site.button("Remove games.csv").waitFor();
    await modder.fill({ "Last turn": "" });
    return "Read the logs";
  },
  async advise(modder, { era }) {
    await modder.turnTo("Real games", "Set the pace from logs");
    await aim(modder, era, 100);
    return "Advise the costs";
  },
  async calendar(modder) {
    await modder.turnTo("Pace", "Fit the calendar");
    await modder.fill({ "Turns in a game": 400, Speed: 1 });
    return "Fit the calendar";
  },
  async pace(modder, { era, target = 40 }) {
    await modder.turnTo("Pace");
    await aim(modder, era, target);
    await modder.fill({ "Games, at most": 60, "Percent that an era may miss by": 30 });
    return "Find the costs";
  },
};

/** Leaves one era with a target. */
async function aim({ page }, era, turn) {
  for (const box of await page.getByLabel(/^Turn of /).all()) await box.fill("");
  await page.getByLabel(`Turn of ${era.name}`).fill(String(turn));
}

async function subjectsIn(site, id) {
  const { eras, units } = await site.api(`rules/${id}/played`);
  const rows = [58, 61, 63, 66].map((turn, game) => `${game},AI,${eras[1].type},${turn}`);
  const buffer = Buffer.from(["game,player,era,turn", ...rows, ""].join("\n"));
  return {
    era: eras[1],
    unit: units.find(({ type }) => /_(WARRIOR|SPEARMAN)$/i.test(type)).type,
    table: { name: "games.csv", mimeType: "text/csv", buffer },
  };
}

/** Applies the patch of the result that is open, and takes it back. Civ5's becomes a small mod among the runs. */
async function patchAndRestore(site, path) {
  const before = contents(path);
  await site.button("Apply").click();
  await site.button("Undo").and(site.page.locator(":enabled")).waitFor();
  const overlay = await site.page.locator("b.good code").allTextContents();
  if (overlay.length) assert.match(Object.values(contents(overlay[0])).join(), /UPDATE /i);
  else assert.ok(!isDeepStrictEqual(contents(path), before));
  await site.button("Undo").click();
  await site.button("Apply").and(site.page.locator(":enabled")).waitFor();
  assert.ok(isDeepStrictEqual(contents(path), before) && !overlay.some(existsSync));
}

for (const [game, { source, name, base, key, target, lacks }] of Object.entries(MODS)) {
  test(`a mod of ${game}`, async (context) => {
    const site = await Site.open(context, null);
    const path = site.copy(corpus(source), name);
    await site.doubleClick();
    const modder = new Modder(site);
    await modder.open(path, base && corpus(base));
    await site.page.getByText(/\d+ errors?, \d+ warnings?/).waitFor();
    const subjects = { key, target, ...(await subjectsIn(site, modder.id)) };
    for (const [job, setUp] of Object.entries(JOBS)) {
      await context.test(job, async () => {
        await modder.start(await setUp(modder, subjects));
        if (lacks[job]) return site.page.locator("h1, [role=status] .notice").filter({ hasText: lacks[job] }).waitFor();
        await modder.checkAnswer();
        if (["advise", "pace"].includes(job)) await patchAndRestore(site, path);
      });
    }
  });
}
