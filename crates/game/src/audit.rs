//! Invariants, and every cache against its recomputation. Tests call it; a game never does.

use crate::city::Derived;
use crate::ids::bits;
use crate::prelude::*;

type Finding = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($message:tt)*) => {
        if !$holds {
            return Err(format!($($message)*));
        }
    };
}

impl Game<'_> {
    /// The first thing that is wrong with the game's state, if anything is.
    pub fn audit(&self) -> Finding {
        self.players
            .values()
            .try_for_each(|player| self.audit_player(player).and_then(|()| self.audit_knowledge(player)))?;
        self.cities.values().filter(|city| city.alive).try_for_each(|city| self.audit_city(city))?;
        self.units.values().filter(|unit| unit.alive).try_for_each(|unit| self.audit_unit(unit))?;
        self.living.iter().try_for_each(|player| self.audit_ties(&self.players[player]))?;
        self.audit_map()
    }

    fn audit_ties(&self, player: &Player) -> Finding {
        let id = player.id;
        let bloc = self.bloc(player.id);
        let agreements = || self.agreements.iter().filter_map(|it| Some((it, it.partner_of(id)?)));
        let tied = |tie| agreements().filter(|(it, _)| it.tie == tie).map(|it| it.1).collect::<PlayerSet>();
        let vassals = self.living.iter().filter(|&other| other != id && self.sovereign(other) == id);
        ensure!(tied(Tie::OpenBorders) == player.open_borders && tied(Tie::Pact) == player.pacts, "{id:?}: treaties");
        ensure!(player.vassals == vassals.collect::<PlayerSet>(), "{id:?}: vassals");
        ensure!(tied(Tie::Vassalage) == player.vassals.with(self.sovereign(id)).without(id), "{id:?}: vassalage");
        ensure!(player.vassalage.is_none() || player.vassals.is_empty(), "{id:?} is both master and vassal");
        ensure!(bloc.iter().all(|member| self.foes(member) == self.foes(id)), "{id:?} has wars that its bloc has not");
        ensure!(!bloc.meets(player.enemies) && self.foes(id).minus(player.met).is_empty(), "{id:?}: enemies");
        ensure!(agreements().all(|(_, partner)| player.met.minus(player.enemies).contains(partner)), "{id:?}: deals");
        ensure!(
            player.deal_gold == player.met.iter().map(|other| self.net_payment(other, id)).sum(),
            "{id:?}: deal gold"
        );
        let flow =
            |from, to, bonus| self.running_items(from, to).filter(|&it| it == Item::Resource(bonus)).count() as i32;
        let imports =
            |bonus| player.met.iter().map(|other| flow(other, id, bonus) - flow(id, other, bonus)).sum::<i32>();
        ensure!(player.net_imports.iter().all(|(bonus, &count)| count == imports(bonus)), "{id:?}: imports");
        Ok(())
    }

    fn audit_player(&self, player: &Player) -> Finding {
        let rules = self.rules;
        let id = player.id;
        let kinds = || self.units_of(id).map(|unit| &rules.units[unit.kind]);
        let owned = self.map.land_tiles.iter().filter(|&&tile| self.map.surface[tile].owner == Some(id));
        ensure!(
            player.gold >= 0 && player.sliders.sum() == 100,
            "{id:?} has {} gold and sliders {:?}",
            player.gold,
            player.sliders
        );
        ensure!(
            player.alive || (player.cities.is_empty() && player.units.is_empty()),
            "{id:?} is out but still has something"
        );
        ensure!(player.population == self.cities_of(id).map(|city| city.population).sum(), "{id:?}: population");
        ensure!(player.land == owned.count() as i32, "{id:?}: land");
        ensure!(player.unit_power == kinds().map(|kind| kind.power).sum(), "{id:?}: unit power");
        ensure!(player.city_power == self.sum_city_power(id), "{id:?}: city power");
        ensure!(player.empire == self.sum_empire(id), "{id:?}: effects");
        ensure!(
            self.cities_of(id).all(|city| city.alive && city.owner == id),
            "{id:?} lists a city that is not its own"
        );
        ensure!(
            self.units_of(id).all(|unit| unit.alive && unit.owner == id),
            "{id:?} lists a unit that is not its own"
        );
        ensure!(player.capital.is_none_or(|capital| player.cities.contains(&capital)), "{id:?}: capital");
        let mut unit_counts = Table::filled(rules.unit_classes.len(), 0);
        kinds().for_each(|kind| unit_counts[kind.class] += 1);
        ensure!(player.unit_counts == unit_counts, "{id:?}: unit counts");
        ensure!(
            player.building_counts.iter().all(|(class, &count)| count == self.count_built(id, class)),
            "{id:?}: building counts"
        );
        let faithful = |religion| self.cities_of(id).filter(|city| city.religions.contains(religion)).count() as i32;
        ensure!(
            player.religion_counts.iter().all(|(religion, &count)| count == faithful(religion)),
            "{id:?}: religion counts"
        );
        for other in self.players.values() {
            let sides = |one: &Player, other: &Player| {
                [one.met, one.enemies, one.open_borders, one.pacts].map(|set| set.contains(other.id))
            };
            ensure!(
                sides(player, other) == sides(other, player),
                "{id:?} and {:?} disagree on their relations",
                other.id
            );
        }
        Ok(())
    }

    fn audit_knowledge(&self, player: &Player) -> Finding {
        let id = player.id;
        let map = &self.map;
        let knowledge = &player.knowledge;
        let mut eyes = Table::filled(map.land.len(), 0);
        let owned = map.grid.tiles().filter(|&tile| map.surface[tile].owner == Some(id));
        owned.flat_map(|tile| map.grid.square(tile, 1)).for_each(|tile| eyes[tile] += 1);
        for unit in self.units_of(id) {
            crate::vp::far_tiles(&map.grid, unit.tile, self.sight_of(unit)).for_each(|tile| eyes[tile] += 1);
            bits(self.sight_of(unit).into())
                .filter(|&index| index < crate::map::NEAR_BITS as usize)
                .filter_map(|index| map.grid.nth_near(unit.tile, index))
                .for_each(|tile| eyes[tile] += 1);
        }
        ensure!(knowledge.eyes == eyes, "{id:?}: eyes");
        let groups = self.flooded_groups(id);
        for tile in map.grid.tiles() {
            let is_known = knowledge.revealed.contains(tile) && knowledge.surface[tile] == map.surface[tile];
            ensure!(map.watchers[tile].contains(id) == (eyes[tile] > 0), "{id:?}: watchers of {tile:?}");
            ensure!(eyes[tile] == 0 || is_known, "{id:?} sees {tile:?} and remembers it otherwise");
            ensure!(
                player.network.stale || groups[tile] == Some(player.network.group(tile)),
                "{id:?}: trade network at {tile:?}"
            );
        }
        Ok(())
    }

    fn audit_city(&self, city: &City) -> Finding {
        let id = city.id;
        let surface = &self.map.surface[city.tile];
        ensure!(city.population >= 1 && self.players[city.owner].cities.contains(&id), "{id:?} is empty or unlisted");
        ensure!(surface.city == Some(id) && surface.owner == Some(city.owner), "{id:?} does not hold its tile");
        if !self.is_stale(city) {
            let mut derived = Derived::new(self.rules);
            self.derive(city, &mut derived);
            ensure!(derived == city.derived, "{id:?}: standing is\n{:?}\nand should be\n{derived:?}", city.derived);
            let employed = city.worked.count_ones() as i32 - 1 + city.specialists.values().sum::<i32>();
            ensure!(city.worked & !derived.workable & !1 == 0, "{id:?} works a tile that is not its own");
            ensure!(
                employed <= city.population + derived.effects[Stat::FreeSpecialists].max(0),
                "{id:?} employs more people than it has"
            );
        }
        Ok(())
    }

    fn audit_unit(&self, unit: &Unit) -> Finding {
        let id = unit.id;
        let rules = self.rules;
        let here = self.units_at(unit.tile);
        let mut abilities = rules.units[unit.kind].abilities.general;
        unit.promotions.iter().for_each(|&promotion| abilities.add(&rules.promotions[promotion].abilities.general));
        ensure!(unit.abilities == abilities, "{id:?}: perks");
        ensure!(
            (1..=rules.defines.hit_points).contains(&unit.hit_points) && unit.moves >= 0,
            "{unit:?}: hit points or moves"
        );
        ensure!(
            self.players[unit.owner].units.get(unit.roster_place as usize) == Some(&id),
            "{id:?} is not in its owner's list"
        );
        ensure!(here.clone().filter(|listed| listed.id == id).count() == 1, "{id:?} is not once in its tile's list");
        ensure!(here.filter(|cargo| cargo.carrier == Some(id)).count() as i32 == unit.load, "{id:?}: load");
        ensure!(unit.load <= unit.abilities.get(Ability::Cargo).max(0), "{id:?} is overloaded");
        ensure!(
            !self.map.occupants[unit.tile].meets(self.players[unit.owner].enemies),
            "{id:?} shares a tile with an enemy"
        );
        match unit.carrier.map(|ship| &self.units[ship]) {
            Some(ship) => {
                ensure!(ship.alive && ship.tile == unit.tile && ship.owner == unit.owner, "{id:?} has lost its ship")
            }
            None => ensure!(self.may_stay(unit, unit.tile), "{unit:?} may not be where it is"),
        }
        Ok(())
    }

    fn audit_map(&self) -> Finding {
        ensure!(self.map.holdings == self.map.survey_holdings(), "the holdings");
        ensure!(self.map.masks == self.map.survey_masks(), "the masks");
        let map = &self.map;
        let wet = self.irrigated_tiles();
        let mut claims = Table::filled(map.land.len(), Table::filled(self.players.len(), 0));
        self.cities.values().for_each(|city| city.claims.iter().for_each(|&(tile, _)| claims[tile][city.owner] += 1));
        for tile in map.grid.tiles() {
            let present = self.units_at(tile).map(|unit| unit.owner).collect::<PlayerSet>();
            ensure!(
                self.units_at(tile).all(|unit| unit.alive && unit.tile == tile) && map.occupants[tile] == present,
                "{tile:?}: units"
            );
            ensure!(claims[tile].iter().all(|(player, &count)| map.claims(tile, player) == count), "{tile:?}: claims");
            ensure!(
                !map.borders_are_settled() || map.surface[tile].owner == self.rightful_owner(tile),
                "{tile:?}: owner"
            );
            ensure!(map.tiles[tile].assigned == self.rightful_city(tile), "{tile:?}: assigned city");
            ensure!(map.irrigation_stale || map.tiles[tile].irrigated == wet.contains(tile), "{tile:?}: irrigation");
            ensure!(map.sight_lines[tile] == map.trace_sight(self.rules, tile), "{tile:?}: sight lines");
        }
        for (id, area) in map.areas.iter() {
            let owned = area.tiles.iter().filter(|&&tile| map.surface[tile].owner.is_some());
            ensure!(map.owned_tiles[id] == owned.count() as i32, "{id:?}: owned tiles");
        }
        Ok(())
    }
}
