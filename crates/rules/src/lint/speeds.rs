//! Speeds whose percentages disagree with their length.

use super::{Check, Report, number};
use crate::ids::SpeedId;
use crate::source::{Kind, Node, Profile};
use crate::tables::Ruleset;
use std::ops::RangeInclusive;

/// How a value goes with the length of a game.
#[derive(Clone, Copy)]
enum Scaling {
    /// It decides where in the tech tree a game ends.
    Close,
    /// The stock speeds scale some of these less, and some more: Marathon has 200 for units and 400 for barbarians.
    Loose,
    /// The same for one that falls as games get longer.
    Inverse,
}

/// Civ4's names. Civilization V's lack the `i`.
const FIELDS: [(Scaling, &str); 3] = [
    (Scaling::Close, "iResearchPercent iConstructPercent iSpeedPercent"),
    (
        Scaling::Loose,
        "iTrainPercent iCreatePercent iGrowthPercent iBuildPercent iImprovementPercent iGreatPeoplePercent \
         iAnarchyPercent iBarbPercent iGoldenAgePercent iFeatureProductionPercent iUnitDiscoverPercent \
         iUnitHurryPercent iUnitTradePercent iUnitGreatWorkPercent iHurryConscriptAngerPercent iVictoryDelayPercent \
         GoldPercent CulturePercent FaithPercent",
    ),
    (Scaling::Inverse, "iInflationPercent"),
];

impl Scaling {
    /// The values that suit a speed which is `ratio` times as long as one with `usual`.
    fn fitting(self, usual: i64, ratio: f64) -> RangeInclusive<i64> {
        let (powers, [low, high]) = match self {
            // The original game's Marathon costs 15% more than its length.
            Self::Close => ([1.0, 1.0], [0.9, 1.2]),
            Self::Loose => ([0.5, 1.5], [0.85, 1.15]),
            Self::Inverse => ([-0.5, -1.5], [0.85, 1.15]),
        };
        let [one, other] = powers.map(|power| usual as f64 * libm::pow(ratio, power));
        (one.min(other) * low).floor() as i64..=(one.max(other) * high).ceil() as i64
    }
}

/// One speed's value of something that scales.
struct Figure<'s> {
    speed: SpeedId,
    turns: i64,
    value: i64,
    key: String,
    place: &'s Node,
}

pub(super) fn check(report: &mut Report, rules: &Ruleset) {
    check_rows(report);
    let source = report.source;
    let turns = rules.speeds.map(|speed| speed.calendar.iter().map(|span| i64::from(span.turns)).sum::<i64>());
    let speeds = || rules.speeds.ids().zip(source.table(Kind::Speed)).filter(|&(speed, _)| turns[speed] > 0);
    for (scaling, names) in FIELDS {
        for name in names.split_whitespace() {
            let name = if source.profile.is_vp() { name.trim_start_matches('i') } else { name };
            let figures = speeds().filter_map(|(speed, record)| {
                let (value, place) = number(record, name)?;
                Some(Figure { speed, turns: turns[speed], value, key: format!("{}.{name}", record.name), place })
            });
            compare(report, rules, scaling, &figures.collect::<Vec<_>>());
        }
    }
    // A speed that a culture level does not list gets 0, and so that level at once.
    let levels = rules.culture_levels.values().zip(source.table(Kind::CultureLevel));
    for (level, record) in levels.filter(|_| source.real.is_none()) {
        let figures = speeds().map(|(speed, speed_record)| {
            let key = format!("{}.SpeedThresholds.{}", record.name, speed_record.name);
            let place = source.get(&key).unwrap_or(record);
            Figure { speed, turns: turns[speed], value: level.thresholds[speed].into(), key, place }
        });
        compare(report, rules, Scaling::Loose, &figures.collect::<Vec<_>>());
    }
}

/// The standard speed is the measure, unless all others agree with one another and not with it.
fn compare(report: &mut Report, rules: &Ruleset, scaling: Scaling, figures: &[Figure]) {
    let fitting =
        |figure: &Figure, usual: &Figure| scaling.fitting(usual.value, figure.turns as f64 / usual.turns as f64);
    let fits = |figure: &Figure, usual: &Figure| fitting(figure, usual).contains(&figure.value);
    let Some(standard) = figures.iter().find(|it| it.speed == rules.standard.speed) else { return };
    let others = || figures.iter().filter(|it| it.speed != standard.speed);
    let is_outvoted = others().count() > 1 && others().all(|other| !fits(other, standard));
    let nearest = others().min_by_key(|other| other.turns.abs_diff(standard.turns));
    let usual = nearest.filter(|usual| is_outvoted && others().all(|other| fits(other, usual))).unwrap_or(standard);
    for figure in figures.iter().filter(|figure| usual.value > 0 && !fits(figure, usual)) {
        let Figure { key, value, turns, .. } = figure;
        let (low, high) = fitting(figure, usual).into_inner();
        let cause = format!(
            "{key} is {value}, and the speed's {turns} turns call for {low} to {high}: {} has {} for {} turns",
            rules.speeds[usual.speed].name, usual.value, usual.turns
        );
        report.add(Check::SpeedMismatch, key, figure.place, cause);
    }
}

/// In 2019 Caveman2Cosmos writes out of bounds when a merging record inherits its rows.
fn check_rows(report: &mut Report) {
    let source = report.source;
    for part in source.speed_parts.iter().filter(|_| source.profile == Profile::C2c2019) {
        let is_first = source.record(&part.name).is_some_and(|record| record.loc == part.loc)
            || source.replacements.iter().any(|it| it.record.loc == part.loc);
        if !is_first && part.child("GameTurnInfos").is_none_or(|rows| rows.is_blank()) {
            let cause = format!("this {} has no rows of its own, and the game overruns memory to copy them", part.name);
            report.add(Check::RowlessSpeed, part.name.as_str(), part, cause);
        }
    }
}
