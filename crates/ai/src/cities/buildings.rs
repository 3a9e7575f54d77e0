//! A city's needs for buildings. Each takes the best of those that serve its concern well enough and soon enough.

use crate::chooser::{Chosen, choose};
use crate::cities::case::{Answer, Case};
use crate::facts::{era_percent, flavor_match, has_wonder, lost_tiles, scaled_turns, turns_to_build};
use crate::state::ai::AiState;
use crate::state::strategy::culture_stage::BUILDING;
use crate::valuation::buildings::{Appraisal, Concern, appraise};
use crate::valuation::valuer::city_valuer;
use crate::valuation::yields::yield_values;
use regent_game::{City, GameOption, Order, View};
use regent_rules::formula::{percent, wonder_lead};
use regent_rules::{BuildingId, Domain, GrowthSystem, Id, Keyed, MoodSystem, Yield};

/// Which buildings a need will consider.
#[derive(Clone, Copy)]
enum Wanted {
    /// Ordinary buildings that are worth at least this much to the concern.
    For(Concern, i64),
    /// The same, or wonders.
    WondersToo(Concern),
    WorldWonders,
    /// Those whose worth in these turns is more than that of their hammers at this price.
    Repaying {
        turns: i32,
        hammer: i32,
    },
    Anything,
}

const ANY_TIME: i32 = 10_000;

/// Each building that the city could begin, with its turns.
pub(super) fn appraise_all(ai: &AiState, view: View, city: &City) -> Vec<(BuildingId, i32, Appraisal)> {
    let rules = view.rules();
    let valuer = city_valuer(ai, view, city);
    let is_open = |&&id: &&BuildingId| {
        let building = &rules.buildings[id];
        view.can_order(city, Order::Building(id)) && !building.capital
    };
    let open = view.me().unlocked_buildings().iter().filter(is_open);
    let appraised = open.map(|&id| (id, turns_to_build(view, city, Order::Building(id)), appraise(ai, &valuer, id)));
    appraised.filter(|(id, _, appraisal)| !is_too_dear(ai, view, *id, appraisal)).collect()
}

/// Like the real AI, it builds almost anything sooner than nothing. Only a building that costs far more than its like
/// must repay its hammers.
fn is_too_dear(ai: &AiState, view: View, id: BuildingId, appraisal: &Appraisal) -> bool {
    let w = &ai.weights.production;
    let price = || {
        i64::from(view.order_cost(Order::Building(id)).unwrap_or(0))
            * i64::from(yield_values(&ai.weights)[Yield::Production])
    };
    view.rules().buildings[id].cost > ai.catalog.usual_costs[id].saturating_mul(w.dear_times)
        && appraisal.score(view).total().saturating_mul(scaled_turns(view, w.dear_payback_turns).into()) < price()
}

fn best(case: &mut Case, wanted: Wanted, turns: i32) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.production;
    let rules = view.rules();
    let is_top_city = case.production_rank() < w.top_cities;
    let most_turns = scaled_turns(view, turns);
    let appraisals = case.appraisals.get_or_init(|| appraise_all(ai, view, city));
    let options =
        appraisals.iter().filter(|(_, turns, _)| *turns <= most_turns).filter_map(|(id, turns, appraisal)| {
            let building = &rules.buildings[*id];
            let limits = &rules.building_classes[building.class].limits;
            let fits = match wanted {
                Wanted::For(concern, least) => !limits.is_limited() && appraisal.of(concern) >= least.max(1),
                Wanted::WondersToo(concern) => appraisal.of(concern) > 0,
                Wanted::WorldWonders => limits.world.is_some() && is_top_city,
                Wanted::Repaying { turns, hammer } => {
                    let price = i64::from(view.order_cost(Order::Building(*id)).unwrap_or(0)) * i64::from(hammer);
                    appraisal.score(view).total().saturating_mul(turns.into()) > price
                        && (limits.own().is_none() || is_top_city)
                }
                // The one copy of a national wonder should not go to a weak city.
                Wanted::Anything => limits.own().is_none() || is_top_city,
            };
            let score =
                fits.then(|| appraisal.score(view).plus("its iAIWeight", w.point * i64::from(building.ai_weight)));
            let score = score.filter(|score| score.total() > 0)?;
            let appetite =
                if limits.world.is_some() && is_top_city { case.dice.below(view.personality().wonder_rand) } else { 0 };
            let score = score
                .plus("the leader's flavors", w.point * i64::from(flavor_match(&ai.weights, view, &building.flavors)))
                .plus("the leader's roll for wonders", w.point * i64::from(appetite.min(w.max_wonder_taste)))
                .percent("a roll, in percent", 100 + case.dice.below(w.building_roll))
                .plus("hammers already in it", w.point * i64::from(city.hammers_in(Order::Building(*id))))
                .per("its turns and a few more", i64::from(*turns) + w.patience_turns);
            Some((Order::Building(*id).into(), score))
        });
    choose(options)
}

pub(super) fn first_culture(case: &mut Case) -> Answer {
    let turns = case.ai.weights.production.first_culture_turns;
    // Where citizens riot, they are the scarce thing and not land, so a new city has other needs first.
    let has_none = case.city.output.base[Yield::Culture] == 0 && case.view.rules().systems.mood != MoodSystem::Disorder;
    has_none.then(|| best(case, Wanted::For(Concern::Culture, 0), turns))?
}

pub(super) fn border_culture(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let is_due = !case.ai.war.is_arming()
        && case.view.rules().systems.mood != MoodSystem::Disorder
        && case.dice.chance(w.border_culture_chance)
        && lost_tiles(case.view, case.city) > 0;
    is_due.then(|| best(case, Wanted::For(Concern::Culture, 0), w.culture_turns))?
}

pub(super) fn first_barracks(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let is_due = case.city.output.yields[Yield::Production] >= w.barracks_hammers
        && case.city.effects().amount(Keyed::DomainExperience(Domain::Land)) == 0;
    let turns = if era_percent(case.view) >= w.barracks_era_percent { ANY_TIME } else { w.barracks_turns };
    is_due.then(|| best(case, Wanted::For(Concern::Experience, w.barracks_worth), turns))?
}

/// The later the era, the more of its cities this holds for.
pub(super) fn urgent_industry(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let eras_played = case.view.me().era.index().saturating_sub(case.view.settings().scale.start_era.index());
    let is_due = (!case.in_danger && eras_played > case.production_rank().div_ceil(2)) || era_percent(case.view) > 50;
    is_due.then(|| best(case, Wanted::For(Concern::Production, w.industry_urgent_worth), w.industry_turns))?
}

pub(super) fn industry(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    best(case, Wanted::For(Concern::Production, w.industry_worth), w.industry_turns)
}

pub(super) fn urgent_food(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let turns = if case.view.me().capital == Some(case.city.id) { w.capital_food_turns } else { w.food_urgent_turns };
    // With a food box, settlers are paid in citizens, and the race for land is lost while a granary is built.
    (case.view.rules().systems.growth != GrowthSystem::FoodBox)
        .then(|| best(case, Wanted::For(Concern::Food, w.food_urgent_worth), turns))?
}

pub(super) fn food(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    best(case, Wanted::For(Concern::Food, w.food_worth), w.food_turns)
}

pub(super) fn urgent_economy(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    best(case, Wanted::For(Concern::Economy, w.economy_urgent_worth), w.economy_urgent_turns)
}

pub(super) fn economy(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let soon = best(case, Wanted::For(Concern::Economy, w.economy_worth), w.economy_turns);
    if soon.is_some() || case.ai.war.is_land_war() {
        return soon;
    }
    let has_hammers = case.city.output.base[Yield::Production] >= w.industry_hammers;
    best(case, Wanted::For(Concern::Economy, w.economy_slow_worth), w.economy_slow_turns)
        .or_else(|| has_hammers.then(|| best(case, Wanted::For(Concern::Production, 0), w.industry_slow_turns))?)
}

pub(super) fn gold(case: &mut Case) -> Answer {
    let is_due = case.view.me().accounts.in_trouble && !case.ai.war.is_land_war();
    is_due.then(|| best(case, Wanted::For(Concern::Gold, 0), ANY_TIME))?
}

pub(super) fn victory_culture(case: &mut Case) -> Answer {
    let turns = case.ai.weights.production.victory_culture_turns;
    case.ai.goal.is_culture_city(case.city.id).then(|| best(case, Wanted::WondersToo(Concern::Culture), turns))?
}

pub(super) fn culture(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let is_wanted = case.ai.strategy.culture_stage >= BUILDING || lost_tiles(case.view, case.city) >= w.pressed_tiles;
    (is_wanted && !case.ai.war.is_land_war()).then(|| best(case, Wanted::For(Concern::Culture, 0), w.culture_turns))?
}

pub(super) fn fortification(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let is_due = case.view.settings().allows_wars()
        && (case.in_danger || case.dice.below(w.fortify_one_in) < case.city.population);
    let concerns =
        if case.in_danger { [Concern::Defense, Concern::Experience] } else { [Concern::Experience, Concern::Defense] };
    concerns.into_iter().filter(|_| is_due).find_map(|concern| best(case, Wanted::For(concern, 0), w.fortify_turns))
}

/// Where a city's own research is cut, a process is not, so a building must be worth more than the process.
pub(super) fn or_research(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let known = view.rules().processes.iter().filter(|(_, process)| view.me().techs.allows(process.tech));
    let is_cut = city.output.percents[Yield::Research] < 100 && city.resistance == 0 && !case.in_danger;
    let (id, process) = known
        .filter(|(_, it)| is_cut && it.percents[Yield::Research] > 0)
        .max_by_key(|(_, it)| it.percents[Yield::Research])?;
    let uncut = 100 * ai.weights.valuation.research
        / city.output.percents[Yield::Research].max(ai.weights.production.min_research_percent);
    let hammer = percent(uncut, process.percents[Yield::Research]);
    let turns = scaled_turns(view, ai.weights.production.process_payback_turns);
    best(case, Wanted::Repaying { turns, hammer }, ANY_TIME).or_else(|| Some(Chosen::only(Order::Process(id).into())))
}

pub(super) fn any_building(case: &mut Case) -> Answer {
    best(case, Wanted::Anything, ANY_TIME)
}

fn wonder_within(case: &mut Case, turns: i32) -> Answer {
    let extra =
        case.dice.below(case.view.personality().wonder_rand) / case.ai.weights.production.quick_wonder_roll_divisor;
    (!case.in_danger).then(|| best(case, Wanted::WorldWonders, turns.saturating_add(extra)))?
}

pub(super) fn early_wonder(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let is_due = case.view.me().cities.len() <= w.early_wonder_cities && !has_wonder(case.view, case.city);
    is_due.then(|| wonder_within(case, w.early_wonder_turns))?
}

pub(super) fn quick_wonder(case: &mut Case) -> Answer {
    let w = &case.ai.weights.production;
    let is_due = case.view.me().cities.len() > w.early_wonder_cities || !has_wonder(case.view, case.city);
    is_due.then(|| wonder_within(case, w.quick_wonder_turns))?
}

/// One of the most productive cities may take on a wonder for as long as the leader's roll allows.
pub(super) fn slow_wonder(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.production;
    let rank = case.production_rank();
    let factor = match view.cities().filter(|other| case.is_on_landmass(other.tile)).count() {
        fellows if fellows >= w.wonder_early_cities && view.elapsed() < scaled_turns(view, w.wonder_early_turns) => {
            w.wonder_factor_early
        }
        fellows if fellows >= w.wonder_settled_cities => w.wonder_factor_settled,
        _ => w.wonder_factor,
    };
    let factor =
        if view.settings().has(GameOption::AggressiveAi) { factor * w.wonder_aggressive_thirds / 3 } else { factor };
    let lead = wonder_lead(case.dice.below(view.personality().wonder_rand), factor, case.dice.below(100), rank == 0);
    let is_fit = rank < w.wonder_cities + usize::from(view.me().cities.len() >= w.wonder_large_empire)
        && city.population >= w.wonder_population;
    let turns = (w.slow_wonder_turns + w.slow_wonder_turns_per_point * lead.min(1000))
        / if ai.war.is_land_war() { w.land_war_wonder_divisor } else { 1 };
    (is_fit && lead > 0).then(|| best(case, Wanted::WorldWonders, turns))?
}
