//! From the names that a player sees, in any language, back to types.

use crate::civ4::xml_files;
use crate::store::read_text_bytes;
use crate::text::Text;
use crate::typed::simplified;
use crate::xml;
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const KINDS: [Kind; 6] = [Kind::Tech, Kind::Era, Kind::Civilization, Kind::Level, Kind::Speed, Kind::World];
/// The "language" of the types themselves and of descriptions that are no text keys.
const OWN: &str = "";

/// For each kind, language and simplified name, the types that go by it.
#[derive(Default)]
pub struct DisplayNames {
    types: BTreeMap<(Kind, String), BTreeMap<String, BTreeSet<String>>>,
    /// Of text files that could not be read.
    pub warnings: Vec<Fault>,
}

impl DisplayNames {
    pub fn read(source: &Source) -> Self {
        let mut names = Self::default();
        let records = || KINDS.into_iter().flat_map(|kind| source.table(kind).iter().map(move |record| (kind, record)));
        let key = |record: &Node| record.child("Description").map(|key| key.text.to_string()).unwrap_or_default();
        let texts = names.texts(source, &records().map(|(_, record)| key(record)).collect());
        for (kind, record) in records() {
            let key = key(record);
            let short = record.name.split_once('_').map_or("", |(_, short)| short);
            let stem =
                key.strip_prefix("TXT_KEY_").and_then(|rest| rest.split_once('_')).map_or(&*key, |(_, stem)| stem);
            let own = [&record.name, short, &key, stem].map(|name| (OWN, name));
            let translated = texts.get(&key).into_iter().flat_map(|text| &text.children).filter(|it| it.name != "Tag");
            // A language may give several forms, and its gender beside them.
            let forms = translated.flat_map(|language| {
                let text = &language.child("Text").unwrap_or(language).text;
                text.split(':').chain([text.as_str()]).map(|form| (language.name.as_str(), form))
            });
            for (language, name) in own.into_iter().chain(forms).filter(|(_, name)| !simplified(name).is_empty()) {
                let by_name = names.types.entry((kind, language.into())).or_default();
                by_name.entry(simplified(name)).or_default().insert(record.name.to_string());
            }
        }
        names
    }

    /// The wanted entries of every text file. One in a higher layer, or in a later file, replaces another.
    fn texts(&mut self, source: &Source, wanted: &BTreeSet<String>) -> BTreeMap<String, Node> {
        let mut texts = BTreeMap::new();
        for root in source.layers.iter().filter_map(|layer| layer.root.as_ref()) {
            let mut files = xml_files(root).unwrap_or_default();
            files.retain(|file| file.to_lowercase().contains("text"));
            files.sort_by_key(|file| file.to_lowercase().contains("/modules/"));
            for file in files {
                let entries = entries(&root.join(file)).map_err(|fault| self.warnings.push(fault)).unwrap_or_default();
                let tagged =
                    entries.into_iter().filter_map(|entry| Some((entry.child("Tag")?.text.to_string(), entry)));
                texts.extend(tagged.filter(|(tag, _)| wanted.contains(tag)));
            }
        }
        texts
    }

    /// The types that each of a log's names may stand for. A log has one language: the one that knows most of them.
    pub fn resolve<'n>(&self, kind: Kind, names: &BTreeSet<&'n str>) -> BTreeMap<&'n str, &BTreeSet<String>> {
        let mut languages: Vec<_> = self.types.iter().filter(|((own, _), _)| *own == kind).collect();
        let simple: Vec<(&str, String)> = names.iter().map(|&name| (name, simplified(name))).collect();
        languages.sort_by_cached_key(|((_, language), types)| {
            (language == OWN, simple.iter().filter(|(_, name)| !types.contains_key(name)).count())
        });
        let types_of = |name: &String| languages.iter().find_map(|(_, types)| types.get(name));
        simple.iter().filter_map(|(name, simple)| Some((*name, types_of(simple)?))).collect()
    }

    /// The one type with that name.
    pub fn find(&self, kind: Kind, name: &str) -> Option<String> {
        self.resolve(kind, &[name].into()).remove(name).filter(|types| types.len() == 1)?.first().cloned()
    }
}

fn entries(path: &Path) -> Result<Vec<Node>, Fault> {
    let text = Text::decode(&read_text_bytes(path)?);
    if text.text.contains("<TEXT") {
        xml::records(&text, 0, "TEXT").map_err(|broken| broken.in_file(path))
    } else {
        Ok(Vec::new())
    }
}
