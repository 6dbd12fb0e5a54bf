#![no_main]

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fairgrid::internals::formats;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};

// A checksum would stop nearly every mutation, so the input is packed here.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let gzipped = all(GzEncoder::new(bytes, Compression::none()));
    fairgrid_fuzz::check(formats::read_first(&gzipped, None));
    let data = pack(bytes);
    let leaderboard_entry = pack(format!(r#"[0,"{data}",0,0,4,4,0,0,0,0]"#).as_bytes());
    for data in [data, leaderboard_entry] {
        fairgrid_fuzz::check(formats::read_pasted(&format!("https://example.org/replay?r={data}")));
    }
});

fn pack(bytes: &[u8]) -> String {
    STANDARD.encode(all(ZlibEncoder::new(bytes, Compression::none())))
}

fn all(mut encoder: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    encoder.read_to_end(&mut bytes).expect("memory can be read");
    bytes
}
