//! Research toward a distant tech, a step at a time.

use super::session::Session;
use crate::problem::{Answer, Problem};
use regent_game::{Command, View};
use regent_rules::TechId;

/// The nearest tech on the way to the goal that can be researched now. Of alternatives the cheapest is tried first.
fn first_step(view: View, goal: TechId) -> Option<TechId> {
    let mut way = vec![goal];
    let mut next = 0;
    while let Some(&id) = way.get(next) {
        next += 1;
        if view.can_research(id) {
            return Some(id);
        }
        let tech = &view.rules().techs[id];
        let mut needs: Vec<TechId> = tech.needs_all.iter().copied().filter(|&need| !view.has_met_need(need)).collect();
        if !tech.needs_one.iter().any(|&need| view.has_met_need(need)) {
            let open = tech.needs_one.iter().copied().filter(|&need| view.has_a_way_to(need));
            needs.extend(open.min_by_key(|&need| (!view.can_research(need), view.tech_cost(need))));
        }
        needs.retain(|need| !way.contains(need) && view.may_learn(id));
        way.extend(needs);
    }
    None
}

impl Session {
    pub(super) fn set_goal(&mut self, goal: TechId) -> Answer<()> {
        let step = first_step(self.view(), goal).ok_or_else(|| Problem::refused("no research leads to that tech"))?;
        self.send(&Command::Research(step))?;
        self.desk.goal = (step != goal).then_some(goal);
        Ok(())
    }

    /// Takes the next step once the last is learnt.
    pub(super) fn pursue_goal(&mut self) {
        if let Some(goal) = self.desk.goal.filter(|_| self.view().me().research.is_none())
            && self.set_goal(goal).is_err()
        {
            self.desk.goal = None;
        }
    }
}
