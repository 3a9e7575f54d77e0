//! Antiquity sites, which a player can see and dig once it can train a unit that digs.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Site {
    pub tile: TileId,
    work: i32,
}

impl Game<'_> {
    pub(crate) fn bury_antiquities(&mut self) {
        let defines = &self.rules.defines;
        let mut dice = self.dice(Draw::Dig, 0);
        let each = |_| {
            defines.archaeology.least_digs
                + dice.below(defines.archaeology.most_digs - defines.archaeology.least_digs + 1)
        };
        let count: i32 = self.living.iter().map(each).sum();
        let map = &self.map;
        let is_fit = |tile: &TileId| {
            map.surface[*tile].city.is_none() && !map.land[*tile].is_impassable(self.rules, map.surface[*tile].feature)
        };
        let mut tiles: Vec<TileId> = map.land_tiles.iter().copied().filter(is_fit).collect();
        dice.shuffle(&mut tiles);
        self.dig_sites = tiles.into_iter().take(count.max(0) as usize).map(|tile| Site { tile, work: 0 }).collect();
    }

    pub(crate) fn knows_of_digs(&self, player: &Player) -> bool {
        player.unlocked_units().iter().any(|&unit| self.rules.units[unit].digs)
    }

    pub(crate) fn check_dig(&self, unit: &Unit) -> Check {
        require(self.rules.units[unit.kind].digs, "the unit cannot dig")?;
        require(unit.moves > 0 && unit.carrier.is_none(), "the unit has no moves left")?;
        require(self.dig_sites.iter().any(|site| site.tile == unit.tile), "there is no site here")
    }

    /// A turn's work. The find is a landmark of the city whose land it is, or else an artifact for the capital.
    pub(crate) fn dig(&mut self, id: UnitId) {
        const PLAIN_RATE: i32 = 100;
        let owner = self.units[id].owner;
        let tile = self.units[id].tile;
        let formulas = self.formulas(owner);
        let modifier = self.players[owner].effects()[Stat::WorkerSpeed];
        let Some(place) = self.dig_sites.iter().position(|site| site.tile == tile) else { return };
        self.spend_moves(id, i32::MAX);
        let work = &mut self.dig_sites[place].work;
        *work = work.saturating_add(formulas.work_rate(PLAIN_RATE, modifier));
        if *work < formulas.work_needed(formulas.rules.defines.archaeology.dig_work, 0) {
            return;
        }
        self.dig_sites.remove(place);
        self.kill_unit(id);
        let local = self.map.tiles[tile].assigned.filter(|&city| self.cities[city].owner == owner);
        if let Some(keeper) = local.or(self.players[owner].capital) {
            self.cities[keeper].finds += 1;
            self.mark_stale(Some(keeper));
        }
        self.emit(Event::SiteDug { player: owner });
    }
}
