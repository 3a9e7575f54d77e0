//! Missionaries and great people.

use crate::errand::order;
use crate::prelude::*;

/// How many steps farther a city abroad seems.
const RELUCTANCE: i32 = 10;

impl Mind {
    /// The nearest city that the player would like to have the religion. A holy city's owner preaches abroad too.
    pub(crate) fn mission_field(&self, view: View, from: TileId, religion: ReligionId) -> Option<TileId> {
        let me = view.me();
        let is_state = me.state_religion() == Some(religion);
        let at_home = view.cities().filter(|city| {
            !city.religions.contains(religion) && (is_state || !me.effects().has(Stat::NoOtherReligionSpread))
        });
        let hosts = if view.holds_holy_city(religion) { me.open_borders } else { PlayerSet::default() };
        let abroad = view.foreign_cities_of(hosts).filter(|city| !city.religions.contains(religion));
        let is_served = |tile| view.units().any(|unit| self.errands.task(unit) == Some(Task::Preach(tile, religion)));
        let fields = at_home.map(|city| (None, city.tile)).chain(abroad.map(|city| (Some(city.id), city.tile)));
        let fields = fields.filter(|&(_, tile)| area_of(view, tile) == area_of(view, from) && !is_served(tile));
        fields
            .min_by_key(|&(foreign, tile)| {
                (foreign.map_or(0, |_| RELUCTANCE) + view.grid().step_distance(from, tile), foreign)
            })
            .map(|(_, tile)| tile)
    }

    pub(super) fn preach(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { return };
        let mut faiths = view.rules().units[unit.kind].spreads.iter();
        let mission = match self.errands[id].task {
            Task::Preach(tile, religion) => Some((tile, religion)),
            _ => faiths.find_map(|&(religion, _)| Some((self.mission_field(view, unit.tile, religion)?, religion))),
        };
        match mission {
            Some((tile, religion)) => {
                self.run_errand(seat, id, Task::Preach(tile, religion), tile, UnitCommand::Spread(religion))
            }
            None => _ = order(seat, id, UnitCommand::Disband),
        }
    }

    fn run_errand(&mut self, seat: &mut Seat, id: UnitId, task: Task, tile: TileId, deed: UnitCommand) {
        self.errands[id].task = task;
        if self.fails_at(seat, &[id], tile, deed) {
            self.errands.rest(seat.view(), id, 5);
        }
    }

    pub(super) fn spend_great_person(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { return };
        let choice = match self.errands[id].task {
            Task::Give(tile, gift) => Some((tile, gift)),
            _ => self.best_gift(view, unit),
        };
        match choice {
            Some((tile, gift)) => self.run_errand(seat, id, Task::Give(tile, gift), tile, UnitCommand::Give(gift)),
            None => self.errands.rest(view, id, 10),
        }
    }

    /// Lasting gifts count for the turns that are likely to be left.
    fn best_gift(&self, view: View, unit: &Unit) -> Option<(TileId, Mission)> {
        let gifts = &view.rules().units[unit.kind].great_person;
        let horizon = i64::from(scaled_turns(view, 130 - advancement(view)));
        let is_allowed = |gift| view.check(&Command::Unit(unit.id, UnitCommand::Give(gift))).is_ok();
        let mut choices: Vec<(i64, TileId, Mission)> = Vec::new();
        for city in view.cities().filter(|city| area_of(view, city.tile) == area_of(view, unit.tile)) {
            let appraiser = self.appraiser(view, city);
            let preferred = i64::from(city.output.yields.sum());
            let buildings = gifts.buildings.iter().filter(|&&building| view.can_construct(city, building));
            choices.extend(
                buildings.map(|&it| (horizon * self.building_worth(&appraiser, it), city.tile, Mission::Construct(it))),
            );
            choices.extend(
                gifts
                    .joins_as
                    .iter()
                    .map(|&it| (horizon * (appraiser.specialist(it) + preferred), city.tile, Mission::Join(it))),
            );
            if gifts.culture > 0 && self.goal.is_culture_city(city.id) {
                choices.push((
                    160 * i64::from(gifts.culture) - i64::from(city.culture[city.owner.index()] / 100),
                    city.tile,
                    Mission::GreatWork,
                ));
            }
            if let Some(order @ Order::Building(_)) = city.order().filter(|_| gifts.hurry.is_some()) {
                let hammers =
                    gifts.hurry.at(city.population).min(view.order_cost(order).unwrap_or(0) - city.hammers_in(order));
                choices.push((300 * i64::from(hammers), city.tile, Mission::Hurry));
            }
        }
        choices
            .extend(view.discovery(unit).map(|(_, beakers)| (80 * i64::from(beakers), unit.tile, Mission::Discover)));
        if is_allowed(Mission::GoldenAge) {
            let turns = i64::from(view.formulas().golden_age_turns(view.me().effects()[Stat::GoldenAgeLength]));
            choices.push((
                turns * 300 * i64::from(view.me().population) / i64::from(1 + view.me().golden_ages_bought),
                unit.tile,
                Mission::GoldenAge,
            ));
        }
        let follower = view
            .units_at(unit.tile)
            .map(|other| Mission::Lead(other.id))
            .find(|&gift| gifts.leader_experience > 0 && is_allowed(gift));
        choices.extend(follower.map(|gift| (1, unit.tile, gift)));
        choices.into_iter().max_by_key(|&(worth, ..)| worth).map(|(_, tile, gift)| (tile, gift))
    }
}
