//! Where the next cities should go.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Site {
    pub tile: TileId,
    pub worth: i32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Sites {
    /// Best first, and far enough apart that all could be settled.
    pub best: Vec<Site>,
    /// Places that could not be reached, each with the turn on which to try again.
    out_of_reach: Vec<(TileId, i32)>,
    reviewed_with_cities: usize,
}

/// What one review works out once for all its sites.
struct Chart {
    /// Its cities, by the landmass or the sea that they are on.
    homes: Vec<(AreaId, Vec<TileId>)>,
    /// What each tile promises to an inland city and to a coastal one.
    promises: Table<TileId, [i16; 2]>,
}

impl Chart {
    const UNRATED: [i16; 2] = [-1; 2];

    fn new(view: View) -> Self {
        let mut homes: Vec<(AreaId, Vec<TileId>)> = Vec::new();
        for (tile, land) in view.cities().filter_map(|city| Some((city.tile, view.land(city.tile)?))) {
            for area in [land.area].into_iter().chain(land.shore) {
                match homes.iter_mut().find(|(known, _)| *known == area) {
                    Some((_, tiles)) => tiles.push(tile),
                    None => homes.push((area, vec![tile])),
                }
            }
        }
        Self { homes, promises: Table::filled(view.grid().tiles().len(), Self::UNRATED) }
    }

    fn rate(&mut self, view: View, tile: TileId, promise: i32) {
        let inland = if view.land(tile).is_some_and(Land::is_water) { promise / 4 } else { promise };
        self.promises[tile] = [inland as i16, promise as i16];
    }
}

const REVIEW_TURNS: i32 = 10;
const MOST_SITES: usize = 6;
/// About half of what a plain grassland site is worth.
const LEAST_WORTH: i32 = 520;
/// Beyond this distance from the nearest own city, a site loses worth.
const NEAR: i32 = 4;
const RETRY_TURNS: i32 = 25;

impl Sites {
    pub fn give_up(&mut self, view: View, tile: TileId) {
        self.out_of_reach.push((tile, view.turn() + RETRY_TURNS));
        self.best.retain(|site| view.grid().distance(site.tile, tile) > NEAR);
    }
}

impl Mind {
    pub(crate) fn review_sites(&mut self, view: View) {
        let cities = view.me().cities.len();
        if cities == 0 || (cities == self.sites.reviewed_with_cities && !self.is_due(view, REVIEW_TURNS)) {
            return;
        }
        self.sites.reviewed_with_cities = cities;
        self.sites.out_of_reach.retain(|&(_, retry)| retry > view.turn());
        let grid = view.grid();
        let mut crowded = IdSet::new(grid.tiles().len());
        let known_cities: Vec<TileId> =
            view.cities().map(|city| city.tile).chain(view.foreign_cities().map(|city| city.tile)).collect();
        // Civ3 lets cities stand two tiles apart, but its AI leaves each nearly all its own tiles.
        let is_roomy = view.rules().systems.empire_cost == EmpireCostSystem::Corruption;
        let too_near = |tile| {
            let near = grid.within(tile, if is_roomy { NEAR - 1 } else { view.rules().defines.min_city_range });
            near.filter(move |&other| !is_roomy || grid.distance(tile, other) < NEAR)
        };
        known_cities.iter().copied().flat_map(too_near).for_each(|tile| _ = crowded.insert(tile));
        self.sites
            .out_of_reach
            .iter()
            .flat_map(|&(tile, _)| grid.within(tile, NEAR))
            .for_each(|tile| _ = crowded.insert(tile));
        let mut chart = Chart::new(view);
        known_cities.into_iter().flat_map(|tile| grid.city_tiles(tile)).for_each(|tile| chart.rate(view, tile, 5));
        let mut sites = Vec::new();
        for tile in view.revealed_land().minus(&crowded) {
            sites.extend(self.site_worth(view, tile, &mut chart).map(|worth| Site { tile, worth }));
        }
        self.sites.best.clear();
        while self.sites.best.len() < MOST_SITES
            && let Some(&best) = sites.iter().min_by_key(|site| (Reverse(site.worth), site.tile))
        {
            self.sites.best.push(best);
            sites.retain(|site| grid.distance(best.tile, site.tile) > NEAR);
        }
    }

    /// `None` for a tile that cannot be settled, or is not worth it.
    fn site_worth(&self, view: View, site: TileId, chart: &mut Chart) -> Option<i32> {
        let grid = view.grid();
        let land = view.land(site)?;
        let surface = view.surface(site);
        if surface.owner.is_some_and(|owner| owner != view.me().id) || !land.allows_city(view.rules(), surface.feature)
        {
            return None;
        }
        let is_coastal = view.is_coastal(site);
        let is_in_reach = |(area, _): &&(AreaId, _)| *area == land.area || (is_coastal && Some(*area) == land.shore);
        chart.homes.iter().find(is_in_reach)?;
        let mut worth = 60 * i32::from(is_coastal) + 90 * i32::from(land.fresh_water) + 25 * i32::from(land.is_hills());
        for &tile in grid.near(site)[1..CITY_TILES].iter().flatten() {
            if chart.promises[tile] == Chart::UNRATED {
                chart.rate(view, tile, self.tile_promise(view, tile));
            }
            worth += i32::from(chart.promises[tile][usize::from(is_coastal)]);
        }
        // In Civ3 even a poor city pays for itself.
        let least = if view.rules().systems.empire_cost == EmpireCostSystem::Corruption {
            LEAST_WORTH / 2
        } else {
            LEAST_WORTH
        };
        let nearest = |(_, homes): &(_, Vec<TileId>)| homes.iter().map(|&home| grid.distance(home, site)).min();
        let distance = (worth >= least).then(|| chart.homes.iter().filter(is_in_reach).filter_map(nearest).min())??;
        let from_capital = view.capital().map_or(0, |capital| grid.distance(capital.tile, site));
        let nearness = |scale: i32| worth * scale / (scale + (distance - NEAR).max(0));
        (nearness(40) >= least).then(|| nearness(8) - 4 * from_capital)
    }

    #[inline(never)]
    fn tile_promise(&self, view: View, tile: TileId) -> i32 {
        const UNSEEN: i32 = 25;
        let rules = view.rules();
        let surface = view.surface(tile);
        let Some(land) = view.land(tile) else { return UNSEEN };
        if surface.owner.is_some_and(|owner| owner != view.me().id) || land.is_impassable(rules, surface.feature) {
            return 0;
        }
        let bonus = view.bonus(tile);
        let yielded = |feature| land.natural_yields(rules, feature, bonus).dot(Yields::of_tile([40, 25, 12]));
        let bare = yielded(None);
        let covered = if surface.feature.is_some() { yielded(surface.feature) } else { bare };
        let workable =
            if land.is_water() { -10 } else { 15 * i32::from(land.is_hills()) + 10 * i32::from(land.fresh_water) };
        let from_bonus = bonus.map_or(0, |id| {
            let is_new = view.capital().is_none_or(|capital| !capital.bonuses.contains(id));
            let is_prized = self.catalog.strategic.contains(id) || rules.bonuses[id].happiness > 0;
            70 + 90 * rules.bonuses[id].yields[Yield::Food].clamp(0, 3)
                + i32::from(is_new) * if is_prized { 150 } else { 50 }
        });
        ((bare + covered) / 2 + workable - 30).clamp(0, 1000) + from_bonus
    }
}
