//! Each landmass's rally point and target.

use super::WarRoom;
use crate::prelude::*;
use crate::strength::{defense_of, might};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Target {
    pub tile: TileId,
    pub owner: PlayerId,
    /// The might that it takes to march on it.
    pub need: i64,
    /// The might of our soldiers around it.
    pub besiegers: i64,
}

/// The field army's orders on one landmass.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Front {
    pub area: AreaId,
    pub rally: Option<TileId>,
    pub target: Option<Target>,
    /// With no enemy city known, a tile of the enemy's land from which to look for one.
    pub lookout: Option<TileId>,
}

const REVIEW_TURNS: i32 = 5;
const BARBARIAN_CITY_REACH: i32 = 12;

impl WarRoom {
    pub fn give_up(&mut self, view: View, city: TileId) {
        self.out_of_reach.push((city, view.turn() + 15));
        self.fronts.iter_mut().for_each(|front| front.target = front.target.filter(|target| target.tile != city));
    }

    pub fn drop_lookout(&mut self, tile: TileId) {
        self.fronts.iter_mut().for_each(|front| _ = front.lookout.take_if(|it| *it == tile));
    }

    pub fn can_reach(&self, city: TileId) -> bool {
        lookup(&self.out_of_reach, city).is_none()
    }
}

impl Mind {
    pub(super) fn review_fronts(&mut self, view: View, has_changed: bool) {
        let is_gone = |target: Target| {
            view.surface(target.tile).owner != Some(target.owner)
                || view.surface(target.tile).city.is_none()
                || !self.war.is_foe(view, target.owner)
        };
        if self.is_due(view, REVIEW_TURNS)
            || has_changed
            || self.war.fronts.iter().filter_map(|front| front.target).any(is_gone)
        {
            self.draw_fronts(view);
        }
        for place in 0..self.war.fronts.len() {
            self.war.fronts[place].target =
                self.war.fronts[place].target.map(|target| self.size_up(view, target.tile, target.owner));
        }
    }

    fn draw_fronts(&mut self, view: View) {
        self.war.out_of_reach.retain(|&(_, retry)| retry > view.turn());
        let soldiers = view.units().filter(|unit| self.catalog.duties[unit.kind] == Duty::Soldier);
        let mut areas: Vec<AreaId> = soldiers
            .filter_map(|unit| view.land(unit.tile))
            .filter(|land| !land.is_water())
            .map(|land| land.area)
            .collect();
        areas.sort_unstable();
        areas.dedup();
        self.war.fronts = areas.into_iter().map(|area| self.draw_front(view, area)).collect();
    }

    /// The target is the nearest foe's city, and stays the same while an army is on its way there.
    fn draw_front(&mut self, view: View, area: AreaId) -> Front {
        let grid = view.grid();
        let is_here = |tile| area_of(view, tile) == Some(area);
        let old = self
            .war
            .fronts
            .iter()
            .find(|front| front.area == area)
            .and_then(|front| front.target)
            .map(|target| target.tile);
        let homes = view.cities().filter(|city| is_here(city.tile)).map(|city| city.tile);
        let beachhead = view.units().map(|unit| unit.tile).find(|&tile| is_here(tile));
        let distance = |tile| {
            homes
                .clone()
                .map(|home| grid.distance(home, tile))
                .min()
                .or(beachhead.map(|it| grid.distance(it, tile)))
                .unwrap_or(0)
        };
        let is_arming = self.war.is_arming();
        let is_worth_taking = |city: &ForeignCity| {
            city.owner != view.barbarians() || (!is_arming && distance(city.tile) <= BARBARIAN_CITY_REACH)
        };
        let foes = view
            .foreign_cities_of(self.war.foes(view))
            .filter(|city| is_here(city.tile) && self.war.can_reach(city.tile))
            .filter(is_worth_taking);
        let target = foes.min_by_key(|city| {
            (4 * distance(city.tile) - city.population - if old == Some(city.tile) { 24 } else { 0 }, city.tile)
        });
        let heart = target.map(|city| city.tile).or(view.capital().map(|capital| capital.tile));
        let rally = homes.clone().min_by_key(|&home| heart.map(|heart| grid.distance(home, heart)));
        let lookout = (target.is_none() && self.survey.at_war).then(|| self.lookout(view, area)).flatten();
        Front { area, rally, lookout, target: target.map(|city| self.size_up(view, city.tile, city.owner)) }
    }

    /// It stays the same until it is in sight. Tiles beside the unknown come first.
    fn lookout(&self, view: View, area: AreaId) -> Option<TileId> {
        let foes = view.foes();
        let is_unwatched = |&tile: &TileId| {
            foes.holds(view.surface(tile).owner) && area_of(view, tile) == Some(area) && !view.sees(tile)
        };
        let old = self.war.fronts.iter().find(|front| front.area == area).and_then(|front| front.lookout);
        let mut dice = crate::Roll::War.dice(view, 2);
        let promise =
            |&tile: &TileId| (view.grid().neighbours(tile).any(|near| view.land(near).is_none()), dice.below(1000));
        old.filter(is_unwatched).or_else(|| view.revealed().iter().filter(is_unwatched).max_by_key(promise))
    }

    /// A city that has not been seen is taken to hold a few soldiers as good as our best.
    pub(crate) fn size_up(&mut self, view: View, tile: TileId, owner: PlayerId) -> Target {
        let rules = view.rules();
        let intelligence = &mut self.war.intelligence;
        if view.sees(tile) {
            intelligence.retain(|&(city, _)| city != tile);
            intelligence.push((tile, defense_of(view, tile, owner, 50)));
        }
        let soldiers = |at| {
            view.units_at(at)
                .filter(|unit| unit.owner == view.me().id && self.catalog.duties[unit.kind] == Duty::Soldier)
        };
        let home_guard = view.capital().into_iter().flat_map(|capital| soldiers(capital.tile));
        let best = home_guard.map(|unit| 100 * i64::from(rules.units[unit.kind].combat.strength)).max().unwrap_or(200);
        let guess = best * if owner == view.barbarians() { 3 } else { 5 + view.me().era.index() as i64 };
        let need = lookup(&self.war.intelligence, tile).map_or(guess, |seen| (seen * 3 / 2).max(guess / 2));
        let around = view.grid().near(tile).into_iter().flatten().filter(|&near| view.surface(near).city.is_none());
        Target { tile, owner, need, besiegers: around.flat_map(soldiers).map(|unit| might(rules, unit)).sum() }
    }
}
