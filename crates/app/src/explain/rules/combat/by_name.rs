//! A fight between two named units.

use super::by_strength::odds;
use super::inputs::{ATTACKER, DEFENDER, Side, UNITS};
use super::staging::{attacker_wins, battlefield, can_have, contender, has_ranks};
use super::trace::Tracer;
use crate::explain::question::Question;
use crate::explain::rules::common::{Values, in_percent, rounded};
use regent_game::arena::{Arena, Fight};
use regent_rules::{Domain, Fault, Ruleset, UnitTypeId};

pub fn fight(question @ &Question { inputs, rules, scale, formulas, .. }: &Question) -> Result<Values, Fault> {
    if inputs.has(&UNITS) {
        return Err(Fault::new("units= is for a table, so leave out attacker= or defender="));
    }
    let kinds = [unit(question, &ATTACKER)?, unit(question, &DEFENDER)?];
    check_meeting(rules, kinds)?;
    let field = battlefield(question, rules.units[kinds[1]].domain)?;
    let attacker = contender(question, &ATTACKER, kinds[0])?;
    let defender = contender(question, &DEFENDER, kinds[1])?;
    if attacker.is_barbarian && defender.is_barbarian {
        return Err(Fault::new("animals do not fight each other").hint("give barbarian=neither"));
    }
    let arena = Arena::new(rules, scale, formulas.role, &field);
    let fight = arena.fight(&attacker, &defender);
    if fight.defender.hit_points <= fight.spared() {
        let name = &rules.units[kinds[0]].name;
        return Err(Fault::new(format!("{name} cannot attack a unit with {} hit points or fewer", fight.spared())));
    }
    let tracer = Tracer { question, fight: &fight, field: &field, terrain: arena.terrain() };
    tracer.trace([attacker.modifier, defender.modifier]);
    let duel = fight.duel(formulas);
    let wins = attacker_wins(&fight)?;
    if has_ranks(rules) {
        return Ok(vec![("value", in_percent(wins))]);
    }
    let [attack, defense] = fight.strengths().map(|hundredths| hundredths as f64 / 100.0);
    let mut values = odds(&duel, wins);
    if fight.withdrawal() > 0.0 {
        values.push(("attacker_withdraws", rounded((1.0 - wins) * fight.withdrawal()).into()));
    }
    values.extend([("attacker_strength", attack.into()), ("defender_strength", defense.into())]);
    if fight.spared() > 0 {
        let limit = format!("the attacker cannot kill, and wins by leaving the defender {} hit points", fight.spared());
        values.push(("limit", limit.into()));
    }
    values.extend(skipped_promotions(rules, &fight).map(|text| ("promotions", text.into())));
    Ok(values)
}

pub fn unit(&Question { inputs, rules, .. }: &Question, side: &Side) -> Result<UnitTypeId, Fault> {
    let id = inputs.record(&side.unit, &rules.units)?;
    let unit = &rules.units[id];
    match inputs.records(&side.promotions, &rules.promotions)?.into_iter().find(|&it| !can_have(rules, unit, it)) {
        Some(promotion) => {
            let promotion = &rules.promotions[promotion].name;
            Err(Fault::new(format!("{} cannot have {promotion}, whose UnitCombats lack its class", unit.name)))
        }
        None => Ok(id),
    }
}

fn check_meeting(rules: &Ruleset, kinds: [UnitTypeId; 2]) -> Result<(), Fault> {
    let [one, other] = kinds.map(|kind| &rules.units[kind]);
    let cause = if one.domain != other.domain || one.domain == Domain::Air {
        format!("{} cannot fight {}: both must be land units, or both ships", one.name, other.name)
    } else if !one.attacks() {
        format!("{} cannot attack", one.name)
    } else if !other.fights() {
        format!("{} has no strength, and is taken without a fight", other.name)
    } else {
        return Ok(());
    };
    Err(Fault::new(cause))
}

/// Someone who names only the last of a line of promotions may think that the earlier ones count too.
fn skipped_promotions(rules: &Ruleset, fight: &Fight) -> Option<String> {
    [&fight.attacker, &fight.defender].into_iter().find_map(|unit| {
        let mut chosen = unit.promotions.iter().filter(|id| !rules.units[unit.kind].free_promotions.contains(id));
        chosen.find_map(|&id| {
            let promotion = &rules.promotions[id];
            let has_one = promotion.needs_one.iter().any(|it| unit.promotions.contains(it));
            let lacking = promotion.needs.filter(|it| !unit.promotions.contains(it));
            let lacking = lacking.or(promotion.needs_one.first().copied().filter(|_| !has_one))?;
            Some(format!(
                "{} comes after {}, which counts only if it is named",
                promotion.name, rules.promotions[lacking].name
            ))
        })
    })
}
