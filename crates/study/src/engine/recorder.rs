//! A game of Regent's own as a game record.

use super::reasons;
use crate::record::{Amounts, DeedsRecord, EraIncome, GameRecord, History, PlayerRecord, SeatRole};
use regent_game::{Deeds, Game, Outcome, Player, Sample};
use regent_rules::Id;
use regent_rules::formula::Role;
use regent_rules::{Gain, Gains};
use std::collections::BTreeMap;

pub fn role(player: &Player) -> SeatRole {
    if player.role == Role::Human { SeatRole::Human } else { SeatRole::Ai }
}

pub fn record(game: &Game, seed: u64, engine: String) -> GameRecord {
    let chronicle = game.chronicle();
    let won = match game.outcome() {
        Some(Outcome::Won(winner, victory)) => Some((winner, victory)),
        _ => None,
    };
    GameRecord {
        format: GameRecord::FORMAT,
        seed,
        rules_hash: format!("{:016x}", game.rules().fingerprint()),
        engine,
        hash: format!("{:016x}", game.hash()),
        turns: game.turn(),
        victory: won.map(|(_, victory)| victory.name().to_owned()),
        winner: won.map(|(winner, _)| winner.index()),
        city_turns: chronicle.city_turns,
        unit_turns: chronicle.unit_turns,
        players: game.seats().map(|player| player_record(game, player)).collect(),
        wars: chronicle.wars.iter().map(reasons::war).collect(),
        ..GameRecord::default()
    }
}

fn player_record(game: &Game, player: &Player) -> PlayerRecord {
    let rules = game.rules();
    let chronicle = game.chronicle();
    let id = player.id;
    let column = |measure: fn(&Sample) -> i32| chronicle.history[id].iter().map(measure).collect();
    let Deeds { wonders, units, religions, techs_given, techs_received, .. } = chronicle.deeds[id];
    PlayerRecord {
        leader: rules.leaders[player.leader].name.clone(),
        personality: (player.personality != player.leader).then(|| rules.leaders[player.personality].name.clone()),
        role: role(player),
        colony_of: player.parent.map(Id::index),
        eliminated: chronicle.eliminated[id],
        score: player.alive.then(|| game.sample(id).score),
        era_turns: chronicle.era_turns[id]
            .iter()
            .filter_map(|(era, turn)| Some((rules.eras[era].name.clone(), (*turn)?)))
            .collect(),
        tech_turns: chronicle.tech_turns[id]
            .iter()
            .filter_map(|(tech, turn)| Some((rules.techs[tech].name.clone(), (*turn)?)))
            .collect(),
        routes: Default::default(),
        history: History {
            turn: column(|sample| sample.turn),
            cities: column(|sample| sample.cities),
            population: column(|sample| sample.population),
            units: column(|sample| sample.units),
            techs: column(|sample| sample.techs),
            score: column(|sample| sample.score),
            food: column(|sample| sample.food),
            production: column(|sample| sample.production),
            economy: column(|sample| sample.economy),
            power: column(|sample| sample.power),
        },
        income: income(game, player),
        deeds: Some(DeedsRecord {
            wonders,
            units,
            religions,
            techs_given: Some(techs_given),
            techs_received: Some(techs_received),
        }),
        holdings: BTreeMap::new(),
    }
}

/// The count of each unit class, building and improvement, and 1 for each civic. The tables do not name
/// buildings' classes.
pub fn holdings(game: &Game, player: &Player) -> BTreeMap<String, i32> {
    let rules = game.rules();
    let world = game.world();
    let units = world.units_of(player.id).map(|unit| &rules.unit_classes[rules.units[unit.kind].class].name);
    let buildings = world.cities_of(player.id).flat_map(|city| city.buildings());
    let buildings = buildings.map(|building| &rules.buildings[building].name);
    let land = world.map.surface.values().filter(|surface| surface.owner == Some(player.id));
    let improvements = land.filter_map(|surface| Some(&rules.improvements[surface.improvement?].name));
    let civics = player.civics.values().flatten().map(|&civic| &rules.civics[civic].name);
    let mut counts = BTreeMap::new();
    for name in units.chain(buildings).chain(improvements).chain(civics) {
        *counts.entry(name.clone()).or_default() += 1;
    }
    counts
}

/// By the era's type. It is empty under any other game's rules.
fn income(game: &Game, player: &Player) -> BTreeMap<String, EraIncome> {
    let eras = &game.rules().eras;
    let mut income = BTreeMap::<String, EraIncome>::new();
    for (era, &earned) in player.earned.iter().filter(|(_, earned)| **earned != Gains::default()) {
        add(&mut income.entry(eras[era].name.clone()).or_default().earned, earned);
    }
    for award in game.awards().iter().filter(|award| award.player == player.id) {
        let by_trigger = &mut income.entry(eras[award.era].name.clone()).or_default().bonus;
        let paid = by_trigger.entry(award.trigger.name().into()).or_default();
        paid.events += 1;
        add(&mut paid.yields, award.paid);
    }
    income
}

fn add(amounts: &mut Amounts, gains: Gains) {
    for gain in Gain::ALL.into_iter().filter(|&gain| gains[gain] != 0) {
        *amounts.entry(gain.name().into()).or_default() += gains[gain];
    }
}
