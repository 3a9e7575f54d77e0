//! When to look at a batch that may stop early, and what risk each look may take.

/// Fewer games than this say too little about their own error to be worth a look.
const LEAST_GAMES: u64 = 24;
const MOST_EARLY_LOOKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub games: u64,
    pub risk: f64,
}

/// Looks at the budget, at half of it, at a quarter and so on, smallest first. Their risks sum to `risk`, so the chance
/// that any of their intervals misses is at most that, wherever the batch stops. The last look has half of it.
pub fn looks(budget: u64, risk: f64) -> Vec<Look> {
    let early: Vec<u64> = (1..=MOST_EARLY_LOOKS).rev().map(|n| budget >> n).filter(|&n| n >= LEAST_GAMES).collect();
    let last = Look { games: budget, risk: if early.is_empty() { risk } else { risk / 2.0 } };
    early.iter().map(|&games| Look { games, risk: risk / 2.0 / early.len() as f64 }).chain([last]).collect()
}
