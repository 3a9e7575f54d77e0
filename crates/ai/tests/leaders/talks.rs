//! Deals that a test scripts, and the answers and offers that it leaves to the AI.

use crate::prelude::*;
use regent_ai::{AiPlayer, Controller, Weights};

/// More than anything in these games is worth.
pub const FORTUNE: Item = Item::Gold(4000);

pub fn gift(item: Item) -> Deal {
    Deal::swap([item], [])
}

pub fn request(item: Item) -> Deal {
    Deal::swap([], [item])
}

pub fn purchase(item: Item) -> Deal {
    Deal::swap([FORTUNE], [item])
}

pub fn capitulation() -> Deal {
    Deal { treaty: Some(Treaty::Peace), ..request(Item::Vassalage) }
}

impl Play {
    pub fn tech_item(&self, name: &str) -> Item {
        Item::Tech(self.tech(name))
    }

    pub fn resource(&self, name: &str) -> Item {
        Item::Resource(self.rules.bonuses.find(name).unwrap())
    }

    pub fn knows(&self, player: PlayerId, tech: &str) -> bool {
        self.player(player).techs.contains(self.tech(tech))
    }

    pub fn at_war(&self, one: PlayerId, other: PlayerId) -> bool {
        self.player(one).enemies.contains(other)
    }

    pub fn master_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.player(player).vassalage.map(|it| it.master)
    }

    pub fn propose(&mut self, from: PlayerId, to: PlayerId, deal: Deal) -> Result<(), Refusal> {
        self.send(from, Command::Propose { to, deal, contact: None })
    }

    #[track_caller]
    pub fn reply(&mut self, player: PlayerId, accept: bool) -> &mut Self {
        let offer = self.view(player).offers().last().expect("an offer waits").serial;
        self.game.seat_of(player).send(&Command::Answer { offer, accept }).unwrap();
        self
    }

    /// Closes a deal whatever the leaders think of it.
    #[track_caller]
    pub fn agree(&mut self, from: PlayerId, to: PlayerId, deal: Deal) -> &mut Self {
        self.propose(from, to, deal).unwrap();
        self.reply(to, true)
    }

    #[track_caller]
    pub fn sign(&mut self, from: PlayerId, to: PlayerId, treaty: Treaty) -> &mut Self {
        self.agree(from, to, Deal::treaty(treaty))
    }

    #[track_caller]
    pub fn declare(&mut self, attacker: PlayerId, defender: PlayerId) -> &mut Self {
        self.send(attacker, Command::DeclareWar(defender)).unwrap();
        self
    }

    /// Cancels the player's oldest agreement.
    pub fn cancel(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let oldest = self.view(player).agreements().next().expect("a deal runs").serial;
        self.send(player, Command::Cancel(oldest))
    }

    pub fn revolt(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let bond = self.view(player).agreements().find(|it| it.tie == Tie::Vassalage).expect("it has a vassalage");
        self.send(player, Command::Cancel(bond.serial))
    }

    /// The AI's answer to a deal that the rules allow.
    #[track_caller]
    pub fn ask(&mut self, asker: PlayerId, deal: Deal) -> Result<(), Grounds> {
        self.ask_of(ai(), asker, deal)
    }

    #[track_caller]
    pub fn ask_of(&mut self, leader: PlayerId, asker: PlayerId, deal: Deal) -> Result<(), Grounds> {
        self.propose(asker, leader, deal).unwrap();
        let before = self.game.journal().len();
        self.let_answer(leader);
        let answer = |entry: &Entry| match entry.decision {
            Decision::Deal(_) => Some(Ok(())),
            Decision::Refusal { grounds, .. } => Some(Err(grounds)),
            _ => None,
        };
        self.game.journal()[before..].iter().find_map(answer).expect("the answer is in the journal")
    }

    #[track_caller]
    pub fn sells(&mut self, item: Item) -> bool {
        self.ask(human(), purchase(item)).is_ok()
    }

    pub fn sells_map_to(&mut self, buyer: PlayerId) -> bool {
        self.ask(buyer, Deal::swap([Item::Gold(20)], [Item::Map])).is_ok()
    }

    fn let_answer(&mut self, player: PlayerId) {
        AiPlayer::new(self.view(player), Weights::default()).answer_offers(&mut self.game.seat_of(player));
    }

    /// Lets the AI play its next turns, and calls `watch` after each one's orders. The other AIs only answer it.
    pub fn watch_ai(&mut self, turns: i32, mut watch: impl FnMut(&mut Self)) -> &mut Self {
        let mut player = AiPlayer::new(self.view(ai()), Weights::default());
        for _ in 0..turns {
            while self.game.active() != ai() {
                assert_eq!(self.game.outcome(), None, "the game is over");
                self.game.end_turn();
            }
            player.play_turn(&mut self.game.seat());
            watch(self);
            self.game.awaited().without(human()).iter().for_each(|other| self.let_answer(other));
            self.game.end_turn();
        }
        self.wait(0)
    }

    pub fn let_ai_play(&mut self, turns: i32) -> &mut Self {
        self.watch_ai(turns, |_| {})
    }

    /// What the AI offers a player in its next turns. The human lets each offer lapse.
    pub fn offers_to(&mut self, player: PlayerId, turns: i32) -> Vec<Offer> {
        let mut offers = Vec::new();
        self.watch_ai(turns, |play| offers.extend(play.view(player).offers().cloned()));
        offers
    }

    pub fn contacts(&mut self, contact: Contact, turns: i32) -> i32 {
        self.offers_to(human(), turns).iter().filter(|offer| offer.contact == Some(contact)).count() as i32
    }

    /// The first war that the AI plans in its next turns.
    pub fn war_plan(&mut self, turns: i32) -> Option<(PlayerId, WarKind)> {
        self.let_ai_play(turns).game.journal().iter().find_map(|entry| match entry.decision {
            Decision::WarPlan(victim, kind) => Some((victim, kind)),
            _ => None,
        })
    }
}
