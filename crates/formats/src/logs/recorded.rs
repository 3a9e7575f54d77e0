//! The files of Regent's own recorder: a line of JSON for the settings, one for each turn, and one for the ending.

use super::game::{MOST_PLAYERS, too_many_players};
use regent_rules::Fault;
use serde::Deserialize;
use std::collections::BTreeMap;

pub(super) const MARK: &str = "{\"regent_recorder\"";
const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    RegentRecorder(Header),
    Turn(Turn),
    Ending(Ending),
}

#[derive(Clone, Debug)]
pub struct RecordedGame {
    pub header: Header,
    pub turns: Vec<Turn>,
    pub ending: Option<Ending>,
    /// Whether the file ends in the middle of a line.
    pub is_cut: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Header {
    format: u32,
    pub turn: i32,
    /// Whether the game began on that turn, and was not loaded.
    pub is_new: bool,
    pub level: String,
    pub speed: String,
    pub world: String,
    pub start_era: String,
    pub map: String,
    pub options: Vec<String>,
    pub victories: Vec<String>,
    /// The turns of the speed's calendar.
    pub length: Option<i32>,
    /// What the game read from its files, by key.
    #[serde(default)]
    pub values: BTreeMap<String, i32>,
}

/// The game at the end of a turn.
#[derive(Clone, Debug, Deserialize)]
pub struct Turn {
    pub number: i32,
    /// The living ones.
    pub players: Vec<Player>,
    #[serde(default)]
    pub wars: Vec<WarChange>,
    /// What the recorder could not read.
    #[serde(default)]
    pub errors: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Player {
    pub seat: usize,
    pub human: bool,
    /// Its own, which for an AI is not the game's.
    pub level: String,
    pub era: String,
    pub score: i32,
    pub cities: i32,
    pub units: i32,
    /// These three come on its first turn.
    pub leader: Option<String>,
    pub personality: Option<String>,
    pub master: Option<usize>,
    /// These four are of this turn alone.
    pub techs: Vec<String>,
    pub units_trained: i32,
    pub wonders_built: i32,
    pub religions_founded: i32,
    pub graphs: Option<Graphs>,
    pub holdings: Option<BTreeMap<String, i32>>,
    pub prices: Option<Prices>,
    pub city_charges: Vec<CityCharges>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Graphs {
    pub population: i32,
    pub food: i32,
    pub production: i32,
    pub economy: i32,
    pub power: i32,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Prices {
    pub civilization: String,
    pub team_level: String,
    pub team_members: i32,
    pub techs: BTreeMap<String, i32>,
    pub units: BTreeMap<String, UnitPrice>,
    pub buildings: BTreeMap<String, i32>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct UnitPrice {
    pub cost: i32,
    /// The player's units of its class.
    pub owned: i32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CityCharges {
    pub growth_threshold: i32,
    /// In hundredths of gold, before buildings and without corporations.
    pub maintenance: i32,
    pub population: i32,
    pub distance: i32,
    pub max_distance: i32,
    pub cities: i32,
    pub fellow_colonies: i32,
    pub distance_modifier: i32,
    pub city_count_modifier: i32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct WarChange {
    pub begins: bool,
    /// The first is the one that declares.
    pub sides: [WarSide; 2],
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct WarSide {
    pub seat: usize,
    pub master: Option<usize>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Ending {
    pub winner: usize,
    pub victory: String,
}

/// A fault has a line, and the caller names the file.
pub fn read(text: &str) -> Result<Vec<RecordedGame>, (Fault, u32)> {
    let mut games: Vec<RecordedGame> = Vec::new();
    for part in parts(text)?.into_iter().filter(|part| !part.turns.is_empty()) {
        match games.iter_mut().rfind(|game| game.goes_on_with(&part)) {
            Some(game) => {
                game.rewind(part.header.turn);
                // What is played after a victory is no part of the game.
                if game.ending.is_none() {
                    game.turns.extend(part.turns);
                    game.ending = part.ending;
                    game.is_cut = part.is_cut;
                }
            }
            None => games.push(part),
        }
    }
    Ok(games)
}

/// What was played from each start of a game, and from each loading of a save.
fn parts(text: &str) -> Result<Vec<RecordedGame>, (Fault, u32)> {
    let mut parts: Vec<RecordedGame> = Vec::new();
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
    while let Some((number, line)) = lines.next() {
        let fault = |cause: String| Err((Fault::new(cause), number));
        // A crash may cut a line. The file's next line is then the header of a loaded save.
        let may_be_cut = lines.peek().is_none_or(|(_, next)| next.starts_with(MARK));
        match (serde_json::from_str(line), parts.last_mut()) {
            (Ok(Line::RegentRecorder(header)), _) if header.format != FORMAT => {
                return fault(format!("has format {}, and this Regent reads format {FORMAT}", header.format));
            }
            (Ok(Line::RegentRecorder(header)), _) => {
                parts.push(RecordedGame { header, turns: Vec::new(), ending: None, is_cut: false });
            }
            (Ok(_), Some(part)) if part.ending.is_some() => {}
            (Ok(Line::Turn(turn)), _) if turn.players.iter().any(|player| player.seat >= MOST_PLAYERS) => {
                return fault(too_many_players());
            }
            (Ok(Line::Turn(turn)), Some(part)) if turn.number == part.next_turn() => part.turns.push(turn),
            (Ok(Line::Turn(turn)), Some(part)) => {
                return fault(format!("has turn {} where turn {} is due", turn.number, part.next_turn()));
            }
            (Ok(Line::Ending(ending)), Some(part)) => part.ending = Some(ending),
            (Ok(_), None) => return fault("does not begin with a game's settings".into()),
            (Err(error), Some(part)) if may_be_cut && error.is_eof() => part.is_cut = true,
            (Err(error), _) => return fault(format!("is no line of the recorder's: {error}")),
        }
    }
    Ok(parts)
}

impl RecordedGame {
    pub fn next_turn(&self) -> i32 {
        self.turns.last().map_or(self.header.turn, |turn| turn.number.saturating_add(1))
    }

    /// Whether `later` was loaded from a save of this game, of a turn that is recorded, on the same values.
    ///
    /// All games of a scenario share a file. So its players must also have this game's leaders, and the techs that they
    /// had here by then.
    fn goes_on_with(&self, later: &Self) -> bool {
        let setup = |it: &Header| [it.level.clone(), it.speed.clone(), it.world.clone()];
        let before = self.turns.iter().take_while(|turn| turn.number < later.header.turn);
        let is_kept = |own: &Player| {
            let loaded = later.turns[0].players.iter().find(|player| player.seat == own.seat);
            loaded.filter(|loaded| loaded.master.is_none()).is_none_or(|loaded| {
                (own.leader.is_none() || own.leader == loaded.leader)
                    && own.techs.iter().all(|tech| loaded.techs.contains(tech))
            })
        };
        !later.header.is_new
            && (self.header.turn..=self.next_turn()).contains(&later.header.turn)
            && setup(&self.header) == setup(&later.header)
            && self.header.values == later.header.values
            && before.flat_map(|turn| &turn.players).all(is_kept)
    }

    /// Forgets that turn and the later ones.
    pub fn rewind(&mut self, turn: i32) {
        if turn < self.next_turn() {
            self.ending = None;
        }
        self.turns.retain(|kept| kept.number < turn);
    }
}
