//! The Android activity round the window. Slint itself passes on the back key and the insets.

use std::cell::OnceCell;
use std::error::Error;
use std::rc::Rc;

use jni::objects::{JObject, JObjectArray, JString, JValue};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};
use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};
use slint::{ComponentHandle, PlatformError, Weak};

use super::{FileChoice, Host, HostEvent, HostEvents, Reply};
use crate::app::files::Purpose;
use crate::app::toolkit::clipboard;
use crate::app::ui::AppWindow;
use crate::platform::Folders;

/// Android 13 and later know the first, and earlier versions the second.
const PHOTO_PERMISSIONS: [&str; 2] =
    ["android.permission.READ_MEDIA_IMAGES", "android.permission.READ_EXTERNAL_STORAGE"];
/// `HapticFeedbackConstants.LONG_PRESS`
const LONG_PRESS_FEEDBACK: i32 = 0;
/// `PackageManager.PERMISSION_GRANTED`
const GRANTED: i32 = 0;

pub struct Android {
    activity: AndroidApp,
    folders: Folders,
    window: Weak<AppWindow>,
    /// The listener has to be in place before there can be a window for it to talk to.
    events: Rc<OnceCell<Rc<dyn HostEvents>>>,
}

impl Android {
    /// Makes the activity Slint's platform.
    pub fn start(activity: AndroidApp) -> Result<Self, Box<dyn Error>> {
        let folders = Folders::under(activity.internal_data_path().ok_or("the app has no data folder")?);
        let events: Rc<OnceCell<Rc<dyn HostEvents>>> = Rc::default();
        let listener = events.clone();
        slint::android::init_with_event_listener(activity.clone(), move |event| {
            if let (Some(events), PollEvent::Main(event)) = (listener.get(), event) {
                route(event, events.as_ref());
            }
        })?;
        Ok(Self { activity, folders, window: Weak::default(), events })
    }

    fn ask_to_read_photos(&self) {
        self.with_activity(|env, activity| {
            let names = JObjectArray::<JString>::new(env, PHOTO_PERMISSIONS.len(), JString::null())?;
            for (index, permission) in PHOTO_PERMISSIONS.into_iter().enumerate() {
                let name = env.new_string(permission)?;
                let check = jni_str!("checkSelfPermission");
                let signature = jni_sig!("(Ljava/lang/String;)I");
                if env.call_method(activity, check, signature, &[JValue::Object(&name)])?.i()? == GRANTED {
                    return Ok(());
                }
                names.set_element(env, index, &name)?;
            }
            let request = jni_str!("requestPermissions");
            let signature = jni_sig!("([Ljava/lang/String;I)V");
            env.call_method(activity, request, signature, &[JValue::Object(&names), JValue::Int(0)]).map(drop)
        });
    }

    fn with_activity(&self, call: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<()>) {
        let raw = self.activity.activity_as_ptr().cast();
        let outcome = JavaVM::singleton().and_then(|machine| {
            machine.attach_current_thread(|env| {
                // SAFETY: it is a global reference that lives as long as the activity, and the cast only borrows it.
                let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
                call(env, &activity)
            })
        });
        if let Err(error) = outcome {
            eprintln!("fairgrid: {error}");
        }
    }
}

impl Host for Android {
    fn connect(&mut self, window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError> {
        self.window = window.as_weak();
        self.events.get_or_init(|| events);
        Ok(())
    }

    fn folders(&self) -> Folders {
        self.folders.clone()
    }

    /// The system's picker answers only to an activity written in Java.
    fn choose_file(&mut self, purpose: &Purpose, reply: Reply<FileChoice>) {
        if matches!(purpose, Purpose::Photo(_) | Purpose::Anything) {
            self.ask_to_read_photos();
        }
        reply(FileChoice::NoDialog);
    }

    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>) {
        let text = self.window.upgrade().and_then(|window| clipboard::text(window.window()));
        reply(Ok(text.unwrap_or_default()));
    }

    fn write_clipboard(&mut self, text: String, reply: Reply<Result<(), String>>) {
        if let Some(window) = self.window.upgrade() {
            clipboard::set_text(window.window(), &text);
            reply(Ok(()));
        }
    }

    /// Follows the system's setting for touch feedback, and needs no permission.
    fn vibrate(&self) {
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
}

fn route(event: &MainEvent, events: &dyn HostEvents) {
    match event {
        MainEvent::Pause => events.send(HostEvent::Suspend),
        MainEvent::LostFocus => events.send(HostEvent::Focus(false)),
        MainEvent::GainedFocus => {
            events.send(HostEvent::Focus(true));
            // The player may just have answered the question about photos.
            events.send(HostEvent::FilesChanged);
        }
        _ => {}
    }
}
