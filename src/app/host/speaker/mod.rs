//! Plays sounds on a thread of its own, and holds the device only while they come.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::device::Device;
use crate::platform::{self, locked};
use crate::sound::{Cue, Mixer};

/// Longer than any sound, and than the usual gap between two moves.
const IDLE: Duration = Duration::from_secs(3);

type SharedMixer = Arc<Mutex<Mixer>>;

/// Whatever fails, it is silent and says nothing.
#[derive(Default)]
pub struct Speaker {
    /// The thread starts with the first sound.
    cues: Option<Sender<Option<Cue>>>,
}

impl Speaker {
    /// With no cue, it only gets the device ready.
    pub fn play(&mut self, cue: Option<Cue>) {
        let cues = self.cues.get_or_insert_with(|| {
            let (cues, inbox) = mpsc::channel();
            platform::spawn("sound", move || serve(&inbox)).ok();
            cues
        });
        cues.send(cue).ok();
    }
}

fn serve(inbox: &Receiver<Option<Cue>>) {
    let mut device = Device::default();
    while let Ok(first) = inbox.recv() {
        let mixer = SharedMixer::default();
        let add = |cue: Option<Cue>| cue.map(|cue| locked(&mixer).add(cue));
        add(first);
        if let Some(_stream) = device.open(mixer.clone()) {
            while let Ok(cue) = inbox.recv_timeout(IDLE) {
                add(cue);
            }
        }
    }
}
