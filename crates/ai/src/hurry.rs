//! When to whip, buy or draft.

use crate::prelude::*;

impl Mind {
    pub(crate) fn hasten(&self, seat: &mut Seat, id: CityId) {
        let view = seat.view();
        let Some(city) = view.city(id) else { return };
        let in_peril = self.is_training(city, Duty::Soldier)
            && self.survey.menace(view.grid(), city.tile) > 0
            && self.is_undefended(view, city);
        let is_crowded = city.output.happiness < 0 && city.anger_turns() == 0;
        let is_rich = view.me().gold > 2 * self.gold_target(view) + 100;
        let is_founding = matches!(city.order(), Some(Order::Building(_)))
            && city.output.yields[Yield::Production] <= 3
            && city.population >= 5;
        if !(in_peril || is_crowded || is_rich || is_founding) {
            return;
        }
        let is_worth_it = |&hurry: &HurryId| {
            view.hurry_price(city, hurry).is_ok_and(|price| match price.citizens {
                0 => in_peril || price.gold <= view.me().gold - self.gold_target(view),
                citizens => {
                    in_peril
                        || (city.anger_turns() == 0
                            && citizens
                                <= if is_crowded { 1 - city.output.happiness } else { 2 * i32::from(is_founding) })
                }
            })
        };
        let hurry = view.rules().hurries.ids().find(is_worth_it).map(CityCommand::Hurry);
        for command in hurry.into_iter().chain(in_peril.then_some(CityCommand::Draft)) {
            _ = seat.send(&Command::City(id, command));
        }
    }
}
