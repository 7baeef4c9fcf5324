//! Where the sound device is handed to the game.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use rodio::mixer::Mixer;

/// The latest change that has not been taken: a device's mixer, or none if the device has gone.
#[derive(Resource, Clone, Default)]
pub(crate) struct Speakers(Arc<Mutex<Option<Change>>>);

pub(crate) struct Change(pub(crate) Option<Mixer>);

impl Speakers {
    pub(crate) fn announce(&self, mixer: Option<Mixer>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Change(mixer));
    }

    pub(crate) fn take_change(&self) -> Option<Change> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
