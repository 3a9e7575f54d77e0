//! `regent calendar`.

use crate::console::Console;
use crate::flags::{REPORTS, RulesFlags};
use crate::outcome::{Outcome, Verdict};
use crate::text::{columns, grid, wrapped};
use clap::{Args, value_parser};
use regent_app::calendar::{CalendarAnswer, CalendarRequest, FitRequest, calendar};
use regent_study::calendar::{
    Basis, Checkpoint, EraRow, FittedRow, FittedSpeed, HistoricalEra, Milestone, RouteToTech, Schedule, Steps, TurnDate,
};
use regent_study::record::files;
use regent_study::text::words::{capitalised, counted, formulas, listed, quoted, title};
use std::path::PathBuf;

#[derive(Args)]
pub struct Calendar {
    /// Only this speed [default: all, with turns and years taken from the ruleset's standard]
    #[arg(long, value_name = "NAME")]
    speed: Option<String>,
    /// Give the least route to this tech; repeatable
    #[arg(long = "route", visible_alias = "tech", value_name = "TECH")]
    routes: Vec<String>,
    /// Give this turn's date on each speed; repeatable
    #[arg(long = "turn", value_name = "N", value_parser = value_parser!(i32).range(0..=100_000_000))]
    turns: Vec<i32>,
    /// A CSV or .xlsx file of checkpoints, the folder of a simulation, the built-in c2c, or computed [default: computed]
    #[arg(long, value_name = "FILE")]
    checkpoints: Option<String>,
    /// The year in which an era, or the game, should end, such as ancient=1000BC or game=2050; repeatable
    #[arg(long = "end-year", value_name = "ERA=YEAR")]
    end_years: Vec<String>,
    /// One more checkpoint, part of the way through an era, such as ancient=80:10000BC; repeatable
    #[arg(long = "split", value_name = "ERA=PERCENT:YEAR")]
    splits: Vec<String>,
    /// Propose calendar rows that meet the checkpoints, as a patch
    #[arg(long, help_heading = "Fit")]
    fit: bool,
    /// A new game length: N, which the other speeds follow in proportion, SPEED=N, or the built-in c2c; repeatable
    #[arg(long = "length", value_name = "N", requires = "fit", help_heading = "Fit")]
    lengths: Vec<String>,
    /// Make every step a whole number of years
    #[arg(long, requires = "fit", help_heading = "Fit")]
    whole_years: bool,
    /// Land on each year exactly, with two rows where one would miss
    #[arg(long, requires = "fit", help_heading = "Fit")]
    exact: bool,
    /// The folder for the patch [default: regent-run, from which an older run moves aside]
    #[arg(long, value_name = "DIR", requires = "fit", help_heading = "Fit")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Calendar {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { speed, routes, turns, checkpoints, end_years, splits, lengths, whole_years, exact, out, .. } = self;
        let fit =
            self.fit.then_some(FitRequest { lengths, steps: Steps { whole_years, exact }, out, reports: REPORTS });
        let request =
            CalendarRequest { speed, routes, turns, checkpoints, end_years, splits, fit, rules: self.rules.recipe() };
        let answer = calendar(&request, console)?;
        console.answer(&answer, || text(&answer))?;
        console.errors(answer.obstacle.as_slice());
        Ok(Verdict::of(answer.obstacle.is_none()))
    }
}

fn text(answer: &CalendarAnswer) -> String {
    let CalendarAnswer { kind, rules, profile, built_in, .. } = answer;
    let formulas = formulas(profile);
    let heading = format!("{}: the calendar of {rules}, by {formulas}.", capitalised(kind));
    let mut parts = vec![heading + &built_in.note()];
    parts.extend(answer.routes.iter().map(route));
    parts.extend(dates(&answer.speeds));
    let is_a_lookup = parts.len() > 1;
    if let Some((fit, folder)) = answer.fit.as_ref().zip(answer.folder.as_ref()) {
        parts.push(bases(&answer.checkpoints));
        parts.extend(fit.speeds.iter().map(|speed| fitted(speed, fit.unit)));
        parts.extend(fit.edits.iter().map(|edit| format!("{}: {} becomes {}.", edit.key, edit.old, edit.new)));
        let patch = folder.join(files::PATCH);
        let folder = quoted(&folder.display().to_string());
        parts.push(match answer.has_patch {
            true => format!("Patch:  {}\nApply:  regent apply {folder}", patch.display()),
            false => "The rules hold these rows already.".into(),
        });
    } else if let Some(years) = answer.historical.as_deref().filter(|_| !is_a_lookup) {
        parts.extend([eras(&answer.eras), historical(years)]);
        parts.extend(answer.speeds.iter().map(turns_alone));
    } else if !is_a_lookup {
        parts.extend([eras(&answer.eras), bases(&answer.checkpoints)]);
        parts.extend(answer.speeds.iter().map(schedule));
        if answer.speeds.first().is_some_and(|speed| !has_years(speed)) {
            parts.push(
                "To hold these dates against years of your own, give --end-year ERA=YEAR or --checkpoints FILE.".into(),
            );
        }
    }
    parts.join("\n\n")
}

fn eras(eras: &[EraRow]) -> String {
    let header = ["Era", "Techs", "Full", "Least", "Mid", "Ends at", "Left with"].map(String::from);
    let row = |era: &EraRow| {
        let [own, full, least] = [era.techs_in_era, era.full_count, era.least_count].map(|count| count.to_string());
        let mid = format!("{:.1}", era.mid_count);
        let share = format!("{:.2}%", era.end_share_pct);
        [title(&era.era), own, full, least, mid, share, title(&era.entry_tech)]
    };
    let table = columns([header].into_iter().chain(eras.iter().map(row)), &[1, 2, 3, 4, 5]);
    format!(
        "Techs known by the end of each era: all (Full), the fewest that lead on (Least), and halfway between (Mid):\n{table}"
    )
}

fn bases(checkpoints: &[Checkpoint]) -> String {
    let words = [
        (Basis::Computed, "computed from the counts of techs"),
        (Basis::Typed, "typed"),
        (Basis::Simulated, "simulated"),
        (Basis::Rules, "from the rules' own calendar"),
    ];
    let used = |basis: fn(&Checkpoint) -> Basis| {
        let used = words.iter().filter(|(kind, _)| checkpoints.iter().any(|checkpoint| basis(checkpoint) == *kind));
        listed(used.map(|(_, word)| word.to_string()))
    };
    let (turns, years) = (used(|it| it.share_from), used(|it| it.year_from));
    match turns == years {
        true => format!("The turns and the years on which the eras should end are {turns}."),
        false => format!("The turns on which the eras should end are {turns}. Their years are {years}."),
    }
}

fn era_name(era: Option<&str>) -> String {
    era.map_or("-".into(), title)
}

fn schedule(schedule: &Schedule) -> String {
    let header = ["End of", "Turn", "Margin", "Date there", "Due", "Miss, years", "Due on turn", ""].map(String::from);
    let row = |it: &Milestone| {
        let range = format!("{}..{}", it.low, it.high);
        let due = it.miss_years.map(|miss| {
            [
                it.target_year.to_string(),
                format!("{miss:+}"),
                it.year_turn.zip(it.miss_pct).map_or("never".into(), |(turn, miss)| format!("{turn} ({miss:+.1}%)")),
                if it.within == Some(false) { "outside the margin" } else { "" }.into(),
            ]
        });
        let own = [era_name(it.era.as_deref()), it.target_turn.to_string(), range, it.date.clone()];
        [own, due.unwrap_or_default()].concat()
    };
    let width = if has_years(schedule) { header.len() } else { 4 };
    let rows = [header.to_vec()].into_iter().chain(schedule.targets.iter().map(row));
    let table = grid(rows.map(|row| row[..width].to_vec()), &[1, 2, 3, 4, 5, 6]);
    format!("{}, {} turns:\n{table}", title(&schedule.speed), schedule.turns)
}

fn has_years(schedule: &Schedule) -> bool {
    schedule.targets.iter().any(|target| target.miss_years.is_some())
}

fn historical(eras: &[HistoricalEra]) -> String {
    let header = ["Era", "Starts", "Ends", "Least route", "Full route"].map(String::from);
    let row = |it: &HistoricalEra| {
        let [start, end, least, full] =
            [it.start_year, it.end_year, it.least_route_year, it.full_route_year].map(|year| year.to_string());
        [title(&it.era), start, end, least, full]
    };
    let table = columns([header].into_iter().chain(eras.iter().map(row)), &[1, 2, 3, 4]);
    format!("The date follows research, so judge the pace in turns. The year in which players leave each era:\n{table}")
}

fn turns_alone(schedule: &Schedule) -> String {
    let header = ["End of", "Turn", "Margin"].map(String::from);
    let row =
        |it: &Milestone| [era_name(it.era.as_deref()), it.target_turn.to_string(), format!("{}..{}", it.low, it.high)];
    let table = columns([header].into_iter().chain(schedule.targets.iter().map(row)), &[1, 2]);
    format!("{}, {} turns:\n{table}", title(&schedule.speed), schedule.turns)
}

fn route(route: &RouteToTech) -> String {
    let count = counted(route.count, "tech");
    let tech = title(&route.tech);
    let kind = if route.proven { "least route" } else { "shortest route found" };
    let steps = wrapped(route.techs.iter().map(|tech| title(tech)));
    format!("The {kind} to {tech} has {count}, whose iCost sums to {}:\n{steps}", route.cost)
}

fn dates(speeds: &[Schedule]) -> Option<String> {
    let row = |speed: &Schedule, it: &TurnDate| {
        let note = match (&it.running_date, it.past_end) {
            (Some(running), _) => {
                format!("past the end, the game looks up its start; the last step leads to {running}")
            }
            (None, true) => "past the end".into(),
            (None, false) => String::new(),
        };
        [
            title(&speed.speed),
            format!("turn {}", it.turn),
            it.date.clone(),
            format!("month {}, day {}", it.month, it.day),
            note,
        ]
    };
    let rows: Vec<_> = speeds.iter().flat_map(|speed| speed.dates.iter().map(move |it| row(speed, it))).collect();
    (!rows.is_empty()).then(|| columns(rows, &[2]))
}

fn fitted(speed: &FittedSpeed, unit: &str) -> String {
    let header = ["Era", "Turns", &format!("Step, {unit}s"), "Last turn", "Year", &format!("Late by, {unit}s")]
        .map(String::from);
    let row = |it: &FittedRow| {
        let [turns, step, end] = [it.turns, it.step, it.end_turn].map(|number| number.to_string());
        let (year, error) = it.target_year.map(|year| (year.to_string(), it.error.to_string())).unwrap_or_default();
        [era_name(it.era.as_deref()), turns, step, end, year, error]
    };
    let table = columns([header].into_iter().chain(speed.rows.iter().map(row)), &[1, 2, 3, 4, 5]);
    format!("{}, {} turns:\n{table}", title(&speed.speed), speed.turns)
}
