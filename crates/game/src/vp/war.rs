//! Experience, war score, warmongering, and what the level does to fights and to opinions.

use crate::prelude::*;
use regent_rules::HandicapField;
use regent_rules::formula::WarSide;

/// What each victory that a rival is close to adds to an AI's weight for enmity: a human's, before the level.
const ALARM_AT_HUMAN: i32 = 15;
const ALARM_AT_AI: i32 = 20;

impl Game<'_> {
    /// The percent of strength that a unit gains on the tile from resisting a warmonger.
    pub(crate) fn resistance(&self, unit: &Unit, foe: &Unit, tile: TileId) -> i32 {
        if !self.rules.systems.war_score || foe.owner == self.barbarians() {
            return 0;
        }
        let player = &self.players[unit.owner];
        let resistance = match player.stances[foe.owner].warmonger {
            0 => return 0,
            score => self.formulas(foe.owner).resistance(score, player.era.index()),
        };
        match self.map.surface[tile].owner {
            Some(owner) if owner == unit.owner => resistance,
            Some(owner) if owner == foe.owner => 0,
            _ => resistance / 2,
        }
    }

    /// Called while the loser, if there is one, still stands with no hit points.
    pub(crate) fn count_outcome(&mut self, attacker: UnitId, defender: UnitId) {
        for (id, foe) in [(attacker, defender), (defender, attacker)] {
            let Unit { owner, kind, hit_points, .. } = self.units[id];
            if hit_points <= 0 {
                let winner = self.units[foe].owner;
                self.note_unit_lost(id, winner);
                self.emit(Event::UnitKilled { winner, loser: owner, unit: kind });
            } else if self.rules.systems.combat == CombatSystem::FixedExperience {
                self.learn_from(id, foe, self.fixed_experience(id, foe, id == attacker));
            }
        }
        self.rouse_camp(self.units[defender].tile);
    }

    /// An attack that cannot kill is ranged.
    fn fixed_experience(&self, id: UnitId, foe: UnitId, is_attacker: bool) -> i32 {
        let defines = &self.rules.defines;
        let attacker = &self.units[if is_attacker { id } else { foe }];
        let plain = match (self.rules.units[attacker.kind].combat.damage_limit < defines.hit_points, is_attacker) {
            (true, _) => defines.experience.ranged_experience,
            (false, true) => defines.experience.attack_experience,
            (false, false) => defines.experience.defense_experience,
        };
        let against_human = self.players[self.units[foe].owner].role == Role::Human;
        self.formulas(self.units[id].owner).combat_experience(plain, against_human)
    }

    pub(crate) fn note_unit_lost(&mut self, id: UnitId, winner: PlayerId) {
        if self.rules.systems.war_score {
            let loser = self.units[id].owner;
            self.add_loss(loser, winner, self.units_worth(loser, [&self.units[id]].into_iter()));
        }
    }

    fn units_worth<'a>(&self, owner: PlayerId, units: impl Iterator<Item = &'a Unit>) -> i32 {
        let strength = |kind: UnitTypeId| i64::from(self.rules.units[kind].combat.strength.max(0));
        let best = self.players[owner].unlocked_units().iter().map(|&kind| strength(kind)).max().unwrap_or(0).max(1);
        let each = i64::from(self.rules.defines.war_score.unit_worth);
        narrow(units.map(|unit| each * strength(unit.kind) / best).sum())
    }

    fn city_worth(&self, city: &City) -> i32 {
        let defines = &self.rules.defines;
        let people = city.population.saturating_mul(defines.war_score.citizen_worth);
        if city.was_first_capital { percent(people, defines.war_score.capital_worth_percent) } else { people }
    }

    fn add_loss(&mut self, loser: PlayerId, winner: PlayerId, worth: i32) {
        let lost = &mut self.players[loser].stances[winner].lost;
        *lost = lost.saturating_add(worth);
    }

    /// From −100 to 100, for two players at war.
    pub(crate) fn war_score(&self, id: PlayerId, enemy: PlayerId) -> i32 {
        let side = |own: PlayerId, other: PlayerId| {
            let units = self.units_worth(own, self.units_of(own));
            let worth = self.cities_of(own).map(|city| self.city_worth(city)).fold(units, i32::saturating_add);
            WarSide { worth, lost: self.players[own].stances[other].lost }
        };
        let quiet_turns = self.turn - self.players[id].stances[enemy].last_blow;
        self.formulas(id).war_score(side(id, enemy), side(enemy, id), quiet_turns)
    }

    /// Called just before two players go to war or make peace. A war that ends with one side's fall is no peace.
    pub(crate) fn note_war_or_peace(&mut self, one: PlayerId, other: PlayerId, at_war: bool) {
        if !self.rules.systems.war_score {
            return;
        }
        let are_majors = self.living.contains(one) && self.living.contains(other);
        let is_won = |side, foe| {
            !at_war && are_majors && self.war_score(side, foe) >= self.rules.defines.war_score.winning_score
        };
        for (side, foe, has_won) in [(one, other, is_won(one, other)), (other, one, is_won(other, one))] {
            let stance = &mut self.players[side].stances[foe];
            stance.lost = 0;
            stance.last_blow = self.turn;
            if has_won {
                self.emit(Event::WarWon { winner: side, loser: foe });
            }
        }
    }

    pub(crate) fn note_declaration(&mut self, attacker: PlayerId) {
        if !self.rules.systems.war_score {
            return;
        }
        self.blame(attacker, self.rules.defines.war_score.warmonger_declaration);
    }

    /// Called before the city changes hands. To take back one's own city is no warmongering.
    pub(crate) fn note_capture(&mut self, id: CityId, captor: PlayerId) {
        if !self.rules.systems.war_score {
            return;
        }
        let city = &self.cities[id];
        let loser = city.owner;
        let is_blamed = city.founder != Some(captor) && city.owner != self.barbarians();
        self.add_loss(loser, captor, self.city_worth(city));
        self.players[loser].stances[captor].last_blow = self.turn;
        self.players[captor].stances[loser].last_blow = self.turn;
        if is_blamed {
            self.blame(captor, self.rules.defines.war_score.warmonger_capture);
        }
    }

    fn blame(&mut self, warmonger: PlayerId, points: i32) {
        for witness in self.players[warmonger].met.iter() {
            let score = &mut self.players[witness].stances[warmonger].warmonger;
            *score = score.saturating_add(points).max(0);
        }
    }

    pub(crate) fn review_warmongers(&mut self) {
        if self.rules.systems.war_score {
            self.forgive_warmongers();
            self.spot_near_victories();
        }
    }

    fn forgive_warmongers(&mut self) {
        let decay = self.rules.defines.war_score.warmonger_decay.max(0);
        for (witness, other) in self.living.pairs_with(self.living) {
            let score = &mut self.players[witness].stances[other].warmonger;
            *score = (*score - decay).max(0);
        }
    }

    /// By the share of the techs that a major knows, and of the other majors' first capitals that it holds.
    pub(crate) fn spot_near_victories(&mut self) {
        let defines = &self.rules.defines;
        for id in self.living.iter() {
            let is_prize = |city: &&City| {
                let is_of_rival = |founder| founder != id && !self.city_states.contains(founder);
                city.was_first_capital && city.founder.is_some_and(is_of_rival)
            };
            let capitals = 100 * self.cities_of(id).filter(is_prize).count() as i32 / (self.seats_ever - 1).max(1);
            let near = [
                (VictoryKind::Space, self.tech_percent(id) >= defines.war_score.near_science),
                (VictoryKind::Domination, capitals >= defines.war_score.near_domination),
            ];
            let count =
                near.iter().filter(|(kind, is_near)| *is_near && self.settings.victories.contains(kind)).count();
            self.players[id].near_victories = count as i32;
        }
    }

    /// What the level adds to one leader's attitude to another player.
    #[inline]
    pub(crate) fn role_regard(&self, id: PlayerId, other: PlayerId) -> impl Iterator<Item = (&'static str, i32)> {
        self.rules
            .systems
            .war_score
            .then(|| self.opinions(id, other))
            .into_iter()
            .flatten()
            .filter(|&(_, points)| points != 0)
    }

    fn opinions(&self, id: PlayerId, other_id: PlayerId) -> [(&'static str, i32); 2] {
        let formulas = self.formulas(id);
        let other = &self.players[other_id];
        let alarm = match other.role {
            Role::Human => percent(ALARM_AT_HUMAN, formulas.handicap(HandicapField::VictoryAlarm)),
            _ => ALARM_AT_AI,
        };
        let opinion = self.formulas(other_id).handicap(HandicapField::Opinion);
        [
            (
                "they are close to a victory",
                -other.near_victories * alarm / formulas.rules.defines.war_score.approach_per_attitude.max(1),
            ),
            (
                "the level's opinion of a human (hidden)",
                -opinion / formulas.rules.defines.war_score.opinion_per_attitude.max(1),
            ),
        ]
    }
}
