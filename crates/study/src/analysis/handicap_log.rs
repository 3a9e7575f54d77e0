//! `DifficultyHandicapLog.csv`, in the lines that the real game writes.

use crate::engine::{Setup, Stop, play_out};
use crate::record::GameRecord;
use crate::text::words::title;
use regent_ai::Autoplay;
use regent_formats::store;
use regent_game::{Award, Game};
use regent_rules::Fault;
use regent_rules::formula::Role;
use regent_rules::source::Profile;
use regent_rules::{Gain, Gains};
use std::path::Path;

/// The real log holds one game and cannot name another, and a record keeps only sums. So the game is played again.
pub(crate) fn write_first_game(path: &Path, setup: Setup, first: Option<&GameRecord>) -> Result<(), Fault> {
    let Some(first) = first.filter(|game| game.players.iter().any(|player| !player.income.is_empty())) else {
        return Ok(());
    };
    let (rules, settings) = setup.tables()?;
    let mut table = Autoplay::new(rules, settings, first.seed)?;
    play_out(&mut table, Stop { turn: Some(first.turns), ..Stop::default() });
    let game = table.game();
    store::write(path, game.awards().iter().map(|award| line(game, award)).collect::<String>().as_bytes())
}

fn line(game: &Game, award: &Award) -> String {
    let rules = game.rules();
    let player = &game.players()[award.player];
    let label = award.trigger.label();
    let paid = || Gain::ALL.into_iter().filter(|&gain| award.logged[gain] != 0);
    let text = if award.logged == Gains::default() {
        String::new()
    } else if rules.profile == Profile::Vp2020 {
        let amount = award.logged[Gain::Gold];
        let list = paid().map(Gain::label).collect::<Vec<_>>().join(", ");
        format!(
            "CBP AI DIFFICULTY BONUS FROM HISTORIC EVENT: {label} - Received Handicap Bonus ({amount} in Yields): {list}."
        )
    } else {
        let list: Vec<String> = paid().map(|gain| format!("{} ({})", gain.label(), award.logged[gain])).collect();
        let whose = if player.role == Role::Ai { "AI " } else { "" };
        format!("VP {whose}DIFFICULTY BONUS FROM {label} - Received Handicap Bonus: {}.", list.join(", "))
    };
    // The game quotes nothing.
    let name = crate::text::spreadsheet::inert(&title(&rules.civs[player.civ].name).replace(',', " "));
    format!("{name}, {}, {text}\n", award.turn)
}
