//! One city: its growth, mood, maintenance and trade.

use super::common::{CITIES, POP, Rule, Values, value};
use super::conquest::CAPTOR_CULTURE;
use crate::explain::input::{ERA, HANDICAP_TURN, Input, LEVEL, PLAYER, SEA_LEVEL, SPEED, START_ERA, WORLD};
use crate::explain::question::Question;
use regent_game::{Grid, Settings};
use regent_rules::formula::{
    FoodStore, Formulas, Grievances, HolyCandidate, Log, MaintenanceFactors, TradeLink, compounded,
};
use regent_rules::{EmpireCostSystem, Fault, GrowthSystem, Scope, Stat};

pub const RULES: &[Rule] = &[
    Rule {
        name: "growth_threshold",
        about: "the food that a city needs to grow",
        inputs: &[POP, GROWTH_MODIFIERS, PLAYER, LEVEL, SPEED, START_ERA, ERA, HANDICAP_TURN],
        answer: growth_threshold,
    },
    Rule {
        name: "granary_cap",
        about: "the most food that a city keeps when it grows",
        inputs: &[POP, GRANARY, PLAYER, LEVEL, SPEED, START_ERA, ERA, HANDICAP_TURN],
        answer: granary_cap,
    },
    Rule {
        name: "granary_cycle",
        about: "the turns until a city grows, the food that it then has, and the turns to the growth after that",
        inputs: &[POP, SURPLUS, STORED, KEPT, GRANARY, PLAYER, LEVEL, SPEED, START_ERA, ERA],
        answer: granary_cycle,
    },
    Rule {
        name: "unhappy_faces",
        about: "a city's unhappy faces from crowding, a missing garrison and its rivals' civics",
        inputs: &[POP, GARRISON, EMANCIPATED, RIVAL_CITIES, ENVIED],
        answer: unhappy_faces,
    },
    Rule {
        name: "city_maintenance_x100",
        about: "a city's maintenance, in hundredths of gold",
        inputs: &[
            POP,
            DISTANCE,
            MAX_DISTANCE,
            CITIES,
            COLONIES,
            CITY_MODIFIER,
            CORPORATIONS,
            DISTANCE_MODIFIER,
            COUNT_MODIFIER,
            PLAYERS_EVER,
            SEA_LEVEL,
            PLAYER,
            LEVEL,
            WORLD,
        ],
        answer: city_maintenance,
    },
    Rule {
        name: "trade_route_commerce",
        about: "the commerce of one trade route",
        inputs: &[
            POP,
            OTHER_POP,
            ROUTE_LENGTH,
            LINKED,
            OVERSEAS,
            FOREIGN,
            PEACE_TURNS,
            TRADE_MODIFIER,
            FOREIGN_MODIFIER,
            WORLD,
        ],
        answer: trade_route_commerce,
    },
    Rule {
        name: "holy_city_score",
        about: "a city's claim to a new religion; the highest wins",
        inputs: &[POP, ROLL, RELIGIONS, CAPITAL],
        answer: holy_city_score,
    },
    Rule {
        name: "holy_city_odds",
        about: "the chance of each city to get a new religion",
        inputs: &[POPS, RELIGION_COUNTS, CAPITAL_AT],
        answer: holy_city_odds,
    },
    Rule {
        name: "occupation_turns",
        about: "how long a captured city resists",
        inputs: &[POP_AFTER_CAPTURE, CAPTOR_CULTURE],
        answer: occupation_turns,
    },
];

const GROWTH_MODIFIERS: Input =
    Input::number("growth_modifiers", "C2C: each iPopulationgrowthratepercentage in force, as 33,25", -100..=10_000)
        .or("none");

fn growth_threshold(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let mut formulas: Formulas<&Log> = question.formulas;
    if inputs.has(&GROWTH_MODIFIERS) {
        formulas.growth_factor =
            inputs.numbers(&GROWTH_MODIFIERS)?.into_iter().fold(formulas.growth_factor, compounded);
    }
    value(formulas.growth_threshold(inputs.number(&POP)?))
}

const GRANARY: Input = Input::name("building", "the building that keeps food").or("the first with iFoodKept");

fn kept_percent(&Question { inputs, rules, log, .. }: &Question) -> Result<i32, Fault> {
    let kept = |id| rules.buildings[id].effects.amount(Scope::City, Stat::FoodKept);
    let first = rules.building_classes.values().filter_map(|class| class.default).find(|&id| kept(id) > 0);
    Ok(inputs.record_or(&GRANARY, &rules.buildings, first)?.map_or(0, |id| {
        log.cite("food kept by buildings", kept(id), format!("{}.iFoodKept", rules.buildings[id].name))
    }))
}

fn granary_cap(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let percent = kept_percent(question)?;
    value(formulas.granary_cap(inputs.number(&POP)?, percent))
}

const SURPLUS: Input = Input::positive("surplus", "its spare food each turn");
const STORED: Input = Input::tally("stored", "the food in its bar");
const KEPT: Input = Input::tally("kept", "the food in its granary, which is 0 in a new one");

fn granary_cycle(question @ &Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    if rules.systems.growth != GrowthSystem::Granary {
        return Err(Fault::new("no granary fills in these rules: their GROWTH_SYSTEM is another"));
    }
    let percent = kept_percent(question)?;
    let population = inputs.number(&POP)?;
    let surplus = inputs.number(&SURPLUS)?;
    let store = FoodStore { stored: inputs.number(&STORED)?, kept: inputs.number(&KEPT)? };
    let turns = formulas.turns_to_grow(population, store.stored, surplus);
    // The cap holds until the city grows, so the turns' food can be stored at once.
    let (store, _) = formulas.store_food(store, turns.saturating_mul(surplus), population, percent);
    Ok(vec![
        ("turns", turns.into()),
        ("stored_after", store.stored.into()),
        ("kept_after", store.kept.into()),
        ("next_turns", formulas.turns_to_grow(population + 1, store.stored, surplus).into()),
    ])
}

const GARRISON: Input = Input::count("garrison", "its units with bMilitaryHappiness").or("1");
const EMANCIPATED: Input =
    Input::count("rival_cities_emancipated", "the rival cities whose owner runs the civic").or("0");
const RIVAL_CITIES: Input = Input::count("rival_cities", "the cities of all other teams").or("0");
const ENVIED: Input = Input::name("civic", "the civic that the player lacks").or("the first with iCivicPercentAnger");

fn unhappy_faces(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let rival_cities = inputs.number(&RIVAL_CITIES)?;
    let running_it = inputs.part_of(&EMANCIPATED, &RIVAL_CITIES, rival_cities)?;
    let civic = inputs.record_or(&ENVIED, &rules.civics, rules.civics.ids().find(|&id| rules.civics[id].envy != 0))?;
    value(formulas.unhappy_faces(&Grievances {
        population: inputs.number(&POP)?,
        garrisoned: inputs.number(&GARRISON)? > 0,
        civic_envy: civic.map_or(0, |civic| formulas.civic_envy(civic, running_it, rival_cities)),
        ..Grievances::default()
    }))
}

const DISTANCE: Input = Input::count("distance", "from the city to the nearest seat of government");
const MAX_DISTANCE: Input =
    Input::positive("max_distance", "the map's greatest distance; a pangaea's is less").or("the world's");
const COLONIES: Input =
    Input::count("fellow_colonies", "other own cities on its landmass, if not the capital's").or("0");
const CITY_MODIFIER: Input = Input::modifier("city_modifier", "its buildings' iMaintenanceModifier");
const DISTANCE_MODIFIER: Input = Input::modifier("distance_modifier", "the civics' iDistanceMaintenanceModifier");
const COUNT_MODIFIER: Input = Input::modifier("cities_modifier", "the civics' iNumCitiesMaintenanceModifier");
const CORPORATIONS: Input = Input::count("corporations", "its corporations' upkeep, in hundredths").or("0");

const PLAYERS_EVER: Input =
    Input::number("players", "AdvCiv: the civilizations ever alive", 1..=1000).or("the world's");

fn city_maintenance(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    if question.rules.systems.empire_cost != EmpireCostSystem::Maintenance {
        return Err(Fault::new("these rules have no city maintenance: their EMPIRE_COST_SYSTEM is another"));
    }
    let players = inputs.number_if_given(&PLAYERS_EVER)?.unwrap_or(formulas.world.default_players);
    let usual = || formulas.typical_distance(players).map_or_else(|| greatest_distance(question), Ok);
    let max_distance = inputs.number_or(&MAX_DISTANCE, usual)?;
    let cities = inputs.number(&Input::positive(CITIES.name, CITIES.about))?;
    value(formulas.city_maintenance(&MaintenanceFactors {
        population: inputs.number(&POP)?,
        distance: inputs.part_of(&DISTANCE, &MAX_DISTANCE, max_distance)?,
        max_distance,
        cities,
        fellow_colonies: inputs.below(&COLONIES, &CITIES, cities)?,
        distance_modifier: inputs.number(&DISTANCE_MODIFIER)?,
        city_count_modifier: inputs.number(&COUNT_MODIFIER)?,
        city_modifier: inputs.number(&CITY_MODIFIER)?,
        corporations: inputs.number(&CORPORATIONS)?,
        building_losses: 0,
        players,
    }))
}

fn greatest_distance(&Question { rules, scale, formulas, .. }: &Question) -> Result<i32, Fault> {
    const TILES_PER_CELL: i32 = 4;
    Settings { scale, players: 1, ..Settings::standard(rules) }
        .check(rules)
        .map_err(|fault| fault.hint("give max_distance="))?;
    Ok(Grid::new(
        rules.systems.grid,
        formulas.world.grid_width * TILES_PER_CELL,
        formulas.world.grid_height * TILES_PER_CELL,
    )
    .max_distance())
}

const OTHER_POP: Input = Input::positive("other_pop", "the partner's population");
const ROUTE_LENGTH: Input = Input::count("distance", "from the city to its partner");
const LINKED: Input = Input::switch("linked_to_capital", "1 if the city is linked to its capital").or("1");
const OVERSEAS: Input = Input::switch("overseas", "1 if the partner is on another landmass");
const FOREIGN: Input = Input::switch("foreign", "1 if the partner is another team's");
const PEACE_TURNS: Input =
    Input::count("peace_turns", "the turns at peace with that team").or("enough for the full bonus");
const TRADE_MODIFIER: Input = Input::modifier("trade_modifier", "its buildings' iTradeRouteModifier");
const FOREIGN_MODIFIER: Input = Input::modifier("foreign_modifier", "its buildings' iForeignTradeRouteModifier");

fn trade_route_commerce(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let peace_turns = inputs.number_or(&PEACE_TURNS, || Ok(rules.defines.trade_full_peace_turns))?;
    let population = inputs.number(&POP)?;
    let buildings = inputs.number(&TRADE_MODIFIER)?;
    value(formulas.trade_route_commerce(&TradeLink {
        other_population: inputs.number(&OTHER_POP)?,
        distance: inputs.number(&ROUTE_LENGTH)?,
        own_modifier: formulas.own_trade_modifier(population, buildings, inputs.switch(&LINKED)?),
        overseas: inputs.switch(&OVERSEAS)?,
        foreign: inputs.switch(&FOREIGN)?.then_some((peace_turns, inputs.number(&FOREIGN_MODIFIER)?)),
    }))
}

const ROLL: Input = Input::count("roll", "the draw below FOUND_RELIGION_CITY_RAND").or("0");
const RELIGIONS: Input = Input::count("religions", "the religions already in the city").or("0");
const CAPITAL: Input = Input::switch("capital", "1 for the capital");

fn holy_city_score(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let population = inputs.number(&POP)?;
    let roll = inputs.number(&ROLL)?;
    let sides = rules.defines.holy_city_rand;
    if roll > 0 && roll >= sides {
        return Err(Fault::new(format!("roll={roll} is not below FOUND_RELIGION_CITY_RAND, which is {sides}")));
    }
    value(formulas.holy_city_score(population, roll, inputs.number(&RELIGIONS)?, inputs.switch(&CAPITAL)?))
}

const POPS: Input = Input::positive("pops", "each city's population, as 6,2,2");
const RELIGION_COUNTS: Input = Input::count("religions", "the religions already in each, as 1,0,0").or("none");
const CAPITAL_AT: Input = Input::tally("capital_at", "the capital's place in the list, or 0");

fn holy_city_odds(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let pops = inputs.numbers(&POPS)?;
    let religions = if inputs.has(&RELIGION_COUNTS) { inputs.numbers(&RELIGION_COUNTS)? } else { vec![0; pops.len()] };
    if religions.len() != pops.len() {
        return Err(Fault::new(format!("pops lists {} cities, and religions {}", pops.len(), religions.len())));
    }
    let capital = inputs.city(&CAPITAL_AT, &POPS, pops.len())?;
    let candidate =
        |(place, (population, religions))| HolyCandidate { population, religions, is_capital: capital == Some(place) };
    let cities: Vec<HolyCandidate> = pops.into_iter().zip(religions).enumerate().map(candidate).collect();
    let chances = formulas.holy_city_odds(&cities).ok_or_else(|| {
        Fault::new(format!(
            "{} cities with FOUND_RELIGION_CITY_RAND rolls each are too many for a fraction",
            cities.len()
        ))
    })?;
    Ok(vec![("chance_", chances.iter().map(ToString::to_string).collect())])
}

const POP_AFTER_CAPTURE: Input = Input::positive("pop_after_capture", "the city's population once it is taken");

fn occupation_turns(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    value(formulas.occupation_turns(inputs.number(&POP_AFTER_CAPTURE)?, inputs.number(&CAPTOR_CULTURE)?))
}
