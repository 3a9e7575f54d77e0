//! The barbarians' camps, which appear in the fog and send out units on a timer.

use crate::prelude::*;

const PLACEMENT_TRIES: usize = 30;
/// A camp's own units, and a city-state that is glad to see it go, are within this many steps.
const NEIGHBOURHOOD: i32 = 4;
/// The first camps are one in this many of those that the fog has room for.
const FIRST_SHARE: i32 = 3;

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Camp {
    pub tile: TileId,
    timer: i32,
    spawned: i32,
}

impl Game<'_> {
    pub(crate) fn tend_camps(&mut self) {
        let rules = self.rules;
        let turn = self.turn;
        let surface = &self.map.surface;
        self.camps.retain(|camp| surface[camp.tile].improvement == rules.standard.camp);
        self.cleared_camps.retain(|&(_, when)| turn - when < rules.defines.camps.cleared_turns);
        if self.rules.eras[self.world_era()].no_barbarian_units {
            return;
        }
        (0..self.camps.len()).for_each(|place| self.run_camp(place));
        let interval = rules.defines.camps.camp_interval.max(1);
        if self.elapsed() > 0 && self.elapsed() % interval == 0 && rules.defines.camps.tiles_per_camp > 0 {
            let room = self.map.land_tiles.iter().filter(|&&tile| self.is_unseen(tile)).count() as i32
                / rules.defines.camps.tiles_per_camp;
            let due = if self.elapsed() == interval { room / FIRST_SHARE } else { 1 }.max(1);
            let mut dice = self.dice(Draw::Camp, 1);
            (0..due.min(room - self.camps.len() as i32)).for_each(|_| self.pitch_camp(&mut dice));
        }
    }

    fn suits_camp(&self, tile: TileId) -> bool {
        let map = &self.map;
        let defines = &self.rules.defines;
        let surface = &self.map.surface[tile];
        let is_within = |other, steps| map.grid.step_distance(tile, other) < steps;
        let mut capitals = self.living.iter().filter_map(|player| self.capital_tile(player));
        self.is_unseen(tile)
            && (surface.owner, surface.improvement) == (None, None)
            && map.occupants[tile].is_empty()
            && !map.land[tile].is_impassable(self.rules, surface.feature)
            && !capitals.any(|capital| is_within(capital, defines.camps.camp_from_capital))
            && !self.camps.iter().any(|camp| is_within(camp.tile, defines.camps.camp_from_camp))
            && !self.cleared_camps.iter().any(|&(cleared, _)| is_within(cleared, 2))
    }

    /// It comes with one guard.
    fn pitch_camp(&mut self, dice: &mut Dice) {
        let mut tries = (0..PLACEMENT_TRIES).filter_map(|_| dice.pick(&self.map.land_tiles));
        let Some(tile) = tries.find(|&tile| self.suits_camp(tile)) else { return };
        let camp = self.rules.standard.camp;
        self.alter(tile, |surface| surface.improvement = camp);
        let timer = self.camp_timer(0, dice);
        self.camps.push(Camp { tile, timer, spawned: 0 });
        self.spawn_raider(tile, Domain::Land, dice);
    }

    fn camp_timer(&self, spawned: i32, dice: &mut Dice) -> i32 {
        let formulas = self.formulas(self.barbarians());
        let turns = formulas.camp_timer(dice.below(formulas.rules.defines.camps.spawn_delay_roll + 1), spawned);
        if self.settings.has(GameOption::RagingBarbarians) { turns / 2 } else { turns }
    }

    fn run_camp(&mut self, place: usize) {
        let defines = &self.rules.defines;
        let camp = &mut self.camps[place];
        camp.timer = (camp.timer - 1).max(0);
        let Camp { tile, timer, spawned } = *camp;
        let map = &self.map;
        let barbarians = self.barbarians();
        if timer > 0 || self.elapsed() < defines.camps.first_spawn_turn {
            return;
        }
        let mut dice = self.dice(Draw::BarbarianUnit, tile.index());
        self.camps[place].timer = self.camp_timer(spawned + 1, &mut dice);
        let near = self.units_of(barbarians).filter(|unit| map.grid.step_distance(unit.tile, tile) <= NEIGHBOURHOOD);
        if near.count() as i32 >= defines.camps.most_near_camp || !map.occupants[tile].without(barbarians).is_empty() {
            return;
        }
        let is_open_sea = |&near: &TileId| {
            let land = &map.land[near];
            let surface = &map.surface[near];
            let is_clear = map.occupants[near].is_empty() && surface.owner.is_none();
            land.is_water() && !land.lake && is_clear && !land.is_impassable(self.rules, surface.feature)
        };
        let berth =
            map.grid.neighbours(tile).find(is_open_sea).filter(|_| dice.chance(defines.camps.camp_ship_percent));
        let has_spawned = berth.is_some_and(|berth| self.spawn_raider(berth, Domain::Sea, &mut dice))
            || self.spawn_raider(tile, Domain::Land, &mut dice);
        self.camps[place].spawned += i32::from(has_spawned);
    }

    /// The stronger of two that the barbarians could field. Returns whether there is any.
    fn spawn_raider(&mut self, tile: TileId, domain: Domain, dice: &mut Dice) -> bool {
        let barbarians = self.barbarians();
        let units = &self.rules.units;
        let known = self.players[barbarians].unlocked_units().iter().copied();
        let raiders = known.filter(|&kind| self.is_raider(&units[kind], domain));
        let drawn = [(); 2].map(|()| dice.choose(raiders.clone()));
        let kind = drawn.into_iter().flatten().max_by_key(|&kind| units[kind].combat.strength);
        kind.map(|kind| self.create_unit(barbarians, kind, tile)).is_some()
    }

    pub(crate) fn rouse_camp(&mut self, tile: TileId) {
        if let Some(camp) = self.camps.iter_mut().find(|camp| camp.tile == tile) {
            camp.timer = (camp.timer / 2 - 1).max(0);
        }
    }

    /// A unit that enters a camp is paid for it. A border that reaches one only drives it off.
    pub(crate) fn clear_camp(&mut self, player: PlayerId, tile: TileId, by_unit: bool) {
        let is_camp = self.rules.systems.barbarians == BarbarianSystem::Camps
            && self.map.surface[tile].improvement == self.rules.standard.camp;
        if !is_camp || player == self.barbarians() {
            return;
        }
        self.alter(tile, |surface| surface.improvement = None);
        self.cleared_camps.push((tile, self.turn));
        if !by_unit {
            return;
        }
        let formulas = self.formulas(player);
        self.players[player].add_gold(formulas.camp_gold());
        for other in self.city_states.iter() {
            if self.cities_of(other).any(|city| self.map.grid.step_distance(city.tile, tile) <= NEIGHBOURHOOD) {
                self.add_influence(player, other, formulas.rules.defines.city_states.favor_influence);
            }
        }
    }
}
