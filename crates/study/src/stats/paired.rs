//! Differences between two batches that were played on the same seeds. The sample is the pair of games, and each
//! difference is the second's figure less the first's.

use super::confidence::Confidence;
use super::descriptive::variance;
use super::estimate::{Estimate, around};
use super::survival::Resampler;
use super::waits::Waits;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const RESAMPLES: usize = 300;
/// With fewer pairs that differ at all, their scatter is no guide to that of the next.
const FEW_DIFFERING: usize = 5;

/// The difference of the means of one value a game, with Student's interval.
pub fn mean(pairs: &[(f64, f64)], confidence: Confidence) -> Estimate {
    let differences: Vec<f64> = pairs.iter().map(|(first, second)| second - first).collect();
    let count = pairs.len() as f64;
    let mut of_a_pair = variance(&differences);
    if differences.iter().filter(|difference| **difference != 0.0).count() < FEW_DIFFERING {
        // As if one more pair had been unrelated games.
        of_a_pair += 2.0 * variance(&pairs.iter().map(|pair| pair.0).collect::<Vec<_>>()) / count;
    }
    let estimate = (count > 0.0).then(|| differences.iter().sum::<f64>() / count);
    around(estimate, (of_a_pair / count).sqrt(), confidence.errors(pairs.len()))
}

/// The difference of two shares of games, with Bonett and Price's interval, which holds for rare events too.
pub fn share(pairs: &[(bool, bool)], confidence: Confidence) -> Estimate {
    let count = |wanted| pairs.iter().filter(|&&pair| pair == wanted).count() as f64;
    let gained = count((false, true));
    let lost = count((true, false));
    let all = pairs.len() as f64;
    let centre = (gained - lost) / (all + 2.0);
    let changed = (gained + lost + 2.0) / (all + 2.0);
    let error = ((changed - centre * centre) / (all + 2.0)).sqrt();
    let interval = around(Some(centre), error, confidence.errors(pairs.len())).map(|end| end.clamp(-1.0, 1.0));
    Estimate { estimate: (all > 0.0).then(|| (gained - lost) / all), ..interval }
}

/// The difference of the median arrivals, whose error comes from resampling the pairs. The games of `first` and `second`
/// are paired in their order.
///
/// Where a median is not reached, or only just, there is whatever bound the two batches' own intervals give.
pub(crate) fn median(first: &Waits, second: &Waits, confidence: Confidence) -> Estimate {
    let pairs = first.games().min(second.games());
    let samples = [first, second].map(|waits| Resampler::new(waits.by_game()));
    let medians = |copies: &[usize]| Some((samples[0].median(copies)?, samples[1].median(copies)?));
    let mut copies = vec![1; first.games().max(second.games())];
    let estimate = medians(&copies).map(|(first, second)| second - first);
    let mut random = SplitMix64::seed_from_u64(pairs as u64);
    let resample = |_| {
        copies.fill(0);
        (0..pairs).for_each(|_| copies[(random.next_u64() % pairs as u64) as usize] += 1);
        medians(&copies)
    };
    let Some(resamples) = (0..RESAMPLES).map(resample).collect::<Option<Vec<_>>>() else {
        let [low, high] = bounds(first, confidence);
        let [second_low, second_high] = bounds(second, confidence);
        let less = |one: Option<f64>, other: Option<f64>| Some(one? - other?);
        return Estimate { estimate, low: less(second_low, high), high: less(second_high, low) };
    };
    let scatter = |of: fn(&(f64, f64)) -> f64| variance(&resamples.iter().map(of).collect::<Vec<_>>());
    // Pairs that all agree may be luck, so one pair's worth of the unpaired error is always kept.
    let error = (scatter(|(first, second)| second - first) + scatter(|pair| pair.0) / pairs as f64).sqrt();
    around(estimate, error, confidence.errors(pairs))
}

/// The ends of a median's interval. One that is out of reach lies past the end of most games.
fn bounds(waits: &Waits, confidence: Confidence) -> [Option<f64>; 2] {
    let curve = waits.survival();
    let Estimate { low, high, .. } = curve.median(confidence);
    let past_the_end = || {
        let mut ends: Vec<f64> = waits.all().map(|wait| wait.turn.into()).collect();
        ends.sort_by(f64::total_cmp);
        super::descriptive::quantile(&ends, 0.5).filter(|_| curve.falls_short(confidence))
    };
    [low.or_else(past_the_end), high]
}
