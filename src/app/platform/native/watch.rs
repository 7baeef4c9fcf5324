//! Noticing when a file has been saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use crate::app::platform::Waker;

/// A save is often several writes and renames. It counts once the file has stayed the same this long.
const LOOK_EVERY: Duration = Duration::from_millis(60);

/// Looks at the path again and again. The system's own notifications follow a folder and not its name,
/// so they end when that is removed or renamed.
pub(crate) struct FileWatch(Arc<AtomicBool>);

impl FileWatch {
    pub(crate) fn new(path: PathBuf, waker: &Waker) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::downgrade(&has_changed), waker.clone());
        let mut told = stamp(&path);
        let mut last = told;
        std::thread::spawn(move || {
            while let Some(flag) = flag.upgrade() {
                std::thread::sleep(LOOK_EVERY);
                let now = stamp(&path);
                if std::mem::replace(&mut last, now) == now && std::mem::replace(&mut told, now) != now {
                    flag.store(true, Ordering::Relaxed);
                    waker.wake();
                }
            }
        });
        Self(has_changed)
    }

    /// Whether the file may have changed since this was last asked.
    pub(crate) fn take_change(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

/// Its length, and when it was written and made. A file that is put in its place may differ only in the last.
fn stamp(path: &Path) -> Option<(u64, [Option<SystemTime>; 2])> {
    let file = path.metadata().ok()?;
    Some((file.len(), [file.modified().ok(), file.created().ok()]))
}
