//! Another program, run for one game in a folder of its own. The program and the folder go when the game ends, or when Regent does.

use regent_rules::Fault;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const MOST_OUTPUT: u64 = 64 << 20;

pub struct GameProcess {
    folder: TempDir,
    /// Leads the process group of all that is started here.
    guard: Option<Child>,
    child: Option<Child>,
}

impl GameProcess {
    pub const OUTPUT: &str = "regent-output.txt";
    pub const ERRORS: &str = "regent-errors.txt";

    pub fn new() -> Result<Self, Fault> {
        let folder = tempfile::Builder::new().prefix("regent-game-").tempdir().map_err(no_room)?;
        Ok(Self { guard: guard(folder.path()).map_err(no_room)?, folder, child: None })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Fault> {
        let path = self.path().join(name);
        let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&path, bytes));
        written.map(|()| path).map_err(no_room)
    }

    /// What a file holds so far. One that is missing holds nothing.
    pub fn read(&self, name: &str) -> String {
        let mut bytes = Vec::new();
        let _ = File::open(self.path().join(name)).and_then(|file| file.take(MOST_OUTPUT).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Gives a command files for its streams, which unlike pipes never fill up.
    pub fn connect(&self, command: &mut Command, input: &[u8]) -> Result<(), Fault> {
        let input = File::open(self.write("regent-input.txt", input)?).map_err(no_room)?;
        let [output, errors] = [Self::OUTPUT, Self::ERRORS].map(|name| File::create(self.path().join(name)));
        command.stdin(input).stdout(output.map_err(no_room)?).stderr(errors.map_err(no_room)?);
        Ok(())
    }

    pub fn start(&mut self, command: &mut Command) -> Result<(), Fault> {
        #[cfg(unix)]
        if let Some(guard) = &self.guard {
            std::os::unix::process::CommandExt::process_group(command, guard.id().cast_signed());
        }
        let program = command.get_program().display().to_string();
        let unstarted = |error| {
            Fault::new(format!("could not be started: {error}"))
                .hint("check the path, and that the file is a program")
                .in_file(program, None)
        };
        self.child = Some(command.spawn().map_err(unstarted)?);
        Ok(())
    }

    /// Until the program ends, or `has_enough`, in which case there is no status.
    pub fn wait(
        &mut self,
        limit: Duration,
        mut has_enough: impl FnMut(&Self) -> Result<bool, Fault>,
    ) -> Result<Option<ExitStatus>, Fault> {
        const LONGEST_PAUSE: Duration = Duration::from_secs(1);
        let started = Instant::now();
        loop {
            let ended = self.child.as_mut().map(Child::try_wait).transpose().map_err(no_room)?.flatten();
            if ended.is_some() || has_enough(self)? {
                return Ok(ended);
            }
            let size = |name| self.path().join(name).metadata().map_or(0, |file| file.len());
            if size(Self::OUTPUT).max(size(Self::ERRORS)) > MOST_OUTPUT {
                return Err(Fault::new(format!("it printed more than {} MiB", MOST_OUTPUT >> 20)));
            }
            if started.elapsed() > limit {
                let cause = format!("it was stopped at the time limit of {} s", limit.as_secs());
                return Err(Fault::new(cause).hint("--time-limit gives it longer"));
            }
            // The pause grows with the game, so that a short one ends promptly and a long one is polled seldom.
            std::thread::sleep((started.elapsed() / 25).clamp(Duration::from_millis(1), LONGEST_PAUSE));
        }
    }
}

/// A temporary folder that goes even if Regent is killed.
pub struct Scratch(GameProcess);

impl Scratch {
    pub fn new() -> Result<Self, Fault> {
        GameProcess::new().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for GameProcess {
    fn drop(&mut self) {
        // Either may have ended already. Waiting for the guard closes its input, which is its signal.
        self.child.iter_mut().for_each(|child| _ = child.kill());
        self.child.iter_mut().chain(&mut self.guard).for_each(|child| _ = child.wait());
    }
}

/// Waits for its input to close, which it does however Regent ends. It then stops its group, so that nothing
/// writes there any more, and removes the folder.
fn guard(folder: &Path) -> io::Result<Option<Child>> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "read line; trap '' TERM; kill 0; rm -rf -- \"$0\"; kill -s KILL 0"]).arg(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    cfg!(unix).then(|| command.spawn()).transpose()
}

fn no_room(error: io::Error) -> Fault {
    Fault::new(format!("no game can be started here: {error}"))
        .hint("make room there, or set TMPDIR to another folder")
        .in_file(std::env::temp_dir().display(), None)
}

/// The end of what a program printed, for a message.
pub fn last_words(output: &str) -> String {
    const MOST_CHARACTERS: usize = 300;
    let last = output.lines().map(|line| line.trim_start_matches('>').trim()).rfind(|line| !line.is_empty());
    last.map_or(String::new(), |line| format!(": {}", line.chars().take(MOST_CHARACTERS).collect::<String>()))
}
