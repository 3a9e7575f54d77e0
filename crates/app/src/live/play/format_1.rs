//! Turns the body of a save of format 1 into that of format 2.
//!
//! What is not as format 1 wrote it is left alone, for the reader to refuse.

use regent_game::{PlayerId, PlayerSet};
use regent_rules::{Id, Ruleset, Yield};
use serde::Deserialize;
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// Format 1 kept the state of Vox Populi's systems under a key of its own.
const WORLD: [(&str, &str); 4] =
    [("medians", "need_medians"), ("cleared", "cleared_camps"), ("digs", "dig_sites"), ("pending", "unpaid_bonuses")];
const PLAYER: [(&str, &str); 6] = [
    ("culture", "policy_culture"),
    ("golden_ages", "golden_ages_earned"),
    ("mood", "approval"),
    ("routes", "caravans"),
    ("great_people", "great_people_by_kind"),
    ("toward", "stances"),
];
const CITY: [(&str, &str); 3] =
    [("mood", "approval"), ("supplied", "need_yields"), ("great_people", "great_people_by_kind")];

pub fn migrate(body: &mut Value, rules: &Ruleset) {
    let Some(game) = body.pointer_mut("/table/game").and_then(Value::as_object_mut) else { return };
    // Its lists of commerce had a place for each of the rules' sliders.
    let sliders = &rules.sliders.kinds[..];
    rename(game, &[("camps", "horde_camps")]);
    flatten(game, &WORLD);
    for player in each(game, "players") {
        rename(player, &[("espionage", "slider_points"), ("books", "accounts")]);
        flatten(player, &PLAYER);
        name_teammates(player);
        name_yields(player, "sliders", &[("sliders", sliders)]);
    }
    for city in each(game, "cities") {
        flatten(city, &CITY);
        // It is worked out again.
        city.remove("standing");
        if let Some(Value::Object(focus)) = city.get_mut("focus") {
            name_yields(focus, "yields", &[("yields", &Yield::OF_TILES), ("commerce", sliders)]);
        }
        if let Some(Value::Object(output)) = city.get_mut("output") {
            name_yields(output, "base", &[("base", &Yield::OF_TILES), ("flat_commerce", sliders)]);
            name_yields(output, "yields", &[("yields", &Yield::OF_TILES)]);
            name_yields(output, "lost", &[("lost", &Yield::OF_TILES)]);
            name_yields(output, "percents", &[("commerce_percents", sliders)]);
            name_yields(output, "converted", &[("converted", sliders)]);
        }
    }
    // They follow from its type and promotions.
    each(game, "units").for_each(|unit| _ = unit.remove("perks"));
}

/// A team was a player and its one permanent ally.
fn name_teammates(player: &mut Object) {
    let Some(Ok(ally)) = player.get("ally").map(Option::<PlayerId>::deserialize) else { return };
    if ally.is_none_or(|ally| ally.index() < PlayerSet::CAPACITY) {
        player.remove("ally");
        player.insert("teammates".into(), json!(ally.into_iter().collect::<PlayerSet>()));
    }
}

fn each<'o>(object: &'o mut Object, list: &str) -> impl Iterator<Item = &'o mut Object> {
    object.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_object_mut)
}

fn rename(object: &mut Object, names: &[(&str, &str)]) {
    for &(old, new) in names {
        if let Some(value) = object.remove(old) {
            object.insert(new.into(), value);
        }
    }
}

fn flatten(object: &mut Object, names: &[(&str, &str)]) {
    if let Some(Value::Object(mut inner)) = object.remove("vp") {
        rename(&mut inner, names);
        object.extend(inner);
    }
}

/// Joins lists of amounts, each with its kinds, into one map by the yields' names.
fn name_yields(object: &mut Object, key: &str, lists: &[(&str, &[Yield])]) {
    let mut amounts = Object::new();
    for &(list, kinds) in lists {
        let Some(Value::Array(values)) = object.remove(list) else { return };
        let names = kinds.iter().filter_map(|kind| json!(kind).as_str().map(String::from));
        amounts.extend(names.zip(values));
    }
    object.insert(key.into(), amounts.into());
}
