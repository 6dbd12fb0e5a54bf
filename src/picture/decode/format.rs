//! The formats of pictures, by name.

use std::fmt;

use serde::{Deserialize, Serialize};

/// `Display` gives the usual name, which needs no translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Bmp,
    Tiff,
    Heic,
    Avif,
}

/// What people may take for a photo, recognised only to be named. `Display` needs no translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnreadableFormat {
    Avif,
    JpegXl,
    Jpeg2000,
    CameraRaw,
    Photoshop,
    OpenExr,
    Svg,
    Pdf,
    Video,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::WebP => "WebP",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
            Self::Tiff => "TIFF",
            Self::Heic => "HEIC",
            Self::Avif => "AVIF",
        })
    }
}

impl fmt::Display for UnreadableFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Avif => "AVIF",
            Self::JpegXl => "JPEG XL",
            Self::Jpeg2000 => "JPEG 2000",
            Self::CameraRaw => "RAW",
            Self::Photoshop => "Photoshop",
            Self::OpenExr => "OpenEXR",
            Self::Svg => "SVG",
            Self::Pdf => "PDF",
            Self::Video => "MP4/MOV",
        })
    }
}
