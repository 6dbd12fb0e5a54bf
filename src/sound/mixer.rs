//! Turns the notes that are sounding into samples.

use std::f32::consts::TAU;

use super::cue::{Cue, Note};

/// In seconds. A note that began any faster would click.
const ATTACK: f32 = 0.003;
/// The octave above, which makes a note sound struck.
const OVERTONE: f32 = 0.3;
/// The oldest give way, so that a burst of moves makes no din.
const MOST_VOICES: usize = 16;

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
}

struct Voice {
    note: Note,
    hertz: f32,
    samples_played: u32,
}

impl Mixer {
    pub fn add(&mut self, cue: Cue) {
        let voice = |note: Note| Voice { note, hertz: note.hertz(), samples_played: 0 };
        self.voices.extend(cue.notes().into_iter().map(voice));
        self.voices.drain(..self.voices.len().saturating_sub(MOST_VOICES));
    }

    /// From -1 to 1, or none once all is silent. `rate` is in samples a second.
    pub fn next_sample(&mut self, rate: u32) -> Option<f32> {
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| voice.next_sample(rate).map(|sample| sum += sample).is_some());
        (!self.voices.is_empty()).then(|| f32::tanh(sum))
    }
}

impl Voice {
    fn next_sample(&mut self, rate: u32) -> Option<f32> {
        let Note { start, length, loudness, .. } = self.note;
        let age = (self.samples_played as f32 / rate as f32 - start).max(0.0);
        self.samples_played += 1;
        let left = 1.0 - age / length;
        let phase = TAU * self.hertz * age;
        let wave = phase.sin() + OVERTONE * left.powi(4) * (2.0 * phase).sin();
        (left > 0.0).then(|| loudness * (age / ATTACK).min(1.0) * left.powi(3) * wave)
    }
}
