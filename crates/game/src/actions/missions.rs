//! What missionaries and great people are spent on.

use crate::refusal::{Check, Refusal, require};
use crate::systems::beliefs::{pressure, prophets};
use crate::systems::espionage::points;
use crate::systems::government::golden_ages;
use crate::systems::great_people::windfalls;
use crate::systems::production::{completion, costs, orders};
use crate::systems::research::{techs, tree};
use crate::systems::{borders, influence, outcomes, religion, works};
use crate::teams;
use crate::units::roster;
use regent_rules::formula::{TradeLink, dealt, percent};
use regent_rules::{BuildingId, ReligionId, SpecialistId, Stat, TechId, lookup};
use regent_world::{City, CityId, Draw, GameOption, Order, Unit, UnitId, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    /// Spends as many other great people, each of another type, as it takes.
    GoldenAge,
    Join(SpecialistId),
    Construct(BuildingId),
    Discover,
    Hurry,
    Trade,
    GreatWork,
    /// Gives espionage points against the owner of a foreign city.
    Infiltrate,
    /// Attaches a general to a unit on its tile.
    Lead(UnitId),
    /// One of its type's actions, by its place among them.
    Act(usize),
    /// Puts a great work in one of its owner's free slots.
    Compose,
    /// Some turns of its owner's rate of a yield.
    Windfall,
    /// Founds a religion, or enhances its owner's.
    Prophesy,
    /// In a city or beside one. It is spent by its last sermon.
    Preach,
    /// Wins influence with the city-state on whose land it stands.
    Diplomacy,
}

pub fn check_spread(world: &World, unit: &Unit, religion: ReligionId) -> Check {
    require(
        lookup(&world.rules.units[unit.kind].spreads, religion).is_some(),
        "the unit does not preach that religion",
    )?;
    let city = world.city_at(unit.tile).ok_or(Refusal("the unit is not in a city"))?;
    require(!city.religions.contains(religion), "the city has that religion")?;
    require(
        city.owner == unit.owner || religion::admits_religion(&world.players, city.owner, religion),
        "its owner's civics forbid that",
    )
}

pub fn spread(world: &mut World, id: UnitId, religion: ReligionId) {
    let unit = &world.units[id];
    let Some(city) = world.city_at(unit.tile) else { return };
    let owner = &world.players[unit.owner];
    let zeal = match owner.state_religion() {
        None => 0,
        Some(state) if state == religion => owner.effects()[Stat::StateReligionSpread],
        Some(_) => owner.effects()[Stat::OtherReligionSpread],
    };
    let chance = world.formulas(unit.owner).spread_percent(
        lookup(&world.rules.units[unit.kind].spreads, religion).unwrap_or(0) + zeal,
        !world.players.team(unit.owner).contains(city.owner),
        city.religions.len() as i32,
        world.rules.religions.len() as i32,
    );
    if world.dice(Draw::Missionary, unit.serial as usize).chance(chance) {
        religion::add_religion(world, city.id, religion);
    }
    roster::kill_unit(world, id);
}

/// The great people that a golden age would take, the given one first.
fn golden_age_party(world: &World, first: &Unit) -> Option<Vec<UnitId>> {
    let defines = &world.rules.defines;
    let more = world.players[first.owner].golden_ages_bought.saturating_mul(defines.golden_age_more_units);
    let needed = defines.golden_age_units.saturating_add(more).max(1) as usize;
    let mut party: Vec<&Unit> = Vec::new();
    for unit in [first]
        .into_iter()
        .chain(world.units_of(first.owner))
        .filter(|unit| world.rules.units[unit.kind].great_person.golden_age)
    {
        if party.len() < needed && party.iter().all(|member| member.kind != unit.kind) {
            party.push(unit);
        }
    }
    (party.len() == needed && party[0].id == first.id).then(|| party.iter().map(|unit| unit.id).collect())
}

/// The tech that the unit would discover, and the beakers that it would add.
pub fn discovery(world: &World, unit: &Unit) -> Option<(TechId, i32)> {
    let actions = &world.rules.units[unit.kind].great_person;
    let owner = &world.players[unit.owner];
    let appeal = |tech: TechId| world.rules.techs[tech].flavors.dot(&actions.flavors);
    let open =
        world.rules.techs.ids().rev().filter(|&tech| tree::can_research(world, unit.owner, tech) && appeal(tech) > 0);
    let tech = open.max_by_key(|&tech| appeal(tech)).filter(|_| actions.discovery.is_some())?;
    let left = tree::tech_cost(world, unit.owner, tech) - owner.beakers[tech];
    Some((
        tech,
        world
            .formulas(unit.owner)
            .discovery(actions.discovery, teams::team_total(&world.players, unit.owner, |it| it.population))
            .min(left),
    ))
}

/// The building under way in the unit's city, and the hammers that the unit would add.
fn engineering(world: &World, unit: &Unit) -> Option<(Order, i32)> {
    let mission = world.rules.units[unit.kind].great_person.hurry;
    let city = world.city_at(unit.tile)?;
    let order = city
        .order()
        .filter(|order| matches!(order, Order::Building(_)) && mission.is_some() && city.owner == unit.owner)?;
    let hammers = percent(mission.at(city.population), world.formulas(unit.owner).speed.unit_hurry_percent);
    Some((order, hammers.min(costs::order_cost(world, unit.owner, order)? - city.hammers_in(order))))
        .filter(|&(_, hammers)| hammers > 0)
}

pub fn trade_mission_gold(world: &World, unit: &Unit, market: &City) -> i32 {
    let formulas = world.formulas(unit.owner);
    let profit = world.players[unit.owner].capital.map(|capital| &world.cities[capital]).map_or(0, |capital| {
        formulas.trade_route_commerce(&TradeLink {
            other_population: capital.population,
            distance: world.map.grid.distance(market.tile, capital.tile),
            own_modifier: formulas.own_trade_modifier(
                market.population,
                market.effects()[Stat::TradeRouteProfit],
                true,
            ),
            overseas: world.map.land[market.tile].area != world.map.land[capital.tile].area,
            foreign: Some((i32::MAX, market.effects()[Stat::ForeignTradeRouteProfit])),
        })
    });
    percent(world.rules.units[unit.kind].great_person.trade.at(profit), formulas.speed.trade_mission_percent)
}

pub fn check_mission(world: &World, unit: &Unit, mission: Mission) -> Check {
    let actions = &world.rules.units[unit.kind].great_person;
    let city = world.city_at(unit.tile);
    let home = city.filter(|city| city.owner == unit.owner);
    let is_abroad = city.is_some_and(|city| world.living.minus(world.players.team(unit.owner)).contains(city.owner));
    let possible = match mission {
        Mission::GoldenAge => golden_age_party(world, unit).is_some(),
        Mission::Join(specialist) => home.is_some() && actions.joins_as.contains(&specialist),
        Mission::Construct(building) => {
            actions.buildings.contains(&building)
                && home.is_some_and(|city| orders::can_construct(world, city, building))
        }
        Mission::Discover => discovery(world, unit).is_some(),
        Mission::Compose => actions.work.is_some_and(|kind| works::slot_for(world, unit.owner, kind).is_some()),
        Mission::Windfall => windfalls::windfall(world, unit).is_some(),
        Mission::Prophesy => return prophets::check_prophecy(world, unit),
        Mission::Preach => return pressure::check_preaching(world, unit),
        Mission::Diplomacy => influence::host_of(world, unit).is_some(),
        Mission::Hurry => engineering(world, unit).is_some(),
        Mission::Trade => actions.trade.is_some() && is_abroad,
        Mission::Infiltrate => actions.espionage > 0 && is_abroad && !world.settings.has(GameOption::NoEspionage),
        Mission::GreatWork => actions.culture > 0 && home.is_some(),
        Mission::Act(action) => (world.rules.units[unit.kind].actions.get(action))
            .is_some_and(|it| !outcomes::open_outcomes(world, unit, unit.tile, &it.outcomes).is_empty()),
        Mission::Lead(led) => actions.leads() && followers(world, unit).any(|it| it.id == led),
    };
    require(possible, "the unit cannot do that here")
}

fn followers<'a>(world: &'a World<'a>, general: &'a Unit) -> impl Iterator<Item = &'a Unit> {
    let can_follow = |unit: &&Unit| {
        unit.owner == general.owner && unit.id != general.id && world.rules.units[unit.kind].combat_class.is_some()
    };
    world.units_at(general.tile).filter(can_follow)
}

pub fn carry_out_mission(world: &mut World, id: UnitId, mission: Mission) {
    if mission == Mission::Preach {
        return pressure::preach(world, id);
    }
    let unit = world.units[id].clone();
    let owner = unit.owner;
    let actions = &world.rules.units[unit.kind].great_person;
    let city = world.map.surface[unit.tile].city;
    let party = golden_age_party(world, &unit).filter(|_| mission == Mission::GoldenAge);
    party.unwrap_or_else(|| vec![id]).into_iter().for_each(|spent| roster::use_up(world, spent));
    match (mission, city) {
        (Mission::GoldenAge, _) => {
            world.players[owner].golden_ages_bought += 1;
            golden_ages::start_golden_age(world, owner, 0);
        }
        (Mission::Discover, _) => discovery(world, &unit)
            .into_iter()
            .for_each(|(tech, beakers)| _ = techs::add_beakers(world, owner, tech, beakers)),
        (Mission::Lead(led), _) => lead(world, &unit, led),
        (Mission::Act(action), _) => {
            outcomes::draw_outcome(world, &unit, unit.tile, &world.rules.units[unit.kind].actions[action].outcomes)
        }
        (Mission::Join(specialist), Some(city)) => world.cities[city].settled[specialist] += 1,
        (Mission::Construct(building), Some(city)) => completion::construct(world, city, building),
        (Mission::Hurry, Some(city)) => engineering(world, &unit)
            .into_iter()
            .for_each(|(order, hammers)| world.cities[city].add_hammers(order, hammers)),
        (Mission::Trade, Some(city)) => {
            let gold = trade_mission_gold(world, &unit, &world.cities[city]);
            world.players[owner].add_gold(gold);
        }
        (Mission::GreatWork, Some(city)) => {
            great_work(world, city, percent(actions.culture, world.formulas(owner).speed.great_work_percent))
        }
        (Mission::Infiltrate, Some(city)) => {
            let gained = percent(actions.espionage, world.formulas(owner).speed.great_work_percent);
            points::add_points(&mut world.players, owner, world.cities[city].owner, gained);
            world.players[owner].slider_points += i64::from(gained);
        }
        (Mission::Compose, _) => actions.work.into_iter().for_each(|kind| _ = works::add_work(world, owner, kind)),
        (Mission::Windfall, _) => windfalls::reap(world, &unit),
        (Mission::Prophesy, Some(city)) => prophets::prophesy(world, city),
        (Mission::Diplomacy, _) => influence::court(world, &unit),
        (Mission::Preach, _) | (_, None) => {}
    }
    world.mark_stale(city);
}

/// The culture arrives as if over many turns, so the inner rings get the most.
fn great_work(world: &mut World, city: CityId, culture: i32) {
    let turns = percent(
        world.rules.defines.great_work_turns,
        world.formulas(world.cities[city].owner).speed.great_work_percent,
    )
    .clamp(1, 1000);
    world.cities[city].resistance = 0;
    for turn in 0..turns {
        let share = dealt(culture, turns, turn);
        borders::gain_culture(world, city, share.saturating_mul(100));
        borders::radiate_culture(world.rules, &mut world.map, &world.cities, city, share);
    }
    borders::settle_borders(world);
}

fn lead(world: &mut World, general: &Unit, led: UnitId) {
    let actions = &world.rules.units[general.kind].great_person;
    let followers: Vec<UnitId> = followers(world, general).map(|unit| unit.id).collect();
    let experience = actions.leader_experience.max(0);
    let count = followers.len() as i32;
    for (place, id) in (0..).zip(followers) {
        world.units[id].experience = world.units[id].experience.saturating_add(dealt(experience, count, place));
    }
    actions.leader_promotion.into_iter().for_each(|promotion| roster::grant_promotion(world, led, promotion));
}
