//! Who can use a resource, and what it sells for.

use super::common::{Rule, Values, flag};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::{Fault, IdSet};

pub const RULES: &[Rule] = &[
    Rule {
        name: "resource_use",
        about: "whether a player's techs let it use and sell a resource",
        inputs: &[RESOURCE, TECHS, IMPORTED],
        answer: resource_use,
    },
    Rule {
        name: "resource_value",
        about: "what a resource is worth in a deal, and the gold a turn that an AI pays for it",
        inputs: &[RESOURCE, CITIES, OTHER_CITIES, USES, FROM_VASSAL],
        answer: resource_value,
    },
];

const RESOURCE: Input = Input::name("resource", "the resource");
const TECHS: Input = Input::name("techs", "all the techs that the player knows, as A,B").or("none");
const IMPORTED: Input = Input::switch("imported", "it comes by a deal, and not from an improved and linked tile");

fn resource_use(&Question { inputs, rules, log, .. }: &Question) -> Result<Values, Fault> {
    let bonus = &rules.bonuses[inputs.record(&RESOURCE, &rules.bonuses)?];
    let mut techs = IdSet::new(rules.techs.len());
    inputs.records(&TECHS, &rules.techs)?.into_iter().for_each(|tech| _ = techs.insert(tech));
    let fields = [
        ("1 if the tech that reveals it is known", "TechReveal", bonus.reveal_tech),
        ("1 if the tech that connects it is known", "TechCityTrade", bonus.trade_tech),
        ("1 if the tech that makes it obsolete is known", "TechObsolete", bonus.obsolete_tech),
    ];
    for (what, tag, tech) in fields.into_iter().filter(|(.., tech)| tech.is_some()) {
        log.cite(what, techs.allows(tech).into(), format!("{}.{tag}", bonus.name));
    }
    let (usable, sellable) = match inputs.switch(&IMPORTED)? {
        true => (!bonus.is_obsolete(&techs), false),
        false => (bonus.can_be_tapped(&techs), bonus.can_be_tapped(&techs)),
    };
    Ok(vec![("usable", flag(usable)), ("sellable", flag(sellable))])
}

const CITIES: Input = Input::tally("cities", "the receiver's cities");
const OTHER_CITIES: Input = Input::tally("other_cities", "the giver's");
const USES: Input = Input::tally("uses", "the receiver's points for what needs it: about 50 a unit and 30 a building");
const FROM_VASSAL: Input = Input::switch("from_peace_vassal", "the giver is its vassal, and did not capitulate");

fn resource_value(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let bonus = inputs.record(&RESOURCE, &rules.bonuses)?;
    let cities = inputs.number(&CITIES)?.min(inputs.number(&OTHER_CITIES)?);
    let worth = formulas.resource_worth(bonus, inputs.number(&USES)?);
    let value = formulas.resource_value(bonus, worth, cities, inputs.switch(&FROM_VASSAL)?);
    Ok(vec![
        ("worth", worth.into()),
        ("value", value.into()),
        ("gold_per_turn", formulas.gold_per_turn_for(value).into()),
    ])
}
