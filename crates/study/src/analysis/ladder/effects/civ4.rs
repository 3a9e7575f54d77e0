//! The levels of Civilization IV and of Caveman2Cosmos.

use super::reading::{Figure, Reading, amount, huts, percent_of};
use crate::text::words::title;
use regent_rules::formula::{Army, Formulas, MaintenanceFactors, Role, Scale};
use regent_rules::source::Profile;
use regent_rules::{
    Building, BuildingClass, BuildingId, Level, LevelId, Limits, OwnHandicap, Project, ProjectId, Ruleset,
    StartingUnits, Tech, TechId, Totals, UnitClass, UnitType, UnitTypeId,
};
use std::collections::BTreeSet;

pub const OWN_ROW: &str = "iResearchPercent iTrainPercent iConstructPercent iGold iFreeUnits iUnitCostPercent \
    iDistanceMaintenancePercent iNumCitiesMaintenancePercent iMaxNumCitiesMaintenance iColonyMaintenancePercent \
    iMaxColonyMaintenance iCivicUpkeepPercent iInflationPercent iHealthBonus iHappyBonus iFreeWinsVsBarbs \
    iStartingDefenseUnits iStartingWorkerUnits iStartingExploreUnits Goodies iAttitudeChange iNoTechTradeModifier \
    iTechTradeKnownModifier";

/// So large an amount that truncation does not show in its percentages.
const SAMPLE: i32 = 100_000;

/// The rules with a level that changes nothing, and with one of each kind of thing that has a price.
pub struct Civ4Reading {
    rules: Ruleset,
    plain: LevelId,
    tech: TechId,
    /// A usual one, and one of which the world has only so many.
    units: [UnitTypeId; 2],
    buildings: [BuildingId; 2],
    projects: [ProjectId; 2],
}

impl Civ4Reading {
    pub fn new(rules: &Ruleset) -> Self {
        let mut rules = rules.clone();
        let cost = SAMPLE;
        let limits = [None, Some(1)].map(|world| Limits { world, ..Limits::default() });
        let own = OwnHandicap {
            research_percent: 100,
            train_percent: 100,
            construct_percent: 100,
            unit_cost_percent: 100,
            civic_upkeep_percent: 100,
            create_percent: 100,
            growth_base_percent: 100,
            great_people_percent: 100,
            work_percent: 100,
            ..OwnHandicap::default()
        };
        Self {
            plain: rules.levels.push(Level { own, ..Level::default() }),
            tech: rules.techs.push(Tech { cost, ..Tech::default() }),
            units: limits.map(|limits| {
                let class = rules.unit_classes.push(UnitClass { limits, ..UnitClass::default() });
                rules.units.push(UnitType { class, cost, ..UnitType::default() })
            }),
            buildings: limits.map(|limits| {
                let class = BuildingClass { limits, extra_instances: 0, outside_city_limit: false, default: None };
                let class = rules.building_classes.push(class);
                rules.buildings.push(Building { class, cost, ..Building::default() })
            }),
            projects: limits.map(|limits| rules.projects.push(Project { limits, cost, ..Project::default() })),
            rules,
        }
    }

    fn costs(&self, formulas: Formulas, scale: Scale) -> Vec<Figure> {
        let Self { ref rules, tech, units, buildings, projects, .. } = *self;
        let plain = Formulas::new(rules, Scale { level: self.plain, ..scale }, Role::Human, formulas.era);
        let share = |cost: &dyn Fn(&Formulas) -> i32| percent_of(cost(&formulas), cost(&plain));
        let settler = rules
            .units
            .ids()
            .find(|&unit| rules.units[unit].founds && rules.units[unit].cost >= 0 && !rules.is_unique(unit));
        let settler =
            settler.map(|unit| formulas.unit_cost(unit, 0, formulas.founder_surcharge(None, scale.start_era)));
        let upkeep = |formulas: &Formulas| {
            rules.civics.ids().map(|id| formulas.civic_upkeep(id, SAMPLE, 0, 0)).max().unwrap_or(0)
        };
        // K-Mod's levels touch only the price of ordinary units.
        let army = match rules.profile.builds_on_kmod() {
            true => Army { units: SAMPLE, ..Army::default() },
            false => Army { extra_upkeep: SAMPLE, ..Army::default() },
        };
        vec![
            ("research", "Tech cost, %", share(&|it| it.tech_cost(tech, 1))),
            ("units", "Unit cost, %", share(&|it| it.unit_cost(units[0], 0, 0))),
            ("buildings", "Building cost, %", share(&|it| it.building_cost(buildings[0]))),
            ("projects", "Project cost, %", share(&|it| it.project_cost(projects[0]))),
            ("world_units", "World unit cost, %", share(&|it| it.unit_cost(units[1], 0, 0))),
            ("wonders", "World wonder cost, %", share(&|it| it.building_cost(buildings[1]))),
            ("world_projects", "World project cost, %", share(&|it| it.project_cost(projects[1]))),
            ("growth", "Food to grow, %", share(&|it| it.growth_threshold(SAMPLE))),
            ("settler", "A settler, hammers", settler.and_then(amount)),
            ("upgrades", "Upgrade price, %", share(&|it| it.upgrade_price(0, SAMPLE))),
            ("work_rate", "Worker speed, %", share(&|it| it.work_rate(SAMPLE, 0))),
            ("unit_upkeep", "Unit upkeep, %", share(&|it| it.unit_upkeep(&army, &Totals::default()))),
            ("unit_supply", "Supply abroad, %", share(&|it| it.unit_supply(SAMPLE))),
            ("civic_upkeep", "Civic upkeep, %", share(&upkeep)),
            ("war_weariness", "War weariness, %", share(&|it| it.war_weariness_anger(SAMPLE))),
        ]
    }
}

impl Reading for Civ4Reading {
    fn rules(&self) -> &Ruleset {
        &self.rules
    }

    fn figures(&self, formulas: Formulas, scale: Scale) -> Vec<Figure> {
        [
            self.costs(formulas, scale),
            increments(formulas),
            empire(&formulas),
            start(&formulas),
            diplomacy(&formulas),
            barbarians(&formulas),
        ]
        .concat()
    }

    fn unlisted(&self) -> Vec<String> {
        let own = &self.rules.levels[self.rules.standard.ai_level];
        let hammers = self.rules.defines.initial_ai_production;
        let is_advciv = self.rules.profile == Profile::AdvCiv;
        let own_row = format!(
            "An AI takes its tech cost, maintenance, health, happiness and huts from {} on every level, so those \
             fields of a level act on the human alone.",
            title(&own.name)
        );
        let head_start = format!("An AI's first city starts with {hammers} hammers (INITIAL_AI_CITY_PRODUCTION).");
        let others = [
            (
                is_advciv,
                "Its tech cost then takes the level's iAIResearchPercent too. The costs here are those of turn 0.",
            ),
            (
                !self.rules.profile.builds_on_kmod(),
                "Once it has met a human, an AI has one more free unit and one more free military unit for each city.",
            ),
            (true, "An AI's shelved production never decays."),
            (true, "An iAITrainPercent below 100 also makes an AI keener on an early rush."),
        ];
        let others = others.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.to_owned());
        [own_row].into_iter().chain((hammers != 0).then_some(head_start)).chain(others).collect()
    }
}

/// What only AdvCiv's levels do.
fn increments(mut formulas: Formulas) -> Vec<Figure> {
    if formulas.rules.profile != Profile::AdvCiv {
        return Vec::new();
    }
    let of_ai = |number: i32| amount(number).filter(|_| formulas.role == Role::Ai);
    let mut figures = vec![
        ("ai_research", "The AI's own percent on techs", of_ai(formulas.game.ai.research_percent)),
        ("increment_turns", "Turns for each point off its costs", of_ai(formulas.game.ai.increment_turns)),
        ("great_people", "Points for a first great person", amount(formulas.great_person_threshold(0, [].into_iter()))),
        ("first_turn", "The game's first turn", amount(formulas.start_turn())),
    ];
    let is_ai = formulas.role == Role::Ai;
    formulas.options.turn = formulas.game_length();
    let at_the_end = amount(-formulas.handicap_increment()).filter(|_| is_ai);
    figures.insert(2, ("increments", "Points off its costs at the end", at_the_end));
    figures
}

fn empire(formulas: &Formulas) -> Vec<Figure> {
    let own = &formulas.own.own;
    let length = formulas.game_length();
    let city = MaintenanceFactors {
        population: 10,
        distance: 1,
        max_distance: 5,
        cities: 10,
        players: formulas.world.default_players,
        ..MaintenanceFactors::default()
    };
    let gold = |city| Some(f64::from(formulas.city_maintenance(&city)) / 100.0);
    vec![
        ("maintenance", "A city's maintenance, gold", gold(city)),
        ("colony_maintenance", "The same overseas, gold", gold(MaintenanceFactors { fellow_colonies: 4, ..city })),
        ("inflation", "Inflation at the end, %", amount(formulas.inflation_percent(length, length, None, || [1, 1]))),
        ("free_units", "Further free units", amount(own.free_units)),
        ("happiness", "Happiness in each city", amount(own.happiness)),
        ("health", "Health in each city", amount(own.health)),
    ]
}

fn start(formulas: &Formulas) -> Vec<Figure> {
    let game = formulas.game;
    let ai = Some(&formulas.game.ai).filter(|_| formulas.role == Role::Ai);
    let counts = [Some(formulas.start.units), Some(formulas.own.own.units), ai.map(|_| formulas.ai_starting_units())];
    let units = |count: fn(&StartingUnits) -> i32| amount(counts.iter().flatten().map(count).sum());
    let settlers = formulas.start.unit_multiplier.max(1) + ai.map_or(0, |ai| ai.unit_multiplier);
    let techs: BTreeSet<TechId> = formulas.level_techs(ai.is_some()).collect();
    let place = amount(game.start_order_percent).filter(|_| ai.is_none());
    vec![
        ("start_settlers", "Starting settlers", amount(settlers.max(0))),
        ("start_defenders", "Starting defenders", units(|units| units.defenders)),
        ("start_workers", "Starting workers", units(|units| units.workers)),
        ("start_explorers", "Starting explorers", units(|units| units.explorers)),
        ("start_techs", "Free techs", amount(techs.len() as i32)),
        ("start_gold", "Starting gold", amount(formulas.start.gold.saturating_add(formulas.own.own.gold))),
        ("start_order", "AIs who pick a start first, %", place),
        ("hut_techs", "Huts with a tech, %", huts(formulas, |goody| goody.tech)),
        ("hut_barbarians", "Huts with barbarians, %", huts(formulas, |goody| goody.bad)),
    ]
}

fn diplomacy(formulas: &Formulas) -> Vec<Figure> {
    let own = &formulas.own.own;
    let raised = |modifier: i32| amount(modifier.saturating_add(100));
    vec![
        ("attitude", "The AIs' attitude to it", amount(own.attitude)),
        ("tech_trade_limit", "Techs it may get before AIs refuse, %", raised(own.tech_trade_limit_modifier)),
        ("tech_trade_known", "Spread a tech needs to be sold it, %", raised(own.tech_trade_known_modifier)),
        (
            "war_rolls",
            "Turns with a war roll, %",
            amount(formulas.game.ai.declare_war_percent).filter(|_| formulas.role == Role::Ai),
        ),
    ]
}

fn barbarians(formulas: &Formulas) -> Vec<Figure> {
    let wild = &formulas.game.barbarians;
    let [raiders, animals] = match formulas.role {
        Role::Ai => [wild.ai_barbarian_bonus, wild.ai_animal_bonus],
        _ => [wild.barbarian_bonus, wild.animal_bonus],
    };
    vec![
        ("barbarian_strength", "Barbarians' combat bonus, %", amount(raiders)),
        ("animal_strength", "Animals' combat bonus, %", amount(raiders + animals)),
        ("free_wins", "Free wins against them", amount(formulas.own.own.free_wins)),
        ("barbarian_turn", "Barbarians' first turn", amount(formulas.first_barbarian_turn())),
        ("barbarian_tiles", "Unowned tiles per barbarian", amount(wild.tiles_per_unit)),
        ("barbarian_city_tiles", "Unowned tiles per barbarian city", amount(wild.tiles_per_city)),
    ]
}
