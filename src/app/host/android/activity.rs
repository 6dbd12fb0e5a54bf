//! The methods of `packaging/android/FairgridActivity.java`.

use std::fs::File;
use std::os::fd::FromRawFd;

use jni::errors::Result;
use jni::objects::{JIntArray, JObject, JString, JValue};
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};
use slint::android::AndroidApp;

use crate::app::files::ChosenFile;
use crate::sound::Haptic;

// What `choiceState` gives.
const PENDING: i32 = 0;
const COPIED: i32 = 1;
const CREATED: i32 = 2;
const FAILED: i32 = 3;

// From Android's `HapticFeedbackConstants`.
const LONG_PRESS: i32 = 0;
const CLOCK_TICK: i32 = 4;
const CONFIRM: i32 = 16;
const REJECT: i32 = 17;

#[derive(Clone)]
pub struct Activity(pub AndroidApp);

/// What has become of the system's picker.
pub enum Choice {
    Pending,
    Cancelled,
    Made(ChosenFile),
    /// With the system's own wording.
    Failed(String),
}

impl Activity {
    /// Copying stops once it has passed `most_bytes`.
    pub fn open_document(&self, photos_only: bool, most_bytes: u64) -> Result<()> {
        self.with(|env, activity| {
            let arguments = [JValue::Bool(photos_only), JValue::Long(most_bytes.cast_signed())];
            env.call_method(activity, jni_str!("openDocument"), jni_sig!("(ZJ)V"), &arguments).map(drop)
        })
    }

    pub fn create_document(&self, name: &str) -> Result<()> {
        self.with(|env, activity| {
            let name = env.new_string(name)?;
            let signature = jni_sig!("(Ljava/lang/String;)V");
            env.call_method(activity, jni_str!("createDocument"), signature, &[JValue::Object(&name)])
                .map(drop)
        })
    }

    pub fn take_choice(&self) -> Result<Choice> {
        self.with(|env, activity| {
            let state = env.call_method(activity, jni_str!("choiceState"), jni_sig!("()I"), &[])?.i()?;
            let text = env
                .call_method(activity, jni_str!("choiceText"), jni_sig!("()Ljava/lang/String;"), &[])?
                .l()?;
            let text = env.cast_local::<JString>(text)?.try_to_string(env)?;
            Ok(match state {
                PENDING => Choice::Pending,
                COPIED => Choice::Made(ChosenFile::Path(text.into())),
                CREATED => {
                    let descriptor =
                        env.call_method(activity, jni_str!("takeDescriptor"), jni_sig!("()I"), &[])?.i()?;
                    // SAFETY: the descriptor is open, and Java has just given it up.
                    Choice::Made(ChosenFile::Created {
                        name: text,
                        file: unsafe { File::from_raw_fd(descriptor) },
                    })
                }
                FAILED => Choice::Failed(text),
                _ => Choice::Cancelled,
            })
        })
    }

    /// Left, top, right and bottom, in physical pixels.
    pub fn gesture_insets(&self) -> Result<[i32; 4]> {
        self.with(|env, activity| {
            let array = env.call_method(activity, jni_str!("gestureInsets"), jni_sig!("()[I"), &[])?.l()?;
            let mut insets = [0; 4];
            env.cast_local::<JIntArray>(array)?.get_region(env, 0, &mut insets)?;
            Ok(insets)
        })
    }

    pub fn set_dark(&self, is_dark: bool) -> Result<()> {
        self.with(|env, activity| {
            env.call_method(activity, jni_str!("setDark"), jni_sig!("(Z)V"), &[JValue::Bool(is_dark)])
                .map(drop)
        })
    }

    pub fn vibrate(&self, haptic: Haptic) -> Result<()> {
        let feedback = match haptic {
            Haptic::Tick => CLOCK_TICK,
            Haptic::Hold => LONG_PRESS,
            Haptic::Success => CONFIRM,
            Haptic::Failure => REJECT,
        };
        self.with(|env, activity| {
            env.call_method(activity, jni_str!("vibrate"), jni_sig!("(I)V"), &[JValue::Int(feedback)])
                .map(drop)
        })
    }

    fn with<T>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
        let raw = self.0.activity_as_ptr().cast();
        JavaVM::singleton()?.attach_current_thread(|env| {
            // SAFETY: it is a global reference that lives as long as the activity, and the cast only borrows it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            call(env, &activity)
        })
    }
}
