//! What to buy with faith and with gold.

use crate::beliefs::great_person_score;
use crate::catalog::UnitCategory;
use crate::chooser::{Chosen, Score, choose};
use crate::facts::{ambition, order_name, turns_to_build};
use crate::improvements::is_wanted_resource;
use crate::state::ai::AiState;
use crate::treasury::gold_target;
use crate::units::diplomats::host_for;
use crate::units::preachers::field_for;
use crate::valuation::buildings::appraise;
use crate::valuation::valuer::city_valuer;
use regent_game::{City, CityCommand, CityId, Command, Order, Seat, TileId, View};
use regent_rules::{Ambition, Keyed, Yield};

type Purchase = Option<Chosen<(CityId, Order)>>;

pub(crate) fn go_shopping(ai: &AiState, seat: &mut Seat) {
    if !seat.view().rules().systems.tallies || !ai.is_due(seat.view(), ai.weights.faith.review_turns) {
        return;
    }
    let mut buy = |choice: fn(&AiState, View) -> Purchase, command: fn(Order) -> CityCommand| {
        let Some(chosen) = choice(ai, seat.view()) else { return false };
        let (city, order) = chosen.option;
        let is_bought = seat.send(&Command::City(city, command(order))).is_ok();
        if is_bought {
            chosen.note(seat, "purchase", seat.view().city(city).map(|it| it.tile), |rules| order_name(rules, order));
        }
        is_bought
    };
    buy(for_faith, CityCommand::BuyWithFaith);
    buy(for_influence, CityCommand::Buy);
    while buy(for_gold, CityCommand::Buy) {}
    buy_tile(ai, seat);
}

/// It saves for the best, and for a prophet before all else.
fn for_faith(ai: &AiState, view: View) -> Purchase {
    let (rules, me) = (view.rules(), view.me());
    let civ = &rules.civs[me.civ];
    if me.faith.is_none() || view.needs_prophet() {
        return None;
    }
    let buildings = view.cities().flat_map(|city| {
        let classes = city
            .effects()
            .keyed
            .iter()
            .filter_map(|(it, _)| if let Keyed::BuysWithFaith(class) = it { civ.buildings[*class] } else { None });
        let open = classes.filter(move |&id| view.faith_price(city, Order::Building(id)).is_ok());
        open.map(move |id| ((city.id, Order::Building(id)), appraise(ai, &city_valuer(ai, view, city), id).score(view)))
    });
    let temple = view.cities().find(|city| city.congregation.majority == me.faith && !city.is_puppet)?;
    let units = civ
        .units
        .values()
        .flatten()
        .filter(|&&id| !rules.units[id].fights() && view.faith_price(temple, Order::Unit(id)).is_ok());
    let units = units.filter_map(|&id| {
        let score = match ai.catalog.categories[id] {
            UnitCategory::Missionary
                if ai.survey.count(UnitCategory::Missionary) < ai.weights.faith.max_missionaries =>
            {
                let field = field_for(ai, view, temple.tile)?;
                let is_own = view.surface(field).owner == Some(me.id);
                Score::new(view)
                    .plus("a city lacks the religion", if is_own { ai.weights.needs.gifted_advance } else { 1 })
            }
            UnitCategory::GreatPerson => {
                let price = view.faith_price(temple, Order::Unit(id)).ok()?.max(1);
                great_person_score(view, &rules.units[id])
                    .percent("percent for its price", ai.weights.faith.great_person_price / i64::from(price))
            }
            _ => return None,
        };
        Some(((temple.id, Order::Unit(id)), score))
    });
    choose(buildings.chain(units))
}

/// Gold that is far more than it needs buys a diplomat, and for a leader who would win by votes any that is spare.
fn for_influence(ai: &AiState, view: View) -> Purchase {
    let w = &ai.weights.faith;
    let times = if ambition(view) == Ambition::Diplomacy { 1 } else { w.diplomat_reserve_times };
    let spare = (view.me().gold - gold_target(ai, view)) / times;
    let has_few = ai.survey.count(UnitCategory::Diplomat) < w.max_bought_diplomats / times;
    let kinds =
        view.me().unlocked_units().iter().filter(|&&id| has_few && ai.catalog.categories[id] == UnitCategory::Diplomat);
    let offers = kinds.flat_map(|&id| view.cities().map(move |city| (city, Order::Unit(id))));
    let (city, order) =
        offers.filter(|&(city, order)| view.gold_price(city, order).is_ok_and(|price| price <= spare)).last()?;
    host_for(ai, view, city.tile, 1, false)
        .map(|_| Chosen::only((city.id, order)).because("gold is spare, and a city-state can be courted"))
}

/// Spare gold goes where it saves the most turns for its price.
fn for_gold(ai: &AiState, view: View) -> Purchase {
    let spare = view.me().gold - gold_target(ai, view);
    let orders = view.cities().filter(|_| spare > 0 && view.rules().systems.purchases).filter_map(|city| {
        let order = city.order().filter(|order| matches!(order, Order::Building(_)))?;
        let price = view.gold_price(city, order).ok().filter(|&price| price <= spare)?;
        let saved = turns_to_build(view, city, order) / 2;
        Some(((city.id, order), Score::new(view).plus("the turns that it saves", 1000 * saved).per("its price", price)))
    });
    choose(orders)
}

/// One city a turn looks for a tile to buy.
fn buy_tile(ai: &AiState, seat: &mut Seat) {
    let view = seat.view();
    let cities = &view.me().cities;
    let turn = (view.turn() / ai.weights.faith.review_turns) as usize;
    let Some(city) = turn.checked_rem(cities.len()).and_then(|place| view.city(cities[place])) else { return };
    let (id, found) = (city.id, tile_to_buy(ai, view, city));
    found.into_iter().for_each(|tile| _ = seat.send(&Command::City(id, CityCommand::BuyTile(tile))));
}

/// One with a resource that it lacks, or else one that soon repays its price over the city's poorest job.
fn tile_to_buy(ai: &AiState, view: View, city: &City) -> Option<TileId> {
    let w = &ai.weights.faith;
    let rules = view.rules();
    let values = city.focus.yields;
    let is_prized = |tile| {
        view.bonus(tile).is_some_and(|it| rules.bonuses[it].happiness > 0 || ai.catalog.strategic.contains(it))
            && is_wanted_resource(&ai.catalog, view, city, tile)
    };
    let idlers = rules.standard.default_specialist.filter(|&it| city.specialists[it] > 0);
    let worked = city.tiles(view.grid()).filter(|&(tile, is_worked, _)| is_worked && tile != city.tile);
    let jobs = worked.map(|(.., yields)| yields).chain(idlers.map(|it| rules.specialists[it].yields));
    let poorest = jobs.map(|it| it.dot(values)).min().unwrap_or(0);
    let gain = |tile| {
        let to_come = if view.land(tile).is_some_and(|it| it.is_water()) { 0 } else { w.tile_improvement };
        view.tile_yields(city, tile, view.surface(tile)).dot(values) + to_come * values[Yield::Production] - poorest
    };
    let offers = view.tiles_for_sale(city).filter(|&(_, price)| price * w.tile_reserve_times <= view.me().gold);
    let rated = offers.map(|(tile, price)| {
        let profit =
            i64::from(gain(tile)) * i64::from(w.tile_turns) - i64::from(price) * i64::from(values[Yield::Gold]);
        (is_prized(tile), profit, tile)
    });
    rated.filter(|&(is_prized, profit, _)| is_prized || profit > 0).max().map(|(.., tile)| tile)
}
