//! `--option` as the inputs that stand for the same options.

use super::input::{DATED_YEAR, MILD};
use super::rules::Rule;
use regent_rules::Fault;
use regent_rules::source::option_switch;

/// The arguments, and a switch for each option that the rule has an input for and they do not name.
pub fn with_switches(rule: &Rule, arguments: &[String], options: &[String]) -> Result<Vec<String>, Fault> {
    let pairs = || super::given::pairs(arguments).filter_map(|pair| pair.split_once('='));
    let is_open =
        |name: &str| rule.inputs.iter().any(|it| it.name == name) && pairs().all(|(given, _)| given.trim() != name);
    let mut all = arguments.to_vec();
    for (option, _) in options.iter().map(|given| option_switch(given)).filter(|(_, is_on)| *is_on) {
        if option.ends_with("dated-tech-costs") && rule.inputs.contains(&DATED_YEAR) && is_open(DATED_YEAR.name) {
            return Err(Fault::new(format!("--option {option} needs {}=", DATED_YEAR.name)));
        }
        let name = if option == "mild-dated-tech-costs" { MILD.name.into() } else { option.replace('-', "_") };
        let switch = format!("{name}=1");
        if is_open(&name) && !all.contains(&switch) {
            all.push(switch);
        }
    }
    Ok(all)
}
