//! What a leader will not give or sign at any price. Each function takes for granted that the rules allow it.

use crate::prelude::*;
use regent_rules::formula::{Guarding, Prize, TechSale};

/// Allies must have had a pact or a common enemy for this long.
const ALLIANCE_TURNS: i32 = 40;

impl Game<'_> {
    pub(crate) fn consent_to_talk(&self, id: PlayerId, other: PlayerId) -> Consent {
        let relation = self.relation(id, other);
        let silent = Grounds::Silent;
        if !self.at_war(id, other) {
            return deny_if(relation.memories[Memory::StoppedTradingRecently] > 0, silent.plainly());
        }
        let chose = relation.chosen_war.is_some();
        let losses = self.relation(other, id).success;
        let turns = relation.counters[Bond::AtWar];
        let wait = self.formulas(id).silent_turns(self.personality(id), chose, relation.success, losses);
        deny_if(self.players[id].vassalage.is_some(), Grounds::Vassal.plainly())?;
        deny_if(turns < wait, silent.since(("turns of war", turns), ("turns of silence", wait)))
    }

    pub(crate) fn consent_to_give(&self, from: PlayerId, to: PlayerId, item: Item) -> Consent {
        let is_bound = self.is_vassal_of(from, to) || self.at_war(from, to) || self.team(from).contains(to);
        match item {
            Item::Tech(tech) => self.consent_to_tech(from, to, tech, is_bound),
            Item::Gold(gold) | Item::GoldPerTurn(gold) => {
                let (lump, per_turn) = self.gold_on_offer(from, to);
                let most = if item.is_running() { per_turn } else { lump };
                deny_if(gold > most, Grounds::TooMuch.since(("gold asked", gold), ("gold on offer", most)))
            }
            Item::Resource(_) | Item::Map if is_bound => Ok(()),
            Item::Resource(bonus) => self.consent_to_resource(from, to, bonus),
            Item::Map => self.consent_by_attitude(from, to, Threshold::Map),
            Item::City(_) => deny_if(!self.at_war(from, to), Grounds::TooMuch.plainly()),
            Item::Vassalage => self.consent_to_submit(from, to),
            Item::WarOn(target) => self.consent_to_war(from, to, target, true),
            Item::PeaceWith(enemy) => self.consent_to_peace_with(from, to, enemy),
            Item::Embargo(partner) => {
                deny_if(self.bloc(from).contains(partner), Grounds::Vassal.plainly())?;
                if is_bound {
                    Ok(())
                } else {
                    self.consent_against(from, to, partner, [Threshold::StopTrading, Threshold::StopTradingWithThem])
                }
            }
            Item::Civic(_) | Item::Religion(_) if is_bound => Ok(()),
            Item::Civic(civic) => {
                let present = self.players[from].civics[self.rules.civics[civic].category];
                let envy = |civic: CivicId| self.rules.civics[civic].envy;
                deny_if(present.is_some_and(|present| envy(present) > envy(civic)), Grounds::Anarchy.plainly())?;
                deny_if(
                    present.is_some() && present == self.personality(from).favorite_civic,
                    Grounds::FavoriteCivic.plainly(),
                )?;
                self.personality(from).likes_enough(Threshold::AdoptCivic, self.team_attitude(from, to))
            }
            Item::Religion(religion) => {
                let player = &self.players[from];
                let cities = self.players[from].religion_counts[religion];
                let bar = player
                    .state_religion()
                    .map_or(0, |now| player.religion_counts[now].min(player.cities.len() as i32 / 2));
                deny_if(
                    cities < bar,
                    Grounds::MinorityReligion.since(("cities that have it", cities), ("cities needed", bar)),
                )?;
                self.personality(from).likes_enough(Threshold::ConvertReligion, self.team_attitude(from, to))
            }
        }
    }

    /// The few things that a leader will not even take.
    pub(crate) fn consent_to_take(&self, to: PlayerId, from: PlayerId, item: Item) -> Consent {
        match item {
            Item::Tech(tech) if self.settings.has(GameOption::NoTechBrokering) => {
                let progress = self.players[to].beakers[tech];
                let half = self.tech_cost(to, tech) / 2;
                deny_if(progress > half, Grounds::NoGain.since(("beakers in it", progress), ("half its cost", half)))
            }
            Item::Vassalage => self.consent_to_protect(to, from),
            _ => Ok(()),
        }
    }

    fn consent_by_attitude(&self, from: PlayerId, to: PlayerId, threshold: Threshold) -> Consent {
        deny_if(self.players[from].worst_enemy == Some(to), Grounds::WorstEnemy.plainly())?;
        self.personality(from).likes_enough(threshold, self.team_attitude(from, to))
    }

    /// It must like the asker, and dislike the third party, enough.
    fn consent_against(&self, id: PlayerId, asker: PlayerId, third: PlayerId, thresholds: [Threshold; 2]) -> Consent {
        self.personality(id).likes_enough(thresholds[0], self.team_attitude(id, asker))?;
        self.personality(id).dislikes_enough(thresholds[1], self.team_attitude(id, third))
    }

    fn consent_to_tech(&self, from: PlayerId, to: PlayerId, tech: TechId, is_bound: bool) -> Consent {
        if is_bound {
            return Ok(());
        }
        let rules = self.rules;
        let seller = &self.players[from];
        let third_parties = self.players[from].met.minus(self.team(to));
        let guards_techs = rules.systems.bargaining == BargainingSystem::Scarcity;
        let third_parties = if guards_techs { third_parties } else { PlayerSet::default() };
        let needs_it = |order| match order {
            Order::Unit(id) => {
                rules.units[id].needs.techs.contains(&tech)
                    && rules.unit_classes[rules.units[id].class].limits.world.is_some()
            }
            Order::Building(id) => {
                let building = &rules.buildings[id];
                building.needs.techs.contains(&tech) && rules.building_classes[building.class].limits.world.is_some()
            }
            Order::Project(id) => rules.projects[id].tech == Some(tech) && rules.projects[id].limits.world.is_some(),
            Order::Process(_) => false,
        };
        let sale = TechSale {
            tech,
            buyer_level: self.formulas(to).own,
            attitude: self.team_attitude(from, to),
            is_worst_enemy: seller.worst_enemy == Some(to),
            received: seller.relations[to].memories[Memory::ReceivedTech],
            both_behind: seller.rank.min(self.players[to].rank) >= self.seats_ever / 2,
            third_parties: self.teams_among(third_parties),
            knowing: self.teams_among(third_parties.shared(self.tech_knowers[tech])),
            guarding: Guarding {
                best_land_strength: self.best_land_strength,
                war_plan: self.has_war_plan(from),
                is_alone: self.is_alone(from),
                buyer_is_land_target: self.is_land_target(from, to),
                globe_is_circled: self.circumnavigated,
            },
            is_building_with_it: self.cities_of(from).filter_map(City::order).any(needs_it),
            space_race: self.settings.victories.contains(&VictoryKind::Space),
        };
        self.formulas(from).tech_denial(self.personality(from), &sale, |prize| match prize {
            Prize::Wonder(class) => self.is_unclaimed(class),
            Prize::Project(id) => rules.projects[id].limits.world.is_none_or(|limit| self.projects_made[id] < limit),
        })
    }

    fn consent_to_resource(&self, from: PlayerId, to: PlayerId, id: BonusId) -> Consent {
        let bonus = &self.rules.bonuses[id];
        let is_strategic = self.rules.units.values().any(|unit| unit.needs_bonus(id));
        let kinds = [
            (is_strategic, Threshold::StrategicBonus),
            (bonus.happiness > 0, Threshold::HappinessBonus),
            (bonus.health > 0, Threshold::HealthBonus),
        ];
        deny_if(self.players[from].worst_enemy == Some(to), Grounds::WorstEnemy.plainly())?;
        kinds
            .into_iter()
            .filter(|kind| kind.0)
            .try_for_each(|(_, threshold)| self.consent_by_attitude(from, to, threshold))
    }

    pub(crate) fn consent_to_war(
        &self,
        id: PlayerId,
        payer: PlayerId,
        target: PlayerId,
        weighs_power: bool,
    ) -> Consent {
        deny_if(
            self.is_vassal_of(target, payer) || self.players[payer].pacts.contains(target),
            Grounds::Joking.plainly(),
        )?;
        deny_if(self.has_war_plan(id), Grounds::TooManyWars.plainly())?;
        if weighs_power {
            let defense = self.defensive_power(target) / if self.borders_on_protectors(id, target) { 2 } else { 1 };
            let power =
                self.full_power(id).saturating_add(if self.at_war(payer, target) { self.full_power(payer) } else { 0 });
            deny_if(
                defense > power,
                Grounds::TheyAreStrong.since(("the target's power", defense), ("its own", power)),
            )?;
        }
        self.consent_against(id, payer, target, [Threshold::DeclareWar, Threshold::DeclareWarOnThem])
    }

    pub(crate) fn consent_to_peace_with(&self, id: PlayerId, asker: PlayerId, enemy: PlayerId) -> Consent {
        deny_if(self.players[enemy].role == Role::Human, Grounds::AskThem.plainly())?;
        deny_if(self.players[enemy].vassalage.is_some(), Grounds::Vassal.plainly())?;
        let ours = self.peace_worth(id, enemy);
        let theirs = self.peace_worth(enemy, id);
        deny_if(
            ours / 2 > theirs,
            Grounds::AskThem.since(("what peace is worth to it", ours), ("to the enemy", theirs)),
        )?;
        let [land, askers] = [id, asker].map(|side| self.shared_total(side, |it| it.land));
        let would_win = self.formulas(id).would_rather_win(land, askers);
        deny_if(would_win, Grounds::Victory.since(("its land", land), ("the asker's land", askers)))
    }

    pub(crate) fn consent_to_sign(&self, id: PlayerId, other: PlayerId, treaty: Treaty) -> Consent {
        let relation = self.relation(id, other);
        match treaty {
            Treaty::Peace | Treaty::Ceasefire => Ok(()),
            Treaty::OpenBorders if self.bloc(id).contains(other) || self.shares_enemy(id, other) => Ok(()),
            Treaty::OpenBorders => {
                deny_if(relation.memories[Memory::CancelledOpenBorders] > 0, Grounds::RecentCancel.plainly())?;
                self.consent_by_attitude(id, other, Threshold::OpenBorders)
            }
            Treaty::Pact => {
                deny_if(self.living_teams() <= 2, Grounds::NoGain.plainly())?;
                self.consent_by_attitude(id, other, Threshold::DefensivePact)
            }
            Treaty::Alliance => {
                let joint = self.full_power(id).saturating_add(self.full_power(other));
                let half = self.power_of(self.living) / 2;
                let together = relation.counters[Bond::DefensivePact] + relation.counters[Bond::SharedWar];
                deny_if(
                    joint > half,
                    Grounds::YouAreStrong.since(("their joint power", joint), ("half the world's", half)),
                )?;
                let strangers =
                    Grounds::NotAllied.since(("turns together", together), ("turns needed", ALLIANCE_TURNS));
                deny_if(together < ALLIANCE_TURNS, strangers)?;
                self.consent_by_attitude(id, other, Threshold::PermanentAlliance)
            }
        }
    }
}
