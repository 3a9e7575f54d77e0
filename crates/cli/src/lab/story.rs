//! One game's decisions, each with its reason.

use clap::Args;
use regent_formats::typed::simplified;
use regent_rules::Fault;
use regent_study::record::{DecisionRecord, DecisionText, GameRecord};
use regent_study::text::words::title;
use serde::Serialize;

#[derive(Args)]
#[command(next_help_heading = "Story")]
pub struct StoryFlags {
    /// Tell the game's decisions, each with its reason
    #[arg(long)]
    story: bool,
    /// Only these: research, war_plan, war, deal, refusal, cancellation, colony
    #[arg(long = "kind", value_name = "A,B", value_delimiter = ',')]
    kinds: Vec<String>,
    /// Only those that involve these players, by leader or by seat from 0
    #[arg(long = "player", value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
}

#[derive(Serialize)]
pub struct Story<'g> {
    kind: &'static str,
    seed: u64,
    players: Vec<&'g str>,
    decisions: Vec<&'g DecisionRecord>,
    #[serde(skip)]
    game: &'g GameRecord,
}

impl StoryFlags {
    pub fn is_wanted(&self) -> bool {
        self.story || !self.kinds.is_empty() || !self.players.is_empty()
    }

    pub fn tell<'g>(&self, game: &'g GameRecord) -> Result<Story<'g>, Fault> {
        let kinds = self.kinds.iter().map(|given| kind(given)).collect::<Result<Vec<_>, _>>()?;
        let seats = self.players.iter().map(|given| seats(game, given)).collect::<Result<Vec<_>, _>>()?.concat();
        let is_told = |decision: &&DecisionRecord| {
            (kinds.is_empty() || kinds.contains(&decision.kind.as_str()))
                && (seats.is_empty() || seats.iter().any(|&seat| decision.involves(seat)))
        };
        let players = game.players.iter().map(|player| player.leader.as_str()).collect();
        let decisions = game.decisions.iter().flatten().filter(is_told).collect();
        Ok(Story { kind: "simulated", seed: game.seed, players, decisions, game })
    }
}

fn kind(given: &str) -> Result<&'static str, Fault> {
    let found = DecisionRecord::KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(&given.replace('-', "_")));
    found.ok_or_else(|| Fault::new(format!("unknown kind \"{given}\"")).suggest(given, DecisionRecord::KINDS))
}

fn seats(game: &GameRecord, given: &str) -> Result<Vec<usize>, Fault> {
    let leaders = || game.players.iter().map(|player| player.leader.as_str());
    let is_named = |leader: &str| {
        let short_name = leader.split_once('_').map_or(leader, |(_, rest)| rest);
        [leader, short_name, &title(leader)].into_iter().any(|name| simplified(name) == simplified(given))
    };
    let found = leaders().enumerate().filter(|&(seat, leader)| given.parse() == Ok(seat) || is_named(leader));
    let seats: Vec<usize> = found.map(|(seat, _)| seat).collect();
    if seats.is_empty() {
        return Err(Fault::new(format!("this game has no player \"{given}\"")).suggest(given, leaders()));
    }
    Ok(seats)
}

impl Story<'_> {
    pub fn text(&self) -> String {
        let words = DecisionText(self.game);
        let mut lines = vec![format!("Simulated: the game with seed {}, of {} turns.", self.seed, self.game.turns)];
        for (seat, player) in self.game.players.iter().enumerate() {
            let mut notes = vec![words.name(seat)];
            notes.extend(player.personality.as_deref().map(|other| format!("thinking as {}", title(other))));
            notes.extend(player.colony_of.map(|parent| format!("a colony of {}", words.name(parent))));
            notes.extend(player.eliminated.map(|turn| format!("eliminated on turn {turn}")));
            let victory = self.game.victory.as_ref().filter(|_| self.game.winner == Some(seat));
            notes.extend(victory.map(|victory| format!("winner ({victory})")));
            lines.push(format!("{seat:>4}  {}", notes.join(", ")));
        }
        lines.push(if self.decisions.is_empty() { "\nNo such decision was made." } else { "\nTurn" }.into());
        for decision in &self.decisions {
            lines.push(format!("{:>4}  {}: {}.", decision.turn, words.tell(decision), decision.reason));
            let terms: Vec<String> = decision.terms.iter().map(|(what, value)| format!("{what} = {value}")).collect();
            lines.extend((!terms.is_empty()).then(|| format!("        {}", terms.join("; "))));
        }
        lines.join("\n")
    }
}
