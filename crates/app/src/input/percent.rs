//! A tolerance as it is typed.

pub fn tolerance(given: &str) -> Result<f64, &'static str> {
    let percent = given.trim_end_matches('%').parse().ok();
    percent.filter(|percent| (0.1..=50.0).contains(percent)).ok_or("give a percentage from 0.1 to 50")
}
