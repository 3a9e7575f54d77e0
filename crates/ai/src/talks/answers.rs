//! Answers to others' offers, and what follows when a demand is refused.

use crate::Roll;
use crate::prelude::*;

impl Mind {
    /// Answers every offer that waits for this seat. It need not be the seat's turn.
    pub fn answer_offers(&self, seat: &mut Seat) {
        loop {
            let view = seat.view();
            let Some(offer) = view.offers().next() else { return };
            let serial = offer.serial;
            let from = offer.from;
            let me = view.me().id;
            let is_legal = view.check(&Command::Answer { offer: serial, accept: true }).is_ok();
            let answer = view.rival(from).filter(|_| is_legal).map(|rival| weigh(view, &rival, offer));
            if let Some(Err(denial)) = answer {
                seat.note_refusal(me, from, offer.deal.clone(), denial);
            }
            if seat.send(&Command::Answer { offer: serial, accept: answer == Some(Ok(())) }).is_err() {
                return;
            }
        }
    }

    pub(crate) fn answer_rebukes(&mut self, seat: &mut Seat) {
        for other in seat.view().me().met.iter() {
            let view = seat.view();
            let rebuked_on = view.me().relations[other].rebuked_on;
            let is_new = std::mem::replace(&mut self.dealings[other].rebuke_answered, rebuked_on) != rebuked_on;
            let Some(rival) = view.rival(other).filter(|_| is_new && view.check(&Command::DeclareWar(other)).is_ok())
            else {
                continue;
            };
            let war = &view.personality().war;
            let mut dice = Roll::Rebuke.dice(view, other.index());
            let plans = dice.chance(war.rebuked_plan_percent) && view.power() > rival.defensive_power();
            let strikes = dice.chance(war.rebuked_war_percent) && rival.is_within_reach();
            let reason = Reason::new("its demand was refused")
                .with("iDemandRebukedSneakProb", war.rebuked_plan_percent)
                .with("iDemandRebukedWarProb", war.rebuked_war_percent)
                .with("its power", view.power())
                .with("the target's defensive power", rival.defensive_power());
            if plans || strikes {
                self.adopt_plan(seat, WarPlan { victim: other, kind: WarKind::Limited, reason });
            }
            if strikes {
                _ = seat.send(&Command::DeclareWar(other));
            }
        }
    }
}

/// The game has no rule for how a human answers an AI's request, so the stand-in has a plain one of its own.
fn weigh(view: View, rival: &Rival, offer: &Offer) -> Consent {
    let us = rival.us();
    if view.me().role != Role::Human || !offer.deal.is_request() {
        return us.would_accept(&offer.deal);
    }
    if offer.contact == Some(Contact::DemandTribute) {
        let power = view.power();
        let theirs = rival.own_power();
        let is_cowed = rival.frontier.on_homeland && 3 * i64::from(theirs) > 4 * i64::from(power);
        return deny_if(!is_cowed, Grounds::WeAreStrong.since(("its power", power), ("the asker's", theirs)));
    }
    offer.deal.get.iter().try_for_each(|&item| us.would_give(item))?;
    deny_if(us.attitude() < Attitude::Pleased, Grounds::Attitude.plainly())
}
