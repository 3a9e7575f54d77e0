//! Works out anew each figure that a recorded game charged.

use crate::record::{ChargeDifference, Charges};
use regent_formats::logs::recorded::{CityCharges, Header, Player, Prices, RecordedGame};
use regent_game::{GameOption, Settings};
use regent_rules::Ruleset;
use regent_rules::formula::{Formulas, MaintenanceFactors, Role, Scale};
use regent_rules::source::option_name;

/// `None` if the rules lack the game's level, speed, world or first era. A type that they lack is passed over.
pub fn check_charges(game: &RecordedGame, rules: &Ruleset) -> Option<Charges> {
    let Header { level, speed, world, start_era, options, .. } = &game.header;
    let scale = Scale {
        level: rules.levels.find(level).ok()?,
        speed: rules.speeds.find(speed).ok()?,
        world: rules.worlds.find(world).ok()?,
        start_era: rules.eras.find(start_era).ok()?,
    };
    let options = options.iter().filter_map(|option| GameOption::find(&option_name(option)).ok()).collect();
    let cost_options = Settings { options, ..Settings::standard(rules) }.cost_options();
    let mut charges = Charges::default();
    let players = game.turns.iter().flat_map(|turn| &turn.players);
    for player in players.filter(|player| player.prices.is_some() || !player.city_charges.is_empty()) {
        let (Ok(era), Ok(own)) = (rules.eras.find(&player.era), rules.levels.find(&player.level)) else { continue };
        let role = if player.human { Role::Human } else { Role::Ai };
        let mut formulas = Formulas::new(rules, scale, role, era).under(cost_options);
        formulas.own = &rules.levels[own];
        let mut audit = Audit { charges: &mut charges, header: &game.header, player };
        player.prices.iter().for_each(|prices| audit.prices(formulas, scale, prices));
        player.city_charges.iter().for_each(|city| audit.city(formulas, city));
    }
    charges.drop_repeats();
    Some(charges)
}

/// One player's figures on one turn.
struct Audit<'a> {
    charges: &'a mut Charges,
    header: &'a Header,
    player: &'a Player,
}

impl Audit<'_> {
    fn prices(&mut self, formulas: Formulas, scale: Scale, prices: &Prices) {
        let rules = formulas.rules;
        let mut of_team = formulas;
        of_team.own = rules.levels.find(&prices.team_level).map_or(formulas.own, |level| &rules.levels[level]);
        for (name, &charged) in &prices.techs {
            let Ok(tech) = rules.techs.find(name) else { continue };
            let exact = of_team.tech_cost(tech, prices.team_members);
            self.compare("tech_cost", Some(name), &[("team_members", prices.team_members)], charged, exact);
        }
        let surcharge = formulas.founder_surcharge(rules.civs.find(&prices.civilization).ok(), scale.start_era);
        for (name, price) in &prices.units {
            let Ok(unit) = rules.units.find(name) else { continue };
            let exact = formulas.unit_cost(unit, price.owned, surcharge);
            self.compare("unit_cost", Some(name), &[("owned", price.owned)], price.cost, exact);
        }
        for (name, &charged) in &prices.buildings {
            let Ok(building) = rules.buildings.find(name) else { continue };
            self.compare("building_cost", Some(name), &[], charged, formulas.building_cost(building));
        }
    }

    fn city(&mut self, formulas: Formulas, city: &CityCharges) {
        let CityCharges { population, distance, max_distance, cities, fellow_colonies, .. } = *city;
        let CityCharges { distance_modifier, city_count_modifier, .. } = *city;
        let exact = formulas.growth_threshold(population);
        self.compare("growth_threshold", None, &[("population", population)], city.growth_threshold, exact);
        let factors = MaintenanceFactors {
            building_losses: 0,
            players: formulas.world.default_players,
            population,
            distance,
            max_distance,
            cities,
            fellow_colonies,
            distance_modifier,
            city_count_modifier,
            city_modifier: 0,
            corporations: 0,
        };
        let inputs = [
            ("population", population),
            ("distance", distance),
            ("max_distance", max_distance),
            ("cities", cities),
            ("fellow_colonies", fellow_colonies),
            ("distance_modifier", distance_modifier),
            ("city_count_modifier", city_count_modifier),
        ];
        self.compare("maintenance", None, &inputs, city.maintenance, formulas.city_maintenance(&factors));
    }

    fn compare(&mut self, rule: &str, subject: Option<&String>, numbers: &[(&str, i32)], charged: i32, exact: i32) {
        self.charges.checked += 1;
        if charged == exact {
            return;
        }
        let Header { level, speed, world, .. } = self.header;
        let role = if self.player.human { "human" } else { "ai" };
        let names =
            [("level", &**level), ("speed", speed), ("world", world), ("era", &self.player.era), ("role", role)];
        let names = names.into_iter().map(|(name, value)| (name.into(), value.into()));
        let inputs = names.chain(numbers.iter().map(|&(name, value)| (name.into(), value.to_string()))).collect();
        let difference = ChargeDifference { rule: rule.into(), subject: subject.cloned(), inputs, charged, exact };
        self.charges.differences.push(difference);
    }
}
