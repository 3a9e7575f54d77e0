//! Civics, the state religion and the anarchy that a change brings.

use crate::empire::effects;
use crate::events;
use crate::refusal::{Check, Refusal, require};
use crate::systems::government::governments;
use regent_rules::formula::percent;
use regent_rules::{CivicId, GovernmentSystem, Keyed, ReligionId, Ruleset, Stat};
use regent_world::{Event, PlayerId, Players, World};

pub fn has_civic_available(rules: &Ruleset, players: &Players, player: PlayerId, civic: CivicId) -> bool {
    let player = &players[player];
    if rules.standard.anarchy == Some(civic) || rules.civs[player.civ].withheld.civics.contains(&civic) {
        return false;
    }
    let civic = &rules.civics[civic];
    player.techs.allows(civic.tech) || player.empire.effects.amount(Keyed::OpensCivics(civic.category)) > 0
}

fn anarchy_for(world: &World, id: PlayerId, base: i32, modifier: i32) -> i32 {
    let player = &world.players[id];
    if player.golden_turns > 0 {
        return 0;
    }
    let turns =
        world.formulas(id).anarchy_turns(base, player.cities.len() as i32, player.empire.effects[Stat::AnarchyLength]);
    let traits = || player.traits(world.rules).map(|id| &world.rules.traits[id]);
    let least = traits().map(|it| it.min_anarchy).filter(|_| turns > 0).max().unwrap_or(0);
    let turns = turns.saturating_add(percent(turns, modifier)).max(least);
    traits().filter_map(|it| it.max_anarchy).fold(turns.min(world.rules.defines.max_anarchy), i32::min).max(0)
}

pub fn revolution_anarchy(world: &World, player: PlayerId, civics: &[CivicId]) -> i32 {
    if world.rules.systems.government == GovernmentSystem::Governments {
        return governments::anarchy_lost(world, player, world.formulas(player), false);
    }
    let lengths = civics.iter().map(|&civic| world.rules.civics[civic].anarchy);
    anarchy_for(world, player, lengths.fold(world.rules.defines.civic_anarchy, i32::saturating_add), 0)
}

pub fn check_revolution(world: &World, id: PlayerId, civics: &[CivicId]) -> Check {
    let World { rules, players, .. } = world;
    let player = &players[id];
    require(player.anarchy_turns == 0 && player.revolution_wait == 0, "it is too soon for another revolution")?;
    require(!civics.is_empty(), "a revolution must change something")?;
    civics.iter().enumerate().try_for_each(|(index, &civic)| {
        let category = rules.civics.get(civic).ok_or(Refusal::UNKNOWN)?.category;
        require(has_civic_available(rules, players, id, civic), "that civic needs a tech")?;
        require(world.imposed_civic(category).is_none(), "a law imposes the present civic")?;
        require(player.civics[category] != Some(civic), "that civic is already in force")?;
        require(
            civics[..index].iter().all(|&other| rules.civics[other].category != category),
            "two civics of one category",
        )
    })
}

pub fn adopt_civics(world: &mut World, id: PlayerId, civics: &[CivicId]) {
    let anarchy = match world.rules.systems.government {
        GovernmentSystem::Governments => governments::anarchy_lost(world, id, world.formulas(id), true),
        GovernmentSystem::Civics | GovernmentSystem::Policies => revolution_anarchy(world, id, civics),
    };
    let player = &mut world.players[id];
    player.revolution_wait = player.fall_into_anarchy(anarchy, world.rules.defines.revolution_wait);
    civics.iter().for_each(|&civic| player.civics[world.rules.civics[civic].category] = Some(civic));
    effects::refresh_empire(world, id);
    civics.iter().for_each(|&civic| events::emit(world, Event::CivicAdopted { player: id, civic }));
}

/// With no anarchy.
pub fn impose_civic(world: &mut World, player: PlayerId, civic: CivicId) {
    if world.players[player].civics[world.rules.civics[civic].category].replace(civic) != Some(civic) {
        effects::refresh_empire(world, player);
        events::emit(world, Event::CivicAdopted { player, civic });
    }
}

/// Gives the player each civic that a law imposes.
pub fn obey_laws(world: &mut World, player: PlayerId) {
    for category in world.rules.civic_categories.ids() {
        world.imposed_civic(category).into_iter().for_each(|civic| impose_civic(world, player, civic));
    }
}

pub fn check_conversion(players: &Players, id: PlayerId, religion: Option<ReligionId>) -> Check {
    let player = &players[id];
    let is_present = |religion| player.religion_counts.get(religion).is_some_and(|&cities| cities > 0);
    require(player.empire.effects.has(Stat::AllowsStateReligion), "the civics allow no state religion")?;
    require(player.anarchy_turns == 0 && player.conversion_wait == 0, "it is too soon to convert again")?;
    require(religion != player.faith, "that is already the state religion")?;
    require(religion.is_none_or(is_present), "no city has that religion")
}

pub fn convert(world: &mut World, id: PlayerId, religion: Option<ReligionId>) {
    let modifier = world.players[id].effects()[Stat::ConversionAnarchy];
    let anarchy = anarchy_for(world, id, world.rules.defines.religion_anarchy, modifier);
    let player = &mut world.players[id];
    player.conversion_wait = player.fall_into_anarchy(anarchy, world.rules.defines.conversion_wait);
    player.faith = religion;
    world.mark_all_stale(id);
}
