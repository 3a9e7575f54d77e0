//! What a leader will not give or sign at any price. Each function takes for granted that the rules allow it.

use crate::opinion::{attitude, submission, value, wars};
use crate::relations::{frontier, memories};
use crate::systems::production::orders;
use crate::systems::research::tree;
use crate::teams;
use regent_rules::formula::{AllianceOffer, Consent, Grounds, Guarding, Prize, TechSale, deny_if};
use regent_rules::{BargainingSystem, Bond, BonusId, CivicId, Memory, TechId, Threshold};
use regent_world::{City, GameOption, Item, Order, PlayerId, PlayerSet, Treaty, VictoryKind, World};

pub fn consent_to_talk(world: &World, id: PlayerId, other: PlayerId) -> Consent {
    let relation = world.players.relation(id, other);
    let silent = Grounds::Silent;
    if !world.players.at_war(id, other) {
        return deny_if(relation.memories[Memory::StoppedTradingRecently] > 0, silent.plainly());
    }
    let chose = relation.chosen_war.is_some();
    let losses = world.players.relation(other, id).success;
    let turns = relation.counters[Bond::AtWar];
    let wait = world.formulas(id).silent_turns(world.personality(id), chose, relation.success, losses);
    deny_if(world.players[id].vassalage.is_some(), Grounds::Vassal.plainly())?;
    deny_if(turns < wait, silent.since(("turns of war", turns), ("turns of silence", wait)))
}

pub fn consent_to_give(world: &World, from: PlayerId, to: PlayerId, item: Item) -> Consent {
    let is_bound = teams::is_vassal_of(&world.players, from, to)
        || world.players.at_war(from, to)
        || world.players.team(from).contains(to);
    match item {
        Item::Tech(tech) => consent_to_tech(world, from, to, tech, is_bound),
        Item::Gold(gold) | Item::GoldPerTurn(gold) => {
            let (lump, per_turn) = value::gold_on_offer(world, from, to);
            let most = if item.is_running() { per_turn } else { lump };
            deny_if(gold > most, Grounds::TooMuch.since(("gold asked", gold), ("gold on offer", most)))
        }
        Item::Resource(_) | Item::Map if is_bound => Ok(()),
        Item::Resource(bonus) => consent_to_resource(world, from, to, bonus),
        Item::Map => consent_by_attitude(world, from, to, Threshold::Map),
        Item::City(_) => deny_if(!world.players.at_war(from, to), Grounds::TooMuch.plainly()),
        Item::Unit(id) => {
            let guards = world.units_at(world.units[id].tile).filter(|it| it.id != id && it.owner == from);
            let is_needed = guards.filter(|it| world.rules.units[it.kind].fights()).count() < 2
                || !world.foes(from).is_empty()
                || world.players[from].intent.plan.is_some();
            deny_if(is_needed, Grounds::TooMuch.plainly()).and(consent_by_attitude(
                world,
                from,
                to,
                Threshold::StrategicBonus,
            ))
        }
        Item::Vassalage => submission::consent_to_submit(world, from, to),
        Item::WarOn(target) => wars::consent_to_war(world, from, to, target, true),
        Item::PeaceWith(enemy) => wars::consent_to_peace_with(world, from, to, enemy),
        Item::Embargo(partner) => {
            deny_if(teams::bloc(&world.players, from).contains(partner), Grounds::Vassal.plainly())?;
            if is_bound {
                Ok(())
            } else {
                wars::consent_against(
                    world,
                    from,
                    to,
                    partner,
                    [Threshold::StopTrading, Threshold::StopTradingWithThem],
                )
            }
        }
        Item::Civic(_) | Item::Religion(_) if is_bound => Ok(()),
        Item::Civic(civic) => {
            let present = world.players[from].civics[world.rules.civics[civic].category];
            let envy = |civic: CivicId| world.rules.civics[civic].envy;
            deny_if(present.is_some_and(|present| envy(present) > envy(civic)), Grounds::Anarchy.plainly())?;
            deny_if(
                present.is_some() && present == world.personality(from).favorite_civic,
                Grounds::FavoriteCivic.plainly(),
            )?;
            world.personality(from).likes_enough(Threshold::AdoptCivic, attitude::team_attitude(world, from, to))
        }
        Item::Religion(religion) => {
            let player = &world.players[from];
            let cities = world.players[from].religion_counts[religion];
            let bar = player
                .state_religion()
                .map_or(0, |now| player.religion_counts[now].min(player.cities.len() as i32 / 2));
            deny_if(
                cities < bar,
                Grounds::MinorityReligion.since(("cities that have it", cities), ("cities needed", bar)),
            )?;
            world.personality(from).likes_enough(Threshold::ConvertReligion, attitude::team_attitude(world, from, to))
        }
    }
}

/// The few things that a leader will not even take.
pub fn consent_to_take(world: &World, to: PlayerId, from: PlayerId, item: Item) -> Consent {
    match item {
        Item::Tech(tech) if world.settings.has(GameOption::NoTechBrokering) => {
            let progress = world.players[to].beakers[tech];
            let half = tree::tech_cost(world, to, tech) / 2;
            deny_if(progress > half, Grounds::NoGain.since(("beakers in it", progress), ("half its cost", half)))
        }
        Item::Vassalage => submission::consent_to_protect(world, to, from),
        _ => Ok(()),
    }
}

fn consent_by_attitude(world: &World, from: PlayerId, to: PlayerId, threshold: Threshold) -> Consent {
    deny_if(world.players[from].worst_enemy == Some(to), Grounds::WorstEnemy.plainly())?;
    world.personality(from).likes_enough(threshold, attitude::team_attitude(world, from, to))
}

fn consent_to_tech(world: &World, from: PlayerId, to: PlayerId, tech: TechId, is_bound: bool) -> Consent {
    if is_bound {
        return Ok(());
    }
    let rules = world.rules;
    let seller = &world.players[from];
    let third_parties = world.players[from].met.minus(world.players.team(to));
    let guards_techs = rules.systems.bargaining == BargainingSystem::Scarcity;
    let third_parties = if guards_techs { third_parties } else { PlayerSet::default() };
    let needs_it = |order| match order {
        Order::Unit(id) => {
            rules.units[id].needs.techs.contains(&tech)
                && rules.unit_classes[rules.units[id].class].limits.world.is_some()
        }
        Order::Building(id) => {
            let building = &rules.buildings[id];
            building.needs.techs.contains(&tech) && rules.building_classes[building.class].limits.world.is_some()
        }
        Order::Project(id) => rules.projects[id].tech == Some(tech) && rules.projects[id].limits.world.is_some(),
        Order::Process(_) => false,
    };
    let sale = TechSale {
        tech,
        buyer_level: world.formulas(to).own,
        attitude: attitude::team_attitude(world, from, to),
        is_worst_enemy: seller.worst_enemy == Some(to),
        received: seller.relations[to].memories[Memory::ReceivedTech],
        both_behind: seller.rank.min(world.players[to].rank) >= world.seats_ever / 2,
        third_parties: teams::teams_among(world, third_parties),
        knowing: teams::teams_among(world, third_parties.shared(world.tech_knowers[tech])),
        guarding: Guarding {
            best_land_strength: world.best_land_strength,
            war_plan: teams::has_war_plan(world, from),
            is_alone: frontier::is_alone(world, from),
            buyer_is_land_target: frontier::is_land_target(&world.players, from, to),
            globe_is_circled: world.circumnavigated,
        },
        is_building_with_it: world.cities_of(from).filter_map(City::order).any(needs_it),
        space_race: world.settings.victories.contains(&VictoryKind::Space),
    };
    world.formulas(from).tech_denial(world.personality(from), &sale, |prize| match prize {
        Prize::Wonder(class) => orders::is_unclaimed(world, class),
        Prize::Project(id) => rules.projects[id].limits.world.is_none_or(|limit| world.projects_made[id] < limit),
    })
}

fn consent_to_resource(world: &World, from: PlayerId, to: PlayerId, id: BonusId) -> Consent {
    let bonus = &world.rules.bonuses[id];

    let kinds = [
        (world.lookups.strategic.contains(id), Threshold::StrategicBonus),
        (bonus.happiness > 0, Threshold::HappinessBonus),
        (bonus.health > 0, Threshold::HealthBonus),
    ];
    deny_if(world.players[from].worst_enemy == Some(to), Grounds::WorstEnemy.plainly())?;
    kinds
        .into_iter()
        .filter(|kind| kind.0)
        .try_for_each(|(_, threshold)| consent_by_attitude(world, from, to, threshold))
}

pub fn consent_to_sign(world: &World, id: PlayerId, other: PlayerId, treaty: Treaty) -> Consent {
    let relation = world.players.relation(id, other);
    match treaty {
        Treaty::Peace | Treaty::Ceasefire => Ok(()),
        Treaty::OpenBorders
            if teams::bloc(&world.players, id).contains(other) || memories::shares_enemy(world, id, other) =>
        {
            Ok(())
        }
        Treaty::OpenBorders => {
            deny_if(relation.memories[Memory::CancelledOpenBorders] > 0, Grounds::RecentCancel.plainly())?;
            consent_by_attitude(world, id, other, Threshold::OpenBorders)
        }
        Treaty::Pact => {
            deny_if(teams::living_teams(world) <= 2, Grounds::NoGain.plainly())?;
            consent_by_attitude(world, id, other, Threshold::DefensivePact)
        }
        Treaty::Alliance => {
            let offer = AllianceOffer {
                attitude: attitude::team_attitude(world, id, other),
                is_worst_enemy: world.players[id].worst_enemy == Some(other),
                power: teams::full_power(world, id),
                other_power: teams::full_power(world, other),
                world_power: teams::power_of(world, world.living),
                pact_turns: relation.counters[Bond::DefensivePact],
                shared_war_turns: relation.counters[Bond::SharedWar],
            };
            world.formulas(id).alliance_denial(world.personality(id), &offer)
        }
    }
}
