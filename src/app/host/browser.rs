//! The browser's file picker, downloads, sharing and history, by way of the scripts in `web`.

use std::rc::Rc;
use std::time::Duration;

use js_sys::{Promise, Uint8Array};
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{Color, ComponentHandle, PlatformError, RenderingState};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{FileChoice, Host, HostEvent, HostEvents, Reply, Scroller, Shared, Status, winit};
use crate::app::files::{ChosenFile, Purpose, Sharing};
use crate::app::problem;
use crate::app::settings::Language;
use crate::app::ui::{self, AppWindow};
use crate::picture::{self, MAX_FILE_BYTES, MAX_SIDE};
use crate::platform::{Folders, ReadError};
use crate::sound::{Cue, Haptic, Mixer};

/// Enough for the highest overtone. The browser converts it to the device's.
const SAMPLE_RATE: u32 = 24_000;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub type File;
    #[wasm_bindgen(method, getter)]
    fn name(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &File) -> f64;

    /// Gives a [`File`], or never settles.
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(photos_only: bool) -> Promise;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(file: &File) -> Promise;
    /// Gives the bytes of a PNG.
    #[wasm_bindgen(js_name = decodePicture)]
    fn decode_picture(file: &File, longest_side: usize) -> Promise;
    #[wasm_bindgen(js_name = saveFile)]
    fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./share.js")]
extern "C" {
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard() -> Promise;
    /// These two give whether it went to the clipboard.
    #[wasm_bindgen(js_name = shareCode)]
    fn share_code(code: &str) -> Promise;
    #[wasm_bindgen(js_name = shareWords)]
    fn share_words(words: &str) -> Promise;
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = frameDrawn)]
    fn frame_drawn(background: &str);
    #[wasm_bindgen(js_name = appRefreshed)]
    fn app_refreshed(levels: usize, language_tag: &str, unsaved: bool);
}

#[wasm_bindgen(raw_module = "./pointers.js")]
extern "C" {
    #[wasm_bindgen(js_name = wheelZooms)]
    fn wheel_zooms() -> bool;
    /// In milliseconds.
    #[wasm_bindgen(js_name = pointerDelay)]
    fn pointer_delay() -> u32;
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = wakeSpeaker)]
    fn wake_speaker();
    #[wasm_bindgen(js_name = playSamples)]
    fn play_samples(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = canVibrate)]
    fn can_vibrate() -> bool;
    fn vibrate(pattern: &[u32]);
}

/// The event loop sleeps through a call from the page. Until it wakes it draws no frame and runs no new timer.
pub fn wake_event_loop() {
    // Later, since the loop would otherwise run in the middle of the call.
    spawn_local(async {
        slint::invoke_from_event_loop(|| {}).ok();
    });
}

pub fn css(colour: Color) -> String {
    format!("#{:02x}{:02x}{:02x}", colour.red(), colour.green(), colour.blue())
}

pub struct Browser;

impl Host for Browser {
    fn connect(&mut self, window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError> {
        window.global::<ui::Shell>().set_shares_links(true);
        window.window().on_winit_window_event(move |window, event| match event {
            // The page's focus lies on the screen reader's elements, so the canvas's own means nothing.
            WindowEvent::Focused(_) => EventResult::PreventDefault,
            WindowEvent::MouseWheel { .. } if wheel_zooms() => {
                events.send(HostEvent::Scrolling(Scroller::Pinch));
                EventResult::Propagate
            }
            _ => winit::route_input(
                event,
                Some(Duration::from_millis(pointer_delay().into())),
                window,
                &*events,
            ),
        });
        let drawn = window.as_weak();
        let notifier = window.window().set_rendering_notifier(move |state, _| {
            if let (RenderingState::AfterRendering, Some(window)) = (state, drawn.upgrade()) {
                frame_drawn(&css(window.global::<ui::Theme>().get_background()));
            }
        });
        notifier.map_err(|error| error.to_string().into())
    }

    fn folders(&self) -> Folders {
        Folders::locate()
    }

    fn choose_file(&mut self, purpose: &Purpose, reply: Reply<FileChoice>) {
        if let Purpose::Save(export) = purpose {
            let name = export.suggested_name.clone();
            return reply(FileChoice::File(ChosenFile::Download { name, start: download }));
        }
        let picking = pick_file(matches!(purpose, Purpose::Photo(_)));
        spawn_local(async move {
            if let Ok(file) = settled(picking).await {
                reply(read(file.unchecked_into()).await.map_or_else(FileChoice::Failed, FileChoice::File));
            }
        });
    }

    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>) {
        let reading = read_clipboard();
        spawn_local(async { reply(settled(reading).await.map(|text| text.as_string().unwrap_or_default())) });
    }

    fn share(&mut self, sharing: Sharing, reply: Reply<Result<Shared, String>>) {
        let (promise, if_copied) = match &sharing {
            Sharing::Code(code) => (share_code(code), Shared::LinkCopied),
            Sharing::Result(words) => (share_words(words), Shared::Copied),
        };
        let outcome = |copied: JsValue| if copied.is_truthy() { if_copied } else { Shared::BySystem };
        spawn_local(async move { reply(settled(promise).await.map(outcome)) });
    }

    fn play(&mut self, cue: Option<Cue>) {
        let Some(cue) = cue else { return wake_speaker() };
        let mut mixer = Mixer::default();
        mixer.add(cue);
        let samples: Vec<f32> = std::iter::from_fn(|| mixer.next_sample(SAMPLE_RATE)).collect();
        play_samples(&samples, SAMPLE_RATE);
    }

    fn can_vibrate(&self) -> bool {
        can_vibrate()
    }

    fn vibrate(&self, haptic: Haptic) {
        vibrate(match haptic {
            Haptic::Tick => &[6],
            Haptic::Hold => &[20],
            Haptic::Success => &[15, 70, 15, 70, 30],
            Haptic::Failure => &[45],
        });
    }

    fn refreshed(&self, Status { levels, language, unsaved }: Status) {
        let tag = match language {
            Language::SimplifiedChinese => "zh-Hans",
            Language::TraditionalChinese => "zh-Hant",
            Language::English | Language::System => "en",
        };
        app_refreshed(levels, tag, unsaved);
        wake_event_loop();
    }
}

/// Reads a file that was picked or dropped.
pub async fn read(file: File) -> Result<ChosenFile, ui::Problem> {
    let name = file.name();
    let bytes = file.size() as u64;
    if bytes > MAX_FILE_BYTES {
        return Err(problem::in_file(ReadError::TooLarge { bytes, limit: MAX_FILE_BYTES }, &name));
    }
    let contents = settled(read_file(&file)).await;
    let not_read = |reason| problem::in_file(problem::with_detail(ui::Cause::NotRead, reason), &name);
    let mut bytes = contents.map_err(not_read)?.unchecked_into::<Uint8Array>().to_vec();
    if picture::needs_another_decoder(&bytes) {
        let decoded = settled(decode_picture(&file, MAX_SIDE)).await;
        let refusal = |_| problem::in_file(problem::of(ui::Cause::BrowserCannotDecode), &name);
        bytes = decoded.map_err(refusal)?.unchecked_into::<Uint8Array>().to_vec();
    }
    Ok(ChosenFile::Bytes { name, bytes })
}

/// The promise's value, or the reason for its failure.
async fn settled(promise: Promise) -> Result<JsValue, String> {
    let outcome = JsFuture::from(promise).await;
    outcome.map_err(|error| error.unchecked_into::<js_sys::Error>().message().into())
}
