//! The downloads.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::project::{Build, Files, Project, filled, megabytes, sha256};
use crate::{archive, icons, licences};

/// That of Ubuntu 22.04.
const OLDEST_GLIBC: u32 = 35;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum System {
    Linux,
    Windows,
    Macos,
}

const fn desktop(target: &'static str) -> Build {
    Build { target, feature: "desktop,small", profile: "dist" }
}

pub fn build(project: &Project, systems: &[System]) -> Result<()> {
    let usual: &[System] =
        if cfg!(target_os = "macos") { &[System::Macos] } else { &[System::Linux, System::Windows] };
    let systems = if systems.is_empty() { usual } else { systems };
    // Each takes minutes, so what any of them lacks is said first.
    systems.iter().try_for_each(|&system| check_tools(project, system))?;
    let folder = format!("breadfirst-{}", project.version()?);
    for system in systems {
        let (suffix, bytes) = match system {
            System::Linux => ("linux-x86_64.tar.gz", archive::tar_gz(&folder, &linux(project)?)?),
            System::Windows => ("windows-x86_64.zip", archive::zip(&folder, &windows(project)?)?),
            System::Macos => ("macos.zip", archive::zip(&folder, &macos(project)?)?),
        };
        let name = format!("{folder}-{suffix}");
        project.shell.write_file(format!("dist/{name}"), &bytes)?;
        project.shell.write_file(format!("dist/{name}.sha256"), format!("{}  {name}\n", sha256(&bytes)))?;
        println!("{}: {}", project.path("dist").join(&name).display(), megabytes(bytes.len()));
    }
    Ok(())
}

fn check_tools(project: &Project, system: System) -> Result<()> {
    match system {
        System::Linux => {
            ensure!(
                cfg!(all(target_os = "linux", target_arch = "x86_64")),
                "the Linux archive is built on x86-64 Linux"
            );
            project.need("objdump", "install binutils")
        }
        System::Windows => {
            project.need("x86_64-w64-mingw32-gcc", "install MinGW-w64. On Debian it is gcc-mingw-w64-x86-64")
        }
        System::Macos => {
            ensure!(cfg!(target_os = "macos"), "the macOS app is built on a Mac");
            Ok(())
        }
    }
}

/// What every download holds besides its program. `system` names the part of the guide that is its own.
fn common(project: &Project, build: Build, system: &str) -> Result<Files> {
    let starting = String::from_utf8(project.read(&format!("packaging/{system}/starting.txt"))?)?;
    let values = [("version", &*project.version()?.to_string()), ("starting", starting.trim_end())];
    let mut files = project.files_in("levels", "levels/")?;
    files.extend(project.files_in("levels/night-shift", "levels/night-shift/")?);
    for name in ["breadfirst", "search", "ghost", "player"].map(|name| format!("agents/{name}.py")) {
        files.insert(name.clone(), project.read(&name)?);
    }
    files.insert("agents/README.md".to_owned(), project.read("docs/agents.md")?);
    files.insert("README.txt".to_owned(), filled(&project.read("packaging/README.txt")?, &values)?);
    files.insert("LICENCES.txt".to_owned(), licences::notices(project, build)?.into_bytes());
    Ok(files)
}

fn linux(project: &Project) -> Result<Files> {
    let build = desktop("x86_64-unknown-linux-gnu");
    let program = project.compile(build, &["--bin", "breadfirst"])?.join("breadfirst");
    check_glibc(project, &program)?;
    let mut files = common(project, build, "linux")?;
    files.insert("breadfirst".to_owned(), project.shell.read_binary_file(&program)?);
    files.insert("install.sh".to_owned(), project.read("packaging/linux/install.sh")?);
    files.insert(
        "share/applications/breadfirst.desktop".to_owned(),
        project.read("packaging/linux/breadfirst.desktop")?,
    );
    files.insert("share/icons/hicolor/scalable/apps/breadfirst.svg".to_owned(), project.read(icons::SVG)?);
    for (shell, name) in [
        ("bash", "bash-completion/completions/breadfirst"),
        ("fish", "fish/vendor_completions.d/breadfirst.fish"),
        ("zsh", "zsh/site-functions/_breadfirst"),
    ] {
        files.insert(
            format!("share/{name}"),
            cmd!(project.shell, "{program} completions {shell}").output()?.stdout,
        );
    }
    Ok(files)
}

/// A program asks for the newest versions of its symbols that the system that built it had.
fn check_glibc(project: &Project, program: &Path) -> Result<()> {
    let headers = cmd!(project.shell, "objdump --private-headers {program}").read()?;
    let minor = |word: &str| word.strip_prefix("GLIBC_2.")?.split('.').next()?.parse::<u32>().ok();
    let needed = headers.split_whitespace().filter_map(minor).max().unwrap_or(0);
    ensure!(
        needed <= OLDEST_GLIBC,
        "built here, it needs glibc 2.{needed} and not 2.{OLDEST_GLIBC}. Build it on Debian 12 or Ubuntu 22.04"
    );
    Ok(())
}

fn windows(project: &Project) -> Result<Files> {
    let (build, version, shell) = (desktop("x86_64-pc-windows-gnu"), project.version()?, &project.shell);
    let numbers = format!("{},{},{},0", version.major, version.minor, version.patch);
    let script = filled(
        &project.read("packaging/windows/breadfirst.rc")?,
        &[("version", &version.to_string()), ("numbers", &numbers)],
    )?;
    let folder = project.metadata.target_directory.join("windows-resources");
    shell.write_file(folder.join("breadfirst.rc"), script)?;
    shell.write_file(folder.join("breadfirst.ico"), icons::ico(project)?)?;
    shell.copy_file("packaging/windows/breadfirst.manifest", &folder)?;
    cmd!(shell, "x86_64-w64-mingw32-windres -I {folder} {folder}/breadfirst.rc {folder}/resources.o")
        .run()?;
    // Cargo links again only if its arguments change.
    let resources =
        folder.join(format!("{}.o", sha256(&shell.read_binary_file(folder.join("resources.o"))?)));
    shell.copy_file(folder.join("resources.o"), &resources)?;

    let built = project.compile(build, &["--bin", "breadfirst", "--", &format!("-Clink-arg={resources}")])?;
    let mut files = common(project, build, "windows")?;
    files.insert("LICENCES-MinGW.txt".to_owned(), licences::of_mingw()?);
    files.insert("breadfirst.exe".to_owned(), shell.read_binary_file(built.join("breadfirst.exe"))?);
    Ok(files)
}

fn macos(project: &Project) -> Result<Files> {
    let (builds, shell) = (["aarch64-apple-darwin", "x86_64-apple-darwin"].map(desktop), &project.shell);
    let compile = |build| Ok(project.compile(build, &["--bin", "breadfirst"])?.join("breadfirst"));
    let programs = builds.into_iter().map(compile).collect::<Result<Vec<_>>>()?;
    let app = project.metadata.target_directory.join("Breadfirst.app");
    let info = filled(
        &project.read("packaging/macos/Info.plist")?,
        &[("version", &project.version()?.to_string())],
    )?;
    shell.remove_path(&app)?;
    shell.write_file(app.join("Contents/Info.plist"), info)?;
    shell.write_file(app.join("Contents/Resources/breadfirst.icns"), icons::icns(project)?)?;
    shell.create_dir(app.join("Contents/MacOS"))?;
    cmd!(shell, "lipo -create {programs...} -output {app}/Contents/MacOS/breadfirst").run()?;
    // With no signature at all, macOS calls it damaged.
    cmd!(shell, "codesign --force --sign - {app}").run()?;

    let mut files = common(project, builds[0], "macos")?;
    for folder in ["Contents", "Contents/MacOS", "Contents/Resources", "Contents/_CodeSignature"] {
        files.extend(project.files_in(app.join(folder).as_str(), &format!("Breadfirst.app/{folder}/"))?);
    }
    Ok(files)
}
