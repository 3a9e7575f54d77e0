//! What techs, units, buildings, projects and work cost.

use super::chain::{Chain, define, field, given};
use super::formulas::PLAIN_GROWTH;
use super::{CostOptions, Formulas, Role, Trace};
use crate::ids::{BuildingId, CivId, EraId, Id, ProjectId, TechId, TraitId, UnitTypeId};
use crate::source::Profile;

/// What a tech's cost can depend on in a running game.
#[derive(Clone, Copy, Debug)]
pub struct TechCostFactors {
    pub team_members: i32,
    /// Puppets aside.
    pub cities: i32,
    /// The players that have been met and know the tech, and all the living.
    pub knowing: i32,
    pub alive: i32,
}

/// What the percentage on beakers depends on.
#[derive(Clone, Copy, Debug)]
pub struct ResearchFactors {
    pub tech: Option<TechId>,
    /// The met teams that have the tech.
    pub knowing: i32,
    pub teams_alive: i32,
    /// How many of its alternative prerequisites are known.
    pub paths: i32,
    /// A teammate is researching it too.
    pub is_shared: bool,
}

impl<T: Trace> Formulas<'_, T> {
    pub fn tech_cost_now(&self, tech: TechId, factors: TechCostFactors) -> i32 {
        let TechCostFactors { team_members, cities, knowing, alive } = factors;
        match self.rules.profile {
            Profile::Civ3 => self.civ3_tech_cost(tech, knowing, alive),
            Profile::Vp2020 | Profile::Vp5 => self.vp_tech_cost(tech, cities, knowing, alive),
            _ => self.tech_cost(tech, team_members),
        }
    }

    /// With the discount of the civilization's traits.
    pub fn building_cost_to(&self, civ: Option<CivId>, building: BuildingId) -> i32 {
        match self.rules.profile {
            Profile::Civ3 => self.civ3_building_cost(building, civ),
            _ => self.building_cost(building),
        }
    }

    /// Before the player's cities and its rivals' knowledge count.
    pub fn tech_cost(&self, tech: TechId, team_members: i32) -> i32 {
        let id = tech;
        if self.rules.profile == Profile::Civ3 {
            return self.civ3_tech_cost(tech, 0, 1);
        }
        if self.rules.profile.is_vp() {
            return self.base_tech_cost(tech);
        }
        let tech = &self.rules.techs[tech];
        if self.rules.profile.is_c2c() {
            return self.c2c_tech_cost(tech, team_members);
        }
        let teammate = define(self.rules.defines.tech_team_member_modifier, "TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER");
        let team = teammate.each("100 + this for each teammate", i64::from(team_members) - 1).modifier();
        if self.is_advciv() {
            return self.dated(self.upscaled_research(self.advciv_tech_cost(id, team)), tech).at_least(1).end();
        }
        let cost = self
            .from(field("base cost", tech.cost, &tech.name, "iCost"))
            .pct(self.of_own_level(self.own.own.research_percent, "iResearchPercent"))
            .pct(self.of_world(self.world.research_percent, "iResearchPercent"));
        let cost = self.paced(cost, |scales| scales.research, "iResearchPercent").pct(team);
        self.dated(self.upscaled_research(cost), tech).at_least(1).end()
    }

    /// The percentage on beakers.
    pub fn research_modifier(&self, factors: ResearchFactors) -> i32 {
        if self.rules.profile.is_c2c() {
            return self.from(given("the plain rate, since this game reads no define for either", 100)).end();
        }
        let defines = &self.rules.defines;
        let path = define(defines.tech_prereq_modifier, "TECH_COST_KNOWN_PREREQ_MODIFIER");
        let known = self
            .from(define(defines.tech_known_modifier, "TECH_COST_TOTAL_KNOWN_TEAM_MODIFIER"))
            .times(given("met teams that know the tech", factors.knowing))
            .over(given("teams alive", factors.teams_alive));
        let bonus = match self.rules.profile.builds_on_kmod() {
            true => self.kmod_research_modifier(known, factors),
            false => known.plus(path.each("this for each known alternative prerequisite", factors.paths)),
        };
        bonus.plus(given("the plain rate", 100)).end_as("research modifier")
    }

    pub fn research_rate(&self, beakers: i32, modifier: i32) -> i32 {
        let beakers = self.from(given("beakers", beakers));
        let base = define(self.rules.defines.base_research, "BASE_RESEARCH_RATE");
        match self.rules.profile {
            Profile::C2cLater => beakers.modified(given("research modifier", i64::from(modifier) - 100)).plus(base),
            Profile::KMod | Profile::AdvCiv => beakers.plus(base).pct(given("research modifier", modifier)).at_least(1),
            _ => beakers.plus(base).pct(given("research modifier", modifier)),
        }
        .end()
    }

    /// Beakers or hammers past a cost, with the modifier taken back out.
    pub fn stored_overflow(&self, excess: i32, modifier: i32) -> i32 {
        self.from(given("excess", excess))
            .times(given("percent", 100))
            .over(given("old modifier", modifier))
            .end_as("stored overflow")
    }

    pub fn spent_overflow(&self, stored: i32, modifier: i32) -> i32 {
        self.from(given("stored overflow", stored)).pct(given("new modifier", modifier)).end()
    }

    /// `owned` counts the player's units of the class; `surcharge` is [`Self::founder_surcharge`].
    pub fn unit_cost(&self, unit: UnitTypeId, owned: i32, surcharge: i32) -> i32 {
        if self.rules.profile == Profile::Civ3 {
            return self.civ3_unit_cost(unit);
        }
        if self.rules.profile.is_vp() {
            return self.vp_unit_cost(unit, surcharge);
        }
        let unit = &self.rules.units[unit];
        if self.rules.profile.is_c2c() {
            return self.c2c_unit_cost(unit, owned, surcharge);
        }
        let class = &self.rules.unit_classes[unit.class];
        let per_instance = field("unit class", class.cost_per_instance, &class.name, "iInstanceCostModifier");
        let cost = self
            .from(field("base cost", unit.cost, &unit.name, "iCost"))
            .pct(per_instance.each("100 + this for each one owned", owned).modifier())
            .pct(define(self.rules.defines.unit_production_percent, "UNIT_PRODUCTION_PERCENT"));
        let cost = self.paced_production(cost, |scales| scales.train, "iTrainPercent");
        let (ai_percent, ai_tag) = self.ai_train(&class.limits);
        let cost = if self.is_advciv() {
            self.advciv_unit_cost(cost, &class.limits)
        } else {
            self.for_ai(cost, ai_percent, ai_tag)
        };
        if unit.founds { cost.plus(given("a new city's worth", surcharge)) } else { cost }.at_least(1).end()
    }

    /// What a unit that founds cities costs on top. It is fixed when the player is made, so no era factor applies.
    pub fn founder_surcharge(&self, civ: Option<CivId>, start_era: EraId) -> i32 {
        self.founder_surcharge_with(&[], civ, start_era)
    }

    /// The same for a leader whose traits speed some of a new city's free buildings.
    pub fn founder_surcharge_with(&self, traits: &[TraitId], civ: Option<CivId>, start_era: EraId) -> i32 {
        if self.rules.profile.is_vp() {
            return self.new_city_price(0);
        }
        if self.rules.profile == Profile::Civ3 {
            return 0;
        }
        let rules = self.rules;
        let defines = &self.rules.defines;
        let options = CostOptions { turn: self.untraced().start_turn(), ..self.options };
        let first = Self { era: EraId::new(0), options, ..*self };
        let mut parts = vec![
            self.from(define(defines.new_city_cost, "ADVANCED_START_CITY_COST"))
                .pct(self.of_speed(self.speed.scales.growth, "iGrowthPercent"))
                .subtotal("the city itself"),
        ];
        for population in 1..=defines.initial_population + self.start.free_population {
            let price = define(defines.new_city_population_cost, "ADVANCED_START_POPULATION_COST");
            parts.push(first.growth_chain(population).pct(price).subtotal("a citizen"));
        }
        let roster = rules.building_classes.iter().filter_map(|(id, class)| match civ {
            Some(civ) => rules.civs[civ].buildings[id],
            None => class.default,
        });
        let free = roster.filter(|&id| rules.buildings[id].free_from_era.is_some_and(|era| era <= start_era));
        let hammer_percent = |id: BuildingId| {
            let own = rules.buildings[id].trait_modifiers.iter().filter(|(it, _)| traits.contains(it));
            (100 + own.map(|&(_, modifier)| i64::from(modifier)).sum::<i64>()).max(1)
        };
        let buildings: i64 = free.map(|id| 100 * i64::from(first.building_cost(id)) / hammer_percent(id)).sum();
        let buildings = self
            .from(given("the cost of a new city's free buildings", buildings))
            .pct(define(defines.new_city_building_modifier, "NEW_CITY_BUILDING_VALUE_MODIFIER").modifier());
        let worth = parts.into_iter().fold(buildings, Chain::plus).end_as("a new city's worth");
        if self.is_advciv() { first.advciv_surcharge(worth) } else { worth }
    }

    pub fn building_cost(&self, building: BuildingId) -> i32 {
        if self.rules.profile == Profile::Civ3 {
            return self.civ3_building_cost(building, None);
        }
        if self.rules.profile.is_vp() {
            return self.surcharged_cost(building, 0);
        }
        let building = &self.rules.buildings[building];
        if self.rules.profile.is_c2c() {
            return self.c2c_building_cost(building);
        }
        let cost = self
            .from(field("base cost", building.cost, &building.name, "iCost"))
            .pct(define(self.rules.defines.building_production_percent, "BUILDING_PRODUCTION_PERCENT"));
        let cost = self.paced_production(cost, |scales| scales.construct, "iConstructPercent");
        let limits = &self.rules.building_classes[building.class].limits;
        let (ai_percent, ai_tag) = self.ai_construct(limits);
        let cost = if self.is_advciv() {
            self.advciv_building_cost(cost, limits)
        } else {
            self.for_ai(cost, ai_percent, ai_tag)
        };
        cost.at_least(1).end()
    }

    pub fn project_cost(&self, project: ProjectId) -> i32 {
        if self.rules.profile == Profile::Civ3 {
            return self.civ3_project_cost(project);
        }
        if self.rules.profile.is_vp() {
            return self.vp_project_cost(project);
        }
        let project = &self.rules.projects[project];
        if self.rules.profile.is_c2c() {
            return self.c2c_project_cost(project);
        }
        let cost = self
            .from(field("base cost", project.cost, &project.name, "iCost"))
            .pct(define(self.rules.defines.project_production_percent, "PROJECT_PRODUCTION_PERCENT"));
        let cost = self.paced_production(cost, |scales| scales.create, "iCreatePercent");
        let (ai_percent, ai_tag) = self.ai_create(&project.limits);
        let cost = if self.is_advciv() {
            self.advciv_project_cost(cost, project)
        } else {
            self.for_ai(cost, ai_percent, ai_tag)
        };
        cost.at_least(1).end()
    }

    /// The costs are this player's own, from [`Self::unit_cost`].
    pub fn upgrade_price(&self, old_cost: i32, new_cost: i32) -> i32 {
        let defines = &self.rules.defines;
        let step =
            self.from(given("the new unit's cost", new_cost)).minus(given("the old unit's cost", old_cost)).at_least(0);
        if self.rules.profile == Profile::Civ3 {
            return step.times(define(defines.upgrade_cost_per_hammer, "upgrade_gold_per_shield")).end();
        }
        let price = step
            .times(define(defines.upgrade_cost_per_hammer, "UNIT_UPGRADE_COST_PER_PRODUCTION"))
            .plus(define(defines.upgrade_base_cost, "BASE_UNIT_UPGRADE_COST"));
        if self.rules.profile.is_vp() {
            return self.vp_upgrade_price(price);
        }
        self.for_ai(price, self.game.ai.upgrade_percent, "iAIUnitUpgradePercent").end()
    }

    pub(super) fn growth_chain(&self, population: i32) -> Chain<T> {
        if self.rules.profile.is_vp() {
            return self.vp_growth_chain(population);
        }
        let defines = &self.rules.defines;
        let plain = || {
            self.from(given("population", population))
                .times(define(defines.growth_per_population, "CITY_GROWTH_MULTIPLIER"))
                .plus(define(defines.growth_base, "BASE_CITY_GROWTH_THRESHOLD"))
        };
        let food = match self.rules.profile {
            Profile::AdvCiv => self.advciv_growth(population),
            Profile::C2c2019 | Profile::C2cLater => self.c2c_growth(plain()),
            _ => self.scaled_growth(plain()),
        };
        match self.growth_factor {
            PLAIN_GROWTH => food,
            factor => food
                .times(given("civics and buildings, compounded", factor))
                .over(given("in ten-thousandths", PLAIN_GROWTH)),
        }
        .at_least(1)
    }

    pub(super) fn scaled_growth(&self, food: Chain<T>) -> Chain<T> {
        let food = self.paced(food, |scales| scales.growth, "iGrowthPercent");
        self.for_ai(food, self.game.ai.growth_percent, "iAIGrowthPercent")
    }

    pub fn chop_hammers(&self, hammers: i32, distance: i32, modifier: i32, population: i32, own_land: bool) -> i32 {
        let defines = &self.rules.defines;
        let for_size = i64::from(defines.chop_percent_per_citizen) * i64::from(population);
        let share = match for_size {
            0 => define(defines.chop_percent.min(100), "BASE_FEATURE_PRODUCTION_PERCENT"),
            _ => given(
                "the base percent and the city's size, at most 100",
                (for_size + i64::from(defines.chop_percent)).min(100),
            ),
        };
        let hammers = self
            .from(given("the feature's hammers", hammers))
            .minus(given("5 for each tile past 2 from the city", 5 * (i64::from(distance) - 2).max(0)))
            .at_least(0)
            .pct(given("techs", modifier).modifier())
            .pct(self.of_speed(self.speed.chop_percent, "iFeatureProductionPercent"))
            .pct(share);
        let foreign = define(defines.foreign_chop_percent, "DIFFERENT_TEAM_FEATURE_PRODUCTION_PERCENT");
        if own_land { hammers } else { hammers.pct(foreign) }.end()
    }

    pub fn work_rate(&self, base: i32, modifier: i32) -> i32 {
        if self.rules.profile.is_vp() {
            return self.vp_work_rate(base, modifier);
        }
        let rate = self.from(given("work rate", base)).pct(given("worker modifiers", modifier).modifier());
        let ai = self.of_game_level(self.game.ai.work_rate_modifier, "iAIWorkRateModifier").modifier();
        if self.role == Role::Ai { rate.pct(ai) } else { rate }.end()
    }

    /// `work` is the job's and the feature's together.
    pub fn work_needed(&self, work: i32, terrain_modifier: i32) -> i32 {
        let work = self.from(given("work", work)).pct(given("terrain", terrain_modifier).modifier());
        let work = match self.is_advciv() {
            true => {
                let step = given("cut to a multiple of this", 50);
                work.pct(self.of_own_level(self.own.own.work_percent, "iBuildTimePercent")).over(step).times(step)
            }
            false => work,
        };
        self.paced(work, |scales| scales.build, "iBuildPercent").end()
    }

    pub fn improvement_growth_turns(&self, turns: i32) -> i32 {
        self.paced(self.from(given("worked turns", turns)), |scales| scales.improvement, "iImprovementPercent").end()
    }
}

/// The city that gets a chop: the one that the tile is assigned to, or else the first of the nearest.
pub fn chop_receiver<C>(
    assigned: Option<C>,
    cities: impl Iterator<Item = C>,
    distance: impl Fn(&C) -> i32,
) -> Option<C> {
    assigned.or_else(|| cities.min_by_key(distance))
}
