//! Which costs move for which target.
//!
//! A player enters an era with its first tech of that era. So the way there is paid in earlier techs and in one of the
//! era's *entry techs*: those that need nothing from the era itself. Each target has a *lever*, which scales by one
//! factor all the techs on that way that no earlier target has taken. A later lever then hardly touches an earlier
//! arrival, and techs that a player chooses between keep their proportions. Techs past the last target stay as they are.

mod knobs;
mod percentages;

pub use knobs::knob_levers;

use crate::Goal;
use regent_formats::edit;
use regent_rules::source::{Edit, Origin};
use regent_rules::{EraId, Fault, IdSet, Ruleset, Source, Table, TechId};

#[derive(Clone, Debug, Default)]
pub struct Lever {
    pub techs: Vec<Cost>,
    /// The units, buildings and projects that come with those techs, if production costs are to move.
    pub builds: Vec<Cost>,
    /// The techs whose costs follow it.
    pub reach: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Cost {
    pub key: String,
    pub old: i32,
    pub rounding: Rounding,
    /// The power of a factor that it takes: a half if the game applies it twice.
    pub power: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// As a person would, by at most 2.5% from 20 up.
    Plain,
    /// To a multiple of 5, as Caveman2Cosmos keeps its globals.
    Fives,
}

pub struct Levers {
    pub each: Vec<Lever>,
    build_share: f64,
}

impl Lever {
    pub fn costs(&self) -> impl Iterator<Item = &Cost> {
        self.techs.iter().chain(&self.builds)
    }
}

impl Levers {
    /// Fails if the costs are not in files that could take the edits, so that no game is played in vain.
    pub fn new(rules: &Ruleset, source: &Source, goal: &Goal, eras: &[EraId]) -> Result<Self, Fault> {
        let mut each = if rules.profile.is_c2c() {
            percentages::levers(rules, source, eras)
        } else {
            by_cost(rules, source, eras)
        };
        if goal.build_share == 0.0 {
            each.iter_mut().for_each(|lever| lever.builds.clear());
        }
        let levers = Self { each, build_share: goal.build_share };
        edit::plan(source, &levers.edits(&vec![1.0; eras.len()]))?;
        Ok(levers)
    }

    pub fn of(each: Vec<Lever>, build_share: f64) -> Self {
        Self { each, build_share }
    }

    /// The edits for the levers' positions, each of which is the logarithm of a factor.
    pub fn edits(&self, positions: &[f64]) -> Vec<Edit> {
        let moved = || self.each.iter().zip(positions).filter(|(_, position)| **position != 0.0);
        let mut edits = Vec::new();
        for (lever, position) in moved() {
            edits.extend(lever.techs.iter().filter_map(|cost| cost.scaled(position.exp())));
        }
        for (lever, position) in moved() {
            edits.extend(lever.builds.iter().filter_map(|cost| cost.scaled(self.build_factor(position.exp()))));
        }
        edits
    }

    pub fn build_factor(&self, tech_factor: f64) -> f64 {
        1.0 + self.build_share * (tech_factor - 1.0)
    }
}

/// A record's type for its own cost, and otherwise the key.
pub fn cost_name(key: &str) -> &str {
    key.trim_end_matches(".iCost").trim_end_matches(".cost")
}

impl Cost {
    /// A cost of 0 or less means something else than a price, and one given by `--set` was chosen by the user.
    pub fn at(source: &Source, key: String, rounding: Rounding) -> Option<Self> {
        let node = source.get(&key).ok().filter(|node| node.origin == Origin::File)?;
        node.text.parse().ok().filter(|&old| old > 0).map(|old| Self { key, old, rounding, power: 1.0 })
    }

    pub fn name(&self) -> String {
        cost_name(&self.key).into()
    }

    /// Never rounded against the direction of the change.
    fn scaled(&self, factor: f64) -> Option<Edit> {
        let exact = f64::from(self.old) * factor.powf(self.power);
        let step = match exact {
            20.0.. if self.rounding == Rounding::Fives => 5.0,
            ..100.0 => 1.0,
            ..1_000.0 => 5.0,
            ..10_000.0 => 10.0,
            _ => 100.0,
        };
        let new = (((exact / step).round() * step) as i32).max(1);
        let follows = if exact > f64::from(self.old) { new > self.old } else { new < self.old };
        follows.then(|| Edit { key: self.key.clone(), old: self.old, new })
    }
}

fn by_cost(rules: &Ruleset, source: &Source, eras: &[EraId]) -> Vec<Lever> {
    let field = if rules.civ3.is_some() { "cost" } else { "iCost" };
    let cost = |record: &str| Cost::at(source, format!("{record}.{field}"), Rounding::Plain);
    let lever_of = assign(rules, eras);
    let mut each = vec![Lever::default(); eras.len()];
    for (id, tech) in rules.techs.iter().filter(|(_, tech)| !tech.disabled) {
        if let Some(lever) = each.get_mut(lever_of[id]) {
            lever.techs.extend(cost(&tech.name));
        }
    }
    let units = rules.units.values().map(|unit| (&unit.name, &unit.needs.techs[..]));
    let buildings = rules.buildings.values().map(|one| (&one.name, &one.needs.techs[..]));
    let projects = rules.projects.values().map(|project| (&project.name, project.tech.as_slice()));
    for (name, techs) in units.chain(buildings).chain(projects) {
        if let Some(lever) = each.get_mut(techs.iter().map(|&tech| lever_of[tech]).max().unwrap_or(0)) {
            lever.builds.extend(cost(name));
        }
    }
    each.iter_mut().for_each(|lever| lever.reach = lever.techs.iter().map(Cost::name).collect());
    each
}

/// Each tech's lever, or the number of levers if it lies past them all.
fn assign(rules: &Ruleset, eras: &[EraId]) -> Table<TechId, usize> {
    let open: Vec<IdSet<TechId>> = eras.iter().map(|&era| open_before(rules, era)).collect();
    let lever = |id: TechId| {
        let entered = eras.partition_point(|&era| era <= rules.techs[id].era);
        // In Civ3 it is the last tech of an era that opens the next.
        entered.checked_sub(1).filter(|&last| rules.civ3.is_none() && open[last].contains(id)).unwrap_or(entered)
    };
    rules.techs.ids().map(lever).collect()
}

/// The techs whose prerequisites can all come from before the era.
fn open_before(rules: &Ruleset, era: EraId) -> IdSet<TechId> {
    let (mut open, mut earlier) = (IdSet::new(rules.techs.len()), IdSet::new(rules.techs.len()));
    for (id, _) in rules.techs.iter().filter(|(_, tech)| tech.era < era) {
        earlier.insert(id);
    }
    for (id, tech) in rules.techs.iter() {
        if earlier.contains_all(&tech.needs_all) && earlier.contains_one(&tech.needs_one) {
            open.insert(id);
        }
    }
    open
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The four rounds by which Caveman2Cosmos's authors tuned the tech global and two production globals.
    #[test]
    fn the_globals_follow_the_published_rule() {
        let rounds = [
            ([400, 70, 50], 11.05 / 8.25, [535, 90, 65]),
            ([500, 85, 60], 8.95 / 7.5, [595, 100, 70]),
            ([600, 100, 70], 10.0 / 8.4, [715, 115, 80]),
            ([600, 100, 70], 10.0 / 9.2, [650, 110, 75]),
        ];
        for (old, factor, new) in rounds {
            let [tech, builds @ ..] =
                old.map(|old| Cost { key: String::new(), old, rounding: Rounding::Fives, power: 1.0 });
            let lever = Lever { techs: vec![tech], builds: builds.into(), reach: Vec::new() };
            let edits = Levers { each: vec![lever], build_share: 0.9 }.edits(&[f64::ln(factor)]);
            assert_eq!(edits.iter().map(|edit| edit.new).collect::<Vec<_>>(), new);
        }
    }
}
