//! What is found in a hut.

use crate::prelude::*;

const FIRST_EXPERIENCE_TURN: i32 = 10;
const FIRST_FIGHTER_TURN: i32 = 20;
/// Hostiles never appear this near a player's only city.
const SAFE_DISTANCE: i32 = 7;

impl Game<'_> {
    /// Opens the tile's hut, if it has one. `finder` is `None` when a border reaches it.
    /// Returns whether it holds a city, which the caller then founds.
    pub(crate) fn open_hut(&mut self, player: PlayerId, tile: TileId, finder: Option<UnitId>) -> bool {
        self.clear_camp(player, tile, finder.is_some());
        let rules = self.rules;
        if self.map.surface[tile].improvement.is_none_or(|it| rules.improvements[it].hut.is_none())
            || player == self.barbarians()
        {
            return false;
        }
        self.alter(tile, |surface| surface.improvement = None);
        let mut dice = self.dice(Draw::HutResult, tile.index());
        let draws = (0..rules.defines.hut_attempts).filter_map(|_| dice.pick(&self.formulas(player).own.own.goodies));
        let is_city = |id| rules.goodies[id].founds_city;
        let can_settle =
            || finder.is_some() && self.players[player].has_settled && self.check_site(player, tile).is_ok();
        let allowed = draws
            .filter(|&id| !is_city(id) || can_settle())
            .find(|&id| self.can_receive(player, tile, finder.map(|it| &self.units[it]), &rules.goodies[id]));
        if let Some(id) = allowed.filter(|&id| !is_city(id)) {
            self.receive(player, tile, finder, &rules.goodies[id], &mut dice);
        }
        allowed.is_some_and(is_city)
    }

    fn hut_techs(&self, player: PlayerId) -> impl Iterator<Item = TechId> {
        self.rules
            .techs
            .iter()
            .filter(move |&(id, tech)| tech.from_huts && self.can_research(player, id))
            .map(|(id, _)| id)
    }

    fn can_receive(&self, player: PlayerId, tile: TileId, finder: Option<&Unit>, goody: &Goody) -> bool {
        let rules = self.rules;
        let owner = &self.players[player];
        let full = self.rules.defines.hit_points;
        let mission = goody.unit.map(|class| rules.civs[owner.civ].units[class]);
        let can_learn = finder.is_some_and(|unit| rules.units[unit.kind].combat_class.is_some())
            && self.elapsed() >= FIRST_EXPERIENCE_TURN;
        let is_sheltered = owner.cities.len() <= 1
            && self.cities_of(player).all(|city| self.map.grid.distance(city.tile, tile) <= SAFE_DISTANCE);
        (goody.experience <= 0 || can_learn)
            && (goody.needs_damage <= 0
                || finder.is_some_and(|unit| full - unit.hit_points >= percent(full, goody.needs_damage)))
            && (!goody.tech || self.hut_techs(player).next().is_some())
            && (!goody.bad || finder.is_some_and(|unit| !rules.units[unit.kind].no_bad_huts))
            && mission.is_none_or(|kind| {
                kind.is_some_and(|kind| !rules.units[kind].attacks() || self.elapsed() >= FIRST_FIGHTER_TURN)
            })
            && (goody.hostile.is_none()
                || !(is_sheltered
                    || owner.effects().has(Stat::NoHostileHuts)
                    || self.settings.has(GameOption::NoBarbarians)))
    }

    fn receive(&mut self, player: PlayerId, tile: TileId, finder: Option<UnitId>, goody: &Goody, dice: &mut Dice) {
        let gold = goody.gold_rands.iter().fold(goody.gold, |gold, &sides| gold.saturating_add(dice.below(sides)));
        let gold = percent(gold, self.formulas(player).speed.scales.growth);
        self.players[player].add_gold(gold);
        if goody.map_range > 0 {
            self.show_map(player, tile, goody, dice);
        }
        if let Some(unit) = finder.map(|unit| &mut self.units[unit]) {
            unit.experience = unit.experience.saturating_add(goody.experience).max(0);
            unit.hit_points = unit.hit_points.saturating_add(goody.healing).clamp(1, self.rules.defines.hit_points);
        }
        if let Some(tech) = dice.choose(self.hut_techs(player)).filter(|_| goody.tech) {
            self.borrow_tech(player, tech);
        }
        if let Some(class) = goody.unit.filter(|_| !self.map.occupants[tile].meets(self.players[player].enemies)) {
            self.create_of_class(player, class, tile);
        }
        if let Some(class) = goody.hostile {
            let is_free = |&near: &TileId| {
                let land = &self.map.land[near];
                let surface = &self.map.surface[near];
                !land.is_water()
                    && !land.is_impassable(self.rules, surface.feature)
                    && surface.city.is_none()
                    && self.map.occupants[near].is_empty()
            };
            let mut free: Vec<TileId> = self.map.grid.neighbours(tile).filter(is_free).collect();
            dice.shuffle(&mut free);
            let hostiles = free
                .iter()
                .filter(|_| dice.chance(goody.hostile_percent))
                .count()
                .max(goody.min_hostiles.max(0) as usize);
            free.into_iter().take(hostiles).for_each(|near| _ = self.create_of_class(self.barbarians(), class, near));
        }
    }

    /// Shows tiles around the farthest unknown spot nearby.
    fn show_map(&mut self, player: PlayerId, hut: TileId, goody: &Goody, dice: &mut Dice) {
        let grid = &self.map.grid;
        let known = &self.players[player].knowledge.revealed;
        let unknown = grid.square(hut, goody.map_offset).filter(|&tile| !known.contains(tile));
        let centre = unknown.max_by_key(|&tile| (1 + dice.below(10_000)) * grid.distance(hut, tile)).unwrap_or(hut);
        let near = grid.square(centre, goody.map_range).filter(|&tile| grid.distance(centre, tile) <= goody.map_range);
        let shown: Vec<TileId> = near.filter(|_| dice.chance(goody.map_percent)).collect();
        shown.into_iter().for_each(|tile| self.reveal(player, tile));
    }
}
