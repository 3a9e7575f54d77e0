//! Whipping, buying, and a great person's discovery.

use super::common::{Rule, Values, value};
use crate::explain::input::{Input, SPEED};
use crate::explain::question::Question;
use regent_rules::Fault;

pub const RULES: &[Rule] = &[
    Rule {
        name: "hurry_cost",
        about: "the citizens or the gold that finish an order, the hammers gained, and the turns of anger",
        inputs: &[HAMMERS_LEFT, HURRY, FRESH, ITEM_MODIFIER, PLAYER_MODIFIER, PRODUCTION_MODIFIER, SPEED],
        answer: hurry_cost,
    },
    Rule {
        name: "discovery_beakers",
        about: "the most beakers that a great person puts into a tech",
        inputs: &[UNIT, TOTAL_POP, SPEED],
        answer: discovery_beakers,
    },
];

const HAMMERS_LEFT: Input = Input::number("hammers_left", "the hammers that the order still needs", 1..=1_000_000);
const HURRY: Input = Input::name("hurry", "the way, such as population or gold").or("the one that takes citizens");
const FRESH: Input = Input::switch("fresh", "the order has no hammers yet");
const ITEM_MODIFIER: Input = percent("item_modifier", "the order's iHurryCostModifier");
const PLAYER_MODIFIER: Input = percent("player_modifier", "the buildings' iGlobalHurryModifier");
const PRODUCTION_MODIFIER: Input = percent("production_modifier", "the city's percent on its hammers for the order");

const fn percent(name: &'static str, about: &'static str) -> Input {
    Input::number(name, about, -99..=1000).or("0")
}

fn hurry_cost(&Question { inputs, rules, formulas, untraced, log, .. }: &Question) -> Result<Values, Fault> {
    let whip = rules.hurries.ids().find(|&id| rules.hurries[id].hammers_per_citizen > 0);
    let id = inputs.record_or(&HURRY, &rules.hurries, whip.or(rules.hurries.ids().next()))?;
    let id = id.ok_or_else(|| Fault::new("these rules have no way to hurry"))?;
    let hurry = &rules.hurries[id];
    let fresh = inputs.switch(&FRESH)?;
    let modifiers = [inputs.number(&ITEM_MODIFIER)?, inputs.number(&PLAYER_MODIFIER)?];
    let hammer_percent = 100 + inputs.number(&PRODUCTION_MODIFIER)?;
    let speed = formulas.speed;
    let takes_citizens = hurry.hammers_per_citizen > 0;
    let fields = [
        (takes_citizens, "hammers for a citizen", hurry.hammers_per_citizen, &*hurry.name, "iProductionPerPopulation"),
        (takes_citizens, "those are divided by this percent", speed.hurry_percent, &speed.name, "iHurryPercent"),
        (hurry.gold_per_hammer > 0, "gold for a hammer", hurry.gold_per_hammer, &hurry.name, "iGoldPerProduction"),
        (fresh, "percent more for a fresh order", rules.defines.new_hurry_modifier, "define", "NEW_HURRY_MODIFIER"),
    ];
    for (_, what, amount, record, tag) in fields.into_iter().filter(|field| field.0) {
        log.cite(what, amount, format!("{record}.{tag}"));
    }
    let price = untraced.hurrying(id, inputs.number(&HAMMERS_LEFT)?, fresh, modifiers, hammer_percent);
    if [price.citizens, price.gold, price.hammers].contains(&i32::MAX) {
        return Err(Fault::new("hurry_cost leaves the game's 32-bit integers"));
    }
    Ok(vec![
        ("pop_cost", price.citizens.into()),
        ("gold", price.gold.into()),
        ("hammers", price.hammers.into()),
        ("anger_turns", if hurry.angers { formulas.whip_anger_turns() } else { 0 }.into()),
    ])
}

const UNIT: Input = Input::name("unit", "the great person");
const TOTAL_POP: Input = Input::tally("total_pop", "the team's population");

fn discovery_beakers(&Question { inputs, rules, formulas, log, .. }: &Question) -> Result<Values, Fault> {
    let unit = &rules.units[inputs.record(&UNIT, &rules.units)?];
    let gift = unit.great_person.discovery;
    if !gift.is_some() {
        return Err(Fault::new(format!("{} discovers no techs: it has no iBaseDiscover", unit.name)));
    }
    let population = inputs.number(&TOTAL_POP)?;
    log.cite("beakers", gift.base, format!("{}.iBaseDiscover", unit.name));
    let key = format!("{}.iDiscoverMultiplier", unit.name);
    log.add("this for each citizen", gift.multiplier.saturating_mul(population), Some(key));
    value(formulas.discovery(gift, population))
}
