//! What each item is worth to the side that receives it, in points of which a gold coin is two.

use crate::prelude::*;
use regent_rules::formula::{Conflict, Hiring, Purse, Side, gold_points};

impl Game<'_> {
    pub(crate) fn value(&self, receiver: PlayerId, giver: PlayerId, item: Item) -> i32 {
        let formulas = self.formulas(receiver);
        let player = &self.players[receiver];
        let in_points = |gold: i32| gold.saturating_mul(gold_points(player.accounts.in_trouble));
        let population = player.population + self.players[giver].population;
        let value = match item {
            Item::Gold(gold) => return in_points(gold),
            Item::GoldPerTurn(gold) => return in_points(formulas.over_a_treaty(gold)),
            Item::Vassalage => return 0,
            Item::Resource(bonus) => {
                let cities = player.cities.len().min(self.players[giver].cities.len());
                let value = formulas.resource_value(bonus, self.resource_worth(receiver, giver, bonus), cities as i32);
                return self.marked_up(receiver, giver, value);
            }
            Item::Tech(tech) if self.rules.systems.bargaining == BargainingSystem::Markup => {
                (self.tech_cost(receiver, tech) - player.beakers[tech]).max(1).saturating_mul(gold_points(false))
            }
            Item::Tech(tech) => {
                let knowing = self.met_knowers(receiver, tech);
                let met = player.met.len() as i32;
                formulas.tech_value(tech, self.tech_cost(receiver, tech), player.beakers[tech], knowing, met)
            }
            Item::Map => {
                let offered = &self.players[giver].knowledge.revealed;
                let [land, all] = [&offered.shared(&self.map.masks.land), offered]
                    .map(|tiles| tiles.count_minus(&player.knowledge.revealed) as i32);
                formulas.map_value(land, all - land)
            }
            Item::WarOn(target) => formulas.hiring_price(&self.hiring(giver, receiver, target)),
            Item::PeaceWith(enemy) => {
                let levels = self.team_attitude(giver, enemy) as usize + self.team_attitude(enemy, giver) as usize;
                let cities = self.side(giver, enemy).cities + self.side(enemy, giver).cities;
                let turns = self.relation(giver, enemy).counters[Bond::AtWar];
                formulas.brokered_peace_price(self.turn, cities, Attitude::ALL[levels / 2], turns)
            }
            // The remaining prices are Regent's own.
            Item::City(city) => 300 + 50 * self.cities[city].population + 200 * self.cities[city].reach,
            Item::Embargo(partner) => {
                let deals = self.agreements.iter().filter(|it| it.is_between(giver, partner)).count() as i32;
                (50 + self.turn / 2 + 5 * self.players[partner].cities.len() as i32) * (1 + deals)
            }
            Item::Civic(_) => 2 * population,
            Item::Religion(_) => 3 * population,
        };
        let value = self.marked_up(receiver, giver, value);
        if player.role == Role::Human { value.max(self.rules.defines.value_step) } else { value }
    }

    pub(crate) fn value_of_all(&self, receiver: PlayerId, giver: PlayerId, items: &[Item]) -> i32 {
        items.iter().map(|&item| self.value(receiver, giver, item)).fold(0, i32::saturating_add)
    }

    pub(crate) fn treaty_value(&self, receiver: PlayerId, other: PlayerId, treaty: Treaty) -> i32 {
        let cities = (self.players[receiver].cities.len() + self.players[other].cities.len()) as i32;
        match treaty {
            Treaty::Peace | Treaty::Ceasefire => self.peace_worth(receiver, other),
            Treaty::OpenBorders => cities,
            Treaty::Pact => 3 * cities,
            Treaty::Alliance => 0,
        }
    }

    /// Ten for a happy face or a point of health, and as much for each fighting unit that it would allow. A second one is worth a fifth.
    fn resource_worth(&self, receiver: PlayerId, giver: PlayerId, id: BonusId) -> i32 {
        let player = &self.players[receiver];
        let bonus = &self.rules.bonuses[id];
        let units = player.unlocked_units().iter().map(|&unit| &self.rules.units[unit]);
        let is_modern = |unit: &&UnitType| 2 * unit.combat.strength > self.best_land_strength;
        let armed = units.filter(|unit| unit.needs_bonus(id)).filter(is_modern).take(3).count() as i32;
        let worth = (bonus.happiness.saturating_add(bonus.health).clamp(0, 1000) + armed) * 10;
        let from_giver = self.running_items(giver, receiver).filter(|&item| item == Item::Resource(id)).count() as i32;
        if player.available(id) > from_giver { worth / 5 } else { worth }
    }

    fn hiring(&self, hireling: PlayerId, payer: PlayerId, target: PlayerId) -> Hiring {
        let partners = self.protectors(target).minus(self.bloc(target)).iter().map(|partner| &self.players[partner]);
        let partners = partners.fold((0, 0), |sum, it| (sum.0 + it.cities.len() as i32, sum.1 + it.population));
        let wars = self.teams_among(self.foes(payer));
        Hiring {
            hireling: self.side(hireling, target),
            target: self.side(target, hireling),
            attitude_to_target: self.team_attitude(hireling, target),
            attitude_to_payer: self.team_attitude(hireling, payer),
            is_land_target: self.borders_on_protectors(hireling, target),
            payer_at_war: (self.at_war(payer, target))
                .then(|| (self.relation(payer, target).success, self.team_total(payer, |it| it.population), wars)),
            target_at_peace: self.foes(target).is_empty().then_some(partners),
            turn: self.turn,
        }
    }

    pub(crate) fn peace_worth(&self, id: PlayerId, enemy: PlayerId) -> i32 {
        let player = &self.players[id];
        let wages = |(one, other): (PlayerId, PlayerId), kind| {
            let has_other_wars = !self.foes(other).minus(self.bloc(one)).is_empty();
            self.players[one].role == Role::Ai
                && self.relation(one, other).chosen_war == Some(kind)
                && (kind != WarKind::Dogpile || has_other_wars)
        };
        let either_wages = |kind| wages((id, enemy), kind) || wages((enemy, id), kind);
        let war = Conflict {
            us: self.side(id, enemy),
            them: Side { power: self.defensive_power(enemy), ..self.side(enemy, id) },
            we_are_ai: player.role == Role::Ai,
            dagger: player.intent.dagger,
            in_trouble: player.accounts.in_trouble,
            our_plan: player.relations[enemy].chosen_war,
            is_total: either_wages(WarKind::Total),
            is_dogpile: either_wages(WarKind::Dogpile),
            has_upper_hand: self.settings.has(GameOption::AggressiveAi)
                && self.cities_in_danger(enemy) > self.cities_in_danger(id),
        };
        self.formulas(id).peace_worth(Some(self.personality(id)), &war)
    }

    fn cities_in_danger(&self, player: PlayerId) -> usize {
        let is_held = |&tile: &TileId| self.map.occupants[tile].meets(self.foes(player));
        self.cities_of(player).filter(|city| self.map.grid.near(city.tile).iter().flatten().any(is_held)).count()
    }

    /// The most that a leader would pay a partner at once, and each turn.
    pub(crate) fn gold_on_offer(&self, id: PlayerId, partner: PlayerId) -> (i32, i32) {
        let player = &self.players[id];
        let formulas = self.formulas(id);
        let leader = self.personality(id);
        let purse = Purse {
            population: player.population,
            met_turns: player.relations[partner].met_turns,
            already_paid: player.relations[partner].gold_paid,
            already_paying: self.net_payment(id, partner),
            treasury: player.gold,
            net_gold: player.accounts.net_gold.saturating_add(player.deal_gold),
        };
        (formulas.gold_on_offer(leader, &purse), formulas.gold_per_turn_on_offer(leader, &purse))
    }
}
