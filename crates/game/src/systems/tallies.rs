//! The counts that effects go by, which are taken for each city once a turn.

use crate::empire::resources;
use crate::systems::congress::votes;
use crate::systems::works;
use regent_rules::formula::percent;
use regent_rules::{BeliefKind, Count, Effect, Id, Requirement, Tally, Yield};
use regent_world::{City, PlayerId, PlayerSet, Stale, World};

type Tallies = [i32; Tally::COUNT];

pub fn take_tallies(world: &mut World, player: PlayerId) {
    if !world.rules.systems.tallies {
        return;
    }
    let of_empire = of_empire(world, player);
    world.for_each_city(player, |world, id| {
        let tallies = of_city(world, &world.cities[id], of_empire);
        let city = &mut world.cities[id];
        let has_changed = |effect: &Effect| {
            let by_count = match effect.per {
                Some(Count::Tally { of, per, most }) => {
                    let [old, new] = [city.tally(of), tallies[of as usize]].map(|it| Count::tallied(effect.amount, it, per, most));
                    old != new
                }
                _ => false,
            };
            by_count || matches!(effect.requires, Some(Requirement::AtLeast(of, _)) if city.tally(of) != tallies[of as usize])
        };
        city.stale |= Stale::EFFECTS.when(city.derived.effects.conditional.iter().any(has_changed));
        city.tallies.clear();
        city.tallies.extend(tallies);
    });
}

fn wonders(world: &World, city: &City) -> i32 {
    city.buildings().filter(|&building| world.rules.is_world_wonder(building)).count() as i32
}

fn of_empire(world: &World, id: PlayerId) -> Tallies {
    let rules = world.rules;
    let player = &world.players[id];
    let mut tallies = [0; Tally::COUNT];
    let mut set = |of: Tally, count: usize| tallies[of as usize] = count as i32;
    let policies = || player.policies.iter().map(|&policy| &rules.policies[policy]);
    let is_prize = |city: &&City| {
        city.was_first_capital && city.founder.is_some_and(|it| it != id && !world.city_states.contains(it))
    };
    let partners: PlayerSet = player.caravans.iter().map(|route| route.partner).collect();
    set(Tally::Population, player.population as usize);
    set(Tally::Cities, player.cities.len());
    set(Tally::Allies, player.allies.len());
    set(Tally::Friends, player.friends.minus(player.allies).len());
    set(Tally::AllRoutes, player.caravans.len());
    set(Tally::TradePartners, partners.without(id).len());
    set(Tally::Policies, policies().filter(|policy| !policy.is_given).count());
    set(
        Tally::Branches,
        rules.policy_branches.values().filter(|it| it.finisher.is_some_and(|it| player.policies.contains(&it))).count(),
    );
    set(
        Tally::Luxuries,
        rules.bonuses.iter().filter(|&(id, bonus)| bonus.happiness > 0 && player.available(id) > 0).count(),
    );
    set(Tally::Monopolies, player.monopolies.len());
    set(Tally::Soldiers, player.supply.used.max(0) as usize);
    set(Tally::AllWorks, world.cities_of(id).map(|city| city.works.len()).sum());
    set(Tally::AllWonders, world.cities_of(id).map(|city| wonders(world, city) as usize).sum());
    set(Tally::Era, player.era.index().max(1));
    set(Tally::GoldenAges, player.golden_ages_earned as usize);
    set(Tally::HistoricEvents, player.heritage.historic_events as usize);
    set(Tally::CityStates, world.city_states.len());
    set(Tally::Wars, world.foes(id).len());
    set(Tally::Capitals, world.cities_of(id).filter(is_prize).count());
    set(Tally::Votes, votes::votes(world, id).max(0) as usize);
    set(
        Tally::KnownPantheons,
        player.met.with(id).iter().filter(|&it| world.players[it].piety.pantheon.is_some()).count(),
    );
    let beliefs = player.faith.map_or(&[][..], |religion| &world.religions[religion].beliefs);
    let kinds = [BeliefKind::Founder, BeliefKind::Follower, BeliefKind::Enhancer, BeliefKind::Reformation];
    let held = kinds.iter().filter(|&&kind| beliefs.iter().any(|&belief| rules.beliefs[belief].kind == kind));
    set(Tally::Beliefs, usize::from(player.piety.pantheon.is_some()) + held.count());
    if player.faith.is_some() {
        count_followers(world, id, &mut tallies);
    }
    tallies
}

fn count_followers(world: &World, id: PlayerId, tallies: &mut Tallies) {
    let religion = world.players[id].faith;
    let mut people = 0;
    for city in world.cities.values().filter(|city| city.alive) {
        let followers = city.congregation.followers_of(religion);
        let follows = i32::from(city.congregation.majority == religion);
        let is_foreign = i32::from(city.owner != id);
        people += city.population;
        tallies[Tally::FollowingCities as usize] += follows;
        tallies[Tally::ForeignCities as usize] += follows * is_foreign;
        tallies[Tally::AllFollowers as usize] += followers;
        tallies[Tally::ForeignFollowers as usize] += followers * is_foreign;
        tallies[Tally::CityStateFollowers as usize] += followers * i32::from(world.city_states.contains(city.owner));
    }
    let counted = percent(people, world.formulas(id).world.reformation_percent).max(1);
    tallies[Tally::FollowerShare as usize] = 100 * tallies[Tally::AllFollowers as usize] / counted;
}

fn of_city(world: &World, city: &City, mut tallies: Tallies) -> Tallies {
    let owner = &world.players[city.owner];
    let congregation = &city.congregation;
    let followers = congregation.followers_of(congregation.majority);
    let rates = city.output.commerce(owner.sliders);
    let specialists = city.specialists.iter().filter(|(id, _)| world.rules.standard.default_specialist != Some(*id));
    let counts = [
        (Tally::Followers, followers),
        (Tally::OtherFollowers, congregation.followers.iter().sum::<i32>() - followers),
        (Tally::Religions, congregation.followers.iter().filter(|&&count| count > 0).count() as i32),
        (Tally::Wonders, wonders(world, city)),
        (Tally::Buildings, city.buildings.len() as i32),
        (Tally::Tiles, city.claims.len() as i32),
        (Tally::Works, city.works.len() as i32),
        (Tally::Themes, works::themed(world, city).count() as i32),
        (Tally::Specialists, specialists.map(|(_, count)| count).sum()),
        (Tally::Routes, owner.caravans.iter().filter(|route| route.from == city.id).count() as i32),
        (Tally::Garrison, world.garrison(city.tile, city.owner).min(1)),
        (
            Tally::Connection,
            resources::is_linked_to_capital(&world.players, &world.cities, city.owner, city.tile).into(),
        ),
        (Tally::Science, rates[Yield::Research] / 100),
        (Tally::Gold, rates[Yield::Gold].max(0) / 100),
    ];
    counts.into_iter().for_each(|(of, count)| tallies[of as usize] = count);
    tallies
}
