//! What must hold of a game that was read from a file.

use regent_rules::saved::Limit;
use regent_rules::{CombatClassId, Id, SpecialBuildingId};
use regent_world::{Player, PlayerSet, TileId, World};

/// How many there are of each thing that a save or a command can name.
pub fn limits(world: &World) -> Vec<Limit> {
    macro_rules! of_rules {
            ($($table:ident),*) => { vec![$(Limit::of(&world.rules.$table)),*] };
        }
    let mut limits = of_rules!(
        eras,
        victories,
        assemblies,
        terrains,
        features,
        bonuses,
        improvements,
        routes,
        builds,
        techs,
        civic_categories,
        civics,
        religions,
        specialists,
        hurries,
        processes,
        projects,
        building_classes,
        buildings,
        promotions,
        unit_classes,
        units,
        leaders,
        civs,
        motions,
        corporations,
        spy_missions,
        properties,
        spawns,
        beliefs,
        stages,
        resolutions,
        world_projects,
        policy_branches
    );
    limits.extend([
        Limit::exactly::<TileId>(world.map.grid.tiles().len()),
        Limit::of(&world.map.areas),
        Limit::of(&world.players),
        Limit::of(&world.cities).growing(),
        Limit::of(&world.units).growing(),
        // These are only ever compared.
        Limit::exactly::<CombatClassId>(usize::MAX),
        Limit::exactly::<SpecialBuildingId>(usize::MAX),
    ]);
    limits.push(Limit::of(&world.rules.policies));
    limits
}

/// What a census cannot see: lists by player, and chains that would never end.
pub fn check_links(world: &World) -> Result<(), String> {
    let players = world.players.len();
    let map = &world.map;
    let sets = world.players.values().flat_map(|it| {
        [it.met, it.enemies, it.open_borders, it.pacts, it.vassals, it.teammates, it.friends, it.allies]
    });
    let sets = sets
        .chain([world.living])
        .chain(world.sessions.values().flatten().map(|it| it.defiers))
        .chain(map.watchers.values().chain(map.occupants.values()).copied());
    let is_whole = |it: &Player| it.network.is_whole() && it.knowledge.columns.len() == map.grid.width as usize;
    let checks = [
        (map.grid.shape == world.rules.systems.grid, "the map's shape"),
        ((1..=PlayerSet::CAPACITY).contains(&players) && map.is_whole(players), "the map's culture"),
        (sets.fold(PlayerSet::default(), PlayerSet::joined).iter().all(|it| it.index() < players), "a set of players"),
        (world.players.iter().all(|(id, player)| player.id == id && is_whole(player)), "a player"),
        (world.cities.iter().all(|(id, city)| city.id == id && city.culture.len() == players), "a city"),
        (world.units.iter().all(|(id, unit)| unit.id == id), "a unit"),
        (map.grid.tiles().all(|tile| world.units_at(tile).nth(world.units.len()).is_none()), "a tile's units"),
    ];
    checks.iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, what)| Err(format!("{what} does not fit the game")))
}
