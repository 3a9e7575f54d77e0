//! The facts that many decisions share, gathered once a turn.

use crate::prelude::*;
use crate::strength::might;

/// The enemies on one tile that could attack.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Threat {
    pub tile: TileId,
    pub might: i64,
    pub at_sea: bool,
    pub is_animal: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Survey {
    #[serde(with = "saved::ByName::<Duty>")]
    counts: [i32; Duty::COUNT],
    pub threats: Vec<Threat>,
    /// The tiles that a threat could reach next turn.
    pub danger: IdSet<TileId>,
    /// Expenses as a percent of its gold and research.
    pub strain: i32,
    /// The units whose main purpose each is, and the guards that the cities want between them.
    #[serde(with = "saved::ByName::<Purpose>")]
    roles: [i32; Purpose::Other as usize + 1],
    pub guards_wanted: i32,
    /// At war with a civilization.
    pub at_war: bool,
}

impl Survey {
    pub fn new(view: View) -> Self {
        let danger = IdSet::new(view.grid().tiles().len());
        Self {
            counts: [0; Duty::COUNT],
            threats: Vec::new(),
            danger,
            strain: 0,
            roles: [0; Purpose::Other as usize + 1],
            guards_wanted: 0,
            at_war: false,
        }
    }

    pub fn count(&self, duty: Duty) -> i32 {
        self.counts[duty as usize]
    }

    pub fn in_role(&self, role: Purpose) -> i32 {
        self.roles[role as usize]
    }

    /// The might of the land armies within reach of a tile, animals aside.
    pub fn menace(&self, grid: &Grid, tile: TileId) -> i64 {
        const REACH: i32 = 3;
        let armies = self.threats.iter().filter(|threat| !threat.at_sea && !threat.is_animal);
        armies.filter(|threat| grid.step_distance(threat.tile, tile) <= REACH).map(|threat| threat.might).sum()
    }

    fn spot_threats(&mut self, view: View) {
        let rules = view.rules();
        self.threats.clear();
        self.danger.clear();
        for unit in view.hostiles().filter(|unit| rules.units[unit.kind].attacks()) {
            let kind = &rules.units[unit.kind];
            let at_sea = kind.domain == Domain::Sea;
            match self.threats.iter_mut().rev().find(|threat| threat.tile == unit.tile && threat.at_sea == at_sea) {
                Some(threat) => threat.might += might(rules, unit),
                None => self.threats.push(Threat {
                    tile: unit.tile,
                    might: might(rules, unit),
                    at_sea,
                    is_animal: kind.animal,
                }),
            }
            let in_reach = &view.grid().near(unit.tile)[..if kind.moves > 1 { 25 } else { 9 }];
            for &tile in in_reach.iter().flatten() {
                let is_safe = kind.animal && view.surface(tile).owner.is_some();
                if !is_safe && view.land(tile).is_some_and(|land| land.is_water() == at_sea) {
                    self.danger.insert(tile);
                }
            }
        }
    }
}

impl Mind {
    pub(crate) fn take_survey(&mut self, view: View) {
        let survey = &mut self.survey;
        survey.counts.fill(0);
        survey.roles.fill(0);
        for unit in view.units() {
            survey.counts[self.catalog.duties[unit.kind] as usize] += 1;
            survey.roles[view.rules().units[unit.kind].purpose as usize] += 1;
            self.errands.enrol(unit);
        }
        survey.spot_threats(view);
        survey.at_war = view.me().enemies.meets(view.living());
        survey.strain = 100 - view.me().accounts.funded.max(-900);
    }

    /// How many units of the duty exist or are being built.
    pub(crate) fn planned(&self, view: View, duty: Duty) -> i32 {
        self.survey.count(duty) + view.cities().filter(|city| self.is_training(city, duty)).count() as i32
    }

    pub(crate) fn is_training(&self, city: &City, duty: Duty) -> bool {
        matches!(city.order(), Some(Order::Unit(kind)) if self.catalog.duties[kind] == duty)
    }
}
