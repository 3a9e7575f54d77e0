//! The historical calendar of later Caveman2Cosmos, whose date follows research and not turns.

use super::arithmetic::formulas;
use regent_rules::pacing::EraCount;
use regent_rules::{EraId, Fault, Ruleset};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct HistoricalEra {
    pub era: String,
    pub start_year: i32,
    pub end_year: i32,
    /// The year once every player has paid for the era's least route, and for all techs up to its end.
    pub least_route_year: i32,
    pub full_route_year: i32,
}

impl HistoricalEra {
    pub fn list(rules: &Ruleset, counts: &[EraCount]) -> Result<Vec<Self>, Fault> {
        rules.check_historical_years()?;
        let formulas = formulas(rules, rules.standard.speed);
        let year = |is_known: &dyn Fn(_) -> bool| {
            let progress: Vec<(EraId, f64)> = rules.research_progress(|tech| f64::from(u8::from(is_known(tech))));
            formulas.historical_year(&progress, 1).unwrap_or(rules.defines.start_year)
        };
        let row = |count: &EraCount| {
            let era = &rules.eras[count.era];
            let [start_year, end_year] = era.historical_years?;
            Some(Self {
                era: era.name.clone(),
                start_year,
                end_year,
                least_route_year: year(&|tech| count.least.techs.contains(&tech)),
                full_route_year: year(&|tech| rules.techs[tech].era <= count.era),
            })
        };
        Ok(counts.iter().filter(|count| count.techs > 0).filter_map(row).collect())
    }
}
