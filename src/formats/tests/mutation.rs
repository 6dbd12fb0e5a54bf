//! Damaged samples never panic a reader. The fuzz package searches the same ground for longer.

use super::samples;
use crate::formats;
use crate::random::Random;

const SPLINTERS: [&str; 20] = [
    "\n",
    "\n\n",
    "#",
    ":",
    "/",
    ",",
    ".",
    " ",
    "0",
    "x",
    "65535",
    "99999999999999999999",
    "é",
    "\u{feff}",
    "\0",
    "<",
    "&",
    "</puzzle>",
    "rows\n",
    ": end",
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], random: &mut Random) {
    let start = random.below(bytes.len() + 1);
    let end = (start + random.below(8)).min(bytes.len());
    let (from, splinter) = (random.below(donor.len()), SPLINTERS[random.below(SPLINTERS.len())]);
    match random.below(8) {
        0 => bytes.truncate(start),
        1 => drop(bytes.drain(start..end)),
        2 => bytes.insert(start, random.bits() as u8),
        3 => drop(bytes.splice(start..start, donor[from..].iter().copied().take(40))),
        4 => drop(bytes.splice(start..end, splinter.bytes())),
        _ => drop(bytes.splice(start..start, splinter.bytes())),
    }
}

#[test]
fn every_damaged_sample_gets_an_answer_that_is_safe_to_print() {
    let mut inputs: Vec<_> =
        samples::all().into_iter().map(|(name, text, _)| (name, text.as_bytes())).collect();
    inputs.push(("board.mbf", samples::MBF));
    let mut random = Random::from_seed(4);
    let (mut accepted, mut refused) = (0, 0);
    for round in 0..30_000 {
        let (name, sample) = inputs[round % inputs.len()];
        let mut bytes = sample.to_vec();
        for _ in 0..=random.below(3) {
            mutate(&mut bytes, inputs[random.below(inputs.len())].1, &mut random);
        }
        let entries: Vec<_> = formats::read(&bytes, random.chance(1, 2).then_some(name)).collect();
        assert!(!entries.is_empty(), "{bytes:?}");
        for entry in entries {
            let Err(error) = entry else {
                accepted += 1;
                continue;
            };
            refused += 1;
            let message = error.to_string();
            assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
            assert!(error.line.is_none_or(|line| (1..=bytes.len()).contains(&line)), "{message}");
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
