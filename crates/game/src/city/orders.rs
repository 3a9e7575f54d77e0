//! What a city may build.

use crate::prelude::*;

/// Upgrade chains are short; this only stops a cycle in a mod's.
const MOST_UPGRADES: usize = 24;
/// The stock limit under the One-City Challenge.
const NATIONAL_WONDERS_IN_ONE_CITY: i32 = 5;

fn below(count: i32, limit: Option<i32>) -> bool {
    limit.is_none_or(|limit| count < limit)
}

impl Game<'_> {
    /// Whether the order may go on, or be given. Orders in the owner's other cities count toward its limits.
    pub(crate) fn can_order(&self, city: &City, order: Order) -> bool {
        if self.rules.systems.puppets && !self.suits_sovereignty(city, order) {
            return false;
        }
        let rules = self.rules;
        let owner = &self.players[city.owner];
        match order {
            Order::Unit(unit) => self.can_train(city, unit) && !self.is_superseded(city, unit, 0),
            Order::Building(building) => {
                rules
                    .buildings
                    .get(building)
                    .is_some_and(|it| it.cost >= 0 && rules.civs[owner.civ].buildings[it.class] == Some(building))
                    && self.can_construct(city, building)
            }
            Order::Project(project) => rules.projects.get(project).is_some() && self.can_create(city, project),
            Order::Process(process) => {
                rules.processes.get(process).is_some_and(|process| owner.techs.allows(process.tech))
            }
        }
    }

    fn ordered_elsewhere(&self, city: &City, order: Order) -> i32 {
        self.cities_of(city.owner).filter(|other| other.id != city.id && other.order() == Some(order)).count() as i32
    }

    /// Whether one more fits the limits, given how many the world and the owner have.
    fn within(&self, city: &City, order: Order, limits: &Limits, [world, own]: [i32; 2]) -> bool {
        let under_way = if limits.is_limited() { self.ordered_elsewhere(city, order) } else { 0 };
        below(world + under_way, limits.world) && below(own.saturating_add(under_way), limits.own())
    }

    fn has_faiths(
        &self,
        city: &City,
        present: Option<ReligionId>,
        state: Option<ReligionId>,
        holy: Option<ReligionId>,
    ) -> bool {
        city.religions.allows(present)
            && state.is_none_or(|_| self.players[city.owner].state_religion() == state)
            && holy.is_none_or(|religion| self.religions[religion].holy_city == Some(city.id))
    }

    fn landmass_size(&self, city: &City) -> i32 {
        self.map.areas[self.area_of(city)].tiles.len() as i32
    }

    /// Whether the city has all that the unit needs, better units aside.
    pub(crate) fn can_train(&self, city: &City, id: UnitTypeId) -> bool {
        let owner = &self.players[city.owner];
        if !owner.empire.units.contains(&id) {
            return false;
        }
        let unit = &self.rules.units[id];
        let needs = &self.rules.units[id].needs;
        let has_building = |building: &Building| {
            (city.has(building.class) && !owner.is_obsolete(building))
                || building
                    .special
                    .is_some_and(|special| owner.empire.effects.amount(Keyed::WaivesBuilding(special)) > 0)
        };
        city.bonuses.allows(needs.bonus)
            && !(unit.founds && self.has_its_one_city(city.owner))
            && city.bonuses.contains_one(&needs.one_bonus)
            && city.bonuses.contains_all(&needs.all_bonuses)
            && self.has_faiths(city, needs.religion, needs.state_religion, needs.holy_city)
            && needs.building.is_none_or(|building| has_building(&self.rules.buildings[building]))
            && match unit.domain {
                Domain::Sea => self.map.is_coastal(city.tile, needs.min_area),
                _ => self.landmass_size(city) >= needs.min_area,
            }
            && self.within(
                city,
                Order::Unit(id),
                &self.rules.unit_classes[unit.class].limits,
                [self.unit_classes_made[unit.class], owner.unit_counts[unit.class]],
            )
    }

    fn upgrades_of(&self, player: PlayerId, unit: UnitTypeId) -> impl Iterator<Item = UnitTypeId> {
        let roster = &self.rules.civs[self.players[player].civ].units;
        self.rules.units[unit].upgrades.iter().filter_map(|&class| roster[class])
    }

    /// A unit is obsolete once each of its upgrades can be trained, or is obsolete in turn.
    fn is_superseded(&self, city: &City, unit: UnitTypeId, depth: usize) -> bool {
        let mut upgrades = self.upgrades_of(city.owner, unit).peekable();
        depth < MOST_UPGRADES
            && upgrades.peek().is_some()
            && upgrades.all(|next| self.can_train(city, next) || self.is_superseded(city, next, depth + 1))
    }

    /// The units that one can become, at any remove, and that the city can train. The nearest come first.
    pub(crate) fn upgrades_in(&self, city: &City, unit: UnitTypeId) -> Vec<UnitTypeId> {
        let mut line = vec![unit];
        let mut next = 0;
        while let Some(&from) = line.get(next) {
            for upgrade in self.upgrades_of(city.owner, from) {
                if !line.contains(&upgrade) {
                    line.push(upgrade);
                }
            }
            next += 1;
        }
        line.retain(|&upgrade| upgrade != unit && self.can_train(city, upgrade));
        line
    }

    /// Whether the building may stand in the city, by hammers or by a great person.
    pub(crate) fn can_construct(&self, city: &City, id: BuildingId) -> bool {
        let rules = self.rules;
        let owner = &self.players[city.owner];
        let building = &rules.buildings[id];
        let needs = &rules.buildings[id].needs;
        let class = rules.buildings[id].class;
        let own = owner.building_counts[class].saturating_sub(rules.building_classes[class].extra_instances);
        let unlocked = || {
            rules
                .projects
                .iter()
                .any(|(id, project)| project.unlocks_buildings == building.special && self.projects_made[id] > 0)
        };
        !city.has(class)
            && !needs.left_out
            && !owner.is_obsolete(building)
            && owner.techs.contains_all(&needs.techs)
            && self.has_faiths(city, needs.religion, needs.state_religion, needs.holy_city)
            && self.suits_site(city, building)
            && self.within(
                city,
                Order::Building(id),
                &rules.building_classes[class].limits,
                [self.buildings_made[class], own],
            )
            && (!needs.any_state_religion
                || owner.state_religion().is_some_and(|religion| city.religions.contains(religion)))
            && self.offers_victory(needs.victory)
            && needs.latest_start_era.is_none_or(|era| self.settings.scale.start_era <= era)
            && owner.cities.len() as i32 >= needs.cities
            && self.settings.players as i32 >= needs.teams
            && owner.highest_unit_level >= needs.unit_level
            && needs
                .in_empire
                .iter()
                .all(|&(needed, count)| owner.building_counts[needed] >= self.prerequisite_count(city, id, count))
            && self.has_room_for_wonder(city, class)
            && (!needs.unlocking || unlocked())
            && self.suits_government(city, id)
    }

    fn suits_site(&self, city: &City, building: &Building) -> bool {
        let needs = &building.needs;
        let riverside = self.map.land[city.tile].riverside();
        let fits_ground = match needs.coast {
            true => self.map.is_coastal(city.tile, needs.min_area) || (needs.river && riverside),
            false => self.landmass_size(city) >= needs.min_area && (riverside || !needs.river),
        };
        let second_government = || {
            !building.capital
                && city.derived.effects.has(Stat::GovernmentCenter)
                && building.effects.amount(Scope::City, Stat::GovernmentCenter) > 0
        };
        fits_ground
            && needs.in_city.iter().all(|&class| city.has(class))
            && city.bonuses.allows(needs.bonus)
            && city.bonuses.contains_one(&needs.one_bonus)
            && (needs.min_latitude..=needs.max_latitude).contains(&self.map.grid.latitude(city.tile))
            && !second_government()
    }

    /// Larger worlds ask for more, and an ordinary building asks again for each copy.
    fn prerequisite_count(&self, city: &City, id: BuildingId, count: i32) -> i32 {
        if self.has_its_one_city(city.owner) {
            return 0;
        }
        let class = self.rules.buildings[id].class;
        let copies =
            self.players[city.owner].building_counts[class] + self.ordered_elsewhere(city, Order::Building(id));
        let times = if self.rules.building_classes[class].limits.is_limited() { 1 } else { copies + 1 };
        raised(count, self.formulas(city.owner).world.building_prereq_modifier).saturating_mul(times)
    }

    fn has_room_for_wonder(&self, city: &City, class: BuildingClassId) -> bool {
        let rules = self.rules;
        let defines = &self.rules.defines;
        let rank = |class: &BuildingClass| {
            (class.limits.is_limited() && !class.outside_city_limit).then_some(class.limits.world.is_some())
        };
        let Some(worldly) = rank(&rules.building_classes[class]) else { return true };
        let limit = match (worldly, self.has_its_one_city(city.owner)) {
            (true, false) => defines.world_wonders_per_city,
            (false, false) => defines.national_wonders_per_city,
            (true, true) => return true,
            (false, true) => NATIONAL_WONDERS_IN_ONE_CITY,
        };
        limit < 0
            || (city
                .derived
                .classes
                .iter()
                .filter(|&other| rank(&rules.building_classes[other]) == Some(worldly))
                .count() as i32)
                < limit
    }

    fn can_create(&self, city: &City, id: ProjectId) -> bool {
        let project = &self.rules.projects[id];
        let owner = &self.players[city.owner];
        project.cost >= 0
            && owner.role != Role::Barbarian
            && owner.techs.allows(project.tech)
            && self.offers_victory(project.needs_victory)
            && project.needs_anyone.is_none_or(|needed| self.projects_made[needed] > 0)
            && project.needs_own.iter().all(|&(needed, count)| owner.projects[needed] >= count)
            && !(project.spaceship && owner.voyage.is_some())
            && self.within(city, Order::Project(id), &project.limits, [self.projects_made[id], owner.projects[id]])
    }
}
