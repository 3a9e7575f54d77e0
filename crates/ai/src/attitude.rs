//! How a leader feels about a rival.

use crate::prelude::*;

/// The turns for which things have held between this player and one rival.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counters {
    same_religion: i32,
    different_religion: i32,
    open_borders: i32,
    /// How many of the techs that the rival was given have been forgotten.
    pub forgotten_techs: i32,
    /// Whether the rival has a city near one of ours, on the same landmass.
    pub is_neighbour: bool,
}

const NEIGHBOURLY_DISTANCE: i32 = 9;

impl Mind {
    pub(crate) fn count_feelings(&mut self, view: View) {
        let (me, reviews_borders) = (view.me(), self.is_due(view, 10));
        for rival in view.rivals() {
            let counters = &mut self.feelings[rival.id];
            let faiths = me.state_religion().zip(rival.state_religion());
            let count =
                |counter: &mut i32, holds: bool| *counter = if holds { *counter + 1 } else { (*counter - 1).max(0) };
            count(&mut counters.same_religion, faiths.is_some_and(|(own, theirs)| own == theirs));
            count(&mut counters.different_religion, faiths.is_some_and(|(own, theirs)| own != theirs));
            counters.open_borders += i32::from(me.open_borders.contains(rival.id));
            let decay = crate::leader(view).trade.received_tech_decay;
            if counters.forgotten_techs < rival.techs_received && decay > 0 {
                counters.forgotten_techs +=
                    i32::from(crate::Roll::Diplomacy.dice(view, rival.id.index()).about(1).one_in(decay));
            }
            if reviews_borders {
                let is_near = |tile, own: &City| {
                    view.grid().distance(own.tile, tile) <= NEIGHBOURLY_DISTANCE
                        && crate::area_of(view, own.tile) == crate::area_of(view, tile)
                };
                counters.is_neighbour = view
                    .foreign_cities()
                    .any(|city| city.owner == rival.id && view.cities().any(|own| is_near(city.tile, own)));
            }
        }
    }

    pub(crate) fn attitude(&self, view: View, rival: &Rival) -> Attitude {
        match self.regard(view, rival) {
            ..=-10 => Attitude::Furious,
            -9..=-3 => Attitude::Annoyed,
            -2..=2 => Attitude::Cautious,
            3..=9 => Attitude::Pleased,
            10.. => Attitude::Friendly,
        }
    }

    fn regard(&self, view: View, rival: &Rival) -> i32 {
        let (me, own, theirs) =
            (view.me(), &crate::leader(view).feelings, &view.rules().leaders[rival.leader].feelings);
        let (counters, relation) = (&self.feelings[rival.id], &me.relations[rival.id]);
        let peace_weight = own.peace_weight + self.quirk % own.peace_weight_rand.max(1);
        let kinship = 4 - (peace_weight - theirs.peace_weight - theirs.peace_weight_rand / 2).abs()
            + own.warmonger_respect.min(theirs.warmonger_respect);
        let since = view.turn() - relation.changed.unwrap_or(0);
        let war_or_peace = match me.enemies.contains(rival.id) {
            true => own.at_war.after(since) - 3,
            false => own.at_peace.after(since) + own.open_borders.after(counters.open_borders),
        };
        let religion = match me.state_religion().zip(rival.state_religion()) {
            Some((faith, other)) if faith == other => {
                own.same_religion.after(counters.same_religion) + i32::from(view.holds_holy_city(faith))
            }
            Some((faith, _)) => {
                own.different_religion.after(counters.different_religion) - i32::from(view.holds_holy_city(faith))
            }
            None => 0,
        };
        own.base
            + rival.terms().own.own.attitude
            + if rival.role == Role::Ai { kinship } else { 0 }
            + if counters.is_neighbour { percent(own.close_borders, 60) } else { 0 }
            + war_or_peace
            + religion
            + percent(relation.wars_suffered, own.declared_war_percent)
    }
}
