import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, fixture } from "./site.js";

/** Starts a game of two against one, and founds the capital. Returns the rival's capital's tile. */
async function start(site) {
  const { page } = site;
  await site.visit("play");
  await site.setUp({ World: "Duel", Map: "Pangaea", Rivals: 2, Seed: 3, "Turn limit": 30 });
  await page.getByLabel("Teams").fill("2");
  await page.getByText("Leaders", { exact: true }).click();
  await site.setUp({ "Your leader": "Gandhi", "Rival 1": "Alexander", "Rival 2": "Victoria" });
  const [request] = await Promise.all([page.waitForRequest(/api\/games$/), site.button("Start the game").click()]);
  await site.button("Found city").waitFor();
  await site.answer("/commands", () => page.keyboard.press("b"));
  const { scene } = await post(site, "replay/1", { new: request.postDataJSON() });
  await post(site, "games/game/commands", { help: { cities: true, research: true } });
  await post(site, "games/game/end-turn", {});
  return scene.cities.find(({ owner }) => owner === 2).tile;
}

async function post({ page, url }, route, data) {
  const response = await page.request.post(`${url}api/${route}`, { data });
  assert.ok(response.ok(), await response.text());
  return response.json();
}

async function unitCalled({ page, url }, name) {
  const get = async (route) => (await page.request.get(`${url}api/games/game${route}`)).json();
  const kind = (await get("/catalogue")).units.findIndex((unit) => unit.name === name);
  return (await get("")).units.find((unit) => unit.kind === kind).id;
}

/** Goes from unit to unit until that one has the panel. */
async function select(site, name) {
  const heading = site.page.locator(".unit:not([inert]) h2");
  await site.page.reload();
  while ((await heading.textContent()) !== name) {
    await Promise.all([site.page.waitForResponse(/units\/\d+$/), site.page.keyboard.press("w")]);
  }
}

test("a corporation, a flight, a spy's mission and a vote", async (context) => {
  const site = await Site.open(context, ["--rules", fixture("late.toml")]);
  const { page } = site;
  const capital = await start(site);

  await select(site, "Tycoon");
  await site.button(/Alexander.*Teammate/).waitFor();
  await site.answer("/commands", () => site.button(/Found Salters/).click());
  await page.getByText("Gandhi founds Salters").waitFor();

  await select(site, "Kite");
  const clickBeside = async () => {
    await page.keyboard.press("c");
    const { width, height } = await page.locator("canvas.world").boundingBox();
    await page.locator("canvas.world").click({ position: { x: width / 2 + 140, y: height / 2 } });
  };
  await site.button(/^Strike/).click();
  await clickBeside();
  await page.locator(".toast.bad").waitFor();
  await site.button(/^Scout/).click();
  const flown = await site.answer("/commands", clickBeside);
  assert.equal(flown.units.filter(({ moves }) => moves === 0).length, 1);

  for (const name of ["Agent", "Mole"]) {
    await post(site, "games/game/commands", { standing: [await unitCalled(site, name), { go_to: capital }] });
  }
  await post(site, "games/game/end-turn", {});
  await select(site, "Mole");
  await site.answer("/commands", () => site.button("Infiltrate").click());
  await site.button("Espionage").click();
  await page.getByText(/^Researches /).waitFor();
  await page.getByLabel("Weight on Victoria").fill("5");
  await site.answer("/commands", () => page.keyboard.press("Tab"));
  const slid = await site.answer("/commands", () => site.button("More espionage").click());
  assert.equal(slid.empire.sliders[3].percent, 10);
  await select(site, "Agent");
  await site.button("Missions").click();
  await page.getByText("There are too few espionage points").waitFor();
  assert.equal((await site.answer("/commands", () => site.button(/Poison Water/).click())).outcome.mission, "done");

  await select(site, "Tycoon");
  let state = await site.answer("/commands", () => site.button("Build Forum").click());
  while (!state.awaiting.some(({ kind }) => kind === "vote")) state = await post(site, "games/game/end-turn", {});
  await page.reload();
  await site.button("The assembly meets").click();
  await site.answer("/commands", () => site.button("Gandhi").click());
  await page.getByRole("button", { name: "Gandhi", pressed: true }).waitFor();
});
