//! One fight between two units.

use super::chain::{define, given};
use super::{Terms, Trace};

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub strength: i32,
    /// The sum of its percentages. The attacker's holds only its general promotions; all else is in the defender's.
    pub modifier: i32,
    pub hit_points: i32,
}

/// The numbers that hold for a whole fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// The defender's chance of winning a round, out of `die`.
    pub defender_odds: i32,
    pub die: i32,
    pub damage_to_attacker: i32,
    pub damage_to_defender: i32,
}

impl Fighter {
    /// In hundredths, when unhurt.
    #[inline]
    pub fn full_strength(self) -> i64 {
        let (strength, modifier) = (i64::from(self.strength), i64::from(self.modifier));
        if modifier > 0 { strength * (100 + modifier) } else { strength * 10_000 / (100 - modifier) }.max(1)
    }

    #[inline]
    pub fn strength_now(self, full_hit_points: i32) -> i64 {
        (self.full_strength() * i64::from(self.hit_points) / i64::from(full_hit_points)).max(1)
    }
}

impl<T: Trace> Terms<'_, T> {
    pub fn duel(&self, attacker: Fighter, defender: Fighter) -> Duel {
        let defines = &self.rules.defines;
        let [attack, defense] = [attacker, defender].map(|side| side.strength_now(defines.hit_points));
        let attack_power = (attacker.full_strength() + attack + 1) / 2;
        let defense_power = (defender.full_strength() + defense + 1) / 2;
        let mean = (attack_power + defense_power + 1) / 2;
        let damage = |winner, winner_power: i64, loser, loser_power: i64| {
            self.from(define(defines.combat_damage, "COMBAT_DAMAGE"))
                .times(given(winner, winner_power + mean))
                .over(given(loser, loser_power + mean))
                .at_least(1)
                .end()
        };
        let (attacker, defender) = ("the attacker's firepower + the mean", "the defender's firepower + the mean");
        Duel {
            defender_odds: self
                .from(define(defines.combat_die, "COMBAT_DIE_SIDES"))
                .times(given("the defender's strength now", defense))
                .over(given("both strengths now", attack + defense))
                .end(),
            die: defines.combat_die,
            damage_to_attacker: damage(defender, defense_power, attacker, attack_power),
            damage_to_defender: damage(attacker, attack_power, defender, defense_power),
        }
    }

    /// A victim's total damage after a siege unit's blow. `blow` is the attacker's strength times its collateral percent.
    pub fn collateral_damage(&self, blow: i32, limit: i32, victim_strength: i32, protection: i32, damage: i32) -> i32 {
        let (blow, victim) = (i64::from(blow), i64::from(victim_strength));
        let mean = (blow + victim + 1) / 2;
        let scaled = |amount: i32| (i64::from(amount) * (blow + mean) / (victim + mean).max(1)).min(1_000_000) as i32;
        let hit = super::raised(scaled(self.rules.defines.collateral_damage), -protection);
        damage.max((damage + hit).min(limit.min(scaled(limit))))
    }
}

impl Duel {
    /// The exact chance that the attacker deals `damage_needed` before it loses `attacker_hit_points`.
    ///
    /// `first_strike_lead` is the attacker's first strikes less the defender's. While both have some left nobody is
    /// hurt, so only the difference counts.
    pub fn attacker_wins(&self, attacker_hit_points: i32, damage_needed: i32, first_strike_lead: i32) -> f64 {
        let hits = |points: i32, damage: i32| (points + damage - 1) / damage;
        let (to_win, to_lose) =
            (hits(damage_needed, self.damage_to_defender), hits(attacker_hit_points, self.damage_to_attacker));
        let lose = (f64::from(self.defender_odds) / f64::from(self.die)).clamp(0.0, 1.0);
        let rounds = first_strike_lead.abs().min(64);
        let free_hit = if first_strike_lead > 0 { 1.0 - lose } else { lose };
        let mut ways = 1.0;
        (0..=rounds)
            .map(|landed| {
                let chance = ways * power(free_hit, landed) * power(1.0 - free_hit, rounds - landed);
                ways *= f64::from(rounds - landed) / f64::from(landed + 1);
                let (to_win, to_lose) =
                    if first_strike_lead > 0 { (to_win - landed, to_lose) } else { (to_win, to_lose - landed) };
                chance * race(1.0 - lose, to_win, to_lose)
            })
            .sum()
    }
}

/// By plain multiplication, which rounds alike on every machine.
fn power(base: f64, exponent: i32) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// The chance of `wins` successes before `losses` failures.
fn race(success: f64, wins: i32, losses: i32) -> f64 {
    if losses <= 0 {
        return 0.0;
    }
    let mut term = power(success, wins);
    (0..losses)
        .map(|lost| {
            let chance = term;
            term *= (1.0 - success) * f64::from(wins.max(0) + lost) / f64::from(lost + 1);
            chance
        })
        .sum()
}
