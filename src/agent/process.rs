//! An agent's process: lines in and out, under a clock.
//!
//! The pipes are read and written on the caller's thread, since each hop between threads would cost more than a whole
//! question does. A watchdog ends a wait that has gone on too long by killing the agent, which closes them.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::leash::{self, Leash};
use super::{Fault, Program};

pub(super) const LONGEST_LINE: usize = 16 << 20;
/// How long an agent has to stop by itself once its input has ended.
const GRACE: Duration = Duration::from_secs(2);
/// How often the watchdog looks whether the agent has ended and left a child to hold its pipes.
const PATROL: Duration = Duration::from_millis(200);

/// What the watchdog shares with the caller.
#[derive(Debug)]
struct Watched {
    child: Child,
    leash: Option<Leash>,
    deadline: Option<Instant>,
    has_timed_out: bool,
}

impl Watched {
    fn kill(&mut self) {
        self.leash = None;
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[derive(Debug)]
pub(super) struct Process {
    pub(super) program: Program,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    line: Vec<u8>,
    watched: Arc<Mutex<Watched>>,
    /// The watchdog runs until this is dropped.
    _watchdog: mpsc::Sender<()>,
}

impl Process {
    /// Its standard error is the game's own, so no amount of that can fill a pipe of ours.
    pub(super) fn start(program: &Program) -> Result<Self, Fault> {
        Self::spawn(program).map_err(|error| {
            let advice = match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
                    "name the interpreter first, as in 'python3 mine.py', or a program with its folder, as in ./mine"
                }
                _ => "check that the command runs by itself",
            };
            Fault { heading: format!("cannot start `{program}`"), ..Fault::fatal(error.to_string(), advice) }
        })
    }

    fn spawn(program: &Program) -> io::Result<Self> {
        let mut command = Command::new(&program.words[0]);
        // Python holds back what it prints into a pipe, which would look like silence.
        command
            .args(&program.words[1..])
            .env("PYTHONUNBUFFERED", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let (mut child, leash) = leash::spawn(&mut command)?;
        let (input, output) = (child.stdin.take(), child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let watched =
            Arc::new(Mutex::new(Watched { child, leash: Some(leash), deadline: None, has_timed_out: false }));
        let ((watchdog, stop), shared) = (mpsc::channel(), watched.clone());
        let nap = PATROL.min(program.timeout / 4);
        std::thread::Builder::new().spawn(move || {
            while stop.recv_timeout(nap) == Err(RecvTimeoutError::Timeout) {
                let mut watched = lock(&shared);
                if matches!(watched.child.try_wait(), Ok(Some(_))) {
                    watched.kill();
                } else if watched.deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                    watched.has_timed_out = true;
                    watched.kill();
                }
            }
        })?;
        Ok(Self {
            program: program.clone(),
            input,
            output: BufReader::new(output),
            line: Vec::new(),
            watched,
            _watchdog: watchdog,
        })
    }

    /// Writes a message that has no answer.
    pub(super) fn tell(&mut self, message: &impl Serialize) -> Result<(), Fault> {
        self.within_time(|process| process.write(message))
    }

    /// Writes a question, and has `read` make sense of the line that comes back.
    pub(super) fn ask<T>(
        &mut self,
        question: &impl Serialize,
        read: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.within_time(|process| process.write(question).and_then(|()| process.read()))?;
        read(&self.line).map_err(|fault| fault.quoting(&self.line))
    }

    /// The last line that it wrote.
    pub(super) fn last_line(&self) -> &[u8] {
        &self.line
    }

    /// Ends it at once, with no time to tidy up.
    pub(super) fn kill(&self) {
        lock(&self.watched).kill();
    }

    fn within_time(&mut self, exchange: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        lock(&self.watched).deadline = Some(Instant::now() + self.program.timeout);
        let outcome = exchange(self);
        lock(&self.watched).deadline = None;
        outcome
    }

    fn write(&mut self, message: &impl Serialize) -> Result<(), Fault> {
        self.line.clear();
        let written =
            serde_json::to_writer(&mut self.line, message).map_err(io::Error::from).and_then(|()| {
                self.line.push(b'\n');
                self.input.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&self.line)
            });
        // One that has exited may have answered first, so that is left for the next reading to find.
        if written.is_err() && lock(&self.watched).has_timed_out {
            return Err(self.why_gone(
                "did not read its input",
                "read every line, `level` and `end` too, before answering",
            ));
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), Fault> {
        self.line.clear();
        _ = self.output.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut self.line);
        if self.line.ends_with(b"\n") {
            return Ok(());
        }
        let fault = if self.line.len() > LONGEST_LINE {
            Fault::fatal("its line is over 16 MiB long", "look for a loop that never ends")
        } else {
            let advice = "look for a loop that never ends, end each answer with a newline and flush it, or raise --timeout";
            self.why_gone("was silent", advice)
        };
        Err(fault.quoting(&self.line))
    }

    /// Why a pipe has closed. If the watchdog closed it, that is for this `lapse`.
    fn why_gone(&self, lapse: &str, advice: &'static str) -> Fault {
        const READ_ON: &str =
            "see any error of its own, which comes before this; an agent must run until its input ends";
        let status = self.wait(PATROL);
        match status {
            _ if lock(&self.watched).has_timed_out => Fault::fatal(
                format!("it {lapse} for {} s, and timed out", self.program.timeout.as_secs_f64()),
                advice,
            ),
            Some(status) => Fault::fatal(format!("it exited before it answered ({status})"), READ_ON),
            None => Fault::fatal("it closed its input or its output", READ_ON),
        }
    }

    fn wait(&self, longest: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            let status = lock(&self.watched).child.try_wait().ok().flatten();
            if status.is_some() || began.elapsed() > longest {
                return status;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        self.wait(GRACE);
        self.kill();
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}
