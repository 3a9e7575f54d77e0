//! Formulas on their own, against cases worked by hand from the real game's numbers.

use crate::scene::*;
use regent_rules::formula::combat::Fighter;
use regent_rules::formula::{
    Blow, BranchFactors, CityWatch, Dogfight, Flyer, Formulas, Role, Scale, SpyFactors, SpyRisks, WarmingFactors,
};
use std::sync::LazyLock;

fn compiled(overrides: &str) -> Ruleset {
    compile(&overridden(MODERN.clone(), overrides)).unwrap().rules
}

static RULES: LazyLock<Ruleset> =
    LazyLock::new(|| compiled("TECH_DRILL.iCost=1000 WORLDSIZE_DUEL.iResearchPercent=100"));

/// A human's, on Noble.
fn formulas_at<'r>(rules: &'r Ruleset, world: &str, speed: &str) -> Formulas<'r> {
    let world = rules.worlds.find(world).unwrap();
    let scale = Scale { world, speed: rules.speeds.find(speed).unwrap(), ..Scale::standard(rules) };
    Formulas::new(rules, scale, Role::Human, scale.start_era)
}

fn formulas() -> Formulas<'static> {
    formulas_at(&RULES, "standard", "normal")
}

fn mission(name: &str) -> &'static SpyMission {
    &RULES.spy_missions[RULES.spy_missions.find(name).unwrap()]
}

#[test]
fn the_made_up_rules_load_alone_with_no_warning_and_no_field_left_out() {
    let source = regent_formats::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules/modern.toml"), &[]).unwrap();
    let compiled = compile(&source).unwrap();
    assert!(compiled.warnings.is_empty(), "{:?}", compiled.warnings);
    assert!(compiled.rules.spy_missions.values().all(|mission| mission.act.is_some()));
    let left_out = compiled.coverage.iter().filter(|it| it.status != coverage::Status::Simulated);
    assert_eq!(left_out.map(|it| it.field.clone()).collect::<Vec<String>>(), [""; 0]);
}

#[test]
fn promotions_multiply_collateral_damage_and_never_move_its_cap() {
    let damage = |promotions, protection, before| {
        formulas().collateral_damage(
            &Blow { strength: 5, limit: 50, promotions, city_modifier: 0 },
            6,
            protection,
            before,
        )
    };
    assert_eq!([0, 20, 50, 100].map(|promotions| damage(promotions, 0, 0)), [9, 10, 13, 18]);
    assert_eq!([0, 20, 50, 100].map(|promotions| damage(promotions, 0, 44)), [45; 4]);
    assert_eq!([damage(50, 20, 0), damage(0, 0, 70)], [10, 70]);
}

#[test]
fn inflation_stops_at_the_turn_limit() {
    assert_eq!([175, 500].map(|limit| formulas().inflation_percent(425, 100, Some(limit), || [0, 1])), [24, 56]);
}

#[test]
fn a_chop_grows_with_the_city_and_never_gives_more_than_the_feature_has() {
    let chops = |base, each| {
        let rules = compiled(&format!(
            "define.BASE_FEATURE_PRODUCTION_PERCENT={base} define.FEATURE_PRODUCTION_PERCENT_MULTIPLIER={each}"
        ));
        [3, 9].map(|population| formulas_at(&rules, "standard", "normal").chop_hammers(30, 1, 0, population, true))
    };
    assert_eq!([chops(150, 0), chops(50, 10)], [[30, 30], [24, 30]]);
}

#[test]
fn a_corporations_output_follows_the_world_and_is_rounded_up() {
    let cannery = RULES.corporations.find("cannery").unwrap();
    let output = |world| formulas_at(&RULES, world, "normal").corporation_output(cannery, 4 + 3 + 2);
    assert_eq!(["standard", "huge"].map(output).map(|it| [it[Yield::Food], it[Yield::Culture]]), [[5, 18], [3, 9]]);
}

#[test]
fn a_corporations_upkeep_rises_with_size_and_falls_with_civics_and_inflation() {
    let cannery = RULES.corporations.find("cannery").unwrap();
    let upkeep = |(population, civic_modifier, inflation)| {
        formulas().corporation_upkeep(cannery, &BranchFactors { resources: 9, population, civic_modifier, inflation })
    };
    assert_eq!([(1, 0, 0), (13, 0, 0), (13, -25, 0), (13, -25, 50)].map(upkeep), [1300, 2166, 1624, 1082]);
}

#[test]
fn an_executive_pays_and_risks_more_abroad_and_against_a_competitor() {
    let [cannery, brewery] = ["cannery", "brewery"].map(|name| RULES.corporations.find(name).unwrap());
    assert_eq!(formulas().corporation_spread_price(cannery, 50, true, [brewery].into_iter()), 450);
    assert_eq!(formulas().corporation_spread_price(cannery, 50, false, [].into_iter()), 75);
    assert_eq!([true, false].map(|is_abroad| formulas().spread_percent(40, is_abroad, 1, 7)), [88, 91]);
}

const EQUALS: SpyFactors = SpyFactors {
    city: None,
    distance: 0,
    max_distance: 72,
    turns_still: 0,
    own_spending: 900,
    their_spending: 900,
    counter_percent: None,
};

#[test]
fn a_stolen_tech_costs_half_as_much_again_less_what_a_route_and_patience_take_off() {
    let routed = SpyFactors { city: Some(CityWatch { has_trade_route: true, ..CityWatch::default() }), ..EQUALS };
    let steps = [routed, SpyFactors { distance: 20, ..routed }, SpyFactors { distance: 20, turns_still: 5, ..routed }];
    assert_eq!(steps.map(|spy| formulas().spy_price_percent(&spy)), [80, 101, 50]);
    assert_eq!(formulas().spy_base_price(mission("steal_plans"), 2340) * 50 / 100, 1755);
}

#[test]
fn religion_culture_buildings_spending_and_counter_espionage_each_move_a_price() {
    let plain = CityWatch::default();
    let cities = [
        CityWatch { population: 20, ..plain },
        CityWatch { shares_faith: true, ..plain },
        CityWatch { under_holy_city: true, ..plain },
        CityWatch { shares_faith: true, under_holy_city: true, ..plain },
        CityWatch { own_culture: 100, their_culture: 300, ..plain },
        CityWatch { defense: 50, ..plain },
    ];
    let percent = |spy: SpyFactors| formulas().spy_price_percent(&spy);
    assert_eq!(cities.map(|city| percent(SpyFactors { city: Some(city), ..EQUALS })), [100, 85, 75, 60, 88, 150]);
    assert_eq!([0, 300, 2700].map(|their_spending| percent(SpyFactors { their_spending, ..EQUALS })), [50, 71, 140]);
    assert_eq!(percent(SpyFactors { counter_percent: Some(200), ..EQUALS }), 200);
}

#[test]
fn only_some_missions_follow_the_games_speed() {
    let names = ["wreck", "coup", "convert", "sweep", "poison", "riot"];
    let prices = |speed| names.map(|it| formulas_at(&RULES, "standard", speed).spy_base_price(mission(it), 0));
    assert_eq!([prices("normal"), prices("quick")], [[75, 600, 600, 100, 120, 650], [50, 402, 402, 67, 120, 650]]);
    assert_eq!([0, 300].map(|theirs| formulas().spy_base_price(mission("read_letters"), theirs)), [75, 300]);
}

#[test]
fn a_spys_risk_is_a_sum_that_each_moment_scales() {
    let equals = SpyRisks { own_spending: 900, their_spending: 900, ..SpyRisks::default() };
    assert_eq!([25, -50, -75].map(|moment| formulas().spy_catch_chance(&equals, moment)), [1500, 600, 300]);
    let risks = [
        SpyRisks { is_guarded: true, ..equals },
        SpyRisks { is_countered: true, ..equals },
        SpyRisks { is_hasty: true, ..equals },
        SpyRisks::default(),
    ];
    assert_eq!(risks.map(|spy| formulas().spy_catch_chance(&spy, 0)), [2700, 3200, 2700, 0]);
}

#[test]
fn a_strike_goes_by_both_strengths_and_a_bunker_halves_it() {
    assert_eq!([0, -50].map(|bunker| formulas().strike_damage(1600, 3000, bunker)), [22, 11]);
}

#[test]
fn an_interceptor_deals_half_its_chance_and_only_an_aircraft_is_hit_back() {
    let bomber = Flyer { strength: 1600, interception: 0, is_aircraft: true };
    let fighter = Flyer { strength: 1200, interception: 100, is_aircraft: true };
    let battery = Flyer { strength: 1800, interception: 40, is_aircraft: false };
    let fight = |attacker, interceptor| {
        let Dogfight { attacker_percent, damage_to_attacker, damage_to_interceptor } =
            formulas().dogfight(attacker, interceptor);
        [attacker_percent, damage_to_attacker, damage_to_interceptor]
    };
    assert_eq!([fight(bomber, fighter), fight(bomber, battery)], [[57, 50, 10], [47, 20, 0]]);
    assert_eq!(fight(fighter, fighter), [50, 50, 50]);
}

#[test]
fn evasion_halves_a_defence_against_nukes_and_a_shelter_the_deaths() {
    assert_eq!([0, 50].map(|evasion| formulas().nuke_interception_percent(75, evasion)), [75, 37]);
    assert_eq!([0, -50, 500].map(|shelter| formulas().nuke_deaths(20, 49 - 30, shelter)), [9, 4, 19]);
}

#[test]
fn unhealth_and_explosions_bring_tries_at_warming_and_woods_lower_their_chance() {
    let world =
        WarmingFactors { building_unhealth: 250, explosions: 4, tiles: 4368, land_tiles: 1000, wooded_tiles: 200 };
    assert_eq!(formulas().warming(&world), (3, 10));
}

#[test]
fn a_flank_attack_goes_by_the_odds_and_the_damage_of_the_main_fight() {
    let flank = |strength, defender, modifier, withdrawal| {
        let attacker = Fighter { strength, modifier: 0, hit_points: 100 };
        let duel = formulas().duel(attacker, Fighter { strength: defender, modifier, ..attacker });
        [duel.defender_odds, formulas().flanking_odds(&duel, withdrawal), duel.damage_to_defender]
    };
    assert_eq!([flank(10, 8, 0, 0), flank(15, 14, 25, 30)], [[444, 556, 22], [538, 624, 18]]);
}

#[test]
fn each_teammate_adds_half_to_a_techs_cost() {
    let drill = RULES.techs.find("drill").unwrap();
    assert_eq!(
        [1, 2, 3].map(|members| formulas_at(&RULES, "duel", "normal").tech_cost(drill, members)),
        [1000, 1500, 2000]
    );
}

#[test]
fn a_birth_raises_a_teammates_threshold_half_as_much_as_its_owners() {
    let births = [(0, 0), (1, 0), (0, 1), (10, 0), (0, 10)];
    let people = births.map(|(own, theirs)| formulas().great_person_threshold(own, [theirs].into_iter()));
    let generals = births.map(|(own, theirs)| formulas().great_general_threshold(own, [theirs].into_iter()));
    assert_eq!([people, generals], [[100, 200, 150, 1200, 650], [30, 60, 45, 360, 195]]);
}
