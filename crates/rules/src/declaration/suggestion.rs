//! A first declaration for a field, guessed from its name and the layout of its values.

use super::shape::{self, Shape};
use super::terms::Declaration;
use crate::source::{Kind, Source};

/// Parts of a name, and the word that each suggests. The first that fits counts.
type Hints = &'static [(&'static str, &'static str)];

const EFFECTS: Hints = &[
    ("growth", "growth_threshold"),
    ("maintenance", "maintenance"),
    ("happ", "happiness"),
    ("health", "health"),
    ("greatpeoplerate", "great_people_rate"),
    ("traderoutemodifier", "trade_route_profit"),
    ("traderoutes", "trade_routes"),
    ("experience", "experience"),
    ("workerspeed", "worker_speed"),
    ("militaryproduction", "military_production"),
    ("freespecialist", "free_specialists"),
    ("freebonus", "supplies"),
];
const YIELDS: Hints = &[
    ("food", "food"),
    ("production", "production"),
    ("research", "research"),
    ("science", "research"),
    ("culture", "culture"),
    ("gold", "gold"),
    ("commerce", "commerce"),
];
const CONDITIONS: Hints = &[
    ("capital", "capital"),
    ("coast", "coast"),
    ("river", "river"),
    ("freshwater", "fresh_water"),
    ("power", "power"),
    ("goldenage", "golden_age"),
    ("statereligion", "state_religion"),
];

/// The terms, if there is a guess that the engine can play.
pub fn suggest(source: &Source, table: Kind, field: &str) -> Option<Vec<(&'static str, String)>> {
    let shape = Shape::of(source, table, field)?;
    let name = field.to_lowercase();
    let key = match shape.keys {
        Some(Some(Kind::Bonus)) if name.contains("rawvicinity") => Some("raw_vicinity_bonus"),
        Some(Some(Kind::Bonus)) if name.contains("vicinity") => Some("vicinity_bonus"),
        Some(kind) => Some(kind?.name()),
        None => None,
    };
    let is_playable = |terms: &Vec<(&str, String)>| {
        let terms: Vec<String> = terms.iter().map(|(term, word)| format!("{term}={word}")).collect();
        let text = format!("{}.{field} {}", table.name(), terms.join(" "));
        Declaration::read(source, &text).is_ok_and(|it| shape::check(source, &it).is_ok())
    };
    let is_need = ["prereq", "require", "needed"].iter().any(|part| name.contains(part));
    let guesses = if is_need { need(field, key).into_iter().collect() } else { effects(&name, key, &shape) };
    guesses.into_iter().find(is_playable)
}

fn hinted(name: &str, hints: Hints) -> Option<&'static str> {
    hints.iter().find(|(part, _)| name.contains(part)).map(|&(_, word)| word)
}

fn need(field: &str, key: Option<&'static str>) -> Option<Vec<(&'static str, String)>> {
    let name = field.to_lowercase();
    let wanted = key.or(hinted(&name, &[("population", "population")])).or(hinted(&name, CONDITIONS))?;
    let quantifier = hinted(field, &[("Not", "none"), ("Or", "any")]);
    Some([("needs", wanted.into())].into_iter().chain(quantifier.map(|it| ("match", it.into()))).collect())
}

/// A key may be what the effect is of, what it requires or what it counts, so each is a guess.
fn effects(name: &str, key: Option<&'static str>, shape: &Shape) -> Vec<Vec<(&'static str, String)>> {
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_percent = has(&["modifier", "percent"]);
    let with_ending = |kind: &str| format!("{kind}{}", if is_percent { "_modifier" } else { "" });
    let is_speed = key.is_some() && is_percent && !shape.is_vector && has(&["production", "research", "speed"]);
    let effect = match shape.is_vector {
        true => hinted(name, &[("yield", "yields"), ("commerce", "commerces")]).map(with_ending),
        false if is_speed => Some("speed".into()),
        false => {
            hinted(name, EFFECTS).map(String::from).or(hinted(&name.replace("goldenage", ""), YIELDS).map(with_ending))
        }
    };
    let Some(effect) = effect else { return Vec::new() };
    let scope = hinted(name, &[("global", "player"), ("allcit", "player"), ("area", "area")]).map(|it| ("scope", it));
    let links = match key {
        Some(key @ ("feature" | "improvement")) if !shape.is_vector && !is_speed => vec![Some(("per", key))],
        Some(key) => vec![Some(("of", key)), Some(("requires", key))],
        None if has(&["perpop"]) => vec![Some(("per", "citizen"))],
        None => vec![hinted(name, CONDITIONS).map(|it| ("requires", it))],
    };
    let guess = |link: Option<(&'static str, &str)>| {
        let others = link.into_iter().chain(scope).map(|(term, word)| (term, word.to_owned()));
        [("effect", effect.clone())].into_iter().chain(others).collect()
    };
    links.into_iter().map(guess).collect()
}
