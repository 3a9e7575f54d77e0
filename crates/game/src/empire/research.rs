//! Research, and all that follows from learning a tech.

use crate::prelude::*;
use regent_rules::formula::TechCostFactors;

impl Game<'_> {
    pub(crate) fn tech_cost(&self, player: PlayerId, tech: TechId) -> i32 {
        let cities = if self.rules.systems.puppets {
            self.ruled_cities(player).count()
        } else {
            self.players[player].cities.len()
        };
        let factors = TechCostFactors {
            team_members: 1 + i32::from(self.players[player].ally.is_some()),
            cities: cities as i32,
            knowing: self.met_knowers(player, tech),
            alive: self.living.len() as i32,
        };
        self.formulas(player).tech_cost_now(tech, factors)
    }

    /// Whether the player has yet to learn the tech and ever may, prerequisites aside. Deadlines bar those of later eras.
    pub(crate) fn may_learn(&self, player: PlayerId, id: TechId) -> bool {
        let player = &self.players[player];
        let tech = &self.rules.techs[id];
        (tech.repeats || !player.techs.contains(id))
            && !tech.disabled
            && (tech.era <= player.era || self.rules.systems.research != ResearchSystem::Deadlines)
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

    /// Whether a tech that another needs is known, or waived.
    #[inline]
    pub(crate) fn has_met_need(&self, player: PlayerId, needed: TechId) -> bool {
        self.players[player].techs.contains(needed)
            || (self.rules.systems.waived_prerequisites && !self.may_learn(player, needed))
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
        if !player.has_settled || player.anarchy_turns > 0 || player.role == Role::Barbarian {
            return;
        }
        match self.rules.systems.research {
            ResearchSystem::Overflow => self.research_with_overflow(id, beakers),
            ResearchSystem::Deadlines => self.fund_research(id, beakers),
        }
    }

    fn research_with_overflow(&mut self, id: PlayerId, beakers: i32) {
        let player = &self.players[id];
        let formulas = self.formulas(id);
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
    pub(crate) fn note_tech(&mut self, id: PlayerId, tech: TechId, is_given: bool) {
        let player = &mut self.players[id];
        if !player.techs.insert(tech) && self.rules.techs[tech].repeats {
            player.repeated_techs.push(tech);
        }
        player.beakers[tech] = 0;
        player.research = player.research.filter(|&current| current != tech);
        if player.role != Role::Barbarian {
            self.tech_knowers[tech].set(id, true);
        }
        self.emit(Event::TechLearned { player: id, tech, is_given });
        match self.rules.systems.research {
            ResearchSystem::Overflow => self.note_era(id, self.rules.techs[tech].era),
            ResearchSystem::Deadlines => self.pass_eras(id),
        }
    }

    pub(crate) fn note_era(&mut self, id: PlayerId, era: EraId) {
        let player = &mut self.players[id];
        let is_first = player.role != Role::Barbarian && self.chronicle.era_turns[id][era].is_none();
        if era > player.era || is_first {
            player.era = player.era.max(era);
            self.emit(Event::EraEntered { player: id, era });
        }
    }

    pub(crate) fn learn(&mut self, player: PlayerId, id: TechId) {
        let is_first = self.tech_knowers[id].is_empty() && self.living.contains(player);
        for member in self.team(player).iter() {
            self.note_tech(member, id, member != player);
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
