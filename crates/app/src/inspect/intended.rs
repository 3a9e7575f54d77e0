//! The findings that a mod's authors have marked as intended.

use crate::project::Setting;
use regent_formats::store::read_text;
use regent_formats::typed;
use regent_rules::lint::{Check, Finding};
use regent_rules::{Fault, Place};
use std::path::PathBuf;

/// `CODE` or `CODE:SUBJECT`, where a `*` in the subject stands for any text.
pub struct Mark {
    pub text: String,
    pub place: Place,
    check: Check,
    subject: String,
}

impl Mark {
    /// Those of the project and the flags, then one from each line of the files. A `#` starts a comment.
    pub fn read(project: &[Setting], flags: &[String], files: &[PathBuf]) -> Result<Vec<Self>, Fault> {
        let kept = project.iter().map(|setting| Self::parse(&setting.value, setting.place.clone()));
        let flagged = flags.iter().map(|text| Self::parse(text, Place { file: "--intended".into(), line: None }));
        let mut marks = kept.chain(flagged).collect::<Result<Vec<_>, _>>()?;
        for path in files {
            for (number, line) in (1..).zip(read_text(path, typed::MOST_BYTES)?.lines()) {
                let text = line.split('#').next().unwrap_or_default().trim();
                if !text.is_empty() {
                    marks.push(Self::parse(text, Place { file: path.display().to_string(), line: Some(number) })?);
                }
            }
        }
        Ok(marks)
    }

    fn parse(text: &str, place: Place) -> Result<Self, Fault> {
        let (code, subject) = text.split_once(':').map_or((text, "*"), |(code, subject)| (code.trim(), subject.trim()));
        match Check::ALL.iter().find(|check| check.code().eq_ignore_ascii_case(code)) {
            Some(&check) => Ok(Self { text: text.into(), place, check, subject: subject.into() }),
            None => Err(Fault::new(format!("unknown code \"{code}\""))
                .at(place)
                .hint("write CODE or CODE:SUBJECT, as a finding gives them")
                .suggest(code, Check::ALL.iter().map(|check| check.code()))),
        }
    }

    pub fn covers(&self, finding: &Finding) -> bool {
        self.check == finding.check && matches(&self.subject.to_lowercase(), &finding.subject.to_lowercase())
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    between.and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}
