//! What a tournament measures of each leader.

use crate::record::{GameRecord, PlayerRecord};
use crate::stats::{self, Count, Estimate, Tally};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaderStat {
    WinRate,
    Survival,
    WarsDeclared,
    Wonders,
    Units,
    Religions,
    TechsTraded,
}

impl LeaderStat {
    pub const ALL: [Self; 7] = [
        Self::WinRate,
        Self::Survival,
        Self::WarsDeclared,
        Self::Wonders,
        Self::Units,
        Self::Religions,
        Self::TechsTraded,
    ];

    /// Its key, its heading, and what it counts.
    fn texts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::WinRate => ("win_rate", "Wins", "percent of its games"),
            Self::Survival => ("survival", "Survival", "percent of its games in which it lived to the end"),
            Self::WarsDeclared => ("wars_declared", "Wars", "declared in 1,000 turns alive"),
            Self::Wonders => ("wonders", "Wonders", "world wonders built in a game"),
            Self::Units => ("units", "Units", "fighting units trained or drafted in a game"),
            Self::Religions => ("religions", "Religions", "founded in a game"),
            Self::TechsTraded => ("techs_traded", "Techs traded", "given or received in a game's deals"),
        }
    }

    pub fn key(self) -> &'static str {
        self.texts().0
    }

    pub fn heading(self) -> &'static str {
        self.texts().1
    }

    pub fn unit(self) -> &'static str {
        self.texts().2
    }

    fn is_share(self) -> bool {
        matches!(self, Self::WinRate | Self::Survival)
    }

    /// The figure as a reader sees it, with a share in percent, and the decimals that it deserves.
    pub fn shown(self, figure: Estimate) -> (Estimate, usize) {
        match self {
            Self::WinRate | Self::Survival => (figure.map(|share| 100.0 * share), 0),
            Self::Units => (figure, 0),
            Self::Religions => (figure, 2),
            Self::WarsDeclared | Self::Wonders | Self::TechsTraded => (figure, 1),
        }
    }

    fn count(self, game: &GameRecord, seat: usize, player: &PlayerRecord) -> Count {
        let deeds = player.deeds.unwrap_or_default();
        let events = match self {
            Self::WinRate => (game.winner == Some(seat)).into(),
            Self::Survival => player.eliminated.is_none().into(),
            Self::WarsDeclared => game.wars.iter().filter(|war| war.attacker == seat).count() as i32,
            Self::Wonders => deeds.wonders,
            Self::Units => deeds.units,
            Self::Religions => deeds.religions,
            Self::TechsTraded => match deeds.techs_given.zip(deeds.techs_received) {
                Some((given, received)) => given.saturating_add(received),
                None => return Count::default(),
            },
        };
        let turns_alive = player.eliminated.map_or(game.turns, |turn| turn.saturating_add(1));
        let exposure = if self == Self::WarsDeclared { f64::from(turns_alive) / 1000.0 } else { 1.0 };
        Count { events: events.into(), exposure }
    }

    /// A colony may have an entrant's leader, but it starts late and as a vassal, so it is left out.
    pub(super) fn of(self, leader: &str, game: &GameRecord) -> Count {
        let own = game.players.iter().enumerate().filter(|(_, it)| it.leader == leader && it.colony_of.is_none());
        own.map(|(seat, player)| self.count(game, seat, player)).sum()
    }

    pub(super) fn estimate(self, tally: &Tally) -> Estimate {
        let Count { events, exposure } = tally.total();
        if self.is_share() { stats::share(events as usize, exposure as usize) } else { tally.rate() }.rounded()
    }
}
