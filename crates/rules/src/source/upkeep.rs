//! Whether unit upkeep is written in gold, as in the stock game, or in hundredths of gold, as in K-Mod and its heirs.
//!
//! Only the DLL knows, so the files are read for signs. The *rates* are the define and each civic's gold for a unit.

use super::{DEFINES, Kind, Node, Source};

/// Regent's own define, which settles the question.
const UPKEEP_IN_HUNDREDTHS: &str = "UPKEEP_IN_HUNDREDTHS";
const PER_UNIT: &str = "INITIAL_GOLD_PER_UNIT";
const CIVIC_RATES: [&str; 2] = ["iGoldPerUnit", "iGoldPerMilitaryUnit"];
/// Defines that K-Mod brought, and that its heirs keep.
const K_MOD_DEFINES: [&str; 3] =
    ["GLOBAL_WARMING_INDEX_PER_CHANCE", "RELIGION_INFLUENCE_TIME_SCALE", "RELIGION_SPREAD_DIVISOR_BASE"];
/// From here a rate is nearer, by ratio, to the stock game's one gold as 100 than as 1.
const LARGE_RATE: u32 = 10;

impl Source {
    /// Why upkeep is taken to be in hundredths, if it is.
    pub fn sign_of_hundredths(&self) -> Option<String> {
        let defines = self.record(DEFINES)?;
        if let Some(typed) = defines.child(UPKEEP_IN_HUNDREDTHS) {
            let is_on = !typed.is_blank() && typed.text != "false";
            return is_on.then(|| format!("{UPKEEP_IN_HUNDREDTHS} is set"));
        }
        let size = |rate: &Node| rate.text.parse::<i32>().ok().map(i32::unsigned_abs).filter(|&size| size > 0);
        let per_unit = defines.child(PER_UNIT).and_then(size);
        let civics = self.table(Kind::Civic).iter().flat_map(|civic| CIVIC_RATES.map(|tag| civic.child(tag)));
        let rates: Vec<u32> = per_unit.into_iter().chain(civics.flatten().filter_map(size)).collect();
        let (&least, &most) = rates.iter().min().zip(rates.iter().max())?;
        match K_MOD_DEFINES.iter().find(|name| defines.child(name).is_some()) {
            Some(mark) if most >= LARGE_RATE => {
                Some(format!("{mark} shows a DLL that comes from K-Mod's, and a rate of upkeep is {most}"))
            }
            _ if least >= LARGE_RATE => Some(format!("every rate of upkeep is {least} or more")),
            _ => per_unit.filter(|&gold| gold >= 100).map(|gold| format!("{PER_UNIT} is {gold}")),
        }
    }
}
