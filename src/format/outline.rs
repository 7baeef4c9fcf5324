//! Where each field and row stands in the text, for pointing at it and for changing it in place.

use std::fmt;

use ron::error::SpannedResult;
use ron::value::RawValue;
use serde::de::{DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::lexical;
use super::span::{Span, span_of};
use crate::level::{Place, Scope};

/// One `key: value`, or one element of a list, whose key is then empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) key: Span,
    pub(super) value: Span,
}

/// Anything in brackets: a record `( )`, a map `{ }` or a list `[ ]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Group {
    /// From the name or bracket that opens it to the bracket that closes it.
    pub(super) span: Span,
    pub(super) entries: Vec<Entry>,
}

impl Group {
    /// Splits the record at `span`, which may have `name` in front of it in any letter case.
    pub(super) fn record(text: &str, span: Span, names: [&'static str; 3]) -> SpannedResult<Self> {
        let source = &text[span.clone()];
        let split = |name| ron::Options::default().from_str_seed(source, Pairs::Record(name));
        let pairs = split(names[0]).or_else(|error| match &error.code {
            ron::Error::ExpectedDifferentStructName { found, .. } => {
                names.iter().find(|name| *name == found).map_or(Err(error.clone()), |name| split(name))
            }
            _ => Err(error),
        })?;
        Ok(Self::of_pairs(text, span, &pairs))
    }

    pub(super) fn map(text: &str, span: Span) -> SpannedResult<Self> {
        let pairs = ron::Options::default().from_str_seed(&text[span.clone()], Pairs::Map)?;
        Ok(Self::of_pairs(text, span, &pairs))
    }

    pub(super) fn list(text: &str, span: Span) -> SpannedResult<Self> {
        let elements: Vec<&RawValue> = ron::from_str(&text[span.clone()])?;
        let entries = elements.iter().map(|element| {
            let value = tight(text, element.get_ron());
            Entry { key: value.start..value.start, value }
        });
        Ok(Self { span, entries: entries.collect() })
    }

    fn of_pairs(text: &str, span: Span, pairs: &[(&str, &str)]) -> Self {
        let entries = pairs.iter().map(|(key, value)| {
            // `ron` hands a raw name such as `r#speed` over without its prefix.
            let key = tight(text, key);
            Entry {
                key: text[..key.start].strip_suffix("r#").map_or(key.start, str::len)..key.end,
                value: tight(text, value),
            }
        });
        Self { span: lexical::trimmed(text, span), entries: entries.collect() }
    }

    /// The place of the first entry called `key`, in any letter case.
    pub(super) fn position(&self, text: &str, key: &str) -> Option<usize> {
        self.entries.iter().position(|entry| text[entry.key.clone()].eq_ignore_ascii_case(key))
    }

    pub(super) fn get(&self, text: &str, key: &str) -> Option<&Entry> {
        self.position(text, key).map(|position| &self.entries[position])
    }
}

fn tight(text: &str, part: &str) -> Span {
    lexical::trimmed(text, span_of(text, part))
}

/// Reads keys and values as slices of the text. Unlike a derived reader it keeps unknown and
/// repeated keys, so that all of them can be reported at once.
enum Pairs {
    Record(&'static str),
    Map,
}

impl<'de> DeserializeSeed<'de> for Pairs {
    type Value = Vec<(&'de str, &'de str)>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        match self {
            Self::Record(name) => deserializer.deserialize_struct(name, &[], self),
            Self::Map => deserializer.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Pairs {
    type Value = Vec<(&'de str, &'de str)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("keys and values in brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut pairs = Vec::new();
        loop {
            let key = match self {
                Self::Record(_) => map.next_key::<&str>()?,
                Self::Map => map.next_key::<&RawValue>()?.map(RawValue::get_ron),
            };
            let Some(key) = key else { return Ok(pairs) };
            pairs.push((key, map.next_value::<&RawValue>()?.get_ron()));
        }
    }
}

/// The outline of a whole file. Other formats have only rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Spans {
    pub(super) level: Group,
    pub(super) maze: Group,
    /// The marks of each row, without any quotes.
    pub(super) rows: Vec<Span>,
    /// Whether there is more between the marks of a row, so that only the whole row can be pointed at.
    pub(super) is_separated: bool,
    pub(super) rules: Option<Group>,
    pub(super) ghosts: Option<Group>,
    /// Each ghost's number, its place among the entries of `ghosts`, and its record.
    pub(super) ghost_records: Vec<(u8, usize, Group)>,
}

impl Spans {
    pub(super) fn scope(&self, scope: Scope) -> Option<&Group> {
        match scope {
            Scope::Level => Some(&self.level),
            Scope::Rules => self.rules.as_ref(),
            Scope::Ghost(number) => self.ghost(number).map(|(_, _, record)| record),
        }
    }

    pub(super) fn ghost(&self, number: u8) -> Option<&(u8, usize, Group)> {
        self.ghost_records.iter().find(|(other, ..)| *other == number)
    }

    /// The bytes to underline for `place`.
    pub(super) fn find(&self, text: &str, place: &Place) -> Span {
        let value = |scope, field| Some(self.scope(scope)?.get(text, field)?.value.clone());
        let found = match *place {
            Place::Text(ref span) => Some(span.clone()),
            Place::Maze => self
                .level
                .get(text, "maze")
                .map(|maze| maze.key.clone())
                .or_else(|| self.rows.first().cloned()),
            Place::Cell(cell) if self.is_separated => self.rows.get(cell.y as usize).cloned(),
            Place::Cell(cell) => {
                self.rows.get(cell.y as usize).map(|row| mark_in(text, row.clone(), cell.x as usize))
            }
            Place::Setting(scope, field) => value(scope, field),
            Place::GhostNumber(number) => self
                .ghost(number)
                .zip(self.ghosts.as_ref())
                .map(|(ghost, map)| map.entries[ghost.1].key.clone()),
            Place::PatrolStop { ghost, route, stop, .. } => value(Scope::Ghost(ghost), "target")
                .map(|target| patrol_stop(text, &target, route, stop).unwrap_or(target)),
        };
        found.unwrap_or_default()
    }
}

fn mark_in(text: &str, row: Span, column: usize) -> Span {
    let mark = text[row.clone()].char_indices().nth(column);
    mark.map_or(row.end..row.end + 1, |(at, mark)| row.start + at..row.start + at + mark.len_utf8())
}

fn patrol_stop(text: &str, target: &Span, route: usize, stop: usize) -> Option<Span> {
    #[derive(Deserialize)]
    struct Routes<'a>(#[serde(borrow)] Vec<Vec<&'a RawValue>>);

    // Past this, parsing it once more would hold the message up, and the whole value will do.
    if target.len() > 100_000 {
        return None;
    }
    let Routes(routes) = ron::from_str(text.get(target.start + "Patrol".len()..target.end)?).ok()?;
    Some(tight(text, routes.get(route)?.get(stop)?.get_ron()))
}
