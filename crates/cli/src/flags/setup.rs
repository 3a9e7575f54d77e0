//! Who plays, on what map and at what pace, and when the game stops.

use clap::{Args, value_parser};
use regent_app::input::{MOST_TURNS, ScaleRequest, SetupRequest};

#[derive(Args)]
#[command(next_help_heading = "Game setup")]
pub struct ScaleFlags {
    /// The difficulty: a type (HANDICAP_DEITY) or its short name (deity) [default: the ruleset's standard]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The game speed [default: the ruleset's standard]
    #[arg(long, value_name = "NAME")]
    speed: Option<String>,
    /// The world size [default: the ruleset's standard]
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Game setup")]
pub struct SetupFlags {
    #[command(flatten)]
    scale: ScaleFlags,
    /// The era in which a game starts [default: the ruleset's standard]
    #[arg(long, value_name = "NAME")]
    start_era: Option<String>,
    /// The land's shape: pangaea, continents or archipelago [default: continents]
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// How many players, not counting the barbarians [default: the world's]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The first players' leaders; the seed draws the rest
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    leaders: Vec<String>,
    /// How many players each team has, from the first player on; the rest play alone
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    teams: Vec<usize>,
    /// How many players, from the first, get a human's handicaps. The AI still plays them [default: 1]
    #[arg(long, value_name = "N")]
    human_seats: Option<usize>,

    /// The turn at which a game stops [default: the calendar's end]
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=MOST_TURNS))]
    turns: Option<i32>,
    /// The victories that end a game [default: all]
    #[arg(long, value_name = "none|A,B", value_delimiter = ',')]
    victories: Vec<String>,
}

impl ScaleFlags {
    pub fn request(self) -> ScaleRequest {
        ScaleRequest { level: self.level, speed: self.speed, world: self.world }
    }
}

impl SetupFlags {
    pub fn request(self) -> SetupRequest {
        let Self { scale, start_era, map, players, leaders, teams, human_seats, turns, victories } = self;
        SetupRequest { scale: scale.request(), start_era, map, players, leaders, teams, human_seats, turns, victories }
    }
}
