//! One fight between two units.

use super::chain::{Chain, Term, define, given};
use super::{Formulas, Silent, Trace};

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub strength: i32,
    /// The sum of its percentages. The attacker's holds only its general promotions; all else is in the defender's.
    pub modifier: i32,
    pub hit_points: i32,
}

/// What an attack does to the other units on a tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blow {
    /// The attacker's strength times its type's collateral percent.
    pub strength: i32,
    pub limit: i32,
    /// These two are percents on the damage.
    pub promotions: i32,
    pub city_modifier: i32,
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
        self.full(Silent, "strength").value()
    }

    #[inline]
    pub fn strength_now(self, full_hit_points: i32) -> i64 {
        self.now(Silent, given("full strength", self.full_strength()), full_hit_points, "strength now").value()
    }

    #[inline]
    fn full(self, trace: impl Trace, name: &'static str) -> Term<'static> {
        let strength = Chain::start(trace, given("strength", self.strength));
        let modifier = i64::from(self.modifier);
        let modified = if modifier >= 0 {
            strength.times(given("100 + its modifiers", 100 + modifier))
        } else {
            strength.times(given("hundredths, in percent", 10_000)).over(given("100 - its modifiers", 100 - modifier))
        };
        modified.at_least(1).subtotal(name)
    }

    #[inline]
    fn now(self, trace: impl Trace, full: Term, full_hit_points: i32, name: &'static str) -> Term<'static> {
        Chain::start(trace, full)
            .times(given("hit points", self.hit_points))
            .over(define(full_hit_points, "MAX_HIT_POINTS"))
            .at_least(1)
            .subtotal(name)
    }
}

impl<T: Trace> Formulas<'_, T> {
    pub fn duel(&self, attacker: Fighter, defender: Fighter) -> Duel {
        let defines = &self.rules.defines;
        let rounded_mean =
            |a, b, name| self.from(a).plus(b).plus(given("rounding", 1)).over(given("two", 2)).subtotal(name);
        let measure = |side: Fighter, [full, now, power]: [&'static str; 3]| {
            let full = side.full(self.trace, full);
            let now = side.now(self.trace, full, defines.hit_points, now);
            (now, rounded_mean(full, now, power))
        };
        let (attack, attack_power) = measure(
            attacker,
            ["the attacker's full strength", "the attacker's strength now", "the attacker's firepower"],
        );
        let (defense, defense_power) = measure(
            defender,
            ["the defender's full strength", "the defender's strength now", "the defender's firepower"],
        );
        let mean = rounded_mean(attack_power, defense_power, "the mean firepower");
        let damage = |winner: Term, loser: Term, name| {
            self.from(winner)
                .plus(mean)
                .times(define(defines.combat_damage, "COMBAT_DAMAGE"))
                .over(given("the loser's firepower + the mean", loser.value().saturating_add(mean.value())))
                .at_least(1)
                .end_as(name)
        };
        Duel {
            defender_odds: self
                .from(defense)
                .times(define(defines.combat_die, "COMBAT_DIE_SIDES"))
                .over(given("both strengths now", attack.value().saturating_add(defense.value())))
                .end_as("the defender's odds in a round"),
            die: defines.combat_die,
            damage_to_attacker: damage(defense_power, attack_power, "damage to the attacker in a lost round"),
            damage_to_defender: damage(attack_power, defense_power, "damage to the defender in a lost round"),
        }
    }

    /// A victim's total damage after a blow to its tile.
    pub fn collateral_damage(&self, blow: &Blow, victim_strength: i32, protection: i32, damage: i32) -> i32 {
        let strength = i64::from(blow.strength);
        let victim = i64::from(victim_strength);
        let mean = (strength + victim + 1) / 2;
        let scaled = |amount: i32| {
            (i64::from(amount).saturating_mul(strength + mean) / (victim + mean).max(1)).clamp(0, 1_000_000)
        };
        let factors =
            [blow.promotions, -protection, blow.city_modifier].map(|it| (100 + i64::from(it)).clamp(0, 10_000));
        let hit = factors.into_iter().product::<i64>() * scaled(self.rules.defines.collateral_damage) / 1_000_000;
        let cap = i64::from(blow.limit).min(scaled(blow.limit));
        damage.max((i64::from(damage) + hit).min(cap) as i32)
    }

    /// The chance, out of the duel's die, that a unit is hit in the flank.
    pub fn flanking_odds(&self, duel: &Duel, withdrawal: i32) -> i32 {
        duel.die - super::percent(duel.defender_odds, 100 - withdrawal.clamp(0, 100))
    }
}

impl Duel {
    /// The largest lead in first strikes that the odds count.
    pub const MOST_FIRST_STRIKES: i32 = 64;

    /// The exact chance that the attacker deals `damage_needed` before it loses `attacker_hit_points`.
    ///
    /// `first_strike_lead` is the attacker's first strikes less the defender's. While both have some left nobody is
    /// hurt, so only the difference counts.
    pub fn attacker_wins(&self, attacker_hit_points: i32, damage_needed: i32, first_strike_lead: i32) -> f64 {
        let hits = |points: i32, damage: i32| if points > 0 { (points - 1) / damage + 1 } else { 0 };
        let to_win = hits(damage_needed, self.damage_to_defender);
        let to_lose = hits(attacker_hit_points, self.damage_to_attacker);
        let lose = (f64::from(self.defender_odds) / f64::from(self.die)).clamp(0.0, 1.0);
        let rounds = first_strike_lead.saturating_abs().min(Self::MOST_FIRST_STRIKES);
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
