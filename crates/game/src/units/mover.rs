//! Where one unit may go and what each step costs. The game asks with the true tiles, a controller with those it
//! remembers.

use regent_rules::formula::Role;
use regent_rules::{Ability, Domain, MovementSystem, Scope, Situation, Stat, TechId, UnitType, lookup};
use regent_world::{Land, Player, PlayerId, PlayerSet, Surface, TileId, Unit, World};

#[derive(Clone, Copy)]
pub struct Mover<'a> {
    world: &'a World<'a>,
    owner: &'a Player,
    unit: &'a Unit,
    kind: &'a UnitType,
    /// In whole moves.
    moves: i32,
    /// The players whose land it may enter.
    hosts: PlayerSet,
    /// An animal or a barbarian, whom more than borders may keep out.
    is_wild: bool,
    has_double_moves: bool,
    has_zones: bool,
}

impl<'a> Mover<'a> {
    pub(crate) fn new(world: &'a World<'a>, unit: &'a Unit) -> Self {
        let owner = &world.players[unit.owner];
        let kind = &world.rules.units[unit.kind];
        let hosts = match (kind.animal, kind.enters_rival_land) {
            (true, _) if unit.abilities.has(Ability::Trespass) => PlayerSet::EVERYONE,
            (true, _) => PlayerSet::default(),
            (false, true) => PlayerSet::EVERYONE,
            (false, false) => owner.enemies.joined(owner.open_borders).joined(world.city_states).with(unit.owner),
        };
        let doubles = |it| matches!(it, Situation::DoubleMoveOnTerrain(_) | Situation::DoubleMoveOnFeature(_));
        Self {
            world,
            owner,
            unit,
            kind,
            moves: whole_moves(world, unit),
            has_zones: world.rules.systems.movement == MovementSystem::Zones,
            hosts,
            is_wild: kind.animal || owner.role == Role::Barbarian,
            has_double_moves: unit.bonus_when(world.rules, doubles) > 0,
        }
    }

    pub fn unit(&self) -> &'a Unit {
        self.unit
    }

    /// The movement points of a whole turn.
    pub fn full_moves(&self) -> i32 {
        self.moves.saturating_mul(self.world.rules.defines.move_points)
    }

    /// Whether the ground and the borders let it stand on the tile. Units and ships there are another matter.
    #[inline(always)]
    pub fn can_enter(&self, tile: TileId, surface: &Surface) -> bool {
        self.suits_ground(tile, surface) && self.is_welcome(tile, surface)
    }

    /// Outside cities, this and [`Self::cost_off_routes`] are the same for all tiles of one terrain, relief and feature
    /// that are alike in being the unit's owner's or not.
    #[inline(always)]
    pub fn suits_ground(&self, tile: TileId, surface: &Surface) -> bool {
        let land = &self.world.map.land[tile];
        let fits = match self.kind.domain {
            Domain::Sea => land.is_water() || (surface.city.is_some() && !self.owner.enemies.holds(surface.owner)),
            Domain::Air => surface.city.is_some() && self.world.players.team(self.owner.id).holds(surface.owner),
            Domain::Land => !land.is_water() || (self.has_zones && self.can_embark(land)),
        };
        fits && self.can_cross(land, surface)
    }

    fn can_embark(&self, water: &Land) -> bool {
        let is_deep = water.terrain == self.world.rules.geography.deep;
        self.owner.effects().has(if is_deep { Stat::EmbarksOnOcean } else { Stat::Embarks })
    }

    #[inline(always)]
    pub fn is_welcome(&self, tile: TileId, surface: &Surface) -> bool {
        if !self.is_wild {
            return !PlayerSet::EVERYONE.minus(self.hosts).holds(surface.owner);
        }
        let is_walled = |host| {
            self.owner.role == Role::Barbarian && host != self.owner.id && keeps_barbarians_out(self.world, host, tile)
        };
        let is_shunned = || self.kind.animal && !self.unit.trespasses_on(surface);
        surface.owner.is_none_or(|host| self.hosts.contains(host) && !is_walled(host) && !is_shunned())
    }

    #[inline(always)]
    fn can_cross(&self, land: &Land, surface: &Surface) -> bool {
        let is_barred = |until: Option<Option<TechId>>| {
            until.is_some_and(|tech| tech.is_none_or(|it| !self.owner.techs.contains(it)))
        };
        let is_shut = is_barred(lookup(&self.kind.barred_terrains, land.terrain))
            || is_barred(surface.feature.and_then(|it| lookup(&self.kind.barred_features, it)));
        let in_home_waters = || self.kind.domain == Domain::Sea && surface.owner == Some(self.owner.id);
        (!is_shut || in_home_waters())
            && (self.kind.crosses_impassable || !land.is_impassable(self.world.rules, surface.feature))
    }

    /// The movement points of one step in `direction`, between two tiles given with their surfaces.
    #[inline]
    pub fn cost(&self, (from, left): (TileId, &Surface), direction: usize, (to, entered): (TileId, &Surface)) -> i32 {
        if self.has_zones {
            return self.cost_among_zones((from, left), direction, (to, entered));
        }
        let land = &self.world.map.land;
        if self.kind.domain == Domain::Land && (land[from].is_water() || land[to].is_water()) {
            return self.full_moves();
        }
        self.cost_off_routes(to, entered).min(self.cost_by_route((from, left), direction, (to, entered))).max(1)
    }

    /// Without zones, and within the unit's domain, it is the same from every side.
    #[inline(always)]
    pub fn cost_off_routes(&self, tile: TileId, surface: &Surface) -> i32 {
        let land = &self.world.map.land[tile];
        if self.is_flat(land) { self.world.rules.defines.move_points } else { self.ground_cost(land, surface) }
    }

    /// `i32::MAX` where no route serves.
    #[inline(always)]
    pub fn cost_by_route(
        &self,
        (from, left): (TileId, &Surface),
        direction: usize,
        (to, entered): (TileId, &Surface),
    ) -> i32 {
        let (Some(one), Some(other)) = (left.route, entered.route) else { return i32::MAX };
        let land = &self.world.map.land;
        let is_hostile = self.owner.enemies.holds(left.owner) || self.owner.enemies.holds(entered.owner);
        if self.is_flat(&land[to])
            || (is_hostile && !self.unit.abilities.has(Ability::UsesEnemyRoutes))
            || (land[from].crosses_river(direction) && !self.owner.effects().has(Stat::Bridges))
        {
            return i32::MAX;
        }
        let (routes, costs) = (&self.world.rules.routes, &self.owner.empire.route_costs);
        costs[one].max(costs[other]).min(routes[one].flat_cost.max(routes[other].flat_cost).saturating_mul(self.moves))
    }

    #[inline(always)]
    fn is_flat(&self, entered: &Land) -> bool {
        self.kind.flat_move_cost || (self.kind.domain == Domain::Sea && !entered.is_water())
    }

    /// Rivers, shores and zones of control end a move.
    fn cost_among_zones(
        &self,
        (from, left): (TileId, &Surface),
        direction: usize,
        (to, entered): (TileId, &Surface),
    ) -> i32 {
        let rules = self.world.rules;
        let abilities = &self.unit.abilities;
        let (land, behind) = (&self.world.map.land[to], &self.world.map.land[from]);
        let (whole, all) = (rules.defines.move_points, self.full_moves().max(self.unit.moves));
        if self.is_in_a_zone(from, direction) {
            return all;
        }
        if self.kind.domain == Domain::Land && land.is_water() != behind.is_water() {
            let is_port = [left, entered].iter().any(|it| it.city.is_some() && it.owner == Some(self.owner.id));
            return match if is_port { self.owner.effects()[Stat::Quays] } else { 0 } {
                ..=0 => all,
                1 => whole,
                _ => (whole / 10).max(1),
            };
        }
        if self.kind.flat_move_cost || self.kind.domain == Domain::Sea || land.is_water() {
            return whole;
        }
        let over_river = behind.crosses_river(direction) && !abilities.has(Ability::CrossesRivers);
        let is_flat =
            entered.city.is_some() || abilities.has(Ability::IgnoresTerrain) || self.kind.ignores_terrain_cost;
        let rough = if is_flat {
            1
        } else {
            land.ground(rules, entered.feature).move_cost
                + rules.defines.hills_extra_movement * i32::from(land.is_hills())
        };
        let is_here = |situation| match entered.feature {
            Some(feature) => situation == Situation::DoubleMoveOnFeature(feature),
            None => situation == Situation::DoubleMoveOnTerrain(land.terrain),
        };
        let at_ease = self.has_double_moves && self.unit.bonus_when(rules, is_here) > 0;
        let ground = (rough + rules.defines.movement.river_cost * i32::from(over_river)).saturating_mul(whole)
            / (1 + i32::from(at_ease));
        let usable = |it: &Surface| {
            it.route.filter(|_| !self.owner.enemies.holds(it.owner) || abilities.has(Ability::UsesEnemyRoutes))
        };
        let routes =
            usable(left).zip(usable(entered)).filter(|_| !over_river || self.owner.effects().has(Stat::Bridges));
        let costs = &self.owner.empire.route_costs;
        routes.map_or(ground, |(one, other)| ground.min(costs[one].max(costs[other]))).min(all).max(1)
    }

    /// Whether an enemy in sight holds a tile that touches both ends of the step.
    #[inline]
    fn is_in_a_zone(&self, from: TileId, direction: usize) -> bool {
        let map = &self.world.map;
        let is_held = |tile: TileId| {
            let holds = |unit: &Unit| {
                let kind = &self.world.rules.units[unit.kind];
                let is_embarked = kind.domain == Domain::Land && map.land[tile].is_water();
                let is_afloat = self.kind.domain == Domain::Sea || map.land[from].is_water();
                kind.fights() && !is_embarked && (kind.domain == Domain::Sea) == is_afloat
            };
            let remembered = &self.owner.knowledge.surface[tile];
            (remembered.city.is_some() && self.owner.enemies.holds(remembered.owner))
                || (map.occupants[tile].meets(self.owner.enemies)
                    && map.watchers[tile].contains(self.owner.id)
                    && self.world.units_at(tile).any(holds))
        };
        // A hex has no neighbour to the north or the south, so there the next is two places round.
        let beside = |turn: usize| {
            let next = (direction + turn) % 8;
            map.grid.nth_near(
                from,
                1 + if map.grid.has_hexes() && next.is_multiple_of(4) { (next + turn) % 8 } else { next },
            )
        };
        [1, 7].into_iter().filter_map(beside).any(is_held) && !self.unit.abilities.has(Ability::IgnoresZones)
    }

    #[inline(always)]
    fn ground_cost(&self, land: &Land, surface: &Surface) -> i32 {
        let rules = self.world.rules;
        let abilities = &self.unit.abilities;
        let hills = if land.is_hills() { rules.defines.hills_extra_movement } else { 0 };
        let rough =
            land.ground(rules, surface.feature).move_cost.saturating_add(hills) - abilities.get(Ability::MoveDiscount);
        if rough <= 1 || self.kind.ignores_terrain_cost {
            return rules.defines.move_points;
        }
        let is_here = |situation| match surface.feature {
            Some(feature) => situation == Situation::DoubleMoveOnFeature(feature),
            None => situation == Situation::DoubleMoveOnTerrain(land.terrain),
        };
        let at_ease = (land.is_hills() && abilities.has(Ability::HillsDoubleMove))
            || (self.has_double_moves && self.unit.bonus_when(rules, is_here) > 0);
        rough.min(self.moves).saturating_mul(rules.defines.move_points) / (1 + i32::from(at_ease))
    }
}

fn whole_moves(world: &World, unit: &Unit) -> i32 {
    let World { rules, players, .. } = world;
    let kind = &rules.units[unit.kind];
    if rules.systems.movement == MovementSystem::Zones
        && kind.domain == Domain::Land
        && world.map.land[unit.tile].is_water()
    {
        return (rules.defines.movement.embarked_moves + players[unit.owner].effects()[Stat::EmbarkedMoves]).max(1);
    }
    (kind.moves + unit.abilities.get(Ability::Moves) + players[unit.owner].empire.extra_moves[kind.domain as usize])
        .max(0)
}

pub fn full_moves(world: &World, unit: &Unit) -> i32 {
    whole_moves(world, unit).saturating_mul(world.rules.defines.move_points)
}

fn keeps_barbarians_out(world: &World, player: PlayerId, tile: TileId) -> bool {
    if world.elapsed() < world.release_turn {
        return true;
    }
    let mut walls =
        world.players[player].empire.landmass_buildings.iter().filter(|(area, _)| *area == world.map.land[tile].area);
    walls
        .any(|&(_, building)| world.rules.buildings[building].effects.amount(Scope::Area, Stat::KeepsBarbariansOut) > 0)
}
