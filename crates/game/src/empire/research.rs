//! Research, and all that follows from learning a tech.

use crate::prelude::*;
use regent_rules::source::Profile;

impl Game<'_> {
    pub(crate) fn tech_cost(&self, player: PlayerId, tech: TechId) -> i32 {
        if self.is_vp() {
            return self.vp_tech_cost(player, tech);
        }
        match self.formulas(player).civ3() {
            Some(formulas) => formulas.tech_cost(tech, self.met_knowers(player, tech), self.living.len() as i32),
            None => self.formulas(player).tech_cost(tech, self.team(player).len() as i32),
        }
    }

    /// Whether the player has yet to learn the tech and ever may, prerequisites aside. Civ3 bars those of later eras.
    pub(crate) fn may_learn(&self, player: PlayerId, id: TechId) -> bool {
        let player = &self.players[player];
        let tech = &self.rules.techs[id];
        (tech.repeats || !player.techs.contains(id))
            && !tech.disabled
            && (tech.era <= player.era || self.civ3().is_none())
            && (!tech.is_global || self.tech_knowers[id].is_empty())
            && !self.rules.civs[player.civ].barred_techs.contains(&id)
            && tech.needs_buildings.iter().all(|&(class, count)| player.building_counts[class] >= count)
    }

    pub(crate) fn can_research(&self, player: PlayerId, id: TechId) -> bool {
        let techs = &self.players[player].techs;
        let tech = &self.rules.techs[id];
        self.may_learn(player, id)
            && tech.needs_all.iter().all(|&needed| self.has_met_need(player, needed))
            && techs.contains_one(&tech.needs_one)
    }

    /// Caveman2Cosmos of 2019 waives a prerequisite that the player can never research.
    #[inline]
    pub(crate) fn has_met_need(&self, player: PlayerId, needed: TechId) -> bool {
        self.players[player].techs.contains(needed)
            || (self.rules.profile == Profile::C2c2019 && !self.may_learn(player, needed))
    }

    /// How many living players that this one has met know the tech.
    pub(crate) fn met_knowers(&self, player: PlayerId, tech: TechId) -> i32 {
        self.players[player].met.shared(self.tech_knowers[tech]).len() as i32
    }

    pub(crate) fn research_modifier(&self, player: PlayerId, tech: TechId) -> i32 {
        let paths =
            self.rules.techs[tech].needs_one.iter().filter(|&&needed| self.players[player].techs.contains(needed));
        let modifier = self.formulas(player).research_modifier(
            self.met_knowers(player, tech),
            self.living.len() as i32,
            paths.count() as i32,
        );
        modifier.saturating_add(self.catch_up(player, tech))
    }

    pub(crate) fn collect_research(&mut self, id: PlayerId, beakers: i32) {
        let player = &self.players[id];
        let formulas = self.formulas(id);
        if !player.has_settled || player.anarchy_turns > 0 || player.role == Role::Barbarian {
            return;
        }
        if let Some(civ3) = self.civ3() {
            return self.fund_research(id, beakers, civ3);
        }
        let stored = player.research_overflow;
        self.players[id].research_overflow = match player.research {
            None => stored.saturating_add(formulas.research_rate(beakers, 100)),
            Some(tech) => {
                let modifier = self.research_modifier(id, tech);
                let progress =
                    formulas.research_rate(beakers, modifier).saturating_add(formulas.spent_overflow(stored, modifier));
                formulas.stored_overflow(self.add_beakers(id, tech, progress), modifier)
            }
        };
    }

    /// Returns the beakers past the tech's cost.
    pub(crate) fn add_beakers(&mut self, player: PlayerId, tech: TechId, beakers: i32) -> i32 {
        let cost = self.tech_cost(player, tech);
        let total = self.players[player].beakers[tech].saturating_add(beakers).max(0);
        self.team(player).iter().for_each(|member| self.players[member].beakers[tech] = total);
        if total >= cost {
            self.learn(player, tech);
        }
        (total - cost).max(0)
    }

    /// Records a tech with none of the rewards for being first.
    pub(crate) fn note_tech(&mut self, id: PlayerId, tech: TechId) {
        let player = &mut self.players[id];
        if !player.techs.insert(tech) && self.rules.techs[tech].repeats {
            player.repeated_techs.push(tech);
        }
        player.beakers[tech] = 0;
        player.research = player.research.filter(|&current| current != tech);
        if player.role != Role::Barbarian {
            self.tech_knowers[tech].set(id, true);
            self.chronicle.tech_turns[id][tech].get_or_insert(self.turn);
        }
        match self.civ3() {
            Some(civ3) => self.pass_eras(id, civ3),
            None => self.note_era(id, self.rules.techs[tech].era),
        }
    }

    pub(crate) fn note_era(&mut self, id: PlayerId, era: EraId) {
        if era > self.players[id].era {
            self.note_event(id, Trigger::Era);
        }
        let player = &mut self.players[id];
        player.era = player.era.max(era);
        if player.role != Role::Barbarian {
            self.chronicle.era_turns[id]
                .values_mut()
                .take(era.index() + 1)
                .for_each(|turn| *turn = turn.or(Some(self.turn)));
        }
    }

    pub(crate) fn learn(&mut self, player: PlayerId, id: TechId) {
        self.note_event(player, Trigger::Tech);
        let is_first = self.tech_knowers[id].is_empty() && self.living.contains(player);
        for member in self.team(player).iter() {
            self.note_tech(member, id);
            self.refresh_empire(member);
            self.update_resources(member);
        }
        if !is_first {
            return;
        }
        let tech = &self.rules.techs[id];
        for rival in self.players.values_mut().filter(|rival| tech.is_global && rival.research == Some(id)) {
            rival.research = None;
        }
        self.players[player].free_techs += tech.first_free_techs.max(0);
        if let Some((class, capital)) = tech.first_unit.zip(self.players[player].capital) {
            self.create_of_class(player, class, self.cities[capital].tile);
        }
        for (religion, _) in self.rules.religions.iter().filter(|(_, religion)| religion.tech == Some(id)) {
            self.found_religion(player, religion);
        }
    }

    /// Learns a tech from a trade or a hut, which limits passing it on.
    pub(crate) fn borrow_tech(&mut self, player: PlayerId, tech: TechId) {
        self.players[player].borrowed_techs.insert(tech);
        self.players[player].fresh_techs.push(tech);
        self.learn(player, tech);
    }

    pub(crate) fn can_pass_tech(&self, from: PlayerId, to: PlayerId, tech: TechId) -> bool {
        let seller = &self.players[from];
        let buyer = &self.players[to];
        let no_brokering = self.settings.has(GameOption::NoTechBrokering);
        let builds_on = |fresh: &TechId| {
            let tech = &self.rules.techs[tech];
            let is_only_way = || tech.needs_one.iter().all(|way| way == fresh || !buyer.techs.contains(*way));
            tech.needs_all.contains(fresh) || (tech.needs_one.contains(fresh) && is_only_way())
        };
        seller.techs.contains(tech)
            && !buyer.techs.contains(tech)
            && self.rules.techs[tech].tradable
            && self.can_research(to, tech)
            && self.trades_techs(from, to)
            && !seller.fresh_techs.contains(&tech)
            && if no_brokering {
                !seller.borrowed_techs.contains(tech)
            } else {
                !buyer.fresh_techs.iter().any(builds_on)
            }
    }

    pub(crate) fn share_techs(&mut self) {
        for player in self.living.iter() {
            let needed = self.players[player].empire.effects[Stat::TechShare];
            for tech in self.rules.techs.ids().take_while(|_| needed > 0) {
                if !self.players[player].techs.contains(tech)
                    && self.may_learn(player, tech)
                    && self.met_knowers(player, tech) >= needed
                {
                    self.learn(player, tech);
                }
            }
        }
    }
}
