//! Techs, civics, policies and traits.

use super::lines::{Lines, Origin, Section};
use regent_rules::source::Kind;
use regent_rules::{
    BeliefId, Change, CivicId, Corruption, Effect, EmpireCostSystem, Flavors, Government, Id, Keyed, PolicyId,
    Requirement, Scope, Table, TechId, TraitId, lookup,
};

fn those<I: Id, T>(table: &Table<I, T>, test: impl Fn(&T) -> bool) -> Vec<I> {
    table.iter().filter(|(_, record)| test(record)).map(|(id, _)| id).collect()
}

pub fn tech(lines: &mut Lines, id: TechId) {
    let rules = lines.rules;
    let names = lines.names;
    let tech = &rules.techs[id];
    lines.say(format!("{} beakers, before scaling", tech.cost));
    lines.declared_speedups(&lines.rules.techs[id].speedups);
    lines.begin(Section::Needs);
    lines.all(&tech.needs_all, "{}");
    lines.any(&tech.needs_one, "{}");
    for &(class, count) in &tech.needs_buildings {
        lines.amount(count, &format!("{{}} of {}", names.of(class)));
    }
    lines.when(tech.disabled, "nobody can research it");
    lines.when(tech.is_global, "that nobody else has it");

    lines.begin(Section::Does);
    lines.sped(|it| it == Requirement::Tech(id));
    lines.say_from(Origin::Field(None, "Era"), format!("belongs to the era {}", names.of(tech.era)));
    for effect in tech.effects.all() {
        // Improvements and routes list what a tech does for them.
        let holder = match effect.change {
            Change::Keyed(Keyed::ImprovementYield(improvement, _)) => names.type_of(improvement),
            Change::Keyed(Keyed::RouteCost(route)) => names.type_of(route),
            _ => None,
        };
        let origin = holder.map_or(Origin::Own, |holder| Origin::Mention(holder.into()));
        lines.say_from(origin, names.effect(rules, effect, Scope::Player));
    }
    lines.each(tech.first_unit, "the first to discover it gets {}");
    lines.amount(tech.first_free_techs, "{+} to free techs for the first to discover it");
    lines.when(tech.repeats, "can be researched again and again");
    lines.when(!tech.tradable, "cannot be traded");
    lines.when(tech.from_huts, "can come from a hut");
    unlocks(lines, id);
    lines.ratings([tech.power, tech.asset, tech.ai_weight], &tech.flavors);
    lines.amount(tech.trade_modifier, "{+}% on its price in a deal");
}

fn unlocks(lines: &mut Lines, id: TechId) {
    let rules = lines.rules;
    let tech = Some(id);
    lines.mentions(those(&rules.units, |it| it.needs.techs.contains(&id)), "is needed for the unit {}");
    lines.mentions(those(&rules.buildings, |it| it.needs.techs.contains(&id)), "is needed for the building {}");
    // Where projects are among the buildings, they are listed already.
    if lines.names.0.table(Kind::Project).len() == rules.projects.len() {
        lines.mentions(those(&rules.projects, |it| it.tech == tech), "is needed for the project {}");
        lines.mentions(those(&rules.processes, |it| it.tech == tech), "allows building {}");
    }
    lines.mentions(those(&rules.civics, |it| it.tech == tech), "allows {}");
    lines.mentions(those(&rules.promotions, |it| it.tech == tech), "is needed for the promotion {}");
    lines.mentions(those(&rules.builds, |it| it.tech == tech), "allows the job {}");
    for (feature, _) in rules.features.iter() {
        let clears =
            those(&rules.builds, |it| lookup(&it.clearings, feature).is_some_and(|it| it.removes && it.tech == tech));
        let plainest = clears.into_iter().min_by_key(|&build| rules.builds[build].improvement.is_some());
        lines.mentions(plainest, &format!("allows clearing {}", lines.names.of(feature)));
    }
    lines.mentions(those(&rules.religions, |it| it.tech == tech), "the first to discover it founds {}");
    lines.mentions(those(&rules.bonuses, |it| it.reveal_tech == tech), "reveals {}");
    lines.mentions(those(&rules.bonuses, |it| it.trade_tech == tech && it.reveal_tech != tech), "connects {}");
    lines.mentions(those(&rules.bonuses, |it| it.obsolete_tech == tech), "makes {} obsolete");
    lines.mentions(those(&rules.buildings, |it| it.obsolete_techs.contains(&id)), "makes {} obsolete");
    lines.mentions(those(&rules.techs, |it| it.needs_all.contains(&id) || it.needs_one.contains(&id)), "leads to {}");
    lines.mentions(those(&rules.civs, |it| it.free_techs.contains(&id)), "{} starts with it");
}

pub fn civic(lines: &mut Lines, id: CivicId) {
    let rules = lines.rules;
    let civic = &rules.civics[id];
    if let Some(id) = civic.upkeep {
        let upkeep = &rules.upkeeps[id];
        let (people, cities) = (upkeep.population_percent, upkeep.city_percent);
        lines.say(format!("{} upkeep: {people}% of the population and {cities}% of the cities", lines.names.of(id)));
    }
    lines.amount(civic.anarchy, "{+} to the turns of anarchy, before scaling");
    lines.begin(Section::Needs);
    lines.each(civic.tech, "the tech {}");
    lines.begin(Section::Does);
    lines.sped(|it| it == Requirement::Civic(id));
    if lines.names.type_of(civic.category).is_some() {
        let text = format!("belongs to the category {}", lines.names.of(civic.category));
        lines.say_from(Origin::Field(None, "CivicOptionType"), text);
    }
    lines.effects(&civic.effects, Scope::Player);
    lines.amount(civic.envy, "angers players without it: up to {} in 1000 of their people");
    government(lines, &civic.government);
    lines.ratings([0, 0, civic.ai_weight], &Flavors::default());
    lines.mentions(those(&rules.leaders, |it| it.favorite_civic == Some(id)), "the favourite of {}");
}

fn government(lines: &mut Lines, government: &Government) {
    lines.amount(government.police, "up to {} units in a city keep order");
    lines.when(government.tile_penalty, "a tile's yield above 2 loses 1");
    lines.when(government.trade_bonus, "+1 commerce on tiles that yield any");
    if lines.rules.systems.empire_cost != EmpireCostSystem::Corruption {
        return;
    }
    for (word, _) in Corruption::WORDS.iter().filter(|(_, class)| *class == government.corruption) {
        lines.say_from(Origin::Field(None, "corruption"), format!("corruption is {word}"));
    }
    lines.begin(Section::Costs);
    lines.when(government.pays_upkeep, "the upkeep of buildings");
    let Some(free) = government.free_units else { return lines.say("nothing for units") };
    lines.amount(government.gold_per_unit, "{} gold for each unit beyond the free ones");
    lines.amount(free, "{} free units");
    for (size, free) in ["town", "city", "metropolis"].into_iter().zip(government.free_units_by_size) {
        lines.amount(free, &format!("{{+}} to free units for each {size}"));
    }
}

pub fn policy(lines: &mut Lines, id: PolicyId) {
    let rules = lines.rules;
    let policy = &rules.policies[id];
    let branch = &rules.policy_branches[policy.branch];
    lines.say(if policy.is_given {
        "nothing: it is given, and cannot be chosen"
    } else {
        "the culture that policy_cost gives"
    });
    lines.begin(Section::Needs);
    let opening = branch.era.map(|era| format!(", which opens in the era {}", lines.names.of(era)));
    let kind = if branch.is_ideology { "ideology" } else { "branch" };
    let name = lines.names.of(policy.branch);
    let text = format!("the {kind} {}{}", name.trim_start_matches("Branch "), opening.unwrap_or_default());
    lines.say_from(Origin::Field(None, "PolicyBranchType"), text);
    lines.all(&policy.needs, "{}");
    lines.begin(Section::Does);
    lines.amount(policy.tenet_level, "a tenet of level {}");
    lines.effects(&policy.effects, Scope::Player);
    lines.mentions(those(&rules.policies, |it| it.needs.contains(&id)), "leads to {}");
    lines.ratings([0; 3], &policy.flavors);
}

pub fn belief(lines: &mut Lines, id: BeliefId) {
    let belief = &lines.rules.beliefs[id];
    lines.begin(Section::Needs);
    lines.say(format!("the choice of a belief of the kind {}", format!("{:?}", belief.kind).to_lowercase()));
    lines.each(belief.civ, "the civilization {}");
    lines.begin(Section::Does);
    lines.effects(&belief.effects, Scope::Player);
}

pub fn leader_trait(lines: &mut Lines, id: TraitId) {
    let rules = lines.rules;
    lines.begin(Section::Needs);
    lines.mentions(those(&rules.leaders, |it| it.traits.contains(&id)), "the leader {}");
    lines.begin(Section::Does);
    lines.sped(|it| it == Requirement::OwnerHas(id));
    lines.effects(&rules.traits[id].effects, Scope::Player);
    if let Some(turns) = rules.traits[id].max_anarchy {
        lines.say_from(Origin::Field(None, "iMaxAnarchy"), format!("at most {turns} turns of anarchy"));
    }
    for (unit, amount) in rules.units.iter().filter_map(|(unit, it)| Some((unit, lookup(&it.trait_modifiers, id)?))) {
        lines.mentions([unit], &format!("{amount:+}% production of {{}}"));
    }
    for (building, it) in rules.buildings.iter() {
        let amount = lookup(&it.trait_modifiers, id);
        lines.mentions(amount.map(|_| building), &format!("{:+}% production of {{}}", amount.unwrap_or(0)));
        let of_trait = it.effects.all().iter().filter(|effect| effect.requires == Some(Requirement::OwnerHas(id)));
        for effect in of_trait {
            let text = lines.names.effect(rules, &Effect { requires: None, ..*effect }, Scope::City);
            lines.mentions([building], &(text + " from {}"));
        }
    }
}
