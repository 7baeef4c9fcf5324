//! Noticing when a file has been saved.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// A save is often several writes and renames. It counts once they have stopped for this long.
const QUIET: Duration = Duration::from_millis(80);

/// Watches the folder and not the file, because most editors save by putting a new file in the old
/// one's place.
pub(super) struct FileWatch {
    has_changed: Arc<AtomicBool>,
    _watcher: RecommendedWatcher,
}

impl FileWatch {
    pub(super) fn new(world: &World, path: &Path) -> notify::Result<Self> {
        // A link can be replaced, and so can the file behind it.
        let paths: Vec<PathBuf> =
            [std::path::absolute(path), path.canonicalize()].into_iter().flatten().collect();
        let names: Vec<_> = paths.iter().filter_map(|path| path.file_name().map(ToOwned::to_owned)).collect();
        let (sender, touches) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_ours = |path: &PathBuf| names.iter().any(|name| path.file_name() == Some(name));
            // Reading the file is an event too, and must not start another reading.
            if event.is_ok_and(|event| {
                event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(is_ours))
            }) {
                let _: Result<(), _> = sender.send(());
            }
        })?;
        for folder in paths.iter().filter_map(|path| path.parent()) {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }

        let has_changed = Arc::new(AtomicBool::new(false));
        let (flag, window) = (
            has_changed.clone(),
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()),
        );
        std::thread::spawn(move || {
            while touches.recv().is_ok() {
                while touches.recv_timeout(QUIET).is_ok() {}
                flag.store(true, Ordering::Relaxed);
                // An idle window sleeps until something wakes it.
                let _: Option<_> = window.as_ref().map(|window| window.send_event(WinitUserEvent::WakeUp));
            }
        });
        Ok(Self { has_changed, _watcher: watcher })
    }

    /// Whether the file may have changed since this was last asked.
    pub(super) fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}
