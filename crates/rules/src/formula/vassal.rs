//! When a leader submits, and when a vassal may leave.

use super::chain::{define, given, of_leader};
use super::{Consent, Formulas, Grounds, Trace, deny_if};
use crate::tables::Leader;

/// A third team that has the would-be vassal as a land target.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    pub power: i32,
    pub fights_vassal: bool,
    pub fights_master: bool,
}

/// The war that a capitulation would end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defeat {
    pub success: i32,
    pub master_success: i32,
    /// The best success of the vassal's other enemies against it.
    pub others_success: i32,
    pub master_is_worst_enemy: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Submission<'a> {
    pub power: i32,
    pub master_power: i32,
    pub world_power: i32,
    pub teams: i32,
    /// `None` in peace.
    pub defeat: Option<Defeat>,
    pub is_masters_land_target: bool,
    pub neighbours: &'a [Neighbour],
    /// It has half of the master's land and half of its people.
    pub is_large: bool,
    pub near_domination: bool,
}

/// What keeps a leader from submitting, in the order in which the game tests them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Large,
    AboveAverage,
    AboveMaster,
    NearDomination,
    WarSuccess,
}

/// The three powers that a leader compares, and what it makes of them.
#[derive(Clone, Copy, Debug)]
pub struct Weighing {
    pub own: i32,
    pub average: i32,
    pub master: i32,
    /// Added to its attitude to a master in peace.
    pub fear: i32,
    pub consent: Consent,
    /// All that hold, although the game names only the first.
    pub obstacles: [Option<Obstacle>; 5],
}

/// The land and people of a capitulated vassal and of its master, vassals not counted.
#[derive(Clone, Copy, Debug, Default)]
pub struct VassalShares {
    pub land: i32,
    pub land_at_signing: i32,
    pub population: i32,
    pub master_land: i32,
    pub master_land_at_signing: i32,
    pub master_population: i32,
}

impl<T: Trace> Formulas<'_, T> {
    pub fn weigh_submission(&self, leader: &Leader, case: &Submission) -> Weighing {
        let pride = of_leader(leader, "pride", leader.war.vassal_power_modifier, "iVassalPowerModifier");
        let base = if case.defeat.is_some() { ("140 for a capitulation, + this", 140) } else { ("100 + this", 100) };
        let own = self.from(given("its power", case.power)).pct(pride.more(base.0, base.1)).end_as("own");
        let master = self.feared_power(case);
        let mut average = self.from(given("world power", case.world_power)).over(given("living teams", case.teams));
        let mut fear = 0;
        let mut consent = Ok(());
        let power = i64::from(case.power.max(1));
        for third in case.neighbours {
            if third.power > case.power {
                let terms = (("the master's enemy's power", third.power), ("its own", case.power));
                let is_exposed = third.fights_master && !third.fights_vassal;
                consent = consent.and(deny_if(is_exposed, Grounds::TheyAreStrong.since(terms.0, terms.1)));
                average = average
                    .times(given("2 x a stronger neighbour's power", 2 * i64::from(third.power)))
                    .over(given("the power of both", i64::from(third.power) + power));
                fear += (3 * i64::from(third.power) / power - 2).min(100) as i32;
            }
            if third.fights_vassal && !third.fights_master {
                let joined =
                    given("an enemy next door: its power and the master's", power + i64::from(case.master_power));
                average = average.times(joined).over(given("its power", power));
            }
        }
        let average = average.end_as("average");
        let strong = |bar| Grounds::WeAreStrong.since(("its power as it counts it", own), bar);
        let lead = case.defeat.map(|war| war.master_success.saturating_sub(war.success));
        let needed = self.lead_to_subdue();
        let unbeaten =
            |lead| Grounds::Joking.since(("the master's lead in war success", lead), ("lead needed", needed));
        let two_thirds = ("2/3 of the master's", (2 * i64::from(master) / 3) as i32);
        let tests = [
            (Obstacle::Large, deny_if(case.is_large, Grounds::WeAreStrong.plainly())),
            (Obstacle::AboveAverage, deny_if(own > average, strong(("the average power", average)))),
            (Obstacle::AboveMaster, deny_if(3 * i64::from(own) > 2 * i64::from(master), strong(two_thirds))),
            (Obstacle::NearDomination, deny_if(case.near_domination, Grounds::Victory.plainly())),
            (Obstacle::WarSuccess, lead.map_or(Ok(()), |lead| deny_if(lead < needed, unbeaten(lead)))),
        ];
        let consent = tests.iter().fold(consent, |consent, &(_, test)| consent.and(test));
        let obstacles = tests.map(|(obstacle, test)| test.is_err().then_some(obstacle));
        Weighing { own, average, master, fear, consent, obstacles }
    }

    /// By how much a master's war success must exceed that of a leader who is to capitulate.
    pub fn lead_to_subdue(&self) -> i32 {
        self.rules.defines.success_city_captured.saturating_mul(4)
    }

    fn feared_power(&self, case: &Submission) -> i32 {
        let master = self.from(given("the master's power", case.master_power));
        let master = match case.defeat {
            None if case.is_masters_land_target => master,
            None => master.over(given("it is no neighbour", 2)),
            Some(war) => {
                let theirs = i64::from(war.master_success.max(10));
                let ours = i64::from(war.success.max(10)) + (i64::from(war.others_success) - theirs).max(0);
                let master = master
                    .times(given("2 x the master's war success", 2 * theirs))
                    .over(given("the success of both", theirs + ours));
                if war.master_is_worst_enemy { master.pct(given("its worst enemy", 75)) } else { master }
            }
        };
        master.end_as("master")
    }

    pub fn can_revolt(&self, shares: &VassalShares) -> bool {
        let defines = &self.rules.defines;
        // Each side of a comparison is in hundredths, as in the game.
        let reaches = |(what, have): (&'static str, i32), (of, whole): (&'static str, i32), share, name| {
            let bar = self.from(given(of, whole)).times(define(share, name)).subtotal("the bar, in hundredths");
            self.from(given(what, have)).times(given("hundredths", 100)).minus(bar).end_as("over the bar by") >= 0
        };
        let master_land = ("the master's land", shares.master_land);
        let land = ("its land", shares.land);
        let people = (("its population", shares.population), ("the master's population", shares.master_population));
        let has_land = reaches(land, master_land, defines.free_vassal_land_percent, "FREE_VASSAL_LAND_PERCENT");
        let has_people =
            reaches(people.0, people.1, defines.free_vassal_population_percent, "FREE_VASSAL_POPULATION_PERCENT");
        let then = ("its land at signing", shares.land_at_signing);
        let master_then = ("at signing", shares.master_land_at_signing);
        let is_whole = reaches(land, then, defines.vassal_losses_percent, "VASSAL_REVOLT_OWN_LOSSES_FACTOR");
        let master_is_whole =
            reaches(master_land, master_then, defines.master_losses_percent, "VASSAL_REVOLT_MASTER_LOSSES_FACTOR");
        (has_land && has_people) || !is_whole || !master_is_whole
    }
}
