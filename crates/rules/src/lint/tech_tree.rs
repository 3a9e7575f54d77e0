//! Cycles among techs, and techs that nobody can reach.

use super::{Check, Report};
use crate::ids::{Id, Table, TechId};
use crate::source::{Kind, Node, PLACEHOLDER, Profile, Source};
use crate::tables::{Ruleset, Tech};
use std::collections::BTreeSet;

pub(super) struct TechTree<'r> {
    rules: &'r Ruleset,
    /// For each tech, those that list it as a prerequisite.
    leads_to: Table<TechId, Vec<TechId>>,
}

pub(super) fn prerequisites(tech: &Tech) -> impl Iterator<Item = TechId> {
    tech.needs_all.iter().chain(&tech.needs_one).copied()
}

impl<'r> TechTree<'r> {
    pub fn new(rules: &'r Ruleset) -> Self {
        let mut leads_to = rules.techs.map(|_| Vec::new());
        for (id, tech) in rules.techs.iter() {
            prerequisites(tech).for_each(|earlier| leads_to[earlier].push(id));
        }
        Self { rules, leads_to }
    }

    /// The techs that a player comes to know who is given some and can never research others.
    pub fn reach(&self, granted: &[TechId], barred: &[TechId]) -> Table<TechId, bool> {
        self.reach_waiving(granted, barred, true)
    }

    /// The techs that are within reach only by way of this one, itself among them.
    pub fn behind(&self, tech: TechId, within_reach: &Table<TechId, bool>) -> Table<TechId, bool> {
        let without = self.reach_waiving(&[], &[tech], false);
        within_reach.iter().map(|(id, &reached)| reached && !without[id]).collect()
    }

    /// Caveman2Cosmos of 2019 waives a required tech that the player can never research.
    fn reach_waiving(&self, granted: &[TechId], barred: &[TechId], waives_barred: bool) -> Table<TechId, bool> {
        let techs = &self.rules.techs;
        let waives = self.rules.profile == Profile::C2c2019;
        let is_waived = |id: TechId| waives && (techs[id].disabled || (waives_barred && barred.contains(&id)));
        let mut known = techs.map(|_| false);
        granted.iter().for_each(|&id| known[id] = true);
        let mut waiting: Vec<TechId> = techs.iter().map(|(id, _)| id).collect();
        while let Some(id) = waiting.pop() {
            let tech = &techs[id];
            let is_open = tech.needs_all.iter().all(|&it| known[it] || is_waived(it))
                && (tech.needs_one.is_empty() || tech.needs_one.iter().any(|&it| known[it]));
            if !known[id] && is_open && !tech.disabled && !barred.contains(&id) {
                known[id] = true;
                waiting.extend(&self.leads_to[id]);
            }
        }
        known
    }

    pub fn check(&self, report: &mut Report) {
        let records = report.source.table(Kind::Tech);
        self.report_cycles(report, records);
        // Without all of these, a tech may only seem out of reach.
        let is_whole = ![Kind::Tech, Kind::Civilization, Kind::Level].iter().any(|&kind| report.source.is_broken(kind));
        let reached = self.reach_of_anyone();
        for (id, tech) in self.rules.techs.iter().filter(|(_, tech)| !tech.disabled) {
            let name = &tech.name;
            let record = &records[id.index()];
            if !reached[id] && is_whole {
                let cause = match prerequisites(tech).find(|&it| !reached[it]).map(|it| &self.rules.techs[it]) {
                    Some(earlier) if earlier.disabled => format!("it needs {}, which is disabled", earlier.name),
                    Some(earlier) => format!("it needs {}, which nobody can reach", earlier.name),
                    None => "each is barred from it or from a tech that it needs".into(),
                };
                let cause = format!("no civilization can research {name}: {cause}");
                report.add(Check::UnreachableTech, name, title(record), cause);
            } else if tech.cost <= 0 && has_a_cost(record) && self.is_paid_for(report.source, id) {
                let cause = format!("{name} costs {}, which makes it nearly free and does not disable it", tech.cost);
                report.add(Check::FreeTech, name, cost_field(record).unwrap_or(record), cause);
            }
        }
    }

    /// Whether some civilization that can be played has to research the tech, and may.
    fn is_paid_for(&self, source: &Source, tech: TechId) -> bool {
        let civs = self.rules.civs.values().zip(source.table(Kind::Civilization));
        let played = civs.filter(|(civ, record)| civ.playable || record.has_on("bPlayable")).map(|(civ, _)| civ);
        let starts: BTreeSet<_> = played.map(|civ| (&civ.free_techs, &civ.barred_techs)).collect();
        let pays = |&(free, barred): &(&Vec<TechId>, &Vec<TechId>)| {
            !free.contains(&tech) && !barred.contains(&tech) && (barred.is_empty() || self.reach(free, barred)[tech])
        };
        starts.is_empty() || starts.iter().any(pays)
    }

    fn reach_of_anyone(&self) -> Table<TechId, bool> {
        let levels = self.rules.levels.values();
        let by_level: BTreeSet<TechId> =
            levels.flat_map(|it| it.free_techs.iter().chain(&it.ai.free_techs)).copied().collect();
        let starts: BTreeSet<_> = self.rules.civs.values().map(|civ| (&civ.free_techs, &civ.barred_techs)).collect();
        let mut reached = self.rules.techs.map(|_| false);
        for (free, barred) in starts {
            let granted: Vec<TechId> = free.iter().chain(&by_level).copied().collect();
            self.reach(&granted, barred).iter().for_each(|(id, &is_known)| reached[id] |= is_known);
        }
        reached
    }

    /// A search in depth, with a stack of its own: a chain of techs may be longer than the call stack allows.
    fn report_cycles(&self, report: &mut Report, records: &[Node]) {
        const MOST_NAMED: usize = 12;
        let techs = &self.rules.techs;
        let mut seen = techs.map(|_| false);
        let mut on_path = techs.map(|_| None);
        for (start, _) in techs.iter() {
            let mut path = Vec::new();
            let mut next = Some(start);
            loop {
                if let Some(id) = next.filter(|&id| !std::mem::replace(&mut seen[id], true)) {
                    on_path[id] = Some(path.len());
                    path.push((id, prerequisites(&techs[id])));
                }
                let Some((id, earlier)) = path.last_mut() else { break };
                let id = *id;
                next = earlier.next();
                match next.map(|next| (next, on_path[next])) {
                    Some((first, Some(position))) => {
                        let names = path[position..].iter().take(MOST_NAMED).map(|(id, _)| &*techs[*id].name);
                        let more = (path.len() - position > MOST_NAMED).then_some("...");
                        let names: Vec<&str> = names.chain(more).chain([&*techs[first].name]).collect();
                        let cause = format!("these techs form a cycle, each needing the next: {}", names.join(", "));
                        let link = mention(&records[id.index()], &techs[first].name);
                        report.add(Check::TechCycle, &techs[id].name, link, cause);
                    }
                    Some(_) => {}
                    None => {
                        on_path[id] = None;
                        path.pop();
                    }
                }
            }
        }
    }
}

pub(super) fn cost_field(tech: &Node) -> Option<&Node> {
    ["iCost", "cost", "Cost"].into_iter().find_map(|tag| tech.child(tag))
}

/// A cost that is no number has a finding of its own.
fn has_a_cost(tech: &Node) -> bool {
    let is_number =
        |cost: &Node| cost.children.is_empty() && (cost.text.is_empty() || cost.text.parse::<i32>().is_ok());
    !tech.name.starts_with(PLACEHOLDER) && cost_field(tech).is_none_or(is_number)
}

fn title(record: &Node) -> &Node {
    record.child("Type").unwrap_or(record)
}

fn mention<'n>(tech: &'n Node, prerequisite: &str) -> &'n Node {
    let lists = ["AndPreReqs", "OrPreReqs"].into_iter().filter_map(|list| tech.child(list));
    lists.flat_map(|list| [list].into_iter().chain(&list.children)).find(|it| it.text == prerequisite).unwrap_or(tech)
}
