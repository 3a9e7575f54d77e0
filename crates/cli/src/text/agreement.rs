//! The comparison with the real Civ4 code, for the terminal.

use super::columns::{columns, grid};
use regent_app::fidelity::{Agreement, Compared, Count, EditResponses, SetFigures};
use regent_study::analysis::agreement::{Figure, Response, Topic};
use regent_study::experiment::ArrivalError;
use regent_study::text::words::counted;

const SHIFTS: &str = "Responses to edits of base, as the real shift ± its standard error, and then the simulated one.
A shift of +10 is about 10% more. Totals are of turn 180. A * marks one that does not agree.";

pub fn agreement(found: &Agreement) -> Vec<String> {
    let mut parts = vec![format!("Against the real code:\n  {}", found.source)];
    parts.extend(found.sets.iter().map(set));
    parts.extend(found.edits.first().map(|first| format!("{SHIFTS}\n{}", edits(first, &found.edits))));
    parts.push(counts(found));
    let error = |sets: &str, error: Option<ArrivalError>| {
        let ArrivalError { typical_percent, worst_percent } = error?;
        Some(format!(
            "The error of arrivals over {sets}: typically {typical_percent:.1}%, at worst {worst_percent:.1}%."
        ))
    };
    let errors = [error("the unseen sets", found.unseen_arrival_error), error("all these sets", found.arrival_error)];
    parts.extend(errors.into_iter().flatten().reduce(|one, other| format!("{one}\n{other}")));
    parts
}

fn fit(is_fitted: bool) -> &'static str {
    if is_fitted { "fitted" } else { "unseen" }
}

fn set(set: &Compared<SetFigures>) -> String {
    let row = |figure: &Figure| {
        let has_error = figure.topic != Topic::Victory;
        [
            figure.about.clone(),
            figure.turn.map(|turn| turn.to_string()).unwrap_or_default(),
            figure.simulated.map_or("not reached".into(), |simulated| format!("{simulated:.1}")),
            format!("{:.1}", figure.real),
            figure.error().filter(|_| has_error).map(|error| format!("{error:+.0}%")).unwrap_or_default(),
            format!("{:.1} to {:.1}", figure.low, figure.high),
            if figure.within { "in" } else { "OUT" }.into(),
        ]
    };
    let header = ["Measure", "Turn", "Simulated", "Real", "Error", "Accepted", ""].map(String::from);
    let table = columns([header].into_iter().chain(set.found.figures.iter().map(row)), &[1, 2, 3, 4]);
    let games = counted(set.games, "game");
    format!("{} ({}), {games} against {} real: {}\n{table}", set.name, fit(set.fitted), set.real_games, set.flags)
}

fn edits(first: &Compared<EditResponses>, all: &[Compared<EditResponses>]) -> String {
    let cell = |response: &Response| {
        let simulated = response.simulated.map_or("-".into(), |shift| format!("{shift:+.0}"));
        format!(
            "{:+.0} ±{:.0}, {simulated}{}",
            response.real,
            response.real_error,
            if response.agrees { "" } else { " *" }
        )
    };
    let row = |edit: &Compared<EditResponses>| {
        let names = [edit.name.clone(), fit(edit.fitted).into()];
        names.into_iter().chain(edit.found.responses.iter().map(cell)).collect()
    };
    let header = ["Edit", ""].into_iter().chain(first.found.responses.iter().map(|response| response.about));
    grid([header.map(String::from).collect()].into_iter().chain(all.iter().map(row)), &[])
}

fn counts(found: &Agreement) -> String {
    let figures = |topics: &[Topic], fitted| {
        let all = found.sets.iter().filter(move |set| set.fitted == fitted).flat_map(|set| &set.found.figures);
        Count::of(all.filter(|figure| topics.contains(&figure.topic)).map(|figure| figure.within))
    };
    let responses = |further, fitted| {
        let edits = found.edits.iter().filter(move |edit| (edit.found.further, edit.fitted) == (further, fitted));
        Count::of(edits.flat_map(|edit| &edit.found.responses).map(|response| response.agrees))
    };
    let of_topics = |topics| [true, false].map(|fitted| figures(topics, fitted));
    let rows = [
        ("Arrivals and last turns", of_topics(&[Topic::Arrival, Topic::LastTurn])),
        ("Sizes of empires", of_topics(&[Topic::Size])),
        ("Victories and wars", of_topics(&[Topic::Victory, Topic::Wars])),
        ("Commonest holdings", of_topics(&[Topic::Holding])),
        ("Responses to the first edits", [true, false].map(|fitted| responses(false, fitted))),
        ("Responses to further edits", [true, false].map(|fitted| responses(true, fitted))),
    ];
    let cell = |Count { agree, of }| if of == 0 { "-".into() } else { format!("{agree} of {of}") };
    let row = |(name, [fitted, unseen]): (&str, [Count; 2])| {
        let all = Count { agree: fitted.agree + unseen.agree, of: fitted.of + unseen.of };
        (all.of > 0).then(|| [name.into(), cell(all), cell(fitted), cell(unseen)])
    };
    let header = ["", "Agree", "Fitted", "Unseen"].map(String::from);
    let table = columns([header].into_iter().chain(rows.into_iter().filter_map(row)), &[1, 2, 3]);
    format!("The AI's weights were fitted to the sets marked so. Only the unseen ones test it.\n{table}")
}
