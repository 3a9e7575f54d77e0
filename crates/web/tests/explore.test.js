import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Site, corpus, fixture, until } from "./site.js";

test("a value is traced, changed, compared and downloaded as a patch", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  await site.visit("explore/civ4/Techs");
  await site.setUp({ World: "Duel" });
  await site.button(/^Writing/).click();
  await page.getByText(/techs\.toml:\d+/).waitFor();
  await page.getByLabel("TECH_WRITING.iCost").fill("777");
  const patch = readFileSync(await site.download("Download the patch"));
  execFileSync("git", ["apply"], { cwd: site.folder, input: patch });
  assert.equal(
    JSON.parse(site.regent("inspect", "--rules=calibrated.toml", "--get=TECH_WRITING.iCost", "--json")).value,
    777,
  );

  await site.setUp({ "Pairs of games, at most": 4, Until: "Classical" });
  await site.button("Run the comparison").click();
  await page.getByText("4 pairs of games").waitFor();
  await page.getByRole("link", { name: "Open the report" }).click();
  await page.getByRole("link", { name: "Seed 1, variant 1" }).last().click();
  await page.getByRole("slider").waitFor();
});

for (const rules of ["civ4", "civ3", "vp"]) {
  test(`a number of each sheet of ${rules} leads to its line`, async (context) => {
    const site = await Site.open(context);
    for (const [sheet, number] of [
      ["Levels", "td .number"],
      ["Leaders", "td .number"],
      ["Techs", ".tech"],
      ["Calendar", "td .number"],
    ]) {
      await site.visit(`explore/${rules}/${sheet}`);
      await site.page.getByRole("tab", { name: sheet, selected: true }).waitFor();
      await site.page.locator(number).first().click();
      await site.page
        .getByText(/\.toml:\d+/)
        .first()
        .waitFor();
    }
  });
}

test("a leader is put into words", async (context) => {
  const site = await Site.open(context);
  await site.visit("explore/civ4/Leaders");
  await site.button("Gandhi").click();
  await site.page.getByRole("heading", { name: "Starting wars" }).waitFor();
});

test("a name from a mod stays text", async (context) => {
  const site = await Site.open(context, ["--rules", fixture("markup"), "--base", "civ4"]);
  await site.visit("explore/given/Techs");
  await site.button(/<img>/).click();
  await site.page.getByRole("heading", { name: /<img>/ }).waitFor();
  assert.equal(await site.page.locator("main img").count(), 0);
});

/** Clicks the ladder's number in a row and a level's column. */
async function clickLadder({ page }, row, level) {
  const line = page.getByRole("row", { name: row }).first();
  await line.waitFor();
  const column = (await page.locator("thead").first().locator("th").allTextContents()).indexOf(level);
  const number = line.locator("th, td").nth(column).locator("button");
  await number.click();
  return number.textContent();
}

test("a comparison plays the level that was edited, names what it played, lasts, and stops", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  await site.visit("explore/civ4/Levels");
  await site.setUp({ World: "Duel" });
  await page
    .getByRole("row", { name: /^iAITrainPercent/ })
    .getByRole("button")
    .last()
    .click();
  const box = page.getByLabel("HANDICAP_DEITY.iAITrainPercent", { exact: true });
  await box.fill("1.5");
  await page.getByText("Whole numbers only").waitFor();
  await box.fill("30");
  await site.setUp({ "Pairs of games, at most": -3 });
  await site.button("Run the comparison").click();
  await page.getByText(/whole number from/).waitFor();
  await site.setUp({ "Pairs of games, at most": 2, Until: "Classical" });
  await site.button("Run the comparison").click();
  await page.getByText(/2 pairs of games\. Deity/).waitFor();
  await box.fill("31");
  await page.getByText("is of other values: HANDICAP_DEITY.iAITrainPercent=30.").waitFor();

  await site.setUp({ "Pairs of games, at most": 50_000, Until: "The game's end" });
  await site.button("Run the comparison").click();
  await site.button("Stop").waitFor();
  await site.link("Watch").click();
  await site.heading("Watch").waitFor();
  await page.goBack();
  await page.reload();
  await site.button("Undo HANDICAP_DEITY.iAITrainPercent").waitFor();
  await site.button("Stop").click();
  await page.getByText("Stopped. Its games are kept").waitFor();
});

test("the steps follow the level and an undone change, and are legible at any width", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  await site.visit("explore/civ4/Techs");
  await site.button(/^Writing/).click();
  const result = page.locator(".result");
  const onNoble = await result.textContent();
  await site.setUp({ Level: "Deity" });
  await until(async () => (await result.textContent()) !== onNoble);
  assert.ok((await site.button(/^Writing/).textContent()).includes(await result.textContent()));
  const box = page.getByLabel("TECH_WRITING.iCost", { exact: true });
  const stated = await box.inputValue();
  await box.fill("777");
  await site.button("Undo TECH_WRITING.iCost").click();
  await until(async () => (await box.inputValue()) === stated);

  await page.getByRole("tab", { name: "Levels" }).click();
  await page
    .getByRole("row", { name: /^FreeTechs/ })
    .getByRole("button")
    .first()
    .click();
  await page.locator(".source .stated").waitFor();
  assert.deepEqual(await site.overlaps(".source"), []);
  await page
    .getByRole("row", { name: /^iAITrainPercent/ })
    .getByRole("button")
    .last()
    .click();
  await page.locator(".source input").waitFor();
  assert.deepEqual(await site.overlaps(".source"), []);

  const lastRow = page.locator(".sheet tbody tr").last();
  await lastRow.scrollIntoViewIfNeeded();
  const [heading, sheet] = await Promise.all(
    [page.locator(".sheet th", { hasText: "Field" }).last(), page.locator(".sheet")].map((it) => it.boundingBox()),
  );
  assert.ok(heading.y >= sheet.y - 1, "the headings have scrolled away");
});

test("a leader's steps end in the number that was clicked, and attitudes sort by warmth", async (context) => {
  const site = await Site.open(context, ["--rules", corpus("civ4-bts")]);
  const { page } = site;
  await site.visit("explore/given/Leaders");
  await site.button("War %").waitFor();
  const headings = await page.locator("thead th").allTextContents();
  const cells = (heading) => page.locator(`tbody tr > :nth-child(${headings.indexOf(heading) + 1}) button`);
  for (const heading of ["War %", "Near", "Far", "Tech limit", "Units %"]) {
    for (const row of [0, 3]) {
      await cells(heading).nth(row).click();
      const last = await page.locator(".steps li .sum b").last().textContent();
      assert.equal(Number(last), Number(await cells(heading).nth(row).textContent()), heading);
    }
  }
  await site.button("Trades at").click();
  const warmth = ["Furious", "Annoyed", "Cautious", "Pleased", "Friendly", "never"];
  const ranks = (await cells("Trades at").allTextContents()).map((text) => warmth.indexOf(text));
  assert.ok(
    new Set(ranks).size > 2 &&
      [ranks.toSorted(), ranks.toSorted().reverse()].some((it) => String(it) === String(ranks)),
  );
});

test("a Civ3 file has all its eras and the steps of its optimal cities, and is downloaded edited", async (context) => {
  const site = await Site.open(context, ["--rules", corpus("civ3/stock-conquests.biq")]);
  const { page } = site;
  await site.visit("explore/given/Calendar");
  await page.getByRole("row", { name: /^Modern Times/ }).waitFor();
  await page.getByRole("tab", { name: "Levels" }).click();
  const clicked = await clickLadder(site, /^Optimal cities.* AI/, "Sid");
  assert.equal(await page.locator(".steps li .sum b").last().textContent(), clicked);

  await page.getByRole("tab", { name: "Techs" }).click();
  await site.button(/^Alphabet/).click();
  await page.getByLabel("TECH_Alphabet.cost").fill("77");
  copyFileSync(await site.download("Download the patch"), site.path("edited.biq"));
  assert.equal(site.regent("inspect", "--rules=edited.biq", "--get=TECH_Alphabet.cost").trim(), "77");
});

test("Vox Populi's database shows its own techs, leaders and eras", async (context) => {
  const site = await Site.open(context, ["--rules", corpus("civ5-merged/vp-5.1.4.sqlite")]);
  const builtIn = await site.api("rules/vp");
  const own = await site.api("rules/given");
  for (const [sheet, table] of [
    ["Techs", "techs"],
    ["Leaders", "leaders"],
  ]) {
    const { name } = own[table].find(({ name }) => !builtIn[table].some((other) => other.name === name));
    await site.visit(`explore/given/${sheet}`);
    await site.page.locator(".sheet").getByText(name, { exact: true }).first().waitFor();
  }
  await site.visit("explore/given/Calendar");
  const classical = own.techs.filter(({ era }) => era === 1);
  await site.page
    .getByRole("row", { name: /^Classical/ })
    .getByRole("button")
    .first()
    .click();
  assert.equal(
    await site.page
      .locator(".source code", { hasText: /^TECH_/ })
      .first()
      .textContent(),
    `${classical[0].type}.Cost`,
  );
  assert.equal(await site.page.locator(".source").count(), classical.length);
  await site.visit("explore/given/Levels");
  await site.page.locator("td .number").first().click();
  await site.page
    .locator(".source code", { hasText: /^HANDICAP_/ })
    .first()
    .waitFor();
});

test("Caveman2Cosmos's tree has a search, eras and whole names, and its comparison warns", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  const { id: rules } = await site.api("lab/mods", { path: corpus("civ4-c2c"), bases: [corpus("civ4-bts")] });
  await site.visit(`explore/${rules}/Techs`);
  await page.locator(".tech").first().waitFor();
  for (const era of await page.locator(".tech-tree button[aria-pressed]").all()) {
    await era.click();
    const cut = (names) =>
      names
        .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1)
        .map((it) => it.textContent);
    assert.deepEqual(await page.locator(".tech b").evaluateAll(cut), []);
  }
  await site.setUp({ World: "Duel", Speed: "Blitz" });
  await page.locator(".tech").first().waitFor();
  await page.getByLabel("Find a tech").fill("Language");
  await page.keyboard.press("Enter");
  const requests = [];
  page.on("request", (request) => /api\/rules\/[^/]+\/(?!version)/.test(request.url()) && requests.push(request.url()));
  await page.keyboard.press("Enter");
  await page.getByLabel("TECH_LANGUAGE.iCost").fill("77");
  assert.ok(requests.length <= 2, String(requests));

  const flags = { world: "duel", speed: "blitz", turns: 2 };
  const { id } = await site.api("comparisons", { rules, changes: { "TECH_LANGUAGE.iCost": 77 }, games: 2, flags });
  await until(async () => (await site.api(`comparisons/${id}`)).result);
  await site.visit(`run/${(await site.api(`comparisons/${id}`)).run}`);
  const warning = await page
    .locator(".notice", { hasText: /trust a difference/ })
    .first()
    .textContent();
  await page.frameLocator("iframe").getByText(warning).waitFor();
});
