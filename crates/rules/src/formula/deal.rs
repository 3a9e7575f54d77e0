//! What things are worth in a deal, and how much gold a leader will put into one.

use super::chain::{Chain, define, field, given, of_leader};
use super::{Formulas, Trace};
use crate::ids::{BonusId, TechId};
use crate::tables::Leader;

/// How much an empire spends beside what it could.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    pub gold: i32,
    pub research: i32,
    /// Net gold a turn from deals.
    pub deal_gold: i32,
    /// After inflation.
    pub costs: i32,
    pub war_plan: bool,
    pub avoids_science: bool,
    pub repeating_tech: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Purse {
    pub population: i32,
    pub met_turns: i32,
    /// All the lump sums that it has paid this partner, and what it pays it each turn, net.
    pub already_paid: i32,
    pub already_paying: i32,
    pub treasury: i32,
    pub net_gold: i32,
}

/// A request for something free.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub met_turns: i32,
    /// The one asked is the asker's land target.
    pub land_target: bool,
    pub asker_power: i32,
    pub power: i32,
    pub gifts_so_far: i32,
}

/// The gold that meets a gap in a deal's value.
#[derive(Clone, Copy, Debug)]
pub struct GoldStep {
    /// What closes the gap, and what an AI asks toward it.
    pub needed: i32,
    pub asks: i32,
    /// What an AI adds when the gap is in its own favour.
    pub offers: i32,
}

/// The share of what it gives that an AI wants back from another: for peace, for a war, and in any other trade.
pub const PEACE_SHARE: (i64, i64) = (3, 5);
pub const WAR_SHARE: (i64, i64) = (3, 4);
pub const TRADE_SHARE: (i64, i64) = (2, 3);

/// The points that a gold coin is worth to its receiver.
pub fn gold_points(in_trouble: bool) -> i32 {
    2 + i32::from(in_trouble)
}

/// The least gold that pays a value.
pub fn gold_for(value: i32, in_trouble: bool) -> i32 {
    (value.max(0) as u32).div_ceil(gold_points(in_trouble) as u32) as i32
}

impl<T: Trace> Formulas<'_, T> {
    pub(super) fn rounded_value(&self, value: Chain<T>) -> Chain<T> {
        let step = self.rules.defines.value_step.max(1);
        value.minus(define(value.end() % step, "DIPLOMACY_VALUE_REMAINDER").called("the remainder of this"))
    }

    /// On the receiver's terms. `met` counts the teams that it has met, and `knowing` those of them that have the tech.
    pub fn tech_value(&self, tech: TechId, cost: i32, progress: i32, knowing: i32, met: i32) -> i32 {
        let tech = &self.rules.techs[tech];
        let left =
            self.from(given("its cost to the receiver", cost)).minus(given("beakers in it", progress)).at_least(0);
        let rarity = given("up to half again, for those met who lack it", left.end() / 2).share(met - knowing, met);
        let value = left
            .pct(given("a beaker is worth 3/2", 150))
            .plus(rarity)
            .pct(field("the tech's own mark-up", tech.trade_modifier, &tech.name, "iAITradeModifier").modifier());
        self.rounded_value(value).end_as("value")
    }

    /// `uses` is the receiver's points for the units and buildings that need it.
    pub fn resource_worth(&self, bonus: BonusId, uses: i32) -> i32 {
        let bonus = &self.rules.bonuses[bonus];
        self.from(given("its uses", uses))
            .and(field("", bonus.happiness, &bonus.name, "iHappiness").each("100 for each happy face", 100))
            .and(field("", bonus.health, &bonus.name, "iHealth").each("100 for each point of health", 100))
            .over(given("tenths", 10))
            .end_as("worth")
    }

    /// `worth` is about 10 for each happy face or point of health.
    pub fn resource_value(&self, bonus: BonusId, worth: i32, fewer_cities: i32, from_peace_vassal: bool) -> i32 {
        let bonus = &self.rules.bonuses[bonus];
        let value = self
            .from(given("its worth to the receiver", worth))
            .pct(given("30 x (3 + the smaller empire's cities)", 30 * (3 + i64::from(fewer_cities))))
            .pct(field("the resource's own mark-up", bonus.trade_modifier, &bonus.name, "iAITradeModifier").modifier());
        self.over_a_treaty(if from_peace_vassal { value.over(given("from a vassal", 2)) } else { value }.end())
    }

    /// The gold a turn that an AI pays for a value.
    pub fn gold_per_turn_for(&self, value: i32) -> i32 {
        value / self.untraced().over_a_treaty(gold_points(false)).max(1)
    }

    pub fn gold_step(&self, gap: i32, in_trouble: bool, available: Option<i32>) -> GoldStep {
        let points = given("the points in a coin", gold_points(in_trouble));
        let coins = self.from(given("the gap", gap)).over(points).end_as("whole coins");
        GoldStep {
            needed: gold_for(gap, in_trouble),
            asks: coins.max((gap > 0).into()),
            offers: available.map_or(coins, |most| coins.min(most)),
        }
    }

    /// The value that an AI gives a human for peace.
    pub fn tribute(&self, peace_value: i32, other_peace_value: i32) -> i32 {
        self.from(given("what peace is worth to the AI", peace_value))
            .minus(given("what it is worth to the human", other_peace_value))
            .at_least(0)
            .end_as("gap")
    }

    /// Something that comes each turn counts for as long as a deal must stand.
    pub fn over_a_treaty(&self, each_turn: i32) -> i32 {
        let turns = define(self.rules.defines.peace_treaty_length, "PEACE_TREATY_LENGTH");
        self.from(given("each turn", each_turn)).times(turns).end()
    }

    pub fn map_value(&self, new_land: i32, new_water: i32) -> i32 {
        let value =
            self.from(given("5 for each land tile", 5 * i64::from(new_land))).plus(given("water tiles", new_water));
        self.rounded_value(value.over(given("tenths", 10))).end()
    }

    /// The most that a leader will pay at once.
    pub fn gold_on_offer(&self, leader: &Leader, purse: &Purse) -> i32 {
        let reserve = self
            .from(given("12 turns of net gold", 12 * i64::from(purse.net_gold)))
            .pct(self.of_speed(self.speed.scales.research, "iResearchPercent"))
            .plus(given("the treasury", purse.treasury))
            .subtotal("what the treasury will hold");
        let lump = self
            .from(given("population", purse.population))
            .times(given("turns met + 10", i64::from(purse.met_turns) + 10))
            .pct(of_leader(leader, "share on offer", leader.trade.gold_percent, "iMaxGoldTradePercent"))
            .minus(given("paid before", purse.already_paid))
            .at_most(reserve)
            .at_most(given("the treasury", purse.treasury));
        self.rounded_value(lump).at_least(0).end_as("lump sum")
    }

    pub fn gold_per_turn_on_offer(&self, leader: &Leader, purse: &Purse) -> i32 {
        self.from(given("population", purse.population))
            .pct(of_leader(leader, "share on offer", leader.trade.gold_per_turn_percent, "iMaxGoldPerTurnTradePercent"))
            .minus(given("what it pays now", purse.already_paying))
            .at_most(given("net gold", purse.net_gold))
            .at_least(0)
            .end_as("gold a turn")
    }

    /// The percent of its income that is left after costs, and whether that is financial trouble.
    pub fn funding(&self, budget: &Budget) -> (i32, bool) {
        let income = self
            .from(given("gold", budget.gold))
            .plus(given("research", budget.research))
            .plus(given("gold from deals, and 1", i64::from(budget.deal_gold.max(0)) + 1))
            .subtotal("income");
        // As in the game, paying others lowers the costs.
        let funded = self
            .from(income)
            .minus(given("costs", i64::from(budget.costs) + i64::from(budget.deal_gold.min(0))))
            .times(given("percent", 100))
            .over(income)
            .end_as("funded");
        let bar = self
            .from(given("the usual bar", 40))
            .and(given("a war plan", -12).when(budget.war_plan))
            .and(given("it avoids science", -8).when(budget.avoids_science || budget.repeating_tech))
            .and(given("a repeating tech", -10).when(budget.repeating_tech))
            .end_as("trouble is below this");
        (funded, funded < bar)
    }

    /// A request is granted if its value is below this.
    pub fn request_limit(&self, request: &Request) -> i32 {
        self.from(given("2 x (turns met + 50)", 2 * (i64::from(request.met_turns) + 50)))
            .times(given("3 for the asker's land target", if request.land_target { 3 } else { 1 }))
            .times(given("the asker's power + 100", i64::from(request.asker_power) + 100))
            .over(given("its own power + 100", i64::from(request.power) + 100))
            .minus(given("its gifts so far", request.gifts_so_far))
            .end()
    }
}
