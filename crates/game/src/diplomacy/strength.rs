//! Teams and blocs, and how strong they are.

use crate::prelude::*;
use regent_rules::formula::Side;

impl City {
    pub(crate) fn people_power(&self) -> i32 {
        self.population / 2
    }
}

impl Game<'_> {
    #[inline]
    pub(crate) fn team(&self, player: PlayerId) -> PlayerSet {
        PlayerSet::of(player).with(self.players[player].ally.unwrap_or(player))
    }

    /// The player, or its master.
    #[inline]
    pub(crate) fn sovereign(&self, player: PlayerId) -> PlayerId {
        self.players[player].vassalage.map_or(player, |vassalage| vassalage.master)
    }

    pub(crate) fn vassals_of_team(&self, player: PlayerId) -> PlayerSet {
        self.team(player).iter().fold(PlayerSet::default(), |all, member| all.joined(self.players[member].vassals))
    }

    pub(crate) fn bloc(&self, player: PlayerId) -> PlayerSet {
        self.team(self.sovereign(player)).joined(self.vassals_of_team(self.sovereign(player)))
    }

    pub(crate) fn is_vassal_of(&self, vassal: PlayerId, master: PlayerId) -> bool {
        self.vassals_of_team(master).contains(vassal)
    }

    pub(crate) fn living_teams(&self) -> i32 {
        self.teams_among(self.living)
    }

    pub(crate) fn teams_among(&self, players: PlayerSet) -> i32 {
        let is_first =
            |&player: &PlayerId| self.players[player].ally.is_none_or(|ally| ally > player || !players.contains(ally));
        players.iter().filter(is_first).count() as i32
    }

    /// The civilizations that a player is at war with.
    #[inline]
    pub(crate) fn foes(&self, player: PlayerId) -> PlayerSet {
        self.players[player].enemies.shared(self.living)
    }

    /// A war counts as a plan.
    pub(crate) fn has_war_plan(&self, player: PlayerId) -> bool {
        self.players[player].intent.plan.is_some() || !self.foes(player).is_empty()
    }

    pub(crate) fn power(&self, id: PlayerId) -> i32 {
        let player = &self.players[id];
        player.city_power + player.empire.tech_power + player.unit_power
    }

    /// With no cache.
    pub(crate) fn sum_city_power(&self, id: PlayerId) -> i32 {
        self.cities_of(id).map(|city| city.derived.power + city.people_power()).sum()
    }

    pub(crate) fn power_of(&self, players: PlayerSet) -> i32 {
        players.iter().map(|player| self.power(player)).fold(0, i32::saturating_add)
    }

    pub(crate) fn own_power(&self, player: PlayerId) -> i32 {
        self.power_of(self.team(player))
    }

    /// With its vassals.
    pub(crate) fn full_power(&self, player: PlayerId) -> i32 {
        self.power_of(self.team(player).joined(self.vassals_of_team(player)))
    }

    /// All who would fight if the player were attacked.
    pub(crate) fn protectors(&self, player: PlayerId) -> PlayerSet {
        let partners = self.team(self.sovereign(player)).iter().flat_map(|member| self.players[member].pacts.iter());
        partners.fold(self.bloc(player), |all, partner| all.joined(self.bloc(partner)))
    }

    pub(crate) fn defensive_power(&self, player: PlayerId) -> i32 {
        self.power_of(self.protectors(player))
    }

    pub(crate) fn team_total(&self, player: PlayerId, measure: fn(&Player) -> i32) -> i32 {
        self.team(player).iter().map(|member| measure(&self.players[member])).sum()
    }

    /// A master counts half of each vassal's, and a vassal half of its own.
    pub(crate) fn shared_total(&self, player: PlayerId, measure: fn(&Player) -> i32) -> i32 {
        let own = self.team_total(player, measure) / if self.players[player].vassalage.is_some() { 2 } else { 1 };
        own + self.vassals_of_team(player).iter().map(|vassal| measure(&self.players[vassal]) / 2).sum::<i32>()
    }

    pub(crate) fn side(&self, player: PlayerId, against: PlayerId) -> Side {
        Side {
            cities: self.team_total(player, |it| it.cities.len() as i32),
            population: self.shared_total(player, |it| it.population),
            land: self.shared_total(player, |it| it.land),
            power: self.full_power(player),
            success: self.relation(player, against).success,
        }
    }

    /// People, land, and what the files say that its techs, units and buildings are worth.
    pub(crate) fn assets(&self, id: PlayerId) -> i64 {
        let rules = self.rules;
        let player = &self.players[id];
        let techs = player.techs.iter().map(|tech| rules.techs[tech].asset);
        let units = self.units_of(id).map(|unit| rules.units[unit.kind].asset);
        let built = self.cities_of(id).flat_map(|city| &city.buildings).map(|it| rules.buildings[it.building].asset);
        techs.chain(units).chain(built).chain([2 * player.population, player.land]).map(i64::from).sum()
    }
}
