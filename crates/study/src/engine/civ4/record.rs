//! What the recorder wrote, as a game record.

use crate::record::{DeedsRecord, GameRecord, PlayerRecord, SeatRole, WarRecord};
use regent_formats::logs::recorded::{Player, RecordedGame, WarChange, WarSide};
use regent_game::victory_kind;
use regent_rules::{Id, Ruleset, stable_hash};
use std::collections::BTreeMap;

/// The game's own number of each player, and its place in the record.
type Places = BTreeMap<usize, usize>;

impl GameRecord {
    /// It has no seed, engine or hash of rules yet.
    pub(crate) fn of_recorded(game: &RecordedGame, rules: &Ruleset) -> Self {
        let mut record = Self { format: Self::FORMAT, turns: game.next_turn(), ..Self::default() };
        let mut places = Places::new();
        for turn in &game.turns {
            let is_first = turn.number == game.header.turn;
            for player in turn.players.iter().filter(|player| !is_removed_by_autoplay(game, player)) {
                // The number of a player who has been eliminated may be given to a colony.
                let known = places.get(&player.seat).filter(|&&place| record.players[place].eliminated.is_none());
                let place = known.copied().unwrap_or(record.players.len());
                if place == record.players.len() {
                    let master = player.master.and_then(|master| places.get(&master).copied());
                    record.players.push(new_player(player, (!is_first).then(|| master.unwrap_or(place))));
                    places.insert(player.seat, place);
                }
                // What a loaded game's players know at first came on some earlier turn.
                let arrivals = (game.header.is_new || !is_first).then_some(turn.number);
                note_turn(&mut record.players[place], player, turn.number);
                note_arrivals(&mut record.players[place], player, rules, arrivals.unwrap_or(UNDATED));
                record.city_turns += player.cities.max(0) as u64;
                record.unit_turns += player.units.max(0) as u64;
            }
            turn.wars.iter().for_each(|change| record.note_war(change, &places, turn.number));
            for (_, &place) in places.iter().filter(|(seat, _)| turn.players.iter().all(|it| it.seat != **seat)) {
                record.eliminate(place, turn.number);
            }
        }
        for player in &mut record.players {
            player.era_turns.retain(|_, turn| *turn != UNDATED);
            player.tech_turns.retain(|_, turn| *turn != UNDATED);
        }
        if let Some(ending) = &game.ending {
            let kind = rules.victories.find(&ending.victory).ok().and_then(|victory| victory_kind(rules, victory));
            record.victory = Some(kind.map_or(ending.victory.clone(), |kind| kind.name().into()));
            record.winner = places.get(&ending.winner).copied();
        }
        let course = record.players.iter().map(|it| (&it.leader, &it.tech_turns, it.score, &it.history.score));
        let hash = stable_hash(&(course.collect::<Vec<_>>(), record.turns, record.city_turns, record.unit_turns));
        Self { hash: format!("{hash:016x}"), ..record }
    }

    fn eliminate(&mut self, place: usize, turn: i32) {
        let player = &mut self.players[place];
        player.eliminated.get_or_insert(turn);
        player.score = None;
        for war in self.wars.iter_mut().filter(|war| [war.attacker, war.defender].contains(&place)) {
            war.end.get_or_insert(turn);
        }
    }

    /// A vassal's war is part of its master's.
    fn note_war(&mut self, change: &WarChange, places: &Places, turn: i32) {
        let place = |seat: usize| places.get(&seat).copied();
        let lead = |side: WarSide| place(side.master.unwrap_or(side.seat));
        let [Some(attacker), Some(defender)] = change.sides.map(lead) else { return };
        let vassals = change.sides.iter().filter(|side| side.master.is_some()).filter_map(|side| place(side.seat));
        let vassals: Vec<usize> = vassals.collect();
        let is_theirs = |war: &&mut WarRecord| {
            war.end.is_none() && [[attacker, defender], [defender, attacker]].contains(&[war.attacker, war.defender])
        };
        match self.wars.iter_mut().find(is_theirs) {
            Some(war) if change.begins => {
                war.brought_in.extend(vassals);
                war.brought_in.sort_unstable();
                war.brought_in.dedup();
            }
            Some(war) if vassals.is_empty() => war.end = Some(turn),
            None if change.begins => {
                self.wars.push(WarRecord {
                    attacker,
                    defender,
                    start: turn,
                    brought_in: vassals,
                    ..WarRecord::default()
                });
            }
            _ => {}
        }
    }
}

/// Stands for a turn before the record begins.
const UNDATED: i32 = i32::MIN;

/// The game's autoplay takes the human's units away on the first turn.
fn is_removed_by_autoplay(game: &RecordedGame, player: &Player) -> bool {
    let holds_nothing = |first: &Player| first.seat == player.seat && first.cities == 0 && first.units == 0;
    player.human && game.turns[0].players.iter().any(holds_nothing)
}

fn new_player(player: &Player, colony_of: Option<usize>) -> PlayerRecord {
    PlayerRecord {
        leader: player.leader.clone().unwrap_or_default(),
        personality: player.personality.clone().filter(|_| player.personality != player.leader),
        role: if player.human { SeatRole::Human } else { SeatRole::Ai },
        colony_of,
        deeds: Some(DeedsRecord::default()),
        ..PlayerRecord::default()
    }
}

fn note_turn(record: &mut PlayerRecord, player: &Player, turn: i32) {
    record.score = Some(player.score);
    if let Some(deeds) = &mut record.deeds {
        deeds.units = deeds.units.saturating_add(player.units_trained);
        deeds.wonders = deeds.wonders.saturating_add(player.wonders_built);
        deeds.religions = deeds.religions.saturating_add(player.religions_founded);
    }
    record.holdings.extend(player.holdings.clone().map(|counts| (turn, counts)));
    let Some(graphs) = player.graphs else { return };
    let known = record.tech_turns.len() + player.techs.iter().filter(|it| !record.tech_turns.contains_key(*it)).count();
    let history = &mut record.history;
    history.push(turn, [player.cities, graphs.population, player.units, player.score, graphs.power]);
    history.techs.push(known as i32);
    history.food.push(graphs.food);
    history.production.push(graphs.production);
    history.economy.push(graphs.economy);
}

fn note_arrivals(record: &mut PlayerRecord, player: &Player, rules: &Ruleset, turn: i32) {
    for tech in &player.techs {
        record.tech_turns.entry(tech.clone()).or_insert(turn);
    }
    // A player may skip an era, and has then reached it too.
    let passed = rules.eras.find(&player.era).map_or(0, Id::index);
    for era in rules.eras.values().take(passed).map(|era| &era.name).chain([&player.era]) {
        if !record.era_turns.contains_key(era) {
            record.era_turns.insert(era.clone(), turn);
        }
    }
}
