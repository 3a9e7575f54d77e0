//! Improvements.

use super::lines::{Lines, Origin, Section};
use regent_rules::{Basis, BonusUse, Change, Effects, Improvement, ImprovementId, Keyed, TileKind, TileState, Yields};

pub fn improvement(lines: &mut Lines, id: ImprovementId) {
    let rules = lines.rules;
    let names = lines.names;
    let improvement = &rules.improvements[id];
    let builds = || rules.builds.values().filter(|build| build.improvement == Some(id));
    for build in builds() {
        let from = |tag| Origin::Field(Some(build.name.clone()), tag);
        lines.say_from(from("iTime"), format!("{} work, before scaling", build.work));
        if build.gold != 0 {
            lines.say_from(from("iCost"), format!("{} gold", build.gold));
        }
        if build.spends_unit {
            lines.say_from(from("bKill"), "the unit that builds it");
        }
    }
    lines.begin(Section::Needs);
    for (build, tech) in builds().filter_map(|build| Some((build, build.tech?))) {
        lines.say_from(Origin::Field(Some(build.name.clone()), "PrereqTech"), format!("the tech {}", names.of(tech)));
    }
    site(lines, improvement);

    lines.begin(Section::Does);
    let mut gives = |yields: Yields, when: &str| lines.when(yields != Yields::default(), names.yields(yields) + when);
    gives(improvement.yields, "");
    gives(improvement.river_yields, " by a river");
    gives(improvement.hills_yields, " on hills");
    gives(improvement.irrigated_yields, " if irrigated");
    improvement.route_yields.iter().for_each(|&(route, it)| gives(it, &format!(" with a {}", names.of(route))));
    improvement.bonuses.iter().for_each(|&(bonus, it)| gives(it.yields, &format!(" on {}", names.of(bonus))));
    for near in &improvement.gains {
        gives(near.yields, &format!(" for each {} {} beside it", near.per, names.tile(near.tile, TileState::Any)));
    }
    for near in &improvement.gifts {
        gives(near.yields, &format!(" to each {} beside it", names.tile(near.tile, TileState::Any)));
    }
    let gains = |effects: &Effects| {
        effects.all().iter().fold(Yields::default(), |sum, effect| match effect.change {
            Change::Keyed(Keyed::ImprovementYield(it, kind)) if it == id => {
                sum + Yields::default().with(kind, effect.amount)
            }
            Change::For(Basis::Tile(TileKind::Improvement(it), _), kind) if it == id => {
                sum + Yields::default().with(kind, effect.amount)
            }
            _ => sum,
        })
    };
    rules.techs.iter().for_each(|(tech, it)| gives(gains(&it.effects), &format!(" with {}", names.of(tech))));
    for (civic, yields) in rules.civics.iter().map(|(civic, it)| (civic, gains(&it.effects))) {
        lines.mentions((yields != Yields::default()).then_some(civic), &(names.yields(yields) + " under {}"));
    }
    let bonuses = |test: fn(&BonusUse) -> bool| -> Vec<_> {
        improvement.bonuses.iter().filter(|it| test(&it.1)).map(|it| it.0).collect()
    };
    lines.all(&bonuses(|it| it.connects), "connects {}");
    lines.any(&bonuses(|it| it.discover_rand > 0), "may discover {} while it is worked");
    lines.when(improvement.connects_any, "connects any resource");
    lines.amount(improvement.seizes, "claims the tiles within {}");
    lines.amount(improvement.votes, "{+} to its builder's votes in the Congress");
    lines.when(improvement.carries_irrigation, "carries irrigation");
    lines.amount(improvement.defense, "{+}% defence");
    lines.when(improvement.acts_as_city, "counts as a city for units");
    lines.amount(improvement.happiness, "{+} happiness in cities that reach it");
    lines.amount(improvement.feature_growth, "{+} to the spread of its feature");
    lines.each(improvement.grows_into, "grows into {}");
    lines.amount(improvement.growth_turns, "after {} worked turns, before scaling");
    lines.each(improvement.pillaged_into, "is pillaged into {}");
    lines.amount(improvement.pillage_gold, "pillaging it rolls twice for up to {} gold");
    lines.when(improvement.permanent, "cannot be replaced");
    lines.when(improvement.hut.is_some(), "is a hut");
    lines.when(improvement.bomb_defense < 0, "bombs cannot harm it");
    lines.amount(improvement.bomb_defense.max(0), "defence {} against bombs");
}

fn site(lines: &mut Lines, improvement: &Improvement) {
    let resources: Vec<_> = improvement.bonuses.iter().filter(|it| it.1.makes_valid).map(|it| it.0).collect();
    lines.when(improvement.on_water, "water");
    lines.any(&improvement.terrains, "may be built on {}");
    lines.any(&improvement.features, "may be built on {}");
    lines.when(improvement.valid_on_hills, "may be built on hills");
    lines.when(improvement.valid_by_fresh_water, "may be built by fresh water");
    lines.when(improvement.valid_by_river, "may be built by a river");
    lines.any(&resources, "may always be built on {}");
    lines.when(improvement.needs_flat, "flat land");
    lines.when(improvement.needs_river, "a free bank of a river");
    lines.when(improvement.needs_irrigation, "irrigation");
    lines.when(improvement.needs_feature, "a feature");
    lines.when(improvement.no_fresh_water, "no fresh water");
    for (kind, least) in improvement.needs_nature.iter() {
        lines.amount(least, &format!("a tile with {{}} {} of its own", lines.names.yield_of(kind)));
    }
    lines.when(improvement.outside_borders, "may be built outside the borders");
}
