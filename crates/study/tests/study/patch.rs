//! The shape of a patch, whatever the targets.

use crate::calibration::goal;
use crate::support::study_of;
use rand_distr::{Distribution, Uniform};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_formats::Recipe;
use regent_rules::source::Edit;
use regent_rules::{Ruleset, Tech, compile};
use regent_study::experiment::{Experiment, Job, Study};

const TURNS: [f64; 3] = [60.0, 120.0, 180.0];

fn study(overrides: &[&str], targets: usize) -> Study {
    let overrides = overrides.iter().map(|&setting| setting.into()).collect();
    study_of(Recipe { overrides, ..Recipe::new("civ4") }, 1, Job::Calibrate(goal(&TURNS[..targets])))
}

/// For a factor on each target's techs.
fn patch(study: &Study, factors: &[f64]) -> (Vec<Edit>, Ruleset) {
    let levers = study.levers(study.job.goal().unwrap()).unwrap();
    let mut positions: Vec<f64> = factors.iter().map(|factor| factor.ln()).collect();
    for lever in 0..positions.len() {
        positions[lever] = levers.limits.clamp(positions[lever], lever, &positions);
    }
    let edits = levers.edits(&positions);
    let rules = compile(&study.source.edited(&edits).unwrap()).unwrap().rules;
    (edits, rules)
}

/// Each tech that is cheaper than a prerequisite, with that one.
fn inversions(rules: &Ruleset) -> Vec<(&str, &str)> {
    let pairs = rules
        .techs
        .values()
        .flat_map(|tech| tech.needs_all.iter().chain(&tech.needs_one).map(move |&need| (tech, &rules.techs[need])));
    let inverted = pairs.filter(|(tech, need): &(&Tech, &Tech)| tech.cost < need.cost);
    inverted.map(|(tech, need)| (tech.name.as_str(), need.name.as_str())).collect()
}

#[test]
fn no_patch_makes_a_tech_cheaper_than_a_prerequisite_or_gives_an_odd_cost() {
    let random = &mut Random::seed_from_u64(1);
    let position = Uniform::new(-1.4_f64, 1.4).unwrap();
    // A cost that is set stays, so those around it have to give way.
    for (overrides, targets) in [(&[][..], 1), (&[], 3), (&["TECH_COINAGE.iCost=400"], 2)] {
        let study = study(overrides, targets);
        let before = inversions(&study.compiled.rules);
        for _ in 0..8 {
            let factors: Vec<f64> = (0..targets).map(|_| position.sample(random).exp()).collect();
            let (edits, rules) = patch(&study, &factors);
            let new: Vec<_> = inversions(&rules).into_iter().filter(|pair| !before.contains(pair)).collect();
            assert_eq!(new, [], "at {factors:?}");
            assert!(edits.iter().all(|edit| edit.new <= 100 || edit.new % 5 == 0), "{edits:?}");
        }
    }
}

#[test]
fn the_factor_has_no_step_at_an_eras_border_and_fades_past_the_last_target() {
    let study = study(&[], 2);
    let (_, edited) = patch(&study, &[1.0, 2.2]);
    let mut techs: Vec<_> = study.compiled.rules.techs.iter().collect();
    techs.sort_by_key(|(_, tech)| (tech.era, tech.cost));
    let factors: Vec<f64> =
        techs.iter().map(|&(id, tech)| f64::from(edited.techs[id].cost) / f64::from(tech.cost)).collect();
    assert!(factors.windows(2).all(|pair| (pair[1] / pair[0]).ln().abs() < 0.2), "{factors:?}");
    assert!(factors.iter().any(|&factor| factor > 2.1), "{factors:?}");
    let in_era = |name: &str| {
        let era = edited.eras.find(name).unwrap();
        techs.iter().zip(&factors).filter(move |((_, tech), _)| tech.era == era).map(|(_, &factor)| factor)
    };
    assert!(in_era("renaissance").any(|factor| factor > 1.0) && in_era("modern").all(|factor| factor == 1.0));
}

#[test]
fn dear_techs_stay_in_fifties_as_the_rules_have_them() {
    let (edits, _) = patch(&study(&[], 3), &[1.13, 1.37, 1.71]);
    let dear: Vec<i32> = edits.iter().map(|edit| edit.new).filter(|&cost| cost > 1500).collect();
    assert!(dear.len() > 10 && dear.iter().all(|cost| cost % 50 == 0), "{dear:?}");
}

#[test]
fn levers_at_rest_give_no_edit() {
    assert_eq!(patch(&study(&[], 3), &[1.0; 3]).0, []);
}
