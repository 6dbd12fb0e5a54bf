#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fairgrid_fuzz::check(fairgrid::internals::formats::read_pasted(&String::from_utf8_lossy(bytes)));
});
