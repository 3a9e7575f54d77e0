//! Whom to fight, and where: the rolls for a war, and each landmass's rally point and target.

use crate::catalog::might;
use crate::prelude::*;
use crate::{Roll, area_of, leader, scaled_turns};

#[derive(Clone, Copy, Debug)]
pub(crate) struct WarPlan {
    pub victim: PlayerId,
    /// The first turn on which war may be declared, and the turn on which the plan is dropped.
    pub ready: i32,
    expires: i32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub tile: TileId,
    pub owner: PlayerId,
    /// The might that it takes to march on it.
    pub need: i64,
    /// The might of our soldiers around it.
    pub besiegers: i64,
}

/// The field army's orders on one landmass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Front {
    pub area: AreaId,
    pub rally: Option<TileId>,
    pub target: Option<Target>,
}

#[derive(Default)]
pub(crate) struct WarRoom {
    pub plan: Option<WarPlan>,
    pub fronts: Vec<Front>,
    pub is_outmatched: bool,
    /// Each enemy city's defence, as last seen.
    intelligence: Vec<(TileId, i64)>,
    /// Cities that could not be reached, each with the turn on which to try again.
    out_of_reach: Vec<(TileId, i32)>,
    pub crossing: Option<crate::units::Crossing>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WarKind {
    Total,
    Limited,
    Dogpile,
}

const REVIEW_TURNS: i32 = 5;
const BARBARIAN_CITY_REACH: i32 = 12;

impl WarRoom {
    pub fn is_besieging(&self, enemy: PlayerId) -> bool {
        self.fronts
            .iter()
            .filter_map(|front| front.target)
            .any(|target| target.owner == enemy && target.besiegers >= target.need)
    }

    pub fn give_up(&mut self, view: View, city: TileId) {
        self.out_of_reach.push((city, view.turn() + 15));
        self.fronts.iter_mut().for_each(|front| front.target = front.target.filter(|target| target.tile != city));
    }

    pub fn can_reach(&self, city: TileId) -> bool {
        lookup(&self.out_of_reach, city).is_none()
    }

    pub fn is_foe(&self, view: View, player: PlayerId) -> bool {
        view.me().enemies.contains(player) || self.plan.is_some_and(|plan| plan.victim == player)
    }
}

impl Mind {
    pub(crate) fn consider_war(&mut self, seat: &mut Seat) {
        let view = seat.view();
        let still_holds =
            |plan: &WarPlan| plan.expires > view.turn() && view.me().met.contains(plan.victim) && !self.survey.at_war;
        let had_plan = self.war.plan.is_some();
        self.war.plan = self.war.plan.filter(still_holds).or_else(|| self.roll_for_war(view));
        let is_gone = |target: Target| {
            view.surface(target.tile).owner != Some(target.owner)
                || view.surface(target.tile).city.is_none()
                || !self.war.is_foe(view, target.owner)
        };
        if self.is_due(view, REVIEW_TURNS)
            || had_plan != self.war.plan.is_some()
            || self.war.fronts.iter().filter_map(|front| front.target).any(is_gone)
        {
            self.draw_fronts(view);
        }
        for place in 0..self.war.fronts.len() {
            self.war.fronts[place].target =
                self.war.fronts[place].target.map(|target| self.size_up(view, target.tile, target.owner));
        }
    }

    fn roll_for_war(&self, view: View) -> Option<WarPlan> {
        let (war, mut dice, is_aggressive) =
            (&leader(view).war, Roll::War.dice(view, 0), view.settings().has(GameOption::AggressiveAi));
        let is_barred = self.survey.at_war || self.survey.in_trouble() || view.settings().has(GameOption::AlwaysPeace);
        if is_barred || !dice.chance(view.terms().game.ai.declare_war_percent) || !(is_aggressive || dice.chance(75)) {
            return None;
        }
        let kind = if dice.below(war.total_rand) <= i32::from(is_aggressive) {
            WarKind::Total
        } else if dice.one_in(war.limited_rand) {
            WarKind::Limited
        } else {
            dice.one_in(war.dogpile_rand).then_some(WarKind::Dogpile)?
        };
        let nerve = (dice.below(100) - 10 * kind as i32 + 10 * i32::from(is_aggressive)).clamp(0, 99);
        let power = i64::from(view.power()) * if is_aggressive { 4 } else { 3 } / 3;
        let is_fair_game = |rival: &Rival| {
            nerve >= war.veto_percents[self.attitude(view, rival) as usize]
                && view.check(&Command::DeclareWar(rival.id)).is_ok()
        };
        let prey = view.rivals().filter(is_fair_game).filter(|rival| self.dares(view, rival, kind, power));
        let victim = prey.filter_map(|rival| Some((self.war_appeal(view, &rival)?, rival.id))).max()?.1;
        let preparation = scaled_turns(view, [10, 5, 1][kind as usize]);
        let is_distracted = self.goal.is_all_in() || !self.has_army_to_raise(view);
        (!is_distracted).then(|| WarPlan {
            victim,
            ready: view.turn() + preparation,
            expires: view.turn() + preparation + scaled_turns(view, 30),
        })
    }

    fn has_army_to_raise(&self, view: View) -> bool {
        let attackers = |capital| {
            view.me()
                .unlocked_units()
                .iter()
                .filter(move |&&id| view.rules().units[id].attacks() && view.can_order(capital, Order::Unit(id)))
        };
        view.capital().is_some_and(|capital| {
            attackers(capital).filter(|&&id| self.catalog.duties[id] == Duty::Soldier).count() > 1
        })
    }

    fn dares(&self, view: View, rival: &Rival, kind: WarKind, power: i64) -> bool {
        let (war, is_near, defense) =
            (&leader(view).war, self.feelings[rival.id].is_neighbour, i64::from(rival.power()));
        let allies: i64 =
            view.rivals().filter(|other| other.enemies.contains(rival.id)).map(|other| i64::from(other.power())).sum();
        let is_alone = view.rivals().all(|other| !self.feelings[other.id].is_neighbour);
        match kind {
            WarKind::Total => {
                defense * 200 / 3
                    < power * i64::from(if is_near || is_alone { war.nearby_ratio } else { war.distant_ratio })
            }
            WarKind::Limited => is_near && defense * 100 < power * i64::from(war.limited_ratio),
            WarKind::Dogpile => is_near && allies > 0 && defense * 3 / 2 < power + allies,
        }
    }

    /// Near, disliked and about to win are best. `None` if no city of the rival's can be reached.
    fn war_appeal(&self, view: View, rival: &Rival) -> Option<i32> {
        let way = |theirs: TileId, own: &City| match area_of(view, theirs) == area_of(view, own.tile) {
            true => Some(view.grid().distance(theirs, own.tile)),
            false => (self.has_ships(view) && view.is_coastal(theirs) && view.is_coastal(own.tile))
                .then(|| 20 + view.grid().distance(theirs, own.tile)),
        };
        let cities = view.foreign_cities().filter(|city| city.owner == rival.id && self.war.can_reach(city.tile));
        let distance = cities.filter_map(|city| view.cities().filter_map(|own| way(city.tile, own)).min()).min()?;
        Some(
            (10_000 / (distance + 2))
                * (16 >> self.attitude(view, rival) as i32)
                * if rival.has_launched() { 8 } else { 1 },
        )
    }

    fn draw_fronts(&mut self, view: View) {
        self.war.out_of_reach.retain(|&(_, retry)| retry > view.turn());
        let power = view.power();
        self.war.is_outmatched =
            view.rivals().any(|rival| self.feelings[rival.id].is_neighbour && rival.power() > power + power / 5);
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
        let (grid, is_here) = (view.grid(), |tile| area_of(view, tile) == Some(area));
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
        let is_arming = self.survey.at_war || self.war.plan.is_some();
        let is_worth_taking = |city: &ForeignCity| match city.owner == view.barbarians() {
            true => !is_arming && distance(city.tile) <= BARBARIAN_CITY_REACH,
            false => self.war.is_foe(view, city.owner),
        };
        let foes = view
            .foreign_cities()
            .filter(|city| is_here(city.tile) && self.war.can_reach(city.tile))
            .filter(is_worth_taking);
        let target = foes.min_by_key(|city| {
            (4 * distance(city.tile) - city.population - if old == Some(city.tile) { 24 } else { 0 }, city.tile)
        });
        let heart = target.map(|city| city.tile).or(view.capital().map(|capital| capital.tile));
        let rally = homes.clone().min_by_key(|&home| heart.map(|heart| grid.distance(home, heart)));
        Front { area, rally, target: target.map(|city| self.size_up(view, city.tile, city.owner)) }
    }

    /// A city that has not been seen is taken to hold a few soldiers as good as our best.
    pub(crate) fn size_up(&mut self, view: View, tile: TileId, owner: PlayerId) -> Target {
        let (rules, intelligence) = (view.rules(), &mut self.war.intelligence);
        if view.sees(tile) {
            intelligence.retain(|&(city, _)| city != tile);
            intelligence.push((tile, crate::units::defense_of(view, tile, owner, 50)));
        }
        let soldiers = |at| {
            view.units_at(at)
                .filter(|unit| unit.owner == view.me().id && self.catalog.duties[unit.kind] == Duty::Soldier)
        };
        let home_guard = view.capital().into_iter().flat_map(|capital| soldiers(capital.tile));
        let best = home_guard.map(|unit| 100 * i64::from(rules.units[unit.kind].combat.strength)).max().unwrap_or(200);
        let guess = best * if owner == view.barbarians() { 3 } else { 5 + view.me().era.index() as i64 };
        let need = lookup(&self.war.intelligence, tile).map_or(guess, |seen| (seen * 3 / 2).max(guess / 2));
        let around = view.grid().near(tile).iter().flatten().filter(|&&near| view.surface(near).city.is_none());
        Target {
            tile,
            owner,
            need,
            besiegers: around.flat_map(|&near| soldiers(near)).map(|unit| might(rules, unit)).sum(),
        }
    }
}
