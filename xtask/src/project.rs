//! The checkout, and building the game in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::{CargoOpt, Metadata, MetadataCommand};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

/// Files by their names, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// One build of the game.
#[derive(Clone, Copy)]
pub struct Build {
    pub target: &'static str,
    pub feature: &'static str,
    pub profile: &'static str,
}

pub struct Project {
    pub shell: Shell,
    pub metadata: Metadata,
}

impl Project {
    pub fn find() -> Result<Self> {
        let metadata = MetadataCommand::new().features(CargoOpt::AllFeatures).exec()?;
        let shell = Shell::new()?;
        shell.change_dir(&metadata.workspace_root);
        Ok(Self { shell, metadata })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.metadata.workspace_root.join(name).into()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.shell.read_binary_file(name)?)
    }

    /// The files directly in `folder`, each under `prefix` and its name.
    pub fn files_in(&self, folder: &str, prefix: &str) -> Result<Files> {
        let named = |path: PathBuf| {
            Ok((format!("{prefix}{}", path.file_name().unwrap_or_default().display()), fs::read(&path)?))
        };
        self.shell.read_dir(folder)?.into_iter().filter(|path| path.is_file()).map(named).collect()
    }

    pub fn version(&self) -> Result<&cargo_metadata::semver::Version> {
        Ok(&self.metadata.root_package().context("the workspace has no root package")?.version)
    }

    /// Fails with `advice` unless `program` can be run.
    pub fn need(&self, program: &str, advice: &str) -> Result<()> {
        if cmd!(self.shell, "{program} --version").quiet().output().is_err() {
            bail!("this needs `{program}`: {advice}");
        }
        Ok(())
    }

    /// Compiles the game with these further arguments to `cargo rustc`, and gives the folder that it is in.
    pub fn compile(&self, Build { target, feature, profile }: Build, arguments: &[&str]) -> Result<PathBuf> {
        let library = cmd!(self.shell, "rustc --print target-libdir --target {target}").quiet().read()?;
        if !Path::new(&library).exists() {
            cmd!(self.shell, "rustup target add {target}")
                .run()
                .with_context(|| format!("install Rust's standard library for {target}"))?;
        }
        // Messages name source files, and those would give away the builder's home folder.
        let home = std::env::home_dir().unwrap_or_else(|| self.path("")).display().to_string();
        let remap =
            format!("--config=target.{target}.rustflags=[{:?}]", format!("--remap-path-prefix={home}=~"));
        let cargo = "rustc --locked --package breadfirst --no-default-features".split(' ');
        cmd!(
            self.shell,
            "cargo {cargo...} {remap} --features {feature} --target {target} --profile {profile} {arguments...}"
        )
        .run()?;
        Ok(self.metadata.target_directory.join(target).join(profile).into())
    }
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().fold(String::new(), |hex, byte| format!("{hex}{byte:02x}"))
}

/// `template` with each `{{name}}` filled in.
pub fn filled(template: &[u8], values: &[(&str, &str)]) -> Result<Vec<u8>> {
    let fill = |text: String, (name, value): &(&str, &str)| text.replace(&format!("{{{{{name}}}}}"), value);
    Ok(values.iter().fold(String::from_utf8(template.to_vec())?, fill).into_bytes())
}

pub fn megabytes(bytes: usize) -> String {
    format!("{:.2} MB", bytes as f64 / 1e6)
}
