//! The facts that many decisions share: the player's units, and the threats to it.

use crate::catalog::UnitCategory;
use crate::strength::attack_strength;
use crate::weights::Weights;
use regent_game::{Grid, TileId, View};
use regent_rules::{Domain, IdSet, Purpose};

/// The enemies on one tile that could attack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    pub tile: TileId,
    pub strength: i64,
    pub at_sea: bool,
    pub is_animal: bool,
}

#[derive(Clone)]
pub(crate) struct Survey {
    pub counts: [i32; UnitCategory::COUNT],
    pub threats: Vec<Threat>,
    /// The tiles that a threat could reach next turn.
    pub danger: IdSet<TileId>,
    /// Expenses as a percent of its gold and research.
    pub expense_percent: i32,
    /// How many units have each role: the one that a soldier was trained for, or another unit's main purpose.
    pub roles: [i32; Purpose::Other as usize + 1],
    /// The guards that all its cities want.
    pub guards_wanted: i32,
    /// At war with a civilization.
    pub at_war: bool,
}

impl Survey {
    pub fn new(view: View) -> Self {
        let danger = IdSet::new(view.grid().tiles().len());
        Self {
            counts: [0; UnitCategory::COUNT],
            threats: Vec::new(),
            danger,
            expense_percent: 0,
            roles: [0; Purpose::Other as usize + 1],
            guards_wanted: 0,
            at_war: false,
        }
    }

    pub fn count(&self, category: UnitCategory) -> i32 {
        self.counts[category as usize]
    }

    pub fn in_role(&self, role: Purpose) -> i32 {
        self.roles[role as usize]
    }

    /// The strength of the land armies within reach of a tile, animals aside.
    pub fn threat_near(&self, weights: &Weights, grid: &Grid, tile: TileId) -> i64 {
        let armies = self.threats.iter().filter(|threat| !threat.at_sea && !threat.is_animal);
        armies
            .filter(|threat| grid.step_distance(threat.tile, tile) <= weights.turn.threat_range)
            .map(|threat| threat.strength)
            .sum()
    }

    pub fn spot_threats(&mut self, view: View) {
        let rules = view.rules();
        self.threats.clear();
        self.danger.clear();
        for unit in view.hostiles().filter(|unit| rules.units[unit.kind].attacks()) {
            let kind = &rules.units[unit.kind];
            let at_sea = kind.domain == Domain::Sea;
            match self.threats.iter_mut().rev().find(|threat| threat.tile == unit.tile && threat.at_sea == at_sea) {
                Some(threat) => threat.strength += attack_strength(rules, unit),
                None => self.threats.push(Threat {
                    tile: unit.tile,
                    strength: attack_strength(rules, unit),
                    at_sea,
                    is_animal: kind.animal,
                }),
            }
            let in_reach = &view.grid().near(unit.tile)[..if kind.moves > 1 || kind.shoots() { 25 } else { 9 }];
            for &tile in in_reach.iter().flatten() {
                let is_safe =
                    kind.animal && view.surface(tile).owner.is_some() && !unit.trespasses_on(view.surface(tile));
                if !is_safe && view.land(tile).is_some_and(|land| land.is_water() == at_sea) {
                    self.danger.insert(tile);
                }
            }
        }
    }
}
