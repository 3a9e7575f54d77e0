//! Keeps each tech at least as dear as the prerequisites that it was as dear as before.

use super::cost::Cost;
use regent_rules::{Ruleset, TechId};

/// `later` must stay at least `ratio` times `earlier`. Both are places in a list of costs.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub earlier: usize,
    pub later: usize,
    pub ratio: f64,
}

#[derive(Debug, Default)]
pub struct CostOrder {
    links: Vec<Link>,
    /// The most that each cost may be, given the fixed costs after it.
    ceilings: Vec<f64>,
}

/// Each prerequisite with the tech that needs it, the alternatives included.
pub fn prerequisites(rules: &Ruleset) -> impl Iterator<Item = (TechId, TechId)> {
    rules.techs.iter().flat_map(|(id, tech)| tech.needs_all.iter().chain(&tech.needs_one).map(move |&need| (need, id)))
}

impl CostOrder {
    /// Takes the links that hold in the old costs.
    pub fn new(costs: &[Cost], links: impl Iterator<Item = Link>) -> Self {
        let old = |place: usize| f64::from(costs[place].old);
        let holds = |link: &Link| old(link.earlier) > 0.0 && old(link.later) >= link.ratio * old(link.earlier);
        let mut links: Vec<Link> = links.filter(holds).collect();
        // In this order one pass settles most of them.
        links.sort_by_key(|link| costs[link.earlier].old);
        let own_ceiling = |cost: &Cost| if cost.is_fixed { cost.old.into() } else { f64::INFINITY };
        let mut ceilings: Vec<f64> = costs.iter().map(own_ceiling).collect();
        settle(&mut ceilings, links.iter().rev(), |ceilings, link| {
            let most = ceilings[link.later] / link.ratio;
            (most < ceilings[link.earlier]).then_some((link.earlier, most))
        });
        for (ceiling, cost) in ceilings.iter_mut().zip(costs).filter(|(ceiling, _)| ceiling.is_finite()) {
            let step = cost.rounding.step(*ceiling, usize::MAX);
            *ceiling = ((*ceiling / step).floor() * step).max(cost.old.into());
        }
        Self { links, ceilings }
    }

    /// Raises costs as little as the order takes. `round_up` is given a cost's place and the least that it may be.
    pub fn restore(&self, values: &mut [f64], round_up: impl Fn(usize, f64) -> f64) {
        values.iter_mut().zip(&self.ceilings).for_each(|(value, ceiling)| *value = value.min(*ceiling));
        settle(values, self.links.iter(), |values, link| {
            let least = link.ratio * values[link.earlier];
            let raised = (values[link.later] < least).then(|| round_up(link.later, least))?;
            Some((link.later, raised.min(self.ceilings[link.later]))).filter(|&(later, raised)| raised > values[later])
        });
    }
}

/// Makes the change that each link asks for, until none asks for any. A cycle of prerequisites cannot keep it going.
fn settle<'l>(
    values: &mut [f64],
    links: impl Iterator<Item = &'l Link> + Clone,
    change: impl Fn(&[f64], &Link) -> Option<(usize, f64)>,
) {
    for _ in 0..values.len() {
        let mut is_settled = true;
        for link in links.clone() {
            if let Some((place, value)) = change(values, link) {
                values[place] = value;
                is_settled = false;
            }
        }
        if is_settled {
            return;
        }
    }
}
