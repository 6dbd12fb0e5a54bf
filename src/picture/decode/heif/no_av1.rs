//! The browser's and Android's builds have no AV1 decoder. There, an AVIF is decoded by the browser, or
//! refused by name, before it gets this far.

use heic_rs::Nclx;
use heic_rs::hevc::{Frame, Info};

pub const HAS_DECODER: bool = false;

pub fn probe(_data: &[u8]) -> Option<(Info, Nclx)> {
    None
}

pub fn decode(_data: &[u8], _claimed: &Info) -> Option<Frame> {
    None
}
