//! The settings of a game.

use regent_app::input::SetupRequest;

/// Who plays, on what map and at what pace. Each method stands for the flag of its name, and the default is the
/// ruleset's standard. Names are checked when a game starts.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Table(pub(super) SetupRequest);

impl Table {
    /// The difficulty, by its type (`HANDICAP_DEITY`), its short name (`deity`) or its display name.
    pub fn level(mut self, name: &str) -> Self {
        self.0.scale.level = Some(name.into());
        self
    }

    /// The game speed.
    pub fn speed(mut self, name: &str) -> Self {
        self.0.scale.speed = Some(name.into());
        self
    }

    /// The world size.
    pub fn world(mut self, name: &str) -> Self {
        self.0.scale.world = Some(name.into());
        self
    }

    /// The era in which a game starts.
    pub fn start_era(mut self, name: &str) -> Self {
        self.0.start_era = Some(name.into());
        self
    }

    /// `pangaea`, `continents` or `archipelago`.
    pub fn map(mut self, name: &str) -> Self {
        self.0.map = Some(name.into());
        self
    }

    /// How many players, not counting the barbarians.
    pub fn players(mut self, count: usize) -> Self {
        self.0.players = Some(count);
        self
    }

    /// The first seats' leaders. The seed draws the rest.
    pub fn leaders(mut self, names: &[&str]) -> Self {
        self.0.leaders = names.iter().map(|&name| name.into()).collect();
        self
    }

    /// How many players each team has, in seat order. The rest play alone.
    pub fn teams(mut self, sizes: &[usize]) -> Self {
        self.0.teams = sizes.into();
        self
    }

    /// The turn at which a game stops.
    pub fn turns(mut self, last: u32) -> Self {
        self.0.turns = Some(last.try_into().unwrap_or(i32::MAX));
        self
    }
}
