//! Where the next cities should go.

use crate::catalog::Catalog;
use crate::facts::area_of;
use crate::state::ai::AiState;
use crate::state::sites::{Site, Sites};
use crate::weights::Weights;
use regent_game::{AreaId, Land, TileId, View};
use regent_rules::{EmpireCostSystem, IdSet, Table, Yield, Yields};
use std::cmp::Reverse;

/// What one review works out once and uses for all its sites.
struct SiteRatings {
    /// Its cities, by the landmass or the sea that they are on.
    homes: Vec<(AreaId, Vec<TileId>)>,
    /// Each tile's worth to an inland city and to a coastal one.
    worths: Table<TileId, [i16; 2]>,
}

impl SiteRatings {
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
        Self { homes, worths: Table::filled(view.grid().tiles().len(), Self::UNRATED) }
    }

    #[inline(always)]
    fn rate(&mut self, weights: &Weights, view: View, tile: TileId, worth: i32) {
        let inland = if view.land(tile).is_some_and(Land::is_water) {
            worth / weights.sites.inland_water_divisor
        } else {
            worth
        };
        self.worths[tile] = [inland as i16, worth as i16];
    }
}

pub(crate) fn review_sites(ai: &mut AiState, view: View) {
    let cities = view.me().cities.len();
    if cities == 0 || (cities == ai.sites.reviewed_with_cities && !ai.is_due(view, ai.weights.sites.review_turns)) {
        return;
    }
    ai.sites.reviewed_with_cities = cities;
    ai.sites.out_of_reach.retain(|&(_, retry)| retry > view.turn());
    let grid = view.grid();
    let mut crowded = IdSet::new(grid.tiles().len());
    let known_cities: Vec<TileId> =
        view.cities().map(|city| city.tile).chain(view.foreign_cities().map(|city| city.tile)).collect();
    // Under corruption the rules let cities stand close, but the real AI leaves each nearly all its own tiles.
    let is_roomy = view.rules().systems.empire_cost == EmpireCostSystem::Corruption;
    let spacing = ai.weights.sites.spacing;
    let too_near = |tile| {
        let near = grid.within(tile, if is_roomy { spacing - 1 } else { view.rules().defines.min_city_range });
        near.filter(move |&other| !is_roomy || grid.distance(tile, other) < spacing)
    };
    known_cities.iter().copied().flat_map(too_near).for_each(|tile| _ = crowded.insert(tile));
    ai.sites
        .out_of_reach
        .iter()
        .flat_map(|&(tile, _)| grid.within(tile, ai.weights.sites.spacing))
        .for_each(|tile| _ = crowded.insert(tile));
    let mut ratings = SiteRatings::new(view);
    known_cities
        .into_iter()
        .flat_map(|tile| grid.city_tiles(tile).filter(move |&near| grid.step_distance(tile, near) <= 2))
        .for_each(|tile| ratings.rate(&ai.weights, view, tile, ai.weights.sites.shared_tile));
    let mut sites = Vec::new();
    for tile in view.revealed_land().minus(&crowded) {
        sites.extend(site_worth(&ai.weights, &ai.catalog, view, tile, &mut ratings).map(|worth| Site { tile, worth }));
    }
    ai.sites.best.clear();
    while ai.sites.best.len() < ai.weights.sites.max_sites
        && let Some(&best) = sites.iter().min_by_key(|site| (Reverse(site.worth), site.tile))
    {
        ai.sites.best.push(best);
        sites.retain(|site| grid.distance(best.tile, site.tile) > ai.weights.sites.spacing);
    }
}

/// `None` for a tile that cannot be settled, or is not worth it.
fn site_worth(
    weights: &Weights,
    catalog: &Catalog,
    view: View,
    site: TileId,
    ratings: &mut SiteRatings,
) -> Option<i32> {
    let w = &weights.sites;
    let grid = view.grid();
    let land = view.land(site)?;
    let is_coastal = view.is_coastal(site);
    let is_in_reach = |(area, _): &&(AreaId, _)| *area == land.area || (is_coastal && Some(*area) == land.shore);
    ratings.homes.iter().find(is_in_reach)?;
    let surface = view.surface(site);
    if surface.owner.is_some_and(|owner| owner != view.me().id) || !land.allows_city(view.rules(), surface.feature) {
        return None;
    }
    let mut worth = w.coast * i32::from(is_coastal)
        + w.fresh_water * i32::from(land.fresh_water)
        + w.hills * i32::from(land.is_hills());
    for &tile in grid.near(site)[1..21].iter().flatten() {
        if ratings.worths[tile] == SiteRatings::UNRATED {
            ratings.rate(weights, view, tile, tile_worth(weights, catalog, view, tile));
        }
        worth += i32::from(ratings.worths[tile][usize::from(is_coastal)]);
    }
    // Under corruption cities cost no maintenance, so even a poor one pays for itself.
    let least = match view.rules().systems.empire_cost {
        EmpireCostSystem::Corruption => w.min_worth * w.corruption_min_percent / 100,
        _ if view.me().cities.len() <= w.first_cities => w.min_worth * w.first_cities_percent / 100,
        _ => w.min_worth,
    };
    let nearest = |(_, homes): &(_, Vec<TileId>)| homes.iter().map(|&home| grid.distance(home, site)).min();
    let distance = (worth >= least).then(|| ratings.homes.iter().filter(is_in_reach).filter_map(nearest).min())??;
    let from_capital = view.capital().map_or(0, |capital| grid.distance(capital.tile, site));
    let nearness = |scale: i32| worth * scale / (scale + (distance - w.spacing).max(0));
    (nearness(w.cutoff_half_distance) >= least)
        .then(|| nearness(w.rank_half_distance) - w.capital_distance_cost * from_capital)
}

#[inline(never)]
fn tile_worth(weights: &Weights, catalog: &Catalog, view: View, tile: TileId) -> i32 {
    let w = &weights.sites;
    let rules = view.rules();
    let surface = view.surface(tile);
    let Some(land) = view.land(tile) else { return w.unseen_tile };
    if surface.owner.is_some_and(|owner| owner != view.me().id) || land.is_impassable(rules, surface.feature) {
        return 0;
    }
    let bonus = view.bonus(tile);
    let yielded = |feature| {
        land.natural_yields(rules, feature, bonus)
            .dot(Yields::of_tile([w.food, w.hammer, w.commerce]) + Yields::of_commerce([w.commerce; 4]))
    };
    let bare = yielded(None);
    let covered = if surface.feature.is_some() { yielded(surface.feature) } else { bare };
    let workable = if land.is_water() {
        -w.water_penalty
    } else {
        w.hills_tile * i32::from(land.is_hills()) + w.fresh_water_tile * i32::from(land.fresh_water)
    };
    let from_bonus = bonus.map_or(0, |id| {
        let is_new = view.capital().is_none_or(|capital| !capital.bonuses.contains(id));
        let is_prized = catalog.strategic.contains(id) || rules.bonuses[id].happiness > 0;
        w.resource
            + w.resource_food * rules.bonuses[id].yields[Yield::Food].clamp(0, w.max_resource_food)
            + i32::from(is_new) * if is_prized { w.new_key_resource } else { w.new_resource }
    });
    ((bare + covered) / 2 + workable - w.tile_cost).clamp(0, 1000) + from_bonus
}

/// The best coastal site that is not on the capital's landmass.
pub(crate) fn overseas_site(sites: &Sites, view: View) -> Option<TileId> {
    let home = area_of(view, view.capital()?.tile);
    sites.best.iter().map(|site| site.tile).find(|&site| area_of(view, site) != home && view.is_coastal(site))
}
