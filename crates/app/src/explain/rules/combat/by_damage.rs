//! A fight that is one exchange of damage.

use super::by_name::unit;
use super::inputs::{ATTACKER, DEFENDER, OF_UNITS, POP, Side};
use super::staging::{battlefield, contender};
use crate::explain::question::Question;
use crate::explain::rules::common::Values;
use regent_game::arena::{Arena, Might, Target};
use regent_rules::formula::{Formulas, Fortress, Trace};
use regent_rules::{Domain, Fault};

pub fn of_units(question @ &Question { inputs, rules, scale, formulas, log, .. }: &Question) -> Result<Values, Fault> {
    let attacker = contender(question, &ATTACKER, unit(question, &ATTACKER)?)?;
    let defender = inputs.has(&DEFENDER.unit).then(|| contender(question, &DEFENDER, unit(question, &DEFENDER)?));
    let defender = defender.transpose()?;
    let (own, other) = (&rules.units[attacker.kind], defender.as_ref().map(|side| &rules.units[side.kind]));
    let field = battlefield(question, other.map_or(Domain::Land, |unit| unit.domain))?;
    if !own.attacks() {
        return Err(Fault::new(format!("{} cannot attack", own.name)));
    }
    if let Some(other) = other.filter(|unit| !unit.fights()) {
        return Err(Fault::new(format!("{} has no strength, so it does not fight", other.name)));
    }
    if other.is_some_and(|unit| unit.domain != own.domain) && !own.shoots() && field.city.is_none() {
        return Err(Fault::new(format!("{} cannot charge a unit of another domain", own.name)));
    }
    let arena = Arena::new(rules, scale, formulas.role, &field);
    let no_target = || Fault::new("combat needs defender=, or a city with city=1");
    let (might, target) = arena.exchange(&attacker, defender.as_ref()).ok_or_else(no_target)?;
    let strength = |whose, might: &Might| {
        log.note(whose, 0);
        might.modifiers.iter().for_each(|&(reason, percent)| log.add(reason, percent, None));
        formulas.fighting_strength(might.base, might.percent())
    };
    let attack = strength("percent on the attacker", &might);
    match target {
        Target::Unit(might) => {
            Ok(blows(question, [attack, strength("percent on the defender", &might)], own.shoots(), 0))
        }
        Target::City { fortress, hit_points, reduction } => {
            let defense = formulas.city_strength(&fortress);
            let whole = formulas.city_hit_points(inputs.number(&POP)?, hit_points);
            let mut values = blows(question, [attack, defense], own.shoots(), reduction);
            let [dealt, _] = mean_damage(question.untraced, [attack, defense], own.shoots());
            let shot = question.untraced.city_strength(&Fortress { garrison: 0, ..fortress });
            let absorbed = formulas.garrison_share((dealt - reduction).max(0), whole);
            values.extend(defender.map(|_| ("damage_to_garrison", absorbed.into())));
            values.extend([("city_hit_points", whole.into()), ("city_strike", (f64::from(shot) / 100.0).into())]);
            Ok(values)
        }
    }
}

pub fn of_strengths(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    if let Some(input) = OF_UNITS.iter().find(|input| inputs.has(input)) {
        return Err(Fault::new(format!("{}= does not go with a bare strength", input.name)));
    }
    let strength = |side: &Side| match inputs.number_if_given(&side.strength)? {
        Some(base) => {
            let wounds =
                formulas.wound_modifier(question.rules.defines.hit_points - super::staging::health(question, side)?);
            Ok(formulas
                .fighting_strength(base.saturating_mul(100), inputs.number(&side.modifier)?.saturating_add(wounds)))
        }
        None => Err(Fault::new(format!("combat needs {}= too", side.strength.name))),
    };
    Ok(blows(question, [strength(&ATTACKER)?, strength(&DEFENDER)?], false, 0))
}

/// What the attacker deals and takes, with both rolls at their mean.
pub fn mean_damage(formulas: Formulas<impl Trace>, [attack, defense]: [i32; 2], is_ranged: bool) -> [i32; 2] {
    let roll = formulas.damage_die(is_ranged) / 2;
    let dealt = formulas.damage(attack, defense, is_ranged, roll);
    [dealt, if is_ranged { 0 } else { formulas.damage(defense, attack, false, roll) }]
}

fn blows(
    &Question { formulas, untraced, .. }: &Question,
    strengths: [i32; 2],
    is_ranged: bool,
    reduction: i32,
) -> Values {
    let [attack, defense] = strengths;
    let [dealt, taken] = mean_damage(formulas, strengths, is_ranged);
    let rolls = [0, (formulas.damage_die(is_ranged) - 1).max(0)];
    let [least, most] = rolls.map(|roll| untraced.damage(attack, defense, is_ranged, roll));
    let reduced = |damage: i32| (damage - reduction).max(0).into();
    vec![
        ("damage_to_defender", reduced(dealt)),
        ("least_damage", reduced(least)),
        ("most_damage", reduced(most)),
        ("damage_to_attacker", taken.into()),
        ("attacker_strength", (f64::from(attack) / 100.0).into()),
        ("defender_strength", (f64::from(defense) / 100.0).into()),
    ]
}
