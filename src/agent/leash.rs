//! Tying an agent's life, and that of whatever it starts, to the game's. It holds however the game ends.

use std::io;
use std::process::{Child, Command};

/// Dropping it kills them.
#[derive(Debug)]
pub(super) struct Leash {
    /// A shell that leads the agent's process group, and kills the group when its input ends. The system ends that
    /// input even if the game is killed outright, which no signal handler would live to see.
    #[cfg(unix)]
    guard: Child,
    /// The only handle of a job that dies with it.
    #[cfg(windows)]
    _job: std::os::windows::io::OwnedHandle,
}

#[cfg(unix)]
pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Leash)> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut guard = Command::new("/bin/sh");
    guard
        .args(["-c", "read line; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let leash = Leash { guard: guard.process_group(0).spawn()? };
    Ok((command.process_group(leash.guard.id() as i32).spawn()?, leash))
}

#[cfg(unix)]
impl Drop for Leash {
    fn drop(&mut self) {
        // Waiting closes its input first.
        _ = self.guard.wait();
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no word for jobs")]
pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Leash)> {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};

    use windows_sys::Win32::System::JobObjects as jobs;

    // SAFETY: both arguments may be null, and the result is a new handle or null.
    let job =
        unsafe { HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(std::ptr::null(), std::ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (kind, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    let mut child = command.spawn()?;
    // SAFETY: both handles are open, and `limits` is of the kind and the size that are given.
    let is_tied = unsafe {
        jobs::SetInformationJobObject(job.as_raw_handle(), kind, (&raw const limits).cast(), size) != 0
            && jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
    };
    let error = io::Error::last_os_error();
    if is_tied || child.try_wait()?.is_some() {
        Ok((child, Leash { _job: job }))
    } else {
        child.kill().and(Err(error))
    }
}

#[cfg(not(any(unix, windows)))]
pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Leash)> {
    Ok((command.spawn()?, Leash {}))
}
