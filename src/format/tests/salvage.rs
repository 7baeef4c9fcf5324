use std::collections::BTreeMap;

use serde::Deserialize;

use crate::format::salvage;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Kitchen {
    ovens: u32,
    tray: (u32, u32),
    shelves: BTreeMap<String, Vec<Loaf>>,
    is_open: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Loaf {
    id: u32,
    grams: u32,
}

const KITCHEN: &str = "(\n ovens: 2,\n tray: (3, 4),\n shelves: {\"top\": [\n  (id: 1, grams: 500),\n  (id: 2, grams: 750),\n ]},\n is_open: true,\n)";

#[test]
fn a_mistake_costs_only_its_own_entry_and_is_named_with_its_line() {
    for (from, to, line, words, left) in [
        ("ovens", "ovnes", 2, "did you mean `ovens`?", (0, (3, 4), 2, true)),
        ("ovens: 2", "ovens: two", 2, "expected integer", (0, (3, 4), 2, true)),
        ("ovens: 2", "ovens: -2", 2, "", (0, (3, 4), 2, true)),
        ("ovens: 2,", "ovens: 2", 2, "missing comma", (2, (3, 4), 2, true)),
        ("(3, 4)", "(x, 4)", 3, "expected integer", (2, (0, 0), 2, true)),
        ("grams: 500", "grams: 5oo", 5, "", (2, (3, 4), 1, true)),
        ("id: 2", "di: 2", 6, "unknown word `di`", (2, (3, 4), 1, true)),
        ("true", "yes", 8, "expected boolean", (2, (3, 4), 2, false)),
    ] {
        let (kitchen, report) = salvage::<Kitchen>("k.ron", KITCHEN.replace(from, to).as_bytes());
        let kitchen = kitchen.unwrap_or_else(|| panic!("{to}: {report}"));
        assert_eq!(
            (kitchen.ovens, kitchen.tray, kitchen.shelves["top"].len(), kitchen.is_open),
            left,
            "{to}"
        );
        assert!(
            report.0.len() == 1 && report.first().line == line && report.summary().contains(words),
            "{to}: {report}"
        );
    }
}
