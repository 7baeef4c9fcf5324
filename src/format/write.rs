//! A design to RON. Even a new file is written as changes to a template, so there is one writer.

use super::fields::{self, Field, Setting};
use super::outline::{Group, Spans};
use super::read;
use super::splice::{self, Splice};
use crate::level::Design;
use crate::level::Scope;

impl Design {
    /// The design as a new level file. Settings that are at their defaults are left out.
    pub fn to_ron(&self) -> String {
        let template = "Level(\n    version: 1,\n    maze: [\n        \"#\",\n    ],\n)\n";
        rewrite(template, &Self::from_rows(&["#"]), self)
    }
}

/// `text`, which reads as `old`, changed as little as it takes to read as `new`.
pub(super) fn rewrite(text: &str, old: &Design, new: &Design) -> String {
    let mut writer = Writer { text: text.to_owned() };
    if old == new {
        return writer.text;
    }
    // Copies, because the table of fields that the reader shares lends them out to be changed.
    let (mut before, mut after) = (old.clone(), new.clone());
    writer.version(new.format_version());
    writer.fields(Scope::Level, &fields::of_level(&mut before), &fields::of_level(&mut after));
    for number in old.ghosts.keys().filter(|number| !new.ghosts.contains_key(number)) {
        writer.change(|text, spans| {
            Some(vec![splice::remove(text, spans.ghosts.as_ref()?, spans.ghost(*number)?.1)])
        });
    }
    for (&number, ghost) in &mut after.ghosts {
        if !old.ghosts.contains_key(&number) {
            writer.open(Scope::Ghost(number));
        }
        let earlier = before.ghosts.entry(number).or_default();
        writer.fields(Scope::Ghost(number), &fields::of_ghost(earlier), &fields::of_ghost(ghost));
    }
    writer.fields(Scope::Rules, &fields::of_rules(&mut before.rules), &fields::of_rules(&mut after.rules));
    writer.change(|text, spans| Some(rows(text, spans, old, new)));
    writer.text
}

struct Writer {
    text: String,
}

impl Writer {
    /// Makes one change. Reading the text afresh each time keeps every span true.
    fn change(&mut self, plan: impl FnOnce(&str, &Spans) -> Option<Vec<Splice>>) {
        if let Some(splices) =
            read::level(&self.text).ok().and_then(|reading| plan(&self.text, &reading.spans))
        {
            self.text = splice::apply(&self.text, splices);
        }
    }

    /// A file that states no version is taken for version 1.
    fn version(&mut self, needed: u32) {
        self.change(|text, spans| {
            let stated =
                spans.level.get(text, "version").and_then(|entry| text[entry.value.clone()].parse().ok());
            (stated.unwrap_or(1.0) as u32 != needed)
                .then(|| set(text, &spans.level, "version", Some(&needed.to_string())))
        });
    }

    fn fields(&mut self, scope: Scope, before: &[Field<'_>], after: &[Field<'_>]) {
        for (before, after) in before.iter().zip(after) {
            let value = after.value.written();
            if value != before.value.written() {
                self.open(scope);
                self.change(|text, spans| Some(set(text, spans.scope(scope)?, after.name, value.as_deref())));
            }
        }
    }

    /// Makes sure that the brackets of `scope` are there to be written in.
    fn open(&mut self, scope: Scope) {
        match scope {
            Scope::Level => {}
            Scope::Rules => self.change(|text, spans| {
                spans.rules.is_none().then(|| set(text, &spans.level, "rules", Some("()")))
            }),
            Scope::Ghost(number) => {
                self.change(|text, spans| {
                    spans.ghosts.is_none().then(|| set(text, &spans.level, "ghosts", Some("{\n}")))
                });
                self.change(|text, spans| {
                    let map = spans.ghosts.as_ref()?;
                    match spans.ghost(number) {
                        Some((_, place, record)) => record
                            .span
                            .is_empty()
                            .then(|| vec![splice::replace(text, map.entries[*place].value.clone(), "()")]),
                        None => {
                            Some(splice::insert(text, map, map.entries.len(), &[format!("{number}: ()")]))
                        }
                    }
                });
            }
        }
    }
}

/// Gives the field `name` of `record` a value, or takes it out.
pub(super) fn set(text: &str, record: &Group, name: &str, value: Option<&str>) -> Vec<Splice> {
    match (record.position(text, name), value) {
        (Some(place), Some(value)) => {
            vec![splice::replace(text, record.entries[place].value.clone(), &value.replace('\n', ""))]
        }
        (Some(place), None) => vec![splice::remove(text, record, place)],
        (None, Some(value)) => {
            // One-line fields go above the maze, where they are seen first.
            let above_maze = record.position(text, "maze").filter(|_| !matches!(name, "ghosts" | "rules"));
            splice::insert(
                text,
                record,
                above_maze.unwrap_or(record.entries.len()),
                &[format!("{name}: {value}")],
            )
        }
        (None, None) => Vec::new(),
    }
}

fn rows(text: &str, spans: &Spans, old: &Design, new: &Design) -> Vec<Splice> {
    let (list, kept) = (&spans.maze, old.maze.height().min(new.maze.height()) as usize);
    let literal = |row: &String| row.written().unwrap_or_default();
    let new_rows: Vec<String> = new.rows().collect();
    let mut splices = Vec::new();
    for (y, (before, after)) in old.rows().zip(&new_rows).enumerate() {
        let is_uneven = text[spans.rows[y].clone()].chars().count() != new.maze.width() as usize;
        if before != *after || is_uneven {
            splices.push(splice::replace(text, list.entries[y].value.clone(), &literal(after)));
        }
    }
    splices.extend((kept..list.entries.len()).map(|y| splice::remove(text, list, y)));
    if kept < new_rows.len() {
        splices.extend(splice::insert(
            text,
            list,
            kept,
            &new_rows[kept..].iter().map(literal).collect::<Vec<_>>(),
        ));
    }
    splices
}
