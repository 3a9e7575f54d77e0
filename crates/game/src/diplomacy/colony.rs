//! A landmass that its owner sets free, as a new player and a vassal.

use crate::prelude::*;

const FEWEST_CITIES: usize = 2;

impl Game<'_> {
    fn spare_seat(&self) -> Option<PlayerId> {
        self.players.values().find(|player| player.born.is_none()).map(|player| player.id)
    }

    /// A civilization and leader that nobody plays: the parent's own offshoot, if that is free.
    fn founders(&self, parent: PlayerId) -> Option<(CivId, LeaderId)> {
        let is_free = |&(civ, leader): &(CivId, LeaderId)| self.seats().all(|it| it.civ != civ && it.leader != leader);
        let offshoot = self.rules.civs[self.players[parent].civ].derivative;
        let mut dice = self.dice(Draw::Leaders, parent.index());
        let free = self.rules.playable().into_iter().filter(is_free);
        free.max_by_key(|&(civ, _)| (Some(civ) == offshoot, dice.below(i32::MAX)))
    }

    pub(crate) fn check_colony(&self, parent: PlayerId, area: AreaId) -> Check {
        let player = &self.players[parent];
        let is_there = |city: &City| self.area_of(city) == area;
        require(
            !self.settings.has(GameOption::NoVassalStates) && self.rules.systems.colonies,
            "the game has no colonies",
        )?;
        require(player.vassalage.is_none(), "a vassal frees no colony")?;
        require(
            player.capital.is_some_and(|it| !is_there(&self.cities[it])),
            "the capital's landmass cannot be freed",
        )?;
        require(
            self.cities_of(parent).filter(|it| is_there(it)).count() >= FEWEST_CITIES,
            "a colony needs two cities",
        )?;
        let mut colonies = self.seats().filter(|other| other.parent == Some(parent));
        require(!colonies.any(|colony| self.cities_of(colony.id).any(is_there)), "there is a colony there already")?;
        require(self.spare_seat().is_some() && self.founders(parent).is_some(), "the game has no room for a new player")
    }

    pub(crate) fn free_colony(&mut self, parent: PlayerId, area: AreaId) {
        let Some((colony, (civ, leader))) = self.spare_seat().zip(self.founders(parent)) else { return };
        self.players[colony] = Player::new(self.rules, &self.settings, &self.map.grid, colony, civ, leader, Role::Ai);
        self.players[colony].parent = Some(parent);
        self.admit(colony);
        let techs: Vec<TechId> = self.players[parent].techs.iter().collect();
        techs.into_iter().for_each(|tech| self.note_tech(colony, tech, true));
        self.refresh_empire(colony);
        self.share_map(parent, colony);
        self.meet_all(colony, PlayerSet::of(parent));
        self.tie(colony, parent, Tie::OpenBorders);
        self.pass_landmass(parent, colony, area);
        self.submit(colony, parent, false);
        self.note(parent, || (Decision::Colony(colony), Reason::new("the landmass was set free")));
    }

    fn pass_landmass(&mut self, parent: PlayerId, colony: PlayerId, area: AreaId) {
        let cities: Vec<CityId> =
            self.cities_of(parent).filter(|it| self.area_of(it) == area).map(|it| it.id).collect();
        for &id in &cities {
            self.cities[id].culture.swap(parent.index(), colony.index());
            self.cities[id].claims.iter().for_each(|&(tile, _)| self.map.pass_culture(tile, parent, colony));
            self.hand_over(id, colony);
        }
        self.crown_largest_city(colony);
        self.for_each_unit(parent, |game, id| {
            let Unit { kind, tile, .. } = game.units[id];
            if game.map.surface[tile].owner == Some(colony)
                && game.rules.units[kind].domain == Domain::Land
                && game.can_stand(kind, tile)
            {
                game.kill_unit(id);
                game.create_unit(colony, kind, tile);
            }
        });
        let defender = self.best_starting_unit(colony, Purpose::DefendCities);
        for id in cities {
            self.create_units(colony, defender, self.rules.defines.colony_defenders, self.cities[id].tile);
        }
    }
}
