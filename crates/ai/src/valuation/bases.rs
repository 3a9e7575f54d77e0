//! What a yield on some tiles or on an event is worth, and a gift that comes once.

use super::valuer::CityValuer;
use regent_rules::{Basis, Gift, Id, Occasion, Tally, Yield};

impl CityValuer<'_, '_> {
    /// `each` is the worth of its whole amount.
    pub fn basis(&self, basis: Basis, kind: Yield, each: i64) -> i64 {
        let w = &self.weights.needs;
        let Self { view, city, .. } = *self;
        let tiles = |of, state| -> i64 {
            let fitting = city.tiles(view.grid()).filter(|&(tile, ..)| view.tile_is(tile, of, state));
            fitting.map(|(_, is_worked, _)| if is_worked { 100 } else { w.future_tile_percent }).sum()
        };
        let routes = i64::from(city.tally(Tally::Routes));
        let hundredths = match basis {
            Basis::Tile(of, state) => tiles(of, state),
            Basis::Worked(of, state) => tiles(of, state) / 100,
            Basis::Event(occasion) => self.events(occasion, kind),
            Basis::EventByEra(occasion) => self.events(occasion, kind) * view.me().era.index().max(1) as i64,
            Basis::ShareOf(other) => city.output.base[other].into(),
            Basis::Landmarks => i64::from(city.output.base[Yield::Culture]) / 4,
            Basis::Laborer => city.population.into(),
            Basis::Work(_) => 100 * city.works.len() as i64 + w.future_tile_percent,
            Basis::RouteAbroad(_) | Basis::Visitor => routes,
            Basis::RouteAtHome | Basis::Host => 100 * routes,
            Basis::Process => 0,
        };
        each * hundredths / 100
    }

    /// How often it comes in 100 turns. One that has a size counts for a hundredth of that.
    fn events(&self, occasion: Occasion, kind: Yield) -> i64 {
        let w = &self.weights.needs;
        let output = &self.city.output;
        match occasion {
            Occasion::Tech | Occasion::Construction => w.frequent_events,
            Occasion::Birth | Occasion::BorderGrowth | Occasion::Policy => w.usual_events,
            Occasion::GreatPersonBorn(None) | Occasion::GreatPersonSpent(None) | Occasion::Victory => w.usual_events,
            Occasion::Growth => w.usual_events * i64::from(output.base[kind]) / 100,
            Occasion::Kill => w.usual_events * i64::from(self.view.best_land_strength()) / 100,
            Occasion::UnitTrained | Occasion::Purchase | Occasion::FaithPurchase => {
                w.rare_events * i64::from(output.base[Yield::Production]) / 10
            }
            _ => w.rare_events,
        }
    }

    /// An empire's gift counts in its capital alone.
    pub fn gift(&self, gift: Gift, amount: i64, is_local: bool) -> i64 {
        let w = &self.weights.needs;
        let me = self.view.me();
        let lump = |kind, times: i64| amount * times * self.worth_of(kind) / w.gift_turns;
        let worth = match gift {
            Gift::Yield(kind) => lump(kind, 1),
            Gift::PerCitizen(kind) => lump(kind, self.city.population.into()),
            Gift::PerTech(kind) => lump(kind, me.techs.len() as i64),
            Gift::Unit(_) | Gift::GreatPeople | Gift::Building(_) | Gift::Work(_) => amount * w.gifted_unit,
            Gift::Techs | Gift::Policies | Gift::Reformation => amount * w.gifted_advance,
            Gift::Citizens => amount * self.weights.yields.citizen,
            Gift::CitizensEverywhere => amount * self.weights.yields.citizen * me.cities.len() as i64,
            Gift::GoldenTurns | Gift::FestivalTurns | Gift::Influence => amount * w.golden_age_point,
        };
        self.when(is_local || me.capital == Some(self.city.id), worth)
    }
}
