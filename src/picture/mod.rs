//! Photos: decoding, cropping and telling look-alike tiles.
