//! Regent started by a double click: it opens the site.

use crate::console::Console;
use crate::flags::REPORTS;
use crate::outcome::{Outcome, Verdict};
use regent_app::lab::{Settings, desktop_folder};
use regent_app::live::Rulesets;
use regent_app::progress::ProgressSink;
use regent_formats::{DEFAULT_RULES, Recipe};
use regent_web::{Folders, Server, USUAL_PORT};
use std::time::Duration;

/// There may be no window to close, so the server must end by itself.
const PATIENCE: Duration = Duration::from_secs(30 * 60);

/// Explorer gives the program a console of its own, in which nothing has been written.
#[cfg(windows)]
pub fn is_double_click() -> bool {
    winapi_util::console::screen_buffer_info(winapi_util::HandleRef::stdout())
        .is_ok_and(|it| it.cursor_position() == (0, 0))
}

/// Finder runs the program in a new Terminal by its whole path. Other desktops give it no terminal at all, as a script
/// does too, but a script on a server has no display.
#[cfg(not(windows))]
pub fn is_double_click() -> bool {
    use std::env::{args_os, current_dir, home_dir, var_os};
    use std::io::{IsTerminal, stderr, stdin, stdout};
    if cfg!(target_os = "macos") {
        let is_by_path = args_os().next().is_some_and(|program| std::path::Path::new(&program).is_absolute());
        return is_by_path
            && var_os("TERM_PROGRAM").is_some_and(|it| it == "Apple_Terminal")
            && current_dir().ok() == home_dir();
    }
    let has_terminal = stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal();
    !has_terminal && ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| var_os(name).is_some_and(|it| !it.is_empty()))
}

pub fn open_in_browser(console: &Console, url: &str) {
    let opened = match std::env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => open::with_detached(url, browser),
        None => open::that_detached(url),
    };
    if let Err(error) = opened {
        console.note(&format!("No browser could be started ({error}). Open the address yourself."));
    }
}

pub fn run(console: &Console) -> Outcome {
    let folder = desktop_folder();
    let folders = Folders { runs: Vec::new(), saves: folder.join("saves"), out: folder.join("runs") };
    let rulesets = Rulesets::open(Recipe::new(DEFAULT_RULES), console)?;
    let server = Server::bind(&[USUAL_PORT, 0], rulesets, Settings::read()?, folders, REPORTS)?;
    let url = server.lab_url();
    console.note(&format!("Regent is in your browser, at {url}\nTo end it, press Quit there or close this window."));
    open_in_browser(console, &url);
    server.quit_when_idle(PATIENCE);
    server.run()?;
    Ok(Verdict::Done)
}
