import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Site, until } from "./site.js";

test("an outlier's replay scrubs both ways and tells why a war began", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  site.regent(
    "simulate",
    "--games=3",
    "--world=tiny",
    "--players=5",
    "--map=pangaea",
    "--option=aggressive-ai",
    "--turns=250",
    "--out=run",
  );
  const games = readFileSync(join(site.folder, "run/games.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  await site.visit("watch");
  await page.getByRole("link", { name: /^Open run/ }).click();
  const { record } = await site.answer("/replay", () => page.getByRole("link", { name: /Most wars/ }).click());
  const kept = games.find(({ seed }) => seed === record.seed);
  const scrub = async (turn) => {
    const frame = await site.answer(`/replay/${turn}`, () => page.getByRole("slider").fill(String(turn)));
    await page.getByText(`Turn ${turn}`, { exact: true }).waitFor();
    return frame;
  };
  assert.equal((await scrub(kept.turns)).hash, kept.hash);

  const [war] = kept.wars;
  await scrub(war.start);
  assert.equal(await page.locator("[data-kind=war]").count(), 0);
  await scrub(war.start + 1);
  const told = page.locator("[data-kind=war]").last();
  await told.locator("summary").click();
  assert.ok((await told.locator(".why").innerText()).toLowerCase().includes(war.reason.toLowerCase()));

  await page.getByRole("combobox", { name: "Events" }).selectOption("The last turn's choices");
  await scrub(1);
  await page.locator("[data-kind=choice] summary").first().click();
  await page.locator("[data-kind=choice][open] .why").waitFor();
  await scrub(war.start + 1);

  await page.getByRole("tab", { name: "Attitudes" }).click();
  await page.locator(".matrix .fighting").first().click();
  assert.match(await page.locator(".panel .terms").innerText(), /war/i);
  await page.getByRole("tab", { name: "Charts" }).click();
  const chart = page.getByLabel("score by turn");
  await chart.waitFor();
  assert.equal(await chart.locator("[aria-label=line] path").count(), kept.players.length);
  const fogged = await site.answer("?fog=1", () => page.getByRole("combobox", { name: "Fog" }).selectOption("1"));
  assert.ok(fogged.scene.tiles.sight.includes(0));
});

test("a run of another engine opens, and says that it cannot be replayed", async (context) => {
  const site = await Site.open(context);
  site.regent("simulate", "--games=2", "--world=duel", "--turns=10", "--out=run");
  for (const path of ["run/run.json", "run/games.jsonl"].map((name) => join(site.folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(/"regent [^"]+"/g, '"regent 0.0.1 0123"'));
  }
  await site.visit("watch");
  await site.page.getByRole("link", { name: /^Open run/ }).click();
  await site.page.getByText("cannot be replayed: Regent's play has changed").waitFor();
  await site.page.frameLocator("iframe").getByRole("heading").first().waitFor();
  assert.equal(await site.page.getByRole("link", { name: /Seed/ }).count(), 0);
});

test("a replay keeps its turn, its keys, its fog and 18 colours", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  await site.visit("watch");
  await site.setUp({ World: "Standard", Rivals: 17, Seed: 11, "Turn limit": 40 });
  const { events } = await site.answer("/replay", () => site.button("Watch the game").click());
  const slider = page.getByRole("slider");
  await slider.waitFor();
  const colours = await page
    .locator(".legend .badge")
    .evaluateAll((all) => all.map((it) => it.style.getPropertyValue("--colour")));
  assert.equal(new Set(colours).size, 18);
  await site.answer("/replay/30", () => slider.fill("30"));
  await page.getByText("Turn 30", { exact: true }).waitFor();
  await page.reload();
  await page.getByText("Turn 30", { exact: true }).waitFor();

  await page.getByRole("combobox", { name: "Events" }).selectOption("Cities");
  const foundings = page.locator("[data-kind=city]");
  assert.equal(await foundings.count(), events.filter(({ kind, turn }) => kind === "city" && turn < 30).length);
  const all = await foundings.count();
  await page.getByRole("combobox", { name: "Fog" }).selectOption("0");
  await until(async () => (await foundings.count()) < all / 2);
  assert.ok((await foundings.count()) > 0);

  await slider.click();
  const dragged = Number(await slider.inputValue());
  await page.keyboard.press("Space");
  await until(async () => Number(await slider.inputValue()) > dragged + 1);
});
