//! Each field of a level, changed alone, changes play for its own role and for no other.

use super::*;
use crate::play::roles::LevelField;

/// A figure for one player, in a game under these overrides.
type Measure = fn(&str, PlayerId) -> i32;

struct Case {
    field: &'static str,
    values: [i32; 2],
    measure: Measure,
    /// The figure of a human and of an AI with each value on the game's level.
    on_game_level: [[i32; 2]; 2],
}

/// The human takes these from the game's level, and an AI from its own. The figures are the human's.
const OWN: [(&str, [i32; 2], Measure, [i32; 2]); 4] = [
    ("content_citizens", [0, 1], entertainers, [1, 0]),
    ("barbarian_bonus_pct", [0, 200], odds_against_a_camp, [68, 94]),
    ("optimal_cities_pct", [10, 100], waste, [67, 20]),
    ("corruption_pct", [100, 200], waste, [21, 42]),
];

const fn for_ai(field: &'static str, values: [i32; 2], measure: Measure, human: i32, ai: [i32; 2]) -> Case {
    Case { field, values, measure, on_game_level: [[human; 2], ai] }
}

const OF_THE_GAME: [Case; 12] = [
    for_ai("cost_factor", [20, 5], turns_to_build, 10, [20, 5]),
    for_ai("cost_factor", [20, 5], turns_to_grow, 10, [20, 5]),
    for_ai("cost_factor", [10, 20], tech_cost, 48, [48, 96]),
    Case { field: "cost_factor", values: [10, 5], measure: tech_cost, on_game_level: [[48, 96], [48, 48]] },
    for_ai("ai_start_defenders", [0, 3], |rules, player| units_with_first_city(rules, player, "shieldman"), 0, [0, 3]),
    for_ai("ai_start_attackers", [0, 2], |rules, player| units_with_first_city(rules, player, "bowman"), 0, [0, 2]),
    for_ai("ai_start_unit1", [0, 2], |rules, player| units_with_first_city(rules, player, "settler"), 0, [0, 2]),
    for_ai("ai_start_unit2", [0, 2], |rules, player| units_with_first_city(rules, player, "worker"), 1, [1, 3]),
    for_ai("ai_free_support", [0, 5], support, 13, [13, 8]),
    for_ai("ai_free_support_per_city", [0, 3], support, 13, [13, 7]),
    for_ai("ai_max_anarchy", [2, 1], |rules, player| anarchy(rules, player).min(2), 2, [1, 0]),
    for_ai("ai_trade_rate_pct", [100, 200], least_price, 40, [38, 19]),
];

#[test]
fn a_player_takes_some_fields_from_its_own_level() {
    for (name, values, measure, expected) in OWN {
        let field = LevelField { name, game_row: "Monarch", ai_row: "Regent" };
        assert_eq!(field.own(values, "", measure), expected, "{name}");
    }
}

#[test]
fn the_rest_come_from_the_games_level() {
    for Case { field, values, measure, on_game_level } in OF_THE_GAME {
        let figures = |level, player| values.map(|value| measure(&format!("{level}.{field}={value}"), player));
        assert_eq!([human(), ai()].map(|player| figures("Monarch", player)), on_game_level, "{field}");
        let [first, second] = figures("Regent", ai());
        assert_eq!(first, second, "{field} is read from the AI's own level");
    }
}

#[test]
fn every_field_has_a_case_but_the_one_whose_meaning_is_in_doubt() {
    let has_case =
        |field: &&str| OWN.iter().any(|it| it.0 == *field) || OF_THE_GAME.iter().any(|it| it.field == *field);
    assert_eq!(level_fields().filter(|field| !has_case(field)).collect::<Vec<_>>(), ["quelled_citizens"]);
}

fn with_capital(rules: &str, player: PlayerId) -> (Play, CityId) {
    let mut play = game(rules);
    let capital = play.found(player);
    (play, capital)
}

fn entertainers(rules: &str, player: PlayerId) -> i32 {
    let (play, capital) = with_capital(rules, player);
    play.city(capital).specialists.values().sum()
}

fn odds_against_a_camp(rules: &str, player: PlayerId) -> i32 {
    let mut play =
        game_with(rules, 1, |rules| ["settler", "clubman"].into_iter().for_each(|it| with_units(it, 1)(rules)));
    let camp = play.await_camp();
    let unit = play.first(player, "clubman");
    play.visit(unit, camp);
    play.odds(unit, camp)
}

/// The percent lost in a second city. It is 4 tiles from the capital and has no road, so counts as 5 of the world's 30.
fn waste(rules: &str, player: PlayerId) -> i32 {
    let rules = format!("{rules} terrain.shields=50 civic.corruption=problematic define.ai_optimal_cities_bonus=0");
    let mut play = game_with(&rules, 1, with_units("settler", 1));
    let capital = play.found(player);
    let location = play.found_from(player, capital, 4);
    play.city(location).output.lost[Yield::Production]
}

fn turns_to_build(rules: &str, player: PlayerId) -> i32 {
    let (mut play, capital) = with_capital(&format!("{rules} define.largest_town=1 define.largest_city=1"), player);
    play.build(capital, "rampart")
}

fn turns_to_grow(rules: &str, player: PlayerId) -> i32 {
    let (mut play, capital) = with_capital(rules, player);
    play.track::<_, 25>(|play| play.city(capital).population).iter().position(|&size| size > 1).unwrap() as i32 + 1
}

fn tech_cost(rules: &str, player: PlayerId) -> i32 {
    let play = game(rules);
    play.view(player).tech_cost(play.tech("bowcraft"))
}

fn units_with_first_city(rules: &str, player: PlayerId, kind: &str) -> i32 {
    let rules =
        format!("{rules} civilization.techs=TECH_Bowcraft,TECH_Copper_Tools unit.not_for= PRTO_Phalanx.only_for=");
    with_capital(&rules, player).0.units(player, kind).len() as i32
}

/// Of 21 units, with two towns.
fn support(rules: &str, player: PlayerId) -> i32 {
    let mut play = game_with(rules, 1, |rules| {
        [("settler", 1), ("worker", 20)].into_iter().for_each(|(it, count)| with_units(it, count)(rules))
    });
    play.found(player);
    play.found_where(player, |_, _| true);
    play.view(player).expenses()
}

/// The most turns lost over some rolls.
fn anarchy(rules: &str, player: PlayerId) -> i32 {
    let lost = |seed| {
        let mut play = game_with(rules, seed, |_| {});
        play.found(player);
        play.revolt(player, "kingdom");
        play.player(player).anarchy_turns
    };
    (1..5).map(lost).max().unwrap()
}

/// The least gold for which the third player, an AI, sells a tech that only it knows.
fn least_price(rules: &str, buyer: PlayerId) -> i32 {
    let rules = format!("{rules} define.starting_gold=500 define.max_research_turns=1 define.min_research_turns=1");
    let mut play = game(&rules);
    let seller = PlayerId::new(2);
    let tech = play.tech("bowcraft");
    play.found(buyer);
    let home = play.found(seller);
    play.send(seller, Command::Research(tech)).unwrap();
    play.pass(2);
    let home = play.city(home).tile;
    play.visit(play.first(buyer, "worker"), home);
    let them = play.view(buyer).rival(seller).unwrap().them();
    (1..100).find(|&gold| them.would_accept(&Deal::swap([Item::Gold(gold)], [Item::Tech(tech)])).is_ok()).unwrap()
}
