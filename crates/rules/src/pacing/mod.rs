//! How long each era is, by the count of its techs.
//!
//! A player leaves an era with its first tech of a later one. The *full count* is every tech up to the era's end, and
//! that one; the *least count* is the shortest route to it. Their mean, over the last era's, is the era's *checkpoint*:
//! the share of a game after which it should end.

mod historical;
mod route;

pub(crate) use historical::range_define;
pub use route::{Route, Router};

use crate::formula::{Formulas, Role, Scale};
use crate::ids::{EraId, Id, SpeedId, TechId};
use crate::tables::{ResearchSystem, Ruleset};

/// One era that can be left. Both counts are from the game's start.
#[derive(Clone, Debug)]
pub struct EraCount {
    pub era: EraId,
    pub techs: usize,
    /// The sum of its own techs' `iCost`.
    pub cost: i64,
    pub full: usize,
    /// The shortest way out, which ends with the tech that enters a later era.
    pub least: Route,
    /// From 0 to 1.
    pub share: f64,
}

impl EraCount {
    pub fn mid(&self) -> f64 {
        (self.full + self.least.techs.len()) as f64 / 2.0
    }
}

/// The eras up to the last that can be left. One without techs takes no share of the game.
pub fn count_eras(rules: &Ruleset) -> Vec<EraCount> {
    let router = Router::new(rules);
    let mut counts = Vec::<EraCount>::new();
    let mut so_far = 0;
    for era in rules.eras.ids() {
        let later: Vec<TechId> = rules.techs.ids().filter(|&tech| rules.techs[tech].era > era).collect();
        let Some(mut least) = router.least(&later) else { break };
        // Under deadlines it takes no tech of the next era to leave one.
        let entry = usize::from(rules.systems.research == ResearchSystem::Overflow);
        if let Some(last) = least.techs.pop_if(|_| entry == 0) {
            least.cost -= i64::from(rules.techs[last].cost);
        }
        let own = rules.techs.values().filter(|tech| tech.era == era && !tech.disabled);
        let techs = own.clone().count();
        let cost = own.map(|tech| i64::from(tech.cost)).sum();
        so_far += techs;
        counts.push(EraCount { era, techs, cost, full: so_far + entry, least, share: 0.0 });
    }
    let whole = counts.last().map_or(1.0, EraCount::mid);
    counts.iter_mut().filter(|count| count.full > 1).for_each(|count| count.share = count.mid() / whole);
    counts
}

/// The turn at a share of a game, with a half rounded up.
pub fn turn_at(share: f64, turns: i32) -> i32 {
    // 18.7% of 500 turns is a half, which binary fractions may put just under.
    const SLACK: f64 = 1e-7;
    libm::floor(share * f64::from(turns) + 0.5 + SLACK) as i32
}

/// The turn on which each counted era's row ends, where a calendar follows the eras. Caveman2Cosmos's has a row for each,
/// and one more that splits the first.
pub fn row_ends(rules: &Ruleset, counts: &[EraCount], speed: SpeedId) -> Option<Vec<i32>> {
    let rows = &rules.speeds[speed].calendar;
    let extra = match rows.len().checked_sub(counts.len())? {
        _ if rules.speeds[speed].follows_eras => 0,
        extra @ ..=1 if rules.profile.is_c2c() => extra,
        _ => return None,
    };
    Some((extra..extra + counts.len()).map(|last| rows[..=last].iter().map(|row| row.turns).sum()).collect())
}

/// The year in which each counted era ends: its own `iEndYear`, or else the speed's year at its row's end or checkpoint.
pub fn end_years(rules: &Ruleset, counts: &[EraCount], speed: SpeedId) -> Vec<i32> {
    let formulas = Formulas::new(rules, Scale { speed, ..Scale::standard(rules) }, Role::Human, EraId::new(0));
    let years: Vec<i32> = match row_ends(rules, counts, speed) {
        // A row that aims at a year may stop some days short of it.
        Some(ends) => {
            ends.iter().map(|&turn| formulas.date(turn)).map(|end| end.year().saturating_add(end.month() / 6)).collect()
        }
        None => counts.iter().map(|count| formulas.date(turn_at(count.share, formulas.game_length())).year()).collect(),
    };
    counts.iter().zip(years).map(|(count, year)| rules.eras[count.era].end_year.unwrap_or(year)).collect()
}

/// The era whose years hold a year, by [`end_years`].
pub fn era_in_year(end_years: &[i32], year: i32) -> EraId {
    EraId::new(end_years.iter().position(|&end| year < end).unwrap_or(end_years.len()))
}
