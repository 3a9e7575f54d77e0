//! AdvCiv-SAS's game record: lines of `key=value`, with a snapshot of each player every few turns.

use super::timeline::{self, Timeline};
use super::{Event, LoggedGame, LoggedPlayer};
use std::collections::{BTreeMap, BTreeSet};

pub const MARK: &str = "GAME_RECORD_";
const USUAL_STEP: i32 = 10;
/// A word of a victory's type, and its name in a game record.
const VICTORIES: [(&str, &str); 7] = [
    ("SPACE", "space"),
    ("CULTUR", "culture"),
    ("DOMINATION", "domination"),
    ("CONQUEST", "conquest"),
    ("DIPLO", "diplomatic"),
    ("TIME", "time"),
    ("SCORE", "time"),
];

#[derive(Clone, Copy)]
struct Line<'t> {
    kind: &'t str,
    fields: &'t str,
}

impl<'t> Line<'t> {
    fn get(self, key: &str) -> Option<&'t str> {
        let mut is_quoted = false;
        let mut fields = self.fields.split(|letter| {
            is_quoted ^= letter == '"';
            letter == ' ' && !is_quoted
        });
        fields.find_map(|field| Some(field.strip_prefix(key)?.strip_prefix('=')?.trim_matches('"')))
    }

    fn number(self, key: &str) -> Option<i32> {
        self.get(key)?.parse().ok()
    }
}

pub fn read(text: &str) -> Vec<LoggedGame> {
    let lines = text.lines().filter_map(|line| line.split_once(MARK)?.1.trim_end().split_once(' '));
    let lines = lines.map(|(kind, fields)| Line { kind, fields });
    let mut lines: Vec<Line> =
        lines.filter(|line| ["GAME_SETTINGS", "PLAYER", "RUN_STATUS", "TURN_END"].contains(&line.kind)).collect();
    // A crash cuts the last line short, and an editor may only have dropped its line end.
    if let [earlier @ .., last] = &lines[..]
        && text.ends_with(last.fields)
    {
        let keys = |line: &Line| line.fields.matches('=').count();
        if earlier.iter().rfind(|line| line.kind == last.kind).is_none_or(|line| keys(line) > keys(last)) {
            lines.pop();
        }
    }
    // Settings are written again on loading a save, and belong to the turn that follows them.
    let mut settings = None;
    let mut entries = Vec::new();
    for line in lines {
        match line.number("turn") {
            _ if line.kind == "GAME_SETTINGS" => settings = Some(line),
            turn => entries.extend(settings.take().into_iter().chain([line]).map(|line| (turn, line))),
        }
    }
    timeline::games(entries.into_iter()).iter().map(game).collect()
}

fn game(lines: &Timeline<Line>) -> LoggedGame {
    let of_kind = |kind| lines.iter().filter(move |(_, line)| line.kind == kind).copied();
    let mut game = timeline::span(lines);
    let mut players = BTreeMap::<i32, (LoggedPlayer, Option<i32>)>::new();
    let snapshots: BTreeSet<i32> = of_kind("PLAYER").map(|(turn, _)| turn).collect();
    for (turn, line) in of_kind("PLAYER") {
        // Whoever is not in the first snapshot is a colony.
        let is_starter = |id: &i32| players.contains_key(id) || snapshots.first() == Some(&turn);
        if let Some(id) = line.number("player").filter(is_starter) {
            let (player, _) = players.entry(id).or_insert_with(|| (player(id, line), line.number("team")));
            player.events.extend(line.get("era").map(|era| (turn, Event::InEra(era.into()))));
            let figures = ["cities", "pop", "units", "score", "power"].map(|key| line.number(key).unwrap_or(0));
            player.events.push((turn, Event::Figures(figures)));
        }
    }
    players.retain(|_, (player, _)| !player.name.contains("BARBARIAN"));
    for (player, _) in players.values_mut() {
        // The last snapshot may have been cut off.
        player.eliminated =
            player.events.last().map(|event| event.0).filter(|last| snapshots.range(last + 1..).nth(1).is_some());
    }
    if let Some((_, settings)) = of_kind("GAME_SETTINGS").next_back() {
        [game.level, game.speed, game.world] =
            ["gameHandicap", "gameSpeed", "world"].map(|key| settings.get(key).map(Into::into));
        game.years.extend(settings.number("startTurn").zip(settings.number("startYear")));
    }
    if let Some((_, status)) = of_kind("RUN_STATUS").next_back() {
        let victory = VICTORIES.iter().find(|(word, _)| status.get("victory").is_some_and(|own| own.contains(word)));
        game.victory = victory.map(|&(_, name)| name.into());
        game.winner =
            victory.and(players.values().position(|(_, team)| team.is_some() && *team == status.number("winnerTeam")));
        let gone = status.get("eliminatedPlayers").unwrap_or("").split(',').filter_map(|id| id.parse().ok());
        for id in gone.collect::<Vec<i32>>() {
            players.entry(id).and_modify(|(player, _)| player.eliminated = player.events.last().map(|event| event.0));
        }
    }
    let mut gaps: Vec<i32> = snapshots.iter().zip(snapshots.iter().skip(1)).map(|(one, next)| next - one).collect();
    gaps.sort_unstable();
    game.step = Some(gaps.get(gaps.len() / 2).copied().unwrap_or(USUAL_STEP));
    game.first_turn = snapshots.first().copied().unwrap_or(0);
    LoggedGame { players: players.into_values().map(|(player, _)| player).collect(), ..game }
}

fn player(id: i32, line: Line) -> LoggedPlayer {
    let is_human = ["humanSlot", "isHuman"].iter().any(|key| line.number(key) == Some(1));
    let name = line.get("leader").unwrap_or_default().into();
    LoggedPlayer { id: Some(id), name, is_human: Some(is_human), ..LoggedPlayer::default() }
}
