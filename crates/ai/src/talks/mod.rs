//! Talks with the other leaders. The game's counsel says what each would give and what it is worth; this decides what to ask.

mod answers;
mod bargain;
mod peace;
mod requests;
mod trades;
mod vassals;

use crate::Roll;
use crate::prelude::*;

const REVIEW_TURNS: i32 = 3;

/// What a leader keeps in mind about one rival.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Dealings {
    /// The first turn on which it may bring each matter to a human again.
    #[serde(with = "saved::ByName::<Contact>")]
    quiet_until: [i32; Contact::COUNT],
    rebuke_answered: Option<i32>,
}

/// What came of looking for a deal: nothing to talk about, a deal to propose, or one that a leader would refuse.
enum Approach {
    Nothing,
    Offer(Deal),
    Refused { by: PlayerId, deal: Deal, denial: Denial },
}

impl Approach {
    /// Offers the deal unless the rival is known to refuse it.
    fn trying(rival: &Rival, deal: Deal) -> Self {
        match rival.them().would_accept(&deal) {
            Ok(()) => Self::Offer(deal),
            Err(denial) => Self::Refused { by: rival.id, deal, denial },
        }
    }
}

type Opening = fn(View, &Rival, &mut Dice) -> Approach;

/// In the order in which they come up, after any offer of a union.
const IN_PEACE: [(Contact, Opening); 12] = [
    (Contact::ReligionPressure, requests::conversion),
    (Contact::CivicPressure, requests::civic),
    (Contact::JoinWar, requests::call_to_arms),
    (Contact::StopTrading, requests::embargo),
    (Contact::GiveHelp, requests::gift),
    (Contact::AskForHelp, requests::plea),
    (Contact::DemandTribute, requests::tribute),
    (Contact::OpenBorders, |_, rival, _| trades::treaty(rival, Treaty::OpenBorders)),
    (Contact::DefensivePact, |_, rival, _| trades::treaty(rival, Treaty::Pact)),
    (Contact::TradeTech, trades::techs),
    (Contact::TradeBonus, trades::resources),
    (Contact::TradeMap, trades::maps),
];

impl Mind {
    pub(crate) fn conduct_diplomacy(&mut self, seat: &mut Seat) {
        if self.is_due(seat.view(), REVIEW_TURNS) {
            cancel_sour_agreements(seat);
            self.free_colonies(seat);
        }
        let met = seat.view().me().met;
        let humans = seat.view().rivals().filter(|it| it.role == Role::Human).map(|it| it.id).collect::<PlayerSet>();
        for other in met.minus(humans).iter().chain(humans.iter()) {
            let Some(rival) = seat.view().rival(other) else { continue };
            if rival.foes.contains(seat.view().me().id) {
                self.seek_peace(seat, other);
            } else if are_on_speaking_terms(&rival) {
                self.offer_union(seat, other);
                self.deal_as_master(seat, other);
                self.hire(seat, other);
                IN_PEACE.into_iter().for_each(|(contact, opening)| self.roll_contact(seat, other, contact, opening));
            }
        }
    }

    fn roll_contact(&mut self, seat: &mut Seat, other: PlayerId, contact: Contact, opening: Opening) {
        let view = seat.view();
        let mut dice = Roll::Contact.dice(view, other.index()).about(contact as usize);
        // A demand has four things to ask for, and rolls for each.
        if contact == Contact::DemandTribute || dice.one_in(view.personality().trade.contact_rands[contact]) {
            self.open_talks(seat, other, Some(contact), |view, rival| opening(view, rival, &mut dice));
        }
    }

    /// An AI brings a human one matter a turn, and then lets that matter rest.
    fn open_talks(
        &mut self,
        seat: &mut Seat,
        other: PlayerId,
        contact: Option<Contact>,
        opening: impl FnOnce(View, &Rival) -> Approach,
    ) {
        let view = seat.view();
        let me = seat.view().me().id;
        let Some(rival) = view.rival(other) else { return };
        let rests = contact.filter(|_| is_ai_to_human(view, &rival));
        if rests.is_some_and(|contact| self.dealings[other].quiet_until[contact] > view.turn() || view.awaits(other)) {
            return;
        }
        match opening(view, &rival) {
            Approach::Nothing => {}
            Approach::Refused { by, deal, denial } => {
                seat.note_refusal(by, if by == me { other } else { me }, deal, denial)
            }
            Approach::Offer(deal) => {
                let until =
                    rests.map(|it| (it, view.turn().saturating_add(view.personality().trade.contact_delays[it])));
                if let (Ok(()), Some((contact, until))) =
                    (seat.send(&Command::Propose { to: other, deal, contact }), until)
                {
                    self.dealings[other].quiet_until[contact] = until;
                }
            }
        }
    }
}

fn are_on_speaking_terms(rival: &Rival) -> bool {
    rival.us().would_talk().and(rival.them().would_talk()).is_ok()
}

fn is_ai_to_human(view: View, rival: &Rival) -> bool {
    view.me().role == Role::Ai && rival.role == Role::Human
}

fn cancel_sour_agreements(seat: &mut Seat) {
    let view = seat.view();
    let sour = view.agreements().filter_map(|it| Some((it.clone(), view.would_keep(it).err()?)));
    for (agreement, denial) in sour.collect::<Vec<_>>() {
        if let (Ok(()), Some(partner)) =
            (seat.send(&Command::Cancel(agreement.serial)), agreement.partner_of(seat.view().me().id))
        {
            seat.note(|_| (Decision::Cancellation(partner, agreement.tie), denial.into()));
        }
    }
}
