//! A game's settings by name, which unlike ids mean the same to any reader.

use crate::text::words::{counted, listed, title};
use regent_game::{GameOption, MapKind, Settings, VictoryKind};
use regent_rules::formula::Scale;
use regent_rules::{Fault, Ruleset, WorldSize};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetupNames {
    pub level: String,
    pub speed: String,
    pub world: String,
    pub start_era: String,
    /// Whether that is not the standard era, which a reader without the rules cannot tell.
    #[serde(default, rename = "late_start", skip_serializing_if = "std::ops::Not::not")]
    pub is_late_start: bool,
    pub map: String,
    pub players: usize,
    pub human_seats: usize,
    pub leaders: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<usize>,
    pub options: Vec<String>,
    pub victories: Vec<String>,
    pub turns: Option<i32>,
}

impl SetupNames {
    pub fn new(rules: &Ruleset, settings: &Settings) -> Self {
        let Settings { scale, map, players, human_seats, leaders, teams, options, victories, last_turn } = settings;
        Self {
            level: rules.levels[scale.level].name.clone(),
            speed: rules.speeds[scale.speed].name.clone(),
            world: rules.worlds[scale.world].name.clone(),
            start_era: rules.eras[scale.start_era].name.clone(),
            is_late_start: scale.start_era != rules.standard.start_era,
            map: map.name().into(),
            players: *players,
            human_seats: *human_seats,
            leaders: leaders.iter().map(|&leader| rules.leaders[leader].name.clone()).collect(),
            teams: teams.clone(),
            options: options.iter().map(|option| option.name().into()).collect(),
            victories: victories.iter().map(|victory| victory.name().into()).collect(),
            turns: *last_turn,
        }
    }

    pub fn settings(&self, rules: &Ruleset) -> Result<Settings, Fault> {
        Ok(Settings {
            scale: Scale {
                level: rules.levels.find(&self.level)?,
                speed: rules.speeds.find(&self.speed)?,
                world: rules.worlds.find(&self.world)?,
                start_era: rules.eras.find(&self.start_era)?,
            },
            map: MapKind::find(&self.map)?,
            players: self.players,
            human_seats: self.human_seats,
            leaders: self.leaders.iter().map(|name| rules.leaders.find(name)).collect::<Result<_, _>>()?,
            teams: self.teams.clone(),
            options: self.options.iter().map(|name| GameOption::find(name)).collect::<Result<_, _>>()?,
            victories: self.victories.iter().map(|name| VictoryKind::find(name)).collect::<Result<_, _>>()?,
            last_turn: self.turns,
        })
    }

    pub fn describe(&self) -> String {
        let mut parts = vec![
            title(&self.level),
            format!("{} speed", title(&self.speed)),
            format!("{} {}", title(&self.world), self.map),
            format!("{} ({} with a human's handicaps)", counted(self.players, "player"), self.human_seats),
        ];
        let sizes = self.teams.iter().map(usize::to_string);
        parts.extend((!self.teams.is_empty()).then(|| format!("teams of {}", listed(sizes))));
        parts.extend(self.is_late_start.then(|| format!("{} start", title(&self.start_era))));
        parts.extend(self.leaders.iter().map(|leader| title(leader)));
        parts.extend(self.options.iter().cloned());
        parts.extend(self.victories.is_empty().then(|| "no victories".into()));
        parts.extend(self.turns.map(|turns| format!("at most {turns} turns")));
        parts.join(", ")
    }
}

/// How many play if a setup does not say: the world's default, or more if more leaders are named or the teams
/// need more.
pub fn usual_players(world: &WorldSize, leaders: usize, teams: &[usize]) -> usize {
    let in_teams = teams.iter().fold(0, |sum: usize, &size| sum.saturating_add(size));
    usize::try_from(world.default_players).unwrap_or(0).max(leaders).max(in_teams).max(1)
}
