//! What a player's spies and espionage points show it.

use super::{Rival, View};
use crate::actions::spying;
use crate::actions::spying::SpyOrder;
use crate::history;
use crate::systems::espionage::watch;
use regent_rules::{SpyAct, SpyMissionId, TechId};
use regent_world::{City, Sample, TileId, Unit};

impl<'a> View<'a, '_> {
    /// Every mission that the spy could run where it stands, with its price in points.
    pub fn spy_missions(self, spy: &Unit) -> Vec<(SpyOrder, i32)> {
        if spy.owner == self.me.id { spying::missions(self.world, spy) } else { Vec::new() }
    }

    /// The chance in 10,000 that the spy is caught before it can run the mission. A rival's own spy on the tile
    /// would make it greater, and is not known.
    pub fn spy_risk(self, spy: &Unit, mission: SpyMissionId) -> i32 {
        let mission = self.world.rules.spy_missions.get(mission).filter(|_| spy.owner == self.me.id);
        mission.map_or(0, |mission| spying::known_catch_chance(self.world, spy, mission.difficulty))
    }

    /// A rival's city, with all that is in it, if the player's points reach the price.
    pub fn investigate(self, tile: TileId) -> Option<&'a City> {
        let city = self
            .world
            .city_at(tile)
            .filter(|city| self.me.met.contains(city.owner) && self.surface(tile).city == Some(city.id))?;
        watch::affords(self.world, self.me.id, city.owner, SpyAct::InvestigateCity, Some(tile)).then_some(city)
    }
}

impl Rival<'_> {
    /// The points that it holds against the viewer.
    pub fn spy_points(&self) -> i32 {
        self.world.players.relation(self.id, self.viewer).spying.points
    }

    /// Its success in the present war with the viewer.
    pub fn success_against_viewer(&self) -> i32 {
        self.world.players.relation(self.id, self.viewer).success
    }

    /// What it researches, if the viewer's points reach the price.
    pub fn research(&self) -> Option<TechId> {
        self.world.players[self.id]
            .research
            .filter(|_| watch::affords(self.world, self.viewer, self.id, SpyAct::SeeResearch, None))
    }

    /// Its figures, if the viewer's points reach the price.
    pub fn demographics(&self) -> Option<Sample> {
        watch::affords(self.world, self.viewer, self.id, SpyAct::SeeDemographics, None)
            .then(|| history::sample(self.world, self.id))
    }
}
