//! The fewest techs that lead to a goal, from no known tech. Of two routes as short, the cheaper wins.
//!
//! Alternative prerequisites share ancestors, so the shortest branch of each is not the shortest route. This is a
//! branch and bound over sets of techs: a set starts as what the goal needs on every route, and grows by one
//! alternative, with all that it needs, until the goal can be researched within it.

use crate::ids::{Id, IdSet, Table, TechId};
use crate::tables::{ResearchSystem, Ruleset, Tech};
use fixedbitset::FixedBitSet;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// How many techs the search may look at, over all its sets. No mod comes near; a made-up tree could take for ever.
const MOST_WORK: usize = 30_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// In an order in which they can be researched.
    pub techs: Vec<TechId>,
    /// The sum of their `iCost`.
    pub cost: i64,
    /// Whether the search ran to its end. If not, a shorter route may exist.
    pub is_proven: bool,
}

pub struct Router<'r> {
    techs: Cow<'r, Table<TechId, Tech>>,
    /// The techs that can ever be researched, each after what it needs.
    order: Vec<TechId>,
    /// For each of those, itself and what lies on every route to it.
    musts: Table<TechId, Option<FixedBitSet>>,
}

impl<'r> Router<'r> {
    pub fn new(rules: &'r Ruleset) -> Self {
        let techs = gated_by_era(rules);
        let order = researchable(&techs, techs.ids().filter(|&id| !techs[id].disabled).collect()).0;
        let mut router = Self { musts: Table::filled(techs.len(), None), techs, order };
        // An alternative that comes later in the order can only take techs out of a set, so this settles.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &id in &router.order {
                let must = Some(router.must(id));
                has_changed |= must != router.musts[id];
                router.musts[id] = must;
            }
        }
        router
    }

    fn must(&self, id: TechId) -> FixedBitSet {
        let tech = &self.techs[id];
        let musts = |&id: &TechId| self.musts[id].as_ref();
        let shared = tech.needs_one.iter().filter_map(musts).cloned().reduce(|shared, way| &shared & &way);
        let mut must = shared.unwrap_or_else(|| FixedBitSet::with_capacity(self.techs.len()));
        tech.needs_all.iter().filter_map(musts).for_each(|needed| must.union_with(needed));
        must.insert(id.index());
        must
    }

    /// The least route to any one of the goals, if one can be reached.
    pub fn least(&self, goals: &[TechId]) -> Option<Route> {
        let mut open: Vec<FixedBitSet> = goals.iter().filter_map(|&goal| self.musts[goal].clone()).collect();
        open.sort_by_cached_key(|set| std::cmp::Reverse(set.count_ones(..)));
        let mut best = None::<Route>;
        let mut seen = BTreeSet::new();
        let mut work = 0;
        while let Some(set) = open.pop() {
            let size = set.count_ones(..);
            let shortest = best.as_ref().map_or(usize::MAX, |best| best.techs.len());
            if size > shortest || !seen.insert(set.clone()) {
                continue;
            }
            work += self.order.len();
            if let Some(best) = best.as_mut().filter(|_| work > MOST_WORK) {
                best.is_proven = false;
                break;
            }
            let (techs, stuck) =
                researchable(&self.techs, self.order.iter().copied().filter(|id| set.contains(id.index())).collect());
            if stuck.is_empty() {
                let cost = techs.iter().map(|&id| i64::from(self.techs[id].cost)).sum();
                if best.as_ref().is_none_or(|best| (size, cost) < (shortest, best.cost)) {
                    best = Some(Route { techs, cost, is_proven: true });
                }
            } else if size < shortest {
                open.extend(self.branches(&set, &stuck));
            }
        }
        best
    }

    /// Larger sets, the smallest last, of which every route through this one holds at least one.
    fn branches(&self, set: &FixedBitSet, stuck: &[TechId]) -> Vec<FixedBitSet> {
        let grown = |tech: &TechId| -> Vec<FixedBitSet> {
            let ways = self.techs[*tech].needs_one.iter().filter(|way| !set.contains(way.index()));
            ways.filter_map(|&way| Some(set | self.musts[way].as_ref()?)).collect()
        };
        let lacks_a_way = |tech: &&TechId| !self.techs[**tech].needs_one.iter().any(|way| set.contains(way.index()));
        // The tech that costs most to satisfy bounds the search soonest.
        let choices = stuck.iter().filter(lacks_a_way).map(grown).filter(|sets| !sets.is_empty());
        let dearest = choices.max_by_key(|sets| sets.iter().map(|set| set.count_ones(..)).min());
        // If each has an alternative in the set, they wait for one another, and any may break the circle.
        let mut sets = dearest.unwrap_or_else(|| stuck.iter().flat_map(grown).collect());
        sets.sort_by_cached_key(|set| std::cmp::Reverse(set.count_ones(..)));
        sets
    }
}

/// Under deadlines a tech also needs every required tech of the eras before its own.
fn gated_by_era(rules: &Ruleset) -> Cow<'_, Table<TechId, Tech>> {
    if rules.systems.research != ResearchSystem::Deadlines {
        return Cow::Borrowed(&rules.techs);
    }
    let mut techs = rules.techs.clone();
    techs.values_mut().for_each(|tech| {
        tech.needs_all.extend(rules.eras.values().take(tech.era.index()).flat_map(|era| &era.required_techs))
    });
    Cow::Owned(techs)
}

/// Those of the techs that can be researched with no others, in an order that works, and the rest.
fn researchable(techs: &Table<TechId, Tech>, mut left: Vec<TechId>) -> (Vec<TechId>, Vec<TechId>) {
    let mut known = IdSet::new(techs.len());
    let mut order = Vec::new();
    loop {
        let before = order.len();
        left.retain(|&id| {
            let is_open = known.contains_all(&techs[id].needs_all) && known.contains_one(&techs[id].needs_one);
            if is_open {
                known.insert(id);
                order.push(id);
            }
            !is_open
        });
        if order.len() == before {
            return (order, left);
        }
    }
}
