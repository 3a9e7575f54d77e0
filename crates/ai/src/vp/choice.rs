//! The level decides how often an AI takes an option that is not its best. A stand-in always takes its best.

use crate::prelude::*;
use regent_rules::HandicapField;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Production,
    Tech,
    Policy,
}

/// The place of the option taken, of weights that are sorted from the greatest.
pub(crate) fn choose(view: View, choice: Choice, weights: impl Iterator<Item = i32>, dice: &mut Dice) -> usize {
    if view.formulas().game.roles.is_none() || view.me().role == Role::Human {
        return 0;
    }
    let (count, cutoff) = match choice {
        Choice::Production => (HandicapField::ProductionChoices, HandicapField::ProductionCutoff),
        Choice::Tech => (HandicapField::TechChoices, HandicapField::TechCutoff),
        Choice::Policy => (HandicapField::PolicyChoices, HandicapField::PolicyCutoff),
    };
    let weights: Vec<i64> = weights.map(i64::from).collect();
    let kept = match view.formulas().has_later_model() {
        true => near_the_best(&weights, view.formulas().handicap(cutoff)),
        false => top(&weights, view.formulas().handicap(count)),
    };
    draw(kept, dice)
}

/// The best `count`, up to the first that weighs less than half of the one above it.
fn top(weights: &[i64], count: i32) -> &[i64] {
    let close = 1 + weights.windows(2).take_while(|pair| 2 * pair[1] >= pair[0]).count();
    &weights[..close.min(count.max(1) as usize).min(weights.len())]
}

fn near_the_best(weights: &[i64], percent: i32) -> &[i64] {
    &weights[..weights.partition_point(|&weight| 100 * weight >= i64::from(percent) * weights[0])]
}

fn draw(weights: &[i64], dice: &mut Dice) -> usize {
    const SIDES: i32 = 1 << 16;
    let mut roll = weights.iter().sum::<i64>().max(0) * i64::from(dice.below(SIDES)) / i64::from(SIDES);
    let passes = |weight: &i64| {
        roll -= weight;
        roll < 0
    };
    weights.iter().position(passes).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_cut_at_the_count_or_before_a_weight_under_half_of_the_last() {
        assert_eq!(top(&[100, 60, 30, 20], 3), [100, 60, 30]);
        assert_eq!(top(&[100, 60, 29, 20], 3), [100, 60]);
        assert_eq!(top(&[100, 99], 0), [100]);
        assert_eq!(top(&[], 2), []);
        assert_eq!(near_the_best(&[100, 90, 89], 90), [100, 90]);
    }

    #[test]
    fn options_are_drawn_in_proportion_to_their_weights() {
        let dice = Dice::new(1, Draw::Controller, 0);
        let seconds = (0..10_000).filter(|&subject| draw(&[300, 100], &mut dice.about(subject)) == 1).count();
        assert!((2350..2650).contains(&seconds), "{seconds}");
    }
}
