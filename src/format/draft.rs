//! A level file that has been read but not yet checked.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::outline::Spans;
use super::reading::Reading;
use super::{Diagnostic, Marks, Report, completion, foreign, read, write};
use crate::level::{Checked, Design, Kind, Level, Place, Problems, check};

/// The most bytes that a level file may have.
pub const MAX_FILE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Ron,
    Lay,
    Map,
    Txt,
}

impl Format {
    fn by_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "lay" => Some(Self::Lay),
            "map" => Some(Self::Map),
            "txt" => Some(Self::Txt),
            _ => None,
        }
    }
}

/// A design together with the text that it came from. It may be unplayable.
///
/// ```
/// use breadfirst::format::Draft;
///
/// let draft = Draft::parse("hall.ron", "(maze: [\"P..\"], wrap: true /* mine */)")?;
/// let mut design = draft.design.clone();
/// design.wrap = false;
/// assert_eq!(draft.rewritten(&design), "(maze: [\"P..\"], wrap: false /* mine */)");
/// # Ok::<(), breadfirst::format::Report>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub design: Design,
    file: String,
    text: String,
    format: Format,
    spans: Spans,
    /// What was wrong in the text itself, such as an unknown field, which the design cannot show.
    faults: Problems,
}

/// Whether a folder's listing should count `path` as a level: `.ron`, `.lay`, `.map` or `.txt`.
pub fn is_level_file(path: &Path) -> bool {
    Format::by_extension(path).is_some()
}

/// Reads one byte past the limit at most. A pipe is also given only so long, since it may never end.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let (is_plain, path) = (path.metadata()?.is_file(), path.to_owned());
    let read = move || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    if is_plain {
        return read();
    }
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(read()));
    receiver
        .recv_timeout(Duration::from_millis(1500))
        .map_err(|_| io::Error::other("it did not end within 1.5 seconds"))?
}

impl Draft {
    /// Reads a level or map, in the format that its extension names.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is too large, or is broken past making a maze of it.
    pub fn open(path: &Path) -> Result<Self, Report> {
        Self::open_with_marks(path, &Marks::default())
    }

    /// As [`Draft::open`], with another game's `marks` standing for ours.
    ///
    /// # Errors
    ///
    /// As [`Draft::open`].
    pub fn open_with_marks(path: &Path, marks: &Marks) -> Result<Self, Report> {
        let file = path.display().to_string();
        let refuse = |cause: String, fix: &str| Report::single(&file, "", 0..0, (cause, fix.into()));
        let bytes = read_up_to_limit(path).map_err(|error| {
            refuse(
                format!("cannot read the file: {error}"),
                "check its name and its folder, or give a built-in level's number",
            )
        })?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(refuse(
                "the file is over the limit of 4 MiB".into(),
                "even the largest maze fits in half of that",
            ));
        }
        let (text, encoding, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        if is_garbled {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let cause = format!(
                "the text is not {}; it may be in an old code page such as Windows-1252",
                encoding.name()
            );
            return Err(Report::single(
                &file,
                &text,
                at..at + 1,
                (cause, "save it with the encoding UTF-8".into()),
            ));
        }
        Self::read(&file, &text, marks)
    }

    /// Reads `text` as the contents of a file named `file`.
    ///
    /// # Errors
    ///
    /// If it is broken past making a maze of it.
    pub fn parse(file: &str, text: &str) -> Result<Self, Report> {
        Self::read(file, text, &Marks::default())
    }

    fn read(file: &str, text: &str, marks: &Marks) -> Result<Self, Report> {
        if let Some(at) = text.find('\0') {
            let cause = "this is not text, or it is UTF-16 with no byte-order mark".into();
            return Err(Report::single(
                file,
                text,
                at..at + 1,
                (cause, "save it with the encoding UTF-8".into()),
            ));
        }
        if let Some(at) = text.trim_end().find('\r').filter(|_| !text.contains('\n')) {
            let cause = "the lines end in a bare carriage return, as on a Mac before 2001".into();
            return Err(Report::single(
                file,
                text,
                at..at,
                (cause, "save it with Unix or Windows line endings".into()),
            ));
        }
        let format = Format::by_extension(Path::new(file)).unwrap_or(Format::Ron);
        let reading = match format {
            Format::Ron => read::level(text),
            Format::Lay => foreign::lay(text, marks),
            Format::Map => foreign::map(text, marks),
            Format::Txt => foreign::txt(text, marks),
        };
        let Reading { design, spans, faults } =
            reading.map_err(|(span, wording)| Report::single(file, text, span, wording))?;
        Ok(Self { design, file: file.to_owned(), text: text.to_owned(), format, spans, faults })
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is in our own format, as opposed to one that is imported.
    pub fn is_ron(&self) -> bool {
        self.format == Format::Ron
    }

    /// Its `name`, or else that of its file.
    pub fn name(&self) -> String {
        let stem = || Path::new(&self.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.design.name.clone().unwrap_or_else(stem)
    }

    /// Gives a map in another format whatever it lacks to be played, and says what that was,
    /// here and as warnings in its report.
    /// A level in our own format is left as its author wrote it.
    pub fn make_playable(&mut self) -> Vec<String> {
        let changes = if self.is_ron() || self.map().is_err() {
            Vec::new()
        } else {
            completion::make_playable(&mut self.design)
        };
        for change in &changes {
            let fix = "`breadfirst import` writes it as a level that can be edited";
            self.faults.add(Kind::Completed, Place::Maze, || {
                (format!("to make this map playable, Breadfirst {change}"), fix.into())
            });
        }
        changes
    }

    /// Every error and warning.
    pub fn report(&self) -> Report {
        self.checked().1
    }

    /// The level, if nothing worse than a warning is wrong with it.
    ///
    /// # Errors
    ///
    /// With every error and warning.
    pub fn level(&self) -> Result<Level, Report> {
        let (level, report) = self.checked();
        level.ok_or(report)
    }

    /// [`Draft::level`] and [`Draft::report`] at the cost of one.
    pub fn checked(&self) -> (Option<Level>, Report) {
        let Checked { level, problems } = self.design.check(&self.name(), self.faults.clone());
        (level, self.locate(problems))
    }

    /// The design, if its grid is beyond doubt. It need not be playable.
    ///
    /// # Errors
    ///
    /// With unknown marks, uneven rows and faults in the fields.
    pub fn map(&self) -> Result<&Design, Report> {
        let mut problems = self.faults.clone();
        check::marks(&self.design, &mut problems);
        let report = self.locate(problems);
        if report.has_errors() { Err(report) } else { Ok(&self.design) }
    }

    /// RON for `design`. Where this draft is RON, the result differs from its text only in the rows
    /// and settings that differ, and keeps every comment.
    pub fn rewritten(&self, design: &Design) -> String {
        if self.is_ron() { write::rewrite(&self.text, &self.design, design) } else { design.to_ron() }
    }

    fn locate(&self, problems: Problems) -> Report {
        let mut diagnostics: Vec<Diagnostic> = (problems.0.into_iter())
            .map(|problem| {
                let span = self.spans.find(&self.text, &problem.place);
                let mut diagnostic =
                    Diagnostic::new(&self.file, &self.text, span, (problem.message(), problem.wording.1));
                (diagnostic.severity, diagnostic.cells) = (problem.kind.severity(), problem.cells);
                diagnostic
            })
            .collect();
        diagnostics.sort_by_key(|diagnostic| (diagnostic.severity, diagnostic.line, diagnostic.column));
        Report(diagnostics)
    }
}
