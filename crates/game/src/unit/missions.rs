//! What missionaries and great people are spent on.

use crate::prelude::*;
use regent_rules::formula::TradeLink;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    /// Spends as many other great people, each of another type, as it takes.
    GoldenAge,
    Join(SpecialistId),
    Construct(BuildingId),
    Discover,
    Hurry,
    Trade,
    GreatWork,
    /// Attaches a general to a unit on its tile.
    Lead(UnitId),
}

impl Game<'_> {
    pub(crate) fn check_spread(&self, unit: &Unit, religion: ReligionId) -> Check {
        require(
            lookup(&self.rules.units[unit.kind].spreads, religion).is_some(),
            "the unit does not preach that religion",
        )?;
        let city = self.city_at(unit.tile).ok_or(Refusal("the unit is not in a city"))?;
        require(!city.religions.contains(religion), "the city has that religion")?;
        require(
            city.owner == unit.owner || self.admits_religion(city.owner, religion),
            "its owner's civics forbid that",
        )
    }

    pub(crate) fn spread(&mut self, id: UnitId, religion: ReligionId) {
        let unit = &self.units[id];
        let Some(city) = self.city_at(unit.tile) else { return };
        let base = lookup(&self.rules.units[unit.kind].spreads, religion).unwrap_or(0).clamp(0, 100)
            / if city.owner == unit.owner { 1 } else { 2 };
        let all = self.rules.religions.len() as i32;
        let present = city.religions.len() as i32;
        if self.dice(Draw::Missionary, unit.serial as usize).chance(base + (all - present) * (100 - base) / all) {
            self.add_religion(city.id, religion);
        }
        self.kill_unit(id);
    }

    /// The great people that a golden age would take, the given one first.
    fn golden_age_party(&self, first: &Unit) -> Option<Vec<UnitId>> {
        let defines = &self.rules.defines;
        let more = self.players[first.owner].golden_ages_bought.saturating_mul(defines.golden_age_more_units);
        let needed = defines.golden_age_units.saturating_add(more).max(1) as usize;
        let mut party: Vec<&Unit> = Vec::new();
        for unit in [first]
            .into_iter()
            .chain(self.units_of(first.owner))
            .filter(|unit| self.rules.units[unit.kind].great_person.golden_age)
        {
            if party.len() < needed && party.iter().all(|member| member.kind != unit.kind) {
                party.push(unit);
            }
        }
        (party.len() == needed && party[0].id == first.id).then(|| party.iter().map(|unit| unit.id).collect())
    }

    /// The tech that the unit would discover, and the beakers that it would add.
    pub(crate) fn discovery(&self, unit: &Unit) -> Option<(TechId, i32)> {
        let actions = &self.rules.units[unit.kind].great_person;
        let owner = &self.players[unit.owner];
        let appeal = |tech: TechId| self.rules.techs[tech].flavors.dot(&actions.flavors);
        let open = self.rules.techs.ids().rev().filter(|&tech| self.can_research(unit.owner, tech) && appeal(tech) > 0);
        let tech = open.max_by_key(|&tech| appeal(tech)).filter(|_| actions.discovery.is_some())?;
        let left = self.tech_cost(unit.owner, tech) - owner.beakers[tech];
        Some((tech, self.formulas(unit.owner).discovery(actions.discovery, owner.population).min(left)))
    }

    /// The building under way in the unit's city, and the hammers that the unit would add.
    pub(crate) fn engineering(&self, unit: &Unit) -> Option<(Order, i32)> {
        let mission = self.rules.units[unit.kind].great_person.hurry;
        let city = self.city_at(unit.tile)?;
        let order = city
            .order()
            .filter(|order| matches!(order, Order::Building(_)) && mission.is_some() && city.owner == unit.owner)?;
        let hammers = percent(mission.at(city.population), self.formulas(unit.owner).speed.unit_hurry_percent);
        Some((order, hammers.min(self.order_cost(unit.owner, order)? - city.hammers_in(order))))
            .filter(|&(_, hammers)| hammers > 0)
    }

    fn trade_mission_gold(&self, unit: &Unit, market: &City) -> i32 {
        let formulas = self.formulas(unit.owner);
        let profit = self.players[unit.owner].capital.map(|capital| &self.cities[capital]).map_or(0, |capital| {
            formulas.trade_route_commerce(&TradeLink {
                other_population: capital.population,
                distance: self.map.grid.distance(market.tile, capital.tile),
                own_modifier: formulas.own_trade_modifier(
                    market.population,
                    market.effects()[Stat::TradeRouteProfit],
                    true,
                ),
                overseas: self.map.land[market.tile].area != self.map.land[capital.tile].area,
                foreign: Some((i32::MAX, market.effects()[Stat::ForeignTradeRouteProfit])),
            })
        });
        percent(self.rules.units[unit.kind].great_person.trade.at(profit), formulas.speed.trade_mission_percent)
    }

    pub(crate) fn check_mission(&self, unit: &Unit, mission: Mission) -> Check {
        let actions = &self.rules.units[unit.kind].great_person;
        let city = self.city_at(unit.tile);
        let home = city.filter(|city| city.owner == unit.owner);
        let possible = match mission {
            Mission::GoldenAge => self.golden_age_party(unit).is_some(),
            Mission::Join(specialist) => home.is_some() && actions.joins_as.contains(&specialist),
            Mission::Construct(building) => {
                actions.buildings.contains(&building) && home.is_some_and(|city| self.can_construct(city, building))
            }
            Mission::Discover => self.discovery(unit).is_some(),
            Mission::Hurry => self.engineering(unit).is_some(),
            Mission::Trade => actions.trade.is_some() && city.is_some() && home.is_none(),
            Mission::GreatWork => actions.culture > 0 && home.is_some(),
            Mission::Lead(led) => actions.leads() && self.followers(unit).any(|it| it.id == led),
        };
        require(possible, "the unit cannot do that here")
    }

    fn followers<'a>(&'a self, general: &'a Unit) -> impl Iterator<Item = &'a Unit> {
        let can_follow = |unit: &&Unit| {
            unit.owner == general.owner && unit.id != general.id && self.rules.units[unit.kind].combat_class.is_some()
        };
        self.units_at(general.tile).filter(can_follow)
    }

    pub(crate) fn carry_out_mission(&mut self, id: UnitId, mission: Mission) {
        let unit = self.units[id].clone();
        let owner = unit.owner;
        let actions = &self.rules.units[unit.kind].great_person;
        let city = self.map.surface[unit.tile].city;
        let party = self.golden_age_party(&unit).filter(|_| mission == Mission::GoldenAge);
        party.unwrap_or_else(|| vec![id]).into_iter().for_each(|spent| self.kill_unit(spent));
        match (mission, city) {
            (Mission::GoldenAge, _) => {
                self.players[owner].golden_ages_bought += 1;
                self.start_golden_age(owner, 0);
            }
            (Mission::Discover, _) => {
                self.discovery(&unit).into_iter().for_each(|(tech, beakers)| _ = self.add_beakers(owner, tech, beakers))
            }
            (Mission::Lead(led), _) => self.lead(&unit, led),
            (Mission::Join(specialist), Some(city)) => self.cities[city].settled[specialist] += 1,
            (Mission::Construct(building), Some(city)) => self.construct(city, building),
            (Mission::Hurry, Some(city)) => self
                .engineering(&unit)
                .into_iter()
                .for_each(|(order, hammers)| self.cities[city].add_hammers(order, hammers)),
            (Mission::Trade, Some(city)) => {
                let gold = self.trade_mission_gold(&unit, &self.cities[city]);
                self.players[owner].add_gold(gold);
            }
            (Mission::GreatWork, Some(city)) => {
                self.great_work(city, percent(actions.culture, self.formulas(owner).speed.great_work_percent))
            }
            (_, None) => {}
        }
        self.mark_stale(city);
    }

    /// The culture arrives as if over many turns, so the inner rings get the most.
    fn great_work(&mut self, city: CityId, culture: i32) {
        let turns = percent(
            self.rules.defines.great_work_turns,
            self.formulas(self.cities[city].owner).speed.great_work_percent,
        )
        .clamp(1, 1000);
        self.cities[city].resistance = 0;
        for turn in 0..turns {
            let share = dealt(culture, turns, turn);
            self.gain_culture(city, share.saturating_mul(100));
            self.radiate_culture(city, share);
        }
        self.settle_borders();
    }

    fn lead(&mut self, general: &Unit, led: UnitId) {
        let actions = &self.rules.units[general.kind].great_person;
        let followers: Vec<UnitId> = self.followers(general).map(|unit| unit.id).collect();
        let experience = actions.leader_experience.max(0);
        let count = followers.len() as i32;
        for (place, id) in (0..).zip(followers) {
            self.units[id].experience = self.units[id].experience.saturating_add(dealt(experience, count, place));
        }
        actions.leader_promotion.into_iter().for_each(|promotion| self.grant_promotion(led, promotion));
    }
}
