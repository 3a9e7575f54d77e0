//! Costs in Caveman2Cosmos. A cost is carried in hundredths, so that it is truncated to a whole number only once.

use super::chain::{Chain, Term, define, field, given};
use super::{Formulas, Role, Trace};
use crate::ids::{EraId, Id, TechId};
use crate::source::Profile;
use crate::tables::{Building, Project, Scales, Tech, UnitType};

impl<'r, T: Trace> Formulas<'r, T> {
    fn is_later(&self) -> bool {
        self.rules.profile == Profile::C2cLater
    }

    fn in_hundredths(&self, cost: i32, record: &str) -> Chain<T> {
        self.from(field("base cost", cost, record, "iCost")).times(given("in hundredths", 100))
    }

    /// A negative base cost means that the thing cannot be had.
    fn whole(&self, base: i32, hundredths: Chain<T>) -> i32 {
        if base < 0 {
            return self.from(given("not available", -1)).end();
        }
        hundredths.over(given("back from hundredths", 100)).at_least(1).within(i32::MAX).end()
    }

    fn of_era(&self, what: &'static str, era: EraId, scale: fn(&Scales) -> i32, tag: &'static str) -> Term<'r> {
        let era = &self.rules.eras[era];
        field(what, scale(&era.scales), &era.name, tag)
    }

    fn speed_percent(&self, value: i32, tag: &'static str) -> Term<'r> {
        self.of_speed(value, if self.speed.has_one_percent { "iSpeedPercent" } else { tag })
    }

    /// The era of a thing's first tech. Under Beeline Stings it is the player's own.
    fn era_of(&self, needs: &[TechId], without_tech: EraId) -> EraId {
        match self.options.beeline_stings {
            true => self.era,
            false => needs.first().map_or(without_tech, |&tech| self.rules.techs[tech].era),
        }
    }

    /// What Beeline Stings adds to a tech that was left behind.
    fn sting(&self, tech: &Tech) -> i32 {
        let passed = self.rules.eras.values().take(self.era.index()).skip(tech.era.index());
        passed.filter(|_| self.options.beeline_stings).fold(0, |sum, era| sum.saturating_add(era.beeline_modifier))
    }

    /// Later versions add an AI's percentage and its step for each era into one modifier.
    fn ai_modifier(&self, percent: i32, tag: &'static str) -> Term<'r> {
        let by_era = self.game.ai.per_era_modifier.saturating_mul(self.era.index() as i32);
        self.of_game_level(percent, tag).more("this - 100 + iAIPerEraModifier for each era", by_era.saturating_sub(100))
    }

    fn for_c2c_ai(&self, cost: Chain<T>, percent: i32, tag: &'static str) -> Chain<T> {
        match self.is_later() && self.role == Role::Ai {
            true => cost.modified(self.ai_modifier(percent, tag)),
            false => self.for_ai(cost, percent, tag),
        }
    }

    /// The speed's percentage, and in 2019 the player's own level's.
    fn built_at_speed(&self, cost: Chain<T>, speed: Term, own: i32, own_tag: &'static str) -> Chain<T> {
        let cost = cost.pct(self.upscaled(speed));
        if self.is_later() { cost } else { cost.pct(self.of_own_level(own, own_tag)) }
    }

    pub(super) fn c2c_tech_cost(&self, tech: &Tech, team_members: i32) -> i32 {
        let member = define(self.rules.defines.tech_team_member_modifier, "TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER");
        let team = member.each("this for each member of the team", team_members);
        let sting = given("Beeline Stings", self.sting(tech));
        let cost = self
            .in_hundredths(tech.cost, &tech.name)
            .pct(define(self.rules.pacing.tech_cost_percent, "TECH_COST_MODIFIER"))
            .pct(self.speed_percent(self.speed.scales.research, "iResearchPercent"))
            .pct(self.of_own_level(self.own.own.research_percent, "iResearchPercent"))
            .pct(self.of_world(self.world.research_percent, "iResearchPercent"))
            .pct(self.of_era("the tech's era", tech.era, |scales| scales.research, "iResearchPercent"));
        let is_ai = self.role == Role::Ai;
        let ai_percent = self.game.ai.research_percent;
        let cost = if self.is_later() {
            let modifier = if is_ai { self.ai_modifier(ai_percent, "iAIResearchPercent") } else { sting };
            let upscale = if self.options.upscaled_research { self.rules.pacing.upscaled_research_modifier } else { 0 };
            cost.pct(team).modified(modifier.more("the player's modifier + upscaled research", upscale))
        } else {
            let cost = cost.pct_if(sting.value() != 0, sting.modifier()).pct(team);
            self.upscaled_research(cost.pct_if(is_ai, self.of_game_level(ai_percent, "iAIResearchPercent")))
        };
        self.whole(tech.cost, self.dated(cost, tech))
    }

    pub(super) fn c2c_unit_cost(&self, unit: &UnitType, owned: i32, surcharge: i32) -> i32 {
        let class = &self.rules.unit_classes[unit.class];
        let per_instance = field("unit class", class.cost_per_instance, &class.name, "iInstanceCostModifier");
        let cost = self
            .in_hundredths(unit.cost, &unit.name)
            .pct(per_instance.each("100 + this for each one owned", owned).modifier());
        let speed = self.speed_percent(self.speed.scales.train, "iTrainPercent");
        let era = self.era_of(&unit.needs.techs, self.scale.start_era);
        let cost = self
            .built_at_speed(cost, speed, self.own.own.train_percent, "iTrainPercent")
            .pct(self.of_era("the unit's era", era, |scales| scales.train, "iTrainPercent"))
            .pct(match self.options.size_matters {
                true => define(self.rules.pacing.size_matters_unit_percent, "UNIT_PRODUCTION_PERCENT_SM"),
                false => define(self.rules.defines.unit_production_percent, "UNIT_PRODUCTION_PERCENT"),
            });
        let (ai_percent, ai_tag) = self.ai_train(&class.limits);
        let cost = self.for_c2c_ai(cost, ai_percent, ai_tag);
        self.whole(
            unit.cost,
            cost.and(given("a new city's worth, in hundredths", 100 * i64::from(surcharge)).when(unit.founds)),
        )
    }

    pub(super) fn c2c_building_cost(&self, building: &Building) -> i32 {
        let tag = "iConstructPercent";
        let speed = self.speed_percent(self.speed.scales.construct, tag);
        let era = self.era_of(&building.needs.techs, self.era);
        let cost = self
            .built_at_speed(
                self.in_hundredths(building.cost, &building.name),
                speed,
                self.own.own.construct_percent,
                tag,
            )
            .pct_if(!self.is_later(), self.of_era("the building's era", era, |scales| scales.construct, tag))
            .pct(self.of_era("the player's era", self.era, |scales| scales.construct, tag))
            .pct(self.building_global());
        let (ai_percent, ai_tag) = self.ai_construct(&self.rules.building_classes[building.class].limits);
        let cost = self.for_c2c_ai(cost, ai_percent, ai_tag);
        self.whole(building.cost, cost)
    }

    /// A project takes the buildings' global: only the encyclopedia applies `PROJECT_PRODUCTION_PERCENT`.
    pub(super) fn c2c_project_cost(&self, project: &Project) -> i32 {
        let speed = self.speed_percent(self.speed.scales.create, "iCreatePercent");
        let era = self.era_of(project.tech.as_slice(), self.era);
        let cost = self.in_hundredths(project.cost, &project.name);
        let cost = self
            .built_at_speed(cost, speed, self.own.own.construct_percent, "iConstructPercent")
            .pct_if(self.is_later(), self.of_era("the project's era", era, |scales| scales.create, "iCreatePercent"))
            .pct(self.building_global());
        let (ai_percent, ai_tag) = self.ai_create(&project.limits);
        let cost = self.for_c2c_ai(cost, ai_percent, ai_tag);
        self.whole(project.cost, cost)
    }

    /// It goes by the present era, and not the starting one.
    pub(super) fn c2c_growth(&self, food: Chain<T>) -> Chain<T> {
        let food = food.pct(self.speed_percent(self.speed.scales.growth, "iGrowthPercent")).pct(self.of_era(
            "the player's era",
            self.era,
            |scales| scales.growth,
            "iGrowthPercent",
        ));
        self.for_c2c_ai(food, self.game.ai.growth_percent, "iAIGrowthPercent")
    }

    fn building_global(&self) -> Term<'static> {
        define(self.rules.defines.building_production_percent, "BUILDING_PRODUCTION_PERCENT")
    }
}
