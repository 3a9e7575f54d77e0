//! Deals that wait for an answer, and what an answer leaves behind.

use crate::prelude::*;

/// It lapses, as a refusal, at the end of the other's next turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Offer {
    pub serial: u32,
    pub from: PlayerId,
    pub to: PlayerId,
    pub deal: Deal,
    /// Why an AI opened the talks, and with what words.
    pub contact: Option<Contact>,
    pub greeting: Greeting,
}

const MOST_OPEN_OFFERS: usize = 16;
const MOST_DEMANDS_REMEMBERED: i32 = 10;

/// What an AI remembers of a human's yes, and of its no.
fn memories_of(contact: Contact) -> Option<[Memory; 2]> {
    Some(match contact {
        Contact::ReligionPressure => [Memory::AcceptedReligion, Memory::DeniedReligion],
        Contact::CivicPressure => [Memory::AcceptedCivic, Memory::DeniedCivic],
        Contact::JoinWar => [Memory::AcceptedJoinWar, Memory::DeniedJoinWar],
        Contact::StopTrading => [Memory::AcceptedEmbargo, Memory::DeniedEmbargo],
        Contact::AskForHelp => [Memory::GaveHelp, Memory::RefusedHelp],
        Contact::DemandTribute => [Memory::AcceptedDemand, Memory::RejectedDemand],
        _ => return None,
    })
}

impl Game<'_> {
    pub(crate) fn check_proposal(&self, from: PlayerId, to: PlayerId, deal: &Deal) -> Check {
        self.check_deal(from, to, deal)?;
        let mut open = self.offers.iter().filter(|offer| (offer.from, offer.to) == (from, to));
        require(open.clone().count() < MOST_OPEN_OFFERS, "too many offers are open")?;
        require(open.all(|offer| offer.deal != *deal), "that offer is already open")
    }

    pub(crate) fn propose(&mut self, from: PlayerId, to: PlayerId, deal: Deal, contact: Option<Contact>) {
        let to_human = self.players[from].role == Role::Ai && self.players[to].role == Role::Human;
        let greeting = if to_human { self.greeting(from, to) } else { Greeting::Plain };
        let offer = Offer { serial: self.next_serial(), from, to, deal, contact, greeting };
        self.offers.push(offer);
    }

    pub(crate) fn check_answer(&self, player: PlayerId, serial: u32, accept: bool) -> Check {
        let offer = self.offers.iter().find(|offer| offer.serial == serial && offer.to == player);
        let offer = offer.ok_or(Refusal("there is no such offer"))?;
        if accept { self.check_deal(offer.from, offer.to, &offer.deal) } else { Ok(()) }
    }

    pub(crate) fn answer(&mut self, serial: u32, accept: bool) {
        let Some(offer) = self.offers.iter().position(|it| it.serial == serial).map(|place| self.offers.remove(place))
        else {
            return;
        };
        // Nobody is blamed for an offer that events have overtaken.
        if self.check_deal(offer.from, offer.to, &offer.deal).is_err() {
            return;
        }
        let is_plea = self.team_attitude(offer.to, offer.from) >= Attitude::Pleased;
        if accept {
            self.close_deal(offer.from, offer.to, &offer.deal);
            self.note(offer.from, || (Decision::Deal(offer.clone()), Reason::new("the offer was accepted")));
        }
        match (self.players[offer.from].role, self.players[offer.to].role) {
            _ if !offer.deal.is_request() => {}
            (Role::Ai, Role::Human) => self.answer_contact(&offer, accept),
            (Role::Human, Role::Ai) => self.answer_request(&offer, accept, is_plea),
            _ => {}
        }
    }

    fn answer_contact(&mut self, &Offer { from, to, contact, .. }: &Offer, accept: bool) {
        if let Some(memories) = contact.and_then(memories_of) {
            self.remember(from, to, memories[usize::from(!accept)]);
        }
        match (contact, accept) {
            (Some(Contact::AskForHelp | Contact::DemandTribute), true) => self.sign_treaty(from, to),
            (Some(Contact::DemandTribute), false) => self.players[from].relations[to].rebuked_on = Some(self.turn),
            _ => {}
        }
    }

    fn answer_request(&mut self, offer: &Offer, accept: bool, is_plea: bool) {
        let Offer { from, to, .. } = *offer;
        let memories = &mut self.players[to].relations[from].memories;
        memories[Memory::AskedRecently] += 1;
        memories[Memory::MadeDemand] += i32::from(!is_plea && memories[Memory::MadeDemand] < MOST_DEMANDS_REMEMBERED);
        if accept && !self.is_vassal_of(to, from) {
            self.sign_treaty(from, to);
        }
        if !accept && self.is_tribute(from, to, &offer.deal) && self.settings.allows_wars() {
            self.free_vassal(to);
            self.declare_war(from, to, Reason::new("its vassal refused it a resource"));
        }
    }

    /// Whether a master asks its vassal for resources and nothing else.
    pub(crate) fn is_tribute(&self, from: PlayerId, to: PlayerId, deal: &Deal) -> bool {
        self.is_vassal_of(to, from)
            && deal.is_request()
            && deal.get.iter().all(|item| matches!(item, Item::Resource(_)))
    }

    pub(crate) fn let_offers_lapse(&mut self, player: PlayerId) {
        while let Some(offer) = self.offers.iter().find(|offer| offer.to == player) {
            self.answer(offer.serial, false);
        }
    }
}
