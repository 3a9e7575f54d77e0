//! What each item is worth to the side that receives it, in points of which a gold coin is two.

use crate::opinion::attitude;
use crate::relations::{frontier, standing_deals};
use crate::systems::bargaining;
use crate::systems::production::costs;
use crate::systems::research::tree;
use crate::teams;
use regent_rules::formula::{Conflict, Hiring, Purse, Role, Side, gold_points};
use regent_rules::{Attitude, BargainingSystem, Bond, BonusId, UnitType, WarKind};
use regent_world::{GameOption, Item, PlayerId, TileId, Treaty, World};

pub fn value(world: &World, receiver: PlayerId, giver: PlayerId, item: Item) -> i32 {
    let formulas = world.formulas(receiver);
    let player = &world.players[receiver];
    let in_points = |gold: i32| gold.saturating_mul(gold_points(player.accounts.in_trouble));
    let population = player.population + world.players[giver].population;
    let value = match item {
        Item::Gold(gold) => return in_points(gold),
        Item::GoldPerTurn(gold) => return in_points(formulas.over_a_treaty(gold)),
        Item::Vassalage => return 0,
        Item::Resource(bonus) => {
            let cities = player.cities.len().min(world.players[giver].cities.len());
            let worth = resource_worth(world, receiver, giver, bonus);
            let value = formulas.resource_value(bonus, worth, cities as i32, false);
            return bargaining::marked_up(world, receiver, giver, value);
        }
        Item::Tech(tech) if world.rules.systems.bargaining == BargainingSystem::Markup => {
            (tree::tech_cost(world, receiver, tech) - player.beakers[tech]).max(1).saturating_mul(gold_points(false))
        }
        Item::Tech(tech) => {
            let knowing = tree::met_knowers(world, receiver, tech);
            let met = player.met.len() as i32;
            formulas.tech_value(tech, tree::tech_cost(world, receiver, tech), player.beakers[tech], knowing, met)
        }
        Item::Map => {
            let offered = &world.players[giver].knowledge.revealed;
            let [land, all] = [&offered.shared(&world.map.masks.land), offered]
                .map(|tiles| tiles.count_minus(&player.knowledge.revealed) as i32);
            formulas.map_value(land, all - land)
        }
        Item::WarOn(target) => formulas.hiring_price(&hiring(world, giver, receiver, target)),
        Item::PeaceWith(enemy) => {
            let levels = attitude::team_attitude(world, giver, enemy) as usize
                + attitude::team_attitude(world, enemy, giver) as usize;
            let cities = teams::side(world, giver, enemy).cities + teams::side(world, enemy, giver).cities;
            let turns = world.players.relation(giver, enemy).counters[Bond::AtWar];
            formulas.brokered_peace_price(world.turn, cities, Attitude::ALL[levels / 2], turns)
        }
        // The remaining prices are Regent's own.
        Item::City(city) => 300 + 50 * world.cities[city].population + 200 * world.cities[city].reach,
        Item::Embargo(partner) => {
            let deals = world.agreements.iter().filter(|it| it.is_between(giver, partner)).count() as i32;
            (50 + world.turn / 2 + 5 * world.players[partner].cities.len() as i32) * (1 + deals)
        }
        Item::Unit(id) => costs::unit_cost(world, receiver, world.units[id].kind).max(0).saturating_mul(2),
        Item::Civic(_) => 2 * population,
        Item::Religion(_) => 3 * population,
    };
    let value = bargaining::marked_up(world, receiver, giver, value);
    if player.role == Role::Human { value.max(world.rules.defines.value_step) } else { value }
}

pub fn value_of_all(world: &World, receiver: PlayerId, giver: PlayerId, items: &[Item]) -> i32 {
    items.iter().map(|&item| value(world, receiver, giver, item)).fold(0, i32::saturating_add)
}

pub fn treaty_value(world: &World, receiver: PlayerId, other: PlayerId, treaty: Treaty) -> i32 {
    let cities = (world.players[receiver].cities.len() + world.players[other].cities.len()) as i32;
    match treaty {
        Treaty::Peace | Treaty::Ceasefire => peace_worth(world, receiver, other),
        Treaty::OpenBorders => cities,
        Treaty::Pact => 3 * cities,
        Treaty::Alliance => 0,
    }
}

/// Ten for a happy face or a point of health, and as much for each fighting unit that it would allow. A second one is worth a fifth.
fn resource_worth(world: &World, receiver: PlayerId, giver: PlayerId, id: BonusId) -> i32 {
    let player = &world.players[receiver];
    let bonus = &world.rules.bonuses[id];
    let units = player.unlocked_units().iter().map(|&unit| &world.rules.units[unit]);
    let is_modern = |unit: &&UnitType| 2 * unit.combat.strength > world.best_land_strength;
    let armed = units.filter(|unit| unit.needs_bonus(id)).filter(is_modern).take(3).count() as i32;
    let worth = (bonus.happiness.saturating_add(bonus.health).clamp(0, 1000) + armed) * 10;
    let from_giver = standing_deals::running_items(&world.agreements, giver, receiver)
        .filter(|&item| item == Item::Resource(id))
        .count() as i32;
    if player.available(id) > from_giver { worth / 5 } else { worth }
}

fn hiring(world: &World, hireling: PlayerId, payer: PlayerId, target: PlayerId) -> Hiring {
    let partners = teams::protectors(&world.players, target)
        .minus(teams::bloc(&world.players, target))
        .iter()
        .map(|partner| &world.players[partner]);
    let partners = partners.fold((0, 0), |sum, it| (sum.0 + it.cities.len() as i32, sum.1 + it.population));
    let wars = teams::teams_among(world, world.foes(payer));
    Hiring {
        hireling: teams::side(world, hireling, target),
        target: teams::side(world, target, hireling),
        attitude_to_target: attitude::team_attitude(world, hireling, target),
        attitude_to_payer: attitude::team_attitude(world, hireling, payer),
        is_land_target: frontier::borders_on_protectors(&world.players, hireling, target),
        payer_at_war: (world.players.at_war(payer, target)).then(|| {
            (
                world.players.relation(payer, target).success,
                teams::team_total(&world.players, payer, |it| it.population),
                wars,
            )
        }),
        target_at_peace: world.foes(target).is_empty().then_some(partners),
        turn: world.turn,
    }
}

pub fn peace_worth(world: &World, id: PlayerId, enemy: PlayerId) -> i32 {
    let player = &world.players[id];
    let wages = |(one, other): (PlayerId, PlayerId), kind| {
        let has_other_wars = !world.foes(other).minus(teams::bloc(&world.players, one)).is_empty();
        world.players[one].role == Role::Ai
            && world.players.relation(one, other).chosen_war == Some(kind)
            && (kind != WarKind::Dogpile || has_other_wars)
    };
    let either_wages = |kind| wages((id, enemy), kind) || wages((enemy, id), kind);
    let war = Conflict {
        us: teams::side(world, id, enemy),
        them: Side { power: teams::defensive_power(world, enemy), ..teams::side(world, enemy, id) },
        we_are_ai: player.role == Role::Ai,
        dagger: player.intent.dagger,
        in_trouble: player.accounts.in_trouble,
        our_plan: player.relations[enemy].chosen_war,
        is_total: either_wages(WarKind::Total),
        is_dogpile: either_wages(WarKind::Dogpile),
        has_upper_hand: world.settings.has(GameOption::AggressiveAi)
            && cities_in_danger(world, enemy) > cities_in_danger(world, id),
    };
    world.formulas(id).peace_worth(Some(world.personality(id)), &war)
}

fn cities_in_danger(world: &World, player: PlayerId) -> usize {
    let is_held = |&tile: &TileId| world.map.occupants[tile].meets(world.foes(player));
    world.cities_of(player).filter(|city| world.map.grid.near(city.tile).iter().flatten().any(is_held)).count()
}

/// The most that a leader would pay a partner at once, and each turn.
pub fn gold_on_offer(world: &World, id: PlayerId, partner: PlayerId) -> (i32, i32) {
    let player = &world.players[id];
    let formulas = world.formulas(id);
    let leader = world.personality(id);
    let purse = Purse {
        population: player.population,
        met_turns: player.relations[partner].met_turns,
        already_paid: player.relations[partner].gold_paid,
        already_paying: standing_deals::net_payment(&world.agreements, id, partner),
        treasury: player.gold,
        net_gold: player.accounts.net_gold.saturating_add(player.deal_gold),
    };
    (formulas.gold_on_offer(leader, &purse), formulas.gold_per_turn_on_offer(leader, &purse))
}
