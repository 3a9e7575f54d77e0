//! Units and promotions.

use super::lines::{Lines, Origin, Section};
use regent_rules::{Ability, CombatSystem, Domain, PromotionId, Purpose, Scaled, UnitType, UnitTypeId};
use regent_study::text::words::listed;
use serde_json::json;
use std::collections::BTreeSet;

pub fn unit(lines: &mut Lines, id: UnitTypeId) {
    let rules = lines.rules;
    let unit = &rules.units[id];
    let class = &rules.unit_classes[unit.class];
    lines.base_cost(unit.cost, "production");
    lines.when(unit.founds && !rules.profile.is_vp() && unit.population_cost == 0, "and the price of a new city");
    if class.cost_per_instance != 0 {
        let origin = Origin::Field(Some(class.name.clone()), "iInstanceCostModifier");
        lines.say_from(origin, format!("{:+}% for each of its class that the player has", class.cost_per_instance));
    }
    lines.when(unit.built_with_food, "spare food counts as production");
    lines.amount(unit.population_cost, "{} of its city's population");
    lines.speedups(&unit.trait_modifiers, &unit.bonus_modifiers);
    lines.declared_speedups(&unit.speedups);
    lines.when(unit.military_production, "counts as a military unit for production bonuses");
    lines.amount(unit.hurry_modifier, "{+}% to hurry");
    lines.when(unit.military_support, "military upkeep");
    lines.amount(unit.extra_upkeep, "{+} gold of upkeep");
    lines.amount(unit.cost_per_era, "{+} production for each era after the second");
    lines.amount(unit.faith.cost, "or {} faith, before scaling");
    lines.consumes(&unit.consumes);

    lines.begin(Section::Needs);
    needs(lines, unit);
    lines.limits(&class.limits, Some(&class.name));
    if rules.is_unique(id) {
        let owners = rules.civs.iter().filter(|(_, civ)| civ.units[unit.class] == Some(id)).map(|(civ, _)| civ);
        let instead = class.default.map(|usual| format!(", in place of {}", lines.names.of(usual)));
        lines.mentions(owners, &format!("the civilization {{}}{}", instead.unwrap_or_default()));
    }

    lines.prerequisites(&unit.needs.further);
    lines.each(unit.needs.obsolete_techs.iter().copied(), "that {} is not yet known");
    lines.begin(Section::Does);
    fights(lines, unit);
    moves(lines, unit);
    works(lines, unit);
    great_person(lines, unit);
    lines.any(&unit.upgrades, "upgrades to {}");
    lines.any(&unit.ousted_by, "is obsolete once {} can be trained");
    lines.when(unit.is_for_sale, "can be traded");
    lines.ratings([unit.power, unit.asset, unit.ai_weight], &unit.great_person.flavors);
    let uses = [
        ("the AI's main use for it", vec![unit.purpose]),
        ("its other uses", unit.purposes.iter().copied().filter(|&it| it != unit.purpose).collect()),
        ("uses that are barred", unit.barred_purposes.clone()),
    ];
    for (what, purposes) in uses {
        let word = |purpose: &Purpose| json!(purpose).as_str().unwrap_or_default().replace('_', " ");
        let words: BTreeSet<String> = purposes.iter().filter(|&&it| it != Purpose::Other).map(word).collect();
        lines.when(!words.is_empty(), format!("{what}: {}", listed(words)));
    }
}

fn needs(lines: &mut Lines, unit: &UnitType) {
    let needs = &unit.needs;
    lines.each(needs.techs.iter().copied(), "the tech {}");
    lines.each(needs.bonus.filter(|bonus| !needs.all_bonuses.contains(bonus)), "the resource {}");
    lines.each(needs.all_bonuses.iter().copied(), "the resource {}");
    lines.any(&needs.one_bonus, "the resource {}");
    lines.each(needs.building, "{} in its city");
    lines.each(needs.religion, "{} in its city");
    lines.each(needs.corporation, "{} in its city");
    lines.each(needs.state_religion, "{} as the state religion");
    lines.each(needs.holy_city, "the holy city of {}");
    let area = if unit.domain == Domain::Sea { "a sea" } else { "a landmass" };
    lines.amount(needs.min_area.max(0), &format!("{area} of {{}} tiles or more"));
    lines.when(needs.left_out, "a part of the game that Regent lacks, so its games never have this unit");
}

fn fights(lines: &mut Lines, unit: &UnitType) {
    let rules = lines.rules;
    let combat = &unit.combat;
    if rules.systems.combat == CombatSystem::HitPoints {
        lines.amount(combat.attack, "attack {}");
        lines.amount(combat.defense, "defence {}");
    } else {
        lines.amount(combat.strength, "strength {}");
        lines.when(combat.only_defends && unit.fights(), "can only defend");
    }
    lines.amount(combat.ranged, "ranged strength {}");
    lines.amount(unit.air.strength, "air strength {}");
    lines.amount(unit.moves, "movement {}");
    lines.each(unit.combat_class, "of the combat class {}");
    lines.amount(combat.extra_hit_points, "{+} to its hit points");
    lines.names.abilities(&unit.abilities).into_iter().for_each(|ability| lines.say(ability));
    lines.all(&unit.free_promotions, "starts with {}");
    let is_limited = unit.attacks() && combat.damage_limit < rules.defines.hit_points;
    lines.when(is_limited, format!("its attack cannot take a unit past {} damage", combat.damage_limit));
    lines.amount(unit.air.damage_limit, "its air strikes cannot take a unit past {} damage");
    lines.amount(combat.collateral_victims, "its collateral damage hits up to {} units");
    lines.amount(combat.collateral_limit, "and cannot take them past {} damage");
    lines.all(&combat.collateral_immune, "takes no collateral damage from {} units");
    for &(class, percent) in &combat.flanks {
        lines.amount(percent, &format!("flanks {} for {{}}% of its damage", lines.names.of(class)));
    }
    lines.all(&combat.target_classes, "attacks {} first outside cities");
    lines.all(&combat.target_combat_classes, "attacks {} units first outside cities");
    lines.all(&combat.guard_classes, "defends first against {}");
    lines.all(&combat.guard_combat_classes, "defends first against {} units");
    lines.when(combat.no_defensive_bonus && unit.fights(), "gets no defence from ground, cities or fortifying");
    lines.when(combat.ignores_walls, "ignores walls");
    lines.when(combat.cannot_capture, "cannot capture cities or units");
    lines.when(combat.starts_golden_age, "its first win starts a golden age");
    lines.amount(combat.experience_when_attacked, "worth {} experience to an equal attacker");
    lines.amount(combat.experience_when_attacking, "worth {} experience to an equal defender");
    lines.amount(unit.air.bomb_rate, "bombs {}% off a city's defence");
    lines.amount(unit.air.drop_range, "paradrops up to {} tiles");
    lines.amount(unit.air.size, "takes {} of a city's room for aircraft");
    lines.amount(unit.air.blast.unwrap_or(0), "a nuke with a blast of radius {}");
    lines.when(unit.air.dies_in_use, "is used up by its attack");
    lines.when(unit.air.nuke_immune, "survives nukes");
    lines.when(unit.pillages, "can pillage");
    lines.when(unit.keeps_order, "counts as a garrison");
    lines.amount(unit.culture_garrison, "{} against revolts in its city");
    lines.amount(unit.draft_rank.max(0), "can be drafted, with priority {}");
    lines.each(unit.captured_as, "is captured as {}");
}

fn moves(lines: &mut Lines, unit: &UnitType) {
    lines.when(unit.domain != Domain::Land, format!("of the domain {}", lines.names.domain(unit.domain)));
    lines.amount(unit.sight_range, "sight {}");
    lines.when(unit.ignores_terrain_cost, "ignores the cost of rough ground");
    lines.when(unit.flat_move_cost, "each step costs one move");
    lines.when(unit.enters_rival_land, "can enter rivals' land");
    lines.when(unit.crosses_impassable, "can cross impassable ground");
    let terrains = unit.barred_terrains.iter().map(|&(id, tech)| (lines.names.of(id), tech));
    let barred: Vec<_> =
        terrains.chain(unit.barred_features.iter().map(|&(id, tech)| (lines.names.of(id), tech))).collect();
    for (ground, tech) in barred {
        let until = tech.map(|tech| format!(" before {}", lines.names.of(tech)));
        lines.say(format!("cannot enter {ground}{}", until.unwrap_or_default()));
    }
    if let Some(domain) = unit.carries_domain.filter(|_| unit.abilities.general.has(Ability::Cargo)) {
        lines.say(format!("carries {} units", lines.names.domain(domain)));
    }
    lines.each(unit.carries_special, "carries only units of the kind {}");
    lines.each(unit.special, "travels as cargo of the kind {}");
    lines.when(unit.is_hidden, "is invisible");
    lines.when(unit.animal, "is an animal");
    lines.all(&unit.native_terrains, "appears on {}");
    lines.all(&unit.native_features, "appears in {}");
}

fn works(lines: &mut Lines, unit: &UnitType) {
    lines.when(unit.founds, "founds a city");
    lines.all(&unit.founds_with, "its city starts with {}");
    lines.amount(unit.settlers, "and with {} more citizens");
    lines.when(unit.faith.is_prophet, "founds or enhances a religion");
    lines.amount(unit.faith.spreads, "preaches {} times");
    lines.when(unit.no_bad_huts, "finds nothing bad in huts");
    lines.amount(unit.work_rate, "work rate {}");
    lines.all(&unit.builds, "its jobs: {}");
    lines.when(unit.trades, "runs a trade route");
    lines.when(unit.digs, "digs up antiquities");
    for &(religion, chance) in &unit.spreads {
        lines.amount(chance, &format!("spreads {}, with a chance of at least {{}}%", lines.names.of(religion)));
    }
    for &(corporation, chance) in &unit.spreads_corporations {
        lines.amount(chance, &format!("spreads {}, with a chance of at least {{}}%", lines.names.of(corporation)));
    }
    lines.when(unit.is_spy, "carries out spy missions");
    lines.when(unit.is_counterspy, "helps to catch spies on its tile");
}

fn great_person(lines: &mut Lines, unit: &UnitType) {
    let actions = &unit.great_person;
    let mut scaled = |gift: Scaled, what: &str, each: &str| {
        lines.when(gift.is_some(), format!("{what}: {}, and {} for each {each}", gift.base, gift.multiplier));
    };
    scaled(actions.discovery, "beakers toward a tech (bulb)", "citizen of the team");
    scaled(actions.hurry, "production toward a building", "citizen of the city");
    scaled(actions.trade, "gold from a trade mission", "point of the city's trade profit");
    lines.amount(actions.culture, "a great work of {} culture");
    lines.when(actions.work.is_some(), "makes a great work");
    if let Some(windfall) = &actions.windfall {
        lines.say(format!("brings {} turns of its owner's {}", windfall.turns, lines.names.yield_of(windfall.kind)));
        for &(improvement, percent) in &windfall.per_improvement {
            lines.amount(percent, &format!("{{+}}% on that for each {}", lines.names.of(improvement)));
        }
        lines.amount(windfall.per_work, "{+}% on that for each great work");
        lines.amount(windfall.per_theme, "{+}% on that for each themed building");
        lines.amount(windfall.festival_turns, "and {} turns of We Love the King Day");
    }
    lines.amount(actions.influence_per_era, "{+} influence with a city-state for each era");
    lines.amount(actions.espionage, "infiltrates for {} espionage");
    lines.when(actions.golden_age, "helps to start a golden age");
    lines.any(&actions.joins_as, "settles as {}");
    lines.any(&actions.buildings, "can raise {}");
    lines.each(actions.leader_promotion, "leads a unit, which gets {}");
    lines.amount(actions.leader_experience, "shares {} experience among the units on its tile");
}

pub fn promotion(lines: &mut Lines, id: PromotionId) {
    let rules = lines.rules;
    let promotion = &rules.promotions[id];
    lines.begin(Section::Needs);
    lines.any(&promotion.combat_classes, "a unit of the combat class {}");
    lines.each(promotion.needs, "the promotion {}");
    lines.any(&promotion.needs_one, "the promotion {}");
    lines.each(promotion.tech, "the tech {}");
    lines.each(promotion.state_religion, "{} as the state religion");
    lines.when(promotion.from_leader, "a great general");
    lines.begin(Section::Does);
    lines.names.abilities(&promotion.abilities).into_iter().for_each(|ability| lines.say(ability));
    let next = rules.promotions.iter().filter(|(_, it)| it.needs == Some(id) || it.needs_one.contains(&id));
    lines.mentions(next.map(|(next, _)| next), "leads to {}");
}
