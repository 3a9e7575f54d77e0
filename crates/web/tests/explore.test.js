import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Site, fixture } from "./site.js";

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
      ["Ladder", "td .number"],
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
