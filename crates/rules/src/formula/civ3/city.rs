//! The mood of a city's people.

use crate::formula::chain::given;
use crate::formula::{Formulas, Trace};
use crate::ids::CivicId;

/// All that bears on a city's mood.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faces {
    /// The citizens who are not specialists.
    pub workers: i32,
    /// From buildings.
    pub content: i32,
    /// From buildings, the whip and war.
    pub unhappy: i32,
    pub garrison: i32,
    /// From luxury spending and entertainers.
    pub bought: i32,
    pub luxuries: i32,
    pub has_market: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mood {
    pub happy: i32,
    pub content: i32,
    pub unhappy: i32,
    /// About how many more workers the city could keep in order.
    pub room: i32,
}

impl Mood {
    pub fn is_disorder(self) -> bool {
        self.unhappy > self.happy
    }
}

impl<T: Trace> Formulas<'_, T> {
    pub fn mood(&self, government: CivicId, faces: &Faces) -> Mood {
        let limit = self.of_government(government, self.rules.civics[government].government.police, "police");
        let police = self.from(given("garrison", faces.garrison)).at_most(limit).subtotal("police");
        let calm = self
            .from(self.of_own_level(self.own.own.content_citizens, "content_citizens"))
            .and(given("content faces from buildings", faces.content))
            .and(police)
            .and(given("unhappy faces", -i64::from(faces.unhappy)))
            .end_as("citizens kept content");
        let from_luxuries = match faces.has_market {
            true => given("luxuries, with a marketplace", market_faces(faces.luxuries)),
            false => given("luxuries", faces.luxuries),
        };
        let cheer =
            self.from(from_luxuries).and(given("luxury spending and entertainers", faces.bought)).end_as("happy faces");
        let content = calm.clamp(0, faces.workers);
        let cheered = cheer.clamp(0, content);
        let unhappy = faces.workers - content;
        // With nobody content left, it takes two faces to make a citizen happy.
        let left = (cheer - cheered).clamp(0, 2 * unhappy);
        Mood {
            happy: cheered + left / 2,
            content: content - cheered + left % 2,
            unhappy: unhappy - (left + 1) / 2,
            room: calm.saturating_add(cheer).saturating_sub(faces.workers),
        }
    }
}

/// Luxuries count 1, 1, 2, 2, 3, 3 and so on.
fn market_faces(luxuries: i32) -> i64 {
    (i64::from(luxuries) + 1).pow(2) / 4
}
