//! `pack.ron`: a pack's name and its author.

use serde::Deserialize;

use super::fields::Setting;
use super::outline::Group;
use super::{Report, detect, salvage, splice, write};

/// What a `pack.ron` says. Either may be blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename = "Pack", default, deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub author: String,
}

impl Manifest {
    /// The name of its file.
    pub const FILE: &'static str = "pack.ron";
    const BLANK: &'static str = "Pack(\n)\n";

    /// What can be read of `bytes`, and every mistake in them.
    pub fn read(file: &str, bytes: &[u8]) -> (Self, Report) {
        let (manifest, mistakes) = salvage(file, bytes);
        (manifest.unwrap_or_default(), mistakes)
    }

    /// RON that says this. It keeps the comments and layout of `earlier`, if that can be read.
    pub fn written_over(&self, earlier: &[u8]) -> String {
        let (before, mistakes) = Self::read(Self::FILE, earlier);
        let kept = detect::decode(Self::FILE, earlier).ok().filter(|_| mistakes.0.is_empty());
        let before = if kept.is_some() { before } else { Self::default() };
        let mut text = kept.unwrap_or_else(|| Self::BLANK.to_owned());
        for (name, old, new) in [("name", &before.name, &self.name), ("author", &before.author, &self.author)]
        {
            if let Some(record) = Group::record(&text, 0..text.len(), ["Pack"; 3]).ok().filter(|_| old != new)
            {
                text = splice::apply(&text, write::set(&text, &record, name, new.written().as_deref()));
            }
        }
        text
    }
}
