//! RON to a design. It reads on past a bad field, so that every fault is reported at once.

use super::fields::{self, Field, Setting};
use super::outline::{Entry, Group, Spans};
use super::reading::Reading;
use super::rows::{self, Width};
use super::span::{Fatal, Span, fatal, span_of};
use super::{lexical, syntax_error};
use crate::level::{Design, GhostSettings, Maze, Number, RuleSettings, Tile};
use crate::level::{Kind, Place, Problems};

/// The newest version of the level format that this build reads.
const FORMAT_VERSION: u32 = 2;
/// The level's fields that have readers of their own.
const SECTIONS: [&str; 4] = ["version", "maze", "ghosts", "rules"];

pub(super) fn level(text: &str) -> Result<Reading, Fatal> {
    let mut reader = Reader { text, spans: Spans::default(), faults: Problems::default() };
    let root = Group::record(text, 0..text.len(), ["Level", "level", "LEVEL"]).map_err(|error| {
        // A newer format may have new syntax too.
        let newer = stated_version(text).and_then(|version| reader.version(version).err());
        newer.unwrap_or_else(|| syntax_error::explain(text, &error))
    })?;
    if let Some(version) = root.get(text, "version") {
        reader.version(version.value.clone())?;
    }
    let mut design = Design::new(reader.maze(&root)?);
    reader.fields(&root, &mut fields::of_level(&mut design), &SECTIONS);
    if let Some(entry) = root.get(text, "rules") {
        reader.spans.rules =
            reader.record(entry, ["Rules", "rules", "RULES"], &mut fields::of_rules(&mut design.rules));
    }
    if let Some(entry) = root.get(text, "ghosts") {
        reader.ghosts(entry, &mut design);
    }
    Ok(Reading { spans: Spans { level: root, ..reader.spans }, faults: reader.faults, ..Reading::of(design) })
}

/// The digits after `version:`, in a text that does not parse.
fn stated_version(text: &str) -> Option<Span> {
    let after_name = lexical::code(text, 0..text.len())
        .find_map(|token| text[token.start..].strip_prefix("version:"))?
        .trim_start();
    let digits = after_name
        .split(|letter: char| !letter.is_ascii_digit())
        .next()
        .filter(|digits| !digits.is_empty())?;
    Some(span_of(text, digits))
}

struct Reader<'a> {
    text: &'a str,
    spans: Spans,
    faults: Problems,
}

impl<'a> Reader<'a> {
    fn at(&self, span: &Span) -> &'a str {
        &self.text[span.clone()]
    }

    fn fault(
        &mut self,
        kind: Kind,
        span: &Span,
        cause: impl FnOnce() -> String,
        fix: impl FnOnce() -> String,
    ) {
        self.faults.add(kind, Place::Text(span.clone()), || (cause(), fix()));
    }

    fn version(&self, span: Span) -> Result<(), Fatal> {
        let mut version = Number::default();
        match version.read(self.at(&span)).map(|()| version.0) {
            Ok(newer) if newer > FORMAT_VERSION.into() => {
                let cause = format!(
                    "this level is in format version {}, which is newer than this game",
                    self.at(&span)
                );
                Err(fatal(
                    span,
                    cause,
                    format!("update Breadfirst: this one reads up to version {FORMAT_VERSION}"),
                ))
            }
            Ok(1.0..) => Ok(()),
            _ => Err(fatal(span, "`version` is not a format version", "write `version: 1`, or leave it out")),
        }
    }

    fn maze(&mut self, root: &Group) -> Result<Maze, Fatal> {
        const EXAMPLE: &str = "a maze is a list of rows in quotes: `maze: [\"#####\", \"#P..#\", \"#####\"]`";
        let Some(entry) = root.get(self.text, "maze") else {
            let typo = root
                .entries
                .iter()
                .find(|entry| nearest(self.at(&entry.key), &["name", "maze"]) == Some("maze"));
            return Err(match typo {
                Some(typo) => fatal(
                    typo.key.clone(),
                    format!("unknown field `{}`", self.at(&typo.key)),
                    "did you mean `maze`?",
                ),
                None => fatal(root.span.start..root.span.start + 1, "the level has no `maze`", EXAMPLE),
            });
        };
        let list = Group::list(self.text, entry.value.clone())
            .map_err(|_| fatal(entry.value.clone(), "`maze` is not a list in square brackets", EXAMPLE))?;
        let literals: Vec<Span> = list.entries.iter().map(|row| row.value.clone()).collect();
        rows::check_height(&literals)?;
        let mut rows = Vec::new();
        for literal in literals {
            let source = self.at(&literal);
            rows.push(
                ron::from_str::<String>(source)
                    .map_err(|_| fatal(literal.clone(), "this row is not in double quotes", EXAMPLE))?,
            );
            let quotes = source.find('"').zip(source.rfind('"')).unwrap_or_default();
            self.spans.rows.push(literal.start + quotes.0 + 1..literal.start + quotes.1);
        }
        if rows.iter().all(String::is_empty) {
            return Err(fatal(entry.value.clone(), "the maze is empty", EXAMPLE));
        }
        self.spans.maze = list;
        rows::to_maze(&rows, &self.spans.rows, Width::Commonest, Tile::from_mark, &mut self.faults)
    }

    fn ghosts(&mut self, entry: &Entry, design: &mut Design) {
        let Ok(map) = Group::map(self.text, entry.value.clone()) else {
            let fix = || "write `ghosts: { 1: (speed: 70) }`".into();
            return self.fault(
                Kind::Unreadable,
                &entry.value,
                || "`ghosts` is not in curly brackets".into(),
                fix,
            );
        };
        for (place, entry) in map.entries.iter().enumerate() {
            let key = self.at(&entry.key);
            let Some(number) = (1..=9).find(|&number| key.parse() == Ok(f64::from(number))) else {
                let fix = || "use a digit from 1 to 9 with no quotes, as in the maze".into();
                self.fault(Kind::BadValue, &entry.key, || format!("`{key}` is not a ghost number"), fix);
                continue;
            };
            if design.ghosts.contains_key(&number) {
                self.fault(
                    Kind::Repeated,
                    &entry.key,
                    || format!("ghost {number} has settings twice"),
                    || "join the two, or renumber one".into(),
                );
                continue;
            }
            let mut fields = fields::of_ghost(design.ghosts.entry(number).or_default());
            let record = self.record(entry, ["Ghost", "ghost", "GHOST"], &mut fields);
            self.spans.ghost_records.push((number, place, record.unwrap_or_default()));
        }
        self.spans.ghosts = Some(map);
    }

    fn record(&mut self, entry: &Entry, names: [&'static str; 3], fields: &mut [Field<'_>]) -> Option<Group> {
        let record = Group::record(self.text, entry.value.clone(), names).ok();
        if let Some(record) = &record {
            self.fields(record, fields, &[]);
        } else {
            let fix = || format!("write them as `({}: …, {}: …)`", fields[0].name, fields[1].name);
            self.fault(
                Kind::Unreadable,
                &entry.value,
                || "these settings are not `name: value` pairs in round brackets".into(),
                fix,
            );
        }
        record
    }

    fn fields(&mut self, record: &Group, fields: &mut [Field<'_>], sections: &[&'static str]) {
        let known: Vec<&str> =
            fields.iter().map(|field| field.name).chain(sections.iter().copied()).collect();
        let mut seen = vec![false; known.len()];
        for entry in &record.entries {
            let key = self.at(&entry.key);
            match known.iter().position(|name| name.eq_ignore_ascii_case(key)) {
                None => self.fault(
                    Kind::UnknownField,
                    &entry.key,
                    || format!("unknown field `{key}`"),
                    || field_advice(key, &known),
                ),
                Some(place) if std::mem::replace(&mut seen[place], true) => {
                    self.fault(
                        Kind::Repeated,
                        &entry.key,
                        || format!("`{key}` is given twice"),
                        || "keep one of them".into(),
                    );
                }
                Some(place) => {
                    if let Some(field) = fields.get_mut(place) {
                        self.value(&entry.value, field);
                    }
                }
            }
        }
    }

    fn value(&mut self, span: &Span, Field { name, takes, value }: &mut Field<'_>) {
        let (source, takes) = (self.at(span), || format!("`{name}` takes {takes}"));
        match value.read(source) {
            Ok(()) => {}
            Err(ron::Error::NoSuchEnumVariant { expected, found, .. }) => {
                let start = span.start + source.find(&found).unwrap_or(0);
                let fix =
                    || nearest(&found, expected).map_or_else(takes, |word| format!("did you mean `{word}`?"));
                self.fault(
                    Kind::BadValue,
                    &(start..start + found.len()),
                    || format!("unknown {name} `{found}`"),
                    fix,
                );
            }
            Err(_) => self.fault(Kind::BadValue, span, || format!("`{name}` cannot be `{source}`"), takes),
        }
    }
}

/// What to do about an unknown field: it is a typo, it is in the wrong place, or it is neither.
fn field_advice(key: &str, known: &[&str]) -> String {
    let has = |fields: Vec<Field<'_>>| fields.iter().any(|field| field.name.eq_ignore_ascii_case(key));
    if has(fields::of_rules(&mut RuleSettings::default())) && !known.contains(&"speed") {
        format!("`{key}` belongs inside `rules: ( )`")
    } else if key == "speed" && known.contains(&"ghost_speed") {
        "did you mean `player_speed` or `ghost_speed`?".to_owned()
    } else if let Some(word) = nearest(key, known) {
        format!("did you mean `{word}`?")
    } else if has(fields::of_ghost(&mut GhostSettings::default())) {
        format!("`{key}` belongs to a ghost, as in `ghosts: {{ 1: ({key}: …) }}`")
    } else {
        format!("the fields here are {}", known.join(", "))
    }
}

/// The word that `typo` was probably meant to be.
pub(super) fn nearest<'w>(typo: &str, words: &[&'w str]) -> Option<&'w str> {
    let typo: String = typo.chars().take(40).flat_map(char::to_lowercase).collect();
    let likeness = |word: &str| strsim::normalized_damerau_levenshtein(&typo, &word.to_lowercase());
    words
        .iter()
        .rev()
        .copied()
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
        .filter(|word| likeness(word) >= 0.5)
}
