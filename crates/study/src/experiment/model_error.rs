//! How far simulated arrivals have been from the real game's, which no interval covers.

use regent_rules::source::Profile;
use serde::{Deserialize, Serialize};

/// The last line of the comparison that `regent fidelity` makes on stock Beyond the Sword.
const CIV4: ArrivalError = ArrivalError { typical_percent: 2.2, worst_percent: 4.6 };

/// The median and the largest of the errors of several arrivals, early or late.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArrivalError {
    pub typical_percent: f64,
    pub worst_percent: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelError {
    /// `None` where no arrival has been held against the real game.
    pub arrivals: Option<ArrivalError>,
    pub text: String,
}

impl ModelError {
    pub fn of(profile: Profile) -> Self {
        let ArrivalError { typical_percent, worst_percent } = CIV4;
        let measured = format!("typically {typical_percent}% off the real game's, and at worst {worst_percent}%");
        let (arrivals, known) = match profile {
            Profile::Bts => (Some(CIV4), format!("On stock Beyond the Sword, simulated arrivals are {measured}.")),
            Profile::Civ3 => (
                None,
                "How far these turns are from the real Civ3's is not known: only cities have been compared.".into(),
            ),
            Profile::KMod | Profile::AdvCiv => {
                (None, "How far these turns are from the real game's is not known: this mod has an AI of its own, and Regent's follows the stock one.".into())
            }
            _ if profile.is_c2c() => {
                (None, "How far these turns are from the real Caveman2Cosmos's is not known. Its few real games were far faster.".into())
            }
            _ => {
                (None, "Of the real Vox Populi's turns, only those of its database's first eras have been compared.".into())
            }
        };
        Self { arrivals, text: format!("The ranges allow for luck, but not for how Regent's AI differs. {known}") }
    }
}
