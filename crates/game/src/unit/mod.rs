//! A unit: its birth, its place in the lists, its rest and its end.

mod bombard;
mod combat;
mod eviction;
mod huts;
mod missions;
mod movement;
mod mover;
mod odds;
mod pillage;
mod training;
mod work;

pub use missions::Mission;
pub use mover::Mover;
pub use odds::Odds;

use crate::prelude::*;

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    /// No two units of a game have the same.
    pub serial: u32,
    pub(crate) alive: bool,
    pub owner: PlayerId,
    pub kind: UnitTypeId,
    pub tile: TileId,
    pub carrier: Option<UnitId>,
    /// How many units it carries.
    pub load: i32,
    pub hit_points: i32,
    /// The movement points left this turn.
    pub moves: i32,
    pub(crate) moved: bool,
    pub attacked: bool,
    pub fortified_turns: i32,
    pub job: Option<BuildId>,
    pub experience: i32,
    pub level: i32,
    pub promotions: Vec<PromotionId>,
    /// Its type's and its promotions' together.
    pub abilities: AbilityValues,
    /// Which of the 25 nearest tiles it is counted as watching.
    pub(crate) sight: u32,
    /// Its neighbours in the tile's list, and its place in the owner's.
    next: Option<UnitId>,
    previous: Option<UnitId>,
    pub(crate) roster_place: u32,
}

impl Unit {
    /// What its type and promotions give it in a situation.
    pub fn bonus_when(&self, rules: &Ruleset, applies: impl Fn(Situation) -> bool) -> i32 {
        let promoted = self.promotions.iter().flat_map(|&id| &rules.promotions[id].abilities.situations);
        let all = rules.units[self.kind].abilities.situations.iter().chain(promoted);
        all.filter(|(situation, _)| applies(*situation)).map(|(_, amount)| amount).sum()
    }
}

impl Game<'_> {
    #[inline]
    pub(crate) fn units_at(&self, tile: TileId) -> impl Iterator<Item = &Unit> + Clone {
        let unit = |id: Option<UnitId>| id.map(|id| &self.units[id]);
        std::iter::successors(unit(self.map.first_unit[tile]), move |at| unit(at.next))
    }

    pub(crate) fn units_of(&self, player: PlayerId) -> impl Iterator<Item = &Unit> + Clone {
        self.players[player].units.iter().map(|&unit| &self.units[unit])
    }

    /// Runs `step` on each unit that is on the tile now and is still there when its turn comes.
    pub(crate) fn for_each_unit_at(&mut self, tile: TileId, mut step: impl FnMut(&mut Self, UnitId)) {
        let present: Vec<(UnitId, u32)> = self.units_at(tile).map(|unit| (unit.id, unit.serial)).collect();
        for (id, serial) in present {
            let unit = &self.units[id];
            if unit.alive && unit.serial == serial && unit.tile == tile {
                step(self, id);
            }
        }
    }

    /// Last first, so that `step` may kill the unit that it is given.
    pub(crate) fn for_each_unit(&mut self, player: PlayerId, mut step: impl FnMut(&mut Self, UnitId)) {
        for place in (0..self.players[player].units.len()).rev() {
            if let Some(&unit) = self.players[player].units.get(place) {
                step(self, unit);
            }
        }
    }

    /// The owner's units on the tile that keep order.
    pub(crate) fn garrison(&self, tile: TileId, owner: PlayerId) -> i32 {
        self.units_at(tile).filter(|unit| unit.owner == owner && self.rules.units[unit.kind].keeps_order).count() as i32
    }

    pub(crate) fn create_of_class(&mut self, owner: PlayerId, class: UnitClassId, tile: TileId) -> Option<UnitId> {
        let kind = self.rules.civs[self.players[owner].civ].units[class]?;
        self.can_stand(kind, tile).then(|| self.create_unit(owner, kind, tile))
    }

    /// Whether the tile suits the unit's domain, with no ship to carry it.
    pub(crate) fn can_stand(&self, kind: UnitTypeId, tile: TileId) -> bool {
        match (self.rules.units[kind].domain, self.map.land[tile].is_water()) {
            (Domain::Sea, water) => water || self.map.surface[tile].city.is_some(),
            (_, water) => !water,
        }
    }

    pub(crate) fn create_unit(&mut self, owner: PlayerId, kind: UnitTypeId, tile: TileId) -> UnitId {
        let unit_type = &self.rules.units[kind];
        let id = self.free_unit_slots.pop().unwrap_or(UnitId::new(self.units.len()));
        let unit = Unit {
            id,
            serial: self.units_made,
            alive: true,
            owner,
            kind,
            tile,
            carrier: None,
            load: 0,
            hit_points: self.rules.defines.hit_points,
            moves: 0,
            moved: false,
            attacked: false,
            fortified_turns: 0,
            job: None,
            experience: 0,
            level: 1,
            promotions: Vec::new(),
            abilities: unit_type.abilities.general,
            sight: 0,
            next: None,
            previous: None,
            roster_place: self.players[owner].units.len() as u32,
        };
        if id.index() == self.units.len() {
            self.units.push(unit);
        } else {
            self.units[id] = unit;
        }
        self.units_made += 1;
        if unit_type.domain == Domain::Land {
            self.best_land_strength = self.best_land_strength.max(unit_type.combat.strength);
        }
        self.unit_classes_made[unit_type.class] += 1;
        self.players[owner].units.push(id);
        self.count_unit(id, 1);
        self.enter_tile(id, tile);
        self.grant_free_promotions(id);
        self.units[id].moves = self.full_moves(&self.units[id]);
        self.look_again(id, tile);
        if unit_type.combat_class.is_some() {
            self.units[id].experience = self.formulas(owner).free_experience();
        }
        if unit_type.great_person.is_great() {
            self.emit(Event::GreatPersonBorn { player: owner, unit: kind });
        }
        id
    }

    pub(crate) fn create_units(&mut self, player: PlayerId, kind: Option<UnitTypeId>, count: i32, tile: TileId) {
        for kind in (0..count).filter_map(|_| kind) {
            self.create_unit(player, kind, tile);
        }
    }

    fn count_unit(&mut self, id: UnitId, sign: i32) {
        let kind = &self.rules.units[self.units[id].kind];
        let owner = &mut self.players[self.units[id].owner];
        owner.unit_counts[kind.class] += sign;
        owner.unit_power += sign * kind.power;
    }

    /// Its cargo drowns with it at sea, and steps ashore in port.
    pub(crate) fn kill_unit(&mut self, id: UnitId) {
        let tile = self.units[id].tile;
        while let Some(cargo) = self.first_cargo(id) {
            if self.can_stand(self.units[cargo].kind, tile) {
                self.set_carrier(cargo, None)
            } else {
                self.kill_unit(cargo)
            }
        }
        self.units[id].alive = false;
        self.set_carrier(id, None);
        self.leave_tile(id);
        self.count_unit(id, -1);
        let place = self.units[id].roster_place;
        let roster = &mut self.players[self.units[id].owner].units;
        roster.swap_remove(place as usize);
        if let Some(&moved) = roster.get(place as usize) {
            self.units[moved].roster_place = place;
        }
        self.free_unit_slots.push(id);
    }

    fn enter_tile(&mut self, id: UnitId, tile: TileId) {
        let next = self.map.first_unit[tile].replace(id);
        let unit = &mut self.units[id];
        unit.tile = tile;
        unit.next = next;
        unit.previous = None;
        let owner = unit.owner;
        if let Some(next) = next {
            self.units[next].previous = Some(id);
        }
        self.map.occupants[tile].set(owner, true);
        self.meet_all(owner, self.map.watchers[tile]);
    }

    fn leave_tile(&mut self, id: UnitId) {
        let Unit { tile, next, previous, owner, .. } = self.units[id];
        match previous {
            Some(previous) => self.units[previous].next = next,
            None => self.map.first_unit[tile] = next,
        }
        if let Some(next) = next {
            self.units[next].previous = previous;
        }
        let still_there = self.units_at(tile).any(|unit| unit.owner == owner);
        self.map.occupants[tile].set(owner, still_there);
    }

    /// Units that stood still heal and dig in, and all get their moves back.
    pub(crate) fn rest_units(&mut self, player: PlayerId) {
        let defines = &self.rules.defines;
        self.for_each_unit(player, |game, id| {
            let unit = &game.units[id];
            let heals =
                unit.hit_points < defines.hit_points && (!unit.moved || unit.abilities.has(Ability::AlwaysHeals));
            let healed = if heals { game.heal_rate(unit) } else { 0 };
            let moves = game.full_moves(unit);
            let unit = &mut game.units[id];
            unit.hit_points = unit.hit_points.saturating_add(healed.max(0)).min(defines.hit_points);
            unit.fortified_turns =
                if unit.moved { 0 } else { (unit.fortified_turns + 1).min(defines.max_fortify_turns) };
            unit.moves = moves;
            unit.moved = false;
            unit.attacked = false;
        });
    }

    fn heal_rate(&self, unit: &Unit) -> i32 {
        if self.rules.systems.combat == CombatSystem::HitPoints {
            return self.hit_point_healing(self.formulas(unit.owner), unit);
        }
        let defines = &self.rules.defines;
        let owner = self.map.surface[unit.tile].owner;
        let (base, ability) = match owner {
            Some(owner) if owner == unit.owner => (defines.friendly_heal, Ability::FriendlyLandHeal),
            Some(owner) if self.at_war(unit.owner, owner) => (defines.enemy_heal, Ability::EnemyLandHeal),
            _ => (defines.neutral_heal, Ability::NeutralLandHeal),
        };
        let in_city = |city: &City| {
            defines.city_heal.saturating_add(if city.resistance > 0 { 0 } else { city.effects()[Stat::HealRate] })
        };
        let medic = |tile, ability| {
            self.units_at(tile).filter(|it| it.owner == unit.owner).map(|it| it.abilities.get(ability)).max()
        };
        let beside = self.map.grid.neighbours(unit.tile).filter_map(|near| medic(near, Ability::HealsNeighbours));
        let tended = beside.chain(medic(unit.tile, Ability::HealsTile)).max().unwrap_or(0);
        self.city_at(unit.tile).map_or(base, in_city).saturating_add(unit.abilities.get(ability)).saturating_add(tended)
    }
}
