//! A calendar's answer for the terminal.

use super::Answer;
use crate::columns::{columns, grid, wrapped};
use regent_study::calendar::{
    Basis, Checkpoint, EraRow, FittedRow, FittedSpeed, HistoricalEra, Milestone, RouteToTech, Schedule, TurnDate,
};
use regent_study::record::files;
use regent_study::text::words::{capitalised, counted, listed, quoted, title};

impl Answer<'_> {
    pub fn text(&self, has_patch: bool) -> String {
        let Self { kind, rules, profile, built_in, .. } = self;
        let heading = format!("{}: the calendar of {rules}, under the profile {profile}.", capitalised(kind));
        let mut parts = vec![heading + &built_in.note()];
        parts.extend(self.routes.iter().map(route));
        parts.extend(dates(&self.speeds));
        let is_a_lookup = parts.len() > 1;
        if let Some((fit, folder)) = self.fit.zip(self.folder.as_ref()) {
            parts.push(bases(self.checkpoints));
            parts.extend(fit.speeds.iter().map(|speed| fitted(speed, fit.unit)));
            parts.extend(fit.edits.iter().map(|edit| format!("{}: {} becomes {}.", edit.key, edit.old, edit.new)));
            let patch = folder.join(files::PATCH);
            let folder = quoted(&folder.display().to_string());
            parts.push(match has_patch {
                true => format!("Patch:  {}\nApply:  regent apply {folder}", patch.display()),
                false => "The rules hold these rows already.".into(),
            });
        } else if let Some(years) = self.historical.as_deref().filter(|_| !is_a_lookup) {
            parts.extend([eras(&self.eras), historical(years)]);
            parts.extend(self.speeds.iter().map(turns_alone));
        } else if !is_a_lookup {
            parts.extend([eras(&self.eras), bases(self.checkpoints)]);
            parts.extend(self.speeds.iter().map(schedule));
            if self.speeds.first().is_some_and(|speed| !has_years(speed)) {
                parts.push(
                    "To hold these dates against years of your own, give --end-year ERA=YEAR or --checkpoints FILE."
                        .into(),
                );
            }
        }
        parts.join("\n\n")
    }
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
    format!("Techs from the start to the end of each era, on the full route and on the least:\n{table}")
}

fn bases(checkpoints: &[Checkpoint]) -> String {
    let words = [
        (Basis::Computed, "computed from the counts"),
        (Basis::Typed, "typed"),
        (Basis::Simulated, "simulated"),
        (Basis::Rules, "from the rules' own calendar"),
    ];
    let used = |basis: fn(&Checkpoint) -> Basis| {
        let used = words.iter().filter(|(kind, _)| checkpoints.iter().any(|checkpoint| basis(checkpoint) == *kind));
        listed(used.map(|(_, word)| word.to_string()))
    };
    format!("The checkpoints' shares are {}. Their years are {}.", used(|it| it.share_from), used(|it| it.year_from))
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
