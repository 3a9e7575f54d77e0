//! When a leader starts a war, and on whom.

use super::chain::{given, of_leader};
use super::{Chance, Formulas, Trace, percent};
use crate::tables::{Attitude, Leader, WarKind};

/// The circumstances in which a leader rolls for a war.
#[derive(Clone, Copy, Debug, Default)]
pub struct WarFactors {
    /// The game option.
    pub aggressive_ai: bool,
    pub dagger: bool,
    pub final_war: bool,
    pub in_trouble: bool,
    pub teammates: i32,
    pub vassals: i32,
    /// Unit upkeep as a percent of all costs.
    pub unit_cost_percent: i32,
}

/// The dice of one turn's search for a war, in the order in which they are rolled.
#[derive(Clone, Copy, Debug)]
pub struct WarRolls {
    /// The chance that the level lets it look at all, and then that it does.
    pub level_percent: i32,
    pub mood_percent: i32,
    /// Each kind is chosen if a roll of this many sides is at most its margin. `None` if trouble bars it.
    pub dice: [Option<(i32, i32)>; WarKind::COUNT],
    /// Added to the roll that an attitude can veto.
    pub nerve: [i32; WarKind::COUNT],
}

impl WarRolls {
    /// The chance in one turn that each kind is chosen. It may still find no target.
    pub fn chances(&self) -> [Chance; WarKind::COUNT] {
        let mut left = Chance::new(self.level_percent.into(), 100).and(Chance::new(self.mood_percent.into(), 100));
        self.dice.map(|die| {
            let hit = die.map_or(Chance::new(0, 1), |(sides, margin)| Chance::new(i64::from(margin) + 1, sides.into()));
            let chosen = left.and(hit);
            left = left.and(hit.failing());
            chosen
        })
    }

    /// Whether a roll from 0 to 99 gets past the leader's veto at an attitude.
    pub fn overcomes(&self, leader: &Leader, kind: WarKind, roll: i32, attitude: Attitude) -> bool {
        (roll + self.nerve[kind]).clamp(0, 99) >= leader.war.veto_percents[attitude]
    }

    /// The percent of rolls that do.
    pub fn unvetoed_percent(&self, leader: &Leader, kind: WarKind, attitude: Attitude) -> i32 {
        (0..100).filter(|&roll| self.overcomes(leader, kind, roll, attitude)).count() as i32
    }
}

/// The largest defensive power that each kind of war would take on. `None` if even 0 is too much.
#[derive(Clone, Copy, Debug)]
pub struct PowerLimits {
    pub total_nearby: Option<i32>,
    pub total_distant: Option<i32>,
    pub limited: Option<i32>,
}

/// What makes one target better than another.
#[derive(Clone, Copy, Debug)]
pub struct Prey {
    /// Its land tiles that touch ours.
    pub border_tiles: i32,
    pub objectives: i32,
    /// How near its capital is beside the other capitals, in tiles.
    pub nearness: i32,
    /// How close its cities stand to ours.
    pub closeness: i32,
    pub is_about_to_win: bool,
    /// We hold three quarters of the land that domination needs.
    pub near_domination: bool,
    pub attitude: Attitude,
    pub culture_stage: i32,
}

/// In financial trouble, a leader whose roll is below this wants a war all the more.
pub(super) const EAGER_RAND: i32 = 100;

impl<T: Trace> Formulas<'_, T> {
    pub fn war_rolls(&self, leader: &Leader, factors: &WarFactors) -> WarRolls {
        let members = factors.teammates + 1;
        let rands = WarKind::ALL.map(|kind| {
            let mut sides = self.from(of_leader(leader, "1 turn in", leader.war.rands[kind], kind.rand_field()));
            if factors.vassals > 0 {
                sides = sides
                    .times(given("members", members))
                    .over(given("members and vassals", members + factors.vassals));
            }
            if factors.final_war && kind == WarKind::Total { sides.over(given("a final war", 4)) } else { sides }.end()
        });
        let is_eager = |kind| rands[kind] < EAGER_RAND || (kind == WarKind::Total && factors.dagger);
        let favoured = WarKind::ALL.map(|kind| factors.in_trouble && is_eager(kind));
        let is_opposed = factors.in_trouble && !factors.dagger;
        let is_open = |kind| !is_opposed || favoured[if kind == WarKind::Dogpile { kind } else { WarKind::Total }];
        let is_aggressive = factors.aggressive_ai || factors.dagger;
        let spending = self
            .from(given("unit upkeep, in percent of all costs", factors.unit_cost_percent))
            .minus(given("the usual share", 7))
            .at_least(0)
            .over(given("half", 2));
        let margin = match factors.aggressive_ai {
            true => spending.times(given("Aggressive AI", 4)).over(given("thirds", 3)).plus(given("Aggressive AI", 1)),
            false => spending.times(given("two", 2)).over(given("thirds", 3)),
        };
        let margin = margin.end_as("the margin of the roll for total war");
        WarRolls {
            level_percent: self.from(self.of_game_level(self.game.ai.declare_war_percent, "iAIDeclareWarProb")).end(),
            mood_percent: if is_aggressive || favoured.contains(&true) { 100 } else { 75 },
            dice: WarKind::ALL
                .map(|kind| is_open(kind).then(|| (rands[kind], if kind == WarKind::Total { margin } else { 0 }))),
            nerve: WarKind::ALL.map(|kind| 10 * (i32::from(is_aggressive) + i32::from(favoured[kind]) - kind as i32)),
        }
    }

    /// The power that a leader believes it has.
    pub fn bold_power(&self, power: i32, aggressive_ai: bool) -> i32 {
        let power = self.from(given("our power", power));
        if aggressive_ai { power.times(given("Aggressive AI", 4)).over(given("thirds", 3)) } else { power }.end()
    }

    pub fn power_limits(&self, leader: &Leader, bold_power: i32) -> PowerLimits {
        let bar = |ratio, tag| self.from(given("our power", bold_power)).pct(of_leader(leader, "ratio", ratio, tag));
        // Total war counts the defender at two thirds.
        let total = |ratio, tag| {
            let thirds = bar(ratio, tag).times(given("the defender counts 2/3", 3)).minus(given("it must be below", 1));
            (thirds.end() >= 0).then(|| thirds.over(given("the defender counts 2/3", 2)).end())
        };
        PowerLimits {
            total_nearby: total(leader.war.nearby_ratio, "iMaxWarNearbyPowerRatio"),
            total_distant: total(leader.war.distant_ratio, "iMaxWarDistantPowerRatio"),
            limited: Some(
                bar(leader.war.limited_ratio, "iLimitedWarPowerRatio").minus(given("it must be below", 1)).end(),
            )
            .filter(|&limit| limit >= 0),
        }
    }

    pub fn dogpile_limit(&self, bold_power: i32, target_enemies_power: i32) -> Option<i32> {
        let halves = self
            .from(given("our power", bold_power))
            .plus(given("the power of the target's enemies", target_enemies_power))
            .times(given("the defender counts 3/2", 2))
            .minus(given("it must be below", 1));
        (halves.end() >= 0).then(|| halves.over(given("the defender counts 3/2", 3)).end())
    }

    pub fn prey_score(&self, prey: &Prey, aggressive_ai: bool) -> i32 {
        let land = self
            .from(given("4 for each of its tiles on our border", 4 * i64::from(prey.border_tiles)))
            .and(given("its resources", 40 * i64::from(prey.objectives)));
        let mut score = land.and(given("a near capital", 3 * prey.nearness / if land.end() > 0 { 2 } else { 3 }));
        if prey.closeness == 0 {
            score = score.over(given("no city of its is close", if aggressive_ai { 4 } else { 2 }));
        }
        score = score.and(given("close cities", prey.closeness));
        if prey.is_about_to_win {
            score = score.plus(given("it is about to win", 1)).times(given("it is about to win", 8));
        }
        if prey.near_domination {
            score = score.times(given("domination is near", if aggressive_ai { 6 } else { 4 }));
        }
        score = score.times(given("attitude", 16 >> prey.attitude as i32));
        match prey.culture_stage {
            ..=1 => score,
            stage => score.over(given("we are going for culture", if stage == 2 { 3 } else { 8 })),
        }
        .end()
    }

    /// A number of turns of preparation at the standard speed, at this game's.
    pub fn preparation_turns(&self, turns: i32) -> i32 {
        percent(turns, percent(self.speed.scales.train.saturating_add(50), 10_000) / 150)
    }
}
