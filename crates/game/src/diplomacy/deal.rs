//! What can change hands, and the handing over.

use crate::prelude::*;
use regent_rules::formula::Ledger;

/// Something that one side gives or does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Tech(TechId),
    Gold(i32),
    GoldPerTurn(i32),
    Resource(BonusId),
    Map,
    City(CityId),
    /// It becomes the other's vassal. In a peace treaty, that is a capitulation.
    Vassalage,
    WarOn(PlayerId),
    PeaceWith(PlayerId),
    Embargo(PlayerId),
    Civic(CivicId),
    Religion(ReligionId),
}

impl Item {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::GoldPerTurn(_) | Self::Resource(_))
    }

    pub fn is_gold(&self) -> bool {
        matches!(self, Self::Gold(_) | Self::GoldPerTurn(_))
    }

    /// It changes who is at war, or how a player is governed, which could make a second such item impossible.
    fn is_upheaval(&self) -> bool {
        !matches!(self, Self::Tech(_) | Self::Gold(_) | Self::Map | Self::City(_)) && !self.is_running()
    }
}

/// Something that binds both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Treaty {
    Peace,
    /// A peace that either may break at once.
    Ceasefire,
    OpenBorders,
    Pact,
    Alliance,
}

/// As its proposer sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    pub treaty: Option<Treaty>,
    pub give: Vec<Item>,
    pub get: Vec<Item>,
}

impl Deal {
    pub fn treaty(treaty: Treaty) -> Self {
        Self { treaty: Some(treaty), ..Self::default() }
    }

    pub fn swap(give: impl IntoIterator<Item = Item>, get: impl IntoIterator<Item = Item>) -> Self {
        Self { treaty: None, give: give.into_iter().collect(), get: get.into_iter().collect() }
    }

    /// As the other side sees it.
    pub fn reversed(self) -> Self {
        Self { give: self.get, get: self.give, ..self }
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.give.iter().chain(&self.get)
    }

    pub fn ends_war(&self) -> bool {
        matches!(self.treaty, Some(Treaty::Peace | Treaty::Ceasefire))
    }

    /// It asks for something and gives nothing.
    pub fn is_request(&self) -> bool {
        self.treaty.is_none() && self.give.is_empty()
    }
}

const MOST_ITEMS: usize = 32;
const MOST_GOLD_PER_TURN: i32 = 100_000;

impl Game<'_> {
    pub(crate) fn check_deal(&self, from: PlayerId, to: PlayerId, deal: &Deal) -> Check {
        self.check_met(from, to)?;
        require(self.at_war(from, to) == deal.ends_war(), "enemies can only make peace, and only enemies can")?;
        require(deal.treaty.is_some() || deal.items().next().is_some(), "the deal is empty")?;
        require(deal.items().count() <= MOST_ITEMS, "the deal is too long")?;
        let upheavals = deal.items().filter(|item| item.is_upheaval()).count();
        let allowed = usize::from(!matches!(deal.treaty, Some(Treaty::Pact | Treaty::Alliance)));
        require(upheavals <= allowed, "a deal can hold only one change of war, allegiance or government")?;
        deal.treaty.iter().try_for_each(|&treaty| self.check_treaty(from, to, treaty))?;
        for (giver, receiver, items) in [(from, to, &deal.give), (to, from, &deal.get)] {
            for (place, &item) in items.iter().enumerate() {
                // Two sums of one kind could each pass a limit that their total exceeds.
                let is_like_sum =
                    |other: &Item| item.is_gold() && other.is_gold() && item.is_running() == other.is_running();
                let repeats = |other: &Item| *other == item || is_like_sum(other);
                require(!items[..place].iter().any(repeats), "an item is in the deal twice")?;
                self.check_item(giver, receiver, item)?;
            }
        }
        Ok(())
    }

    pub(crate) fn either_has(&self, one: PlayerId, other: PlayerId, stat: Stat) -> bool {
        [one, other].iter().any(|&side| self.players[side].empire.effects.has(stat))
    }

    pub(crate) fn check_treaty(&self, one: PlayerId, other: PlayerId, treaty: Treaty) -> Check {
        match treaty {
            Treaty::Peace | Treaty::Ceasefire => self.check_peace(one, other),
            Treaty::OpenBorders => {
                require(self.either_has(one, other, Stat::OpenBorders), "neither has the tech for open borders")?;
                require(!self.players[one].open_borders.contains(other), "the borders are already open")
            }
            Treaty::Pact => {
                let is_free = |side: PlayerId| self.players[side].vassalage.is_none() && self.foes(side).is_empty();
                require(self.either_has(one, other, Stat::Pacts), "neither has the tech for a pact")?;
                require(is_free(one) && is_free(other), "a pact needs two free players at peace")?;
                require(!self.protectors(one).contains(other), "they already defend each other")
            }
            Treaty::Alliance => self.check_alliance(one, other),
        }
    }

    /// Whether the rules let one player give an item to another. Whether its leader would is another matter.
    pub(crate) fn check_item(&self, from: PlayerId, to: PlayerId, item: Item) -> Check {
        let rules = self.rules;
        let giver = &self.players[from];
        let needs = |stat, otherwise| require(self.either_has(from, to, stat), otherwise);
        let third = |third| self.check_met(from, third).and(self.check_met(to, third));
        match item {
            Item::Tech(tech) => require(
                rules.techs.get(tech).is_some() && self.can_pass_tech(from, to, tech),
                "that tech cannot be traded",
            ),
            Item::Gold(gold) | Item::GoldPerTurn(gold) => {
                let most = if item.is_running() { MOST_GOLD_PER_TURN - giver.deal_gold.abs() } else { giver.gold };
                needs(Stat::GoldTrading, "neither has the tech to trade gold")?;
                require((1..=most).contains(&gold), "the player has no such sum to give")
            }
            Item::Resource(bonus) => {
                let obsolete_tech = rules.bonuses.get(bonus).ok_or(Refusal::UNKNOWN)?.obsolete_tech;
                require(giver.exportable(bonus) > 0, "the player has none of that resource to give")?;
                require(!obsolete_tech.is_some_and(|tech| self.players[to].techs.contains(tech)), "it is obsolete")?;
                require(self.is_linked(from, to), "no route joins the two capitals")
            }
            Item::Map => needs(Stat::MapTrading, "neither has the tech to trade maps"),
            Item::City(city) => require(
                self.own_city(from, city).is_some() && giver.capital.is_some_and(|capital| capital != city),
                "only a city other than the capital can be given",
            )
            .and(require(!self.has_its_one_city(to), "the other may have only one city")),
            Item::Vassalage => self.check_vassalage(from, to),
            Item::WarOn(target) => {
                third(target).and(self.check_war(from, target))?;
                require(!self.protectors(target).contains(to), "the payer would have to defend the target")
            }
            Item::PeaceWith(enemy) => {
                third(enemy)?;
                require(!self.bloc(to).contains(enemy), "that is a peace of their own")
                    .and(self.check_peace(from, enemy))
            }
            Item::Embargo(partner) => {
                third(partner).and(require(self.can_stop_trading(from, partner), "they have nothing to cancel"))
            }
            Item::Civic(civic) => {
                self.check_revolution(from, &[civic])?;
                require(self.players[to].civics[rules.civics[civic].category] == Some(civic), "the asker must run it")
            }
            Item::Religion(religion) => {
                self.check_conversion(from, Some(religion))?;
                require(self.players[to].state_religion() == Some(religion), "it must be the asker's state religion")
            }
        }
    }

    pub(crate) fn trades_techs(&self, one: PlayerId, other: PlayerId) -> bool {
        !self.settings.has(GameOption::NoTechTrading) && self.either_has(one, other, Stat::TechTrading)
    }

    pub(crate) fn close_deal(&mut self, from: PlayerId, to: PlayerId, deal: &Deal) {
        let sides = [(from, to, &deal.give, &deal.get), (to, from, &deal.get, &deal.give)];
        for (giver, receiver, items, back) in sides.into_iter().filter(|_| !deal.ends_war()) {
            let at_once = items.iter().filter(|item| !item.is_running());
            let value = at_once.map(|&item| self.value(receiver, giver, item)).fold(0, i32::saturating_add);
            self.credit(giver, receiver, value, back.is_empty() && deal.treaty.is_none());
        }
        match deal.treaty {
            Some(Treaty::Peace | Treaty::Ceasefire) => self.make_peace(from, to),
            Some(Treaty::OpenBorders) => self.tie(from, to, Tie::OpenBorders),
            Some(Treaty::Pact) => self.tie(from, to, Tie::Pact),
            Some(Treaty::Alliance) | None => {}
        }
        if deal.treaty == Some(Treaty::Peace) {
            self.sign_treaty(from, to);
        }
        for (giver, receiver, items, _) in sides {
            items.iter().for_each(|&item| self.hand(giver, receiver, item, deal.ends_war()));
        }
        if deal.items().any(Item::is_running) {
            let running = |items: &[Item]| items.iter().copied().filter(Item::is_running).collect();
            self.tie(from, to, Tie::Trade([running(&deal.give), running(&deal.get)]));
        }
        if deal.treaty == Some(Treaty::Alliance) {
            self.ally(from, to);
        }
    }

    /// Notes a value passed, both for its receiver and for all whose worst enemy that is.
    pub(crate) fn credit(&mut self, giver: PlayerId, receiver: PlayerId, value: i32, is_gift: bool) {
        let add = |ledger: &mut Ledger| {
            let sum = if is_gift { &mut ledger.gifts } else { &mut ledger.trades };
            *sum = sum.saturating_add(value);
        };
        add(&mut self.players[receiver].relations[giver].received);
        let offended =
            self.players.values_mut().filter(|it| it.worst_enemy == Some(receiver) && it.met.contains(giver));
        offended.for_each(|player| add(&mut player.relations[giver].to_worst_enemy));
    }

    fn hand(&mut self, from: PlayerId, to: PlayerId, item: Item, ends_war: bool) {
        match item {
            Item::Tech(tech) => self.pass_tech(from, to, tech),
            Item::Gold(gold) => {
                self.players[from].add_gold(-gold);
                self.players[to].add_gold(gold);
                let paid = &mut self.players[from].relations[to].gold_paid;
                *paid = paid.saturating_add(gold);
            }
            Item::GoldPerTurn(_) | Item::Resource(_) => {}
            Item::Map => self.share_map(from, to),
            Item::City(city) => {
                let culture = &self.cities[city].culture;
                if !ends_war && culture.iter().all(|&other| other <= culture[to.index()]) && culture[to.index()] > 0 {
                    self.remember(to, from, Memory::LiberatedCity);
                }
                self.hand_over(city, to);
            }
            Item::Vassalage => self.submit(from, to, ends_war),
            Item::WarOn(target) => {
                let reason = Reason::new("it was hired").with("the payer's seat", to.index() as i32);
                self.declare_war(from, target, reason.with("its price", self.value(to, from, item)));
                self.remember(target, to, Memory::HiredWarAlly);
            }
            Item::PeaceWith(enemy) => {
                self.make_peace(from, enemy);
                self.sign_treaty(from, enemy);
            }
            Item::Embargo(partner) => {
                self.stop_trading(from, partner);
                self.remember(partner, to, Memory::HiredEmbargo);
            }
            Item::Civic(civic) => self.adopt_civics(from, &[civic]),
            Item::Religion(religion) => self.convert(from, Some(religion)),
        }
    }

    fn pass_tech(&mut self, from: PlayerId, to: PlayerId, tech: TechId) {
        self.borrow_tech(to, tech);
        self.remember(to, from, Memory::TradedTechToUs);
        self.players[to].met.iter().for_each(|watcher| self.remember(watcher, to, Memory::ReceivedTech));
        self.emit(Event::TechTraded { from, to, tech });
    }
}
