//! What Caveman2Cosmos adds to the stock tables. Its fields of known shapes are rows of `fields.txt`.

mod abilities;
mod bombardment;
mod buildings;
mod civics;
mod land;
mod left_out;
mod outcomes;
mod promotions;
mod properties;
mod spawns;
mod suiting;
mod traits;
mod units;

pub(super) use left_out::{is_a_rule, left_out};

use super::reader::{Fields, Reader};
use crate::source::{FIGHT_OR_FLIGHT, Kind, SURROUND_AND_DESTROY};
use crate::tables::{Ruleset, Surrounding, Wastage};

pub(super) fn declarations() -> impl Iterator<Item = &'static str> {
    include_str!("fields.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub(super) fn extend<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    rules.systems.rising_appetite = true;
    rules.systems.limited_medics = true;
    rules.systems.tapered_withdrawal = !suiting::is_on(reader, FIGHT_OR_FLIGHT);
    rules.systems.surrounding = surrounding(defines);
    rules.systems.losses_as_maintenance = defines.flag("TREAT_NEGATIVE_GOLD_AS_MAINTENANCE");
    rules.pacing.wastage = wastage(defines);
    let home: Vec<&str> = suiting::map_categories(reader.record(rules.geography.lush)).collect();
    buildings::extend(reader, &home, rules);
    units::extend(reader, &home, rules);
    promotions::extend(reader, rules);
    civics::extend(reader, rules);
    traits::extend(reader, rules);
    properties::extend(reader, rules);
    outcomes::extend(reader, defines, rules);
    spawns::extend(reader, defines, rules);
    bombardment::extend(reader, defines, rules);
    land::extend(reader, rules);
    huts(reader, rules);
}

fn huts<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    // The mod has no limit on attempts: it draws among the results that are possible.
    rules.defines.hut_attempts = 1000;
    for (goody, fields) in rules.goodies.values_mut().zip(reader.records(Kind::Goody)) {
        goody.research_percent = fields.effect("iResearch");
        goody.era = fields.id("EraType");
        goody.at_sea = fields.flag("bNaval");
    }
}

fn wastage(defines: Fields) -> Option<Wastage> {
    const USUAL_FACTOR: f64 = 0.05;
    let safe_percent = defines.limit("WASTAGE_START_CONSUMPTION_PERCENT")?;
    let factor = defines.field("WASTAGE_GROWTH_FACTOR").and_then(|it| it.node.text.parse().ok());
    let factor = factor.filter(|factor| *factor > 0.0).unwrap_or(USUAL_FACTOR).min(1.0);
    Some(Wastage { safe_percent, growth_factor: libm::round(1000.0 * factor) as i32 })
}

fn surrounding(defines: Fields) -> Option<Surrounding> {
    let defines = suiting::under(SURROUND_AND_DESTROY, defines);
    let factor = |tag| defines.field(tag).and_then(|it| it.node.text.parse::<f64>().ok()).map_or(0, |it| it as i16);
    let by_angle = ["SAD_FACTOR_1", "SAD_FACTOR_2", "SAD_FACTOR_3", "SAD_FACTOR_4"].map(|tag| factor(tag).into());
    let most = defines.effect("SAD_MAX_MODIFIER");
    suiting::is_on(defines.reader, SURROUND_AND_DESTROY).then_some(Surrounding { by_angle, most })
}
