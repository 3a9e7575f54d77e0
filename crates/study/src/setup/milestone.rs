//! What players arrive at: an era, or under a real engine a count of techs or a name of its own.

use crate::record::Games;
use crate::text::words::TECH_COUNT;
use regent_game::Settings;
use regent_rules::pacing::EraCount;
use regent_rules::{EraId, Fault, Ruleset};
use std::collections::BTreeMap;

/// The milestones that any player reached, earliest first. Of the counts of techs, only round ones and those `wanted`.
pub(crate) fn milestones_in(games: &Games, wanted: &[&str]) -> Vec<String> {
    let mut earliest: BTreeMap<String, i32> = wanted.iter().map(|&name| (name.into(), i32::MAX)).collect();
    for game in games.iter() {
        for (name, &turn) in game.players.iter().flat_map(|player| &player.era_turns) {
            earliest.entry(name.clone()).and_modify(|own| *own = turn.min(*own)).or_insert(turn);
        }
    }
    let count = |name: &str| name.strip_prefix(TECH_COUNT).and_then(|count| count.parse::<u32>().ok());
    let is_round = |count: u32| count.is_multiple_of(if count > 20 { 10 } else { 5 });
    let has_every_count = earliest.contains_key("techs:1");
    let is_told = |name: &&str| !has_every_count || count(name).is_none_or(is_round) || wanted.contains(name);
    let mut names: Vec<&str> = earliest.keys().map(String::as_str).filter(is_told).collect();
    names.sort_by_key(|name| (earliest[*name], count(name)));
    names.into_iter().map(Into::into).collect()
}

/// The era of that name, if a player could ever arrive in it.
pub fn era_to_reach(rules: &Ruleset, settings: &Settings, name: &str) -> Result<EraId, Fault> {
    let era = rules.eras.find(name).map_err(|fault| match rules.levels.find(name) {
        Ok(_) => fault.hint("that is a difficulty level: `calibrate --ladder` takes targets for those"),
        Err(_) => fault,
    })?;
    if era <= settings.scale.start_era {
        return Err(
            Fault::new(format!("every player starts in {} or later", rules.eras[era].name)).hint("name a later era")
        );
    }
    if !rules.techs.values().any(|tech| tech.era >= era && !tech.disabled) {
        return Err(Fault::new(format!("no tech leads into {}", rules.eras[era].name))
            .hint("name another era, or give a tech that era"));
    }
    Ok(era)
}

/// Whether most eras have gateways, so that a tree's counts say something of its pace.
pub(crate) fn counts_hold(counts: &[EraCount]) -> bool {
    let eras = counts.iter().filter(|count| count.techs > 0);
    let without = eras.clone().filter(|count| !has_gateways(count)).count();
    without == 0 || 2 * without < eras.count()
}

/// Whether it takes at least half the techs so far to leave an era. If not, its counts say little of a route.
pub(crate) fn has_gateways(count: &EraCount) -> bool {
    2 * count.least.techs.len() >= count.full
}
