// The documents of docs/programming.md. This file is for the type checker, and is never loaded.

/**
 * @typedef {{ type: string, name: string }} Entry
 * @typedef {Entry & { look: string }} Drawn
 * @typedef {Entry & { era: number, needs_all: number[], needs_one: number[], disabled: boolean, unlocks: string[] }} Tech
 * @typedef {{
 *   name: string, profile: string, formulas: string, standard: { level: number, speed: number, world: number, start_era: number },
 *   levels: (Entry & { playable: boolean })[], speeds: Entry[], worlds: (Entry & { players: number })[], maps: string[], options: string[],
 *   leaders: Entry[], eras: Entry[], terrains: Drawn[], features: Drawn[], bonuses: Drawn[], improvements: Drawn[],
 *   routes: { name: string }[], units: (Drawn & { strength: string, ranged: number, flies: boolean })[], techs: Tech[],
 *   display_names: Record<string, string>, left_out_of_tech_costs: string[], built_in: string[],
 *   hit_points: number, move_points: number }} Catalogue
 */

/**
 * @typedef {(number | null)[]} Column
 * @typedef {{
 *   sight: number[], terrain: Column, relief: number[], rivers: number[], feature: Column, bonus: Column,
 *   improvement: Column, route: Column, owner: Column, yields: (number[] | null)[] }} Tiles
 * @typedef {{ id: number, name: string, civilization: string, role: string, score: number | null }} Player
 * @typedef {{
 *   id: number, name: string, tile: number, owner: number | null, population: number | null, capital: boolean,
 *   might?: { strength: number, hit_points: number, full_hit_points: number } }} CityMark
 * @typedef {{ tile: number, owner: number, kind: number, hit_points: number }} UnitMark
 * @typedef {{
 *   turn: number, date: string, width: number, height: number, hexes: boolean,
 *   tiles: Tiles, cities: CityMark[], units: UnitMark[], players: Player[] }} Scene
 * @typedef {{
 *   turn: number, kind: string, text: string, reason: string | null, terms: Record<string, number>,
 *   players: number[], tile: number | null, alert?: boolean, known_to?: number[] }} GameEvent
 */

/**
 * @typedef {[string, number][]} Terms
 * @typedef {{ reason: string, speech: string, terms: Terms }} Grounds
 * @typedef {{ kind: string, label: string, detail?: string, command: unknown, refusal: string | null }} Choice
 * @typedef {{
 *   id: number, kind: number, tile: number, hit_points: number, moves: number,
 *   standing: string | { go_to: number } | null, carrier: number | null, patrols: boolean, job: string | null }} Unit
 * @typedef {{ kind: string, label: string, range: number | null, targets: number[] | null }} Flight
 * @typedef {{ name: string, strength: string, hit_points: number, full_hit_points: number }} Fighter
 * @typedef {{ dealt: number, taken: number, target: Fighter & { is_city: boolean } }} Exchange
 * @typedef {{ tile: number, choice: Choice, forecast: Exchange }} Shot
 * @typedef {{ tile: number, price: number, yields: number[], choice: Choice }} Lot A tile that is for sale.
 * @typedef {{ name: string, about: string, lines?: string[], choices: Choice[] }} Group
 * @typedef {{
 *   experience: number, full_moves: number, promotions: string[], choices: Choice[], flights: Flight[],
 *   spy_missions: Choice[] | null }} UnitDetails
 * @typedef {{ tile: number, turn: number }} Step
 * @typedef {{
 *   steps: Step[] | null, flights: Choice[], hostile: boolean, forecast: Exchange | null,
 *   odds: {
 *     win_percent: number, kind: number, hit_points: number, modifiers: Terms, attacker_modifiers: Terms,
 *     first_strikes: number[][] } | null }} Way
 * @typedef {{
 *   order: unknown, name: string, group: string, cost: number | null, hammers: number, gain: number,
 *   turns: number | null, obstacle: string | null, about?: string, can_queue?: boolean }} Order
 * @typedef {{
 *   id: number, name: string, tile: number, population: number, food: number, food_needed: number,
 *   food_surplus: number, grows_in: number | null, yields: number[], happiness: number, health: number,
 *   resistance: number, riots: boolean, razable: boolean, rates: number[] | null, queue: Order[] }} City
 * @typedef {{ tile: number, worked: boolean, yields: number[], placed: boolean, command: unknown }} Plot
 * @typedef {{ name: string, count: number, placed: number, about: string, more: unknown, fewer: unknown }} Post
 * @typedef {{
 *   summary: City, maintenance: number, defense: number, tiles: Plot[], buildings: string[], religions: string[],
 *   specialists: string[], orders: Order[], focuses: { label: string, chosen: boolean, command: unknown }[],
 *   posts: Post[], mood: Terms, health: Terms, needs: { name: string, has: number, median: number, unhappy: number }[],
 *   corporations: string[], troubles: string[], choices: Choice[], shots: Shot[], for_gold: Choice[],
 *   for_faith: Choice[], tiles_for_sale: Lot[] }} CityDetails
 * @typedef {{ tech: number, cost: number, beakers: number, turns: number | null, gain?: number | null, goal?: number | null }} Progress
 * @typedef {{ name: string, percent: number, income: number, unlocked: boolean }} Slider
 * @typedef {{
 *   era: number, gold: number, expenses: number, net_gold: number, accounts: Terms, sliders: Slider[], slider_step: number,
 *   research: Progress | null, figures: [string, string][], anarchy_turns: number, golden_turns: number,
 *   has_espionage: boolean, has_assembly: boolean, has_faith: boolean, has_tourism: boolean,
 *   has_congress: boolean }} Empire
 * @typedef {{
 *   id: number, name: string, chosen: boolean, available: boolean, needs: string | null, upkeep: number,
 *   anarchy: number, about: string, imposed: string | null }} Civic
 * @typedef {{
 *   categories: { name: string, civics: Civic[] }[], revolution_wait: number, religion: string | null,
 *   resources: string[], choices: Choice[], groups: Group[] }} Government
 * @typedef {{ id: number, attitude: string, at_war: boolean, teammate: boolean, open_borders: boolean }} Rival
 * @typedef {{
 *   id: number, points: number, their_points: number, weight: number, counter_turns: number, research: string | null,
 *   figures: Record<string, number> | null,
 *   cities: { name: string, population: number, order: string | null, buildings: string[] }[] }} Dossier
 * @typedef {{ name: string, about: string, votes: number, needed: number, cast: string | null, choices: Choice[] }} Vote
 * @typedef {{ id: number, name: string, chair: string | null, laws: string[], agenda: Choice[], vote: Vote | null }} Assembly
 * @typedef {{ items: { item: unknown, label: string, refusal: Grounds | null }[], gold: number, pays_per_turn: boolean }} Wares
 * @typedef {{
 *   summary: Rival, feelings: Terms, silence: Grounds | null, ours: Wares, theirs: Wares, choices: Choice[],
 *   treaties: { treaty: string, label: string, refusal: Grounds | null }[] }} Talks
 * @typedef {{
 *   serial: number, from: number, greeting: string | null, contact: string | null, treaty: string | null,
 *   gives: string[], wants: string[] }} Offer
 * @typedef {{ text: string, fight?: string, mission?: string, accepted?: boolean, reason?: string, speech?: string, terms?: Terms }} Outcome
 * @typedef {{
 *   id: string, seat: number, over: boolean, scene: Scene, empire: Empire, cities: City[], units: Unit[],
 *   rivals: Rival[], offers: Offer[], awaiting: { kind: string, id: number }[], help: Record<string, boolean>,
 *   events: GameEvent[], events_told: number, outcome: Outcome | null }} State
 */

/**
 * @typedef {{ leader: string, eliminated: number | null, era_turns: Record<string, number>, history: Record<string, number[]> }} PlayerRecord
 * @typedef {{ seed: number, hash: string, turns: number, victory: string | null, winner: number | null, players: PlayerRecord[] }} GameRecord
 * @typedef {{ catalogue: Catalogue, table: string, first_turn: number, record: GameRecord, events: GameEvent[] }} Outline
 * @typedef {{ of: number, to: number, attitude: string, terms: Terms, at_war: boolean }} Attitude
 * @typedef {{ scene: Scene, hash: string, attitudes: Attitude[], choices: GameEvent[] }} Frame
 * @typedef {{ seed: string, side: number, turns: number, victory: string | null, winner: string | null, wars: number }} GameLine
 * @typedef {{
 *   id: string, name: string, command: string | null, rules: string | null, table: string | null,
 *   about: string, finished: boolean, written_at: number | null, cannot_replay: string | null, files: string[] }} RunHeading
 */

/**
 * @typedef {{
 *   what: string, operation: string, operand: number, result: number, key?: string | null, stated?: string | null,
 *   file?: string | null, line?: number | null }} TraceStep
 * @typedef {{ values: Record<string, unknown>, steps: TraceStep[], left_out: { field: string }[] }} Explanation
 * @typedef {{ estimate: number | null, low: number | null, high: number | null }} Estimate
 * @typedef {{ id: string, catalogue: Catalogue, scale: Record<string, string>, changes: import("./lib/changes.js").Changes, place: { era: number } }} Explorer
 */

/**
 * What a page is given: where to put its controls, the rest of its address, a signal for when it is left, and a
 * way to have it drawn anew.
 * @typedef {{ bar: HTMLElement, path: string[], signal: AbortSignal, refresh: () => unknown }} Visit
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {Array<Child>} Children
 */
