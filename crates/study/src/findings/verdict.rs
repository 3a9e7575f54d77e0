//! A run's answer in words, which its report and the site both lead with.

use super::answer::Findings;
use crate::analysis::calibrate::Calibration;
use crate::analysis::compare::Comparison;
use crate::analysis::ladder::{Ladder, pages};
use crate::text::words::{counted, listed};

impl Findings {
    pub fn headline(&self) -> String {
        if !self.is_forecast() {
            return "No forecast for this mod".into();
        }
        let games = counted(self.games, "game");
        (self.ladder.as_ref().map(pages::headline))
            .or_else(|| self.comparison.as_ref().map(Comparison::headline))
            .or_else(|| self.ranking.as_ref().map(|ranking| ranking.headline()))
            .or_else(|| self.calibration.as_ref().map(|calibration| calibration.ending.headline().into()))
            .or_else(|| {
                self.tournament.as_ref().map(|it| format!("{} in {games}", counted(it.leaders.len(), "leader")))
            })
            .unwrap_or_else(|| format!("The pace of {games}"))
    }

    /// The sentences under the headline.
    pub fn lead(&self) -> String {
        if let Some(absurdity) = &self.absurd {
            return absurdity.describe();
        }
        let of_calibration = |calibration: &Calibration| match &self.tuned {
            Some(tuned) => tuned.verdict(calibration),
            None => calibration.verdict(self.summary.sample),
        };
        let lead = (self.ladder.as_ref().map(|ladder| of_ladder(ladder, self.games)))
            .or_else(|| self.ranking.as_ref().map(|ranking| ranking.sentences().join(" ")))
            .or_else(|| self.calibration.as_ref().map(of_calibration))
            .or_else(|| self.tournament.as_ref().map(|tournament| tournament.verdict()))
            .or_else(|| self.comparison.as_ref().map(of_comparison))
            .unwrap_or_else(|| format!("The median turn on which {} entered each era.", self.who.describe()));
        match self.is_forecast() || self.has_no_answer() {
            true => lead,
            false => {
                // A comparison's finding is its headline, which has given way to the warning.
                let finding = self.comparison.as_ref().map(|it| format!(" {}.", it.headline())).unwrap_or_default();
                format!("In Regent's engine only, and not in the real game.{finding} {lead}")
            }
        }
    }
}

fn of_comparison(comparison: &Comparison) -> String {
    let baseline = &comparison.baseline.label;
    let [only] = &comparison.variants[..] else {
        return format!("{}, each against {baseline}.", counted(comparison.variants.len(), "value"));
    };
    let checks = only.checks.iter().map(|check| check.sentence());
    let changes = only.changes.iter().filter(|change| change.detected).map(|change| format!("{}.", change.text));
    [format!("{} against {baseline}.", only.label)]
        .into_iter()
        .chain(checks)
        .chain(changes)
        .collect::<Vec<_>>()
        .join(" ")
}

fn of_ladder(ladder: &Ladder, games: usize) -> String {
    let marked = ladder
        .steps
        .iter()
        .filter_map(|step| Some(format!("{} ({})", pages::step_name(&step.from, &step.to), step.mark?.name())));
    match (&ladder.tuning, &ladder.ablation, listed(marked)) {
        _ if !ladder.pace.is_empty() => "The real game's autoplay has AIs alone, so these are their figures.".into(),
        (Some(tuning), ..) => tuning.verdict(),
        (_, Some(ablation), _) => match ablation.fields.first().filter(|worth| worth.clear) {
            Some(first) => format!("Of {}, {} weighs most.", counted(ablation.fields.len(), "field"), first.field),
            None => pages::ablation_verdict(ladder).unwrap_or_default(),
        },
        (.., marked) if marked.is_empty() => {
            format!("In {} no step is marked flat, backwards or a cliff.", counted(games, "game"))
        }
        (.., marked) => format!("Marked: {marked}."),
    }
}
