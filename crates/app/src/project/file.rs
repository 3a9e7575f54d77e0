//! From a project file's text to its settings.

use super::keys::{DECLARATION, FORMAT, Key, Section, Shape, TARGET};
use super::setting::{Setting, is_builtin};
use regent_formats::store::read_text;
use regent_formats::text::Text;
use regent_formats::typed;
use regent_rules::{Fault, Place};
use std::ops::Range;
use std::path::Path;
use toml_edit::{Item, TableLike, Value};

pub fn read_project(path: &Path) -> Result<Vec<Setting>, Fault> {
    let reader = Reader { path, text: Text::decode(read_text(path, typed::MOST_BYTES)?.as_bytes()) };
    let document = typed::versioned_toml(&reader.text, &path.display().to_string(), "project", FORMAT)?;
    reader.section(Section::Top, document.as_table())
}

/// A key of a table, its value, and where the key stands.
type Entry<'i> = (&'i str, &'i Item, Option<Range<usize>>);

struct Reader<'p> {
    path: &'p Path,
    text: Text,
}

impl Reader<'_> {
    fn place(&self, span: Option<Range<usize>>) -> Place {
        Place { file: self.path.display().to_string(), line: span.map(|span| self.text.line(span.start)) }
    }

    fn fault(&self, span: Option<Range<usize>>, cause: impl Into<String>) -> Fault {
        Fault::new(cause).at(self.place(span))
    }

    fn section(&self, section: Section, table: &dyn TableLike) -> Result<Vec<Setting>, Fault> {
        let mut settings: Vec<Setting> = Vec::new();
        for (given, item) in table.iter().filter(|&(name, _)| (section, name) != (Section::Top, "format")) {
            let name = given.to_lowercase().replace('-', "_");
            let span = table.key(given).and_then(|key| key.span());
            let inner = Section::NAMED.into_iter().find(|inner| section == Section::Top && inner.name() == name);
            if let Some(inner) = inner {
                let unfit = || self.fault(span, format!("{name} must be a table: write [{name}]"));
                settings.extend(self.section(inner, item.as_table_like().ok_or_else(unfit)?)?);
            } else if (section, name.as_str()) == (Section::Top, Section::Fields.name()) {
                settings.extend(self.declarations(item)?);
            } else if section == Section::Targets {
                let turns = self.values(&TARGET, given, item)?;
                settings.extend(turns.into_iter().map(|it| Setting { value: format!("{given}={}", it.value), ..it }));
            } else {
                let key = section.keys().find(|key| key.name == name);
                let key = key.ok_or_else(|| unknown(section, &name).at(self.place(span.clone())))?;
                if settings.iter().any(|earlier| earlier.key == key) {
                    return Err(self.fault(span, format!("{name} is given twice")));
                }
                settings.extend(self.values(key, given, item)?);
            }
        }
        Ok(settings)
    }

    fn entries<'i>(&self, item: &'i Item) -> Result<Vec<Entry<'i>>, Fault> {
        let unfit = || self.fault(item.span(), "a declaration is a table").hint("write [fields.building.iRiverFood]");
        let table = item.as_table_like().ok_or_else(unfit)?;
        Ok(table.iter().map(|(name, item)| (name, item, table.key(name).and_then(|key| key.span()))).collect())
    }

    fn declarations(&self, tables: &Item) -> Result<Vec<Setting>, Fault> {
        let mut settings = Vec::new();
        for (table, fields, _) in self.entries(tables)? {
            for (field, terms, span) in self.entries(fields)? {
                let mut value = format!("{table}.{field}");
                for (term, item, span) in self.entries(terms)? {
                    let word = item
                        .as_str()
                        .map(|it| it.trim().replace(' ', "_"))
                        .or(item.as_integer().map(|it| it.to_string()));
                    let unfit = || self.fault(span, format!("{term} must be a word in quotes, or a whole number"));
                    value += &format!(" {term}={}", word.ok_or_else(unfit)?);
                }
                settings.push(Setting { key: &DECLARATION, value, place: self.place(span) });
            }
        }
        Ok(settings)
    }

    /// A single value counts as a list of one.
    fn values(&self, key: &'static Key, name: &str, item: &Item) -> Result<Vec<Setting>, Fault> {
        let unfit = |span| self.fault(span, format!("{name} must be {}", expected(key)));
        let values = match item.as_value().ok_or_else(|| unfit(item.span()))? {
            Value::Array(items) if key.is_list => items.iter().collect(),
            single => vec![single],
        };
        let setting = |value: &Value| {
            let text = match (key.shape, value) {
                (Shape::Path, Value::String(path)) if path.value().contains(char::is_control) => {
                    return Err(self
                        .fault(value.span(), "this path holds a control character")
                        .hint(typed::BACKSLASHES));
                }
                (Shape::Path, Value::String(path)) => self.located(path.value()),
                (Shape::Text | Shape::Amount, Value::String(text)) => text.value().trim().into(),
                (Shape::Count | Shape::Amount, Value::Integer(number)) => number.value().to_string(),
                (Shape::Amount, Value::Float(number)) => number.value().to_string(),
                _ => return Err(unfit(value.span())),
            };
            Ok(Setting { key, value: text, place: self.place(value.span()) })
        };
        values.into_iter().map(setting).collect()
    }

    /// A path of the file's, as seen from the working folder.
    fn located(&self, given: &str) -> String {
        // A project that was written on Windows is also checked out elsewhere.
        let portable = given.replace('\\', std::path::MAIN_SEPARATOR_STR);
        let folder = self.path.parent().unwrap_or(Path::new(""));
        // A report should name the mod, and not ".".
        if is_builtin(given) || (folder.as_os_str().is_empty() && Path::new(&portable).file_name().is_some()) {
            return portable;
        }
        let path = folder.join(portable);
        std::path::absolute(path.join(".")).unwrap_or(path).components().as_path().display().to_string()
    }
}

fn expected(key: &Key) -> &'static str {
    match key.shape {
        Shape::Count if key.is_list => "a list of whole numbers, as [2, 2]",
        _ if key.is_list => "a list of texts, as [\"one\", \"two\"]",
        Shape::Text | Shape::Path => "a text in quotes",
        Shape::Count => "a whole number, without quotes",
        Shape::Amount => "a number, or a percentage in quotes",
    }
}

fn unknown(section: Section, name: &str) -> Fault {
    let fault = Fault::new(format!("unknown key \"{name}\""));
    let tables =
        Section::NAMED.into_iter().chain([Section::Fields]).map(Section::name).filter(|_| section == Section::Top);
    match super::keys::KEYS.iter().find(|key| key.name == name).map(|key| key.section) {
        Some(Section::Top) => fault.hint("it belongs above the first [heading]"),
        Some(home) => fault.hint(format!("it belongs under [{}]", home.name())),
        None => fault.suggest(name, section.keys().map(|key| key.name).chain(tables)),
    }
}
