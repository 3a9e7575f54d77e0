//! Takes units where a test needs them, by ordinary commands.

use super::*;
use std::collections::VecDeque;

impl Play {
    /// Founds a city where the player's first settler stands.
    #[track_caller]
    pub fn found(&mut self, player: PlayerId) -> CityId {
        self.act(self.first(player, "settler"), UnitCommand::Found).unwrap();
        *self.player(player).cities.last().unwrap()
    }

    /// Founds a city on the nearest free site that suits.
    #[track_caller]
    pub fn found_where(&mut self, player: PlayerId, suits: impl Fn(&Self, TileId) -> bool) -> CityId {
        self.go(self.first(player, "settler"), |play, tile| {
            let view = play.view(player);
            let mut cities = play.game.players().ids().flat_map(|player| play.view(player).cities());
            let is_clear = cities.all(|city| view.grid().step_distance(city.tile, tile) > 2);
            let is_open = view.surface(tile).feature.is_none() && play.land(tile).relief != Relief::Peak;
            is_clear && is_open && play.owner(tile).is_none() && suits(play, tile)
        });
        self.found(player)
    }

    #[track_caller]
    pub fn found_from(&mut self, player: PlayerId, city: CityId, distance: i32) -> CityId {
        self.found_where(player, |play, tile| play.distance(play.city(city).tile, tile) == distance)
    }

    /// Moves a unit to the nearest tile that suits, around other players' units and cities.
    #[track_caller]
    pub fn go(&mut self, id: UnitId, suits: impl Fn(&Self, TileId) -> bool) -> TileId {
        let unit = self.unit(id);
        let grid = self.view(human()).grid();
        let at_sea = self.rules.units[unit.kind].domain == Domain::Sea;
        let mut came_from: Table<TileId, Option<TileId>> = grid.tiles().map(|_| None).collect();
        let others = self.game.players().ids().filter(|&other| other != unit.owner).map(|other| self.view(other));
        let taken: Vec<TileId> =
            others.flat_map(|it| it.units().map(|unit| unit.tile).chain(it.cities().map(|city| city.tile))).collect();
        let mut open = VecDeque::from([unit.tile]);
        let goal = loop {
            let tile = open.pop_front().expect("a tile in reach suits");
            if suits(self, tile) {
                break tile;
            }
            for next in grid.neighbours(tile).filter(|next| *next != unit.tile && !taken.contains(next)) {
                if self.land(next).is_water() == at_sea && came_from[next].is_none() {
                    came_from[next] = Some(tile);
                    open.push_back(next);
                }
            }
        };
        let back: Vec<TileId> = std::iter::successors(Some(goal), |&tile| came_from[tile]).collect();
        back.into_iter().rev().skip(1).for_each(|step| self.act(id, UnitCommand::Move(step)).unwrap());
        goal
    }

    /// Brings a unit beside the tile, and returns where it stands.
    #[track_caller]
    pub fn visit(&mut self, unit: UnitId, tile: TileId) -> TileId {
        self.go(unit, |play, near| play.distance(near, tile) == 1)
    }

    /// Brings a unit beside the nearest of the barbarians' units, and returns that one's tile.
    #[track_caller]
    pub fn visit_barbarian(&mut self, unit: UnitId) -> TileId {
        let beside = |play: &Self, tile| {
            play.view(play.barbarians()).units().map(|unit| unit.tile).find(|&wild| play.distance(wild, tile) == 1)
        };
        let tile = self.go(unit, |play, tile| beside(play, tile).is_some());
        beside(self, tile).unwrap()
    }

    /// Brings a unit beside the tile, and declares war on the other player if they are at peace.
    #[track_caller]
    pub fn confront(&mut self, unit: UnitId, target: TileId) {
        let owner = self.unit(unit).owner;
        self.visit(unit, target);
        if !self.player(owner).enemies.contains(rival_of(owner)) {
            self.send(owner, Command::DeclareWar(rival_of(owner))).unwrap();
        }
    }

    #[track_caller]
    pub fn attack(&mut self, unit: UnitId, target: TileId) {
        self.confront(unit, target);
        self.act(unit, UnitCommand::Move(target)).unwrap();
    }
}
