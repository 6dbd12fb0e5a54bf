#![no_main]

use fairgrid::internals::formats;

const EXTENSIONS: [&str; 12] =
    ["non", "xml", "nin", "mk", "cwd", "g", "mbf", "mine", "avf", "evf", "rmv", "txt"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the name, so that an input is also a file to try by hand.
    let name = format!("puzzle.{}", EXTENSIONS[bytes.len() % EXTENSIONS.len()]);
    let checked =
        formats::read(bytes, Some(&name)).map(|entry| fairgrid_fuzz::check(entry.map(|entry| entry.puzzle)));
    assert!(checked.count() > 0);
});
