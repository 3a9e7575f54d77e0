//! Waits for what another process does.

use std::time::Duration;

pub fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| is_so()), "never so: {what}");
}
