//! What a unit's type or a promotion gives it, in words.

use super::names::Names;
use super::stats::filled;
use regent_rules::{Abilities, Ability, Situation};

const PHRASES: [(Ability, &str); Ability::Diplomacy as usize + 1] = [
    (Ability::Strength, "{+}% strength"),
    (Ability::CityAttack, "{+}% when attacking a city"),
    (Ability::CityDefense, "{+}% when defending a city"),
    (Ability::HillsAttack, "{+}% when attacking hills"),
    (Ability::HillsDefense, "{+}% when defending hills"),
    (Ability::AgainstAnimals, "{+}% against animals"),
    (Ability::FirstStrikes, "{+} to first strikes"),
    (Ability::FirstStrikeChances, "{+} to chances of a first strike"),
    (Ability::FirstStrikeImmune, "immune to first strikes"),
    (Ability::Withdrawal, "{+}% chance to withdraw"),
    (Ability::Collateral, "{+}% collateral damage"),
    (Ability::CollateralProtection, "suffers {}% less collateral damage"),
    (Ability::Bombard, "{+}% off a city's defence with each bombardment"),
    (Ability::Blitz, "can attack more than once a turn"),
    (Ability::Amphibious, "no penalty for attacking from a ship"),
    (Ability::CrossesRivers, "no penalty for attacking across a river"),
    (Ability::Moves, "{+} to its moves"),
    (Ability::MoveDiscount, "rough ground costs {} less to enter"),
    (Ability::HillsDoubleMove, "double moves on hills"),
    (Ability::UsesEnemyRoutes, "can use enemy roads"),
    (Ability::Sight, "{+} to its sight"),
    (Ability::AlwaysHeals, "heals while moving"),
    (Ability::EnemyLandHeal, "heals {+} hit points a turn in enemy land"),
    (Ability::NeutralLandHeal, "heals {+} hit points a turn in neutral land"),
    (Ability::FriendlyLandHeal, "heals {+} hit points a turn in friendly land"),
    (Ability::HealsTile, "units on its tile heal {+} hit points a turn"),
    (Ability::HealsNeighbours, "units beside it heal {+} hit points a turn"),
    (Ability::UpgradeDiscount, "upgrades cost {}% less"),
    (Ability::ExperienceGain, "{+}% experience from fights"),
    (Ability::RevoltProtection, "{}% less chance of a revolt in its city"),
    (Ability::AirRange, "{+} to its range"),
    (Ability::Evasion, "{+}% chance to evade interception"),
    (Ability::Interception, "{+}% chance to intercept"),
    (Ability::Cargo, "{+} to its room for cargo"),
    (Ability::Attack, "{+}% when attacking"),
    (Ability::Defense, "{+}% when defending"),
    (Ability::RangedAttack, "{+}% on ranged attacks"),
    (Ability::RangedDefense, "{+}% against ranged attacks"),
    (Ability::OpenAttack, "{+}% when attacking into open ground"),
    (Ability::OpenDefense, "{+}% when defending on open ground"),
    (Ability::RoughAttack, "{+}% when attacking into rough ground"),
    (Ability::AgainstFortified, "{+}% against fortified units"),
    (Ability::AgainstWounded, "{+}% against wounded units"),
    (Ability::AgainstBarbarians, "{+}% against barbarians"),
    (Ability::AtHome, "{+}% in friendly land"),
    (Ability::Abroad, "{+}% outside friendly land"),
    (Ability::Flanking, "{+} points on the bonus for flanking"),
    (Ability::Range, "{+} to the range of its shots"),
    (Ability::IndirectFire, "shoots over obstacles"),
    (Ability::MovesAfterAttack, "can move after attacking"),
    (Ability::HealsOnKill, "heals {} hit points on a kill"),
    (Ability::IgnoresZones, "ignores zones of control"),
    (Ability::IgnoresTerrain, "ignores the cost of terrain"),
    (Ability::Leadership, "units near it fight better"),
    (Ability::Diplomacy, "{+} influence from a diplomatic mission"),
    (Ability::Pursuit, "{+}% pursuit"),
    (Ability::EarlyWithdrawal, "starts to withdraw at {+}% of its hit points"),
    (Ability::Capture, "{+}% to take a captive"),
    (Ability::CaptureResistance, "{+}% to avoid capture"),
    (Ability::SelfHeal, "{+} healing of its own wounds"),
    (Ability::Patients, "{+} units that it can tend in a turn"),
    (Ability::HealsOnWin, "{+}% chance to heal after a win"),
    (Ability::HealsTileOnWin, "{+}% chance to heal its tile after a win"),
    (Ability::HealsNeighboursOnWin, "{+}% chance to heal the tiles beside it after a win"),
    (Ability::Trespass, "enters borders"),
];

impl Names<'_> {
    pub fn abilities(self, abilities: &Abilities) -> Vec<String> {
        let general = PHRASES.iter().map(|&(ability, phrase)| (phrase, abilities.general.get(ability)));
        let general = general.filter(|it| it.1 != 0).map(|(phrase, amount)| filled(phrase, amount));
        let situations = abilities.situations.iter().filter(|it| it.1 != 0);
        general.chain(situations.map(|&(situation, amount)| self.situation(situation, amount))).collect()
    }

    fn situation(self, situation: Situation, amount: i32) -> String {
        match situation {
            Situation::AgainstCombatClass(id) => format!("{amount:+}% against {} units", self.of(id)),
            Situation::AgainstDomain(domain) => format!("{amount:+}% against {} units", self.domain(domain)),
            Situation::AttackingClass(id) => format!("{amount:+}% when attacking {}", self.of(id)),
            Situation::DefendingAgainstClass(id) => format!("{amount:+}% when defending against {}", self.of(id)),
            Situation::AttackingTerrain(id) => format!("{amount:+}% when attacking into {}", self.of(id)),
            Situation::DefendingTerrain(id) => format!("{amount:+}% when defending on {}", self.of(id)),
            Situation::AttackingFeature(id) => format!("{amount:+}% when attacking into {}", self.of(id)),
            Situation::DefendingFeature(id) => format!("{amount:+}% when defending in {}", self.of(id)),
            Situation::DoubleMoveOnTerrain(id) => format!("double moves on {}", self.of(id)),
            Situation::DoubleMoveOnFeature(id) => format!("double moves in {}", self.of(id)),
            Situation::WithdrawingFromTerrain(id) => format!("{amount:+}% to withdraw from {}", self.of(id)),
            Situation::WithdrawingFromFeature(id) => format!("{amount:+}% to withdraw from {}", self.of(id)),
            Situation::Pursuing(id) => format!("{amount:+}% pursuit of {} units", self.of(id)),
            Situation::Tending(id) => format!("heals {} units on its tile by {amount}", self.of(id)),
            Situation::TendingBeside(id) => format!("heals {} units beside it by {amount}", self.of(id)),
            Situation::WorkingTerrain(id) => format!("{amount:+}% work on {}", self.of(id)),
            Situation::WorkingFeature(id) => format!("{amount:+}% work in {}", self.of(id)),
        }
    }
}
