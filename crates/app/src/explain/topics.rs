//! The rules by topic, and by the words that players use for them.

use super::rules::Rule;
use serde::Serialize;

#[derive(Serialize)]
pub struct Topic {
    pub name: &'static str,
    pub rules: Vec<&'static str>,
}

/// Each rule of each game is under one of these.
const TOPICS: [(&str, &str); 15] = [
    ("records", "record"),
    ("fights", "combat first_barbarian_turn experience_needed resistance camp_timer"),
    (
        "research",
        "tech_cost research_rate research_turns research_overflow win_for_losing tech_diffusion empire_tech_cost \
         discovery_beakers",
    ),
    (
        "production",
        "unit_cost building_cost project_cost upgrade_price hurry_cost draft drafts_per_turn chop_hammers chop_city \
         build_culture purchase_price",
    ),
    (
        "cities",
        "growth_threshold granary_cap granary_cycle food_box unhappy_faces mood need_unhappiness occupation_turns \
         can_raze border_cost",
    ),
    (
        "economy",
        "city_maintenance_x100 trade_route_commerce civic_upkeep unit_upkeep unit_supply inflation_percent strike \
         disband_score corruption optimal_cities unit_support unit_maintenance supply_limit periodic_bonus \
         connection_gold",
    ),
    ("government", "anarchy_turns policy_cost tourism votes_to_win influence_loss"),
    (
        "people",
        "great_person_threshold great_person_order great_general_threshold specialist_threshold wonder_golden_age \
         golden_age_threshold",
    ),
    ("religion", "holy_city_score holy_city_odds missionary different_religion faith_price followers"),
    ("calendar", "year_at_turn month_at_turn game_length route_share historical_year turn_order"),
    (
        "leaders",
        "attitude fair_trade contact_chance boast_chance random_personality tech_score build_unit wonder_roll_chance \
         project_choice financial_trouble flavor_weight",
    ),
    (
        "war",
        "war_power_limit dogpile_power_limit no_war_pass war_roll_chance hire_war_price war_success aggression war_score",
    ),
    ("peace", "end_war_value war_tribute refuse_talk_turns peace_broker_price peace_broker_refusal"),
    ("vassals", "capitulation can_revolt vassal_war vassal_demand vassal_tech colony permanent_alliance"),
    (
        "deals",
        "trade tech_value received_tech_limit tech_monopoly trade_bait gold_available gold_step request_limit \
         resource_use resource_value trade_floor markup",
    ),
];

/// Players' words that a rule's name and description lack, and the rules that they mean.
const PLAYERS_WORDS: &[(&str, &str)] = &[
    ("whip whipping slavery poprush rush buy rushbuy", "hurry_cost unhappy_faces granary_cycle"),
    ("chop chopping forest lumber", "chop_hammers chop_city"),
    ("bulb bulbing lightbulb discover", "discovery_beakers great_person_threshold great_person_order"),
    ("gp gpp scientist prophet specialist", "great_person_threshold great_person_order discovery_beakers"),
    ("gg warlord", "great_general_threshold"),
    ("tribute extort beg begging demand gift", "war_tribute request_limit vassal_demand contact_chance"),
    ("ceasefire truce", "end_war_value war_tribute refuse_talk_turns"),
    ("surrender cap capitulate", "capitulation war_success"),
    ("odds battle fight attack promotion fortify matchup counter", "combat"),
    ("dow declare backstab wheoohrn plotting", "war_roll_chance no_war_pass war_power_limit aggression"),
    ("bribe", "hire_war_price peace_broker_price"),
    ("wfyabta", "received_tech_limit"),
    ("broker brokering", "trade_bait tech_monopoly received_tech_limit"),
    ("diplomacy diplo relations", "attitude fair_trade different_religion contact_chance trade"),
    ("science beaker", "tech_cost research_rate research_overflow research_turns empire_tech_cost"),
    ("hammer shield", "unit_cost building_cost project_cost"),
    ("conscript nationhood", "draft drafts_per_turn"),
    ("happiness happy anger unhappiness emancipation riot", "unhappy_faces mood need_unhappiness hurry_cost draft"),
    ("bankrupt broke deficit crash", "strike disband_score financial_trouble"),
    ("upkeep maintenance expenses", "city_maintenance_x100 civic_upkeep unit_upkeep unit_support unit_maintenance"),
    ("gpt", "gold_available resource_value trade"),
    ("luxury bonus", "resource_use resource_value"),
    ("barb barbs", "first_barbarian_turn camp_timer combat"),
    ("taj mahal", "wonder_golden_age"),
    ("border borders", "build_culture border_cost"),
    ("burn flip revolt", "can_raze occupation_turns"),
    ("pedia civilopedia unit building wonder tech civic promotion improvement trait policy", "record"),
    ("spaceship apollo manhattan", "project_choice project_cost"),
    ("date pace speed", "year_at_turn game_length"),
];

/// The topics that have any of these rules.
pub fn of(rules: &[&'static Rule]) -> Vec<Topic> {
    let topic = |(name, listed): (&'static str, &'static str)| Topic {
        name,
        rules: listed.split(' ').filter(|&name| rules.iter().any(|rule| rule.name == name)).collect(),
    };
    TOPICS.into_iter().map(topic).filter(|topic| !topic.rules.is_empty()).collect()
}

/// The rules that fit every word, the best first. `all` fits each.
pub fn search(rules: &[&'static Rule], words: &str) -> Vec<&'static Rule> {
    let words = words.to_lowercase();
    let words: Vec<&str> = words.split([' ', '_', '-']).filter(|word| !word.is_empty()).collect();
    let ranked = |closest: usize| {
        let distance = |rule: &Rule| words.iter().map(|word| distance(rule, word).filter(|&it| it <= closest)).sum();
        let mut found: Vec<(usize, &Rule)> =
            rules.iter().filter_map(|&rule| Option::zip(distance(rule), Some(rule))).collect();
        found.sort_by_key(|&(distance, _)| distance);
        found.into_iter().map(|(_, rule)| rule).collect::<Vec<_>>()
    };
    // Inputs mention almost anything, so they count only when nothing else fits.
    let tiers = [IN_DESCRIPTION, IN_INPUTS].into_iter().filter(|_| !words.is_empty());
    tiers.map(ranked).find(|found| !found.is_empty()).unwrap_or_default()
}

/// Each way of fitting a word is this much further off than the one before. A list's own order fits in between.
const TIER: usize = 100;
const IN_DESCRIPTION: usize = 3 * TIER;
const IN_INPUTS: usize = 4 * TIER;

/// How far a rule is from a word, if it has to do with it at all.
fn distance(rule: &Rule, word: &str) -> Option<usize> {
    let mentions =
        |text: &str| text.split(|it: char| !it.is_alphanumeric()).any(|own| is_form_of(&own.to_lowercase(), word));
    let place_in = |table: &[(&str, &str)]| {
        let mut fitting = table.iter().filter(|(words, _)| mentions(words));
        fitting.find_map(|(_, rules)| rules.split(' ').position(|name| name == rule.name))
    };
    let places = [
        place_in(&TOPICS),
        place_in(PLAYERS_WORDS),
        (word == "all" || mentions(rule.name)).then_some(0),
        mentions(rule.about).then_some(0),
        rule.inputs.iter().any(|input| mentions(input.name) || mentions(input.about)).then_some(0),
    ];
    places.into_iter().enumerate().find_map(|(tier, place)| Some(tier * TIER + place?))
}

/// Whether two words differ only in a common ending.
fn is_form_of(one: &str, other: &str) -> bool {
    fn stem(word: &str) -> &str {
        let stems =
            ["ies", "ing", "es", "ed", "s", "e", "y"].into_iter().filter_map(|ending| word.strip_suffix(ending));
        stems.into_iter().find(|stem| stem.len() >= 3).unwrap_or(word)
    }
    stem(one) == stem(other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use regent_rules::source::Profile;

    #[test]
    fn each_rule_has_one_topic_and_each_listed_name_is_a_rule() {
        let rules = [Profile::Bts, Profile::Civ3, Profile::Vp5].map(Rule::of).concat();
        for rule in &rules {
            assert_eq!(
                TOPICS.iter().filter(|(_, names)| names.split(' ').any(|name| name == rule.name)).count(),
                1,
                "{}",
                rule.name
            );
        }
        for name in TOPICS.iter().chain(PLAYERS_WORDS).flat_map(|(_, names)| names.split(' ')) {
            assert!(rules.iter().any(|rule| rule.name == name), "{name}");
        }
    }
}
