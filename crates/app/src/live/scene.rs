//! The map with its cities and units, through one player's fog or none. Nothing else sends a tile to the client.

use super::names;
use regent_game::{CityId, Game, Player, PlayerId, PlayerSet, TileId, Unit, View};
use regent_rules::formula::Role;
use regent_rules::{BonusId, FeatureId, ImprovementId, RouteId, TerrainId, UnitTypeId};
use regent_study::text::words::title;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
pub struct Scene {
    turn: i32,
    date: String,
    width: i32,
    height: i32,
    hexes: bool,
    tiles: Tiles,
    cities: Vec<CityMark>,
    units: Vec<UnitMark>,
    players: Vec<Value>,
}

/// A column for each fact, with a row for each tile. A tile that has never been seen has none of them.
#[derive(Default, Serialize)]
struct Tiles {
    /// 0 never seen, 1 remembered, 2 in sight.
    sight: Vec<u8>,
    terrain: Vec<Option<TerrainId>>,
    relief: Vec<u8>,
    rivers: Vec<u8>,
    feature: Vec<Option<FeatureId>>,
    bonus: Vec<Option<BonusId>>,
    improvement: Vec<Option<ImprovementId>>,
    route: Vec<Option<RouteId>>,
    owner: Vec<Option<PlayerId>>,
    yields: Vec<Option<Vec<i32>>>,
}

#[derive(Serialize)]
struct CityMark {
    id: CityId,
    name: String,
    tile: TileId,
    owner: Option<PlayerId>,
    /// These are known only in sight.
    population: Option<i32>,
    capital: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    might: Option<Might>,
}

/// A city's, where cities fight.
#[derive(Clone, Copy, Serialize)]
pub struct Might {
    pub strength: f64,
    pub hit_points: i32,
    pub full_hit_points: i32,
}

impl Might {
    pub fn at(view: View, tile: TileId) -> Option<Self> {
        let [strength, hit_points, full_hit_points] = view.city_might(tile)?;
        Some(Self { strength: f64::from(strength) / 100.0, hit_points, full_hit_points })
    }
}

#[derive(Serialize)]
struct UnitMark {
    tile: TileId,
    owner: PlayerId,
    kind: UnitTypeId,
    hit_points: i32,
}

impl Scene {
    pub fn new(game: &Game, viewer: Option<PlayerId>) -> Self {
        let grid = game.view(game.active()).grid();
        let mut scene = Self {
            turn: game.turn(),
            date: names::year(game.year()),
            width: grid.width,
            height: grid.height,
            hexes: grid.has_hexes(),
            tiles: Tiles::default(),
            cities: Vec::new(),
            units: Vec::new(),
            players: Vec::new(),
        };
        grid.tiles().for_each(|tile| scene.add(game, viewer.map(|viewer| game.view(viewer)), tile));
        let seen = scene.tiles.owner.iter().flatten().copied().chain(scene.units.iter().map(|unit| unit.owner));
        let seen = seen.fold(PlayerSet::default(), PlayerSet::with);
        let met = viewer.map_or(PlayerSet::EVERYONE, |viewer| game.players()[viewer].met.with(viewer));
        let known = game.players().values().filter(|it| it.born.is_some() && met.joined(seen).contains(it.id));
        scene.players = known.map(|player| player_summary(game, player, met.contains(player.id))).collect();
        scene
    }

    fn add(&mut self, game: &Game, fog: Option<View>, tile: TileId) {
        let all = game.world();
        let (land, bonus) = fog.map_or_else(
            || (Some(&all.map.land[tile]), all.map.tiles[tile].bonus),
            |it| (it.land(tile), it.bonus(tile)),
        );
        let surface = land.map(|_| *fog.map_or(&all.map.surface[tile], |it| it.surface(tile))).unwrap_or_default();
        let is_in_sight = fog.is_none_or(|fog| fog.sees(tile));
        let tiles = &mut self.tiles;
        tiles.sight.push(u8::from(land.is_some()) + u8::from(is_in_sight));
        tiles.terrain.push(land.map(|land| land.terrain));
        tiles.relief.push(land.map_or(0, |land| land.relief as u8));
        tiles.rivers.push(land.map_or(0, |land| land.river_crossings));
        tiles.feature.push(surface.feature);
        tiles.bonus.push(bonus);
        tiles.improvement.push(surface.improvement);
        tiles.route.push(surface.route);
        tiles.owner.push(surface.owner);
        tiles.yields.push(fog.and_then(|fog| fog.yields(tile)).map(names::tile_yields));
        if let Some(id) = surface.city {
            let city = all.city_at(tile).filter(|_| is_in_sight);
            let capital = city.is_some_and(|city| game.players()[city.owner].capital == Some(id));
            let population = city.map(|city| city.population);
            let might = city.and_then(|city| Might::at(fog.unwrap_or_else(|| game.view(city.owner)), tile));
            let name = names::city(id);
            self.cities.push(CityMark { id, name, tile, owner: surface.owner, population, capital, might });
        }
        let mark = |unit: &Unit| UnitMark { tile, owner: unit.owner, kind: unit.kind, hit_points: unit.hit_points };
        match fog {
            Some(fog) => self.units.extend(fog.units_at(tile).map(mark)),
            None => self.units.extend(all.units_at(tile).map(mark)),
        }
    }
}

/// Of a player that has not been met, only the name on its borders is known.
fn player_summary(game: &Game, player: &Player, is_met: bool) -> Value {
    let has_score = is_met && player.alive && matches!(player.role, Role::Human | Role::Ai);
    json!({
        "id": player.id,
        "name": names::player(game, player.id),
        "civilization": title(&game.rules().civs[player.civ].name),
        "role": player.role,
        "score": has_score.then(|| game.score(player.id)),
    })
}
