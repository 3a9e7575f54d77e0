import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Site } from "./site.js";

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
  await page.getByRole("link", { name: "Open" }).click();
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
  assert.equal(await page.getByRole("img", { name: "score by turn" }).locator("polyline").count(), kept.players.length);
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
  await site.page.getByRole("link", { name: "Open" }).click();
  await site.page.getByText("cannot be replayed: Regent's play has changed").waitFor();
  await site.page.frameLocator("iframe").getByRole("heading").first().waitFor();
  assert.equal(await site.page.getByRole("link", { name: /Seed/ }).count(), 0);
});
