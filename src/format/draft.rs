//! A level file that has been read but not yet checked.

use std::path::Path;

use super::detect::Format;
use super::reading::Reading;
use super::{Diagnostic, Marks, Report, Shared, completion, foreign, read, write};
use crate::grid::Cell;
use crate::level::{Checked, Design, Kind, Level, Maze, Place, Problems, Tile, check};

/// The most bytes that a level file may have.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// What the user says about a file that the file does not say itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub marks: Marks,
    /// Whether its edges wrap, whatever its format.
    pub wrap: bool,
}

/// A design together with the text that it came from. It may be unplayable.
///
/// ```
/// use breadfirst::format::Draft;
///
/// let draft = Draft::parse("hall.ron", "(maze: [\"P..\"], wrap: true /* mine */)")?;
/// let mut design = draft.design().clone();
/// design.wrap = false;
/// assert_eq!(draft.rewritten(&design).unwrap(), "(maze: [\"P..\"], wrap: false /* mine */)");
/// # Ok::<(), breadfirst::format::Report>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    file: String,
    text: String,
    format: Format,
    reading: Reading,
    /// A text grid before it was made playable, which its scores are filed under.
    typed_grid: Option<Maze>,
    is_from_code: bool,
}

impl Draft {
    /// Reads `bytes` as the contents of a file named `file`. They may be a level's code.
    ///
    /// # Errors
    ///
    /// If it is too large, or broken past making a maze of it.
    pub fn read(file: &str, bytes: &[u8], options: &ReadOptions) -> Result<Self, Report> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Report::about(
                file,
                "the file is over the limit of 4 MiB",
                "even the largest maze fits in half of that",
            ));
        }
        let (format, text) = Format::of(file, bytes)?;
        match Shared::read(&text).transpose().map_err(|fault| fault.report(file))? {
            None => Self::of_text(file, format, text, bytes, options),
            Some(Shared::Level(text)) => {
                let draft = Self::of_text(
                    file,
                    Format::Ron,
                    text.trim_start_matches('\u{feff}').to_owned(),
                    &[],
                    options,
                )?;
                Ok(Self { is_from_code: true, ..draft })
            }
            Some(Shared::Pack(_)) => Err(Report::about(
                file,
                "this is the code of a pack, and not of one level",
                "play it, or import it into a folder",
            )),
        }
    }

    /// Only a picture is read from its `bytes`.
    fn of_text(
        file: &str,
        format: Format,
        text: String,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Self, Report> {
        if options.marks.reads_costs && !matches!(format, Format::TextGrid | Format::Json) {
            return Err(Report::about(
                file,
                "--costs is for a grid of digits, in text, CSV or JSON",
                "leave it out",
            ));
        }
        let reading = match format {
            Format::Ron => read::level(&text),
            Format::Layout => foreign::layout(&text, &options.marks),
            Format::Benchmark => foreign::benchmark(&text, &options.marks),
            Format::Json => foreign::json(&text, &options.marks),
            Format::Picture => foreign::picture(bytes),
            Format::TextGrid => foreign::text_grid(&text, &options.marks),
        };
        let mut reading = reading.map_err(|(span, wording)| Report::single(file, &text, span, wording))?;
        if format == Format::Ron && *options != ReadOptions::default() {
            // The options go into the text, so that it and the design still agree.
            let mut design = Design { wrap: reading.design.wrap || options.wrap, ..reading.design.clone() };
            design.maze = design.maze.map(|tile| options.marks.get(tile.mark()).unwrap_or(tile));
            if reading.faults.first_error().is_none() {
                let text = write::rewrite(&text, &reading.design, &design);
                return Self::of_text(file, format, text, bytes, &ReadOptions::default());
            }
        }
        reading.design.wrap |= options.wrap && format != Format::Ron;
        if matches!(format, Format::TextGrid | Format::Picture)
            && let Some(step) = foreign::stretch(&reading.design.maze)
        {
            reading.notes.push(format!("the maze seems to be drawn {step} columns to a cell, yet each column counts as a step; to count its own cells, shrink it first"));
        }
        let typed_grid = (format == Format::TextGrid).then(|| reading.design.maze.clone());
        Ok(Self { file: file.to_owned(), text, format, reading, typed_grid, is_from_code: false })
    }

    /// Reads `text` as the contents of a file named `file`.
    ///
    /// # Errors
    ///
    /// As [`Draft::read`].
    pub fn parse(file: &str, text: &str) -> Result<Self, Report> {
        Self::read(file, text.as_bytes(), &ReadOptions::default())
    }

    /// What it says.
    pub const fn design(&self) -> &Design {
        &self.reading.design
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is in our own format, as opposed to one that is imported.
    pub fn is_ron(&self) -> bool {
        self.format == Format::Ron
    }

    /// Whether its text came out of a code.
    pub const fn is_from_code(&self) -> bool {
        self.is_from_code
    }

    /// It as RON: its own text if that is RON.
    pub fn to_ron(&self) -> String {
        if self.is_ron() { self.text.clone() } else { self.design().to_ron() }
    }

    /// Its `name`, or else that of its file.
    pub fn name(&self) -> String {
        let stem = || Path::new(&self.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.design().title().map_or_else(stem, str::to_owned)
    }

    /// What was assumed in reading it.
    pub fn notes(&self) -> &[String] {
        &self.reading.notes
    }

    /// What is wrong in the text itself, such as an unknown field, which the design cannot show.
    pub const fn faults(&self) -> &Problems {
        &self.reading.faults
    }

    /// A word on `--wrap`, for a maze in another format whose open edges face each other.
    pub fn tunnel_hint(&self) -> Option<&'static str> {
        (!self.is_ron() && !self.design().wrap && foreign::has_facing_openings(&self.design().maze))
            .then_some("this maze has open edges that face each other; --wrap would make tunnels of them")
    }

    /// The start and the goal of the route that it is about, as far as it says: from ghost 0 to the
    /// player, or from the player to a goal or a lone dot, or from one opening in the border to the other.
    pub fn ends(&self) -> (Option<Cell>, Option<Cell>) {
        self.ends_at_openings().map_or_else(|| self.marked_ends(), |[one, other]| (Some(one), Some(other)))
    }

    fn marked_ends(&self) -> (Option<Cell>, Option<Cell>) {
        let maze = &self.design().maze;
        let mut players = maze.cells_where(|tile| tile == Tile::Player);
        let (first, second) = (players.next(), players.next());
        let player = first.filter(|_| second.is_none() || self.is_ron());
        if let Some(&(ghost, _)) = self.design().ghost_starts().first() {
            return (Some(ghost), player);
        }
        let mut dots = maze.cells_where(Tile::is_food);
        (player, self.reading.goal.or_else(|| dots.next().filter(|_| dots.next().is_none())))
    }

    /// The two openings in the border of a maze from another tool that marks no end.
    fn ends_at_openings(&self) -> Option<[Cell; 2]> {
        if self.is_ron() || self.design().player().is_some() || self.marked_ends() != (None, None) {
            return None;
        }
        foreign::openings(&self.design().maze).try_into().ok()
    }

    /// The design in which to search between [`Draft::ends`]. From opening to opening, the way leads
    /// through the maze and not round it.
    pub fn design_between_ends(&self) -> Design {
        let mut design = self.design().clone();
        if self.ends_at_openings().is_some() {
            design.maze = foreign::without_margin(&design.maze);
        }
        design
    }

    /// Gives a map in another format whatever it lacks to be played, and says what that was, here
    /// and as warnings. A level in our own format is left as its author wrote it.
    pub fn make_playable(&mut self) -> Vec<String> {
        if self.is_ron() || self.faults().first_error().is_some() {
            return Vec::new();
        }
        let changes = completion::make_playable(&mut self.reading.design);
        for change in &changes {
            let fix = "`breadfirst import` writes it as a level that can be edited";
            self.reading.faults.add(Kind::Completed, Place::Maze, || {
                (format!("to make this map playable, Breadfirst {change}"), fix.into())
            });
        }
        changes
    }

    /// Runs the checks on its design.
    pub fn check(&self) -> Checked {
        let mut checked = self.design().check(&self.name(), self.faults().clone());
        if let Some(level) = &mut checked.level {
            level.typed_grid.clone_from(&self.typed_grid);
        }
        checked
    }

    /// The level, if nothing worse than a warning is wrong with it.
    ///
    /// # Errors
    ///
    /// With every error and warning.
    pub fn level(&self) -> Result<Level, Report> {
        let Checked { level, problems } = self.check();
        level.ok_or_else(|| self.locate(problems))
    }

    /// The design, if its grid is beyond doubt. It need not be playable.
    ///
    /// # Errors
    ///
    /// With unknown marks, uneven rows and faults in the fields.
    pub fn map(&self) -> Result<&Design, Report> {
        let mut problems = self.faults().clone();
        check::marks(self.design(), &mut problems);
        if problems.first_error().is_some() { Err(self.locate(problems)) } else { Ok(self.design()) }
    }

    /// RON that reads back as `design`. Where this draft is RON, it differs from its text only in the
    /// rows and settings that differ, and keeps every comment. With no such text, it gives nothing.
    pub fn rewritten(&self, design: &Design) -> Option<String> {
        if !self.is_ron() {
            return Some(design.to_ron());
        }
        let mut text = self.text.clone();
        let mut so_far = self.design().clone();
        // Taking a field out may uncover a second of the same name, so it can take more than one round.
        for _ in 0..4 {
            if so_far == *design {
                return Some(text);
            }
            text = write::rewrite(&text, &so_far, design);
            so_far = read::level(&text).ok()?.design;
        }
        None
    }

    /// Ties each of `problems` to its place in the text.
    pub fn locate(&self, problems: Problems) -> Report {
        let mut diagnostics: Vec<Diagnostic> = (problems.0.into_iter())
            .map(|problem| {
                let span = self.reading.spans.find(&self.text, &problem.place);
                let mut diagnostic =
                    Diagnostic::new(&self.file, &self.text, span, (problem.message(), problem.wording.1));
                diagnostic.severity = problem.kind.severity();
                diagnostic.cells = problem.cells;
                diagnostic
            })
            .collect();
        diagnostics.sort_by_key(|diagnostic| (diagnostic.severity, diagnostic.line, diagnostic.column));
        Report(diagnostics)
    }
}
