//! Contacting a rival with a proposal.

use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::{Command, Deal, Dice, PlayerId, Rival, Seat, View};
use regent_rules::formula::{Denial, Role};
use regent_rules::{Contact, Id};

/// What came of looking for a deal: nothing to talk about, a deal to propose, or one that a leader would refuse.
pub(super) enum Proposal {
    Nothing,
    Offer(Deal),
    Refused { by: PlayerId, deal: Deal, denial: Denial },
}

impl Proposal {
    /// Offers the deal unless the rival is known to refuse it.
    pub fn trying(rival: &Rival, deal: Deal) -> Self {
        match rival.them().would_accept(&deal) {
            Ok(()) => Self::Offer(deal),
            Err(denial) => Self::Refused { by: rival.id, deal, denial },
        }
    }
}

/// Looks for a deal on one subject.
pub(super) type DealFinder = fn(&Weights, View, &Rival, &mut Dice) -> Proposal;

pub(super) fn roll_contact(
    ai: &mut AiState,
    seat: &mut Seat,
    other: PlayerId,
    contact: Contact,
    find_deal: DealFinder,
) {
    roll_contacts(ai, seat, other, &[(contact, find_deal)]);
}

pub(super) fn roll_contacts(ai: &mut AiState, seat: &mut Seat, other: PlayerId, subjects: &[(Contact, DealFinder)]) {
    let rands = &seat.view().personality().trade.contact_rands;
    let dice = Roll::Contact.dice(seat.view(), other.index());
    for &(contact, find_deal) in subjects {
        let mut dice = dice.about(contact as usize);
        // A demand has four things to ask for, and rolls for each.
        if contact == Contact::DemandTribute || dice.one_in(rands[contact]) {
            open_talks(ai, seat, other, Some(contact), |weights, view, rival| {
                find_deal(weights, view, rival, &mut dice)
            });
        }
    }
}

/// An AI makes a human one offer a turn, and then waits the leader's contact delay before raising that subject again.
pub(super) fn open_talks(
    ai: &mut AiState,
    seat: &mut Seat,
    other: PlayerId,
    contact: Option<Contact>,
    find_deal: impl FnOnce(&Weights, View, &Rival) -> Proposal,
) {
    let view = seat.view();
    let me = seat.view().me().id;
    let Some(rival) = view.rival(other) else { return };
    let rests = contact.filter(|_| is_ai_to_human(view, &rival));
    if rests.is_some_and(|contact| ai.contacts[other].quiet_until[contact] > view.turn() || view.awaits(other)) {
        return;
    }
    match find_deal(&ai.weights, view, &rival) {
        Proposal::Nothing => {}
        Proposal::Refused { by, deal, denial } => {
            seat.note_refusal(by, if by == me { other } else { me }, deal, denial)
        }
        Proposal::Offer(deal) => {
            let until = rests.map(|it| (it, view.turn().saturating_add(view.personality().trade.contact_delays[it])));
            if let (Ok(()), Some((contact, until))) = (seat.send(&Command::Propose { to: other, deal, contact }), until)
            {
                ai.contacts[other].quiet_until[contact] = until;
            }
        }
    }
}

pub(super) fn are_on_speaking_terms(rival: &Rival) -> bool {
    rival.us().would_talk().and(rival.them().would_talk()).is_ok()
}

pub(super) fn is_ai_to_human(view: View, rival: &Rival) -> bool {
    view.me().role == Role::Ai && rival.role == Role::Human
}
