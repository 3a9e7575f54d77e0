//! What follows from a city's buildings, land and empire. It is worked out again only after one of them changes.

use super::Built;
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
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

impl Standing {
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
    /// Fills `standing` from scratch, reusing its storage.
    pub(crate) fn work_out_standing(&self, city: &City, standing: &mut Standing) {
        let rules = self.rules;
        let empire = &self.players[city.owner].empire;
        standing.effects.reset_to(&empire.effects);
        standing.classes.clear();
        standing.slots.fill(0);
        for (id, specialist) in rules.specialists.iter() {
            standing.resident[id] = city.settled[id];
            standing.specialist_yields[id] = specialist.yields;
        }
        standing.great_people.clear();
        standing.shrines.clear();
        standing.supplied.clear();
        standing.barred.clear();
        standing.power = 0;
        standing.next_doubling = None;

        city.buildings.iter().for_each(|&built| self.count_building(city, built, standing));
        let on_landmass = empire.landmass_buildings.iter().filter(|(area, _)| *area == self.area_of(city));
        on_landmass.for_each(|&(_, building)| standing.effects.add_all(&rules.buildings[building].landmass_effects));
        for index in 0..standing.effects.keyed().len() {
            if let (Keyed::FreeBuilding(class), _) = standing.effects.keyed()[index]
                && let Some(building) = rules.civs[self.players[city.owner].civ].buildings[class]
                && !standing.classes.contains(class)
            {
                self.count_building(city, Built { building, builder: city.owner, year: i32::MAX }, standing);
            }
        }
        (0..standing.effects.keyed().len())
            .for_each(|index| self.fold_keyed(city, standing.effects.keyed()[index], standing));
        self.count_resources_and_faith(city, standing);
        self.count_land(city, standing);
        if self.is_vp() {
            return self.add_vp_standing(city, standing);
        }
        standing.maintenance = self.maintenance(city, &standing.effects);
    }

    fn count_building(&self, city: &City, built: Built, standing: &mut Standing) {
        let building = &self.rules.buildings[built.building];
        let owner = &self.players[city.owner];
        let active = !owner.is_obsolete(building);
        standing.classes.insert(building.class);
        let of_state_religion = building.religion.is_some() && building.religion == owner.state_religion();
        let mut commerce = building.lasting_commerce;
        if active {
            standing.effects.add_all(&building.city_effects);
            standing.power += building.power;
            commerce += building.commerce;
            for &(needed, amount) in &building.trait_happiness {
                standing.add_happiness(amount * i32::from(self.rules.leaders[owner.leader].traits.contains(&needed)));
            }
        }
        if active && of_state_religion {
            standing.add_happiness(building.state_religion_happiness);
            commerce += owner.empire.effects[CommerceStat::PerStateReligionBuilding];
        }
        for kind in Commerce::ALL.into_iter().filter(|&kind| commerce[kind] != 0) {
            let years = building.doubles_after_years[kind];
            let doubling = (years > 0).then(|| built.year.saturating_add(years));
            let doubled = doubling.is_some_and(|year| year <= self.year);
            standing.next_doubling = standing.next_doubling.into_iter().chain(doubling.filter(|_| !doubled)).min();
            if building.builder_only[kind] == 0 || built.builder == city.owner {
                standing.effects[CommerceStat::Flat][kind] += commerce[kind] * (1 + i32::from(doubled));
            }
        }
    }

    fn fold_keyed(&self, city: &City, (keyed, amount): (Keyed, i32), standing: &mut Standing) {
        let has = |bonus| city.bonuses.contains(bonus);
        let around = |test: &dyn Fn(&Surface) -> bool| {
            self.map.grid.city_tiles(city.tile).filter(|&tile| test(&self.map.surface[tile])).count() as i32
        };
        match keyed {
            Keyed::BonusHappiness(bonus) if has(bonus) => standing.add_happiness(amount),
            Keyed::BonusHealth(bonus) if has(bonus) => {
                standing.add_signed(Stat::Health, Stat::BuildingUnhealth, amount)
            }
            Keyed::BonusYieldModifier(bonus, kind) if has(bonus) => {
                standing.effects[YieldStat::Modifier][kind] += amount
            }
            Keyed::CleanPowerFrom(bonus) if has(bonus) => standing.effects[Stat::CleanPower] += 1,
            Keyed::DirtyPowerFrom(bonus) if has(bonus) => standing.effects[Stat::DirtyPower] += 1,
            Keyed::BarsBonus(bonus) => standing.barred.push(bonus),
            Keyed::SuppliesBonus(bonus) => {
                let count = if amount < 0 { self.formulas(city.owner).world.wonder_bonuses } else { amount };
                standing.supplied.extend((0..count).map(|_| bonus));
            }
            Keyed::BuildingHappiness(class) if standing.classes.contains(class) => standing.add_happiness(amount),
            Keyed::BuildingHealth(class) if standing.classes.contains(class) => standing.add_health(amount),
            Keyed::FeatureHappiness(feature) => {
                standing.add_happiness(amount * around(&|it| it.feature == Some(feature)))
            }
            Keyed::SpecialistSlots(specialist) => standing.slots[specialist] += amount,
            Keyed::UnlimitedSpecialist(specialist) => standing.slots[specialist] += 1000,
            Keyed::FreeSpecialist(specialist) => standing.resident[specialist] += amount,
            Keyed::SpecialistYield(specialist, kind) => standing.specialist_yields[specialist][kind] += amount,
            Keyed::SpecialistPerImprovement(improvement) => {
                standing.effects[Stat::FreeSpecialists] += amount * around(&|it| it.improvement == Some(improvement));
            }
            Keyed::GreatPeoplePoints(class) => standing.great_people.push((class, amount)),
            Keyed::Shrine(religion) => standing.shrines.push(religion),
            _ => {}
        }
    }

    fn count_resources_and_faith(&self, city: &City, standing: &mut Standing) {
        let rules = self.rules;
        let owner = &self.players[city.owner];
        for bonus in city.bonuses.iter().map(|bonus| &rules.bonuses[bonus]) {
            standing.add_happiness(bonus.happiness);
            standing.add_health(bonus.health);
        }
        let state = owner.state_religion();
        for id in city.religions.iter() {
            let is_state = state == Some(id);
            standing.add_happiness(
                standing.effects[if is_state { Stat::StateReligionHappiness } else { Stat::OtherReligionHappiness }],
            );
            if is_state || state.is_none() {
                let religion = &rules.religions[id];
                let holy = self.religions[id].holy_city == Some(city.id);
                standing.effects[CommerceStat::Flat] +=
                    religion.state_commerce + religion.holy_city_commerce * i32::from(holy);
            }
        }
        let effects = &mut standing.effects;
        if state.is_some_and(|religion| city.religions.contains(religion)) {
            effects[Stat::GreatPeopleRate] += effects[Stat::StateReligionGreatPeopleRate];
            effects[Stat::Experience] += effects[Stat::StateReligionExperience];
        } else {
            effects[Stat::StateReligionBuildingProduction] = 0;
            effects[Stat::StateReligionUnitProduction] = 0;
        }
        let powered = effects.has(Stat::CleanPower) || effects.has(Stat::DirtyPower);
        let capital = owner.capital == Some(city.id);
        let more =
            effects[YieldStat::PoweredModifier] * powered.into() + effects[YieldStat::CapitalModifier] * capital.into();
        effects[YieldStat::Modifier] += more;
        let more = effects[CommerceStat::CapitalModifier] * capital.into();
        effects[CommerceStat::Modifier] += more;
        let dirty = powered && !effects.has(Stat::CleanPower);
        standing.add_health(
            rules.defines.power_health * i32::from(powered) + rules.defines.dirty_power_health * i32::from(dirty),
        );
    }

    fn count_land(&self, city: &City, standing: &mut Standing) {
        let rules = self.rules;
        let map = &self.map;
        let mut wholesome = 0;
        let mut noxious = 0;
        (standing.workable, standing.tile_yields) = Default::default();
        for (index, tile) in map.grid.near(city.tile)[..CITY_TILES]
            .iter()
            .enumerate()
            .filter_map(|(index, tile)| Some((index, (*tile)?)))
        {
            let surface = &map.surface[tile];
            let health = surface.feature.map_or(0, |feature| rules.features[feature].health_percent);
            wholesome = wholesome + health.max(0);
            noxious = noxious + health.min(0);
            standing
                .add_happiness(surface.improvement.map_or(0, |improvement| rules.improvements[improvement].happiness));
            if map.tiles[tile].assigned == Some(city.id)
                && (!map.land[tile].is_water() || standing.effects.has(Stat::WorksWater))
            {
                standing.workable |= 1 << index;
                standing.tile_yields[index] = self.tile_yields(city.owner, tile, surface, &standing.effects);
            }
        }
        let own = &self.formulas(city.owner).own.own;
        let fresh_water = rules.defines.fresh_water_health * i32::from(map.land[city.tile].fresh_water);
        [wholesome / 100, noxious / 100, fresh_water, own.health]
            .into_iter()
            .for_each(|amount| standing.add_health(amount));
        standing.add_happiness(own.happiness);
    }

    pub(crate) fn is_stale(&self, city: &City) -> bool {
        city.stale || city.standing.next_doubling.is_some_and(|year| year <= self.year)
    }

    pub(super) fn refresh_standing(&mut self, id: CityId) {
        if self.is_stale(&self.cities[id]) {
            let mut standing = std::mem::take(&mut self.cities[id].standing);
            let old_power = standing.power;
            self.work_out_standing(&self.cities[id], &mut standing);
            let city = &mut self.cities[id];
            self.players[city.owner].city_power += standing.power - old_power;
            city.standing = standing;
            city.stale = false;
            city.assigned_for = None;
        }
    }
}
