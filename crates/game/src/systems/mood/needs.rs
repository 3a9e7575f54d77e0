//! Citizens are unhappy where their city yields less than the world's median.

use crate::empire::resources;
use crate::systems::research::tree;
use crate::systems::weariness;
use regent_rules::formula::{Formulas, Need, NeedModifiers, dealt, percent};
use regent_rules::{HandicapField, MoodSystem, Ruleset, SpecialistId, Stat, Tally, Yield, Yields};
use regent_world::{Approval, City, Player, PlayerId, TileId, World};

/// What each need measures, in hundredths for each citizen.
fn supplied(city: &City, sliders: Yields) -> [i32; 4] {
    let yields = city.output.yields;
    let commerce = city.output.commerce(sliders);
    let basics = yields[Yield::Food].saturating_add(yields[Yield::Production]).saturating_mul(50);
    [basics, commerce[Yield::Gold], commerce[Yield::Research], commerce[Yield::Culture]]
        .map(|hundredths| hundredths / city.population)
}

pub fn find_medians(world: &mut World) {
    if world.rules.systems.mood != MoodSystem::Needs {
        return;
    }
    let defines = &world.rules.defines;
    let counts = |city: &&City| city.population >= defines.needs.need_min_population && city.resistance == 0;
    let cities = world.living.iter().flat_map(|player| world.cities_of(player)).filter(counts);
    let mut all: Vec<[i32; 4]> = cities.map(|city| city.need_yields).collect();
    let place =
        (all.len() * defines.needs.need_percentile.clamp(0, 100) as usize / 100).min(all.len().saturating_sub(1));
    world.need_medians = std::array::from_fn(|need| match all.is_empty() {
        true => 0,
        false => all.select_nth_unstable_by_key(place, |city| city[need]).1[need],
    });
    let surface = &world.map.surface;
    world.pillaged.retain(|&(tile, left)| surface[tile].improvement == left && surface[tile].city.is_none());
}

/// A tile counts as pillaged until something new stands on it.
pub fn note_pillage(world: &mut World, tile: TileId) {
    if world.rules.systems.mood != MoodSystem::Needs {
        return;
    }
    world.pillaged.retain(|&(listed, _)| listed != tile);
    world.pillaged.push((tile, world.map.surface[tile].improvement));
}

fn empire_happiness(rules: &Ruleset, player: &Player, formulas: &Formulas) -> i32 {
    let luxuries = rules.bonuses.iter().filter(|&(id, bonus)| bonus.happiness > 0 && player.available(id) > 0);
    let each =
        luxuries.map(|(_, luxury)| luxury.happiness.saturating_add(formulas.handicap(HandicapField::LuxuryHappiness)));
    each.fold(formulas.handicap(HandicapField::Happiness), i32::saturating_add)
}

pub fn measure_needs(world: &mut World, id: PlayerId) {
    if world.rules.systems.mood != MoodSystem::Needs || !world.living.contains(id) {
        return;
    }
    let player = &world.players[id];
    let formulas = world.formulas(id);
    let cities = world.ruled_cities(id).count() as i32;
    let tech_percent = tree::tech_percent(world.rules, &world.players, id);
    let weary = weariness::war_weariness(world, id) / formulas.rules.defines.needs.weariness_per_unhappy.max(1);
    let shared: i32 = world.cities_of(id).map(|city| city.effects()[Stat::SharedHappiness]).sum();
    let happiness = empire_happiness(world.rules, player, &formulas).saturating_add(shared);
    let empire_population = player.population;
    let sliders = player.sliders;
    let capital = player.capital;
    let mut total = Approval::default();
    let mut place = 0;
    world.for_each_city(id, |world, id| {
        world.cities[id].need_yields = supplied(&world.cities[id], sliders);
        let city = &world.cities[id];
        let population = city.population;
        let is_capital = capital == Some(id);
        let (mood, needy) = if city.resistance > 0 {
            (Approval { happy: 0, unhappy: population }, [0; 4])
        } else if is_occupied(world.rules, city) {
            let unhappy = percent(population, formulas.rules.defines.needs.occupied_unhappiness);
            (Approval { happy: 0, unhappy: unhappy.min(population) }, [0; 4])
        } else if city.is_puppet {
            (Approval { happy: 0, unhappy: population / formulas.rules.defines.needs.puppet_citizens.max(1) }, [0; 4])
        } else {
            let size_modifier = city.effects()[Stat::EmpireSizeNeed];
            let factors =
                NeedModifiers { is_capital, cities, population, tech_percent, empire_population, size_modifier };
            let modifier = formulas.need_modifier(&factors) + city.effects()[Stat::AllNeeds];
            let (unhappy, needy) = unhappiness(world, city, &formulas, modifier, dealt(weary.max(0), cities, place));
            let local = city.effects()[Stat::LocalHappiness]
                + i32::from(is_capital) * formulas.handicap(HandicapField::CapitalHappiness);
            let happy = local.saturating_add(dealt(happiness.max(0), cities, place)).clamp(0, population);
            place += 1;
            (Approval { happy, unhappy }, needy)
        };
        total = Approval { happy: total.happy + mood.happy, unhappy: total.unhappy + mood.unhappy };
        world.cities[id].approval = mood;
        world.cities[id].needy = needy;
    });
    world.players[id].approval = total;
}

fn is_occupied(rules: &Ruleset, city: &City) -> bool {
    rules.defines.needs.occupied_unhappiness > 0 && city.is_annexed() && !city.effects().has(Stat::EndsOccupation)
}

/// The city's unhappy citizens, and those of each need. Each cause takes only citizens that the earlier ones left.
fn unhappiness(world: &World, city: &City, formulas: &Formulas, modifier: i32, from_empire: i32) -> (i32, [i32; 4]) {
    let defines = &formulas.rules.defines;
    let mut left = city.population;
    let mut take = |citizens: i32| {
        let taken = citizens.clamp(0, left);
        left -= taken;
        taken
    };
    let wanting = |need: Need| {
        let median = world.need_medians[need as usize];
        let supplied = city.need_yields[need as usize];
        formulas.unhappy_from(need, median, modifier + city.effects()[need.stat()], supplied, city.population)
            - city.effects()[need.relief()]
    };
    let pillaged = world.pillaged.iter().filter(|(tile, _)| world.map.tiles[*tile].assigned == Some(city.id));
    let has_route = || {
        world.rules.systems.purchases
            && world.players[city.owner]
                .caravans
                .iter()
                .any(|it| it.partner == city.owner && [it.from, it.to].contains(&city.id))
    };
    let is_linked = resources::is_linked_to_capital(&world.players, &world.cities, city.owner, city.tile);
    let isolated = if is_linked || city.effects().has(Stat::NoIsolation) || has_route() { 0 } else { city.population };
    take(from_empire);
    take(percent(-city.output.food_surplus, defines.needs.famine_unhappiness));
    take(percent(pillaged.count() as i32, defines.needs.pillage_unhappiness));
    let distress = take(wanting(Need::Distress));
    let poverty = take(wanting(Need::Poverty));
    take(percent(isolated, defines.needs.isolation_unhappiness));
    let needy = [distress, poverty, take(wanting(Need::Illiteracy)), take(wanting(Need::Boredom))];
    let is_specialist = |(id, _): &(SpecialistId, &i32)| world.rules.standard.default_specialist != Some(*id);
    let specialists: i32 = city.specialists.iter().filter(is_specialist).map(|(_, count)| count).sum();
    let minority = if city.congregation.majority.is_some() { city.tally(Tally::OtherFollowers) } else { 0 };
    take(minority * defines.decimals.minority_unhappiness / 1000 - city.effects()[Stat::UnrestRelief]);
    take(percent(specialists - city.effects()[Stat::ContentSpecialists], defines.needs.specialist_unhappiness));
    (city.population - left, needy)
}
