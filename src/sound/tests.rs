use std::f32::consts::TAU;

use super::{Cue, Mixer};

const RATE: u32 = 24_000;
const CUES: [Cue; 16] = [
    Cue::Hold,
    Cue::Stroke(2),
    Cue::Stroke(120),
    Cue::Slide,
    Cue::Erase,
    Cue::Cross,
    Cue::Fill(3),
    Cue::Flag,
    Cue::Flood(1),
    Cue::Flood(10_000),
    Cue::Home(7),
    Cue::Done,
    Cue::Mistake,
    Cue::Loss,
    Cue::Win,
    Cue::Record,
];

fn recording(cues: &[Cue]) -> Vec<f32> {
    let mut mixer = Mixer::default();
    cues.iter().for_each(|&cue| mixer.add(cue));
    std::iter::from_fn(|| mixer.next_sample(RATE)).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// In semitones above middle C, by a Fourier transform.
fn strongest_pitch(samples: &[f32]) -> i32 {
    let strength = |semitones: &i32| {
        let turn = TAU * 440.0 * ((semitones - 9) as f32 / 12.0).exp2() / RATE as f32;
        let along = |wave: fn(f32) -> f32| -> f32 {
            samples.iter().enumerate().map(|(time, sample)| sample * wave(turn * time as f32)).sum()
        };
        along(f32::sin).hypot(along(f32::cos)).to_bits()
    };
    (-12..48).max_by_key(strength).unwrap()
}

#[test]
fn every_sound_is_short_soft_prompt_and_free_of_clicks() {
    for cue in CUES {
        let samples = recording(&[cue]);
        let longest = if cue >= Cue::Loss { 1.3 } else { 0.4 };
        assert!(samples.len() as f32 / RATE as f32 <= longest, "{cue:?} is long");
        assert!(peak(&samples) < 0.3, "{cue:?} is loud");
        assert!(peak(&samples[..RATE as usize / 200]) > 0.03, "{cue:?} is late");
        assert!(samples[0] == 0.0 && peak(&samples[samples.len() - 10..]) < 0.001, "{cue:?} clicks");
    }
}

#[test]
fn every_sound_is_in_c_major_pentatonic() {
    for cue in CUES {
        let pitch = strongest_pitch(&recording(&[cue]));
        assert!([0, 2, 4, 7, 9].contains(&pitch.rem_euclid(12)), "{cue:?} is at {pitch}");
    }
}

#[test]
fn the_pitch_rises_along_a_stroke_and_through_a_flood() {
    let stroke = (2..=10).map(|length| strongest_pitch(&recording(&[Cue::Stroke(length)])));
    assert_eq!(stroke.collect::<Vec<_>>(), [9, 12, 14, 16, 19, 21, 24, 26, 28]);
    let flood = recording(&[Cue::Flood(40)]);
    let notes = flood.chunks(RATE as usize * 35 / 1000).take(6).map(strongest_pitch);
    assert_eq!(notes.collect::<Vec<_>>(), [12, 14, 16, 19, 21, 24]);
}

#[test]
fn a_burst_of_sounds_stays_in_range_and_ends() {
    let samples = recording(&[Cue::Fill(1); 500]);
    assert!(peak(&samples) < 1.0);
    assert_eq!(samples.len(), recording(&[Cue::Fill(1)]).len());
}
