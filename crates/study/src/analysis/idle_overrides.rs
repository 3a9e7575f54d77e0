//! Finds by replaying which overrides made no difference to a run's games.

use super::pairs::are_alike;
use crate::engine::{Batch, Setup, Stop};
use crate::experiment::{Study, Unplayed, key_of};
use crate::record::GameRecord;
use crate::run::Run;
use regent_formats::Recipe;
use regent_rules::{Source, compile};

/// So many of a run's games are played again without an override, to see whether it made any difference.
const MOST_REPLAYED: u64 = 16;
/// More overrides than these are left out all at once, and not one by one.
const MOST_TRIED_ALONE: usize = 4;

/// `None` if the rules do not load without those overrides.
fn without(source: &Source, overrides: &[String], left_out: &[&String]) -> Option<regent_rules::Ruleset> {
    let mut source = source.clone();
    let mut kept = overrides.iter().filter(|setting| !left_out.contains(setting));
    kept.try_for_each(|setting| Recipe::set(&mut source, setting)).ok()?;
    compile(&source).ok().map(|compiled| compiled.rules)
}

/// Of the overrides that the games could show, those that made no difference to the first of a run's games.
pub fn find_idle_overrides(run: &Run, study: &Study, games: u64, stop: Stop) -> Vec<Unplayed> {
    let open: Vec<&String> =
        study.recipe.overrides.iter().filter(|it| Unplayed::of(study, key_of(it)).is_none()).collect();
    let plain = Recipe { overrides: Vec::new(), ..study.recipe.clone() };
    let Some(source) = (!open.is_empty()).then(|| plain.load().ok()).flatten() else { return Vec::new() };
    let played = run.games(0..games.min(MOST_REPLAYED));
    let makes_no_difference = |left_out: &[&String]| {
        let Some(rules) = without(&source, &study.recipe.overrides, left_out) else { return false };
        let setup = Setup::Tables(&rules, &study.settings);
        let batch = Batch { engine: study.job.engine(), setup, lineup: None, stop };
        let is_alike = |game: &GameRecord| batch.play_one(game.seed).is_ok_and(|it| are_alike([game, &it]));
        rules.fingerprint() == study.compiled.rules.fingerprint() || played.iter().all(|game| is_alike(&game))
    };
    let size = if open.len() > MOST_TRIED_ALONE { open.len() } else { 1 };
    let idle = open.chunks(size).filter(|group| makes_no_difference(group)).flatten();
    idle.map(|setting| Unplayed::unmet(key_of(setting), played.len(), games > MOST_REPLAYED)).collect()
}
