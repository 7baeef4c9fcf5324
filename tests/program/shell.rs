use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const HALL: &str = "Level(name: \"A \\\"b\\\" / 迷路\\u{1b}\", maze: [\n\"#######\",\n\"#G  P.#\",\n\"# ### #\",\n\"#######\",\n])";

/// A working folder that is not the checkout, with `hall.ron` in it.
pub struct Shell(pub TempDir);

impl Shell {
    pub fn new() -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        shell.write("hall.ron", HALL);
        shell
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_breadfirst"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path())
            .env("BREADFIRST_DATA_DIR", self.0.path().join("data"));
        for name in &["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// Checks the exit status, and returns standard output and standard error.
    #[track_caller]
    pub fn run(&self, line: &str, status: i32) -> (String, String) {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}{err}");
        assert!(!out.contains('\u{1b}') && !err.contains('\u{1b}'), "{line} printed an escape");
        (out, err)
    }

    #[track_caller]
    pub fn json(&self, line: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(line, status).0).unwrap()
    }
}
