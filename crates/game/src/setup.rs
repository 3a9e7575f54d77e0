//! From settings and a seed to the first turn.

use crate::empire::Pace;
use crate::map::Map;
use crate::mapgen;
use crate::prelude::*;

/// The named leaders, then random ones. A civilization, and then a leader, repeats only when no other is left.
fn draw_leaders(rules: &Ruleset, settings: &Settings, seed: u64) -> Vec<(CivId, LeaderId)> {
    let mut seats: Vec<_> =
        settings.leaders.iter().filter_map(|&leader| Some((rules.civ_of(leader)?, leader))).collect();
    let mut pool = rules.playable();
    Dice::new(seed, Draw::Leaders, 0).shuffle(&mut pool);
    for _ in seats.len()..settings.players {
        let repeats = |&&(civ, leader): &&(CivId, LeaderId)| {
            (seats.iter().filter(|seat| seat.1 == leader).count(), seats.iter().any(|seat| seat.0 == civ))
        };
        let next = pool.iter().min_by_key(repeats).copied();
        seats.extend(next);
    }
    if settings.has(GameOption::LeadAnyCiv) {
        // The leaders that were drawn give way to others, whatever their civilizations.
        Dice::new(seed, Draw::Leaders, 1).shuffle(&mut pool);
        for seat in settings.leaders.len()..seats.len() {
            let repeats = |leader: &LeaderId| seats[..seat].iter().filter(|earlier| earlier.1 == *leader).count();
            let drawn = pool.iter().map(|&(_, leader)| leader).min_by_key(repeats);
            seats[seat].1 = drawn.unwrap_or(seats[seat].1);
        }
    }
    seats
}

/// The seats in the order in which they pick their starts. The harder the level, the later a lone human picks.
fn picking_order(settings: &Settings, level: &Level) -> Vec<PlayerId> {
    let mut order: Vec<PlayerId> = (0..settings.players).map(PlayerId::new).collect();
    if settings.human_seats == 1 {
        let slot = percent(settings.players as i32 - 1, level.start_order_percent.clamp(0, 100));
        order[..slot.max(1) as usize].rotate_left(1);
    }
    order
}

impl<'r> Game<'r> {
    pub fn new(rules: &'r Ruleset, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        settings.check(rules)?;
        let sketch = mapgen::generate(rules, settings, seed)?;
        let starts = sketch.starts.clone();
        let map = Map::new(rules, sketch, settings.seats(rules));
        let seats = draw_leaders(rules, settings, seed).into_iter().enumerate();
        let seats = seats.map(|(seat, who)| (who, if seat < settings.human_seats { Role::Human } else { Role::Ai }));
        let barbarians = ((rules.standard.barbarian_civ, rules.standard.barbarian_leader), Role::Barbarian);
        let city_state =
            rules.systems.city_states.then_some(((rules.standard.city_state_civ, barbarians.0.1), Role::CityState));
        let spare = std::iter::repeat_n(
            city_state.unwrap_or((barbarians.0, Role::Ai)),
            settings.seats(rules) - settings.players - 1,
        );
        let players = seats.chain(spare).chain([barbarians]).enumerate().map(|(seat, ((civ, leader), role))| {
            Player::new(rules, settings, &map.grid, PlayerId::new(seat), civ, leader, role)
        });
        let formulas = Formulas::new(rules, settings.scale, Role::Human, settings.scale.start_era);
        let first_turn = formulas.start_turn();
        let year = formulas.date(first_turn).year();
        let mut game = Self {
            rules,
            settings: settings.clone(),
            seed,
            turn: first_turn,
            first_turn,
            year,
            pace: Pace::new(rules, settings, year),
            active: PlayerId::new(0),
            outcome: None,
            players: players.collect(),
            map,
            living: PlayerSet::default(),
            cities: Table::default(),
            units: Table::default(),
            free_unit_slots: Vec::new(),
            units_made: 0,
            offers: Vec::new(),
            agreements: Vec::new(),
            serials: 0,
            sessions: rules.assemblies.map(|_| None),
            elected: None,
            seats_ever: 0,
            best_land_strength: 0,
            journal: None,
            tech_knowers: Table::filled(rules.techs.len(), PlayerSet::default()),
            religions: Table::filled(rules.religions.len(), Default::default()),
            buildings_made: Table::filled(rules.building_classes.len(), 0),
            unit_classes_made: Table::filled(rules.unit_classes.len(), 0),
            projects_made: Table::filled(rules.projects.len(), 0),
            circumnavigated: false,
            horde_camps: Vec::new(),
            city_states: Default::default(),
            release_turn: Default::default(),
            need_medians: Default::default(),
            camps: Default::default(),
            cleared_camps: Default::default(),
            dig_sites: Default::default(),
            pillaged: Default::default(),
            unpaid_bonuses: Default::default(),
            awards: Default::default(),
            chronicle: Chronicle::new(rules, settings.seats(rules)),
        };
        crate::victories::check(rules)?;
        game.seat_players(&starts);
        Ok(game)
    }

    fn seat_players(&mut self, starts: &[TileId]) {
        let barbarians = self.barbarians();
        self.players[barbarians].alive = true;
        self.players[barbarians].born = Some(self.turn);
        (0..self.settings.players).for_each(|seat| self.admit(PlayerId::new(seat)));
        self.living.with(barbarians).iter().for_each(|player| self.give_starting_techs(player));
        self.players.ids().for_each(|player| self.refresh_empire(player));
        let systems = &self.rules.systems;
        let seats = if systems.war_score || systems.city_states { self.players.len() } else { 0 };
        let eras = if systems.periodic_bonus { self.rules.eras.len() } else { 0 };
        for player in self.players.values_mut() {
            player.stances = Table::filled(seats, crate::vp::Stance::default());
            player.earned = Table::filled(eras, Gains::default());
        }
        let level = &self.rules.levels[self.settings.scale.level];
        let order =
            if level.roles.is_some() { self.picking_order_by_role() } else { picking_order(&self.settings, level) };
        for (player, &start) in order.into_iter().zip(starts) {
            if level.roles.is_some() {
                let formulas = self.formulas(player);
                self.players[player].gold = formulas.starting_gold();
                self.players[player].policy_culture = formulas.starting_culture();
            }
            self.give_starting_units(player, start);
            self.give_role_units(player, start);
        }
        if systems.city_states {
            self.seat_city_states(starts);
        }
        if systems.archaeology {
            self.bury_antiquities();
        }
        if systems.barbarians == BarbarianSystem::Camps {
            self.roll_release_turn();
        }
    }

    /// Everyone starts at war with the barbarians.
    pub(crate) fn bring_to_life(&mut self, id: PlayerId) {
        let barbarians = self.barbarians();
        self.players[id].alive = true;
        self.players[id].born = Some(self.turn);
        self.players[id].enemies.set(barbarians, true);
        self.players[barbarians].enemies.set(id, true);
    }

    /// Brings a civilization into the game.
    pub(crate) fn admit(&mut self, id: PlayerId) {
        let mut dice = self.dice(Draw::Personality, id.index());
        self.bring_to_life(id);
        self.living.set(id, true);
        self.seats_ever += 1;
        if self.settings.has(GameOption::RandomPersonalities) {
            let holders =
                |leader| self.living.iter().filter(|&player| self.players[player].personality == leader).count();
            let leaders = self.rules.leaders.ids().filter(|&leader| self.rules.civ_of(leader).is_some());
            let drawn = leaders.max_by_key(|&leader| (1 + dice.below(10_000)) >> holders(leader).min(20));
            self.players[id].personality = drawn.unwrap_or(self.players[id].leader);
        }
        let feelings = &self.personality(id).feelings;
        self.players[id].peace_weight = feelings.peace_weight.saturating_add(dice.below(feelings.peace_weight_rand));
    }

    pub(crate) fn give_starting_techs(&mut self, player: PlayerId) {
        let rules = self.rules;
        let formulas = self.formulas(player);
        let start_era = self.settings.scale.start_era;
        let of_ai = formulas.game.ai.free_techs.iter().filter(|_| formulas.role != Role::Human);
        let listed =
            rules.civs[self.players[player].civ].free_techs.iter().chain(&formulas.game.free_techs).chain(of_ai);
        let earlier = rules.techs.iter().filter(|(_, tech)| tech.era < start_era && !tech.disabled).map(|(id, _)| id);
        for tech in listed.copied().chain(earlier) {
            self.note_tech(player, tech, true);
        }
        self.note_era(player, start_era);
    }

    pub(crate) fn give_starting_units(&mut self, player: PlayerId, start: TileId) {
        let formulas = self.formulas(player);
        let civ = &self.rules.civs[self.players[player].civ];
        let ai = Some(&formulas.game.ai).filter(|_| formulas.role == Role::Ai);
        // A scenario's era gives no units, since its map places them. On a generated map that would end the game.
        let multiplier = (formulas.start.unit_multiplier.max(1) + ai.map_or(0, |ai| ai.unit_multiplier)).max(0);
        let mut units: Vec<_> =
            civ.free_units.iter().map(|&(class, count)| (civ.units[class], count * multiplier)).collect();
        let counts = [Some(formulas.start.units), Some(formulas.own.own.units), ai.map(|ai| ai.units)];
        let total = |count: fn(&StartingUnits) -> i32| counts.iter().flatten().map(count).sum();
        units.extend([
            (self.best_starting_unit(player, Purpose::DefendCities), total(|units| units.defenders)),
            (self.best_starting_unit(player, Purpose::Work), total(|units| units.workers)),
            (self.best_starting_unit(player, Purpose::Explore), total(|units| units.explorers)),
        ]);
        units.into_iter().for_each(|(kind, count)| self.create_units(player, kind, count, start));
        self.map.grid.city_tiles(start).for_each(|tile| self.reveal(player, tile));
    }

    /// The player's best land unit for a job, of those that it can train with no resource.
    pub(crate) fn best_starting_unit(&self, player: PlayerId, job: Purpose) -> Option<UnitTypeId> {
        let does_job =
            |unit: &UnitType| if job == Purpose::Work { unit.work_rate > 0 && !unit.founds } else { unit.fights() };
        let units = self.players[player].empire.units.iter().map(|&id| (id, &self.rules.units[id]));
        units
            .filter(|(_, unit)| {
                unit.domain == Domain::Land && unit.needs.bonus.is_none() && unit.needs.one_bonus.is_empty()
            })
            .filter(|(_, unit)| does_job(unit))
            .max_by_key(|(_, unit)| {
                (unit.suits(job), if job == Purpose::Explore { unit.moves } else { unit.combat.strength }, -unit.cost)
            })
            .map(|(id, _)| id)
    }
}
