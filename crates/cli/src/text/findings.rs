//! A run's findings for the terminal.

use super::charges::charges;
use super::columns::{bullet, columns, wrapped};
use super::comparison::comparison_parts;
use super::ladder::played_ladder;
use super::tournament::tournament_table;
use super::trust::trust_verdict;
use super::worth::{ranking_parts, tuned_parts};
use regent_study::analysis::calibrate::{Calibration, Ending, SideEffect, TargetResult};
use regent_study::analysis::{Arrival, Summary};
use regent_study::experiment::{LeftOut, Unplayed};
use regent_study::findings::Findings;
use regent_study::record::files;
use regent_study::stats::Estimate;
use regent_study::text::words::{capitalised, counted, formulas, listed, milestone, percent, quoted, title};
use std::path::Path;

pub fn findings(findings: &Findings, folder: &Path) -> String {
    if let Some(absurdity) = &findings.absurd {
        return format!(
            "{}\nThey give no forecast.\n\n{}",
            absurdity.describe().replace(". ", ".\n"),
            written(folder, false)
        );
    }
    let summary = &findings.summary;
    let mut parts = Vec::new();
    parts.extend((!findings.unplayed.is_empty()).then(|| Unplayed::sentences(&findings.unplayed).join("\n")));
    let is_caveat_due = !findings.is_forecast() && !findings.has_no_answer();
    parts.extend(is_caveat_due.then(|| "In Regent's engine only, and not in the real game.".into()));
    let heading = format!("The median turn of arrival for {}, with its 95% interval:", findings.who.describe());
    match (&findings.calibration, &findings.tournament, &findings.comparison) {
        _ if findings.ladder.is_some() => {
            parts.extend(findings.ladder.iter().flat_map(played_ladder));
        }
        (calibration, ..) if findings.ranking.is_some() || findings.tuned.is_some() => {
            parts.extend(findings.ranking.iter().flat_map(ranking_parts));
            parts.extend(findings.tuned.iter().zip(calibration).flat_map(|(tuned, it)| tuned_parts(tuned, it)));
        }
        (.., Some(comparison)) => {
            parts.extend(comparison_parts(comparison, findings.who));
        }
        (Some(calibration), ..) if calibration.ending == Ending::NoForecast => {
            let instead = calibration.instead.iter().map(|command| format!("\n  {command}")).collect::<String>();
            parts.push(calibration.verdict(0) + &instead);
        }
        (Some(calibration), ..) => {
            parts.push(calibration.verdict(summary.sample));
            parts.push(format!("{heading}\n{}", targets(calibration)));
            parts.extend(calibration.targets.iter().filter_map(obstacle));
            let edits = calibration.edits.iter().map(|edit| format!("{} from {} to {}", edit.key, edit.old, edit.new));
            parts.extend((findings.setup.is_none() && edits.len() > 0).then(|| format!("Set {}.", listed(edits))));
            parts.extend(simulated_beside_real(calibration));
            let has_side_effects = !findings.is_observed() || calibration.simulated_games.is_some();
            parts.extend(has_side_effects.then(|| side_effects(calibration)).flatten());
        }
        (_, Some(tournament), _) => parts.extend([tournament_table(tournament), endings(summary)]),
        _ => parts.extend([format!("{heading}\n{}", arrivals(&summary.eras)), endings(summary)]),
    }
    parts.extend(findings.charges.as_ref().map(charges));
    parts.push(basis(findings));
    // The reasons for doubt are many, and bear on the answer only where they void it.
    parts.extend(findings.doubt().map(|trust| match findings.is_forecast() && !findings.has_no_answer() {
        true => format!("{}\n`regent inspect` says why.", trust.verdict.replace(". ", ".\n")),
        false => trust_verdict(trust),
    }));
    let of_levels = findings.ladder.as_ref().and_then(|it| Some(it.tuning.as_ref()?.ending));
    let ending = of_levels.or(findings.calibration.as_ref().map(|it| it.ending));
    let is_unconfirmed = matches!(ending, Some(Ending::BudgetSpent | Ending::Unreachable));
    parts.push(written(folder, is_unconfirmed));
    parts.join("\n\n")
}

/// What was played, and how far that is from the real game.
fn basis(findings: &Findings) -> String {
    let Findings { kind, profile, recipe, not_simulated, .. } = findings;
    let games = counted(findings.games, "game");
    let rules = if findings.comparison.is_some() { String::new() } else { format!(" of {}", recipe.rules) };
    let by = if findings.is_observed() { String::new() } else { format!(", by {}", formulas(profile)) };
    let mut lines = vec![format!("{}: {games}{rules}{by}.", capitalised(kind)), format!("{}.", findings.setting())];
    lines.extend(findings.error_note().map(|note| note.replace(". ", ".\n")));
    let fields = not_simulated.iter().map(|system| system.fields.len()).sum();
    lines.extend((fields > 0).then(|| format!("Not simulated: {}, which the report lists.", counted(fields, "field"))));
    lines.join("\n")
}

pub fn not_simulated(left_out: &[LeftOut], more: &str) -> Option<String> {
    let systems = left_out.iter().map(|left_out| left_out.system.clone());
    (!left_out.is_empty()).then(|| format!("Not simulated ({more}):\n{}", wrapped(systems)))
}

fn arrivals(eras: &[Arrival]) -> String {
    let header = ["Era", "Turn", "Interval", "Date", "Arrived", "Eliminated"].map(String::from);
    let row = |era: &Arrival| {
        let (turn, interval) = match era.arrival.estimate {
            Some(turn) => (format!("{turn:.1}"), era.arrival.interval(1)),
            None => ("-".into(), "not reached".into()),
        };
        let date = era.date.clone().unwrap_or_default();
        [title(&era.era), turn, interval, date, percent(era.arrived), percent(era.eliminated)]
    };
    columns([header].into_iter().chain(eras.iter().map(row)), &[1, 3, 4, 5])
}

fn endings(summary: &Summary) -> String {
    let Summary { turns, wars, .. } = summary;
    let wars = |when: &str| wars.estimate.map_or(String::new(), |_| format!(" Wars {when}: {wars}."));
    if let Some(era) = &summary.until {
        return format!("Stopped at {}. Turns a game: {turns:.0}.{}", milestone(era), wars("until then"));
    }
    let header = ["Victory", "Games", "Share", "Interval, %"].map(String::from);
    let rows = summary.victories.iter().map(|won| {
        let Estimate { estimate, .. } = won.share;
        [won.label(), won.games.to_string(), percent(estimate.unwrap_or(0.0)), won.share.map(|s| 100.0 * s).interval(0)]
    });
    format!("Turns a game: {turns:.0}.{}\n{}", wars("a game"), columns([header].into_iter().chain(rows), &[1, 2]))
}

fn targets(calibration: &Calibration) -> String {
    let header = ["Era", "Before", "Target", "After", "Miss", "Its techs' costs"].map(String::from);
    let row = |aim: &TargetResult| {
        [
            title(&aim.era),
            aim.before.to_string(),
            if aim.target_date.is_empty() {
                aim.target.to_string()
            } else {
                format!("{} ({})", aim.target, aim.target_date)
            },
            aim.after.to_string(),
            aim.miss.map_or("-".into(), |miss| format!("{miss:+.1}%")),
            calibration.change_of_techs(aim),
        ]
    };
    columns([header].into_iter().chain(calibration.targets.iter().map(row)), &[4, 5])
}

fn obstacle(aim: &TargetResult) -> Option<String> {
    let instead = aim.instead.as_ref().map_or(String::new(), |instead| format!("\n{}", bullet(instead)));
    aim.why.as_ref().map(|why| format!("{} cannot arrive on turn {}: {why}.{instead}", title(&aim.era), aim.target))
}

fn simulated_beside_real(calibration: &Calibration) -> Option<String> {
    let games = counted(calibration.simulated_games? as usize, "simulated game");
    let rows =
        [Calibration::SIMULATED_HEADINGS.map(String::from)].into_iter().chain(calibration.simulated_beside_real());
    Some(format!("The search also played {games}:\n{}", columns(rows, &[])))
}

fn side_effects(calibration: &Calibration) -> Option<String> {
    if calibration.side_effects.is_empty() {
        return (!calibration.edits.is_empty()).then(|| "No --games were left to measure the side effects.".into());
    }
    let rows = calibration.side_effects.iter().map(SideEffect::cells);
    let table = columns([SideEffect::HEADINGS.map(String::from)].into_iter().chain(rows), &[3]);
    let simulated = if calibration.simulated_games.is_some() { "simulated " } else { "" };
    Some(format!("Side effects, in whole {simulated}games:\n{table}"))
}

pub fn written(folder: &Path, is_unconfirmed: bool) -> String {
    let mut lines = vec![format!("Report: {}", folder.join(files::REPORT).display())];
    if folder.join(files::MARKDOWN).exists() {
        lines.push(format!("For a pull request: {}", folder.join(files::MARKDOWN).display()));
    }
    if folder.join(files::PATCH).exists() {
        lines.push(format!("Patch:  {}", folder.join(files::PATCH).display()));
        let label = if is_unconfirmed { "It is not confirmed. To write it anyway:" } else { "Apply: " };
        lines.push(format!("{label} regent apply {}", quoted(&folder.display().to_string())));
    }
    lines.join("\n")
}
