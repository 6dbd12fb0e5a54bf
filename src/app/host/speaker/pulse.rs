//! Linux's sound server, PulseAudio or PipeWire. Going through ALSA would need its `-dev` package.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::SharedMixer;
use crate::platform::locked;

const RATE: u32 = 48_000;
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * size_of::<f32>() as u32;
/// From the mixer to the speaker.
const LATENCY_MILLIS: u32 = 16;
/// The protocol's way to leave a choice to the server.
const ANY: u32 = u32::MAX;

#[derive(Default)]
pub struct Device {
    /// Kept, since its thread lasts as long as the server does. It holds no device.
    client: Option<Client>,
}

impl Device {
    pub fn open(&mut self, mixer: SharedMixer) -> Option<PlaybackStream> {
        let client = self.client.take().or_else(|| Client::from_env(c"Fairgrid").ok())?;
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr {
                max_length: ANY,
                target_length: LATENCY_MILLIS * BYTES_A_MILLISECOND,
                pre_buffering: ANY,
                minimum_request_length: ANY,
                fragment_size: ANY,
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let fill = move |buffer: &mut [u8]| {
            let mut mixer = locked(&mixer);
            for sample in buffer.as_chunks_mut().0 {
                *sample = mixer.next_sample(RATE).unwrap_or(0.0).to_le_bytes();
            }
            buffer.len()
        };
        let stream = pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source()));
        // A server that refuses may have been restarted, so the next sound connects anew.
        self.client = stream.is_ok().then_some(client);
        stream.ok()
    }
}
