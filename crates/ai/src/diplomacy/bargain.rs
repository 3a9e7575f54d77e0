//! A deal in the making, with what it is worth so far to each side.

use super::talks::{Proposal, is_ai_to_human};
use regent_game::{Deal, Dice, Item, Party, Rival, View};
use regent_rules::formula::{Denial, gold_for};

pub(super) struct Bargain<'a> {
    rival: Rival<'a>,
    pub deal: Deal,
    pub to_us: i32,
    pub to_them: i32,
}

impl<'a> Bargain<'a> {
    pub fn new(rival: &Rival<'a>) -> Self {
        Self { rival: *rival, deal: Deal::default(), to_us: 0, to_them: 0 }
    }

    pub fn give(&mut self, item: Item) {
        self.to_them = self.to_them.saturating_add(self.rival.them().values(item));
        self.deal.give.push(item);
    }

    pub fn get(&mut self, item: Item) {
        self.to_us = self.to_us.saturating_add(self.rival.us().values(item));
        self.deal.get.push(item);
    }

    /// What we would gain over them.
    pub fn gap(&self) -> i32 {
        self.to_us.saturating_sub(self.to_them)
    }

    /// The side that gains more adds the gold that it has on offer, up to the gap.
    pub fn even_with_gold(&mut self) {
        let us = self.rival.us();
        let them = self.rival.them();
        let sum = |payer: Party, payee: Party, gap| match gold_for(gap, payee.is_in_trouble()) {
            ..=0 => 0,
            due => due.min(payer.gold_on_offer()),
        };
        match (sum(us, them, self.gap()), sum(them, us, -self.gap())) {
            (ours @ 1.., _) => self.give(Item::Gold(ours)),
            (_, theirs @ 1..) => self.get(Item::Gold(theirs)),
            _ => {}
        }
    }

    /// Each side must get more than this share of what the other gets, and an AI gives a human nothing extra.
    pub fn close(self, view: View, (share, of): (i64, i64)) -> Proposal {
        let to_us = i64::from(self.to_us);
        let to_them = i64::from(self.to_them);
        let suits_us = if is_ai_to_human(view, &self.rival) { to_us >= to_them } else { to_us * of > to_them * share };
        match (suits_us, to_them * of > to_us * share) {
            (false, _) => Proposal::Refused {
                by: view.me().id,
                deal: self.deal.reversed(),
                denial: Denial::not_enough(self.to_us, self.to_them),
            },
            (_, false) => Proposal::Refused {
                by: self.rival.id,
                deal: self.deal,
                denial: Denial::not_enough(self.to_them, self.to_us),
            },
            _ => Proposal::trying(&self.rival, self.deal),
        }
    }
}

/// One of the items that the giver would give and the taker would take. If there is none, the reason for one of the
/// others.
pub(super) fn pick(
    giver: Party,
    taker: Party,
    items: impl Iterator<Item = Item>,
    dice: &mut Dice,
) -> Option<Result<Item, (Item, Denial)>> {
    let mut items: Vec<Item> = items.filter(|&item| taker.would_take(item).is_ok()).collect();
    dice.shuffle(&mut items);
    let mut answers =
        items.into_iter().map(|item| giver.would_give(item).map(|()| item).map_err(|denial| (item, denial)));
    let first = answers.next()?;
    Some(first.or_else(|refused| answers.find(Result::is_ok).unwrap_or(Err(refused))))
}

pub(super) fn pick_tech(giver: Party, taker: Party, dice: &mut Dice) -> Option<Item> {
    pick(giver, taker, giver.techs().map(Item::Tech), dice)?.ok()
}
