//! Buildings and projects.

use super::lines::{Lines, Origin, Section};
use regent_rules::{Building, BuildingId, CivTrait, ProjectId, Requirement, Scope, lookup};

pub fn building(lines: &mut Lines, id: BuildingId) {
    let rules = lines.rules;
    let building = &rules.buildings[id];
    // A game may list the parts of a spaceship, and Wealth, among its buildings.
    if let Some((part, _)) = rules.projects.iter().find(|(_, project)| project.name == building.name) {
        return project(lines, part);
    }
    if let Some(process) = rules.processes.values().find(|process| process.name == building.name) {
        lines.begin(Section::Does);
        return lines.say(format!("turns each 100 production into {}", lines.names.yields(process.percents)));
    }
    let class = &rules.building_classes[building.class];
    lines.base_cost(building.cost, "production");
    lines.speedups(&building.trait_modifiers, &building.bonus_modifiers);
    lines.declared_speedups(&building.speedups);
    lines.when(building.builds_itself, "a city gets it for nothing, as soon as it may");
    for (word, _) in CivTrait::WORDS.iter().filter(|(_, it)| building.cheap_for.contains(it)) {
        lines.say(format!("half of that for a civilization that is {word}"));
    }
    lines.amount(building.hurry_modifier, "{+}% to hurry");
    lines.each(building.free_from_era, "nothing in a new city, in a game that starts in the era {} or later");
    if let Some(condition) = &building.free_when {
        lines.say(format!("nothing in a new city, given {}", lines.names.prerequisite(condition)));
    }
    lines.amount(building.upkeep, "{} gold of upkeep a turn");
    lines.amount(building.cost_per_city, "{+}% for each of its owner's cities");
    lines.amount(building.faith_cost, "or {} faith before scaling, if a belief allows it");
    lines.consumes(&building.consumes);

    lines.begin(Section::Needs);
    needs(lines, building);
    lines.limits(&class.limits, lines.names.type_of(building.class));
    if class.default != Some(id) {
        let owners = rules.civs.iter().filter(|(_, civ)| civ.buildings[building.class] == Some(id));
        let instead = class.default.map(|usual| format!(", in place of {}", lines.names.of(usual)));
        lines.mentions(owners.map(|(civ, _)| civ), &format!("the civilization {{}}{}", instead.unwrap_or_default()));
    }

    lines.begin(Section::Does);
    does(lines, building);
    lines.sped(|it| [Requirement::Building(building.class), Requirement::OwnerBuilt(building.class)].contains(&it));
    lines.any(&building.replaced_by, "nothing, once its city has {}");
    let units = rules.units.iter().filter(|(_, unit)| unit.needs.building == Some(id));
    lines.mentions(units.map(|(unit, _)| unit), "allows the unit {}");
    lines.ratings([building.power, building.asset, building.ai_weight], &building.flavors);
}

fn needs(lines: &mut Lines, building: &Building) {
    let needs = &building.needs;
    lines.each(needs.techs.iter().copied(), "the tech {}");
    lines.each(needs.bonus, "the resource {}");
    lines.any(&needs.one_bonus, "the resource {}");
    lines.each(needs.in_city.iter().copied(), "{} in its city");
    lines.prerequisites(&needs.further);
    lines.when(needs.left_out, "another map, or a game option that is off");
    for &(class, count) in &needs.in_empire {
        lines.amount(count, &format!("{{}} of {} in the empire, before any scaling", lines.names.of(class)));
    }
    lines.each(needs.religion, "{} in its city");
    lines.each(needs.corporation, "{} in its city");
    lines.each(needs.holy_city, "the holy city of {}");
    lines.each(needs.state_religion, "{} as the state religion");
    lines.when(needs.any_state_religion, "the state religion in its city");
    lines.each(needs.government, "the government {}");
    lines.each(needs.victory, "a game with the victory {}");
    lines.each(needs.latest_start_era, "a game that starts in the era {} or earlier");
    lines.when(needs.unlocking, "someone's project to unlock it");
    lines.when(needs.coast, "a city on the coast");
    lines.when(needs.river, "a city on a river");
    let area = if needs.coast { "a sea" } else { "a landmass" };
    lines.amount(needs.min_area.max(0), &format!("{area} of {{}} tiles or more"));
    lines.amount(needs.min_latitude, "a latitude of {} or more");
    lines.when(needs.max_latitude < 90, format!("a latitude of {} or less", needs.max_latitude));
    lines.amount(needs.cities, "{} cities");
    lines.amount(needs.teams, "{} teams in the game");
    lines.amount(needs.unit_level, "a unit of level {}");
}

fn does(lines: &mut Lines, building: &Building) {
    let names = lines.names;
    let lasts = if building.obsolete_techs.is_empty() { "" } else { ", even when obsolete" };
    let fields =
        [(building.commerce, "", "CommerceChanges"), (building.lasting_commerce, lasts, "ObsoleteSafeCommerceChanges")];
    for (commerce, note, tag) in fields {
        for (kind, amount) in commerce.iter().filter(|it| it.1 != 0) {
            lines.say_from(Origin::Field(None, tag), format!("{amount:+} {}{note}", names.yield_of(kind)));
        }
    }
    let makes = |&(kind, _): &_| building.commerce[kind] != 0 || building.lasting_commerce[kind] != 0;
    for (kind, years) in building.doubles_after_years.iter().filter(makes) {
        lines.amount(years, &format!("its {} doubles after {{}} years", names.yield_of(kind)));
    }
    for (kind, is_on) in building.builder_only.iter().filter(makes) {
        lines.when(is_on != 0, format!("only its builder gets its {}", names.yield_of(kind)));
    }
    lines.effects(&building.effects, Scope::City);
    if let Some(gallery) = &building.gallery {
        lines.amount(gallery.slots as i32, "room for great works: {}");
        lines.amount(
            gallery.themes.iter().map(|theme| theme.tourism).max().unwrap_or(0),
            "up to {} tourism when it is themed",
        );
        lines.when(gallery.themed_yields.sum() != 0, names.yields(gallery.themed_yields) + " when it is themed");
    }
    if let Some(trap) = &building.trap {
        let harm = format!("{}% chance of {} damage to an attacker", trap.chance, trap.damage);
        match &trap.victims {
            Some(classes) => lines.any(classes, &format!("{harm} of the class {{}}")),
            None => lines.say(harm),
        }
    }
    if let Some((property, class)) = building.spawns {
        lines.say(format!("brings out {}, the oftener the more {} its city has", names.of(class), names.of(property)));
    }
    lines.when(building.capital, "makes its city the capital");
    lines.when(building.starts_golden_age, "starts a golden age");
    lines.amount(building.free_techs, "{+} to free techs");
    lines.amount(building.population_everywhere, "{+} population in every city");
    lines.each(building.religion, "a building of {}");
    lines.each(building.assembly, "opens the assembly {}");
    lines.each(building.founds, "founds {}");
    lines.when(building.allows_nukes, "lets everyone build nukes");
    lines.when(building.team_shared, "teammates share what it does for the empire");
    lines.amount(building.meltdown_one_in, "melts down one turn in {}");
    lines.when(building.nuke_immune, "survives nukes");
    let bars = [
        (building.never_captured, "bNeverCapture"),
        (building.capital, "bCapital"),
        (building.capture_percent <= 0, "iConquestProb"),
    ];
    match bars.into_iter().find(|bar| bar.0) {
        Some((_, tag)) => lines.say_from(Origin::Field(None, tag), "is lost when its city is conquered"),
        None => lines.say(format!("{}% chance to survive a conquest", building.capture_percent)),
    }
    lines.each(building.obsolete_techs.iter().copied(), "is obsolete with {}");
}

pub fn project(lines: &mut Lines, id: ProjectId) {
    let rules = lines.rules;
    let project = &rules.projects[id];
    lines.base_cost(project.cost, "production");
    lines.speedups(&[], &project.bonus_modifiers);
    lines.begin(Section::Needs);
    lines.each(project.tech, "the tech {}");
    lines.each(project.needs_anyone, "that anyone has {}");
    for &(other, count) in &project.needs_own {
        lines.amount(count, &format!("{{}} of {}", lines.names.of(other)));
    }
    lines.each(project.needs_victory.filter(|&it| lines.names.type_of(it).is_some()), "a game with the victory {}");
    lines.limits(&project.limits, None);
    lines.prerequisites(&project.further);
    lines.when(project.needs_influence, "a culture that is influential over every other");
    lines.begin(Section::Does);
    lines.effects(&project.effects, Scope::Player);
    lines.when(project.spaceship, "a part of the spaceship");
    if let Some(part) = project.part {
        lines.say(format!("the victory takes {} of it", part.full));
        lines.when(part.least < part.full, format!("the ship can leave with {}", part.least));
        lines.amount(part.delay_percent, "{+}% length of the voyage with all of these missing");
        lines.amount(part.risk_percent, "{}% risk of failure for each one missing");
    }
    lines.each(project.unlocks_buildings, "lets everyone build {}");
    lines.when(project.allows_nukes, "lets everyone build nukes");
    let next =
        rules.projects.iter().filter(|(_, it)| it.needs_anyone == Some(id) || lookup(&it.needs_own, id).is_some());
    lines.mentions(next.map(|(next, _)| next), "allows {}");
}
