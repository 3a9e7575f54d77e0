//! What a level comes to for a human and for an AI in each era, by the formulas that a game calls.

mod civ3;
mod civ4;
mod vp;

use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::{LevelId, Ruleset};
use serde::{Deserialize, Serialize};

/// One thing that levels change, with a value for each era. A role that it does not reach has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub key: String,
    pub label: String,
    pub human: Vec<Option<f64>>,
    pub ai: Vec<Option<f64>>,
}

/// A key, a label, and the value for one player in one era.
type Figure = (&'static str, &'static str, Option<f64>);

/// One game's reading of its levels.
pub(super) trait Reading {
    /// The rules to make the [`Formulas`] from.
    fn rules(&self) -> &Ruleset;

    fn figures(&self, formulas: Formulas, scale: Scale) -> Vec<Figure>;

    /// The advantages that are in no level's fields.
    fn unlisted(&self) -> Vec<String>;
}

pub(super) fn reading(rules: &Ruleset) -> Box<dyn Reading + '_> {
    match (rules.civ3.as_deref(), rules.vp.as_deref()) {
        (Some(tables), _) => Box::new(civ3::Civ3Reading::new(rules, tables)),
        (_, Some(vp)) => Box::new(vp::VpReading { rules, vp }),
        _ => Box::new(civ4::Civ4Reading::new(rules)),
    }
}

/// Whether an AI reads the field from its own level, so that changing it there changes the AIs of every level.
pub(super) fn is_of_own_row(rules: &Ruleset, field: &str) -> bool {
    let names = if rules.civ3.is_some() { civ3::OWN_ROW } else { civ4::OWN_ROW };
    names.split_whitespace().any(|name| name == field)
}

pub(super) fn effects(reading: &dyn Reading, scale: Scale, level: LevelId) -> Vec<Effect> {
    let rules = reading.rules();
    let scale = Scale { level, ..scale };
    let by_era = |role| -> Vec<Vec<Figure>> {
        rules.eras.ids().map(|era| reading.figures(Formulas::new(rules, scale, role, era), scale)).collect()
    };
    let human = by_era(Role::Human);
    let ai = by_era(Role::Ai);
    let effect = |(place, &(key, label, _)): (usize, &Figure)| {
        let row = |eras: &[Vec<Figure>]| eras.iter().map(|figures| figures[place].2).collect();
        Effect { key: key.into(), label: label.into(), human: row(&human), ai: row(&ai) }
    };
    let effects = human.iter().take(1).flatten().enumerate().map(effect);
    effects.filter(|effect| effect.human.iter().chain(&effect.ai).any(Option::is_some)).collect()
}

impl Effect {
    pub fn varies_by_era(&self) -> bool {
        [&self.human, &self.ai].iter().any(|values| values.windows(2).any(|pair| pair[0] != pair[1]))
    }
}

fn amount(value: i32) -> Option<f64> {
    Some(value.into())
}

/// To a tenth of a percent.
fn percent_of(value: i32, plain: i32) -> Option<f64> {
    (plain > 0).then(|| (1000.0 * f64::from(value) / f64::from(plain)).round() / 10.0)
}

/// The percent of the listed hut results that are of some kind.
fn huts(formulas: &Formulas, is_wanted: fn(&regent_rules::Goody) -> bool) -> Option<f64> {
    let results = &formulas.own.own.goodies;
    percent_of(
        results.iter().filter(|&&id| is_wanted(&formulas.rules.goodies[id])).count() as i32,
        results.len() as i32,
    )
}
