//! `regent replay`.

use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::progress::ProgressSink;
use regent_app::replay::{ReplayRequest, Replayed, Story, StoryFilter, replay, tell_story};
use regent_study::record::{DecisionText, GameRecord};
use regent_study::text::words::title;
use std::path::PathBuf;

#[derive(Args)]
pub struct Replay {
    /// A run's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The game's seed [default: the run's first]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// In a comparison: 0 for the baseline's game, or the number of a variant. In a run of levels: the game's side in games.jsonl
    #[arg(long, value_name = "N", default_value_t = 0)]
    side: usize,
    #[command(flatten)]
    story: StoryFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Story")]
pub struct StoryFlags {
    /// Tell the game's decisions, each with its reason
    #[arg(long)]
    story: bool,
    /// Only these: research, war_plan, war, deal, refusal, cancellation, colony; or choice, the everyday ones
    #[arg(long = "kind", value_name = "A,B", value_delimiter = ',')]
    kinds: Vec<String>,
    /// Only the everyday choices about these, such as production, job, civic, city_site or great_person
    #[arg(long = "topic", value_name = "A,B", value_delimiter = ',')]
    topics: Vec<String>,
    /// Only those that involve these players, by leader or by number from 0
    #[arg(long = "player", value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
}

impl Replay {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { folder, seed, side, story: StoryFlags { story, kinds, topics, players } } = self;
        let request = ReplayRequest { folder, seed, side };
        if !story && kinds.is_empty() && topics.is_empty() && players.is_empty() {
            let answer = replay(&request)?;
            console.answer(&answer, || text(&answer))?;
            return Ok(Verdict::of(answer.same));
        }
        let story = tell_story(&request, &StoryFilter { kinds, topics, players })?;
        console.answer(&story, || story_text(&story))?;
        console.warnings(story.mismatch.as_slice());
        Ok(Verdict::of(story.mismatch.is_none()))
    }
}

fn text(answer: &Replayed) -> String {
    let line = |game: &GameRecord| format!("{} turns, hash {}, by {}", game.turns, game.hash, game.engine);
    let verdict = match (answer.same, answer.kept.engine == answer.replayed.engine) {
        (true, _) => "ends in the same state",
        (false, true) => "ends in another state, on the same engine",
        (false, false) => "ends in another state: the run was played by another version of the engine",
    };
    let kept = line(&answer.kept);
    let replayed = line(&answer.replayed);
    format!("The game with seed {} {verdict}.\n  Kept:     {kept}\n  Replayed: {replayed}", answer.kept.seed)
}

fn story_text(story: &Story) -> String {
    let words = DecisionText(&story.game);
    let mut lines = vec![format!("Simulated: the game with seed {}, of {} turns.", story.seed, story.game.turns)];
    for (seat, player) in story.game.players.iter().enumerate() {
        let mut notes = vec![words.name(seat)];
        notes.extend(player.personality.as_deref().map(|other| format!("thinking as {}", title(other))));
        notes.extend(player.colony_of.map(|parent| format!("a colony of {}", words.name(parent))));
        notes.extend(player.eliminated.map(|turn| format!("eliminated on turn {turn}")));
        let victory = story.game.victory.as_ref().filter(|_| story.game.winner == Some(seat));
        notes.extend(victory.map(|victory| format!("winner ({victory})")));
        lines.push(format!("{seat:>4}  {}", notes.join(", ")));
    }
    lines.push(if story.decisions.is_empty() { "\nNo such decision was made." } else { "\nTurn" }.into());
    for decision in &story.decisions {
        lines.push(format!("{:>4}  {}: {}.", decision.turn, words.tell(decision), decision.reason));
        let terms: Vec<String> = decision.terms.iter().map(|(what, value)| format!("{what} = {value}")).collect();
        lines.extend((!terms.is_empty()).then(|| format!("        {}", terms.join("; "))));
    }
    lines.join("\n")
}
