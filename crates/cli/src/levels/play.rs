//! `regent levels --measure` and `--ablate`.

use super::Levels;
use crate::console::Console;
use crate::lab::{answer, findings, ladder_study};
use crate::outcome::{Outcome, Verdict};
use regent_rules::{Fault, LevelId, Ruleset};
use regent_study::analysis::StudyResult;
use regent_study::analysis::ladder::{self, Ablation, pages};
use regent_study::engine::Regent;
use regent_study::experiment::{Job, Study};
use regent_study::run::Run;
use regent_study::setup::{find_playable_level, playable_levels};
use regent_study::text::markdown::plain;
use regent_study::text::words::counted;

const USUAL_GAMES: u64 = 100;

impl Levels {
    pub(super) fn play(&self, console: Console) -> Outcome {
        let mut study = ladder_study(&self.batch, console, Job::Levels { ablated: None })?;
        let rules = &study.compiled.rules;
        let games = self.games.unwrap_or(USUAL_GAMES);
        let levels = self.chosen(rules)?;
        if self.ablate.is_none() {
            return self.conduct(console, &study, |run| ladder::measure(run, &study, &levels, games));
        }
        let ([level], false) = (&levels[..], self.levels.is_empty()) else {
            return Err(Fault::new("--ablate takes one level").hint("write --ablate LEVEL").into());
        };
        let pair = [*level, self.reference(rules, *level)?];
        let fields = Ablation::differing(&study, pair, &self.only)?;
        study.job = Job::Levels { ablated: Some(rules.levels[*level].name.clone()) };
        self.conduct(console, &study, |run| ladder::ablate(run, &study, pair, &fields, games))
    }

    /// The standard level is held against the easiest, or the next if it is the easiest.
    fn reference(&self, rules: &Ruleset, level: LevelId) -> Result<LevelId, Fault> {
        if let Some(name) = &self.to {
            return find_playable_level(rules, name);
        }
        let levels = playable_levels(rules);
        let standard = levels.iter().filter(|&&level| level == rules.standard.level);
        Ok(standard.chain(&levels).copied().find(|&other| other != level).unwrap_or(level))
    }

    fn conduct(
        &self,
        console: Console,
        study: &Study,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<ladder::Ladder>, Fault>,
    ) -> Outcome {
        let Some((found, folder)) = self.batch.play(console, study, &Regent, play)? else { return Ok(Verdict::Done) };
        let text = || match &found.ladder {
            Some(ladder) if self.layout.csv => String::from_utf8_lossy(&ladder.csv().unwrap_or_default()).into_owned(),
            Some(ladder) if self.layout.markdown => {
                let games = counted(found.games, "game");
                let rules = &found.recipe.rules;
                let profile = &found.profile;
                let heading =
                    format!("Simulated: {games} of {rules}, under the profile {profile}. {}.", found.setting());
                let doubt = found.doubt().map_or(String::new(), |trust| format!(" {}", trust.verdict));
                format!("{}\n\n{}", plain(&(heading + &doubt)), self.layout.parts(&pages::played(ladder)))
            }
            _ => findings(&found, &folder),
        };
        answer(console, &found, &folder, text)?;
        Ok(if found.lost.is_empty() { Verdict::Done } else { Verdict::Missed })
    }
}
