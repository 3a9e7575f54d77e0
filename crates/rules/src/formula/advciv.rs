//! AdvCiv's arithmetic. It carries most costs in 2048ths, and rounds a human's to a multiple of 5.

use super::chain::{Chain, FRACTION, Term, define, field, given, narrow, rounded};
use super::expense::MaintenanceFactors;
use super::{Formulas, Role, Trace};
use crate::ids::{Id, TechId};
use crate::source::Profile;
use crate::tables::{Limits, Project, SeaLevel, StartingUnits};

/// The DLL's number of seats.
const MOST_PLAYERS: i64 = 18;

impl<'r, T: Trace> Formulas<'r, T> {
    #[inline]
    pub(super) fn is_advciv(&self) -> bool {
        self.rules.profile == Profile::AdvCiv
    }

    /// What is added to an AI's percentages on research, production and growth by now.
    pub fn handicap_increment(&self) -> i32 {
        let turns = 100 * i64::from(self.options.turn) / i64::from(self.speed.victory_delay_percent.max(1));
        turns.checked_div(self.game.ai.increment_turns.into()).map_or(0, |points| -narrow(points))
    }

    fn ai_percent(&self, (percent, tag): (i32, &'static str)) -> Term<'r> {
        self.of_game_level(percent, tag)
            .more("this, less a point for each iAIHandicapIncrementTurns", self.handicap_increment())
    }

    /// Barbarians share the AI's discounts on units, buildings and growth.
    fn is_discounted(&self) -> bool {
        self.role != Role::Human
    }

    fn step(&self) -> i32 {
        if self.role == Role::Human { 5 } else { 1 }
    }

    fn sea_level(&self) -> Option<&'r SeaLevel> {
        let kmod = &self.rules.pacing.kmod;
        kmod.sea_levels.get(self.options.sea_level.unwrap_or(kmod.standard_sea_level))
    }

    pub(super) fn advciv_tech_cost(&self, id: TechId, team: Term) -> Chain<T> {
        let tech = &self.rules.techs[id];
        let global = define(self.rules.pacing.kmod.tech_cost_modifier, "TECH_COST_MODIFIER");
        let for_era = self
            .from(given("one, in 2048ths", FRACTION))
            .plus(self.era_modifier(id).in_fractions())
            .plus(global.in_fractions())
            .at_least(FRACTION as i32)
            .subtotal("the factor of its era");
        let mut cost = self
            .from(field("base cost", tech.cost, &tech.name, "iCost"))
            .in_fractions()
            .fraction(self.of_own_level(self.own.own.research_percent, "iResearchPercent").in_fractions());
        if self.role == Role::Ai {
            cost = cost.fraction(self.ai_percent((self.game.ai.research_percent, "iAIResearchPercent")).in_fractions());
        }
        if tech.era.index() > 0 {
            cost = cost.fraction(self.of_world(self.world.research_percent, "iResearchPercent").in_fractions());
            let sea = self.sea_level().map(|it| field("sea level", it.research_percent, &it.name, "iResearchPercent"));
            cost = sea.map_or(cost, |sea| cost.fraction(sea.in_fractions()));
        }
        cost.fraction(self.of_speed(self.speed.scales.research, "iResearchPercent").in_fractions())
            .fraction(
                field("starting era", self.start.scales.research, &self.start.name, "iResearchPercent").in_fractions(),
            )
            .fraction(team.in_fractions())
            .fraction(for_era)
            .nearest(self.step())
    }

    /// In 2048ths.
    fn training_factor(&self, limits: &Limits) -> Term<'static> {
        let own = self.from(self.of_own_level(self.own.own.train_percent, "iTrainPercent").in_fractions());
        let factor = if self.is_discounted() {
            own.fraction(self.ai_percent(self.ai_train(limits)).in_fractions())
        } else {
            own
        };
        factor.at_least(rounded(FRACTION, 100) as i32).subtotal("the levels' factor")
    }

    /// `cost` is the stock one, before any level.
    pub(super) fn advciv_unit_cost(&self, cost: Chain<T>, limits: &Limits) -> Chain<T> {
        let cost = cost.subtotal("the cost before any level");
        let factor = self.training_factor(limits);
        self.from(cost).in_fractions().fraction(factor).nearest(self.step())
    }

    /// It takes half the levels' effect.
    pub(super) fn advciv_surcharge(&self, surcharge: i32) -> i32 {
        let factor = self.training_factor(&Limits::default());
        let half = given("half that factor's effect", FRACTION + rounded(factor.value() - FRACTION, 2));
        self.from(given("the stock surcharge", surcharge)).in_fractions().fraction(half).nearest(self.step()).end()
    }

    pub(super) fn advciv_building_cost(&self, cost: Chain<T>, limits: &Limits) -> Chain<T> {
        let own = self.of_own_level(self.own.own.construct_percent, "iConstructPercent");
        let cost = cost.in_fractions().fraction(own.in_fractions()).nearest(self.step());
        cost.pct_if(self.is_discounted(), self.ai_percent(self.ai_construct(limits)))
    }

    pub(super) fn advciv_project_cost(&self, cost: Chain<T>, project: &Project) -> Chain<T> {
        const DEAR: i32 = 500;
        let step = if self.role == Role::Human && project.cost > DEAR { 50 } else { self.step() };
        cost.times(self.of_own_level(self.own.own.create_percent, "iCreatePercent"))
            .nearest_of(100, step)
            .pct_if(self.role == Role::Ai, self.ai_percent(self.ai_create(&project.limits)))
    }

    pub(super) fn advciv_growth(&self, population: i32) -> Chain<T> {
        let defines = &self.rules.defines;
        let for_size =
            define(defines.growth_per_population, "CITY_GROWTH_MULTIPLIER").each("this for each citizen", population);
        let food = self
            .from(define(defines.growth_base, "BASE_CITY_GROWTH_THRESHOLD"))
            .rounded_pct(self.of_own_level(self.own.own.growth_base_percent, "iBaseGrowthThresholdPercent"))
            .plus(for_size)
            .in_fractions();
        let ai = self.ai_percent((self.game.ai.growth_percent, "iAIGrowthPercent"));
        if self.is_discounted() { food.fraction(ai.in_fractions()) } else { food }
            .fraction(self.of_speed(self.speed.scales.growth, "iGrowthPercent").in_fractions())
            .fraction(
                field("starting era", self.start.scales.growth, &self.start.name, "iGrowthPercent").in_fractions(),
            )
            .nearest(1)
    }

    /// The players that the world is meant for, at this sea level.
    fn recommended_players(&self) -> i64 {
        let change = i64::from(self.sea_level().map_or(0, |sea| sea.change));
        let players = i64::from(self.world.default_players) * rounded(FRACTION * (100 - 4 * change), 100);
        rounded(players, FRACTION).clamp(2, MOST_PLAYERS)
    }

    /// What stands for the map's greatest distance, under the one profile that has such a thing.
    pub fn typical_distance(&self, players: i32) -> Option<i32> {
        self.is_advciv().then(|| {
            let land = 1.0 - 0.025 * f64::from(self.sea_level().map_or(0, |sea| sea.change));
            let cells = f64::from(self.world.grid_width) * f64::from(self.world.grid_height);
            let share = self.recommended_players() as f64 / f64::from(players.max(1));
            (libm::round(3.5 * libm::sqrt(cells * share * land.max(0.0))) as i32).max(1)
        })
    }

    pub(super) fn advciv_distance(&self, city: &MaintenanceFactors) -> Term<'static> {
        let price = i64::from(self.rules.defines.distance_maintenance.max(1));
        let cap = rounded(price + 10 * i64::from(city.max_distance), price);
        given("distance, within its cap", cap.min(city.distance.into()))
    }

    /// In hundredths of gold.
    pub(super) fn advciv_city_count_part(&self, city: &MaintenanceFactors) -> Chain<T> {
        let own = &self.own.own;
        let of_world =
            self.of_world(self.world.city_count_maintenance_percent, "iNumCitiesMaintenancePercent").in_fractions();
        let most = FRACTION * FRACTION * i64::from(self.rules.pacing.kmod.most_cities_counted);
        let most = rounded(rounded(most, FRACTION + of_world.value()), FRACTION);
        let counted = self
            .from(given("cities", city.cities))
            .at_most(self.of_own_level(own.max_city_count_maintenance, "iMaxNumCitiesMaintenance"))
            .at_most(given("the most that count on this world", most))
            .subtotal("cities counted");
        let crowding = coarse_root(rounded(FRACTION * i64::from(city.players.max(1)), self.recommended_players()));
        self.from(given(
            "(population + 17) / 18, in 2048ths",
            rounded(FRACTION * (i64::from(city.population) + 17), 18),
        ))
        .fraction(of_world)
        .fraction(self.of_own_level(own.city_count_maintenance_percent, "iNumCitiesMaintenancePercent").in_fractions())
        .fraction(given("the root of the players over those recommended", crowding))
        .times(counted)
        .fraction(given("civics", city.city_count_modifier).modifier().in_fractions())
        .fraction(given("into hundredths", 100))
    }

    pub(super) fn advciv_great_threshold(&self, points: Chain<T>) -> Chain<T> {
        // The game means 1%, and has only 20 of 2048 for it.
        let points = points
            .times(given("a percent, in 2048ths", rounded(FRACTION, 100)))
            .times(self.of_own_level(self.own.own.great_people_percent, "iGPThresholdPercent"))
            .nearest(self.step());
        match self.role {
            Role::Ai => {
                points.rounded_pct(self.of_game_level(self.game.ai.great_people_percent, "iAIGPThresholdPercent"))
            }
            _ => points,
        }
    }

    /// The turns by which a game in the first era begins late, to make up for the AIs' free units.
    pub(super) fn start_delay(&self) -> i32 {
        let units = self.game.ai.unit_multiplier + self.game.ai.units.workers;
        let is_late = self.rules.pacing.kmod.delays_start && self.scale.start_era.index() == 0;
        if is_late { super::percent(10 * units, self.speed.scales.growth).max(0) } else { 0 }
    }

    /// What the game's level gives an AI. AdvCiv gives more in a later start.
    pub fn ai_starting_units(&self) -> StartingUnits {
        let StartingUnits { defenders, workers, explorers } = self.game.ai.units;
        let era = if self.is_advciv() { self.scale.start_era.index() as i32 } else { 0 };
        StartingUnits {
            defenders: defenders + era * i32::from(defenders > 0),
            explorers: explorers + (era + 2) / 3 * i32::from(defenders > 0),
            workers: workers + era / 2 * i32::from(workers > 0),
        }
    }

    pub fn culture_threshold(&self, plain: i32) -> i32 {
        const LEAST_SCALED: i32 = 50;
        if !self.is_advciv() || plain < LEAST_SCALED {
            return plain;
        }
        let percents = i64::from(self.start.culture_level_percent) * i64::from(self.game.culture_level_percent);
        narrow(rounded(percents.saturating_mul(plain.into()), 10_000))
    }
}

/// The game's square root of a number in 2048ths, which goes by powers of two and a short table.
fn coarse_root(number: i64) -> i64 {
    let (mut divisor, mut power) = (1, FRACTION);
    while FRACTION * divisor < number {
        divisor *= 2;
        power = rounded(power * 362, 256);
    }
    let row = rounded(rounded(number, divisor), 32);
    rounded(power * libm::round(32.0 * libm::sqrt(row as f64)) as i64, 256)
}
