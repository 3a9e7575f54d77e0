//! The levers of a game whose techs each have their own cost.
//!
//! The techs are laid out along one axis, on which each era is 1 long and holds its techs from the cheapest to the
//! dearest. A player enters an era with one of its *entry techs*: those that need nothing from the era itself. So the
//! way to a target is paid in the earlier techs and the entry techs, and the target's lever stands in the middle of
//! those that no earlier target has. Between two levers the logarithm of the factor is a straight line. Past the last
//! target's entry techs it goes back to 0.

use super::cost::{Cost, Scaling};
use super::limits::{Gap, Limits};
use super::order::{CostOrder, Link, prerequisites};
use super::rounding::Rounding;
use super::set::Levers;
use regent_rules::source::Profile;
use regent_rules::{EraId, Id, IdSet, Ruleset, Source, Table, TechId};

/// Past this the tree would dwarf the rest of the game, which is a job for the speed's percentages.
const MOST_FACTOR: f64 = 4.0;
/// By how much the factor may change over the length of an era, between two levers.
const MOST_CHANGE_IN_AN_ERA: f64 = 3.0;
/// The same past the last target. The stock games' costs grow by more in each era, so they go on rising.
const FADE_IN_AN_ERA: f64 = 1.5;

/// A lever that has techs, and its place on the axis.
#[derive(Clone, Copy)]
struct Knot {
    lever: usize,
    place: f64,
}

pub fn levers(rules: &Ruleset, source: &Source, targets: &[EraId]) -> Levers {
    let field = match rules.profile {
        Profile::Civ3 => "cost",
        _ if source.has_civ5_tables() => "Cost",
        _ => "iCost",
    };
    let key = |record: &str| format!("{record}.{field}");
    let places = places(rules);
    let is_movable = |id: TechId| {
        let tech = &rules.techs[id];
        !tech.disabled && Cost::at(source, key(&tech.name), Rounding::Plain, Scaling::default()).is_some()
    };
    let lever_of = assign(rules, targets);
    let middle = |is_meant: &dyn Fn(TechId) -> bool| {
        let techs = rules.techs.iter().filter(|&(id, _)| is_meant(id) && is_movable(id));
        let weighted = techs.map(|(id, tech)| (f64::from(tech.cost), places[id]));
        let total: f64 = weighted.clone().map(|(cost, _)| cost).sum();
        (total > 0.0).then(|| weighted.map(|(cost, place)| cost * place).sum::<f64>() / total)
    };
    let knots = knots((0..targets.len()).map(|lever| middle(&|id| lever_of[id] == Some(lever))));
    let last_era = targets.last().copied().unwrap_or_default();
    let entries = middle(&|id| lever_of[id].is_some() && rules.techs[id].era >= last_era);
    let fade_from = entries.unwrap_or(last_era.index() as f64).max(knots.last().map_or(0.0, |knot| knot.place));
    let scaling = |id: TechId| Scaling {
        lever: lever_of[id],
        weights: weights(&knots, places[id]),
        fade: (places[id] - fade_from).max(0.0) * FADE_IN_AN_ERA.ln(),
    };

    let rounding = Rounding::like(rules.techs.values().map(|tech| tech.cost));
    let tech_cost = |id: TechId| {
        let tech = &rules.techs[id];
        // Nobody researches a disabled tech, so it moves only to stay in order.
        let scaling = if tech.disabled { Scaling::default() } else { scaling(id) };
        Cost::at(source, key(&tech.name), rounding.clone(), scaling).unwrap_or(Cost::fixed(tech.cost))
    };
    let techs: Vec<Cost> = rules.techs.ids().map(tech_cost).collect();
    let links =
        prerequisites(rules).map(|(need, tech)| Link { earlier: need.index(), later: tech.index(), ratio: 1.0 });

    let units = rules.units.values().map(|unit| (&unit.name, &unit.needs.techs[..]));
    let buildings = rules.buildings.values().map(|one| (&one.name, &one.needs.techs[..]));
    let projects = rules.projects.values().map(|project| (&project.name, project.tech.as_slice()));
    let build_cost = |(name, needs): (&String, &[TechId])| {
        let latest = needs.iter().copied().max_by(|&one, &other| places[one].total_cmp(&places[other]));
        let at_the_start = || Scaling { lever: Some(0), weights: weights(&knots, 0.0), fade: 0.0 };
        Cost::at(source, key(name), Rounding::Plain, latest.map_or_else(at_the_start, scaling))
    };
    let mut builds: Vec<Cost> = units.chain(buildings).chain(projects).filter_map(build_cost).collect();
    let build_rounding = Rounding::like(builds.iter().map(|cost| cost.old));
    builds.iter_mut().for_each(|cost| cost.rounding = build_rounding.clone());

    let gap = |pair: &[Knot]| Gap {
        earlier: pair[0].lever,
        later: pair[1].lever,
        most: (pair[1].place - pair[0].place) * MOST_CHANGE_IN_AN_ERA.ln(),
    };
    let movable = rules.techs.iter().filter(|&(id, _)| is_movable(id));
    Levers {
        order: CostOrder::new(&techs, links),
        limits: Limits { most_factor: MOST_FACTOR, gaps: knots.windows(2).map(gap).collect() },
        reach: movable.map(|(id, tech)| (tech.name.clone(), scaling(id).weights)).collect(),
        ..Levers::of(targets.len(), techs, builds)
    }
}

/// Each tech's place on the axis. Techs of one cost stand together, unless one needs the other.
fn places(rules: &Ruleset) -> Table<TechId, f64> {
    /// A limit, since prerequisites may form a cycle.
    const MOST_DEPTH: usize = 64;
    let price = |id: TechId| (rules.techs[id].era, rules.techs[id].cost);
    let alike: Vec<_> = prerequisites(rules).filter(|&(need, tech)| price(need) == price(tech)).collect();
    let mut depths = Table::filled(rules.techs.len(), 0_usize);
    for &(need, tech) in std::iter::repeat_n(&alike, MOST_DEPTH).flatten() {
        depths[tech] = (depths[need] + 1).max(depths[tech]);
    }
    let rank = |id: TechId| (price(id), depths[id]);
    let mut ranks: Vec<_> = rules.techs.iter().filter(|(_, tech)| !tech.disabled).map(|(id, _)| rank(id)).collect();
    ranks.sort_unstable();
    let place = |id: TechId| {
        let era = rules.techs[id].era;
        let first = ranks.partition_point(|((other, _), _)| *other < era);
        let count = ranks.partition_point(|((other, _), _)| *other <= era) - first;
        let ties = ranks.partition_point(|other| *other < rank(id))..ranks.partition_point(|other| *other <= rank(id));
        let middle = (ties.start + ties.end) as f64 / 2.0;
        era.index() as f64 + (middle - first as f64) / count.max(1) as f64
    };
    rules.techs.ids().map(place).collect()
}

/// From the middle of each lever's techs. One dear entry tech could otherwise put a lever past the next.
fn knots(middles: impl Iterator<Item = Option<f64>>) -> Vec<Knot> {
    const LEAST_GAP: f64 = 0.5;
    let mut knots: Vec<Knot> = Vec::new();
    for (lever, middle) in middles.enumerate() {
        let earliest = knots.last().map_or(0.0, |knot| knot.place + LEAST_GAP);
        knots.extend(middle.map(|middle| Knot { lever, place: middle.max(earliest) }));
    }
    knots
}

/// The shares of the levers on either side of a place.
fn weights(knots: &[Knot], place: f64) -> Vec<f64> {
    let Some(last) = knots.last() else { return Vec::new() };
    let next = knots.partition_point(|knot| knot.place <= place);
    let before = knots[next.saturating_sub(1)];
    let after = knots.get(next).unwrap_or(last);
    let share = if before.lever == after.lever { 0.0 } else { (place - before.place) / (after.place - before.place) };
    let mut weights = vec![0.0; last.lever + 1];
    weights[before.lever] += 1.0 - share;
    weights[after.lever] += share;
    weights
}

/// The first target whose way each tech lies on.
fn assign(rules: &Ruleset, targets: &[EraId]) -> Table<TechId, Option<usize>> {
    let open: Vec<IdSet<TechId>> = targets.iter().map(|&era| open_before(rules, era)).collect();
    let lever = |id: TechId| {
        let entered = targets.partition_point(|&era| era <= rules.techs[id].era);
        // In Civ3 it is the last tech of an era that opens the next.
        let as_entry = entered.checked_sub(1).filter(|&last| {
            rules.systems.research == regent_rules::ResearchSystem::Overflow && open[last].contains(id)
        });
        as_entry.or((entered < targets.len()).then_some(entered))
    };
    rules.techs.ids().map(lever).collect()
}

/// The techs whose prerequisites can all come from before the era.
fn open_before(rules: &Ruleset, era: EraId) -> IdSet<TechId> {
    let mut earlier = IdSet::new(rules.techs.len());
    for (id, _) in rules.techs.iter().filter(|(_, tech)| tech.era < era) {
        earlier.insert(id);
    }
    let mut open = IdSet::new(rules.techs.len());
    for (id, tech) in rules.techs.iter() {
        if earlier.contains_all(&tech.needs_all) && earlier.contains_one(&tech.needs_one) {
            open.insert(id);
        }
    }
    open
}
