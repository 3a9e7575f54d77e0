//! Starting, following and stopping a job.

use super::command::{arguments, typed};
use super::file_names::is_plain_name;
use super::flags::Flags;
use super::mods::project_of;
use super::requests::{Resolved, Task, task};
use super::status::{Job, JobKind, JobRequest, Record, State};
use super::workbench::Lab;
use crate::batch::BatchRequest;
use crate::live::OfferedRules;
use crate::live::watch::runs;
use crate::problem::{Answer, Problem};
use regent_study::record::files;
use regent_study::setup::playable_levels;
use serde_json::{Value, json};
use std::path::PathBuf;

impl JobKind {
    /// The command that does it, and what its runs are called.
    fn words(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::Simulate => (&["simulate"], "simulation"),
            Self::Pace => (&["calibrate"], "pace"),
            Self::Compare => (&["compare"], "comparison"),
            Self::Levels => (&["levels"], "levels"),
            Self::Ladder => (&["calibrate", "--ladder"], "even-levels"),
            Self::Leaders => (&["leaders", "--measure"], "leaders"),
            Self::Balance => (&["balance"], "balance"),
            Self::Tune => (&["tune"], "tuning"),
            Self::Observe => (&["observe"], "real-games"),
            Self::Advise => (&["calibrate", "--observed"], "advice"),
            Self::Calendar => (&["calendar", "--fit"], "calendar"),
        }
    }
}

/// The games that a job plays at most, if its settings tell.
fn most_games(JobRequest { job, flags, .. }: &JobRequest, offered: &OfferedRules) -> Option<u64> {
    let mut flags = flags.clone();
    let games: u64 = flags.text("games").ok()??.parse().ok()?;
    let sides = match job {
        JobKind::Compare => 1 + flags.names_in("sweep").len().max(1),
        JobKind::Levels if !flags.list("ablate").is_empty() => return None,
        JobKind::Levels => match flags.names_in("levels").len() {
            0 => playable_levels(&offered.rules().ok()?.tables).len(),
            named => named,
        },
        _ => 1,
    };
    games.checked_mul(sides as u64)
}

impl Lab {
    /// The job's task, and the arguments of the command that does the same.
    fn prepare(
        &self,
        request: &JobRequest,
        offered: &OfferedRules,
        out: Option<PathBuf>,
    ) -> Answer<(Task, Vec<String>)> {
        let mut flags = request.flags.clone();
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        let mut files = Vec::new();
        if matches!(request.job, JobKind::Observe | JobKind::Advise) {
            let earlier = flags.list("run").into_iter().map(|id| runs::folder(&self.runs, &id));
            let dropped = flags.list("file").into_iter().map(|id| self.uploaded(&id));
            files = earlier.chain(dropped).map(|path| path.map(absolute)).collect::<Answer<_>>()?;
        }
        let against = if request.job == JobKind::Compare { flags.text("against")? } else { None };
        let against = against.map(|id| self.reopen(&id)).transpose()?.map(|other| other.recipe.absolute().rules);
        let engine_path = self.settings.engine_path.clone();
        let shown = self.shown(request.job, flags.clone(), &files, &against, offered);
        let batch = BatchRequest { out, ..BatchRequest::new(offered.recipe.absolute(), self.reports) };
        Ok((task(request.job, flags, Resolved { batch, files, against, engine_path })?, shown))
    }

    fn shown(
        &self,
        kind: JobKind,
        mut flags: Flags,
        files: &[PathBuf],
        against: &Option<String>,
        offered: &OfferedRules,
    ) -> Vec<String> {
        let has = |flags: &Flags, names: &[&str]| flags.names().any(|name| names.contains(&name));
        let mut start: Vec<String> = kind.words().0.iter().map(|&word| word.into()).collect();
        start.extend(
            files.iter().map(|path| path.display().to_string()).chain(flags.list("key")).chain(flags.list("levels")),
        );
        start.extend((kind == JobKind::Levels && !has(&flags, &["ablate"])).then(|| "--measure".into()));
        if let Some(against) = against {
            flags.set("against", vec![against.clone()]);
        }
        if let Some(program) = self.settings.engine_path.as_ref().filter(|_| has(&flags, &["engine", "confirm-with"])) {
            flags.set("engine-path", vec![program.display().to_string()]);
        }
        arguments(start, &flags, &offered.recipe, !project_of(&offered.recipe).is_empty())
    }

    /// Checks the settings as far as that needs no game, and starts nothing.
    pub fn command(&self, request: &JobRequest) -> Answer {
        let (_, arguments) = self.prepare(request, &*self.reopen(&request.rules)?, None)?;
        Ok(json!({ "command": typed(&arguments), "arguments": arguments }))
    }

    pub fn start(&self, request: JobRequest) -> Answer {
        let wanted = request.name.clone().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        if wanted.as_deref().is_some_and(|name| !is_plain_name(name)) {
            return Err(Problem::bad("a run's name has up to 100 letters, digits, spaces and - _ . , ( ) +"));
        }
        let stem = wanted.clone().unwrap_or(request.job.words().1.into());
        self.enqueue(request, |id, is_free| {
            let numbered = (1 + usize::from(wanted.is_some())..).map(|number| format!("{stem}-{number}"));
            (id, wanted.clone().into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default())
        })
    }

    /// Goes on in the same folder, whose games are not played again.
    pub fn resume(&self, id: usize) -> Answer {
        let Record { name, request, .. } = self.queue.get(id)?.record().clone();
        regent_formats::store::refuse_link(&self.out.join(&name))?;
        self.enqueue(request, |_, _| (id, name))
    }

    fn enqueue(
        &self,
        request: JobRequest,
        name: impl FnOnce(usize, &dyn Fn(&str) -> bool) -> (usize, String),
    ) -> Answer {
        let offered = self.reopen(&request.rules)?;
        let most = most_games(&request, &offered);
        let job = self.queue.add(|id, is_free| {
            let (id, name) = name(id, is_free);
            let (task, arguments) = self.prepare(&request, &offered, Some(self.out.join(&name)))?;
            let (rules_name, command) = (offered.name.clone(), typed(&arguments));
            Ok((Record { id, name, request, rules_name, command, most, state: State::Waiting, error: None }, task))
        })?;
        Ok(self.document(&job))
    }

    fn document(&self, job: &Job) -> Value {
        let mut document = job.document();
        let folder = self.out.join(&job.record().name);
        let has_run = [files::MANIFEST, files::RESULT].iter().any(|name| folder.join(name).exists());
        document["run"] = has_run.then(|| runs::id_of(&folder)).into();
        document
    }

    pub fn job(&self, id: usize) -> Answer {
        Ok(self.document(&*self.queue.get(id)?))
    }

    /// The oldest first.
    pub fn jobs(&self) -> Vec<Value> {
        self.queue.all().iter().map(|job| self.document(job)).collect()
    }

    pub fn stop(&self, id: usize) -> Answer {
        self.queue.stop(&*self.queue.get(id)?);
        self.job(id)
    }

    pub fn forget(&self, id: usize) -> Answer<()> {
        self.queue.forget(id)
    }
}
