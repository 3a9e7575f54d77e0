//! Vox Populi 5's own database against cases worked by hand from its rules.

use crate::common::{regent, shared};
use regent_rules::formula::{Formulas, Role};
use regent_rules::{EraId, Id, Ruleset, compile};
use serde_json::Value;

const DATABASE: &str = "corpus/civ5-merged/vp-5.1.4.sqlite";

/// Each line is a question, and after a colon the values that it must have.
const CASES: &str = "
    combat attacker=swordsman defender=spearman --set UNIT_SPEARMAN.FreePromotions=: damage_to_defender=35 \
        least_damage=28 most_damage=42 damage_to_attacker=25
    combat attacker=swordsman defender=spearman feature=forest hills=1 fortify_turns=1: defender_strength=18.6 \
        damage_to_defender=27 damage_to_attacker=32
    combat attacker=archer defender=warrior: damage_to_defender=31 damage_to_attacker=0
    combat attacker=swordsman defender=spearman hills=1 pop=6 buildings=palace,walls: defender_strength=23.0 \
        city_strike=17.0 city_hit_points=398 damage_to_defender=23 damage_to_garrison=7 damage_to_attacker=37
    growth_threshold pop=1: value=15
    growth_threshold pop=2: value=28
    growth_threshold pop=5: value=84
    growth_threshold pop=10: value=254
    growth_threshold pop=20: value=932
    border_cost earlier=0: value=20
    border_cost earlier=1: value=45
    border_cost earlier=2: value=90
    border_cost earlier=5: value=270
    border_cost earlier=10: value=660
    unit_cost unit=settler: value=106
    building_cost building=national_college cities=4: value=160
    building_cost building=pyramid wonders=stonehenge --set BUILDING_PYRAMID.Cost=150: value=187
    purchase_price unit=spearman techs=12: value=150
    purchase_price building=library techs=12: value=150
    empire_tech_cost tech=education knowing=3 majors=8 cities=5: value=606
    policy_cost policies=0 cities=1: value=50
    policy_cost policies=1 cities=1: value=70
    policy_cost policies=6 cities=4: value=1515
    policy_cost policies=18 cities=8: value=19695
    unit_maintenance units=10 tech_percent=14: value=11
    unit_maintenance units=30 tech_percent=50: value=115
    connection_gold pop=8 capital_pop=20: value=4.2
    faith_price earlier=0: prophet=800 great_person=1000
    faith_price earlier=1: prophet=1100 great_person=2500
    faith_price earlier=2: great_person=5500
    followers pop=5 pressure=10000: followers=3 is_majority=true
    tourism tourism=200 trade_route=1 open_borders=1 influence=30000 culture=50000: influence_per_turn=250 \
        influence_percent=60 level=\"popular\"
    tourism tourism=200 trade_route=1 cities=9 rival_cities=5: influence_per_turn=180
    tourism tourism=200 trade_route=1 cities=5 rival_cities=9: influence_per_turn=220
    influence_loss influence=200: value=1.2
    flavor_weight building=library leader=sejong turns=10: weight=334 for_its_turns=167
    votes_to_win majors=8 city_states=16: value=45";

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_holds_in_explain() {
    let database = shared(DATABASE);
    let mut misses = Vec::new();
    for (question, wanted) in CASES.lines().filter_map(|line| line.split_once(": ")) {
        let arguments = ["explain", "--json", "--rules", &database].into_iter().chain(question.split_whitespace());
        let answer = regent(&arguments.collect::<Vec<_>>()).json();
        for (key, value) in wanted.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            let found = &answer["values"][key];
            if *found != value.parse::<Value>().unwrap() {
                misses.push(format!("{}: {key} is {found}, not {value}", question.trim()));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

fn rules() -> Ruleset {
    compile(&regent_formats::load(&shared(DATABASE), &[]).unwrap()).unwrap().rules
}

#[test]
#[ignore = "needs the reference material"]
fn the_other_worked_cases_hold_in_the_formulas_and_tables() {
    let rules = rules();
    let scale = regent_game::Settings::standard(&rules).scale;
    let formulas = Formulas::new(&rules, scale, Role::Human, EraId::new(1));
    assert_eq!(formulas.embarked_strength(16), 720);
    assert_eq!(formulas.city_healing(6, 1000, true), 15);
    assert_eq!(formulas.most_religions(8), 5);

    let granary = &rules.buildings[rules.buildings.find("granary").unwrap()];
    let kept = granary.effects.amount(regent_rules::Scope::City, regent_rules::Stat::FoodKept);
    assert_eq!(formulas.growth_threshold(5) * kept / 100, 12);

    let last = rules.stages.values().last().unwrap();
    assert_eq!(last.member_votes + last.host_votes + 16 * last.ally_votes, 38);

    let parts = rules.projects.values().filter_map(|project| Some(project.part?.full * project.cost));
    assert_eq!(parts.sum::<i32>() + rules.projects[rules.projects.find("apollo_program").unwrap()].cost, 51_000);
}

#[test]
#[ignore = "needs the reference material"]
fn nine_in_ten_of_its_effects_are_played() {
    let text = regent(&["inspect", "--rules", &shared(DATABASE)]).text();
    let line = text.lines().find(|line| line.contains("effects of all six")).unwrap();
    let [played, all]: [i32; 2] =
        line.split_whitespace().filter_map(|word| word.parse().ok()).collect::<Vec<_>>().try_into().unwrap();
    assert!(all >= 4500 && 10 * played >= 9 * all, "{line}");
}

#[test]
#[ignore = "needs the reference material"]
fn a_map_has_every_strategic_resource_no_artifacts_and_a_luxury_around_each_start() {
    let rules = rules();
    let game = regent_game::Game::new(&rules, &regent_game::Settings::standard(&rules), 1).unwrap();
    let map = &game.world().map;
    let tiles_with = |bonus| map.grid.tiles().filter(move |&tile| map.tiles[tile].bonus == Some(bonus));
    let count = |name| tiles_with(rules.bonuses.find(name).unwrap()).count();
    for name in ["horse", "iron", "coal", "oil", "aluminum", "uranium", "wheat", "cow", "fish"] {
        assert!(count(name) >= 8, "{name}: {}", count(name));
    }
    assert_eq!(["artifacts", "hidden_artifacts"].map(count), [0, 0]);

    for player in game.seats() {
        let start = game.view(player.id).units().next().unwrap().tile;
        let near = |bonus| tiles_with(bonus).filter(|&tile| map.grid.distance(start, tile) <= 6).count();
        assert!(rules.bonuses.iter().any(|(id, bonus)| bonus.happiness > 0 && near(id) >= 3));
    }
}

#[test]
#[ignore = "needs the reference material"]
fn its_games_are_won_by_culture_by_votes_and_in_space() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("run");
    let games = "simulate --level emperor --human-seats 0 --players 8 --games 16 --seed 101 --rules";
    let database = shared(DATABASE);
    regent(&games.split(' ').chain([&*database, "--out", out.to_str().unwrap()]).collect::<Vec<_>>()).text();
    let records = std::fs::read_to_string(out.join("games.jsonl")).unwrap();
    let victories: Vec<Value> = records.lines().map(|it| it.parse::<Value>().unwrap()["victory"].clone()).collect();
    for kind in ["culture", "diplomatic", "space"] {
        assert!(victories.contains(&kind.into()), "no {kind} in {victories:?}");
    }
}
