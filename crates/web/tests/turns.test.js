// What a player does and is told from turn to turn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, fixture, until } from "./site.js";

const DUEL = { world: "duel", map: "pangaea", players: 3, seed: 4, leaders: ["gandhi", "victoria"] };

/** Starts a game and founds its capital, without the page. */
async function settled(site, setup) {
  const { id } = await site.api("games", { ...DUEL, ...setup });
  const ask = (route, body) => site.api(`games/${id}${route && "/"}${route}`, body);
  const order = (command) => ask("commands", command);
  const open = async () => {
    await site.visit(`game/${id}`);
    await site.page.reload();
    await site.button("Cities").waitFor();
  };
  const { units } = await ask("catalogue");
  const settler = (await ask("")).units.find(({ kind }) => units[kind].name === "Settler");
  return { ask, order, open, state: await order({ unit: [settler.id, "found"] }) };
}

async function openCapital(site) {
  await site.button("Cities").click();
  await site.page.getByRole("dialog").locator("button.number").first().click();
  await site.page.locator("aside.city h2").waitFor();
}

test("a double click starts one game, and one click stops the AI", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  await site.visit("play");
  await site.setUp({ World: "Small", Seed: 11 });
  await site.button("Start the game").dblclick();
  await site.button("Leave to AI").click();
  assert.equal((await site.api("saves")).length, 1);
  await site.button("Play to the end").click();
  await until(async () => (await site.api("games/game")).scene.turn > 5);
  // The press is slow, so that the game moves on under it.
  await site.button("Stop the AI").click({ delay: 300 });
  await page.locator("button.big", { hasNotText: /Stop/ }).waitFor();
  const { over, scene } = await site.api("games/game");
  assert.ok(!over);
  await page.getByText(`Turn ${scene.turn}`, { exact: true }).waitFor();
});

test("a city's queue and citizens are managed, and its mood is explained", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  const game = await settled(site, {});
  await game.open();
  await openCapital(site);
  const queued = async (name) =>
    (await site.answer("/commands", () => site.button(name).click())).cities[0].queue.map(({ name }) => name);
  await queued("Queue Barracks");
  await site.button("Queue Barracks").and(page.locator(":disabled")).waitFor();
  assert.deepEqual(await queued("Queue Worker"), ["Barracks", "Worker"]);
  assert.deepEqual(await queued("Build Worker sooner"), ["Worker", "Barracks"]);
  await page.getByText("Not growing").waitFor();
  assert.deepEqual(await queued("Take Worker out of the queue"), ["Barracks"]);
  await page.getByText(/Grows in \d+ turns/).waitFor();

  await page.getByText("Citizens", { exact: true }).click();
  const idle = (await game.ask("cities/0")).tiles.filter(({ worked }) => !worked);
  await site.answer("/commands", () => page.locator(".plots button:not(.worked)").first().click());
  assert.ok((await game.ask("cities/0")).tiles.find(({ tile }) => tile === idle[0].tile).worked);
  await site.answer("/commands", () => page.locator(".plots [aria-pressed=true]").click());
  await site.answer("/commands", () =>
    site
      .button(/^Place a /)
      .first()
      .click(),
  );
  assert.equal((await game.ask("cities/0")).posts[0].count, 1);

  await page.getByText("Why", { exact: true }).click();
  assert.match(await page.locator(".mood").innerText(), /crowd|population/i);
  assert.match(await page.locator("div.health").innerText(), /Its people\s+−1/);
});

test("a stack moves and obeys as one, and asks for orders when it arrives", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  const { units, scene } = await site.api("games", { ...DUEL, start_era: "medieval" });
  const mates = units.filter(({ tile }) => tile === units[0].tile).map(({ id }) => id);
  const stackIn = (state) => state.units.filter(({ id }) => mates.includes(id));
  assert.ok(mates.length > 2);
  await site.api("games/game/commands", { help: { research: true, cities: true } });
  await site.visit("game/game");
  await page.locator(".chips button").nth(2).click();
  await site.button(/^Sentry/).waitFor();
  await site.button("All").click();
  await page.getByText(`and ${mates.length - 1} more`).waitFor();
  const steps = { ArrowUp: scene.width, ArrowDown: -scene.width, ArrowLeft: -1, ArrowRight: 1 };
  const toLand = Object.keys(steps).find((key) => [1, 2].includes(scene.tiles.relief[units[0].tile + steps[key]]));
  const moved = stackIn(await site.answer("/commands", () => page.keyboard.press(toLand)));
  assert.ok(moved.every(({ tile }) => tile === moved[0].tile && tile !== units[0].tile));

  await site.answer("/end-turn", () => page.keyboard.press("Shift+Enter"));
  await page.getByText(`and ${mates.length - 1} more`).waitFor();
  const resting = stackIn(await site.answer("/commands", () => site.button(/^Sentry/).click()));
  assert.ok(resting.every(({ standing }) => standing === "sentry"));
});

test("a hut, the odds' terms and a captured city", async (context) => {
  const site = await Site.open(context, ["--rules", fixture("champions.toml")]);
  const { page } = site;
  const game = await settled(site, {});
  const { improvements, units } = await game.ask("catalogue");
  const { id } = game.state.units.find(({ kind }) => units[kind].name === "Champion");
  await game.order({ help: { research: true, cities: true } });
  const huts = game.state.scene.tiles.improvement.flatMap((kind, tile) =>
    /hut/i.test(improvements[kind]?.name) ? tile : [],
  );
  await game.open();
  await game.order({ standing: [id, { go_to: huts[0] }] });
  await site.answer("/commands", () => site.button("Less research").click());
  await page
    .getByRole("alert")
    .getByText(/^The hut holds/)
    .waitFor();

  // The fog hides the city, but a replay of the same seed has it in the same place.
  const goal = (await site.api("replay/1", { new: DUEL })).scene.cities.find(({ owner }) => owner === 1).tile;
  for (let turn = 0; turn < 25; turn++) await game.ask("end-turn", {});
  const { steps } = await game.ask(`units/${id}/path/${goal}`);
  await game.order({ standing: [id, { go_to: steps.at(-2).tile }] });
  await game.order({ declare_war: 1 });
  const { modifiers } = (await game.ask(`units/${id}/path/${goal}`)).odds;
  assert.ok(
    modifiers.some(([what, percent]) => what === "fortified" && percent > 0),
    String(modifiers),
  );
  for (let turn = 0; (await game.order({ unit: [id, { move: goal }] })).cities.length === 1; turn++) {
    assert.ok(turn < 20);
    await game.ask("end-turn", {});
  }
  await game.open();
  await site.heading(/ is yours$/).waitFor();
  assert.equal((await site.answer("/commands", () => site.button("Raze it").click())).cities.length, 1);
});

/** A weak player among fierce ones, who leaves its units where they stand. */
async function besieged(site, seed, option) {
  const game = await settled(site, {
    seed,
    level: "prince",
    players: 5,
    turns: 220,
    options: ["aggressive-ai", option],
  });
  await game.ask("hand-over", { turns: 60 });
  await game.order({ help: { research: true, cities: true } });
  return game;
}

/** The first alert of each kind, with its turn. */
async function firstAlerts(game, kinds) {
  const due = new Map();
  for (let before = await game.ask(""); due.size < kinds.length;) {
    const state = await game.ask("end-turn", {});
    if (state.over) break;
    for (const { kind, text, alert } of state.events.slice(
      state.events.length - state.events_told + before.events_told,
    )) {
      if (alert && kinds.includes(kind) && !due.has(kind)) due.set(kind, [before.scene.turn, text]);
    }
    before = state;
  }
  return due;
}

for (const [kinds, option, firstSeed] of [
  [["war", "conquest"], "no-barbarians", 6],
  [["defence"], "raging-barbarians", 9],
]) {
  test(`an alert leads to the place: ${kinds.join(", ")}`, async (context) => {
    const site = await Site.open(context);
    const { page } = site;
    // A first game finds the turns on which a second, of the same seed, is shown.
    let [seed, due] = [firstSeed - 1, new Map()];
    while (due.size < kinds.length) {
      assert.ok(++seed < firstSeed + 20, "no game had them");
      due = await firstAlerts(await besieged(site, seed, option), kinds);
    }
    const game = await besieged(site, seed, option);
    const picture = () => page.locator("canvas.world").evaluate((canvas) => canvas.toDataURL());
    for (const [turn, text] of due.values()) {
      let now = (await game.ask("")).scene.turn;
      for (; now < turn; now++) await game.ask("end-turn", {});
      if (now === turn) {
        await game.open();
        await site.answer("/end-turn", () => page.keyboard.press("Shift+Enter"));
      }
      await page.getByRole("alert").getByText(text).first().waitFor();
      await page.keyboard.press("Escape");
      const before = await picture();
      await site.button(`Show where: ${text}`).first().click();
      await until(async () => (await picture()) !== before);
    }
  });
}

test("a long game has its accounts, its victories, a legible map and saves with names", async (context) => {
  const site = await Site.open(context);
  const { page } = site;
  const game = await settled(site, {});
  const { scene, empire } = await game.ask("hand-over", { turns: 120 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await page.setViewportSize({ width: 960, height: 700 });
  await game.open();
  const { bonuses } = await game.ask("catalogue");
  const named = async () =>
    (await page.evaluate(() => [...window.written])).filter((text) => bonuses.some(({ name }) => name === text));
  await until(async () => (await named()).length > 1);
  assert.deepEqual(await site.overlaps("#top"), []);
  assert.equal((await page.locator("canvas.world").boundingBox()).width, 960);
  assert.ok((await page.locator("#top").boundingBox()).height < 60, "the top bar wraps");

  await site.button("Treasury").click();
  assert.match(await page.locator(".accounts").innerText(), new RegExp(`maintenance[^]*${Math.abs(empire.net_gold)}$`));
  await page.keyboard.press("Escape");
  await site.button("Victory").click();
  await site.heading("Domination").waitFor();
  await page.keyboard.press("Escape");
  await site.button("Save as").click();
  await page.getByLabel("Name").fill("Before the war");
  await site.answer("/save", () => site.button("Save the game").click());
  await site.enter();
  await site.link("Play").click();
  await page.getByRole("listitem").filter({ hasText: "Before the war" }).getByText(`turn ${scene.turn}`).waitFor();
  await site.button("Delete Before the war").click();
  await site.answer("/delete", () => site.button("Delete").click());
  assert.deepEqual(
    (await site.api("saves")).map(({ name }) => name),
    ["game"],
  );
});
