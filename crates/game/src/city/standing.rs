//! What follows from a city's buildings, land and empire. It is worked out again only after one of them changes.

use super::Built;
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Derived {
    /// With every condition that is met folded into the plain stats.
    pub effects: Totals,
    pub classes: IdSet<BuildingClassId>,
    /// A bit for each tile that is the city's to work, in the order of [`Grid::near`].
    pub workable: u32,
    pub tile_yields: [Yields; CITY_TILES],
    pub slots: Table<SpecialistId, i32>,
    /// Specialists that take no citizen and cannot be moved.
    pub resident: Table<SpecialistId, i32>,
    pub specialist_yields: Table<SpecialistId, Yields>,
    pub great_people: Vec<(UnitClassId, i32)>,
    pub shrines: Vec<ReligionId>,
    pub supplied: Vec<BonusId>,
    pub barred: Vec<BonusId>,
    pub power: i32,
    /// In hundredths.
    pub maintenance: i32,
    /// The year in which a building's commerce next doubles.
    pub next_doubling: Option<i32>,
}

impl Derived {
    pub fn new(rules: &Ruleset) -> Self {
        let none = Table::filled(rules.specialists.len(), 0);
        Self {
            classes: IdSet::new(rules.building_classes.len()),
            slots: none.clone(),
            resident: none,
            specialist_yields: rules.specialists.map(|specialist| specialist.yields),
            ..Self::default()
        }
    }

    fn add_signed(&mut self, good: Stat, bad: Stat, amount: i32) {
        self.effects[if amount > 0 { good } else { bad }] += amount.abs();
    }

    fn add_happiness(&mut self, amount: i32) {
        self.add_signed(Stat::Happiness, Stat::Unhappiness, amount);
    }

    fn add_health(&mut self, amount: i32) {
        self.add_signed(Stat::Health, Stat::Unhealth, amount);
    }
}

impl Game<'_> {
    /// Fills `derived` from scratch, reusing its storage.
    pub(crate) fn derive(&self, city: &City, derived: &mut Derived) {
        let rules = self.rules;
        let empire = &self.players[city.owner].empire;
        derived.effects.reset_to(&empire.effects);
        derived.classes.clear();
        derived.slots.fill(0);
        for (id, specialist) in rules.specialists.iter() {
            derived.resident[id] = city.settled[id];
            derived.specialist_yields[id] = specialist.yields;
        }
        derived.great_people.clear();
        derived.shrines.clear();
        derived.supplied.clear();
        derived.barred.clear();
        derived.power = 0;
        derived.next_doubling = None;

        city.buildings.iter().for_each(|&built| self.count_building(city, built, derived));
        let on_landmass = empire.landmass_buildings.iter().filter(|(area, _)| *area == self.area_of(city));
        on_landmass
            .for_each(|&(_, building)| derived.effects.add_all(rules.buildings[building].effects.within(Scope::Area)));
        for index in 0..derived.effects.keyed.len() {
            if let (Keyed::FreeBuilding(class), _) = derived.effects.keyed[index]
                && let Some(building) = rules.civs[self.players[city.owner].civ].buildings[class]
                && !derived.classes.contains(class)
            {
                self.count_building(city, Built { building, builder: city.owner, year: i32::MAX }, derived);
            }
        }
        self.add_met_effects(city, derived);
        (0..derived.effects.keyed.len()).for_each(|index| self.fold_keyed(city, derived.effects.keyed[index], derived));
        let per_specialist = derived.effects[YieldStat::PerSpecialist];
        derived.specialist_yields.values_mut().for_each(|yields| *yields += per_specialist);
        self.count_resources_and_faith(city, derived);
        self.count_land(city, derived);
        self.add_flat_income(city, derived);
        derived.maintenance = self.maintenance(city, &derived.effects);
    }

    fn count_building(&self, city: &City, built: Built, derived: &mut Derived) {
        let building = &self.rules.buildings[built.building];
        let owner = &self.players[city.owner];
        let active = !owner.is_obsolete(building);
        derived.classes.insert(building.class);
        let of_state_religion = building.religion.is_some() && building.religion == owner.state_religion();
        let mut commerce = building.lasting_commerce;
        if active {
            derived.effects.add_all(building.effects.within(Scope::City));
            derived.power += building.power;
            commerce += building.commerce;
        }
        if active && of_state_religion {
            commerce += owner.empire.effects[YieldStat::PerStateReligionBuilding];
        }
        for kind in Yield::OF_COMMERCE.into_iter().filter(|&kind| commerce[kind] != 0) {
            let years = building.doubles_after_years[kind];
            let doubling = (years > 0).then(|| built.year.saturating_add(years));
            let doubled = doubling.is_some_and(|year| year <= self.year);
            derived.next_doubling = derived.next_doubling.into_iter().chain(doubling.filter(|_| !doubled)).min();
            if building.builder_only[kind] == 0 || built.builder == city.owner {
                derived.effects[YieldStat::Flat][kind] += commerce[kind] * (1 + i32::from(doubled));
            }
        }
    }

    /// Adds the effects whose requirements the city meets. Power can itself come from one, so it is settled last.
    fn add_met_effects(&self, city: &City, derived: &mut Derived) {
        for needs_power in [false, true] {
            for index in 0..derived.effects.conditional.len() {
                let effect = derived.effects.conditional[index];
                if (effect.requires == Some(Requirement::Power)) == needs_power
                    && effect.requires.is_none_or(|requirement| self.meets(city, derived, requirement))
                {
                    let times = effect.per.map_or(1, |count| self.count_around(city, count));
                    derived.effects.add(effect.change, effect.amount * times);
                }
            }
        }
    }

    #[inline]
    fn meets(&self, city: &City, derived: &Derived, requirement: Requirement) -> bool {
        let owner = &self.players[city.owner];
        match requirement {
            Requirement::Capital => owner.capital == Some(city.id),
            Requirement::Coast => self.map.is_coastal(city.tile, self.rules.defines.ocean_min_size),
            Requirement::Power => derived.effects.has(Stat::CleanPower) || derived.effects.has(Stat::DirtyPower),
            Requirement::StateReligion => owner.state_religion().is_some_and(|it| city.religions.contains(it)),
            Requirement::OwnerFollows(religion) => owner.state_religion() == Some(religion),
            Requirement::OwnerHas(needed) => self.rules.leaders[owner.leader].traits.contains(&needed),
            Requirement::Bonus(bonus) => city.bonuses.contains(bonus),
            Requirement::Building(class) => derived.classes.contains(class),
        }
    }

    fn count_around(&self, city: &City, count: Count) -> i32 {
        let is_counted = |&tile: &TileId| match count {
            Count::Feature(feature) => self.map.surface[tile].feature == Some(feature),
            Count::Improvement(improvement) => self.map.surface[tile].improvement == Some(improvement),
        };
        self.map.grid.city_tiles(city.tile).filter(is_counted).count() as i32
    }

    /// Effects that the turn looks up by key go to lists of their own.
    fn fold_keyed(&self, city: &City, (keyed, amount): (Keyed, i32), derived: &mut Derived) {
        match keyed {
            Keyed::BarsBonus(bonus) => derived.barred.push(bonus),
            Keyed::SuppliesBonus(bonus) => {
                let count = if amount < 0 { self.formulas(city.owner).world.wonder_bonuses } else { amount };
                derived.supplied.extend((0..count).map(|_| bonus));
            }
            Keyed::SpecialistSlots(specialist) => derived.slots[specialist] += amount,
            Keyed::UnlimitedSpecialist(specialist) => derived.slots[specialist] += 1000,
            Keyed::FreeSpecialist(specialist) => derived.resident[specialist] += amount,
            Keyed::SpecialistYield(specialist, kind) => derived.specialist_yields[specialist][kind] += amount,
            Keyed::GreatPeoplePoints(class) => derived.great_people.push((class, amount)),
            Keyed::Shrine(religion) => derived.shrines.push(religion),
            _ => {}
        }
    }

    fn count_resources_and_faith(&self, city: &City, derived: &mut Derived) {
        let rules = self.rules;
        let owner = &self.players[city.owner];
        for bonus in city.bonuses.iter().map(|bonus| &rules.bonuses[bonus]) {
            derived.add_happiness(bonus.happiness);
            derived.add_health(bonus.health);
        }
        let state = owner.state_religion();
        for id in city.religions.iter() {
            let is_state = state == Some(id);
            derived.add_happiness(
                derived.effects[if is_state { Stat::StateReligionHappiness } else { Stat::OtherReligionHappiness }],
            );
            if is_state || state.is_none() {
                let religion = &rules.religions[id];
                let holy = self.religions[id].holy_city == Some(city.id);
                derived.effects[YieldStat::Flat] +=
                    religion.state_commerce + religion.holy_city_commerce * i32::from(holy);
            }
        }
        let effects = &derived.effects;
        let powered = effects.has(Stat::CleanPower) || effects.has(Stat::DirtyPower);
        let dirty = powered && !effects.has(Stat::CleanPower);
        derived.add_health(
            rules.defines.power_health * i32::from(powered) + rules.defines.dirty_power_health * i32::from(dirty),
        );
    }

    fn count_land(&self, city: &City, derived: &mut Derived) {
        let rules = self.rules;
        let map = &self.map;
        let mut wholesome = 0;
        let mut noxious = 0;
        (derived.workable, derived.tile_yields) = Default::default();
        for (index, tile) in map.grid.near(city.tile)[..CITY_TILES]
            .iter()
            .enumerate()
            .filter_map(|(index, tile)| Some((index, (*tile)?)))
        {
            let surface = &map.surface[tile];
            let health = surface.feature.map_or(0, |feature| rules.features[feature].health_percent);
            wholesome = wholesome + health.max(0);
            noxious = noxious + health.min(0);
            derived
                .add_happiness(surface.improvement.map_or(0, |improvement| rules.improvements[improvement].happiness));
            if map.tiles[tile].assigned == Some(city.id)
                && (!map.land[tile].is_water() || derived.effects.has(Stat::WorksWater))
            {
                derived.workable |= 1 << index;
                derived.tile_yields[index] = self.tile_yields(city.owner, tile, surface, &derived.effects);
            }
        }
        let own = &self.formulas(city.owner).own.own;
        let fresh_water = rules.defines.fresh_water_health * i32::from(map.land[city.tile].fresh_water);
        [wholesome / 100, noxious / 100, fresh_water, own.health]
            .into_iter()
            .for_each(|amount| derived.add_health(amount));
        derived.add_happiness(own.happiness);
    }

    pub(crate) fn is_stale(&self, city: &City) -> bool {
        city.stale || city.derived.next_doubling.is_some_and(|year| year <= self.year)
    }

    pub(crate) fn refresh_derived(&mut self, id: CityId) {
        if self.is_stale(&self.cities[id]) {
            let mut derived = std::mem::take(&mut self.cities[id].derived);
            let old_power = derived.power;
            self.derive(&self.cities[id], &mut derived);
            let city = &mut self.cities[id];
            self.players[city.owner].city_power += derived.power - old_power;
            city.derived = derived;
            city.stale = false;
            city.assigned_for = None;
        }
    }
}
