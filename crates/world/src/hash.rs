//! The hash by which two games are told apart.

use crate::state::World;
use regent_rules::{MoodSystem, StableHasher};
use std::hash::{Hash, Hasher};

impl World<'_> {
    /// A hash of the whole state but for its caches. Two games that differ anywhere soon differ here.
    pub fn hash(&self) -> u64 {
        let mut state = StableHasher::default();
        (self.turn, self.active, self.outcome, &self.religions, &self.offers, &self.agreements, &self.sessions)
            .hash(&mut state);
        (&self.corporations, self.explosions).hash(&mut state);
        self.map.hash_state(&mut state);
        if !self.rules.properties.is_empty() {
            self.map.properties.hash(&mut state);
            self.cities.values().for_each(|city| city.properties.hash(&mut state));
        }
        if self.rules.systems.crime {
            self.cities.values().for_each(|city| city.criminals.hash(&mut state));
        }
        if self.rules.systems.leader_growth.is_some() {
            self.players
                .values()
                .for_each(|it| (&it.changed_traits, it.leader_level, it.culture_made).hash(&mut state));
        }
        if self.rules.systems.mood == MoodSystem::Needs {
            self.hash_further_systems(&mut state);
        }
        self.players.values().for_each(|player| player.hash_state(self.rules, &mut state));
        self.cities.values().for_each(|city| city.hash_state(&mut state));
        self.units.values().filter(|unit| unit.alive).for_each(|unit| unit.hash(&mut state));
        state.finish()
    }

    /// The state of the systems that come with needs.
    fn hash_further_systems(&self, state: &mut impl Hasher) {
        self.city_states.hash(state);
        self.release_turn.hash(state);
        self.need_medians.hash(state);
        self.camps.hash(state);
        self.cleared_camps.hash(state);
        self.dig_sites.hash(state);
        self.pillaged.hash(state);
        self.unpaid_bonuses.hash(state);
        self.awards.hash(state);
        self.unpaid_gifts.hash(state);
        self.congress.hash(state);
        for player in self.players.values() {
            player.policy_culture.hash(state);
            player.policies.hash(state);
            player.golden_age_points.hash(state);
            player.golden_ages_earned.hash(state);
            player.approval.hash(state);
            player.supply.hash(state);
            player.caravans.hash(state);
            player.great_people_by_kind.hash(state);
            player.route_upkeep.hash(state);
            player.near_victories.hash(state);
            player.stances.hash(state);
            player.tribute.hash(state);
            player.earned.hash(state);
            (&player.piety, player.heritage, player.friends, player.allies, &player.monopolies, &player.tied_up)
                .hash(state);
        }
        for city in self.cities.values() {
            city.founder.hash(state);
            city.was_first_capital.hash(state);
            city.is_puppet.hash(state);
            city.approval.hash(state);
            city.need_yields.hash(state);
            city.needy.hash(state);
            city.great_people_by_kind.hash(state);
            city.finds.hash(state);
            (city.expansions, &city.congregation, &city.works, &city.tallies).hash(state);
        }
    }
}
