//! Works out what follows from a city's buildings, land and empire. It is done again only after one of them changes.

use crate::requirements;
use crate::systems::beliefs::choosing;
use crate::systems::trade::caravans;
use crate::systems::{corporations, empire_cost, terrain, works};
use regent_rules::formula::{PLAIN_GROWTH, compounded, narrow, percent};
use regent_rules::{
    Basis, Count, Domain, Gain, HandicapField, Keyed, ReligionId, Requirement, Scope, Stat, Totals, Yield, YieldStat,
    Yields, tally,
};
use regent_world::{Built, City, CityId, Derived, Map, PlayerId, RouteKind, Session, Stale, Surface, World, bits};

/// Works out those parts of `derived` from scratch, reusing its storage.
pub fn derive(world: &World, city: &City, mut parts: Stale, derived: &mut Derived) {
    if parts.meets(Stale::EFFECTS) {
        let before = bearing_on_tiles(&derived.effects);
        sum_effects(world, city, derived);
        parts |= Stale::LAND.when(bearing_on_tiles(&derived.effects) != before);
    } else if parts.meets(Stale::MAINTENANCE) {
        derived.maintenance = empire_cost::maintenance(world, city, &derived.effects);
    }
    count_tiles(world, city, parts.tiles(), derived);
}

/// All of a city's effects that its tiles' yields depend on.
fn bearing_on_tiles(effects: &Totals) -> impl PartialEq + use<> {
    let gains: Vec<_> = effects.gains.iter().filter(|(basis, _)| matches!(basis, Basis::Tile(..))).copied().collect();
    (effects[YieldStat::SeaTiles], effects[YieldStat::RiverTiles], effects.has(Stat::WorksWater), gains)
}

fn count_tiles(world: &World, city: &City, places: u64, derived: &mut Derived) {
    let map = &world.map;
    let works_water = derived.effects.has(Stat::WorksWater);
    let places = places & ((1 << derived.tile_yields.len()) - 1);
    derived.workable &= !places;
    for place in bits(places) {
        let is_workable =
            |&it: &_| map.tiles[it].assigned == Some(city.id) && (works_water || !map.land[it].is_water());
        let tile = map.grid.nth_near(city.tile, place).filter(is_workable);
        derived.workable |= u64::from(tile.is_some()) << place;
        derived.tile_yields[place] = match tile {
            Some(tile) => terrain::tile_yields(world, city.owner, tile, &map.surface[tile], &derived.effects),
            None => Yields::default(),
        };
    }
}

fn sum_effects(world: &World, city: &City, derived: &mut Derived) {
    let rules = world.rules;
    let empire = &world.players[city.owner].empire;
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
    derived.growth_factor = None;
    derived.property_incomes.clear();

    // All are noted first, since a later building may replace an earlier one.
    city.buildings().for_each(|building| _ = derived.classes.insert(world.lookups.buildings[building].class));

    city.buildings.iter().for_each(|&built| count_building(world, city, built, derived));
    let on_landmass = empire.landmass_buildings.iter().filter(|(area, _)| *area == world.area_of(city));
    on_landmass
        .for_each(|&(_, building)| derived.effects.add_all(rules.buildings[building].effects.within(Scope::Area)));
    choosing::beliefs_in(world, city).for_each(|belief| derived.effects.add_all(rules.beliefs[belief].effects.all()));
    for index in 0..derived.effects.keyed.len() {
        if let (Keyed::FreeBuilding(class), _) = derived.effects.keyed[index]
            && let Some(building) = rules.civs[world.players[city.owner].civ].buildings[class]
            && derived.classes.insert(class)
        {
            count_building(world, city, Built { building, builder: city.owner, year: i32::MAX }, derived);
            derived.effects[Stat::GoldUpkeep] -=
                rules.buildings[building].effects.amount(Scope::City, Stat::GoldUpkeep);
        }
    }
    add_met_effects(world, city, derived);
    (0..derived.effects.keyed.len()).for_each(|index| fold_keyed(world, city, derived.effects.keyed[index], derived));
    if !rules.properties.is_empty() {
        // These are many, and would slow every search of the list.
        derived.effects.keyed.retain(|(keyed, _)| !matches!(keyed, Keyed::PropertyIncome(_) | Keyed::FreeBuilding(_)));
    }
    let per_specialist = derived.effects[YieldStat::PerSpecialist];
    if per_specialist != Yields::default() {
        derived.specialist_yields.values_mut().for_each(|yields| *yields += per_specialist);
    }
    count_resources_and_faith(world, city, derived);
    count_land(world, city, derived);
    corporations::add_output(world, city, derived);
    add_flat_income(world, city, derived);
    derived.maintenance = empire_cost::maintenance(world, city, &derived.effects);
}

fn count_building(world: &World, city: &City, built: Built, derived: &mut Derived) {
    let building = &world.rules.buildings[built.building];
    let owner = &world.players[city.owner];
    let active = requirements::is_active(world, owner, building, |class| derived.classes.contains(class));
    let of_state_religion = building.religion.is_some() && building.religion == owner.state_religion();
    let mut commerce = building.lasting_commerce;
    if active {
        derived.effects.add_all(building.effects.within(Scope::City));
        derived.power += building.power;
        Yield::OF_COMMERCE.into_iter().for_each(|kind| commerce[kind] += building.commerce[kind]);
    }
    if let Some(religion) = building.religion.filter(|&it| active && city.religions.contains(it)) {
        derived.effects[YieldStat::Flat] += assembly_yields(world, city.owner, religion);
    }
    if active && of_state_religion {
        commerce += owner.empire.effects[YieldStat::PerStateReligionBuilding];
    }
    if commerce[Yield::Gold] < 0 && world.rules.systems.losses_as_maintenance {
        derived.effects[Stat::GoldUpkeep] -= std::mem::take(&mut commerce[Yield::Gold]);
    }
    for kind in Yield::OF_COMMERCE.into_iter().filter(|&kind| commerce[kind] != 0) {
        let years = building.doubles_after_years[kind];
        let doubling = (years > 0).then(|| built.year.saturating_add(years));
        let doubled = doubling.is_some_and(|year| year <= world.year);
        derived.next_doubling = derived.next_doubling.into_iter().chain(doubling.filter(|_| !doubled)).min();
        if building.builder_only[kind] == 0 || built.builder == city.owner {
            derived.effects[YieldStat::Flat][kind] += commerce[kind] * (1 + i32::from(doubled));
        }
    }
}

/// What the assemblies of a religion give each of its buildings, unless the owner has defied them.
fn assembly_yields(world: &World, owner: PlayerId, religion: ReligionId) -> Yields {
    let is_due = |session: &Session| session.religion == Some(religion) && !session.defiers.contains(owner);
    let sitting = world.sessions.iter().filter(|(_, session)| session.as_ref().is_some_and(is_due));
    sitting.fold(Yields::default(), |sum, (id, _)| sum + world.rules.assemblies[id].building_yields)
}

/// Adds the effects whose requirements the city meets. Power can itself come from one, so it is settled last.
fn add_met_effects(world: &World, city: &City, derived: &mut Derived) {
    for needs_power in [false, true] {
        for index in 0..derived.effects.conditional.len() {
            let effect = derived.effects.conditional[index];
            if (effect.requires == Some(Requirement::Power)) == needs_power
                && effect.requires.is_none_or(|requirement| requirements::meets(world, city, derived, requirement))
            {
                let amount = effect.per.map_or(effect.amount, |count| counted(&world.map, city, count, effect.amount));
                derived.effects.add(effect.change, amount);
            }
        }
    }
}

fn counted(map: &Map, city: &City, count: Count, amount: i32) -> i32 {
    let around = |test: &dyn Fn(&Surface) -> bool| {
        map.grid.city_tiles(city.tile).filter(|&it| test(&map.surface[it])).count() as i32
    };
    match count {
        Count::Feature(feature) => amount * around(&|it| it.feature == Some(feature)),
        Count::Improvement(improvement) => amount * around(&|it| it.improvement == Some(improvement)),
        Count::Tally { of, per, most } => Count::tallied(amount, city.tally(of), per, most),
        Count::Citizens(group) => {
            (amount.saturating_mul(city.population) / i32::from(group.max(1))).clamp(-1_000_000, 1_000_000)
        }
    }
}

/// Effects that the turn looks up by key go to lists of their own.
fn fold_keyed(world: &World, city: &City, (keyed, amount): (Keyed, i32), derived: &mut Derived) {
    match keyed {
        Keyed::BarsBonus(bonus) => derived.barred.push(bonus),
        Keyed::SuppliesBonus(bonus) => {
            let count = if amount < 0 { world.formulas(city.owner).world.wonder_bonuses } else { amount };
            derived.supplied.extend((0..count).map(|_| bonus));
        }
        Keyed::SpecialistSlots(specialist) => derived.slots[specialist] += amount,
        Keyed::UnlimitedSpecialist(specialist) => derived.slots[specialist] += 1000,
        Keyed::FreeSpecialist(specialist) => derived.resident[specialist] += amount,
        Keyed::SpecialistYield(specialist, kind) => derived.specialist_yields[specialist][kind] += amount,
        Keyed::GreatPeoplePoints(class) => derived.great_people.push((class, amount)),
        Keyed::Shrine(religion) => derived.shrines.push(religion),
        Keyed::PropertyIncome(property) => *tally(&mut derived.property_incomes, property) += amount,
        Keyed::GrowthThreshold => {
            derived.growth_factor = Some(compounded(derived.growth_factor.unwrap_or(PLAIN_GROWTH), amount))
        }
        _ => {}
    }
}

fn count_resources_and_faith(world: &World, city: &City, derived: &mut Derived) {
    let rules = world.rules;
    let owner = &world.players[city.owner];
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
            let holy = world.religions[id].holy_city == Some(city.id);
            derived.effects[YieldStat::Flat] += religion.state_commerce + religion.holy_city_commerce * i32::from(holy);
        }
    }
    let effects = &derived.effects;
    let powered = effects.has(Stat::CleanPower) || effects.has(Stat::DirtyPower);
    let dirty = powered && !effects.has(Stat::CleanPower);
    derived.add_health(
        rules.defines.power_health * i32::from(powered) + rules.defines.dirty_power_health * i32::from(dirty),
    );
}

fn count_land(world: &World, city: &City, derived: &mut Derived) {
    let rules = world.rules;
    let map = &world.map;
    let mut wholesome = 0;
    let mut noxious = 0;
    let mut of_works = [0; 2];
    for tile in map.grid.city_tiles(city.tile) {
        let surface = &map.surface[tile];
        let health = surface.feature.map_or(0, |feature| rules.features[feature].health_percent);
        wholesome += health.max(0);
        noxious += health.min(0);
        let from_works = surface.improvement.map_or(0, |it| rules.improvements[it].health_percent);
        of_works[usize::from(from_works < 0)] += from_works;
        if let Some(faces) = surface.improvement.map(|it| rules.improvements[it].happiness).filter(|&faces| faces != 0)
        {
            derived.add_happiness(faces);
        }
    }
    let own = &world.formulas(city.owner).own.own;
    let fresh_water = rules.defines.fresh_water_health * i32::from(map.land[city.tile].fresh_water);
    [wholesome / 100, noxious / 100, fresh_water, own.health].into_iter().for_each(|amount| derived.add_health(amount));
    of_works.into_iter().for_each(|hundredths| derived.add_health(hundredths / 100));
    derived.add_happiness(own.happiness);
}

pub fn is_stale(world: &World, city: &City) -> bool {
    stale_parts(world, city).is_any()
}

fn stale_parts(world: &World, city: &City) -> Stale {
    city.stale | Stale::EFFECTS.when(city.derived.next_doubling.is_some_and(|year| year <= world.year))
}

pub fn refresh_derived(world: &mut World, id: CityId) {
    let parts = stale_parts(world, &world.cities[id]);
    if parts.meets(Stale::EFFECTS | Stale::MAINTENANCE | Stale::LAND) {
        let mut derived = std::mem::take(&mut world.cities[id].derived);
        let old_power = derived.power;
        derive(world, &world.cities[id], parts, &mut derived);
        let city = &mut world.cities[id];
        world.players[city.owner].city_power += derived.power - old_power;
        city.derived = derived;
        city.assigned_for = None;
    }
    world.cities[id].stale = Stale::NOTHING;
}

/// What caravans, digs, city-states, the level, supply, golden ages and being a puppet do to a city's yields.
fn add_flat_income(world: &World, city: &City, derived: &mut Derived) {
    let owner = &world.players[city.owner];
    let formulas = world.formulas(city.owner);
    let effects = &mut derived.effects;
    let defines = &formulas.rules.defines;
    let mut flat = caravans::route_gains(&world.players, city);
    flat[Gain::Science] += i64::from(percent(city.population, effects[Stat::SciencePerPopulation]));
    flat[Gain::Culture] += i64::from(percent(city.population, effects[Stat::CulturePerPopulation]));
    flat[Gain::Culture] += i64::from(city.finds * defines.archaeology.find_culture);
    if owner.capital == Some(city.id) {
        flat.add(owner.tribute);
        flat[Gain::Culture] += i64::from(formulas.handicap(HandicapField::FreeCulture));
    }
    let flat = |gain| narrow(flat[gain]).clamp(-100_000, 100_000);
    effects[YieldStat::Flat][Yield::Food] += flat(Gain::Food);
    effects[YieldStat::Flat] += Yields::of_commerce([flat(Gain::Gold), flat(Gain::Science), flat(Gain::Culture), 0]);
    effects[YieldStat::Flat][Yield::Production] += flat(Gain::Production);
    if world.rules.systems.tallies {
        let further = works::yields_of_works(world, city, effects) + yields_of_routes(world, city, effects);
        effects[YieldStat::Flat] += further;
    }
    effects[YieldStat::Modifier][Yield::Production] -= owner.supply.production_penalty;
    if owner.golden_turns > 0 {
        effects[YieldStat::Modifier][Yield::Production] += defines.policies.golden_production;
        effects[YieldStat::Modifier][Yield::Culture] += defines.policies.golden_culture;
    }
    if city.is_puppet {
        let kept = (defines.costs.puppet_yield_percent + effects[Stat::PuppetYields]).clamp(0, 100);
        let share = |modifier: i32| percent(100 + modifier, kept) - 100;
        Yield::OF_COMMERCE
            .into_iter()
            .chain([Yield::Faith, Yield::Tourism, Yield::GoldenAge])
            .for_each(|kind| effects[YieldStat::Modifier][kind] = share(effects[YieldStat::Modifier][kind]));
    }
}

/// What its effects add for the routes that start in it, and for those that come from abroad.
fn yields_of_routes(world: &World, city: &City, effects: &Totals) -> Yields {
    let mut hundredths = Yields::default();
    for route in world.players[city.owner].caravans.iter().filter(|route| route.from == city.id) {
        let domain: Domain = world.rules.units[route.unit].domain;
        hundredths += if route.kind == RouteKind::Home {
            effects.gain(Basis::RouteAtHome) * 100
        } else {
            effects.gain(Basis::RouteAbroad(domain))
        };
    }
    let for_hosting = effects.gain(Basis::Host);
    let visitors = world.living.without(city.owner).iter().take_while(|_| for_hosting != Yields::default());
    let visits =
        visitors.flat_map(|visitor| &world.players[visitor].caravans).filter(|route| route.to == city.id).count();
    hundredths.map(|amount| amount / 100) + for_hosting * visits as i32
}
