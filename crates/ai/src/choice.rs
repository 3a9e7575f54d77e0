//! Choosing among scored options. A difficulty level may make an AI draw from its best few instead of taking the best.

use regent_game::{Dice, View};
use regent_rules::HandicapField;
use regent_rules::formula::Role;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Production,
    Tech,
    Policy,
}

/// The index of the option taken, given scores sorted from the greatest. The AI in a human's seat takes the best.
pub(crate) fn choose_by_level(view: View, choice: Choice, scores: impl Iterator<Item = i32>, dice: &mut Dice) -> usize {
    if view.formulas().game.roles.is_none() || view.me().role == Role::Human {
        return 0;
    }
    let (count, cutoff) = match choice {
        Choice::Production => (HandicapField::ProductionChoices, HandicapField::ProductionCutoff),
        Choice::Tech => (HandicapField::TechChoices, HandicapField::TechCutoff),
        Choice::Policy => (HandicapField::PolicyChoices, HandicapField::PolicyCutoff),
    };
    let scores: Vec<i64> = scores.map(i64::from).collect();
    let kept = match view.formulas().has_later_model() {
        true => near_the_best(&scores, view.formulas().handicap(cutoff)),
        false => top(&scores, view.formulas().handicap(count)),
    };
    draw(kept, dice)
}

/// The best `count`, up to the first that scores less than half of the one above it.
fn top(scores: &[i64], count: i32) -> &[i64] {
    let close = 1 + scores.windows(2).take_while(|pair| 2 * pair[1] >= pair[0]).count();
    &scores[..close.min(count.max(1) as usize).min(scores.len())]
}

fn near_the_best(scores: &[i64], percent: i32) -> &[i64] {
    &scores[..scores.partition_point(|&weight| 100 * weight >= i64::from(percent) * scores[0])]
}

fn draw(scores: &[i64], dice: &mut Dice) -> usize {
    const SIDES: i32 = 1 << 16;
    let mut roll = scores.iter().sum::<i64>().max(0) * i64::from(dice.below(SIDES)) / i64::from(SIDES);
    let passes = |weight: &i64| {
        roll -= weight;
        roll < 0
    };
    scores.iter().position(passes).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use regent_game::Draw;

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
