//! What one leader's numbers mean, in words.

use super::facts::LeaderFacts;
use regent_rules::formula::TECH_ROLL;
use regent_rules::source::Kind;
use regent_rules::{Attitude, Bond, Contact, Threshold, WarKind};
use regent_study::text::words::{capitalised, listed, title};
use serde::Serialize;

/// Unit upkeep, in percent of all costs, of an army that is large for a leader at peace.
const LARGE_ARMY: i32 = 19;
/// The factor of the wonder roll for an empire of three or more cities.
const WONDER_FACTOR: i32 = 30;
const FAVOURITES: usize = 5;

#[derive(Serialize)]
pub struct Portrait {
    pub summary: String,
    pub sections: Vec<Section>,
}

#[derive(Serialize)]
pub struct Section {
    pub topic: &'static str,
    pub sentences: Vec<String>,
}

impl Portrait {
    pub fn new(facts: &LeaderFacts) -> Self {
        let sections = [
            ("Starting wars", wars(facts)),
            ("What deters it", deterrence(facts)),
            ("Attitude", attitude(facts)),
            ("Trading techs", tech_trades(facts)),
            ("Other deals", deals(facts)),
            ("Research and builds", tastes(facts)),
            ("Peace and submission", submission(facts)),
        ];
        Self {
            summary: summary(facts),
            sections: sections.map(|(topic, sentences)| Section { topic, sentences }).into(),
        }
    }
}

fn summary(facts @ LeaderFacts { leader, formulas, .. }: &LeaderFacts) -> String {
    let traits = leader.traits.iter().map(|&id| facts.title_of(Kind::Trait, id));
    let civic = leader.favorite_civic.map(|id| title(&formulas.rules.civics[id].name));
    let religion = leader.favorite_religion.map(|id| title(&formulas.rules.religions[id].name));
    let favourites = listed(civic.into_iter().chain(religion));
    let parts = [listed(traits), if favourites.is_empty() { favourites } else { format!("Favours {favourites}") }];
    let parts = parts.into_iter().filter(|part| !part.is_empty()).map(|part| format!(" {part}."));
    format!("{}.{}", title(&leader.name), parts.collect::<String>())
}

/// A "1 in n" roll, for which 0 means always.
fn how_often(sides: i32) -> String {
    if sides <= 1 { "every turn".into() } else { format!("1 turn in {sides}") }
}

fn wars(facts @ LeaderFacts { leader, rolls, .. }: &LeaderFacts) -> Vec<String> {
    let percents @ [total, limited, dogpile] = facts.war_percents(0);
    let mut lines = vec![
        format!(
            "With no war or plan, it rolls a war on {:.1}% of turns: total {total:.2}%, limited {limited:.2}%, dogpile \
             {dogpile:.2}%. A roll must still find a target. A slower game speed does not make rolls rarer.",
            percents.iter().sum::<f64>()
        ),
        format!(
            "A large army makes it keener: with {LARGE_ARMY}% of its costs in unit upkeep, total war comes up on {:.2}%.",
            facts.war_percents(LARGE_ARMY)[WarKind::Total]
        ),
    ];
    let passes = Attitude::ALL.map(|attitude| {
        let [total, limited, dogpile] = WarKind::ALL.map(|kind| rolls.unvetoed_percent(leader, kind, attitude));
        format!("{} {total}/{limited}/{dogpile}", attitude.name())
    });
    lines.push(format!(
        "The percent of total/limited/dogpile rolls that its attitude lets pass: {}.",
        passes.join(", ")
    ));
    lines.push(match facts.safe_from() {
        Some(attitude) => {
            format!("From {} up it plans no war. A plan that it made earlier goes ahead all the same.", attitude.name())
        }
        None => "No attitude rules a war out, not even Friendly.".into(),
    });
    lines.push(format!(
        "If it is the stronger and its demand is refused, it prepares a war {}% of the time, and declares on a \
         neighbour at once {}% of the time.",
        leader.war.rebuked_plan_percent, leader.war.rebuked_war_percent
    ));
    lines
}

fn deterrence(facts: &LeaderFacts) -> Vec<String> {
    let armies = facts.deterrents();
    let far = match armies.total_distant {
        0.0 => "It never goes for a distant player".into(),
        army => format!("A distant player needs {army}%, and is looked at only if no neighbour will do"),
    };
    vec![
        format!(
            "A neighbour needs {}% of its power, counting pact partners. Total war stops at {}%, since it counts a \
             defender at two thirds, and limited war at {}%.",
            armies.near(),
            armies.total_nearby,
            armies.limited
        ),
        format!("{far}. When it has its landmass to itself, everyone counts as a neighbour for total war."),
        "No fixed army deters a dogpile on a neighbour at war: it adds the power of all who fight the target.".into(),
    ]
}

fn attitude(LeaderFacts { leader, formulas, .. }: &LeaderFacts) -> Vec<String> {
    let feelings = &leader.feelings;
    let level = formulas.own;
    let most = |bond: Bond| feelings.ramps[bond].step.saturating_add(feelings.ramps[bond].after(i32::MAX));
    let highest_weight = feelings.peace_weight.saturating_add(feelings.peace_weight_rand.max(1) - 1);
    let mut lines = vec![
        format!(
            "It starts at {:+}, and a human's level adds {:+}. Neither shows in the game's breakdown.",
            feelings.base, level.own.attitude
        ),
        format!(
            "Its religion is worth up to {:+} and another up to {:+}, each one more if it holds its holy city. Close \
             borders are worth up to {:+}.",
            most(Bond::SameReligion),
            formulas.different_religion_regard(leader, i32::MAX, false),
            feelings.close_borders
        ),
        format!(
            "Toward AIs only, it prefers a peace weight near its own, {} to {highest_weight}, and adds up to {:+} for \
             a fellow warmonger.",
            feelings.peace_weight, feelings.warmonger_respect
        ),
    ];
    lines.extend(leader.favorite_civic.map(|civic| {
        format!("Sharing {} is worth up to {:+}.", title(&formulas.rules.civics[civic].name), most(Bond::FavoriteCivic))
    }));
    lines
}

fn when(attitude: Option<Attitude>) -> String {
    match attitude {
        None => "never".into(),
        Some(Attitude::Furious) => "at any attitude".into(),
        Some(Attitude::Friendly) => "only at Friendly".into(),
        Some(attitude) => format!("from {}", attitude.name()),
    }
}

fn tech_trades(LeaderFacts { leader, formulas, .. }: &LeaderFacts) -> Vec<String> {
    let Some(from) = leader.first_above(Threshold::Tech) else { return vec!["It trades no techs.".into()] };
    let mut lines = vec![format!(
        "It trades techs {}, but not to its worst enemy, and rolls to offer a trade {}.",
        when(Some(from)),
        how_often(leader.trade.contact_rands[Contact::TradeTech])
    )];
    if from < Attitude::Friendly {
        lines.push(format!(
            "Below Friendly it refuses a human on this level once it remembers {} techs that the human got in deals, \
             unless both rank in the lower half.",
            formulas.first_refused_count(leader, formulas.own)
        ));
        lines.push(match formulas.needed_spread(leader, formulas.own, 100) {
            ..=0 => "It does not mind how few others know a tech.".into(),
            percent => format!(
                "Below Friendly it keeps a tech until {percent}% of the third parties that it has met know it, times \
                 the tech's weight, which is 0 for one that gives no unit, building or project."
            ),
        });
    }
    lines.push("Even at Friendly it keeps the techs of spaceship parts and of wonders that it is building.".into());
    lines.push("Like every leader it takes equal value, and its tastes do not change a tech's price.".into());
    lines
}

fn deals(LeaderFacts { leader, .. }: &LeaderFacts) -> Vec<String> {
    let things = [
        (Threshold::OpenBorders, "open borders"),
        (Threshold::Map, "its map"),
        (Threshold::HealthBonus, "health resources"),
        (Threshold::HappinessBonus, "luxuries"),
        (Threshold::StrategicBonus, "strategic resources"),
        (Threshold::AdoptCivic, "a change of civic"),
        (Threshold::ConvertReligion, "a change of religion"),
        (Threshold::StopTrading, "an embargo"),
        (Threshold::DeclareWar, "a war for hire"),
        (Threshold::DefensivePact, "a defensive pact"),
        (Threshold::PermanentAlliance, "a permanent alliance"),
    ];
    let group = |from: Option<Attitude>| {
        let granted = things.iter().filter(|&&(threshold, _)| leader.first_above(threshold) == from);
        let granted = listed(granted.map(|&(_, thing)| thing.to_owned()));
        (!granted.is_empty()).then(|| format!("{}: {granted}.", capitalised(&when(from))))
    };
    let mut lines: Vec<String> = Attitude::ALL.map(Some).into_iter().chain([None]).filter_map(group).collect();
    lines.push(match leader.thresholds[Threshold::DeclareWarOnThem] {
        Some(attitude) => format!("It can be hired against a player with whom it is {} or worse.", attitude.name()),
        None => "It can be hired against nobody.".into(),
    });
    lines.push(format!(
        "It pays one partner at most {}% of its population x (turns met + 10) in lump sums, and {}% of its population \
         in gold a turn.",
        leader.trade.gold_percent, leader.trade.gold_per_turn_percent
    ));
    lines
}

/// The names with the highest positive worth, each with that worth.
fn favourites<'n>(worths: impl Iterator<Item = (&'n String, i32)>) -> String {
    let mut worths: Vec<_> = worths.filter(|&(_, worth)| worth > 0).collect();
    worths.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
    listed(worths.into_iter().take(FAVOURITES).map(|(name, worth)| format!("{} (+{worth})", title(name))))
}

fn tastes(facts @ LeaderFacts { leader, formulas, .. }: &LeaderFacts) -> Vec<String> {
    let rules = formulas.rules;
    let techs = favourites(rules.techs.iter().map(|(id, tech)| (&tech.name, formulas.tech_flavor(leader, id))));
    let buildings = rules.building_classes.values().filter_map(|class| class.default).map(|id| &rules.buildings[id]);
    let buildings = favourites(buildings.map(|building| (&building.name, building.flavors.dot(&leader.flavors))));
    let units = formulas.unit_percent(leader, 0, false);
    let mut lines = vec![match techs.is_empty() {
        true => "No flavor tilts its research.".into(),
        false => format!(
            "Its flavors ({}) add most to {techs}. They only tilt the choice: each tech also gets a roll below \
             {TECH_ROLL} and the worth of what it gives, and the sum is divided by the wait.",
            facts.flavors().join(", ")
        ),
    }];
    lines.extend((!buildings.is_empty()).then(|| format!("Among buildings they add most to {buildings}.")));
    lines.push(format!(
        "A city with nothing pressing trains a unit {units}% of the time. In peace its army's budget is {}% of its costs.",
        formulas.army_budget(units, facts.aggressive_ai)
    ));
    // The compiled leader keeps only the engine's coarser roles.
    let roles = facts.fields().iter().find(|field| field.name == "UnitAIWeightModifiers").map(|list| list.display());
    let roles = listed(roles.unwrap_or_default().split(',').filter_map(|entry| {
        let (role, percent) = entry.split_once(':').filter(|&(_, percent)| percent != "0")?;
        Some(format!("{} ({percent}%)", title(role)))
    }));
    lines
        .extend((!roles.is_empty()).then(|| format!("Among the unit roles that it lacks, it adds weight to {roles}.")));
    lines.push(format!(
        "Its best city looks for a slow wonder on {:.1}% of the choices that come to that. Any leader starts a wonder \
         that takes few turns.",
        100.0 * formulas.wonder_chance(leader, WONDER_FACTOR, true).as_f64()
    ));
    lines
}

fn submission(facts @ LeaderFacts { leader, formulas, .. }: &LeaderFacts) -> Vec<String> {
    vec![
        format!(
            "It will not talk for the first {} turns of a war, or {} if it chose the war; for fewer if it is losing badly.",
            formulas.silent_turns(leader, false, 0, 0),
            formulas.silent_turns(leader, true, 0, 0)
        ),
        format!(
            "It capitulates, whatever its attitude, when the enemy leads by {} in war success (a city is {}), and {}% of \
             its power is at most the world's average and at most two thirds of the enemy's, which success inflates.",
            formulas.lead_to_subdue(),
            formulas.rules.defines.success_city_captured,
            facts.pride(true)
        ),
        format!(
            "In peace it counts {}% of its power for those tests, and becomes a vassal {}, with fear of stronger \
             neighbours added to its attitude. With half of the master's land and people it never submits.",
            facts.pride(false),
            when(leader.first_above(Threshold::Vassal).map(|attitude| attitude.max(Attitude::Annoyed)))
        ),
    ]
}
