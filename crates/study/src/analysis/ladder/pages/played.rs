//! A ladder that was measured, taken apart or tuned.

use super::exact::course;
use super::part::{Part, row, shortened, words};
use crate::analysis::ladder::contrast::EffectChange;
use crate::analysis::ladder::outcome::{Ablation, Ladder, LevelPace, Worth};
use crate::analysis::ladder::result::Shift;
use crate::analysis::ladder::sheet::LevelSheet;
use crate::analysis::ladder::steps::Step;
use crate::analysis::ladder::tuning::{LevelTargetResult, Tuning};
use crate::experiment::Metric;
use crate::stats::Estimate;
use crate::text::words::{counted, listed, title};

pub fn headline(ladder: &Ladder) -> String {
    let marked = ladder.steps.iter().filter(|step| step.mark.is_some()).count();
    match (ladder.tuning.as_ref().map(|tuning| tuning.ending), &ladder.ablation) {
        (Some(ending), _) => ending.headline().into(),
        (None, Some(ablation)) if ablation.is_noise() => "Luck could explain it all".into(),
        (None, Some(ablation)) => format!("What makes {}", title(&ablation.level)),
        (None, None) if marked > 0 => format!("{} out of line", counted(marked, "step")),
        (None, None) => format!("{} measured", counted(ladder.sheet.levels.len(), "level")),
    }
}

pub fn played(ladder: &Ladder) -> Vec<Part> {
    let mut parts = vec![results(ladder), pace(ladder)];
    match (&ladder.ablation, &ladder.tuning) {
        (Some(ablation), _) => {
            parts.insert(0, Part::list(headline(ladder), ablation_verdict(ladder)));
            parts.push(worths(ablation));
        }
        (_, Some(tuning)) => {
            parts.insert(0, aims(ladder, tuning));
            parts.extend([edits(ladder, tuning), moved_levels(tuning)]);
        }
        _ => parts.push(steps(ladder)),
    }
    parts.retain(Part::has_content);
    parts
}

pub fn ablation_verdict(ladder: &Ladder) -> Option<String> {
    let ablation = ladder.ablation.as_ref()?;
    let level = ladder.sheet.levels.iter().find(|level| level.row.name == ablation.level)?;
    Some(ablation.verdict(level.result.as_ref()?.games))
}

fn in_percent(share: Estimate) -> String {
    format!("{:.0}", share.map(|share| 100.0 * share))
}

fn results(ladder: &Ladder) -> Part {
    let of_level = |level: &LevelSheet| {
        let it = level.result.as_ref()?;
        let cells = [
            it.games.to_string(),
            in_percent(it.win_rate),
            format!("{:.3}", it.score_ratio),
            format!("{:.0}", it.lead_turns),
        ];
        Some(row(title(&level.row.name), cells))
    };
    let heading = if ladder.tuning.is_some() {
        "Regent's AI as the human, after the edits"
    } else {
        "Regent's AI as the human, against the AIs"
    };
    let header = words(["Level", "Games", "Wins, %", "Score ratio", "Lead, turns"]);
    let legend = "The score ratio is its score over the mean AI's. The lead is by how many turns its score is ahead.";
    let rows = ladder.sheet.levels.iter().filter_map(of_level);
    let table = Part::table(format!("{heading}, with 95% intervals"), header, rows);
    Part { items: Vec::from_iter(table.has_content().then(|| legend.into())), ..table }
}

fn pace(ladder: &Ladder) -> Part {
    let is_reached = |place: usize| ladder.pace.iter().any(|it| it.summary.eras[place].arrival.estimate.is_some());
    let eras = ladder.pace.first().map_or(&[][..], |it| &it.summary.eras);
    let reached: Vec<usize> = (0..eras.len()).filter(|&place| is_reached(place)).collect();
    let of_level = |LevelPace { level, summary }: &LevelPace| {
        let turns = reached.iter().map(|&place| summary.eras[place].arrival).chain([summary.turns]);
        row(title(level), [summary.sample.to_string()].into_iter().chain(turns.map(|turn| format!("{turn:.0}"))))
    };
    let eras = reached.iter().map(|&place| title(&eras[place].era));
    let header = words(["Level", "Games"]).into_iter().chain(eras).chain(words(["Turns a game"])).collect();
    let heading = "The median turn on which the AIs arrive, with 95% intervals";
    Part::table(heading, header, ladder.pace.iter().map(of_level))
}

pub fn step_name(from: &str, to: &str) -> String {
    format!("{} to {}", title(from), title(to))
}

fn unevenness(ladder: &Ladder) -> Option<String> {
    ladder.unevenness.map(|times| format!("The largest step is {times:.2} times the smallest."))
}

fn steps(ladder: &Ladder) -> Part {
    let is_unsure = |step: &&Step| step.mark.is_none() && step.size.low.is_none_or(|low| low <= 0.0);
    let of_step = |step: &Step| {
        let mark = step.mark.map_or("", |mark| mark.name());
        let cells =
            [format!("{:.2}", step.size), in_percent(step.win_rate), format!("{:.0}", step.lead_turns), mark.into()];
        row(step_name(&step.from, &step.to), cells)
    };
    let unsure = listed(ladder.steps.iter().filter(is_unsure).map(|step| step_name(&step.from, &step.to)));
    let unsure = (!unsure.is_empty()).then(|| format!("It takes more --games to tell which way these go: {unsure}."));
    let header = words(["Step", "Size", "Change in % won", "Lead, turns", "Mark"]);
    let heading = "The steps between levels, where a size of 0.10 takes about 10% off the score ratio";
    Part {
        items: unevenness(ladder).into_iter().chain(unsure).collect(),
        ..Part::table(heading, header, ladder.steps.iter().map(of_step))
    }
}

fn worths(ablation: &Ablation) -> Part {
    let [level, reference] = [&ablation.level, &ablation.reference].map(|name| title(name));
    let gains = |shift: &Shift| {
        let ratio = shift.gain_percent();
        [format!("{ratio:.0}"), in_percent(shift.win_rate), format!("{:.0}", shift.lead_turns)]
    };
    let of_field = |worth: &Worth| {
        let values = [&worth.value, &worth.set_to].map(|value| shortened(value.clone()));
        row(
            &worth.field,
            values.into_iter().chain(gains(&worth.shift)).chain([if worth.clear { "clear" } else { "" }.into()]),
        )
    };
    let whole = row(
        format!("{reference} itself"),
        words(["", ""]).into_iter().chain(gains(&ablation.whole)).chain([String::new()]),
    );
    let shared = listed(ablation.fields.iter().filter(|worth| worth.moves_ai_too).map(|worth| worth.field.clone()));
    let items =
        ["The fields' intervals hold all together. Those that are clear of noise are ranked, and the rest go by name."
            .into()]
        .into_iter();
    let items = items.chain(
        (!shared.is_empty())
            .then(|| format!("{level} is the AIs' own level, so these changed for them too: {shared}.")),
    );
    let header = words(["Field", &level, &reference, "Score ratio, %", "Change in % won", "Lead, turns", ""]);
    let heading = format!("What the human's side gains on {level} when one field is as on {reference}");
    Part { items: items.collect(), ..Part::table(heading, header, ablation.fields.iter().map(of_field).chain([whole])) }
}

fn aims(ladder: &Ladder, tuning: &Tuning) -> Part {
    let before = |aim: &LevelTargetResult| match &aim.from {
        Some(_) => Some(tuning.steps_before.iter().find(|step| step.to == aim.level)?.size),
        None => {
            let place = ladder.sheet.levels.iter().position(|level| level.row.name == aim.level)?;
            let result = tuning.levels_before.get(place)?.as_ref()?;
            Some(if aim.metric == Metric::WinRate { result.win_rate } else { result.score_ratio })
        }
    };
    let of_aim = |aim: &LevelTargetResult| {
        let (unit, decimals) = if aim.metric == Metric::WinRate { (100.0, 1) } else { (1.0, 3) };
        let shown = |figure: Estimate| format!("{:.decimals$}", figure.map(|value| unit * value));
        let [low, high] = aim.allowed.map(Some);
        let target = shown(Estimate { estimate: Some(aim.target), low, high });
        let name = aim.from.as_ref().map_or_else(|| title(&aim.level), |from| step_name(from, &aim.level));
        row(
            name,
            [
                before(aim).map_or("-".into(), shown),
                target,
                shown(aim.after),
                if aim.within { "yes" } else { "no" }.into(),
            ],
        )
    };
    let heading = match tuning.aims.first() {
        Some(LevelTargetResult { from: Some(_), .. }) => "The steps, where 0.10 takes about 10% off the score ratio",
        Some(LevelTargetResult { metric: Metric::WinRate, .. }) => "The win rates, in percent",
        _ => "The score ratios",
    };
    let header = words(["", "Before", "Target (allowed)", "After", "Within"]);
    Part {
        items: unevenness(ladder).into_iter().collect(),
        ..Part::table(heading, header, tuning.aims.iter().map(of_aim))
    }
}

fn edits(ladder: &Ladder, tuning: &Tuning) -> Part {
    let edit = |level: &LevelSheet, field: &str| {
        tuning.edits.iter().find(|it| it.key == format!("{}.{field}", level.row.name))
    };
    let is_edited = |field: &&String| ladder.sheet.levels.iter().any(|level| edit(level, field).is_some());
    let cell = |level: &LevelSheet, field: &String| match edit(level, field) {
        Some(edit) => format!("{} > {}", edit.old, edit.new),
        None => level.row.fields.get(field).map_or("0".into(), ToString::to_string),
    };
    let of_field = |field: &String| row(field, ladder.sheet.levels.iter().map(|level| cell(level, field)));
    let header = row("", ladder.sheet.levels.iter().map(|level| title(&level.row.name)));
    let new = tuning.insertion.iter().map(|it| {
        let has_bonus =
            |level: &LevelSheet| level.row.name == it.name && level.row.fields.contains_key("AIDifficultyBonus");
        let bonus =
            if ladder.sheet.levels.iter().any(has_bonus) { ", and a bonus table between its neighbours'" } else { "" };
        format!("{} is new: a copy of {} but for these{bonus}.", it.name, it.after)
    });
    Part {
        items: new.collect(),
        ..Part::table("The edits, as old > new", header, tuning.tuned_fields.iter().filter(is_edited).map(of_field))
    }
}

fn moved_levels(tuning: &Tuning) -> Part {
    let of_effect = |level: &str, it: &EffectChange| {
        let role = if it.role == "ai" { "AI" } else { "Human" };
        words([&title(level), &it.label, role, &format!("{} > {}", course(&it.from), course(&it.to))])
    };
    let levels = tuning.moved_levels.iter().filter_map(|level| Some((level.to.as_deref()?, &level.effects)));
    let rows = levels.flat_map(|(level, effects)| effects.iter().map(move |effect| of_effect(level, effect)));
    let heading = "The new level moves those above it up a place, which changes these too";
    Part::table(heading, words(["Level", "Effect", "For", "Old > new"]), rows)
}
