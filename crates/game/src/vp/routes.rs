//! Trade routes. A trade unit leaves the map while it runs one, and is back home when the route completes.

use crate::prelude::*;
use regent_rules::{Gain, Gains};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RouteKind {
    /// It carries food to another of the player's cities.
    Home,
    Foreign,
    CityState,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct TradeRoute {
    pub unit: UnitTypeId,
    pub from: CityId,
    pub to: CityId,
    /// The owner of the city that it goes to.
    pub partner: PlayerId,
    pub kind: RouteKind,
    /// Each turn's, fixed when it starts. Food goes to the far city, and the rest to the home one.
    pub gains: Gains,
    pub turns_left: i32,
}

impl Game<'_> {
    /// Whether the owner has a slot for one more trade unit, with those that its other cities are building.
    pub(crate) fn has_free_route(&self, city: &City) -> bool {
        let owner = &self.players[city.owner];
        let trades = |kind| self.rules.units[kind].trades;
        let is_ordered = |other: &&City| matches!(other.order(), Some(Order::Unit(it)) if trades(it));
        let ordered = self.cities_of(city.owner).filter(|other| other.id != city.id).filter(is_ordered).count();
        let waiting = self.units_of(city.owner).filter(|unit| trades(unit.kind)).count();
        ((owner.caravans.len() + ordered + waiting) as i32) < owner.effects()[Stat::TradeRoutes]
    }

    /// The route that a unit of that type would run between two cities.
    pub(crate) fn plan_route(&self, unit: UnitTypeId, from: &City, to: CityId) -> Result<TradeRoute, Refusal> {
        let owner = &self.players[from.owner];
        let formulas = self.formulas(from.owner);
        let is_known = |city: &&City| city.alive && owner.knowledge.surface[city.tile].city == Some(city.id);
        let to = self.cities.get(to).filter(is_known).ok_or(Refusal("the player knows no such city"))?;
        let at_sea = self.rules.units[unit].domain == Domain::Sea;
        let [here, there] = [from, to].map(|city| self.map.land[city.tile]);
        let has_way = if at_sea { here.shore.is_some() && here.shore == there.shore } else { here.area == there.area };
        let range =
            if at_sea { formulas.rules.defines.caravans.sea_range } else { formulas.rules.defines.caravans.land_range };
        let is_near = self.map.grid.distance(from.tile, to.tile) <= raised(range, from.effects()[Stat::TradeRange]);
        require(to.id != from.id && has_way && is_near, "that city is out of the route's range")?;
        require(!owner.enemies.contains(to.owner), "that city is an enemy's")?;
        require(owner.caravans.iter().all(|it| (it.from, it.to) != (from.id, to.id)), "that route is already run")?;
        let kind = match self.players[to.owner].role {
            _ if to.owner == from.owner => RouteKind::Home,
            Role::CityState => RouteKind::CityState,
            _ => RouteKind::Foreign,
        };
        let modifier = from.effects()[Stat::TradeRouteProfit]
            + if at_sea { formulas.rules.defines.caravans.sea_modifier } else { 0 };
        let plain = self.plain_route_gains(kind, from, to);
        let gains = Gains::from_fn(|gain| raised(narrow(plain[gain]), modifier).into());
        Ok(TradeRoute {
            unit,
            from: from.id,
            to: to.id,
            partner: to.owner,
            kind,
            gains,
            turns_left: formulas.route_turns(),
        })
    }

    /// Abroad, a route also brings science for each tech that the partner has and the player lacks.
    fn plain_route_gains(&self, kind: RouteKind, from: &City, to: &City) -> Gains {
        let defines = &self.rules.defines;
        let owner = &self.players[from.owner];
        let mut gains = Gains::default();
        let eras = owner.era.index() as i64 + 1;
        if kind == RouteKind::Home {
            gains[Gain::Food] = i64::from(defines.caravans.route_food / 100) + eras - 1;
            return gains;
        }
        let markets: i64 = [from, to].iter().map(|city| i64::from(city.output.yields[Yield::Commerce])).sum();
        gains[Gain::Gold] = i64::from(defines.caravans.route_gold) * eras
            + markets * i64::from(defines.caravans.route_gold_percent) / 100;
        gains[Gain::Science] = eras * (self.players[to.owner].techs.minus(&owner.techs).count() as i64 + 1) / 2;
        gains
    }

    pub(crate) fn route_for(&self, unit: &Unit, to: CityId) -> Result<TradeRoute, Refusal> {
        require(self.rules.units[unit.kind].trades, "the unit cannot trade")?;
        let home = self.city_at(unit.tile).filter(|city| city.owner == unit.owner);
        self.plan_route(unit.kind, home.ok_or(Refusal("a route starts in one of the player's cities"))?, to)
    }

    pub(crate) fn start_route(&mut self, id: UnitId, to: CityId) {
        let (owner, Ok(route)) = (self.units[id].owner, self.route_for(&self.units[id], to)) else { return };
        self.kill_unit(id);
        self.players[owner].caravans.push(route);
        self.mark_ends_stale(&route);
    }

    fn mark_ends_stale(&mut self, route: &TradeRoute) {
        [route.from, route.to].into_iter().for_each(|city| self.mark_stale(Some(city)));
    }

    pub(crate) fn route_gains(&self, city: &City) -> Gains {
        let mut gains = Gains::default();
        let pays_here =
            |route: &&TradeRoute| city.id == if route.kind == RouteKind::Home { route.to } else { route.from };
        self.players[city.owner].caravans.iter().filter(pays_here).for_each(|route| gains.add(route.gains));
        gains
    }

    /// A route is lost with its unit when war breaks out with the partner, or either city changes hands.
    pub(crate) fn advance_routes(&mut self, id: PlayerId) {
        let mut routes = std::mem::take(&mut self.players[id].caravans);
        routes.retain_mut(|route| {
            route.turns_left -= 1;
            let ends_stand = self.own_city(id, route.from).and(self.own_city(route.partner, route.to)).is_some();
            let is_open = ends_stand && !self.at_war(id, route.partner);
            if is_open && route.turns_left > 0 {
                return true;
            }
            self.mark_ends_stale(route);
            if is_open {
                self.complete_route(id, route);
            }
            false
        });
        self.players[id].caravans = routes;
    }

    fn complete_route(&mut self, id: PlayerId, route: &TradeRoute) {
        self.create_unit(id, route.unit, self.cities[route.from].tile);
        if route.kind == RouteKind::CityState {
            self.add_influence(id, route.partner, self.rules.defines.city_states.favor_influence);
        }
        self.emit(Event::RouteCompleted { player: id, kind: route.kind, domain: self.rules.units[route.unit].domain });
    }
}
