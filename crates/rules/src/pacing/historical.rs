//! What the historical calendar, whose date follows research, needs of the rules.

use crate::fault::Fault;
use crate::ids::{EraId, TechId};
use crate::tables::Ruleset;

impl Ruleset {
    /// Each era's share of its techs' costs that is paid, from the share of each tech. An era's techs all take the same
    /// percentages, so their base costs weigh them.
    pub fn research_progress(&self, paid: impl Fn(TechId) -> f64) -> Vec<(EraId, f64)> {
        let mut sums = self.eras.map(|_| (0.0, 0.0));
        for (id, tech) in self.techs.iter().filter(|(_, tech)| !tech.disabled) {
            let cost = f64::from(tech.cost.max(1));
            let (known, all) = sums[tech.era];
            sums[tech.era] = (known + cost * paid(id), all + cost);
        }
        sums.iter().filter(|(_, (known, _))| *known > 0.0).map(|(era, (known, all))| (era, known / all)).collect()
    }

    pub fn check_historical_years(&self) -> Result<(), Fault> {
        let mut eras = self.techs.values().filter(|tech| !tech.disabled).map(|tech| &self.eras[tech.era]);
        let Some(era) = eras.find(|era| era.historical_years.is_none()) else { return Ok(()) };
        let fault = Fault::new(format!("historical-calendar needs the years of {}", era.name));
        Err(fault.hint(format!("define {} and {}", range_define(&era.name, "START"), range_define(&era.name, "END"))))
    }
}

/// The define that holds an era's `START` or `END`.
pub(crate) fn range_define(era: &str, end: &str) -> String {
    format!("HISTORICAL_ACCURATE_ERA_RANGE_{}_{end}", era.rsplit("ERA_").next().unwrap_or(era))
}
