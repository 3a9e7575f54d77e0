//! Chooses the level, speed and world on which an edit to one of them can show.

use crate::input::ScaleRequest;
use regent_rules::source::Kind;
use regent_rules::{Id, LevelId};
use regent_study::analysis::compare::Difference;
use regent_study::experiment::{Study, Unplayed};

/// For each of the three that the request leaves open: the first edited record, unless the games use one as they are.
pub fn scale_that_shows(asked: &ScaleRequest, baseline: &Study, differences: &[&Difference]) -> ScaleRequest {
    let edited = |kind: Kind| {
        let place = |it: &Difference| baseline.source.position(it.record()).filter(|found| found.0 == kind);
        let of_kind = || differences.iter().filter(|it| it.key.contains('.') && place(it).is_some());
        let is_playable = |index| kind != Kind::Level || baseline.compiled.rules.is_playable_level(LevelId::new(index));
        let idle = of_kind().filter(|it| it.unplayed.as_deref() == Some(Unplayed::IDLE));
        let first = idle.filter_map(|it| place(it)).map(|(_, index)| index).filter(|&index| is_playable(index)).min();
        first
            .filter(|_| !of_kind().any(|it| it.is_played()))
            .map(|index| baseline.source.table(kind)[index].name.to_string())
    };
    let unless_asked = |asked: &Option<String>, kind| edited(kind).filter(|_| asked.is_none());
    ScaleRequest {
        level: unless_asked(&asked.level, Kind::Level),
        speed: unless_asked(&asked.speed, Kind::Speed),
        world: unless_asked(&asked.world, Kind::World),
    }
}
