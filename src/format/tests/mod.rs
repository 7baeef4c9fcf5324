mod codes;
mod dialects;
mod formats;
mod messages;
mod reading;
mod salvage;
mod saving;
mod special_floor;

use super::*;
use crate::grid::Cell;
use crate::level::*;

const SAMPLE: &str = include_str!("sample.ron");

fn parse(text: &str) -> Draft {
    Draft::parse("sample.ron", text).unwrap_or_else(|report| panic!("{report}\n{text}"))
}

fn report_on(file: &str, text: &str) -> Report {
    Draft::parse(file, text).map_or_else(|report| report, |draft| draft.locate(draft.check().problems))
}

/// The sample with one thing changed.
fn changed(from: &str, to: &str) -> String {
    assert!(SAMPLE.contains(from), "{from}");
    SAMPLE.replacen(from, to, 1)
}

fn open(name: &str, bytes: &[u8]) -> Result<Draft, Report> {
    Draft::read(name, bytes, &ReadOptions::default())
}
