//! The eras' counts and the routes to techs, as an answer gives them.

use super::arithmetic::{formulas, in_percent};
use crate::setup::{counts_hold, has_gateways};
use crate::text::words::{listed, title};
use regent_rules::pacing::{self, EraCount, Router};
use regent_rules::{Fault, Ruleset};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct EraRow {
    pub era: String,
    pub techs_in_era: usize,
    pub full_count: usize,
    pub least_count: usize,
    /// The last tech of the least route.
    pub entry_tech: String,
    pub mid_count: f64,
    pub end_share_pct: f64,
    /// Where the longest speed's row for the era ends, if its rows follow the eras.
    pub shipped_eternity_share_pct: Option<f64>,
    #[serde(rename = "era_iCost_sum")]
    pub era_cost: i64,
    #[serde(rename = "least_iCost_to_leave")]
    pub least_cost: i64,
    /// The shares to judge a player against who takes every tech, or the fewest.
    pub full_route_share_pct: f64,
    pub least_route_share_pct: f64,
}

impl EraRow {
    pub fn list(rules: &Ruleset, counts: &[EraCount]) -> Vec<Self> {
        let longest = rules.speeds.ids().map(|speed| (formulas(rules, speed).game_length(), speed)).max();
        let shipped = |index: usize| {
            let (turns, speed) = longest?;
            Some(in_percent(f64::from(pacing::row_ends(rules, counts, speed)?[index]) / f64::from(turns), 3))
        };
        let row = |(index, count): (usize, &EraCount)| Self {
            era: rules.eras[count.era].name.clone(),
            techs_in_era: count.techs,
            full_count: count.full,
            least_count: count.least.techs.len(),
            entry_tech: count.least.techs.last().map(|&tech| rules.techs[tech].name.clone()).unwrap_or_default(),
            mid_count: count.mid(),
            end_share_pct: in_percent(count.share, 2),
            shipped_eternity_share_pct: shipped(index),
            era_cost: count.cost,
            least_cost: count.least.cost,
            full_route_share_pct: in_percent(count.share * count.full as f64 / count.mid(), 2),
            least_route_share_pct: in_percent(count.share * count.least.techs.len() as f64 / count.mid(), 2),
        };
        counts.iter().enumerate().map(row).collect()
    }
}

/// Why the counts are not to be trusted, where they are not.
pub fn count_warnings(rules: &Ruleset, counts: &[EraCount]) -> Vec<Fault> {
    let eras = |is_meant: fn(&EraCount) -> bool| {
        let names = counts.iter().filter(|count| count.techs > 0 && is_meant(count));
        Some(listed(names.map(|count| title(&rules.eras[count.era].name)))).filter(|names| !names.is_empty())
    };
    let no_gateway = eras(|count| !has_gateways(count)).filter(|_| !counts_hold(counts)).map(|eras| {
        Fault::new(format!(
            "the eras' turns are guessed by counting techs, and poorly here: under half are needed to leave {eras}"
        ))
        .hint("run `regent simulate` and give its folder as --checkpoints, or give a table of when each era should end")
    });
    let unproven = eras(|count| !count.least.is_proven)
        .map(|eras| Fault::new(format!("there are too many routes to try, so the least count of {eras} may be high")));
    let no_exit = counts.is_empty().then(|| {
        Fault::new("no era can be left: no tech of a later one can be researched")
            .hint("`regent inspect --check` finds the techs that nobody can reach")
    });
    [no_gateway, unproven, no_exit].into_iter().flatten().collect()
}

#[derive(Clone, Debug, Serialize)]
pub struct RouteToTech {
    pub tech: String,
    pub count: usize,
    #[serde(rename = "iCost_sum")]
    pub cost: i64,
    /// Whether no shorter route can exist.
    pub proven: bool,
    /// In an order in which they can be researched.
    pub techs: Vec<String>,
}

impl RouteToTech {
    pub fn find(rules: &Ruleset, name: &str) -> Result<Self, Fault> {
        let goal = rules.techs.find(name)?;
        let tech = rules.techs[goal].name.clone();
        let route = Router::new(rules).least(&[goal]).ok_or_else(|| {
            Fault::new(format!("no route leads to {tech}: it is disabled, or behind a disabled tech or a cycle"))
                .hint("`regent inspect --check` finds the cause")
        })?;
        let techs: Vec<String> = route.techs.iter().map(|&step| rules.techs[step].name.clone()).collect();
        Ok(Self { tech, count: techs.len(), cost: route.cost, proven: route.is_proven, techs })
    }
}
