//! The levels' effects, their fields, and the differences between them.

use super::part::{Part, row, shortened, words};
use crate::analysis::ladder::contrast::{Contrast, EffectChange};
use crate::analysis::ladder::effects::Effect;
use crate::analysis::ladder::sheet::{IdleField, LevelSheet, Sheet};
use crate::text::words::title;
use serde_json::Value;

fn number(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// `human/AI`, or the one value that both have.
fn cell(effect: &Effect, era: usize) -> String {
    let human = effect.human[era];
    let ai = effect.ai[era];
    if human == ai { number(human) } else { format!("{}/{}", number(human), number(ai)) }
}

fn level_names(sheet: &Sheet) -> impl Iterator<Item = String> {
    sheet.levels.iter().map(|level| title(&level.row.name))
}

fn era_names(sheet: &Sheet) -> impl Iterator<Item = String> {
    sheet.era_names.iter().map(|era| title(era))
}

/// Each effect on every level, less those that are the same for everyone throughout.
fn telling(sheet: &Sheet) -> Vec<(&Effect, Vec<Option<&Effect>>)> {
    let mut all: Vec<&Effect> = Vec::new();
    for effect in sheet.levels.iter().flat_map(|level| &level.effects) {
        all.extend(all.iter().all(|known| known.key != effect.key).then_some(effect));
    }
    let on_levels = |key: &str| sheet.levels.iter().map(|level| level.effect(key)).collect();
    let tells = |(first, levels): &(&Effect, Vec<Option<&Effect>>)| {
        levels.len() == 1 || first.human != first.ai || levels.iter().any(|effect| *effect != Some(first))
    };
    all.into_iter().map(|effect| (effect, on_levels(&effect.key))).filter(tells).collect()
}

/// `in_full` gives every effect that varies a table by era, and not only the first.
pub fn sheet(sheet: &Sheet, in_full: bool) -> Vec<Part> {
    let tables = match &sheet.levels[..] {
        [level] => vec![one_level(sheet, level)],
        _ => [overview(sheet)].into_iter().chain(by_era(sheet).take(if in_full { usize::MAX } else { 1 })).collect(),
    };
    let idle = |it: &IdleField| format!("{}: {}", it.field, it.reason);
    let mut unplayed: Vec<(&str, Vec<&str>)> = Vec::new();
    for field in &sheet.unplayed {
        match unplayed.iter_mut().find(|(reason, _)| *reason == field.reason) {
            Some((_, fields)) => fields.push(&field.field),
            None => unplayed.push((&field.reason, vec![&field.field])),
        }
    }
    let none = sheet.dead.is_empty().then(|| "none is known".to_owned());
    let lists = [
        Part::list("Advantages that no level lists", sheet.unlisted.clone()),
        Part::list("Fields that are dead in the game", sheet.dead.iter().map(idle).chain(none)),
        Part::list(
            "Fields that simulations leave out",
            unplayed.iter().map(|(why, it)| format!("{}: {why}", it.join(", "))),
        ),
    ];
    tables.into_iter().chain(lists).filter(Part::has_content).collect()
}

fn overview(sheet: &Sheet) -> Part {
    let last = sheet.era_names.len().saturating_sub(1);
    let mut rows = Vec::new();
    for (effect, levels) in telling(sheet) {
        let cells = |era| levels.iter().map(move |effect| effect.map_or("-".into(), |effect| cell(effect, era)));
        rows.push(row(&effect.label, cells(0)));
        if levels.iter().flatten().any(|effect| effect.varies_by_era()) {
            rows.push(row(format!("  in the {} era", title(&sheet.era_names[last])), cells(last)));
        }
    }
    Part::table("Human/AI, in the first era", row("", level_names(sheet)), rows)
}

fn by_era(sheet: &Sheet) -> impl Iterator<Item = Part> {
    let varying = telling(sheet).into_iter().filter(|(_, levels)| levels.iter().flatten().any(|it| it.varies_by_era()));
    varying.map(|(effect, levels)| {
        let of_level = |(name, effect): (String, Option<&Effect>)| {
            Some(row(
                name,
                (0..sheet.era_names.len()).map(|era| effect.map(|it| cell(it, era))).collect::<Option<Vec<_>>>()?,
            ))
        };
        let heading = format!("{}: human/AI, by era", effect.label);
        Part::table(heading, row("", era_names(sheet)), level_names(sheet).zip(levels).filter_map(of_level))
    })
}

fn one_level(sheet: &Sheet, level: &LevelSheet) -> Part {
    let of_effect = |effect: &Effect| {
        let eras = if effect.varies_by_era() { sheet.era_names.len() } else { 1 };
        let cells = (0..sheet.era_names.len()).map(|era| if era < eras { cell(effect, era) } else { String::new() });
        row(&effect.label, cells)
    };
    let heading = format!("{}: human/AI, by era where that matters", title(&level.row.name));
    Part::table(heading, row("", era_names(sheet)), level.effects.iter().map(of_effect))
}

/// As an override gives it.
fn written(value: &Value) -> String {
    let entry = |value: &Value| written(value).replace(',', " ");
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(entry).collect::<Vec<_>>().join(","),
        Value::Object(fields) => fields.values().map(entry).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

pub fn fields(sheet: &Sheet) -> Part {
    let mut names: Vec<&String> = Vec::new();
    for name in sheet.levels.iter().flat_map(|level| level.row.fields.keys()) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    let cell =
        |level: &LevelSheet, name| level.row.fields.get(name).map_or("-".into(), |value| shortened(written(value)));
    let rows = names.into_iter().map(|name| row(name, sheet.levels.iter().map(|level| cell(level, name))));
    Part::table("The fields", row("", level_names(sheet)), rows)
}

fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    // Rows of one length cannot fail to be written to memory.
    String::from_utf8(crate::text::spreadsheet::csv(rows).unwrap_or_default()).unwrap_or_default()
}

fn or_blank(value: Option<f64>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A row for each level, effect and era; or for each level, with its fields as columns.
pub fn sheet_csv(sheet: &Sheet, of_fields: bool) -> String {
    if of_fields {
        let names: Vec<String> = fields(sheet).rows.into_iter().skip(1).map(|mut row| row.swap_remove(0)).collect();
        let cell = |level: &LevelSheet, name: &String| level.row.fields.get(name).map(written).unwrap_or_default();
        let levels = sheet.levels.iter().map(|level| row(&level.row.name, names.iter().map(|name| cell(level, name))));
        return csv([row("level", names.clone())].into_iter().chain(levels));
    }
    let mut rows = vec![words(["level", "effect", "era", "human", "ai"])];
    for (level, effect) in
        sheet.levels.iter().flat_map(|level| level.effects.iter().map(move |it| (&level.row.name, it)))
    {
        for (era, name) in sheet.era_names.iter().enumerate() {
            rows.push(words([level, &effect.key, name, &or_blank(effect.human[era]), &or_blank(effect.ai[era])]));
        }
    }
    csv(rows)
}

/// `60`, or `60 to 42` from the first era to the last.
pub(super) fn course(values: &[Option<f64>]) -> String {
    match values {
        [first, .., last] if values.iter().any(|value| value != first) => {
            format!("{} to {}", number(*first), number(*last))
        }
        _ => number(values.first().copied().flatten()),
    }
}

/// `sides` names two versions. Two levels go by their own names.
pub fn contrasts(contrasts: &[Contrast], sides: Option<[&str; 2]>) -> Vec<Part> {
    let parts = |contrast: &Contrast| {
        let (from, to) = match (&contrast.from, &contrast.to, sides) {
            (Some(from), Some(to), _) => (title(from), title(to)),
            (Some(only), _, Some([side, _])) | (_, Some(only), Some([_, side])) => {
                return vec![Part::list(title(only), [format!("only in {side}")])];
            }
            _ => return Vec::new(),
        };
        let subject = if sides.is_some() { to.clone() } else { format!("From {from} to {to}") };
        let [before, after] = sides.unwrap_or([&from, &to]);
        let effect = |it: &EffectChange| {
            words([&it.label, if it.role == "ai" { "AI" } else { "Human" }, &course(&it.from), &course(&it.to)])
        };
        let fields = contrast.fields.iter().map(|it| match [&it.from, &it.to].map(|it| shortened(written(it))) {
            [from, to] if from == to => row(&it.field, [from, format!("{to}, some changed")]),
            sides => row(&it.field, sides),
        });
        let heading = format!("{subject}: effects, from the first era to the last");
        vec![
            Part::table(heading, words(["", "For", before, after]), contrast.effects.iter().map(effect)),
            Part::table(format!("{subject}: fields"), words(["", before, after]), fields),
        ]
    };
    let parts: Vec<Part> = contrasts.iter().flat_map(parts).filter(Part::has_content).collect();
    if parts.is_empty() { vec![Part::list("The difference", ["there is none".into()])] } else { parts }
}

pub fn contrasts_csv(contrasts: &[Contrast], eras: &[String]) -> String {
    let mut rows = vec![words(["from_level", "to_level", "kind", "name", "era", "from", "to"])];
    for contrast in contrasts {
        let [from, to] = [&contrast.from, &contrast.to].map(|level| level.as_deref().unwrap_or_default());
        rows.extend((from.is_empty() || to.is_empty()).then(|| words([from, to, "level", "", "", from, to])));
        rows.extend(
            contrast
                .fields
                .iter()
                .map(|it| words([from, to, "field", &it.field, "", &written(&it.from), &written(&it.to)])),
        );
        for effect in &contrast.effects {
            let by_era = eras.iter().zip(effect.from.iter().zip(&effect.to));
            rows.extend(by_era.map(|(era, (&old, &new))| {
                words([from, to, &effect.role, &effect.key, era, &or_blank(old), &or_blank(new)])
            }));
        }
    }
    csv(rows)
}
