//! Which techs a leader keeps to itself.

use super::chain::{Chain, field, given, of_leader};
use super::{Consent, Formulas, Grounds, Trace, deny_if};
use crate::ids::{BuildingClassId, ProjectId, TechId};
use crate::tables::{Attitude, Leader, Level, Purpose, Secrecy, Threshold, UnitType};

/// What makes a tech more or less worth guarding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guarding {
    /// The strength of the strongest land unit that anyone has had.
    pub best_land_strength: i32,
    pub war_plan: bool,
    pub is_alone: bool,
    pub buyer_is_land_target: bool,
    pub globe_is_circled: bool,
}

/// A request for a tech, as its holder sees it.
#[derive(Clone, Copy, Debug)]
pub struct TechSale<'a> {
    pub tech: TechId,
    pub buyer_level: &'a Level,
    pub attitude: Attitude,
    pub is_worst_enemy: bool,
    /// The techs that the seller remembers the buyer getting in deals.
    pub received: i32,
    pub both_behind: bool,
    /// The teams that the seller has met, the buyer aside, and those of them that know the tech.
    pub third_parties: i32,
    pub knowing: i32,
    pub guarding: Guarding,
    pub is_building_with_it: bool,
    pub space_race: bool,
}

/// Something of which the world has room for only so many.
#[derive(Clone, Copy, Debug)]
pub enum Prize {
    Wonder(BuildingClassId),
    Project(ProjectId),
}

impl<T: Trace> Formulas<'_, T> {
    /// `is_open` says whether a wonder or project can still be had.
    pub fn tech_denial(&self, leader: &Leader, sale: &TechSale, is_open: impl Fn(Prize) -> bool) -> Consent {
        deny_if(sale.is_worst_enemy, Grounds::WorstEnemy.plainly())?;
        leader.likes_enough(Threshold::Tech, sale.attitude)?;
        if sale.attitude < Attitude::Friendly {
            let limit = self.received_tech_limit(leader, sale.buyer_level);
            let too_many = Grounds::TooAdvanced.since(("techs received", sale.received), ("the most allowed", limit));
            deny_if(!sale.both_behind && sale.received > limit, too_many)?;
            let needed =
                self.needed_spread(leader, sale.buyer_level, self.tech_secrecy(sale.tech, &sale.guarding, is_open));
            spread_suffices(sale.knowing, sale.third_parties, needed)?;
        }
        deny_if(sale.is_building_with_it, Grounds::Building.plainly())?;
        let mut projects = self.rules.techs[sale.tech].enables.projects.iter();
        deny_if(
            sale.space_race && projects.any(|&id| self.rules.projects[id].part.is_some()),
            Grounds::Victory.plainly(),
        )
    }

    /// The most techs that a buyer may have been given before the leader refuses it more.
    pub fn received_tech_limit(&self, leader: &Leader, buyer: &Level) -> i32 {
        let modifier =
            field("the buyer's level", buyer.own.tech_trade_limit_modifier, &buyer.name, "iNoTechTradeModifier");
        self.from(of_leader(leader, "techs received", leader.trade.received_tech_limit, "iNoTechTradeThreshold"))
            .pct(modifier.modifier())
            .end_as("the most techs that the buyer may have received")
    }

    pub fn first_refused_count(&self, leader: &Leader, buyer: &Level) -> i32 {
        let limit = self.received_tech_limit(leader, buyer);
        self.from(given("the most allowed", limit)).plus(given("it refuses above that", 1)).end()
    }

    /// The percent of third parties that must know a tech of this weight.
    pub fn needed_spread(&self, leader: &Leader, buyer: &Level, weight: i32) -> i32 {
        let modifier =
            field("the buyer's level", buyer.own.tech_trade_known_modifier, &buyer.name, "iTechTradeKnownModifier");
        self.from(of_leader(
            leader,
            "percent who must know it",
            leader.trade.tech_known_percent,
            "iTechTradeKnownPercent",
        ))
        .pct(modifier.modifier())
        .pct(given("the tech's weight", weight))
        .end_as("the percent of third parties who must know it")
    }

    /// A tech's weight, in percent.
    pub fn tech_secrecy(&self, tech: TechId, guarding: &Guarding, is_open: impl Fn(Prize) -> bool) -> i32 {
        let rules = self.rules;
        let enables = &self.rules.techs[tech].enables;
        let mut weight = self.from(given("a tech that gives nothing", 0));
        for unit in enables.units.iter().map(|&id| &rules.units[id]) {
            let is_unique = rules.unit_classes[unit.class].limits.world.is_some();
            weight = weight.and(field("a world unit", 50, &unit.name, "Class").when(is_unique));
            if unit.main_tech == Some(tech) {
                weight = with_unit(weight, unit, guarding);
            }
        }
        for building in enables.buildings.iter().map(|&id| &rules.buildings[id]) {
            let is_wonder = rules.building_classes[building.class].limits.world.is_some();
            weight = weight
                .and(field("a building", 30, &building.name, "PrereqTech").when(building.religion.is_none()))
                .and(given("a world wonder", 50).when(is_wonder && is_open(Prize::Wonder(building.class))));
        }
        for &id in &enables.projects {
            let project = &rules.projects[id];
            let points = if project.limits.world.is_none() { 50 } else { 100 * i32::from(is_open(Prize::Project(id))) };
            weight = weight.and(field("a project", points, &project.name, "TechPrereq"));
        }
        weight.end_as("the tech's weight")
    }
}

pub fn spread_suffices(knowing: i32, third_parties: i32, needed_percent: i32) -> Consent {
    let known = (100 * i64::from(knowing) / i64::from(third_parties.max(1))) as i32;
    let terms = (("percent of third parties who know it", known), ("percent needed", needed_percent));
    deny_if(known < needed_percent, Grounds::Monopoly.since(terms.0, terms.1))
}

fn with_unit<T: Trace>(weight: Chain<T>, unit: &UnitType, guarding: &Guarding) -> Chain<T> {
    let Secrecy { in_peace, with_plan, naval } = unit.secrecy;
    let strength = 100 * unit.combat.strength / guarding.best_land_strength.max(1);
    let strong = field("a strong unit", if guarding.war_plan { 100 } else { 50 }, &unit.name, "iCombat");
    let role = |what, points| field(what, points, &unit.name, "DefaultUnitAI");
    let explores = unit.purpose == Purpose::ExploreAtSea && !guarding.globe_is_circled;
    weight
        .and(strong.share(strength - 40, 50).when(strength > 50))
        .and(role("its role", if guarding.war_plan { with_plan } else { in_peace }))
        .and(role("the globe is still to be circled", 100).when(explores))
        .and(role("a ship, to a seller who is alone", naval / 2).when(guarding.is_alone))
        .and(role("a ship, for a war overseas", naval / 2).when(guarding.war_plan && !guarding.buyer_is_land_target))
}
