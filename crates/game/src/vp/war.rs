//! Experience, war score, warmongering, and what the level does to fights and to opinions.

use crate::prelude::*;
use regent_rules::formula::vp::WarSide;
use regent_rules::vp::HandicapField;

/// What each victory that a rival is close to adds to an AI's weight for enmity: a human's, before the level.
const ALARM_AT_HUMAN: i32 = 15;
const ALARM_AT_AI: i32 = 20;

impl Game<'_> {
    /// The percent of strength that the level gives one side of a fight on the tile.
    pub(crate) fn vp_edge(&self, unit: &Unit, foe: &Unit, tile: TileId) -> i32 {
        if foe.owner == self.barbarians() {
            return self.vp_formulas(unit.owner).handicap(HandicapField::AgainstBarbarians);
        }
        let player = &self.players[unit.owner];
        let resistance = match player.vp.toward[foe.owner].warmonger {
            0 => return 0,
            score => self.vp_formulas(foe.owner).resistance(score, player.era.index()),
        };
        match self.map.surface[tile].owner {
            Some(owner) if owner == unit.owner => resistance,
            Some(owner) if owner == foe.owner => 0,
            _ => resistance / 2,
        }
    }

    /// Called while the loser, if there is one, still stands with no hit points. An attack that cannot kill is ranged.
    pub(crate) fn after_vp_fight(&mut self, attacker: UnitId, defender: UnitId) {
        let defines = &self.vp_rules().defines;
        let is_ranged = self.rules.units[self.units[attacker].kind].combat.damage_limit < self.rules.defines.hit_points;
        let sides = [(attacker, defender, defines.attack_experience), (defender, attacker, defines.defense_experience)];
        for (id, foe_id, melee) in sides {
            let owner = self.units[id].owner;
            let foe = self.units[foe_id].owner;
            if self.units[id].hit_points > 0 {
                let plain = if is_ranged { defines.ranged_experience } else { melee };
                let gained = self.vp_formulas(owner).combat_experience(plain, self.players[foe].role == Role::Human);
                self.learn_from(id, foe_id, gained);
                continue;
            }
            let worth = self.units_worth(owner, [&self.units[id]].into_iter());
            self.add_loss(owner, foe, worth);
            let trigger = match self.players[owner].role {
                Role::Barbarian => Trigger::KillBarbarian,
                Role::CityState => Trigger::KillCityState,
                Role::Human | Role::Ai => Trigger::KillMajor,
            };
            self.note_event(foe, trigger);
        }
        self.rouse_camp(self.units[defender].tile);
    }

    fn units_worth<'a>(&self, owner: PlayerId, units: impl Iterator<Item = &'a Unit>) -> i32 {
        let strength = |kind: UnitTypeId| i64::from(self.rules.units[kind].combat.strength.max(0));
        let best = self.players[owner].unlocked_units().iter().map(|&kind| strength(kind)).max().unwrap_or(0).max(1);
        let each = i64::from(self.vp_rules().defines.unit_worth);
        narrow(units.map(|unit| each * strength(unit.kind) / best).sum())
    }

    fn city_worth(&self, city: &City) -> i32 {
        let defines = &self.vp_rules().defines;
        let people = city.population.saturating_mul(defines.citizen_worth);
        if city.vp.was_first_capital { percent(people, defines.capital_worth_percent) } else { people }
    }

    fn add_loss(&mut self, loser: PlayerId, winner: PlayerId, worth: i32) {
        let lost = &mut self.players[loser].vp.toward[winner].lost;
        *lost = lost.saturating_add(worth);
    }

    /// From −100 to 100, for two players at war.
    pub(super) fn war_score(&self, id: PlayerId, enemy: PlayerId) -> i32 {
        let side = |own: PlayerId, other: PlayerId| {
            let units = self.units_worth(own, self.units_of(own));
            let worth = self.cities_of(own).map(|city| self.city_worth(city)).fold(units, i32::saturating_add);
            WarSide { worth, lost: self.players[own].vp.toward[other].lost }
        };
        let quiet_turns = self.turn - self.players[id].vp.toward[enemy].last_blow;
        self.vp_formulas(id).war_score(side(id, enemy), side(enemy, id), quiet_turns)
    }

    /// Called just before two players go to war or make peace. A war that ends with one side's fall is no peace.
    pub(crate) fn note_war_or_peace(&mut self, one: PlayerId, other: PlayerId, at_war: bool) {
        let are_majors = self.living.contains(one) && self.living.contains(other);
        let is_won =
            |side, foe| !at_war && are_majors && self.war_score(side, foe) >= self.vp_rules().defines.winning_score;
        for (side, foe, has_won) in [(one, other, is_won(one, other)), (other, one, is_won(other, one))] {
            let stance = &mut self.players[side].vp.toward[foe];
            stance.lost = 0;
            stance.last_blow = self.turn;
            if has_won {
                self.note_event(side, Trigger::War);
            }
        }
    }

    pub(crate) fn note_declaration(&mut self, attacker: PlayerId) {
        self.blame(attacker, self.vp_rules().defines.warmonger_declaration);
    }

    /// Called before the city changes hands. To take back one's own city is no warmongering.
    pub(crate) fn note_capture(&mut self, id: CityId, captor: PlayerId) {
        let city = &self.cities[id];
        let loser = city.owner;
        let is_blamed = city.vp.founder != Some(captor) && city.owner != self.barbarians();
        self.add_loss(loser, captor, self.city_worth(city));
        self.players[loser].vp.toward[captor].last_blow = self.turn;
        self.players[captor].vp.toward[loser].last_blow = self.turn;
        if is_blamed {
            self.blame(captor, self.vp_rules().defines.warmonger_capture);
        }
        self.note_event(captor, Trigger::Conquest);
    }

    fn blame(&mut self, warmonger: PlayerId, points: i32) {
        for witness in self.players[warmonger].met.iter() {
            let score = &mut self.players[witness].vp.toward[warmonger].warmonger;
            *score = score.saturating_add(points).max(0);
        }
    }

    pub(super) fn forgive_warmongers(&mut self) {
        let decay = self.vp_rules().defines.warmonger_decay.max(0);
        for (witness, other) in self.living.pairs_with(self.living) {
            let score = &mut self.players[witness].vp.toward[other].warmonger;
            *score = (*score - decay).max(0);
        }
    }

    /// By the share of the techs that a major knows, and of the other majors' first capitals that it holds.
    pub(super) fn spot_near_victories(&mut self) {
        let defines = &self.vp_rules().defines;
        for id in self.living.iter() {
            let is_prize = |city: &&City| {
                let is_of_rival = |founder| founder != id && !self.vp.city_states.contains(founder);
                city.vp.was_first_capital && city.vp.founder.is_some_and(is_of_rival)
            };
            let capitals = 100 * self.cities_of(id).filter(is_prize).count() as i32 / (self.seats_ever - 1).max(1);
            let near = [
                (VictoryKind::Space, self.tech_percent(id) >= defines.near_science),
                (VictoryKind::Domination, capitals >= defines.near_domination),
            ];
            let count =
                near.iter().filter(|(kind, is_near)| *is_near && self.settings.victories.contains(kind)).count();
            self.players[id].vp.near_victories = count as i32;
        }
    }

    /// What the level adds to one leader's attitude to another player.
    #[inline]
    pub(crate) fn vp_regard(&self, id: PlayerId, other: PlayerId) -> impl Iterator<Item = (&'static str, i32)> {
        self.is_vp().then(|| self.opinions(id, other)).into_iter().flatten().filter(|&(_, points)| points != 0)
    }

    fn opinions(&self, id: PlayerId, other_id: PlayerId) -> [(&'static str, i32); 2] {
        let formulas = self.vp_formulas(id);
        let other = &self.players[other_id];
        let alarm = match other.role {
            Role::Human => percent(ALARM_AT_HUMAN, formulas.handicap(HandicapField::VictoryAlarm)),
            _ => ALARM_AT_AI,
        };
        let opinion = self.vp_formulas(other_id).handicap(HandicapField::Opinion);
        [
            (
                "they are close to a victory",
                -other.vp.near_victories * alarm / formulas.defines.approach_per_attitude.max(1),
            ),
            ("the level's opinion of a human (hidden)", -opinion / formulas.defines.opinion_per_attitude.max(1)),
        ]
    }
}
