//! Faith and beliefs, where religions spread by pressure.

use regent_rules::{BeliefId, BeliefKind, ReligionId, UnitClassId};

/// A player's.
#[derive(Clone, Debug, Default, Hash)]
pub struct Piety {
    pub faith: i32,
    pub pantheon: Option<BeliefId>,
    /// The kinds of belief that it has yet to choose, the next first.
    pub due: Vec<BeliefKind>,
    /// Those that its faith has brought.
    pub prophets: i32,
    pub hired: Vec<(UnitClassId, i32)>,
}

/// A city's.
#[derive(Clone, Debug, Default, Hash)]
pub struct Congregation {
    pub pressures: Vec<(ReligionId, i32)>,
    /// In the same order.
    pub followers: Vec<i32>,
    pub majority: Option<ReligionId>,
}

impl Congregation {
    pub fn followers_of(&self, religion: Option<ReligionId>) -> i32 {
        let place = self.pressures.iter().position(|&(listed, _)| Some(listed) == religion);
        place.and_then(|place| self.followers.get(place)).copied().unwrap_or(0)
    }
}
