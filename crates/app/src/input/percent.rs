//! Percentages as they are typed.

pub fn tolerance(given: &str) -> Result<f64, &'static str> {
    let percent = given.trim_end_matches('%').parse().ok();
    percent.filter(|percent| (0.1..=50.0).contains(percent)).ok_or("give a percentage from 0.1 to 50")
}

pub fn share(given: &str) -> Result<f64, &'static str> {
    let (number, whole) = given.strip_suffix('%').map_or((given, 1.0), |percent| (percent, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("give a share from 0 to 1, or from 0% to 100%")
}

pub fn worth(given: &str) -> Result<f64, &'static str> {
    let percent = given.trim().trim_end_matches('%').parse().ok();
    percent.filter(|percent| (-99.0..=1000.0).contains(percent)).ok_or("give a percentage from -99 to 1000")
}
