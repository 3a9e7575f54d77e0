//! Generated maps: what holds on each, and how their means compare with those of the real scripts.

#[path = "../../../formats/tests/common/reference.rs"]
mod reference;

use crate::play::*;

fn ruleset(name: &str, overrides: &str) -> Ruleset {
    compile(&overridden(regent_formats::load(name, &[]).unwrap(), overrides)).unwrap().rules
}

fn settings(rules: &Ruleset, map: MapKind, world: &str, players: usize) -> Settings {
    let mut settings = Settings { map, players, ..Settings::standard(rules) };
    settings.scale.world = rules.worlds.find(world).unwrap();
    settings
}

/// By seat.
fn starts(game: &Game) -> Vec<TileId> {
    let start = |seat| game.view(PlayerId::new(seat)).units().next().unwrap().tile;
    (0..game.settings().players).map(start).collect()
}

#[test]
fn every_map_is_consistent_and_its_starts_can_be_settled() {
    let rules = ruleset("civ4", "");
    for (&kind, seed) in MapKind::ALL.iter().cycle().zip(0..9) {
        let game = Game::new(&rules, &settings(&rules, kind, "tiny", 4), seed).unwrap();
        let map = &game.world().map;
        assert_eq!(map.areas.values().map(|area| area.tiles.len()).sum::<usize>(), map.land.len());
        for (tile, land) in map.land.iter() {
            let area = &map.areas[land.area];
            assert!(area.water == land.is_water() && area.tiles.contains(&tile));
            let by_water = map.grid.neighbours(tile).any(|near| map.land[near].is_water());
            assert_eq!(land.shore.is_some(), by_water && !land.is_water());
            for (direction, near) in map.grid.steps(tile) {
                assert_eq!(land.crosses_river(direction), map.land[near].crosses_river((direction + 4) % 8));
                assert!(!land.is_water() || !land.crosses_river(direction));
            }
        }
        let starts = starts(&game);
        for (seat, &start) in starts.iter().enumerate() {
            assert!(map.land[start].allows_city(&rules, map.surface[start].feature));
            assert!(map.surface[start].improvement.is_none());
            assert!(map.grid.within(start, 3).all(|near| map.land[near].relief != Relief::Peak));
            assert!(starts[..seat].iter().all(|&other| map.grid.distance(start, other) > rules.defines.min_city_range));
            assert!(kind != MapKind::Pangaea || map.land[start].area == map.land[starts[0]].area);
        }
    }
}

#[test]
fn a_pangaea_has_the_grid_of_the_next_smaller_world() {
    let rules = ruleset("civ4", "");
    for (world, size) in [("duel", (32, 20)), ("tiny", (40, 24)), ("standard", (64, 40))] {
        let game = Game::new(&rules, &settings(&rules, MapKind::Pangaea, world, 2), 1).unwrap();
        let grid = &game.world().map.grid;
        assert_eq!((grid.width, grid.height), size);
    }
}

#[test]
fn without_a_human_the_start_that_one_would_have_had_stays_empty() {
    for percent in [0, 50, 100] {
        let rules = ruleset("civ4", &format!("level.iStartingLocPercent={percent}"));
        let with_human = settings(&rules, MapKind::Continents, "tiny", 5);
        let without = Settings { players: 4, human_seats: 0, ..with_human.clone() };
        let [with_human, without] = [with_human, without].map(|it| starts(&Game::new(&rules, &it, 1).unwrap()));
        assert_eq!(with_human[1..], without);
    }
}

#[test]
fn a_full_world_does_without_the_empty_start() {
    // No two starts can be this far apart.
    let rules = ruleset("civ4", "define.MIN_CITY_RANGE=30");
    let alone = Settings { human_seats: 0, ..settings(&rules, MapKind::Pangaea, "duel", 1) };
    assert!(Game::new(&rules, &alone, 1).is_ok());
    assert!(Game::new(&rules, &Settings { players: 2, ..alone }, 1).is_err());
}

#[test]
#[ignore = "needs the reference material"]
fn the_climate_moves_the_snow_line() {
    let snow = |change: &str| {
        let overrides = format!("CLIMATE_TEMPERATE.fSnowLatitudeChange={change}");
        let rules = ruleset(&reference::shared("corpus/civ4-bts"), &overrides);
        let game = Game::new(&rules, &settings(&rules, MapKind::Continents, "small", 2), 1).unwrap();
        game.world().map.land.values().filter(|land| land.terrain == rules.geography.frozen).count()
    };
    assert!(snow("-0.25") > snow("0.0"));
    assert_eq!(snow("1.0"), 0);
}

/// Each figure's mean on the real scripts' maps, on Small continents, Standard continents and a Standard pangaea, and
/// the percent by which Regent's may differ.
const REAL: [(&str, [f64; 3], f64); 22] = [
    ("land tiles", [608.0, 1028.0, 790.0], 4.0),
    ("largest landmass", [60.2, 57.4, 96.9], 8.0),
    ("coast", [36.6, 29.2, 34.4], 12.0),
    ("hills", [17.6, 17.8, 17.8], 8.0),
    ("peaks", [3.3, 4.1, 3.5], 20.0),
    ("grassland", [45.1, 45.8, 48.8], 8.0),
    ("plains", [29.1, 29.3, 29.2], 8.0),
    ("desert", [11.4, 11.2, 11.3], 10.0),
    ("forest", [28.5, 25.4, 28.6], 10.0),
    ("river", [25.8, 27.6, 23.1], 10.0),
    ("fresh water", [32.5, 33.1, 32.9], 10.0),
    ("resources", [130.0, 198.0, 175.0], 5.0),
    ("huts", [15.0, 25.4, 19.3], 6.0),
    ("nearest start", [11.2, 12.0, 10.9], 10.0),
    ("coastal starts", [40.3, 34.0, 49.7], 25.0),
    ("starts by a river", [60.2, 64.6, 52.8], 15.0),
    ("a start's food resources", [1.96, 2.15, 2.0], 10.0),
    ("a start's resources", [4.5, 4.4, 4.6], 8.0),
    ("a start's hills", [4.0, 4.2, 3.8], 12.0),
    ("a start's forests", [9.8, 11.1, 10.0], 10.0),
    ("a start's food", [32.2, 31.9, 31.6], 8.0),
    ("a start's production", [20.4, 22.4, 20.3], 12.0),
];

/// In the order of [`REAL`].
fn figures(game: &Game) -> [f64; 22] {
    let rules = game.rules();
    let geography = &rules.geography;
    let map = &game.world().map;
    let starts = starts(game);
    let land_tiles = map.land_tiles.len() as f64;
    let count = |has: &dyn Fn(TileId) -> bool| map.grid.tiles().filter(|&tile| has(tile)).count() as f64;
    let of_land = |has: &dyn Fn(TileId) -> bool| 100.0 * count(&|it| !map.land[it].is_water() && has(it)) / land_tiles;
    let of_start = |amount: &dyn Fn(TileId) -> i32| {
        f64::from(starts.iter().map(|&start| amount(start)).sum::<i32>()) / starts.len() as f64
    };
    let of_city = |amount: &dyn Fn(TileId) -> i32| of_start(&|start| map.grid.city_tiles(start).map(amount).sum());
    let is_coast = |tile| map.is_coastal(tile, rules.defines.ocean_min_size);
    let is_wooded = |tile: TileId| map.surface[tile].feature == geography.woods;
    let bonus = |tile: TileId| map.tiles[tile].bonus;
    let yields = |tile| {
        let seen = bonus(tile).filter(|&id| rules.bonuses[id].reveal_tech.is_none());
        map.land[tile].natural_yields(rules, map.surface[tile].feature, seen)
    };
    let nearest = |start| starts.iter().filter(|&&it| it != start).map(|&it| map.grid.distance(start, it)).min();
    let largest = map.areas.values().filter(|area| !area.water).map(|area| area.tiles.len()).max().unwrap();
    [
        land_tiles,
        100.0 * largest as f64 / land_tiles,
        of_land(&is_coast),
        of_land(&|tile| map.land[tile].is_hills()),
        of_land(&|tile| map.land[tile].relief == Relief::Peak),
        of_land(&|tile| map.land[tile].terrain == geography.lush),
        of_land(&|tile| map.land[tile].terrain == geography.dry),
        of_land(&|tile| map.land[tile].terrain == geography.desert),
        of_land(&is_wooded),
        of_land(&|tile| map.land[tile].riverside()),
        of_land(&|tile| map.land[tile].fresh_water && map.land[tile].relief != Relief::Peak),
        count(&|tile| bonus(tile).is_some()),
        count(&|tile| map.surface[tile].improvement.is_some()),
        of_start(&|start| nearest(start).unwrap()),
        100.0 * of_start(&|start| is_coast(start).into()),
        100.0 * of_start(&|start| map.land[start].riverside().into()),
        of_city(&|tile| bonus(tile).is_some_and(|id| rules.bonuses[id].yields[Yield::Food] > 0).into()),
        of_city(&|tile| bonus(tile).is_some().into()),
        of_city(&|tile| map.land[tile].is_hills().into()),
        of_city(&|tile| is_wooded(tile).into()),
        of_city(&|tile| yields(tile)[Yield::Food]),
        of_city(&|tile| yields(tile)[Yield::Production]),
    ]
}

#[test]
#[ignore = "needs the reference material"]
fn the_means_are_those_of_the_real_scripts() {
    const SEEDS: u64 = 60;
    let rules = ruleset(&reference::shared("corpus/civ4-bts"), "");
    let sets =
        [(MapKind::Continents, "small", 6), (MapKind::Continents, "standard", 8), (MapKind::Pangaea, "standard", 8)];
    let mut misses = Vec::new();
    for (set, (kind, world, players)) in sets.into_iter().enumerate() {
        let settings = settings(&rules, kind, world, players);
        let maps: Vec<_> = (0..SEEDS).map(|seed| figures(&Game::new(&rules, &settings, seed).unwrap())).collect();
        for (row, (name, real, band)) in REAL.into_iter().enumerate() {
            let mean = maps.iter().map(|figures| figures[row]).sum::<f64>() / SEEDS as f64;
            let line = format!("{world} {}, {name}: real {}, Regent {mean:.2}", kind.name(), real[set]);
            println!("{line}");
            misses.extend((100.0 * (mean / real[set] - 1.0).abs() > band).then_some(line));
        }
    }
    assert_eq!(misses, [""; 0]);
}
