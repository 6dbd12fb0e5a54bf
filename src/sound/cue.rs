//! What each event sounds and feels like.

/// Something for the player to hear. Of several at once, only the last in this order is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// A press has become a hold.
    Hold,
    /// A stroke has reached this length.
    Stroke(usize),
    Slide,
    Erase,
    Cross,
    /// This many cells.
    Fill(usize),
    Flag,
    /// This many cells have opened.
    Flood(usize),
    /// A tile has come home, which makes this many.
    Home(usize),
    /// A line or a drill is finished.
    Done,
    Mistake,
    Loss,
    Win,
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    Tick,
    Hold,
    Success,
    Failure,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// In the pentatonic scale, from middle C. Any of its notes sound well together.
    pub step: usize,
    /// These two are in seconds.
    pub start: f32,
    pub length: f32,
    pub loudness: f32,
}

const OCTAVE: usize = 5;
/// A rise stops here, since higher notes are shrill.
const HIGHEST_STEP: usize = 3 * OCTAVE;
const SOFT: f32 = 0.06;
const PLAIN: f32 = 0.11;

impl Cue {
    pub fn haptic(self) -> Option<Haptic> {
        match self {
            Self::Hold => Some(Haptic::Hold),
            Self::Stroke(_) | Self::Home(_) | Self::Done => Some(Haptic::Tick),
            Self::Mistake | Self::Loss => Some(Haptic::Failure),
            Self::Win | Self::Record => Some(Haptic::Success),
            Self::Slide | Self::Erase | Self::Cross | Self::Fill(_) | Self::Flag | Self::Flood(_) => None,
        }
    }

    pub(super) fn notes(self) -> Vec<Note> {
        match self {
            Self::Hold => tune([OCTAVE], 0.0, 0.05, SOFT),
            Self::Stroke(length) => tune([2 + length], 0.0, 0.08, SOFT),
            Self::Slide => tune([2], 0.0, 0.06, PLAIN),
            Self::Erase => tune([4, 2], 0.035, 0.07, SOFT),
            Self::Cross => tune([1], 0.0, 0.06, PLAIN),
            Self::Fill(cells) => tune([2 + cells], 0.0, 0.16, PLAIN),
            Self::Flag => tune([8, 10], 0.04, 0.1, SOFT),
            // One more note each time that the opening doubles.
            Self::Flood(cells) => {
                tune(OCTAVE..=OCTAVE + cells.max(1).ilog2().min(7) as usize, 0.035, 0.13, PLAIN)
            }
            Self::Home(tiles) => tune([OCTAVE + tiles % (2 * OCTAVE)], 0.0, 0.16, PLAIN),
            Self::Done => tune([8, 10, 12], 0.055, 0.24, PLAIN),
            Self::Mistake => tune([1, 0], 0.09, 0.18, PLAIN),
            Self::Loss => tune([4, 2, 0], 0.11, 0.3, PLAIN),
            Self::Win => tune([5, 7, 8, 10, 12], 0.085, 0.55, PLAIN),
            Self::Record => tune([5, 7, 8, 10, 8, 10, 12, 15], 0.085, 0.6, PLAIN),
        }
    }
}

/// Notes of one length, `gap` seconds apart.
fn tune(steps: impl IntoIterator<Item = usize>, gap: f32, length: f32, loudness: f32) -> Vec<Note> {
    let note = |(place, step): (usize, usize)| Note {
        step: step.min(HIGHEST_STEP),
        start: place as f32 * gap,
        length,
        loudness,
    };
    steps.into_iter().enumerate().map(note).collect()
}

impl Note {
    pub fn hertz(self) -> f32 {
        const MIDDLE_C: f32 = 261.63;
        const SEMITONES: [f32; OCTAVE] = [0.0, 2.0, 4.0, 7.0, 9.0];
        MIDDLE_C * ((self.step / OCTAVE) as f32 + SEMITONES[self.step % OCTAVE] / 12.0).exp2()
    }
}
