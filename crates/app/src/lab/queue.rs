//! The jobs, which run one at a time since each takes every core. Each is kept on the disk, so that it outlasts the server.

use super::file_names::is_plain_name;
use super::requests::Task;
use super::status::{Job, Record, State};
use crate::problem::{Answer, Problem};
use regent_formats::store;
use regent_formats::typed::MOST_BYTES;
use regent_study::run::Onlooker;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const FOLDER: &str = ".jobs";

pub struct Queue {
    out: PathBuf,
    /// The oldest first.
    jobs: Mutex<Vec<Arc<Job>>>,
    worker: Sender<(Arc<Job>, Task)>,
}

fn file(out: &Path, id: usize) -> PathBuf {
    out.join(FOLDER).join(format!("{id}.json"))
}

fn keep(out: &Path, record: &Record) -> Answer<()> {
    store::refuse_link(&out.join(FOLDER))?;
    Ok(store::write_json(&file(out, record.id), record)?)
}

/// A record that cannot be written costs only its line in the list, and the run is whole without it.
fn enter(out: &Path, record: &mut Record, state: State) {
    record.state = state;
    _ = keep(out, record);
}

fn work(out: &Path, job: &Job, task: Task) {
    match &mut *job.record() {
        record if record.state == State::Waiting => enter(out, record, State::Running),
        _ => return,
    }
    let result =
        catch_unwind(AssertUnwindSafe(|| task(job))).unwrap_or_else(|_| Err(Problem::bad("Regent failed on this job")));
    let record = &mut *job.record();
    let state = match result {
        Ok(()) => State::Done,
        Err(_) if job.wants_to_stop() => State::Stopped,
        Err(problem) => {
            record.error = problem.faults.first().map(ToString::to_string);
            State::Failed
        }
    };
    enter(out, record, state);
}

impl Queue {
    /// With the jobs that an earlier server left. None is started again unasked.
    pub fn open(out: &Path) -> Arc<Self> {
        let files = out.join(FOLDER).read_dir().into_iter().flatten().flatten();
        let read = |path: PathBuf| serde_json::from_slice::<Record>(&store::read(&path, MOST_BYTES).ok()?).ok();
        let mut records: Vec<Record> =
            files.filter_map(|entry| read(entry.path())).filter(|it| is_plain_name(&it.name)).collect();
        records.sort_by_key(|record| record.id);
        for record in records.iter_mut().filter(|record| matches!(record.state, State::Waiting | State::Running)) {
            record.state = State::Interrupted;
        }
        let (worker, tasks) = channel::<(Arc<Job>, Task)>();
        let folder = out.to_owned();
        std::thread::spawn(move || tasks.into_iter().for_each(|(job, task)| work(&folder, &job, task)));
        Arc::new(Self {
            out: out.into(),
            jobs: Mutex::new(records.into_iter().map(|it| Arc::new(Job::new(it))).collect()),
            worker,
        })
    }

    fn jobs(&self) -> MutexGuard<'_, Vec<Arc<Job>>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn all(&self) -> Vec<Arc<Job>> {
        self.jobs().clone()
    }

    pub fn get(&self, id: usize) -> Answer<Arc<Job>> {
        self.all().into_iter().find(|job| job.record().id == id).ok_or_else(|| Problem::missing("job"))
    }

    /// `prepare` is given a new id and a test of whether a name is free. It may answer with an ended job's id, which is then replaced.
    pub fn add(
        &self,
        prepare: impl FnOnce(usize, &dyn Fn(&str) -> bool) -> Answer<(Record, Task)>,
    ) -> Answer<Arc<Job>> {
        let mut jobs = self.jobs();
        let first = jobs.iter().map(|job| job.record().id.saturating_add(1)).max().unwrap_or(0);
        // Another server may share the folder.
        let id = (first..usize::MAX).find(|&id| !file(&self.out, id).exists()).unwrap_or(0);
        let is_free = |name: &str| {
            self.out.join(name).symlink_metadata().is_err()
                && jobs.iter().all(|job| !job.record().name.eq_ignore_ascii_case(name))
        };
        let (record, task) = prepare(id, &is_free)?;
        if jobs.iter().any(|job| job.is_active() && job.record().id == record.id) {
            return Err(Problem::refused("that job has not ended").hint("wait for it, or stop it"));
        }
        keep(&self.out, &record)?;
        jobs.retain(|job| job.record().id != record.id);
        let job = Arc::new(Job::new(record));
        jobs.push(job.clone());
        self.worker.send((job.clone(), task)).map_err(|_| Problem::crashed())?;
        Ok(job)
    }

    pub fn stop(&self, job: &Job) {
        let record = &mut *job.record();
        match record.state {
            State::Waiting => enter(&self.out, record, State::Stopped),
            State::Running => job.ask_to_stop(),
            _ => {}
        }
    }

    /// Takes an ended job off the list. Its run stays.
    pub fn forget(&self, id: usize) -> Answer<()> {
        if self.get(id)?.is_active() {
            return Err(Problem::refused("stop the job first"));
        }
        self.jobs().retain(|job| job.record().id != id);
        let path = file(&self.out, id);
        store::refuse_link(&self.out.join(FOLDER))?;
        Ok(std::fs::remove_file(&path).map_err(|error| store::unwritable(&path, error))?)
    }
}
