//! Waits for what another process does.

use std::time::Duration;

pub fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| is_so()), "never so: {what}");
}

/// A process that has ended and not been collected counts as gone.
pub fn is_gone(id: &str) -> bool {
    let state =
        std::process::Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().expect("this test needs ps");
    matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
}
