//! An effect in words: what changes, where, and under which condition.

use super::bases::tallied;
use super::names::Names;
use super::stats::{filled, phrase};
use regent_rules::{Change, Count, Effect, Keyed, Prerequisite, Requirement, Ruleset, Scope, Tally, Yield, YieldStat};

impl Names<'_> {
    /// `usual` is the scope that goes without saying for the effect's record.
    pub fn effect(self, rules: &Ruleset, effect: &Effect, usual: Scope) -> String {
        let change = match effect.change {
            Change::Stat(stat) => filled(phrase(stat), effect.amount),
            Change::Yield(stat, kind) => self.yield_change(stat, kind, effect.amount),
            Change::Keyed(keyed) => self.keyed(rules, keyed, effect.amount),
            Change::For(basis, kind) => self.yield_for(basis, kind, effect.amount),
            Change::Gift(gift) => self.gift(gift, effect.amount),
        };
        let per = effect.per.map(|count| match count {
            Count::Feature(id) => format!(" for each {} by a city", self.of(id)),
            Count::Improvement(id) => format!(" for each {} by a city", self.of(id)),
            Count::Citizens(1) => " for each citizen".into(),
            Count::Citizens(group) => format!(" for each {group} citizens"),
            Count::Tally { of, per, most } => {
                let each = if per > 1 { format!("each {per}") } else { "each of the".into() };
                let limit = if most < u16::MAX { format!(" ({most} at most)") } else { String::new() };
                format!(" for {each} {}{limit}", tallied(of))
            }
        });
        let condition = effect.requires.map(|requirement| self.condition(requirement));
        let scope = match effect.scope {
            scope if scope == usual => "",
            Scope::City => ", in its city",
            Scope::Area => ", on its landmass",
            Scope::Player => ", in the whole empire",
        };
        format!("{change}{}{}{scope}", per.unwrap_or_default(), condition.unwrap_or_default())
    }

    /// It starts with a space.
    pub fn condition(self, requirement: Requirement) -> String {
        match requirement {
            Requirement::Capital => " in the capital".into(),
            Requirement::Coast => " on the coast".into(),
            Requirement::OwnerIs(id) => format!(" for {}", self.of(id)),
            Requirement::Festival => " during We Love the King Day".into(),
            Requirement::Occupied => " in an annexed city with no courthouse".into(),
            Requirement::HolyCity => " in the holy city".into(),
            Requirement::GoldenAge => " in a golden age".into(),
            Requirement::StateReligion => " in a city with the state religion".into(),
            Requirement::OwnerFollows(id) => format!(" if {} is the state religion", self.of(id)),
            Requirement::OwnerHas(id) => format!(" for a leader who is {}", self.of(id)),
            Requirement::Building(id) => format!(" in a city with {}", self.of(id)),
            _ => format!(" with {}", self.wanted(requirement)),
        }
    }

    fn wanted(self, requirement: Requirement) -> String {
        match requirement {
            Requirement::OwnerFollows(id) => format!("{} as the state religion", self.of(id)),
            Requirement::OwnerHas(id) => format!("a leader who is {}", self.of(id)),
            Requirement::OwnerBuilt(id) => format!("{} in the empire", self.of(id)),
            Requirement::OwnerGets(id) | Requirement::Bonus(id) => self.of(id),
            Requirement::Tech(id) => self.of(id),
            Requirement::Civic(id) => self.of(id),
            Requirement::GoldenAge => "a golden age".into(),
            Requirement::Capital => "the capital".into(),
            Requirement::Power => "power".into(),
            Requirement::OwnerIs(id) => format!("{} as the owner", self.of(id)),
            Requirement::Policy(id) => self.of(id),
            Requirement::Branch(id) => format!("all of {}", self.of(id)),
            Requirement::Project(id) => self.of(id),
            Requirement::Festival => "We Love the King Day".into(),
            Requirement::Occupied => "an annexed city".into(),
            Requirement::HolyCity => "the holy city".into(),
            Requirement::AtLeast(Tally::Garrison, 1) => "a garrison".into(),
            Requirement::AtLeast(Tally::Connection, 1) => "a link to the capital".into(),
            Requirement::AtLeast(tally, least) => format!("{least} or more {}", tallied(tally)),
            Requirement::StateReligion => "the state religion in the city".into(),
            Requirement::Religion(id) => format!("{} in the city", self.of(id)),
            Requirement::Vicinity(id) => format!("{} from the city's own tiles", self.of(id)),
            Requirement::RawVicinity(id) => format!("{} on the city's tiles", self.of(id)),
            Requirement::Building(id) => format!("{} in the city", self.of(id)),
            Requirement::Population(least) => format!("{least} citizens"),
            Requirement::Coast => "a coast".into(),
            Requirement::River => "a river".into(),
            Requirement::FreshWater => "fresh water".into(),
            Requirement::Homeland => "a site on the capital's landmass".into(),
            Requirement::Overseas => "a site overseas".into(),
            Requirement::Terrain(id) => format!("{} nearby", self.of(id)),
            Requirement::Hills => "hills nearby".into(),
            Requirement::Peak => "a peak nearby".into(),
            Requirement::Feature(id) => format!("{} nearby", self.of(id)),
            Requirement::Improvement(id) => format!("{} nearby", self.of(id)),
        }
    }

    pub fn prerequisite(self, need: &Prerequisite) -> String {
        let part = |part: &Prerequisite| match part {
            Prerequisite::Has(_) => self.prerequisite(part),
            _ => format!("({})", self.prerequisite(part)),
        };
        let joined = |parts: &[Prerequisite], word| parts.iter().map(part).collect::<Vec<_>>().join(word);
        match need {
            Prerequisite::Has(requirement) => self.wanted(*requirement),
            Prerequisite::All(parts) => joined(parts, " and "),
            Prerequisite::Any(parts) => joined(parts, " or "),
            Prerequisite::None(parts) => format!("not {}", joined(parts, " nor ")),
        }
    }

    fn yield_change(self, stat: YieldStat, kind: Yield, amount: i32) -> String {
        let kind = self.yield_of(kind);
        match stat {
            YieldStat::Flat => format!("{amount:+} {kind}"),
            YieldStat::Modifier => format!("{amount:+}% {kind}"),
            YieldStat::SeaTiles => format!("{amount:+} {kind} on water tiles"),
            YieldStat::RiverTiles => format!("{amount:+} {kind} on river tiles"),
            YieldStat::FromTrade => format!("{amount:+}% of trade routes' profit as {kind}"),
            YieldStat::PerSpecialist => format!("{amount:+} {kind} from each specialist"),
            YieldStat::PerStateReligionBuilding => {
                format!("{amount:+} {kind} from each building of the state religion")
            }
            YieldStat::SliderHappiness => format!("{amount:+} happiness with the {kind} slider at 100%"),
            YieldStat::SliderUnlocked => format!("unlocks the {kind} slider"),
        }
    }

    fn keyed(self, rules: &Ruleset, keyed: Keyed, amount: i32) -> String {
        match keyed {
            Keyed::BarsBonus(id) => format!("cuts off {}", self.of(id)),
            Keyed::SuppliesBonus(id) if amount < 0 => {
                format!("supplies {}, as many as the world's size says", self.of(id))
            }
            Keyed::SuppliesBonus(id) => format!("supplies {amount} {}", self.of(id)),
            Keyed::FreeBuilding(id) => format!("a free {}", self.of(id)),
            Keyed::WaivesBuilding(id) => format!("units need no {}", self.of(id)),
            Keyed::SpecialistSlots(id) => format!("{amount:+} to the slots for {}", self.of(id)),
            Keyed::UnlimitedSpecialist(id) => format!("unlimited slots for {}", self.of(id)),
            Keyed::FreeSpecialist(id) => format!("{amount:+} free {}", self.of(id)),
            Keyed::SpecialistYield(id, kind) => format!("{amount:+} {} from each {}", self.yield_of(kind), self.of(id)),
            Keyed::ImprovementYield(id, kind) => {
                format!("{amount:+} {} from each {}", self.yield_of(kind), self.of(id))
            }
            Keyed::ExtraYieldFrom(kind, least) => {
                format!("extra {} on tiles that yield {least} or more", self.yield_of(kind))
            }
            Keyed::GreatPeoplePoints(id) => format!("{amount:+} great people points toward {}", self.of(id)),
            Keyed::FreePromotion(id) => format!("new units get {}", self.of(id)),
            Keyed::CombatClassPromotion(class, id) => format!("{} units get {}", self.of(class), self.of(id)),
            Keyed::CombatClassExperience(id) => format!("{amount:+} experience for new {} units", self.of(id)),
            Keyed::DomainExperience(domain) if !rules.defines.rank_hit_points.is_empty() => {
                format!("new {} units are a rank higher", self.domain(domain))
            }
            Keyed::DomainExperience(domain) => format!("{amount:+} experience for new {} units", self.domain(domain)),
            Keyed::DomainProduction(domain) => format!("{amount:+}% production of {} units", self.domain(domain)),
            Keyed::DomainMoves(domain) => format!("{amount:+} to the moves of {} units", self.domain(domain)),
            Keyed::RouteCost(id) => {
                format!("{amount:+}/{} of a move for a step along a {}", rules.defines.move_points, self.of(id))
            }
            Keyed::TerrainTrade(id) => format!("trade passes over {}", self.of(id)),
            Keyed::AllowsHurry(id) if rules.hurries.get(id).is_some_and(|hurry| hurry.hammers_per_citizen > 0) => {
                "can hurry production with citizens (whip)".into()
            }
            Keyed::AllowsHurry(_) => "can hurry production with gold".into(),
            Keyed::OpensCivics(id) => format!("opens every civic of {}", self.of(id)),
            Keyed::Shrine(id) => {
                format!("{} for each city with {}", self.yields(rules.religions[id].shrine_commerce), self.of(id))
            }
            Keyed::PropertyIncome(id) => format!("{amount:+} {} a turn", self.of(id)),
            Keyed::CombatClassProduction(id) => format!("{amount:+}% production of {} units", self.of(id)),
            Keyed::UnitClassProduction(id) => format!("{amount:+}% production of {}", self.of(id)),
            Keyed::BuildingClassProduction(id) => format!("{amount:+}% production of {}", self.of(id)),
            Keyed::UnitClassPromotion(class, id) => format!("each {} gets {}", self.of(class), self.of(id)),
            Keyed::EmpirePromotion(id) => format!("each unit that may have it gets {}", self.of(id)),
            Keyed::GreatPersonRate(id) => format!("{amount:+}% points toward {}", self.of(id)),
            Keyed::BuysWithFaith(id) => format!("faith buys {}", self.of(id)),
            Keyed::HiresWithFaith(id) => format!("faith buys {}", self.of(id)),
            Keyed::RecruitsWithFaith(id) => format!("faith buys the military units of {}", self.of(id)),
            Keyed::BonusQuantity(id) => format!("{amount:+}% {}", self.of(id)),
            Keyed::RouteReach(domain) => format!("{amount:+} tiles on the range of {} routes", self.domain(domain)),
            Keyed::CombatClassHealing(id) => format!("{amount:+} healing for {} units", self.of(id)),
            Keyed::RouteRange(domain) => format!("{amount:+}% range of {} routes", self.domain(domain)),
            Keyed::GrowthThreshold => format!("{amount:+}% food needed to grow"),
            Keyed::Headquarters(id) => format!("earns from each city with {}", self.of(id)),
            Keyed::ReligionInfluence(id) => format!("{amount:+} to the spread of {}", self.of(id)),
        }
    }
}
