import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Site, fixture } from "./site.js";

const KEYS = {
  "0,1": "Numpad8",
  "1,1": "Numpad9",
  "1,0": "Numpad6",
  "1,-1": "Numpad3",
  "0,-1": "Numpad2",
  "-1,-1": "Numpad1",
  "-1,0": "Numpad4",
  "-1,1": "Numpad7",
};

function keyToward({ width }, from, to) {
  const across = ((((to % width) - (from % width) + 1) % width) + width) % width;
  return KEYS[`${across - 1},${Math.floor(to / width) - Math.floor(from / width)}`];
}

/** Founds the capital, and chooses a tech and a build. */
async function settleIn(site) {
  await site.button("Found city").waitFor();
  const state = await site.answer("/commands", () => site.page.keyboard.press("b"));
  assert.equal(state.cities.length, 1);
  await site.button("Choose research").click();
  assert.ok((await site.answer("/commands", () => site.page.locator(".tech.open").first().click())).empire.research);
  await site.button("Choose a build").click();
  const built = await site.answer("/commands", () => site.page.locator("button.order").first().click());
  assert.equal(built.cities[0].queue.length, 1);
  return built;
}

async function endTurn(site) {
  await site.page.locator("aside.city").waitFor({ state: "hidden" });
  return site.answer("/end-turn", () => site.page.keyboard.press("Shift+Enter"));
}

async function playOut(site) {
  await site.button("Leave to AI").click();
  await site.button("Play to the end").click();
  return JSON.parse(readFileSync(await site.download("Export the game record"), "utf8"));
}

/** Walks the champion, by the keys, up to the rival's city. Returns the key that would attack. */
async function march(site, state, setup) {
  const { page } = site;
  const champion = state.units.toSorted((a, b) => b.moves - a.moves)[0];
  // The fog hides the city, but a replay of the same seed has it in the same place.
  const { scene } = await (await page.request.post(`${site.url}api/replay/1`, { data: { new: setup } })).json();
  const goal = scene.cities.find((city) => city.owner !== state.seat).tile;
  const { steps } = await (
    await page.request.get(`${site.url}api/games/${state.id}/units/${champion.id}/path/${goal}`)
  ).json();
  await site.button("Champion").click();
  await page.getByRole("heading", { name: "Champion" }).waitFor();
  let at = champion.tile;
  for (const { tile } of steps.slice(0, -1)) {
    state = await site.answer("/commands", () => page.keyboard.press(keyToward(state.scene, at, tile)));
    at = tile;
  }
  return keyToward(state.scene, at, goal);
}

test("a whole game: a city, a deal, a fight, a save, a restart and the end", async (context) => {
  const site = await Site.open(context, ["--rules", fixture("champions.toml")]);
  const { page } = site;
  await site.visit("play");
  await site.setUp({ World: "Duel", Map: "Pangaea", Rivals: 1, Seed: 4, "Turn limit": 30 });
  await page.getByText("Leaders", { exact: true }).click();
  await site.setUp({ "Your leader": "Gandhi", "Rival 1": "Victoria" });
  const [start] = await Promise.all([page.waitForRequest(/api\/games$/), site.button("Start the game").click()]);
  await settleIn(site);
  const attack = await march(site, await endTurn(site), start.postDataJSON());

  await site.button(/Victoria/).click();
  await page.getByRole("group", { name: "You give" }).getByLabel("World map").check();
  await page.getByText("Victoria would accept.").waitFor();
  let proposals = 0;
  page.on("request", (request) => (proposals += Number(Boolean(request.postData()?.includes('"propose"')))));
  const dealt = await site.answer("/commands", () => site.button("Propose").dblclick());
  assert.equal(dealt.outcome.accepted, true);

  await site.button("Declare war").click();
  await site.answer("/commands", () =>
    page.locator("dialog.small").getByRole("button", { name: "Declare war" }).click(),
  );
  await page.getByText(/Victoria will not talk: “[^”]*\b(I|[Ww]e|[Yy]ou)\b/).waitFor();
  assert.equal(proposals, 1);
  await site.button("Close").click();
  await page.keyboard.press(attack);
  assert.ok(parseInt(await page.locator(".odds b").textContent()) >= 99);
  assert.match(await page.getByRole("dialog").innerText(), /when defending a city\s+\+20/);
  const fought = await site.answer("/commands", () => site.button("Attack").click());
  assert.equal(fought.outcome.fight, "won");

  const { name } = await site.answer("/save", () => site.button("Save").click());
  await site.stop();
  await site.start();
  await site.visit("play");
  const resumed = await site.answer("/load", () =>
    page.getByRole("listitem").filter({ hasText: name }).getByRole("button", { name: "Load" }).click(),
  );
  assert.deepEqual([resumed.scene, resumed.units, resumed.empire], [fought.scene, fought.units, fought.empire]);

  const record = await playOut(site);
  assert.deepEqual([record.seed, record.players[0].leader, record.wars[0].attacker], [4, "LEADER_GANDHI", 0]);
  assert.match(await page.getByRole("dialog").textContent(), /The AI played your start too/);
});

for (const rules of ["civ4", "civ3", "vp"]) {
  test(`a short game of ${rules}`, async (context) => {
    const site = await Site.open(context, ["--rules", rules]);
    await site.visit("play");
    await site.page.getByRole("combobox", { name: "World" }).selectOption({ index: 0 });
    await site.setUp({ Rivals: 1, Seed: 1, "Turn limit": 25 });
    await site.button("Start the game").click();
    await settleIn(site);
    assert.equal((await endTurn(site)).scene.turn, 1);
    await site.button("Government").click();
    await site.page.getByRole("heading", { name: rules === "vp" ? "Policies" : "Budget" }).waitFor();
    await site.button("Close").click();
    assert.equal((await playOut(site)).turns, 25);
  });
}
