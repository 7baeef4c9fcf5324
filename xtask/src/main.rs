//! Builds what is handed to players: `cargo xtask web`, `serve` and `dist`.

mod archive;
mod dist;
mod icons;
mod licences;
mod pack;
mod project;
mod serve;
mod web;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use project::Project;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds what is handed to players")]
enum Task {
    /// Build the browser version into dist/web
    Web {
        /// Skip the slow last step, which makes it smaller
        #[arg(long)]
        quick: bool,
    },
    /// Serve the browser version on localhost, and build it first if there is none
    Serve {
        /// With 0, any that is free
        #[arg(long, default_value_t = 8000)]
        port: u16,
        /// Serve this folder instead
        folder: Option<PathBuf>,
    },
    /// Build the downloads into dist
    Dist {
        /// [default: linux and windows, or on a Mac, macos]
        systems: Vec<dist::System>,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let project = Project::find()?;
    match task {
        Task::Web { quick } => web::build(&project, quick),
        Task::Serve { port, folder: Some(folder) } => serve::serve(&folder, port),
        Task::Serve { port, folder: None } => {
            if !web::folder(&project).join("index.html").exists() {
                web::build(&project, false)?;
            }
            serve::serve(&web::folder(&project), port)
        }
        Task::Dist { systems } => dist::build(&project, &systems),
    }
}
