//! From a question's inputs to the battlefield and the units on it.

use super::inputs::{
    ATTACKER, BARBARIAN, BUILDINGS, CITY, CITY_DEFENSE, COVER, CULTURE, DEFENDER, FEATURE, FORTIFY_TURNS, FROM_SHIP,
    HILLS, IMPROVEMENT, POP, RIVER, Side, TERRAIN,
};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_game::Settings;
use regent_game::arena::{Battlefield, Contender, Defenses, Fight};
use regent_rules::formula::FULL_HEALTH;
use regent_rules::formula::combat::Duel;
use regent_rules::{CombatSystem, Domain, Fault, PromotionId, Ruleset, TerrainId, UnitType, UnitTypeId};

pub fn has_ranks(rules: &Ruleset) -> bool {
    rules.systems.combat == CombatSystem::HitPoints
}

pub fn battlefield(
    question @ &Question { inputs, rules, .. }: &Question,
    domain: Domain,
) -> Result<Battlefield, Fault> {
    let field = Battlefield {
        at_sea: domain == Domain::Sea,
        terrain: inputs.record_or(&TERRAIN, &rules.terrains, None)?,
        feature: inputs.record_or(&FEATURE, &rules.features, None)?,
        hills: inputs.switch(&HILLS)?,
        improvement: inputs.record_or(&IMPROVEMENT, &rules.improvements, None)?,
        over_river: inputs.switch(&RIVER)?,
        from_ship: inputs.switch(&FROM_SHIP)?,
        city: city(question)?,
    };
    if let Some(terrain) = field.terrain.filter(|&terrain| is_water(question, terrain) != field.at_sea) {
        let who = if field.at_sea { "ships" } else { "land units" };
        let fault = Fault::new(format!("{who} do not fight on {}", rules.terrains[terrain].name));
        return Err(if field.at_sea {
            fault
        } else {
            fault.hint("the rules count it as water; for hills, give hills=1")
        });
    }
    if field.at_sea && (field.hills || field.over_river || field.from_ship || field.city.is_some()) {
        return Err(Fault::new("ships fight at sea, where there is no hill, river, landing or city"));
    }
    if field.city.is_some() && (field.feature.is_some() || field.improvement.is_some()) {
        return Err(Fault::new("a city's tile has no feature and no improvement"));
    }
    if field.from_ship && field.over_river {
        return Err(Fault::new("an attack from a ship crosses no river"));
    }
    if field.hills && rules.systems.landscape().is_some() && (field.terrain.is_some() || field.feature.is_some()) {
        return Err(
            Fault::new("hills are a terrain of their own in these rules").hint("give hills=1 or terrain= alone")
        );
    }
    Ok(field)
}

fn is_water(question @ &Question { rules, loaded, .. }: &Question, terrain: TerrainId) -> bool {
    [rules.geography.shallow, rules.geography.deep].contains(&terrain)
        || rules.systems.landscape().is_some_and(|landscape| landscape.sea == terrain)
        || loaded.source.record(question.type_of(terrain)).is_some_and(|record| record.has_on("bWater"))
}

fn city(&Question { inputs, rules, scale, .. }: &Question) -> Result<Option<Defenses>, Fault> {
    let described = [CITY_DEFENSE, CULTURE, POP, BUILDINGS].into_iter().find(|input| inputs.has(input));
    if inputs.number_or(&CITY, || Ok(described.is_some().into()))? == 0 {
        return described
            .map_or(Ok(None), |input| Err(Fault::new(format!("{}= needs a city, and city=0", input.name))));
    }
    let settings = Settings { scale, ..Settings::standard(rules) };
    Ok(Some(Defenses {
        population: inputs.number(&POP)?,
        culture_level: settings.culture_level(rules, inputs.number(&CULTURE)?),
        buildings: inputs.records(&BUILDINGS, &rules.buildings)?,
        extra: inputs.number(&CITY_DEFENSE)?,
    }))
}

pub fn health(&Question { inputs, rules, .. }: &Question, side: &Side) -> Result<i32, Fault> {
    let full = rules.defines.hit_points;
    let health = inputs.number_or(&side.health, || Ok(full))?;
    if health > full {
        return Err(Fault::new(format!("{}={health} is more than MAX_HIT_POINTS, which is {full}", side.health.name)));
    }
    Ok(health)
}

/// Whether some unit of the type can come by the promotion.
pub fn can_have(rules: &Ruleset, unit: &UnitType, id: PromotionId) -> bool {
    unit.free_promotions.contains(&id) || rules.promotions[id].suits(unit)
}

/// Of the promotions that are named, it has those that it can have.
pub fn contender(
    question @ &Question { inputs, rules, .. }: &Question,
    side: &Side,
    kind: UnitTypeId,
) -> Result<Contender, Fault> {
    let unit = &rules.units[kind];
    let sides = [ATTACKER.word, DEFENDER.word, "neither"].map(|word| (word, word));
    let is_barbarian =
        if inputs.has(&BARBARIAN) { inputs.choice(&BARBARIAN, &sides)? == side.word } else { unit.animal };
    let mut promotions = inputs.records(&side.promotions, &rules.promotions)?;
    promotions.retain(|&promotion| can_have(rules, unit, promotion));
    let is_defender = side.word == DEFENDER.word;
    let modifier = if is_defender && has_ranks(rules) { COVER } else { side.modifier.clone() };
    // A unit keeps its abilities in 16 bits.
    let modifier = inputs.number(&Input { range: Some(-10_000..=10_000), ..modifier })?;
    let (rank, health) = match has_ranks(rules) {
        true => rank_and_health(question, side, kind, is_barbarian)?,
        false => (1, health(question, side)?),
    };
    Ok(Contender {
        kind,
        promotions,
        health,
        rank,
        fortified_turns: if is_defender { inputs.number(&FORTIFY_TURNS)? } else { 0 },
        is_barbarian,
        modifier,
        first_strikes: inputs.number(&side.first_strikes)?,
    })
}

fn rank_and_health(
    &Question { inputs, rules, untraced, .. }: &Question,
    side: &Side,
    kind: UnitTypeId,
    is_barbarian: bool,
) -> Result<(i32, i32), Fault> {
    let ranks = rules.defines.rank_hit_points.len() as i32;
    let rank = inputs.number_or(&side.rank, || Ok(i32::from(!is_barbarian).min(ranks - 1)))?;
    if rank >= ranks {
        return Err(Fault::new(format!("there is no rank {rank}: these rules have {ranks}, counted from 0")));
    }
    if is_barbarian && rank > 0 {
        return Err(Fault::new(format!("a barbarian is always of rank 0, not {}={rank}", side.rank.name)));
    }
    let full = rules.hit_points(kind, rank);
    let left = inputs.number_if_given(&side.health)?.unwrap_or(full);
    if left > full {
        let unit = &rules.units[kind].name;
        return Err(Fault::new(format!(
            "{}={left} is more than the {full} of {unit} at rank {rank}",
            side.health.name
        )));
    }
    Ok((rank, (FULL_HEALTH - (full - left) * untraced.wound(kind, rank)).max(1)))
}

pub fn attacker_wins(fight: &Fight) -> Result<f64, Fault> {
    let too_many = || Fault::new(format!("the odds count at most {} first strikes a side", Duel::MOST_FIRST_STRIKES));
    fight.attacker_wins().ok_or_else(too_many)
}
