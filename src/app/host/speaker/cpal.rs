//! The default output of Windows, macOS or Android.

use cpal::Stream;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::SharedMixer;
use crate::platform::locked;

#[derive(Default)]
pub struct Device;

impl Device {
    pub fn open(&mut self, mixer: SharedMixer) -> Option<Stream> {
        let output = cpal::default_host().default_output_device()?;
        let config = output.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let fill = move |buffer: &mut [f32], _: &_| {
            let mut mixer = locked(&mixer);
            for frame in buffer.chunks_mut(channels) {
                frame.fill(mixer.next_sample(rate).unwrap_or(0.0));
            }
        };
        let stream = output.build_output_stream(config, fill, drop, None).ok()?;
        stream.play().ok()?;
        Some(stream)
    }
}
