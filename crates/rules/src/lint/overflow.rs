//! Costs that do not fit in the game's 32 bits on the dearest speed, size and level.

use super::{Check, Report, number};
use crate::source::{Kind, Node, Source};

/// A table, and the fields of which the first that a record has gives its percentage.
type Factor = (Kind, &'static [&'static str]);

const RESEARCH: &[&str] = &["iResearchPercent", "ResearchPercent"];

/// The percentages on a cost, in the order in which the game applies them.
fn factors(kind: Kind, is_c2c: bool) -> Vec<Factor> {
    let [global, speed, era, ai]: [&'static [&'static str]; 4] = match kind {
        Kind::Unit => [
            &["UNIT_PRODUCTION_PERCENT"],
            &["iSpeedPercent", "iTrainPercent", "TrainPercent"],
            &["iTrainPercent", "TrainPercent"],
            &["iAITrainPercent", "AITrainPercent"],
        ],
        Kind::Building => [
            &["BUILDING_PRODUCTION_PERCENT"],
            &["iSpeedPercent", "iConstructPercent", "ConstructPercent"],
            &["iConstructPercent", "ConstructPercent"],
            &["iAIConstructPercent", "AIConstructPercent"],
        ],
        Kind::Project => [
            if is_c2c { &["BUILDING_PRODUCTION_PERCENT"] } else { &["PROJECT_PRODUCTION_PERCENT"] },
            &["iSpeedPercent", "iCreatePercent", "CreatePercent"],
            if is_c2c { &[] } else { &["iCreatePercent", "CreatePercent"] },
            &["iAICreatePercent", "AICreatePercent"],
        ],
        _ => {
            let global: &[&str] = if is_c2c { &["TECH_COST_MODIFIER"] } else { &[] };
            let speed = (Kind::Speed, &["iSpeedPercent", "iResearchPercent", "ResearchPercent"][..]);
            return vec![
                (Kind::Define, global),
                (Kind::Level, RESEARCH),
                (Kind::World, RESEARCH),
                speed,
                (Kind::Era, RESEARCH),
            ];
        }
    };
    vec![(Kind::Define, global), (Kind::Speed, speed), (Kind::Era, era), (Kind::Level, ai)]
}

pub(super) fn check(report: &mut Report) {
    let source = report.source;
    let is_c2c = source.profile.is_c2c();
    for kind in [Kind::Tech, Kind::Unit, Kind::Building, Kind::Project] {
        let factors = factors(kind, is_c2c);
        let dearest: Vec<_> = factors.iter().map(|&(table, fields)| dearest(source, table, fields)).collect();
        for record in source.table(kind) {
            let Some((cost, field)) = number(record, "iCost").or_else(|| number(record, "Cost")) else { continue };
            let steps = factors.iter().zip(&dearest).filter_map(|(&(table, fields), &dearest)| {
                let own = own_era(source, record).filter(|_| is_c2c && table == Kind::Era);
                own.map_or(dearest, |era| percent(era, fields))
            });
            let steps: Vec<(i64, &Node)> = steps.collect();
            let Some(reached) = overflow(cost, &steps, is_c2c) else { continue };
            let names = steps
                .iter()
                .map(|(_, record)| &*record.name)
                .filter(|name| source.table(Kind::Define)[0].name != *name);
            let name = &record.name;
            let names = names.collect::<Vec<_>>().join(", ");
            let cause =
                format!("the cost of {name} reaches {reached} in the game's arithmetic, past 32 bits, on {names}");
            report.add(Check::CostOverflow, name.as_str(), field, cause);
        }
    }
}

/// The stock game multiplies in 32 bits before each division. Caveman2Cosmos works in 64 and cuts off the result.
fn overflow(cost: i64, steps: &[(i64, &Node)], is_wide: bool) -> Option<i128> {
    let mut cost = i128::from(cost.max(0));
    let mut largest = 0;
    for &(percent, _) in steps {
        let product = cost.saturating_mul(percent.max(0).into());
        cost = product / 100;
        largest = product.max(largest);
    }
    Some(if is_wide { cost } else { largest }).filter(|&reached| reached > i32::MAX.into())
}

fn percent<'n>(record: &'n Node, fields: &[&str]) -> Option<(i64, &'n Node)> {
    fields.iter().find_map(|field| number(record, field)).map(|(percent, _)| (percent, record))
}

/// Of several that are as dear, the first.
fn dearest<'s>(source: &'s Source, table: Kind, fields: &[&str]) -> Option<(i64, &'s Node)> {
    let replacements = source.replacements.iter().filter(|it| it.kind == table).map(|it| &it.record);
    let records = source.table(table).iter().chain(replacements);
    records.rev().filter_map(|record| percent(record, fields)).max_by_key(|&(percent, _)| percent)
}

fn own_era<'s>(source: &'s Source, record: &'s Node) -> Option<&'s Node> {
    let tech = record.child("PrereqTech").and_then(|tech| source.record(&tech.text)).unwrap_or(record);
    source.record(&tech.child("Era")?.text)
}
