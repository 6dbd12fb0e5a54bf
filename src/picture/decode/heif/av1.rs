//! One AV1 picture, through rav1d. That offers only dav1d's C interface, hence the `unsafe`.

use std::mem::MaybeUninit;
use std::ptr::NonNull;

use heic_rs::hevc::{ChromaFormat, Frame, Info};
use heic_rs::{MatrixCoefficients, Nclx, Range};
use rav1d::include::dav1d::data::Dav1dData;
use rav1d::include::dav1d::dav1d::{Dav1dContext, Dav1dLogger, Dav1dSettings};
use rav1d::include::dav1d::headers::{
    DAV1D_PIXEL_LAYOUT_I400, DAV1D_PIXEL_LAYOUT_I420, DAV1D_PIXEL_LAYOUT_I422, Dav1dPixelLayout,
    Dav1dSequenceHeader,
};
use rav1d::include::dav1d::picture::Dav1dPicture;
use rav1d::src::lib as dav1d;

pub const HAS_DECODER: bool = true;
/// With one frame in flight, rav1d 1.1 aborts the program on damaged data. Two need two threads.
const FRAMES_IN_FLIGHT: i32 = 2;

/// The picture's size and kind, and the colours that hold where the container names none.
pub fn probe(data: &[u8]) -> Option<(Info, Nclx)> {
    if data.is_empty() {
        return None;
    }
    let mut header = MaybeUninit::<Dav1dSequenceHeader>::uninit();
    // SAFETY: `data` is only read, and success means that the header was written.
    let header = unsafe {
        let (target, source) = (NonNull::new(header.as_mut_ptr()), NonNull::from(data).cast());
        if dav1d::dav1d_parse_sequence_header(target, Some(source), data.len()).0 != 0 {
            return None;
        }
        header.assume_init()
    };
    let info = Info {
        width: header.max_width as u32,
        height: header.max_height as u32,
        bit_depth: 8 + 2 * header.hbd,
        chroma: chroma(header.layout),
    };
    let colours = Nclx {
        primaries: header.pri as u16,
        transfer: header.trc as u16,
        matrix: MatrixCoefficients::from_code(header.mtrx as u16),
        matrix_code: header.mtrx as u16,
        range: if header.color_range == 0 { Range::Limited } else { Range::Full },
    };
    Some((info, colours))
}

/// `None` if the data is damaged, or holds more pixels than `claimed` said.
pub fn decode(data: &[u8], claimed: &Info) -> Option<Frame> {
    let mut session = Session::open(claimed.width.saturating_mul(claimed.height))?;
    session.decode(data)?;
    session.frame()
}

/// All that must be handed back to the decoder.
#[derive(Default)]
struct Session {
    context: Option<Dav1dContext>,
    data: Dav1dData,
    picture: Dav1dPicture,
}

impl Session {
    fn open(max_pixels: u32) -> Option<Self> {
        let mut session = Self::default();
        let mut settings = MaybeUninit::<Dav1dSettings>::uninit();
        // SAFETY: the first call writes every setting, and a logger with no callback is never called.
        unsafe {
            dav1d::dav1d_default_settings(NonNull::from(&mut settings).cast());
            let mut settings = Dav1dSettings {
                n_threads: FRAMES_IN_FLIGHT,
                max_frame_delay: FRAMES_IN_FLIGHT,
                all_layers: 0,
                frame_size_limit: max_pixels,
                logger: Dav1dLogger::new(None, None),
                ..settings.assume_init()
            };
            dav1d::dav1d_open(pointer(&mut session.context), pointer(&mut settings));
        }
        session.context.is_some().then_some(session)
    }

    fn decode(&mut self, data: &[u8]) -> Option<()> {
        // SAFETY: the context is open, and the buffer was made for this many bytes.
        unsafe {
            let buffer = NonNull::new(dav1d::dav1d_data_create(pointer(&mut self.data), data.len()))?;
            buffer.as_ptr().copy_from_nonoverlapping(data.as_ptr(), data.len());
            dav1d::dav1d_send_data(self.context, pointer(&mut self.data));
            // The first call only looks for a finished picture, and the second waits for one.
            (0..2)
                .any(|_| dav1d::dav1d_get_picture(self.context, pointer(&mut self.picture)).0 == 0)
                .then_some(())
        }
    }

    fn frame(&self) -> Option<Frame> {
        let shape = &self.picture.p;
        let (width, height, chroma) = (shape.w as u32, shape.h as u32, chroma(shape.layout));
        let (chroma_width, chroma_height) = chroma.chroma_size(width, height);
        let colour = |index| match chroma {
            ChromaFormat::Monochrome => Some(Vec::new()),
            _ => self.plane(index, chroma_width, chroma_height),
        };
        Some(Frame {
            width,
            height,
            bit_depth: shape.bpc as u8,
            chroma,
            y: self.plane(0, width, height)?,
            cb: colour(1)?,
            cr: colour(2)?,
            y_stride: width,
            c_stride: chroma_width,
        })
    }

    fn plane(&self, index: usize, width: u32, height: u32) -> Option<Vec<u16>> {
        let (start, stride) = (self.picture.data[index]?.cast::<u8>(), self.picture.stride[index.min(1)]);
        let is_deep = self.picture.p.bpc > 8;
        let row_bytes = width as usize * if is_deep { 2 } else { 1 };
        let mut samples = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height as isize {
            // SAFETY: the plane has `height` rows of `width` samples, and lives as long as the picture.
            let row = unsafe { std::slice::from_raw_parts(start.offset(y * stride).as_ptr(), row_bytes) };
            if is_deep {
                samples.extend(row.as_chunks().0.iter().map(|&bytes| u16::from_ne_bytes(bytes)));
            } else {
                samples.extend(row.iter().map(|&byte| u16::from(byte)));
            }
        }
        Some(samples)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: each is either empty or as the decoder left it.
        unsafe {
            dav1d::dav1d_picture_unref(pointer(&mut self.picture));
            dav1d::dav1d_data_unref(pointer(&mut self.data));
            dav1d::dav1d_close(pointer(&mut self.context));
        }
    }
}

fn pointer<T>(value: &mut T) -> Option<NonNull<T>> {
    Some(value.into())
}

fn chroma(layout: Dav1dPixelLayout) -> ChromaFormat {
    match layout {
        DAV1D_PIXEL_LAYOUT_I400 => ChromaFormat::Monochrome,
        DAV1D_PIXEL_LAYOUT_I420 => ChromaFormat::Yuv420,
        DAV1D_PIXEL_LAYOUT_I422 => ChromaFormat::Yuv422,
        _ => ChromaFormat::Yuv444,
    }
}
