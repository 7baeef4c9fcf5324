//! The table of fields that both the reader and the writer go by.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::level::{Design, GhostSettings, RuleSettings};

/// A value that a field can hold.
pub(super) trait Setting {
    fn read(&mut self, text: &str) -> Result<(), ron::Error>;

    /// The value as RON, or nothing if it is unset.
    fn written(&self) -> Option<String>;
}

impl<T: Serialize + DeserializeOwned> Setting for T {
    fn read(&mut self, text: &str) -> Result<(), ron::Error> {
        let parse = |text: &str| options().from_str(text).map_err(|error| error.code);
        *self = parse(text).or_else(|error| match &error {
            // Words count in any letter case.
            ron::Error::ExpectedBoolean => parse(&text.to_lowercase()),
            ron::Error::NoSuchEnumVariant { expected, found, .. } => {
                let word = expected.iter().find(|word| word.eq_ignore_ascii_case(found));
                word.map_or(Err(error.clone()), |word| parse(&text.replacen(found, word, 1)))
            }
            _ => Err(error),
        })?;
        Ok(())
    }

    fn written(&self) -> Option<String> {
        let on_one_line = PrettyConfig::new().depth_limit(0);
        options().to_string_pretty(self, on_one_line).ok().filter(|text| text != "None")
    }
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// A field's name, what it takes, and its value.
pub(super) struct Field<'a> {
    pub(super) name: &'static str,
    pub(super) takes: &'static str,
    pub(super) value: &'a mut dyn Setting,
}

fn field<'a>(name: &'static str, takes: &'static str, value: &'a mut dyn Setting) -> Field<'a> {
    Field { name, takes, value }
}

/// The name of the field that is called `name` in any letter case, and what it takes.
pub(super) fn takes(name: &str) -> Option<(&'static str, &'static str)> {
    let (mut design, mut rules, mut ghost) =
        (Design::from_rows(&[]), RuleSettings::default(), GhostSettings::default());
    let mut all = of_level(&mut design).into_iter().chain(of_rules(&mut rules)).chain(of_ghost(&mut ghost));
    all.find(|field| field.name.eq_ignore_ascii_case(name)).map(|field| (field.name, field.takes))
}

const TEXT: &str = "text in straight double quotes";
const COLOR: &str = "a colour such as \"#ff4d4d\"";
const PERCENT: &str = "a percentage with no sign, such as 75";
const SECONDS: &str = "a number of seconds, such as 6 or 2.5";

/// The level's plain fields. `version`, `maze`, `ghosts` and `rules` have readers of their own.
pub(super) fn of_level(design: &mut Design) -> Vec<Field<'_>> {
    vec![
        field("name", TEXT, &mut design.name),
        field("author", TEXT, &mut design.author),
        field("hint", TEXT, &mut design.hint),
        field("color", COLOR, &mut design.color),
        field("place", "Shop, Oven, ColdRoom, Mill, Pantry, Yard, Cellar or Roof", &mut design.place),
        field("wrap", "true or false", &mut design.wrap),
    ]
}

pub(super) fn of_rules(rules: &mut RuleSettings) -> Vec<Field<'_>> {
    vec![
        field("player_speed", PERCENT, &mut rules.player_speed),
        field("ghost_speed", PERCENT, &mut rules.ghost_speed),
        field("fright_seconds", SECONDS, &mut rules.fright_seconds),
        field("waves", "a list of seconds, such as [7, 20, 5]", &mut rules.waves),
        field("rush_dots", "a number of dots, such as 20", &mut rules.rush_dots),
        field("bonus_points", "a number of points, such as 300", &mut rules.bonus_points),
        field("par_seconds", SECONDS, &mut rules.par_seconds),
    ]
}

pub(super) fn of_ghost(ghost: &mut GhostSettings) -> Vec<Field<'_>> {
    let targets = "Player, Ahead(4), Flank, Shy(8), Cutoff, Patrol([[(1, 1), (5, 1)]]) or Wander";
    vec![
        field("name", TEXT, &mut ghost.name),
        field("color", COLOR, &mut ghost.color),
        field("target", targets, &mut ghost.mind.target),
        field("search", "Bfs, AStar, Greedy, Dfs, Dijkstra, Bidirectional or Arcade", &mut ghost.mind.search),
        field("replan", "AtEnd, AtJunction or EveryCell", &mut ghost.mind.replan),
        field("speed", PERCENT, &mut ghost.speed),
        field("wait", "Seconds(3) or Dots(30)", &mut ghost.wait),
        field("corner", "a cell such as (30, 1)", &mut ghost.corner),
    ]
}
