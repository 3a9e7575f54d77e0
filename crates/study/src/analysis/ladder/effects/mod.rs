//! What a level comes to for a human and for an AI in each era, by the formulas that a game calls.

mod civ3;
mod civ4;
mod reading;
mod vp;

use reading::{Figure, Reading};
use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::source::Profile;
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

pub(super) fn reading(rules: &Ruleset) -> Box<dyn Reading + '_> {
    match rules.profile {
        Profile::Civ3 => Box::new(civ3::Civ3Reading::new(rules)),
        Profile::Vp2020 | Profile::Vp5 => Box::new(vp::VpReading { rules }),
        _ => Box::new(civ4::Civ4Reading::new(rules)),
    }
}

/// Whether an AI reads the field from its own level, so that changing it there changes the AIs of every level.
pub(super) fn is_of_own_row(rules: &Ruleset, field: &str) -> bool {
    let names = if rules.profile == Profile::Civ3 { civ3::OWN_ROW } else { civ4::OWN_ROW };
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
