//! Each unit of an era against each other.

use super::by_damage::mean_damage;
use super::inputs::{ATTACKER, DEFENDER, Side, UNIQUE_UNITS, UNITS};
use super::staging::{attacker_wins, battlefield, contender};
use crate::explain::input::ERA;
use crate::explain::question::Question;
use crate::explain::rules::common::{Values, rounded};
use regent_game::arena::{Arena, Contender, Target};
use regent_rules::{CombatSystem, Domain, EraId, Fault, Ruleset, UnitType, UnitTypeId};
use serde::{Deserialize, Serialize};
use serde_json::json;

const MOST_UNITS: usize = 150;

#[derive(Serialize, Deserialize)]
pub struct MatchupTable {
    pub domain: String,
    pub attackers: Vec<String>,
    pub defenders: Vec<String>,
    /// A row for each attacker, with an entry for each defender.
    pub rows: Vec<Vec<Matchup>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Matchup {
    pub attacker_wins: Option<f64>,
    /// In place of the odds, where a fight is one exchange: the mean damage to the defender and to the attacker.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<[i32; 2]>,
    /// The defenders' share of the hammers that both sides lose in such fights. Above a half, the attackers outlast
    /// defenders of the same cost. None if the attacker cannot kill, or a side has no cost.
    pub equal_hammers: Option<f64>,
}

pub fn tables(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let units = if inputs.has(&UNITS) { inputs.records(&UNITS, &rules.units)? } else { of_the_era(question)? };
    if let Some(unit) = units.iter().map(|&id| &rules.units[id]).find(|it| !it.fights() || it.domain == Domain::Air) {
        return Err(Fault::new(format!("{} does not fight on land or at sea", unit.name)));
    }
    let mut tables = Vec::new();
    let mut unsuited = None;
    for (name, domain) in [("land", Domain::Land), ("sea", Domain::Sea)] {
        let attackers = contenders(question, &ATTACKER, &units, |unit| unit.domain == domain && unit.attacks())?;
        let defenders = contenders(question, &DEFENDER, &units, |unit| unit.domain == domain && unit.fights())?;
        if attackers.is_empty() || defenders.is_empty() {
            continue;
        }
        match battlefield(question, domain) {
            Ok(field) => {
                let arena = Arena::new(rules, question.scale, question.formulas.role, &field);
                tables.push(table(question, &arena, name, [&attackers, &defenders])?);
            }
            // Ground that suits one domain leaves the other out.
            Err(fault) => unsuited = unsuited.or(Some(fault)),
        }
    }
    if tables.is_empty() {
        return Err(unsuited.unwrap_or_else(|| Fault::new("the table is empty: no unit in it can attack another")));
    }
    Ok(vec![("tables", json!(tables))])
}

/// The side's own unit if one is named, or else all.
fn contenders(
    question @ &Question { inputs, rules, .. }: &Question,
    side: &Side,
    units: &[UnitTypeId],
    takes_part: impl Fn(&UnitType) -> bool,
) -> Result<Vec<Contender>, Fault> {
    let mut units = inputs.record_or(&side.unit, &rules.units, None)?.map_or(units.to_vec(), |unit| vec![unit]);
    units.retain(|&id| takes_part(&rules.units[id]));
    if units.len() > MOST_UNITS {
        let fault = Fault::new(format!("{} units are more than the {MOST_UNITS} of a table", units.len()));
        return Err(fault.hint("give unique_units=0, or list some as units=A,B"));
    }
    units.sort_by_key(|&id| (rules.units[id].combat.strength, rules.units[id].cost, rules.units[id].class));
    units.into_iter().map(|id| contender(question, side, id)).collect()
}

fn table(
    &Question { rules, untraced, .. }: &Question,
    arena: &Arena,
    domain: &str,
    [attackers, defenders]: [&[Contender]; 2],
) -> Result<MatchupTable, Fault> {
    let matchup = |attacker: &Contender, defender: &Contender| {
        if rules.systems.combat == CombatSystem::Damage {
            let damage = arena.exchange(attacker, Some(defender)).map(|(own, target)| {
                let defense = match target {
                    Target::Unit(might) => untraced.fighting_strength(might.base, might.percent()),
                    Target::City { fortress, .. } => untraced.city_strength(&fortress),
                };
                mean_damage(
                    untraced,
                    [untraced.fighting_strength(own.base, own.percent()), defense],
                    rules.units[attacker.kind].shoots(),
                )
            });
            return Ok(Matchup { damage, ..Matchup::default() });
        }
        let fight = arena.fight(attacker, defender);
        let wins = attacker_wins(&fight)?;
        let [own, theirs] = [attacker, defender].map(|side| f64::from(rules.units[side.kind].cost));
        let (destroyed, lost) = (wins * theirs, (1.0 - wins) * (1.0 - fight.withdrawal()) * own);
        let has_share = fight.spared() == 0 && own > 0.0 && theirs > 0.0 && destroyed + lost > 0.0;
        Ok(Matchup {
            attacker_wins: Some(rounded(wins)),
            damage: None,
            equal_hammers: has_share.then(|| rounded(destroyed / (destroyed + lost))),
        })
    };
    let rows = attackers.iter().map(|attacker| defenders.iter().map(|it| matchup(attacker, it)).collect());
    let names = |side: &[Contender]| side.iter().map(|it| rules.units[it.kind].name.clone()).collect();
    Ok(MatchupTable {
        domain: domain.into(),
        attackers: names(attackers),
        defenders: names(defenders),
        rows: rows.collect::<Result<_, Fault>>()?,
    })
}

/// The units that can be built by the era's end, less those that an earlier era has and all of whose upgrades have come.
fn of_the_era(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Vec<UnitTypeId>, Fault> {
    let era = formulas.era;
    let with_unique = inputs.switch(&UNIQUE_UNITS)?;
    let is_replaced = |unit: &UnitType| {
        let mut heirs = unit.upgrades.iter().filter_map(|&class| rules.unit_classes[class].default).peekable();
        heirs.peek().is_some() && heirs.all(|heir| era_of(rules, &rules.units[heir]) <= era)
    };
    let serves = |&(id, unit): &(UnitTypeId, &UnitType)| {
        let first = era_of(rules, unit);
        let is_built =
            unit.cost > 0 && !unit.needs.left_out && unit.needs.techs.iter().all(|&it| !rules.techs[it].disabled);
        let fights = unit.fights() && unit.domain != Domain::Air && !unit.animal;
        is_built
            && fights
            && (with_unique || !rules.is_unique(id))
            && (first == era || (first < era && !is_replaced(unit)))
    };
    let units: Vec<UnitTypeId> = rules.units.iter().filter(serves).map(|(id, _)| id).collect();
    match units.is_empty() {
        true => Err(Fault::new(format!("no unit fights in {}={}", ERA.name, rules.eras[era].name))),
        false => Ok(units),
    }
}

fn era_of(rules: &Ruleset, unit: &UnitType) -> EraId {
    unit.needs.techs.iter().map(|&tech| rules.techs[tech].era).max().unwrap_or_default()
}
