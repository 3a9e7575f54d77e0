//! What an attack gains from the friends around its target.

use super::{percent, raised};
use crate::tables::Surrounding;

impl Surrounding {
    /// For one friend, `angle` eighths of a circle from the attacker. Its strength counts by the fourth root of its
    /// lead over the defender's, so even a weak one helps a little.
    pub fn of_friend(&self, angle: usize, strength: i64, defender: i64) -> i32 {
        let lead = strength as f64 / defender.max(1) as f64 - 1.0;
        let weight = 1.0 + libm::copysign(libm::sqrt(libm::sqrt(libm::fabs(lead))), lead);
        (f64::from(self.by_angle[angle.clamp(1, 4) - 1]) * weight) as i32
    }

    /// The percent that comes off the defender, from the sum over the friends.
    pub fn penalty(&self, sum: i32, enclose: i32, lunge: i32, dynamic_defense: i32) -> i32 {
        let pressed = raised(sum.min(self.most.saturating_add(enclose)), lunge);
        (pressed - percent(pressed, dynamic_defense.max(0))).max(0)
    }
}
