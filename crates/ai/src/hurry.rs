//! When to whip, buy or draft.

use crate::prelude::*;

/// An order that will be done within this many turns, at the standard speed, is not worth a citizen.
const SOON: i32 = 4;
const MOST_WHIPPED: i32 = 3;

impl Mind {
    pub(crate) fn hasten(&self, seat: &mut Seat, id: CityId) {
        let view = seat.view();
        let Some((city, order)) = view.city(id).and_then(|city| Some((city, city.order()?))) else { return };
        let in_peril = self.is_training(city, Duty::Soldier)
            && self.survey.menace(view.grid(), city.tile) > 0
            && self.is_undefended(view, city);
        let spare_gold = view.me().gold - self.gold_target(view);
        let is_rich = spare_gold > self.gold_target(view) + 100;
        let is_slow = || turns_to_build(view, city, order) > scaled_turns(view, SOON);
        let spare_citizens = if city.anger_turns() == 0
            && city.hammers_in(order) > 0
            && view.rules().systems.mood != MoodSystem::Disorder
        {
            idlers(view, city)
        } else {
            0
        };
        if !(in_peril || is_rich || (spare_citizens > 0 && is_slow())) {
            return;
        }
        let is_worth_it = |&hurry: &HurryId| {
            view.hurry_price(city, hurry).is_ok_and(|price| match price.citizens {
                _ if in_peril => true,
                0 => is_rich && price.gold <= spare_gold,
                citizens => citizens <= spare_citizens.min(MOST_WHIPPED) && is_slow(),
            })
        };
        let hurry = view.rules().hurries.ids().find(is_worth_it).map(CityCommand::Hurry);
        for command in hurry.into_iter().chain(in_peril.then_some(CityCommand::Draft)) {
            _ = seat.send(&Command::City(id, command));
        }
    }
}

/// The citizens who work land that nobody has improved, and those whose going would end all anger.
fn idlers(view: View, city: &City) -> i32 {
    let is_bare = |&(tile, worked, _): &(TileId, bool, Yields)| {
        worked
            && tile != city.tile
            && view.surface(tile).improvement.is_none()
            && !view.land(tile).is_some_and(Land::is_water)
    };
    city.tiles(view.grid()).filter(is_bare).count() as i32
        + if city.output.happiness < 0 { 1 - city.output.happiness } else { 0 }
}
