//! Civics, the state religion and the spaceship's launch.

use crate::prelude::*;

const REVIEW_TURNS: i32 = 5;
/// A revolution must pay for its anarchy within this many turns.
const PAYBACK_TURNS: i32 = 40;
const TURNS_BETWEEN_REVOLUTIONS: i32 = 25;
const TURNS_BETWEEN_CONVERSIONS: i32 = 15;

impl Mind {
    pub(crate) fn govern(&mut self, seat: &mut Seat) {
        let view = seat.view();
        if view.me().anarchy_turns > 0 || view.me().cities.is_empty() {
            return;
        }
        let change =
            self.is_due(view, REVIEW_TURNS).then(|| self.conversion(view).or_else(|| self.revolution(view))).flatten();
        if self.goal == crate::goal::Goal::Space && is_ship_whole(view) {
            _ = seat.send(&Command::Launch);
        }
        let turn = seat.view().turn();
        let me = seat.view().me();
        let is_painless = seat.view().rules().leaders[me.leader]
            .traits
            .iter()
            .any(|&it| seat.view().rules().traits[it].max_anarchy == Some(0));
        match change.filter(|change| seat.send(change).is_ok()) {
            Some(Command::Convert(_)) => self.next_conversion = turn + TURNS_BETWEEN_CONVERSIONS,
            Some(_) => self.next_revolution = turn + if is_painless { 10 } else { TURNS_BETWEEN_REVOLUTIONS },
            None => {}
        }
    }

    pub(crate) fn civic_worth(&self, view: View, id: CivicId) -> i64 {
        if let Some(worth) = crate::civ3::government_worth(view, id) {
            return worth;
        }
        let civic = &view.rules().civics[id];
        let me = view.me();
        let in_force = me.civics[civic.category] == Some(id);
        let cities = me.cities.len() as i64;
        let envy =
            if civic.envy > 0 && in_force { 100 } else { i64::from(me.civic_anger) * i64::from(civic.envy.signum()) };
        let worth = self.civic_effects_worth(view, &civic.effects, in_force)
            + envy * i64::from(me.population) / 3
            + i64::from(civic.ai_weight) * cities;
        let favoured =
            if view.personality().favorite_civic == Some(id) { worth.max(0) / 4 + 60 * cities + 200 } else { 0 };
        worth + favoured - 120 * i64::from(view.civic_upkeep(id))
    }

    fn revolution(&self, view: View) -> Option<Command> {
        let me = view.me();
        if view.turn() < self.next_revolution || me.revolution_wait > 0 {
            return None;
        }
        let mut civics = Vec::new();
        let mut gain = 0;
        for (id, category) in view.rules().civic_categories.iter() {
            let others = category
                .civics
                .iter()
                .filter(|&&civic| Some(civic) != me.civics[id] && view.has_civic_available(civic));
            let Some((worth, best)) = others.map(|&civic| (self.civic_worth(view, civic), civic)).max() else {
                continue;
            };
            let now = me.civics[id].map_or(0, |civic| self.civic_worth(view, civic));
            // A Civ3 government's worth is the whole empire's output, of which a small part is much.
            if worth
                > now
                    + now.abs() / if view.rules().systems.government == GovernmentSystem::Governments { 50 } else { 8 }
            {
                civics.push(best);
                gain += worth - now;
            }
        }
        let output: i64 =
            view.cities().map(|city| i64::from(city.output.yields.dot(Yields::of_tile([50, 190, 100])))).sum();
        let pays =
            gain * i64::from(scaled_turns(view, PAYBACK_TURNS)) > output * i64::from(view.revolution_anarchy(&civics));
        (pays && !civics.is_empty()).then_some(Command::Revolution(civics))
    }

    fn conversion(&self, view: View) -> Option<Command> {
        let command =
            Command::Convert(Some(crate::faith::best_religion(view).filter(|_| view.turn() >= self.next_conversion)?));
        view.check(&command).ok().map(|()| command)
    }
}

fn is_ship_whole(view: View) -> bool {
    let mut parts =
        view.rules().projects.iter().filter_map(|(id, project)| Some((view.me().projects[id], project.part?)));
    parts.all(|(built, part)| built >= if part.risk_percent > 0 { part.full } else { part.least })
}
