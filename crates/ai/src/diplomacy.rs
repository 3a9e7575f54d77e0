//! Offers of peace, open borders and tech swaps, and the answers to them.

use crate::prelude::*;
use crate::{Roll, leader};

/// A war this old ends at the first chance, whoever is ahead.
const STALE_WAR_TURNS: i32 = 70;

impl Mind {
    pub(crate) fn conduct_diplomacy(&mut self, seat: &mut Seat) {
        self.count_feelings(seat.view());
        loop {
            let view = seat.view();
            let Some(offer) = view.offers().next() else { break };
            let is_welcome = view
                .rival(offer.from)
                .is_some_and(|rival| self.accepts(view, &rival, seen_from_other_side(offer.deal)));
            if seat
                .send(&Command::Answer { offer, accept: is_welcome })
                .or_else(|_| seat.send(&Command::Answer { offer, accept: false }))
                .is_err()
            {
                break;
            }
        }
        for other in seat.view().me().met.iter() {
            let view = seat.view();
            if let Some(deal) = view.rival(other).and_then(|rival| self.proposal(view, &rival)) {
                _ = seat.send(&Command::Propose(other, deal));
            }
        }
    }

    fn proposal(&self, view: View, rival: &Rival) -> Option<Deal> {
        let (habits, mut dice) = (&leader(view).trade, Roll::Diplomacy.dice(view, rival.id.index()));
        let deal = if view.me().enemies.contains(rival.id) {
            (dice.one_in(habits.peace_treaty_rand) || dice.one_in(leader(view).war.peace_rand)).then_some(Deal::Peace)
        } else if !view.me().open_borders.contains(rival.id) && dice.one_in(habits.open_borders_rand) {
            Some(Deal::OpenBorders)
        } else {
            dice.one_in(habits.tech_trade_rand).then(|| self.tech_swap(view, rival, &mut dice))?
        };
        deal.filter(|&deal| self.accepts(view, rival, deal))
    }

    /// A tech of the rival's, and the one of ours that is nearest it in cost.
    fn tech_swap(&self, view: View, rival: &Rival, dice: &mut Dice) -> Option<Deal> {
        let (me, cost) = (view.me(), |tech: TechId| view.rules().techs[tech].cost);
        if view.settings().has(GameOption::NoTechTrading) {
            return None;
        }
        let get = dice.choose(
            rival.techs().iter().filter(|&tech| !me.techs.contains(tech) && view.can_pass_tech(rival.id, me.id, tech)),
        )?;
        let ours = me
            .techs
            .iter()
            .filter(|&tech| view.can_pass_tech(me.id, rival.id, tech) && self.would_part_with(view, rival, tech));
        ours.min_by_key(|&tech| (cost(tech) - cost(get)).abs()).map(|give| Deal::TechSwap { give, get })
    }

    /// The deal is as this player would propose it.
    fn accepts(&self, view: View, rival: &Rival, deal: Deal) -> bool {
        let habits = &leader(view).trade;
        let is_prey = self.war.plan.is_some_and(|plan| plan.victim == rival.id);
        match deal {
            Deal::Peace => self.wants_peace(view, rival),
            Deal::OpenBorders => Some(self.attitude(view, rival)) > habits.refuses_open_borders && !is_prey,
            Deal::TechSwap { give, get } => {
                let gain = i64::from(view.tech_cost(get) - view.me().beakers[get]);
                let limit = raised(habits.received_tech_limit, rival.terms().own.own.tech_trade_limit_modifier);
                let is_sated = rival.techs_received - self.feelings[rival.id].forgotten_techs >= limit;
                let attitude = self.attitude(view, rival);
                Some(attitude) > habits.refuses_techs
                    && (!is_sated || attitude == Attitude::Friendly)
                    && self.would_part_with(view, rival, give)
                    && 3 * gain >= 2 * i64::from(view.tech_cost(give))
            }
        }
    }

    /// A leader keeps a tech until enough of the others know it.
    fn would_part_with(&self, view: View, buyer: &Rival, tech: TechId) -> bool {
        let others = view.rivals().filter(|other| other.id != buyer.id);
        let (knowing, met) =
            (others.clone().filter(|other| other.techs().contains(tech)).count() as i32, others.count() as i32);
        let needed = raised(leader(view).trade.tech_known_percent, buyer.terms().own.own.tech_trade_known_modifier);
        met == 0 || 100 * knowing / met >= needed || self.attitude(view, buyer) == Attitude::Friendly
    }

    /// Peace is worth more to the weaker side and to the one that has lost more. A leader signs unless the other needs it far more.
    fn wants_peace(&self, view: View, enemy: &Rival) -> bool {
        let (me, relation) = (view.me(), &view.me().relations[enemy.id]);
        let age = view.turn() - relation.changed.unwrap_or(0);
        let stakes = i64::from(100 + 3 * (me.cities.len() as i32 + enemy.cities) + me.population + enemy.population);
        let worth = |losses: i32, foe_power: i32| (stakes + 20 * i64::from(losses)) * i64::from(foe_power + 10);
        let (to_us, to_them) = (worth(enemy.relation.success, enemy.power()), worth(relation.success, view.power()));
        let is_bearable = 5 * to_us > 3 * to_them
            || (age > 30 && 2 * to_us > to_them)
            || age > crate::scaled_turns(view, STALE_WAR_TURNS);
        age > (2 * leader(view).war.silent_turns).max(10) && is_bearable && !self.war.is_besieging(enemy.id)
    }
}

fn seen_from_other_side(deal: Deal) -> Deal {
    match deal {
        Deal::TechSwap { give, get } => Deal::TechSwap { give: get, get: give },
        plain => plain,
    }
}
