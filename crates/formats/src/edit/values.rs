//! `apply --set`: writing values that were typed, of any kind that an override takes.

use super::apply::{check, other_rules};
use super::civ5::mod_folder;
use super::landing::{Applied, ApplyError, Landing, Places};
use super::{FileChange, Placed, RowsEdit, Top, Value, civ5, is_shared, plan_values, rows, takes_sql, xml_lists};
use crate::Recipe;
use crate::typed::key_and_value;
use regent_rules::source::{Kind, Node, Origin};
use regent_rules::{Fault, Source, compile};
use serde::Serialize;

/// A value that was written, as `inspect --get` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SetValue {
    pub key: String,
    pub old: Option<String>,
    pub new: String,
}

/// Writes the recipe's overrides into its files, so that these load as the recipe does.
pub fn set_values(recipe: &Recipe, places: &Places) -> Result<(Vec<SetValue>, Applied), ApplyError> {
    let settings = &recipe.overrides;
    let (recipe, source) = with_earlier_overlay(Recipe { overrides: Vec::new(), ..recipe.clone() }, places)?;
    let edited = overridden(&source, settings)?;
    let expected = compile(&edited).map_err(ApplyError::Refused)?.rules.fingerprint();
    let changes = plan(&source, &edited, settings)?;
    if changes.is_empty() {
        return Ok((Vec::new(), Applied::nothing(&recipe.rules)));
    }
    let landing = Landing::of(&source, places, changes)?;
    let applied = landing.write(places, &recipe.rules, &settings.join(" "), |rules| {
        let recipe = Recipe { rules: rules.into(), ..recipe.clone() };
        let holds_them = if let Top::Biq(_) = Top::of(&source) {
            let written = recipe.load().map_err(|fault| vec![fault])?;
            compile(&written)?;
            keys(settings).into_iter().all(|key| items(&written, key) == items(&edited, key))
        } else {
            // The fingerprint covers only the fields that are played.
            let written = check(&recipe, expected)?;
            let left = overridden(&written, settings).and_then(|again| plan(&written, &again, settings));
            left.is_ok_and(|changes| changes.is_empty())
        };
        if holds_them { Ok(()) } else { Err(vec![other_rules(rules)]) }
    })?;
    let values = if applied.files.is_empty() { Vec::new() } else { changed(&source, &edited, settings) };
    Ok((values, applied))
}

/// What overrides make of the files. Nothing is written.
pub fn plan_overrides(source: &Source, settings: &[String]) -> Result<Vec<FileChange>, Fault> {
    plan(source, &overridden(source, settings)?, settings)
}

/// What a Civ3 file can tell of a value: it keeps a set as bits, in no order, and fills a short list up.
fn items(source: &Source, key: &str) -> Vec<String> {
    let mut value = source.get(key).cloned().unwrap_or_default();
    spell_as_files_do(&mut value, None);
    let items = if value.children.is_empty() { vec![value] } else { value.children };
    let mut items: Vec<String> = items.iter().filter(|item| !item.is_blank()).map(Node::display).collect();
    items.sort();
    items
}

/// The values of a built-in or of Civ5's files go into what an earlier apply made of them, if anything.
fn with_earlier_overlay(recipe: Recipe, places: &Places) -> Result<(Recipe, Source), Fault> {
    let source = recipe.load()?;
    if takes_sql(&source) {
        let path = mod_folder::destination(&places.overlay);
        let modded = Recipe { rules: path.display().to_string(), ..recipe.clone() };
        let earlier = modded.load().ok().filter(|over| mod_folder::is_own_mod_over(over, &source, &path));
        return Ok(earlier.map_or((recipe, source), |over| (modded, over)));
    }
    if !recipe.is_builtin() || !places.overlay.exists() {
        return Ok((recipe, source));
    }
    let overlaid = Recipe { rules: places.overlay.display().to_string(), ..recipe.clone() };
    let extends_it = |over: &Source| over.layers.iter().rev().nth(1).is_some_and(|under| under.name == recipe.rules);
    Ok(match overlaid.load().ok().filter(extends_it) {
        Some(over) => (overlaid, over),
        None => (recipe, source),
    })
}

fn overridden(source: &Source, settings: &[String]) -> Result<Source, Fault> {
    let mut edited = source.clone();
    settings.iter().try_for_each(|setting| Recipe::set(&mut edited, setting))?;
    Ok(edited)
}

/// Each key once, in the order given.
fn keys(settings: &[String]) -> Vec<&str> {
    let mut keys = Vec::new();
    for (key, _) in settings.iter().filter_map(|setting| key_and_value(setting).ok()) {
        if !keys.contains(&key.trim()) {
            keys.push(key.trim());
        }
    }
    keys
}

fn changed(source: &Source, edited: &Source, settings: &[String]) -> Vec<SetValue> {
    let value = |key: &str| SetValue {
        key: key.into(),
        old: source.real_value(key).ok().map(Node::display),
        new: edited.real_value(key).map(Node::display).unwrap_or_default(),
    };
    keys(settings).into_iter().map(value).filter(|value| value.old.as_ref() != Some(&value.new)).collect()
}

fn plan(source: &Source, edited: &Source, settings: &[String]) -> Result<Vec<FileChange>, Fault> {
    if takes_sql(source) {
        return plan_sql(source, edited, settings);
    }
    let field_of = |key: &str| key.split('.').take(2).collect::<Vec<_>>().join(".");
    let mut fields: Vec<String> = keys(settings).into_iter().map(field_of).collect();
    fields.sort();
    fields.dedup();
    let mut values = Vec::new();
    for key in fields {
        values.extend(values_of_field(source, &key, edited.get(&key)?)?);
    }
    let placed: Vec<Placed> = values.iter().filter_map(|(value, old)| Some((value, (*old)?))).collect();
    let absent: Vec<&Value> = values.iter().filter(|(_, old)| old.is_none()).map(|(value, _)| value).collect();
    plan_values(source, &placed, &absent)
}

fn plan_sql(source: &Source, edited: &Source, settings: &[String]) -> Result<Vec<FileChange>, Fault> {
    let mut values = Vec::new();
    let mut calendars: Vec<RowsEdit> = Vec::new();
    for key in keys(settings) {
        let mut parts = key.split('.');
        if let (Some(speed), Some(rows::LIST)) = (parts.next(), parts.next()) {
            let rules = compile(edited).map_err(|mut faults| faults.swap_remove(0))?.rules;
            let rows = rules.speeds[rules.speeds.find(speed)?].calendar.clone();
            calendars.retain(|calendar| calendar.speed != speed);
            calendars.push(RowsEdit { speed: speed.into(), rows });
            continue;
        }
        let old = source.real_value(key).ok();
        let mut new = edited.real_value(key)?.clone();
        spell_as_files_do(&mut new, None);
        if old.is_some_and(|old| old.display() == new.display() || (old.is_blank() && new.text == "NONE")) {
            continue;
        }
        if !new.children.is_empty() || old.is_some_and(|old| !old.children.is_empty()) {
            let fault = Fault::new(format!("{key} stands for rows of another table, which cannot be replaced whole"));
            return Err(fault.hint("set one value of one row, as in LEVEL.AIDifficultyBonus.0.Amount"));
        }
        values.push((key, new.text.to_string()));
    }
    civ5::changes_of_values(source, &values, &calendars, None)
}

/// What to write for one field, each with the node that it replaces: the single values that differ if the field keeps
/// its shape, and otherwise the whole of it.
fn values_of_field<'s>(source: &'s Source, key: &str, new: &Node) -> Result<Vec<(Value, Option<&'s Node>)>, Fault> {
    let top = Top::of(source);
    let old = source.get(key).ok();
    let mut new = new.clone();
    spell_as_files_do(&mut new, old);
    if let (Top::Civ4(_), Some(kind)) = (top, kind_of(source, key)) {
        new = xml_lists::tagged(source, kind, key, &new)?;
    }
    if old.map_or(String::new(), Node::display) == new.display() {
        return Ok(Vec::new());
    }
    let mut singles = Vec::new();
    let keeps_shape = old.is_some_and(|old| differences(old, &new, key, &mut singles));
    let in_place = match top {
        Top::Civ4(_) => true,
        Top::Native(file) => {
            let is_own = |node: &Node| node.loc.file as usize == file && !node.text.is_empty();
            old.is_some_and(|old| !is_shared(source, key, old)) && singles.iter().all(|(_, old)| is_own(old))
        }
        Top::Builtin(_) | Top::Biq(_) => false,
    };
    if keeps_shape && in_place {
        return Ok(singles.into_iter().map(|(value, old)| (value, Some(old))).collect());
    }
    Ok(vec![(Value { key: key.into(), new }, old)])
}

fn kind_of(source: &Source, key: &str) -> Option<Kind> {
    let name = key.split('.').next()?;
    let replacement = || source.replacements.iter().find(|it| it.id == name).map(|it| it.kind);
    source.position(name).map(|(kind, _)| kind).or_else(replacement)
}

/// The games know no `true` and no `+5`, and Civ4 tells a define's type by its spelling.
fn spell_as_files_do(node: &mut Node, old: Option<&Node>) {
    let was_fraction = old.is_some_and(|old| old.text.contains('.') && old.text.parse::<f64>().is_ok());
    node.text = match (&*node.text, node.text.parse::<i64>()) {
        _ if node.origin == Origin::File => node.text.clone(),
        ("true", _) => "1".into(),
        ("false", _) => "0".into(),
        (_, Ok(number)) if was_fraction => format!("{number}.0").into(),
        (_, Ok(number)) => number.to_string().into(),
        _ => node.text.clone(),
    };
    node.children.iter_mut().for_each(|child| spell_as_files_do(child, None));
}

/// Gathers the single values that differ, and says whether the two have the same shape.
fn differences<'s>(old: &'s Node, new: &Node, key: &str, found: &mut Vec<(Value, &'s Node)>) -> bool {
    if old.children.len() != new.children.len() || (old.name != new.name && !new.name.is_empty()) {
        return false;
    }
    if old.text != new.text {
        found.push((Value { key: key.into(), new: new.clone() }, old));
    }
    let mut pairs = old.children.iter().zip(&new.children).enumerate();
    pairs.all(|(place, (old, new))| differences(old, new, &format!("{key}.{place}"), found))
}
