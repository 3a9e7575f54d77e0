//! Promotions and upgrades.

use crate::map::sight;
use crate::refusal::{Check, Refusal, require};
use crate::systems::combat::experience;
use crate::systems::production::{costs, orders};
use crate::units::roster;
use crate::{events, requirements};
use regent_rules::formula::raised;
use regent_rules::{Ability, Domain, PromotionId, Ruleset, UnitTypeId};
use regent_world::{Event, Unit, UnitId, World};

fn suits_promotion(rules: &Ruleset, unit: &Unit, id: PromotionId) -> bool {
    let promotion = &rules.promotions[id];
    let kind = &rules.units[unit.kind];
    let abilities = &promotion.abilities.general;
    let for_attackers = [
        Ability::CityAttack,
        Ability::Withdrawal,
        Ability::Collateral,
        Ability::Blitz,
        Ability::Amphibious,
        Ability::CrossesRivers,
    ];
    promotion.suits(kind)
        && !unit.promotions.contains(&id)
        && !(kind.combat.only_defends && for_attackers.iter().any(|&ability| abilities.has(ability)))
        && (!promotion.needs_ranged_bombardment || kind.abilities.general.has(Ability::BombardRange))
        && (!abilities.has(Ability::Collateral) || kind.combat.collateral_victims > 0)
}

pub fn check_promotion(world: &World, unit: &Unit, id: PromotionId) -> Check {
    let promotion = world.rules.promotions.get(id).ok_or(Refusal::UNKNOWN)?;
    let owner = &world.players[unit.owner];
    let has = |needed: &PromotionId| unit.promotions.contains(needed);
    require(experience::is_due_promotion(world, unit), "the unit has too little experience")?;
    let has_techs =
        owner.techs.allows(promotion.tech) && requirements::owner_has_all(world.rules, owner, &promotion.further);
    let has_faith = promotion.state_religion.is_none_or(|_| promotion.state_religion == owner.state_religion());
    require(has_techs && has_faith, "that promotion needs a tech or a state religion")?;
    require(
        promotion.needs.iter().all(has)
            && [&promotion.needs_one, &promotion.follows]
                .iter()
                .all(|choice| choice.is_empty() || choice.iter().any(has))
            && unit.level >= promotion.level,
        "another promotion must come first",
    )?;
    let is_chosen_freely =
        !promotion.from_leader && !promotion.left_out && !world.withheld_from(unit.owner).promotions.contains(&id);
    require(is_chosen_freely && suits_promotion(world.rules, unit, id), "the unit cannot have that promotion")
}

/// Where fights go by rounds, it also heals half of the unit's wounds.
pub fn promote(world: &mut World, id: UnitId, promotion: PromotionId) {
    roster::grant_promotion(world, id, promotion);
    let unit = &mut world.units[id];
    unit.level += 1;
    if world.rules.systems.combat != regent_rules::CombatSystem::Damage {
        unit.hit_points += (world.rules.defines.hit_points - unit.hit_points) / 2;
    }
    let player = unit.owner;
    let highest = &mut world.players[player].highest_unit_level;
    *highest = unit.level.max(*highest);
    events::emit(world, Event::UnitPromoted { player, promotion });
}

/// The types that the unit could become where it stands, gold aside: those that the nearest city trains.
pub fn upgrades_for(world: &World, unit: &Unit) -> Vec<UnitTypeId> {
    let at_sea = world.rules.units[unit.kind].domain == Domain::Sea;
    let yards = world.cities_of(unit.owner).filter(|city| !at_sea || world.map.land[city.tile].shore.is_some());
    let nearest = || yards.min_by_key(|city| world.map.grid.distance(city.tile, unit.tile));
    let is_free_to = unit.abilities.has(Ability::UpgradesAnywhere)
        || world.players[unit.owner].effects().has(regent_rules::Stat::UpgradesAnywhere);
    let is_at_home = (is_free_to || world.map.surface[unit.tile].owner == Some(unit.owner))
        && unit.load == 0
        && unit.carrier.is_none();
    let mut upgrades =
        is_at_home.then(nearest).flatten().map_or_else(Vec::new, |city| orders::upgrades_in(world, city, unit.kind));
    let nature = |kind: UnitTypeId| (world.rules.units[kind].domain, world.rules.units[kind].is_hidden);
    upgrades.retain(|&kind| nature(kind) == nature(unit.kind));
    upgrades
}

pub fn upgrade_price(world: &World, unit: &Unit, into: UnitTypeId) -> i32 {
    let price = world
        .formulas(unit.owner)
        .upgrade_price(costs::unit_cost(world, unit.owner, unit.kind), costs::unit_cost(world, unit.owner, into));
    raised(
        price,
        world.national_effects(unit.owner)[regent_rules::Stat::UpgradePrice]
            - unit.abilities.get(Ability::UpgradeDiscount),
    )
    .max(0)
}

pub fn check_upgrade(world: &World, unit: &Unit, into: UnitTypeId) -> Check {
    require(upgrades_for(world, unit).contains(&into), "the unit cannot become that here")?;
    require(upgrade_price(world, unit, into) <= world.players[unit.owner].gold, "there is too little gold")
}

pub fn upgrade(world: &mut World, id: UnitId, into: UnitTypeId) {
    let rules = world.rules;
    let owner = world.units[id].owner;
    let price = upgrade_price(world, &world.units[id], into);
    world.players[owner].add_gold(-price);
    roster::count_unit(world.rules, &mut world.players, &world.units, id, -1);
    let unit = &mut world.units[id];
    // What only the old type is born with is lost with it.
    let old = &rules.units[unit.kind];
    unit.promotions
        .retain(|&it| !(rules.systems.purchases && rules.promotions[it].left_out && old.free_promotions.contains(&it)));
    unit.kind = into;
    unit.abilities = unit.summed_abilities(rules);
    if !unit.promotions.iter().any(|&promotion| rules.promotions[promotion].from_leader) {
        unit.experience = unit.experience.min(rules.defines.experience_after_upgrade.max(0));
    }
    roster::count_unit(world.rules, &mut world.players, &world.units, id, 1);
    roster::grant_free_promotions(world, id);
    sight::look_again(world, id, world.units[id].tile);
    roster::spend_moves(&mut world.units, id, i32::MAX);
    events::emit(world, Event::UnitUpgraded { player: owner, unit: into });
}
