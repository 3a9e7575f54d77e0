//! Freeciv's scorelog: every player's figures at the start of every turn.

use std::collections::BTreeMap;

pub const MARK: &str = "#FREECIV SCORELOG";
/// The tags that are kept. A row holds them in this order.
const TAGS: [&str; 11] = [
    "techs",
    "cities",
    "score",
    "mfg",
    "bnp",
    "munits",
    "settlers",
    "happypop",
    "contentpop",
    "unhappypop",
    "specialists",
];

#[derive(Clone, Debug, Default)]
pub struct ScoredGame {
    pub id: String,
    /// The last turn whose figures are all there.
    pub last_turn: i32,
    pub players: Vec<ScoredPlayer>,
    /// Whether the log ends in the middle of a turn.
    pub is_cut: bool,
}

#[derive(Clone, Debug, Default)]
pub struct ScoredPlayer {
    pub name: String,
    pub joined: i32,
    /// The last turn on which it was in the game, if it left.
    pub left: Option<i32>,
    pub rows: BTreeMap<i32, Row>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Row([i32; TAGS.len()]);

impl Row {
    /// The sum of some tags' figures.
    pub fn sum(&self, tags: &[&str]) -> i32 {
        let wanted = TAGS.iter().zip(self.0).filter(|(tag, _)| tags.contains(tag));
        wanted.fold(0, |sum, (_, figure)| sum.saturating_add(figure))
    }
}

#[derive(Default)]
struct Reader {
    game: ScoredGame,
    /// Each tag's place in a row, if it is kept.
    tags: BTreeMap<i32, Option<usize>>,
    /// The living players by their numbers, which a later player may take over.
    seats: BTreeMap<i32, usize>,
    turn: i32,
    figures_this_turn: usize,
}

/// The games in a log, of which there are several only if logs were joined. A line that makes no sense is passed over.
pub fn read(text: &str) -> Vec<ScoredGame> {
    let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    let game = |log: &str| {
        let mut reader = Reader::default();
        log.lines().for_each(|line| _ = reader.take(line));
        let is_cut = reader.game.last_turn < reader.turn;
        Some(ScoredGame { is_cut, ..reader.game }.until(i32::MAX)).filter(|game| !game.players.is_empty())
    };
    whole_lines.split(MARK).filter_map(game).collect()
}

impl Reader {
    fn take(&mut self, line: &str) -> Option<()> {
        let (record, rest) = line.split_once(' ')?;
        let mut fields = rest.split(' ').map(|field| field.parse::<i32>().ok());
        let mut number = || fields.next().flatten();
        match record {
            "id" => self.game.id = rest.into(),
            "tag" => _ = self.tags.insert(number()?, TAGS.iter().position(|tag| rest.split(' ').nth(1) == Some(tag))),
            "turn" => (self.turn, self.figures_this_turn) = (number()?, 0),
            "addplayer" => {
                let joined = number()?;
                let seat = number()?;
                let name = rest.splitn(3, ' ').nth(2)?.into();
                self.seats.insert(seat, self.game.players.len());
                self.game.players.push(ScoredPlayer { name, joined, ..ScoredPlayer::default() });
            }
            "delplayer" => {
                let turn = number()?;
                let seat = number()?;
                self.game.players[self.seats.remove(&seat)?].left = Some(turn);
            }
            "data" => {
                let turn = number()?;
                let tag = number()?;
                let seat = number()?;
                let figure = number()?;
                let player = &mut self.game.players[*self.seats.get(&seat)?];
                if let Some(place) = *self.tags.get(&tag)? {
                    player.rows.entry(turn).or_default().0[place] = figure;
                }
                self.figures_this_turn += 1;
                if self.figures_this_turn >= self.tags.len() * self.seats.len() {
                    self.game.last_turn = turn;
                }
            }
            _ => {}
        }
        Some(())
    }
}

impl ScoredGame {
    /// The game as it stood on a turn, if it got so far.
    pub fn until(mut self, turn: i32) -> Self {
        let last = turn.min(self.last_turn);
        self.last_turn = last;
        self.players.retain(|player| player.joined <= last);
        for player in &mut self.players {
            player.rows.retain(|&turn, _| turn <= last);
            player.left = player.left.filter(|&left| left < last);
        }
        self
    }
}
