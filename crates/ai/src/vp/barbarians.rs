//! What the barbarians make for: any target in sight within the level's range. Each camp keeps a guard.

use crate::prelude::*;
use regent_rules::HandicapField;

pub(crate) struct Raid {
    pub targets: Vec<TileId>,
    /// In turns of movement.
    land_range: i32,
    sea_range: i32,
    camp: ImprovementId,
}

/// Until their release they leave alone all that lies inside borders.
pub(crate) fn plan_raids(view: View) -> Option<Raid> {
    let camp = view.rules().standard.camp.filter(|_| view.rules().systems.barbarians == BarbarianSystem::Camps)?;
    let seen = view.hostiles().map(|unit| unit.tile).chain(view.foreign_cities().map(|city| city.tile));
    let targets = seen.filter(|&tile| view.are_barbarians_loose() || view.surface(tile).owner.is_none()).collect();
    let [land_range, sea_range] =
        [HandicapField::LandRange, HandicapField::SeaRange].map(|handicap| view.formulas().handicap(handicap));
    Some(Raid { targets, land_range, sea_range, camp })
}

impl Raid {
    /// In steps.
    pub fn reach(&self, kind: &UnitType) -> i32 {
        kind.moves * if kind.domain == Domain::Sea { self.sea_range } else { self.land_range }
    }

    pub fn is_guard(&self, view: View, unit: &Unit) -> bool {
        view.surface(unit.tile).improvement == Some(self.camp) && view.units_at(unit.tile).count() == 1
    }
}
