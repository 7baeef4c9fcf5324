//! `breadfirst share`

use std::io::Write;
use std::path::PathBuf;

use super::input::Input;
use super::output::Outcome;

/// Print a level or a pack as a code that can be pasted anywhere
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst share my-maze.ron --site https://example.org/breadfirst/")]
pub(super) struct Share {
    /// A file, a pack's folder, a code or a built-in level
    #[arg(value_name = "LEVEL|FOLDER")]
    path: PathBuf,
    /// Print a link that plays it at this copy of the browser version
    #[arg(long, value_name = "URL", value_parser = site)]
    site: Option<String>,
    #[command(flatten)]
    input: Input,
}

impl Share {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let source = self.input.source(&self.path)?;
        let code = Input::pack(&source)?.map_or_else(|| source.code(), |pack| pack.code())?;
        Ok(writeln!(out, "{}{code}", self.site.map_or_default(|site| site + "#"))?)
    }
}

/// The address, less any `#` and what follows it.
fn site(text: &str) -> Result<String, &'static str> {
    let address = text.trim().split('#').next().unwrap_or_default();
    if address.starts_with(char::is_alphanumeric)
        && !address.contains(|letter: char| letter.is_whitespace() || letter.is_control())
    {
        Ok(address.to_owned())
    } else {
        Err("write an address with no spaces, as in https://example.org/breadfirst/")
    }
}
