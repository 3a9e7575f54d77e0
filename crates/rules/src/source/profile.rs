//! Whose arithmetic gives the fields their meaning.

use crate::fault::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Profile {
    /// Civilization IV: Beyond the Sword 3.19.
    #[default]
    Bts,
    /// K-Mod 1.46.
    KMod,
    /// AdvCiv as of May 2021, which builds on K-Mod.
    AdvCiv,
    /// Caveman2Cosmos as of July 2019.
    C2c2019,
    /// Caveman2Cosmos since one `iSpeedPercent` replaced a speed's separate percentages.
    C2cLater,
    /// Civilization III: Conquests.
    Civ3,
    /// Vox Populi as of August 2020.
    Vp2020,
    /// Vox Populi 5.
    Vp5,
}

impl Profile {
    pub const ALL: [Self; 8] =
        [Self::Bts, Self::KMod, Self::AdvCiv, Self::C2c2019, Self::C2cLater, Self::Civ3, Self::Vp2020, Self::Vp5];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bts => "bts",
            Self::KMod => "kmod",
            Self::AdvCiv => "advciv",
            Self::C2c2019 => "c2c-2019",
            Self::C2cLater => "c2c-later",
            Self::Civ3 => "civ3",
            Self::Vp2020 => "vp-2020",
            Self::Vp5 => "vp-5",
        }
    }

    pub fn builds_on_kmod(self) -> bool {
        matches!(self, Self::KMod | Self::AdvCiv)
    }

    pub fn is_c2c(self) -> bool {
        matches!(self, Self::C2c2019 | Self::C2cLater)
    }

    pub fn is_vp(self) -> bool {
        matches!(self, Self::Vp2020 | Self::Vp5)
    }

    pub fn find(given: &str) -> Result<Self, Fault> {
        Self::ALL
            .into_iter()
            .find(|profile| profile.name().eq_ignore_ascii_case(given))
            .ok_or_else(|| Fault::new(format!("unknown profile \"{given}\"")).suggest(given, Self::ALL.map(Self::name)))
    }
}
