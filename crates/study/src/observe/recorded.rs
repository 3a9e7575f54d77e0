//! A game that the recorder wrote, which says itself what it was played on.

use crate::engine::{check_charges, other_values, recompile};
use crate::experiment::Study;
use crate::record::{GameRecord, Observation};
use crate::text::words::{counted, listed};
use regent_formats::logs::recorded::RecordedGame;
use regent_rules::source::Kind;
use regent_rules::{Fault, Id};
use std::collections::{BTreeMap, BTreeSet};

/// `costs` are those that a calibration could move, as the files have them now. Also returns the warnings.
pub fn observed(
    game: &RecordedGame,
    study: &Study,
    name: String,
    costs: &BTreeMap<String, i32>,
) -> (GameRecord, Vec<Fault>) {
    let rules = &study.compiled.rules;
    let header = &game.header;
    let others: Vec<_> = other_values(game, &study.source).collect();
    let mut files = costs.clone();
    let mut doubts = Vec::new();
    let mut as_played = study.source.clone();
    for &(key, played, own) in &others {
        // The key was found there a moment ago.
        let _ = as_played.set(key, &played.to_string());
        match files.get_mut(key) {
            Some(cost) => *cost = played,
            None => doubts.push(format!("its {key} is {played}, and the files' {own}")),
        }
    }
    let mut warnings = Vec::new();
    if others.len() > doubts.len() {
        let costs = counted(others.len() - doubts.len(), "cost");
        warnings.push(format!("was played on {costs} other than the files hold now, and is read with its own"));
    }
    let types = header.values.keys().filter_map(|key| key.strip_suffix(".iCost"));
    let unknown = types.filter(|name| study.source.record(name).is_none()).count();
    let is_known = |kind, name: &str| study.source.position(name).is_some_and(|(own, _)| own == kind);
    if unknown > 0 || !is_known(Kind::Speed, &header.speed) || !is_known(Kind::Level, &header.level) {
        doubts.push("it has techs, units, buildings or settings that the files lack".into());
    }
    let errors: BTreeSet<String> = game.turns.iter().flat_map(|turn| turn.errors.clone()).collect();
    warnings
        .extend((!errors.is_empty()).then(|| format!("lacks what the recorder could not read: {}", listed(errors))));
    warnings.extend(game.is_cut.then(|| format!("is cut off, so it is read up to turn {}", game.next_turn())));

    let first_eras = game.turns[0].players.iter().filter_map(|player| rules.eras.find(&player.era).ok());
    let passed = first_eras.max().filter(|_| !header.is_new).map_or(0, |era| era.index() + 1);
    let seen = Observation {
        name,
        log: "recorder".into(),
        first_turn: header.turn,
        level: Some(header.level.clone()),
        speed: Some(header.speed.clone()),
        world: Some(header.world.clone()),
        length: header.length,
        files,
        undated: rules.eras.values().take(passed).map(|era| era.name.clone()).collect(),
        doubts,
        ..Observation::default()
    };
    let recompiled = (!others.is_empty()).then(|| recompile(&as_played).ok()).flatten();
    let record = GameRecord {
        engine: seen.log.clone(),
        charges: check_charges(game, recompiled.as_ref().map_or(rules, |compiled| &compiled.rules)),
        observed: Some(seen),
        ..GameRecord::of_recorded(game, rules)
    };
    (record, warnings.into_iter().map(Fault::new).collect())
}
