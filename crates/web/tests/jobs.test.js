// The lab's own pages, on small made-up rules.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Modder } from "./modder.js";
import { Site, fixture, until } from "./site.js";

const rulesWith = (cost) => `format = 1\nextends = "civ4"\n\n[tech.TECH_WRITING]\niCost = ${cost}\n`;

async function openOwnRules(context) {
  const site = await Site.open(context);
  writeFileSync(site.path("mine.toml"), rulesWith(120));
  await site.enter();
  const modder = new Modder(site);
  await modder.open(site.path("mine.toml"));
  return { site, modder, page: site.page };
}

test("a mod is found in the game's folder, and is remembered", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  const mods = site.path(
    ".local/share/Steam/steamapps/common/Sid Meier's Civilization IV Beyond the Sword/Beyond the Sword/Mods",
  );
  mkdirSync(mods, { recursive: true });
  writeFileSync(`${mods}/mine.toml`, rulesWith(120));
  await site.visit("");
  await page.getByText("go in by the second link").waitFor();
  await site.enter();
  assert.ok(!page.url().includes(site.secret));
  await site.button(/Its mods/).click();
  await site.button(/mine\.toml/).click();
  await until(async () => (await page.getByLabel("Mod", { exact: true }).inputValue()).endsWith("mine.toml"));
  await site.button("Open").click();
  await site.heading("What it can play").waitFor();

  await site.stop();
  await site.start();
  await site.enter();
  await site.link(/^mine/).click();
  await site.heading("What Regent read").waitFor();
});

test("an era's target is dragged, moved by keys, or taken from the calendar", async (context) => {
  const { site, modder, page } = await openOwnRules(context);
  await modder.turnTo("Pace");
  const handle = page.getByRole("slider", { name: "Classical" });
  const turn = async () => Number(await handle.getAttribute("aria-valuenow"));
  const usual = await turn();
  const { x, y, width, height } = await handle.locator("span").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 80, y + height / 2);
  await page.mouse.up();
  const dragged = await turn();
  assert.ok(dragged < usual);
  await handle.press("ArrowRight");
  await page.reload();
  await page.locator(".command", { hasText: `ERA_CLASSICAL=${dragged + 1} ` }).waitFor();
  await site.button("Take them from the calendar").click();
  await page.locator(".command", { hasText: new RegExp(`ERA_CLASSICAL=${usual} .*ERA_INDUSTRIAL=`) }).waitFor();

  await modder.fill({ "Games, at most": -3 });
  await page.getByText(/whole number/).waitFor();
});

test("a job shows its estimates, holds up the next, and outlives a reload, a stop and a crash", async (context) => {
  const { site, modder, page } = await openOwnRules(context);
  const start = async (name, games) => {
    await modder.turnTo("Pace", "Measure it as it is");
    await modder.fill({ World: 1, Games: games, "Stop each game at": 1, "Games at once": 1, "Name of the run": name });
    return modder.start("Play the games");
  };
  const long = await start("A long one", 100_000);
  await page.getByText(/\d+ of 100,000 games, about .* left/).waitFor();
  await page.reload();
  await page.getByText(/^So far: /).waitFor();
  await start("A short one", 2);
  await page.getByText("Waiting for the jobs before it").waitFor();
  await site.link(/A long one, and 1 waiting/).click();
  await site.button("Stop").click();
  await page.getByText("Stopped. Its games are kept").waitFor();
  await site.link("Runs").click();
  await site.link(/^Open A short one/).waitFor();
  await page
    .getByRole("row", { name: /A long one/ })
    .getByText("Unfinished")
    .waitFor();

  await site.button("Resume A long one").click();
  await site.visit(`progress/${long.id}`);
  await page.getByText(/\d+ of 100,000 games/).waitFor();
  await site.stop();
  await page.getByText("The server does not answer").waitFor();
  await site.start();
  await site.enter();
  await site.link("Runs").click();
  await page.getByText("Regent ended before it did").waitFor();
});

test("each run says what it was, and when", async (context) => {
  const site = await Site.open(context);
  const small = ["--world=duel", "--turns=5", "--games=2"];
  site.regent("compare", "--change=TECH_WRITING.iCost=9", ...small, "--out=one");
  site.regent("levels", "--measure", ...small, "--out=two");
  site.regent("calendar", "--fit", "--speed=normal", "--length=400", "--out=three");
  await site.visit("runs");
  for (const about of [/one: .*TECH_WRITING\.iCost/, /two: .*levels/i, /three: .*calendar/i]) {
    const row = site.page.getByRole("row").filter({ has: site.link(about) });
    assert.match(await row.getByRole("cell").last().textContent(), /\d:\d\d/);
  }
});

test("files that change on the disk are read again, for the cards, the steps and the patch", async (context) => {
  const { site, modder, page } = await openOwnRules(context);
  await site.visit(`explore/${modder.id}/Techs`);
  const card = site.button(/^Writing/);
  const before = await card.textContent();
  writeFileSync(site.path("mine.toml"), "iCost = = 1");
  await page.getByText(/mine\.toml:1/).waitFor();
  const edited = rulesWith(500).replace("[tech", "[tech.TECH_COPPER_SMELTING]\niCost = 120\n\n[tech");
  writeFileSync(site.path("mine.toml"), edited);
  await until(async () => (await card.count()) > 0 && (await card.textContent()) !== before);
  await card.click();
  await page.getByText("mine.toml:8").waitFor();
  await page.getByLabel("TECH_WRITING.iCost").fill("777");
  assert.match(readFileSync(await site.download("Download the patch"), "utf8"), /^-iCost = 500\n\+iCost = 777$/m);

  await site.button("Apply…").click();
  await page.getByRole("dialog").getByText("777").waitFor();
  await site.answer("/apply", () => site.button("Apply").click());
  assert.equal(readFileSync(site.path("mine.toml"), "utf8"), edited.replace("500", "777"));
  await site.link("Lab").click();
  await site.button("Undo the last apply").click();
  await site.answer("/undo", () => site.button("Undo").click());
  assert.equal(readFileSync(site.path("mine.toml"), "utf8"), edited);
});

test("a name from a mod stays text in a form and in a diff", async (context) => {
  const site = await Site.open(context);
  await site.enter();
  const modder = new Modder(site);
  await modder.open(site.copy(fixture("markup"), "<img> & 'mod'"), "civ4");
  await modder.turnTo("Compare");
  await site.page.getByLabel("What do you want to change?").fill("<img>");
  await site.button(/<img>/).click();
  await site.page.getByLabel(/\.iCost$/).fill("777");
  await modder.fill({ World: 1, "Last turn": 5, "Pairs of games, at most": 2 });
  await site.button("Apply…").click();
  await site.button("Cancel").waitFor();
  assert.equal(await site.page.locator("main img, dialog img").count(), 0);
  await site.button("Cancel").click();
  await modder.start("Run the comparison");
  assert.deepEqual(await modder.result(), await modder.resultOfCommand());
  assert.equal(await site.page.locator("main img").count(), 0);
});
