//! The Android activity round the window. Slint itself passes on the back key and the insets.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use i_slint_core::platform::Clipboard;
use i_slint_core::window::WindowInner;
use jni::objects::{JObject, JObjectArray, JString, JValue};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};
use slint::ComponentHandle;
use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};

use super::handle::Link;
use super::opening::Purpose;
use super::{App, Environment, Handle, ui};
use crate::platform::{self, Folders};

/// Android 13 and later know the first, and earlier versions the second.
const PHOTO_PERMISSIONS: [&str; 2] =
    ["android.permission.READ_MEDIA_IMAGES", "android.permission.READ_EXTERNAL_STORAGE"];
/// `HapticFeedbackConstants.LONG_PRESS`
const LONG_PRESS_FEEDBACK: i32 = 0;
/// `PackageManager.PERMISSION_GRANTED`
const GRANTED: i32 = 0;

#[unsafe(no_mangle)]
fn android_main(activity: AndroidApp) {
    // The activity's standard error goes to logcat.
    if let Err(error) = run(activity) {
        eprintln!("fairgrid: {error}");
    }
}

fn run(activity: AndroidApp) -> Result<(), Box<dyn std::error::Error>> {
    let folders = Folders::under(activity.internal_data_path().ok_or("the app has no data folder")?);
    // The listener has to be in place before there can be a window for it to talk to.
    let link = Rc::new(OnceCell::new());
    let listeners_link = link.clone();
    slint::android::init_with_event_listener(activity.clone(), move |event| {
        if let (Some(link), PollEvent::Main(event)) = (listeners_link.get(), event) {
            watch(link, event);
        }
    })?;
    let handle = Handle::new(Environment::real(folders))?;
    link.get_or_init(|| handle.link()).change(move |app| app.host.activity = Some(activity));
    let outcome = handle.window().run();
    handle.put_away();
    Ok(outcome?)
}

fn watch(link: &Link, event: &MainEvent) {
    match event {
        // The system may end a paused app without another word.
        MainEvent::Pause => link.change(App::put_away),
        MainEvent::LostFocus => link.change(|app| app.set_attended(false)),
        MainEvent::GainedFocus => link.change(|app| {
            app.set_attended(true);
            // The player may just have answered the question about photos.
            app.relist_files();
        }),
        _ => {}
    }
}

pub struct Host {
    activity: Option<AndroidApp>,
    /// Where the app's own file browser starts.
    pub first_folder: PathBuf,
}

impl Host {
    pub fn new(sandbox: Option<PathBuf>) -> Self {
        Self { activity: None, first_folder: sandbox.unwrap_or_else(platform::pictures_folder) }
    }

    /// Follows the system's setting for touch feedback, and needs no permission.
    pub fn vibrate(&self) {
        self.with_activity(|env, activity| {
            let window = env
                .call_method(activity, jni_str!("getWindow"), jni_sig!(() -> android.view.Window), &[])?
                .l()?;
            let view = env
                .call_method(&window, jni_str!("getDecorView"), jni_sig!(() -> android.view.View), &[])?
                .l()?;
            let kind = [JValue::Int(LONG_PRESS_FEEDBACK)];
            env.call_method(&view, jni_str!("performHapticFeedback"), jni_sig!("(I)Z"), &kind).map(drop)
        });
    }

    fn ask_to_read_photos(&self) {
        self.with_activity(|env, activity| {
            let names = JObjectArray::<JString>::new(env, PHOTO_PERMISSIONS.len(), JString::null())?;
            for (index, permission) in PHOTO_PERMISSIONS.into_iter().enumerate() {
                let name = env.new_string(permission)?;
                let (check, signature) = (jni_str!("checkSelfPermission"), jni_sig!("(Ljava/lang/String;)I"));
                if env.call_method(activity, check, signature, &[JValue::Object(&name)])?.i()? == GRANTED {
                    return Ok(());
                }
                names.set_element(env, index, &name)?;
            }
            let (request, signature) = (jni_str!("requestPermissions"), jni_sig!("([Ljava/lang/String;I)V"));
            env.call_method(activity, request, signature, &[JValue::Object(&names), JValue::Int(0)]).map(drop)
        });
    }

    fn with_activity(&self, call: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<()>) {
        let Some(app) = &self.activity else { return };
        let raw = app.activity_as_ptr().cast();
        let outcome = JavaVM::singleton().and_then(|machine| {
            machine.attach_current_thread(|env| {
                // SAFETY: it is a global reference that lives as long as `app`, and the cast only borrows it.
                let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
                call(env, &activity)
            })
        });
        if let Err(error) = outcome {
            eprintln!("fairgrid: {error}");
        }
    }
}

impl App {
    /// The system's picker answers only to an activity written in Java, so the app's own browser serves.
    pub fn choose_file(&mut self, purpose: Purpose) {
        self.show(ui::Overlay::None);
        if matches!(purpose, Purpose::Photo(_) | Purpose::Anything) {
            self.host.ask_to_read_photos();
        }
        self.browse(purpose);
    }

    pub fn paste(&mut self) {
        let toolkit = WindowInner::from_pub(self.cx.window.window()).context();
        let text = toolkit.platform().clipboard_text(Clipboard::DefaultClipboard);
        self.play_pasted(&text.unwrap_or_default());
    }

    pub fn copy(&mut self, code: String) {
        let toolkit = WindowInner::from_pub(self.cx.window.window()).context();
        toolkit.platform().set_clipboard_text(&code, Clipboard::DefaultClipboard);
        self.confirm_copy(Ok(()));
    }
}
