// Vox Populi's systems, played through the page on a map of hexes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, pitchOf, tileHolding } from "../client/map/geometry.js";
import { Site, corpus, fixture } from "./site.js";

const SETUP = { world: "duel", map: "pangaea", players: 2, seed: 4, leaders: ["gandhi", "victoria"] };
/** The pixels of a tile as a game opens, and once a city's panel has been opened. */
const [ZOOM, CITY_ZOOM] = [68, 80];
/** By half tiles east, and rows north. */
const KEYS = {
  "1,1": "Numpad9",
  "2,0": "Numpad6",
  "1,-1": "Numpad3",
  "-1,-1": "Numpad1",
  "-2,0": "Numpad4",
  "-1,1": "Numpad7",
};

/** Half tiles east, the short way round, and rows north. It is worked out from the routes' own words. */
function offset({ width }, from, to) {
  const row = (tile) => Math.floor(tile / width);
  const halves = (tile) => 2 * (tile % width) + (row(tile) % 2);
  return [((halves(to) - halves(from) + 3 * width) % (2 * width)) - width, row(to) - row(from)];
}

/** Clicks a tile while another is in the middle of the map. */
async function clickTile({ page }, scene, [middle, tile], zoom, button = "left") {
  const [east, north] = offset(scene, middle, tile);
  const { x, y, width, height } = await page.locator("canvas.world").boundingBox();
  const down = (-north * zoom * Math.sqrt(3)) / 2;
  await page.mouse.click(x + width / 2 + (east * zoom) / 2, y + height / 2 + down, { button });
}

/** Goes from unit to unit until that one has the panel. */
async function select({ page }, name) {
  await page.reload();
  while ((await page.locator(".unit:not([inert]) h2").textContent()) !== name) {
    await Promise.all([page.waitForResponse(/units\/\d+$/), page.keyboard.press("w")]);
  }
}

test("a point belongs to the hex whose centre is nearest, across the seam too", () => {
  const scene = { width: 6, height: 5, hexes: true };
  for (let tile = 0; tile < 30; tile++) {
    const [x, y] = centreOf(scene, tile);
    for (let corner = 0; corner < 6; corner++) {
      const angle = (corner * Math.PI) / 3;
      const [across, down] = [x + 0.56 * Math.sin(angle), y + (0.56 * Math.cos(angle)) / pitchOf(scene)];
      for (const lap of [-6, 0, 6])
        assert.equal(tileHolding(scene, across + lap, down), down < 0 || down >= 5 ? null : tile);
    }
  }
});

test("twenty turns on hexes", async (context) => {
  const site = await Site.open(context, ["--rules", fixture("hexes.toml")]);
  const { page } = site;
  const { id } = await site.api("games", SETUP);
  const ask = (route, body) => site.api(`games/${id}${route && "/"}${route}`, body);
  const press = (key) => site.answer("/commands", () => page.keyboard.press(key));
  const click = (locator) => site.answer("/commands", () => locator.first().click());
  const dialog = page.getByRole("dialog");
  await site.visit(`game/${id}`);
  await select(site, "Settler");
  let state = await press("b");
  const { scene } = state;
  assert.ok(scene.hexes);
  await ask("commands", { help: { research: true } });

  const endTurn = async () => {
    await page.reload();
    await site.button("Cities").waitFor();
    state = await site.answer("/end-turn", () => page.keyboard.press("Shift+Enter"));
  };
  await context.test("a tile is bought on the map", async () => {
    await site.button("Cities").click();
    await dialog.locator("button.number").click();
    await page.getByText("Hit points", { exact: true }).waitFor();
    const [city] = state.cities;
    const [lot] = (await ask(`cities/${city.id}`)).tiles_for_sale;
    await clickTile(site, scene, [city.tile, lot.tile], CITY_ZOOM);
    const bought = await click(site.button("Buy"));
    assert.deepEqual([bought.scene.tiles.owner[lot.tile], bought.empire.gold], [0, state.empire.gold - lot.price]);
    await click(page.locator("button.order"));
    await endTurn();
  });

  await context.test("a unit walks by the keys, and shoots a city", async () => {
    const { units } = await ask("catalogue");
    const ranger = () => state.units.find(({ kind }) => units[kind].name === "Ranger");
    // The fog hides the city, but a replay of the same seed has it in the same place.
    const { cities } = (await site.api("replay/1", { new: { ...SETUP, turns: 2 } })).scene;
    const goal = cities.find(({ owner }) => owner === 1).tile;
    const walk = async (short) => {
      await select(site, "Ranger");
      for (const { tile } of (await ask(`units/${ranger().id}/path/${goal}`)).steps.slice(0, -short)) {
        state = await press(KEYS[offset(scene, ranger().tile, tile)]);
        assert.equal(ranger().tile, tile);
      }
    };
    await walk(2);
    await endTurn();
    await ask("commands", { declare_war: 1 });
    await walk(1);
    const { forecast } = await ask(`units/${ranger().id}/path/${goal}`);
    await select(site, "Ranger");
    await page.keyboard.press("c");
    await clickTile(site, scene, [ranger().tile, goal], ZOOM, "right");
    assert.equal(await dialog.locator(".odds b").textContent(), String(forecast.dealt));
    state = await click(dialog.getByRole("button", { name: "Shoot" }));
    const { might } = state.scene.cities.find(({ tile }) => tile === goal);
    assert.ok(state.outcome.dealt > 0);
    assert.deepEqual([might.hit_points, state.outcome.taken], [forecast.target.hit_points - state.outcome.dealt, 0]);
  });

  await context.test("all that falls due is asked for, and can be answered", async () => {
    const prompts = {
      policy: ["Adopt a policy", "policy"],
      belief: ["Choose a belief", "belief"],
      congress: ["The Congress awaits you", "proposal", "votes"],
    };
    const answered = new Set();
    while (state.scene.turn < 20) {
      for (const { serial } of state.offers)
        state = await ask("commands", { answer: { offer: serial, accept: false } });
      const [label, ...kinds] = prompts[state.awaiting[0]?.kind] ?? [];
      if (!label) {
        await endTurn();
        continue;
      }
      await page.reload();
      await site.button(label).click();
      const choice = dialog.locator(kinds.map((kind) => `[data-kind=${kind}]:enabled`).join()).first();
      answered.add(await choice.getAttribute("data-kind"));
      state = await click(choice);
    }
    assert.deepEqual([...answered].sort(), ["belief", "policy", "proposal", "votes"]);
    assert.doesNotMatch((await ask("government")).groups[0].about, /You have none/);
    assert.match((await ask("faith")).at(-1).lines[0], /\(pantheon\): \S/);
    assert.match((await ask("culture")).at(-1).lines[0], /^Victoria: yours over it is \d+%/);
    const milestones = (await ask("victories")).flatMap(({ milestones }) => milestones);
    assert.deepEqual(
      milestones.find(({ what }) => what === "first capitals held"),
      { what: "first capitals held", has: 1, needs: 2 },
    );
    await page.locator(".toolbar .figure", { hasText: "Faith" }).waitFor();
  });
});

test("on Vox Populi's database gold buys a unit, and a free great person is picked and spent", async (context) => {
  const changes = ["BUILDING_PALACE.FreeGreatPeople=1", "ERA_ANCIENT.StartingGold=900"].map((it) => `--set=${it}`);
  const site = await Site.open(context, ["--rules", corpus("civ5-merged/vp-5.1.4.sqlite"), ...changes]);
  const { page } = site;
  const click = (locator) => site.answer("/commands", () => locator.first().click());
  await site.api("games", { world: "duel", players: 2, seed: 4 });
  await site.api("games/game/commands", { help: { research: true } });
  await site.visit("game/game");
  await select(site, "Settler");
  await click(site.button("Found city"));
  await site.api("games/game/end-turn", {});
  await page.reload();
  await site.button("Choose a great person").click();
  const picked = await click(site.button(/Writer/));
  assert.ok(!picked.awaiting.some(({ kind }) => kind === "great_person"));

  await site.button("Close").click();
  await site.button("Choose a build").click();
  await page.getByText("Buy with gold").click();
  const price = parseInt(
    await site
      .button(/^Buy Worker/)
      .locator("small")
      .textContent(),
  );
  const bought = await click(site.button(/^Buy Worker/));
  assert.deepEqual([bought.units.length, bought.empire.gold], [picked.units.length + 1, picked.empire.gold - price]);

  const { units } = await site.api("games/game/catalogue");
  await select(site, units[picked.units.at(-1).kind].name);
  const culture = ({ empire }) => parseInt(Object.fromEntries(empire.figures).Culture);
  const spent = await click(site.button(/^Take a windfall.*culture/));
  assert.ok(culture(spent) > culture(bought) && spent.units.length === picked.units.length);
});
