//! Which resources reach which cities.

use crate::prelude::*;

impl Player {
    /// How many of a resource its capital has.
    pub fn available(&self, bonus: BonusId) -> i32 {
        self.resources[bonus] + self.net_imports[bonus]
    }

    /// What is imported cannot be passed on. Below 0, it has promised more than it has.
    pub(crate) fn exportable(&self, bonus: BonusId) -> i32 {
        self.resources[bonus] + self.net_imports[bonus].min(0)
    }
}

impl Game<'_> {
    /// Whether the tile sends its resource into its owner's network.
    fn is_tapped(&self, tile: TileId, bonus: BonusId) -> bool {
        let surface = &self.map.surface[tile];
        let taps = |improvement: &Improvement| {
            improvement.acts_as_city || lookup(&improvement.bonuses, bonus).is_some_and(|it| it.connects)
        };
        surface.city.is_some()
            || self.rules.systems.trade == TradeSystem::Roads
            || surface.improvement.is_some_and(|id| taps(&self.rules.improvements[id]))
    }

    /// The player's resources, each with the group of tiles that it reaches.
    fn supplies(&self, id: PlayerId) -> impl Iterator<Item = (TileId, BonusId)> {
        let player = &self.players[id];
        let owned = self.map.holdings[id].bonus_tiles.iter();
        let from_tiles = owned.filter_map(|tile| Some((tile, self.map.tiles[tile].bonus?)));
        let from_tiles = from_tiles
            .filter(|&(tile, bonus)| player.empire.usable_bonuses.contains(bonus) && self.is_tapped(tile, bonus));
        let from_wonders =
            self.cities_of(id).flat_map(|city| city.derived.supplied.iter().map(|&bonus| (city.tile, bonus)));
        from_tiles.chain(from_wonders).map(|(tile, bonus)| (player.network.group(tile), bonus))
    }

    pub(crate) fn update_resources(&mut self, player: PlayerId) {
        self.players[player].network.repair(&self.map.grid);
        let mut supplies: Vec<(TileId, BonusId)> = self.supplies(player).collect();
        // Deals are struck between capitals.
        let hub = self.capital_tile(player).map(|tile| self.players[player].network.group(tile));
        let owner = &mut self.players[player];
        owner.resources.fill(0);
        supplies.extract_if(.., |(group, _)| Some(*group) == hub).for_each(|(_, bonus)| owner.resources[bonus] += 1);
        supplies.extend(
            owner.resources.ids().filter(|&bonus| owner.available(bonus) > 0).filter_map(|bonus| Some((hub?, bonus))),
        );
        let mut reaching = IdSet::new(self.rules.bonuses.len());
        self.for_each_city(player, |game, id| {
            let group = game.players[player].network.find_group(game.cities[id].tile);
            let city = &mut game.cities[id];
            reaching.clear();
            for &(_, bonus) in
                supplies.iter().filter(|(from, bonus)| *from == group && !city.derived.barred.contains(bonus))
            {
                reaching.insert(bonus);
            }
            if city.bonuses != reaching {
                std::mem::swap(&mut city.bonuses, &mut reaching);
                city.stale = true;
            }
        });
    }

    pub(crate) fn is_linked_to_capital(&self, player: PlayerId, tile: TileId) -> bool {
        let player = &self.players[player];
        player
            .capital
            .is_some_and(|capital| player.network.group(self.cities[capital].tile) == player.network.group(tile))
    }
}
