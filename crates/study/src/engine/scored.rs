//! A Freeciv scorelog as a game record.

use crate::record::{GameRecord, History, PlayerRecord};
use crate::text::words::TECH_COUNT;
use regent_formats::logs::scorelog::{ScoredGame, ScoredPlayer};

const UNITS: [&str; 2] = ["munits", "settlers"];
/// Future techs have no end, and a damaged log may give any count.
const MOST_TECHS: i32 = 1000;

impl GameRecord {
    /// Players who join later, as after a civil war, are left out.
    pub(crate) fn of_scorelog(game: &ScoredGame) -> Self {
        let first_turn = game.players.iter().map(|player| player.joined).min();
        let starters = || game.players.iter().filter(|player| Some(player.joined) == first_turn);
        let total = |tags: &[&str]| {
            game.players.iter().flat_map(|player| player.rows.values()).map(|row| row.sum(tags).max(0) as u64).sum()
        };
        let is_conquest = starters().count() > 1 && game.players.iter().filter(|it| it.left.is_none()).count() == 1;
        Self {
            format: Self::FORMAT,
            // A row gives the state at the start of its turn.
            turns: game.last_turn.saturating_sub(1),
            last_turn: Some(game.last_turn),
            victory: is_conquest.then(|| "conquest".into()),
            winner: starters().position(|player| player.left.is_none()).filter(|_| is_conquest),
            city_turns: total(&["cities"]),
            unit_turns: total(&UNITS),
            players: starters().map(player).collect(),
            ..Self::default()
        }
    }
}

fn player(player: &ScoredPlayer) -> PlayerRecord {
    let mut record = PlayerRecord { leader: player.name.clone(), eliminated: player.left, ..PlayerRecord::default() };
    for (&turn, row) in &player.rows {
        let counts = record.era_turns.len() as i32 + 1..=row.sum(&["techs"]).min(MOST_TECHS);
        record.era_turns.extend(counts.map(|count| (format!("{TECH_COUNT}{count}"), turn)));
    }
    let tenths = || player.rows.iter().filter(|(turn, _)| *turn % 10 == 0);
    let column = |tags: &[&str]| tenths().map(|(_, row)| row.sum(tags)).collect();
    record.history = History {
        turn: tenths().map(|(&turn, _)| turn).collect(),
        cities: column(&["cities"]),
        population: column(&["happypop", "contentpop", "unhappypop", "specialists"]),
        units: column(&UNITS),
        techs: column(&["techs"]),
        score: column(&["score"]),
        production: column(&["mfg"]),
        economy: column(&["bnp"]),
        ..History::default()
    };
    record
}
