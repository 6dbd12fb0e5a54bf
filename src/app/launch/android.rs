//! The activity's entry point.

use std::error::Error;
use std::panic;

use slint::android::AndroidApp;
use slint::{ComponentHandle, PlatformError};

use crate::app::host::HostEvent;
use crate::app::host::android::Android;
use crate::app::running::RunningApp;

#[unsafe(no_mangle)]
fn android_main(activity: AndroidApp) {
    // The activity's standard error goes to logcat.
    if let Err(error) = run(activity) {
        eprintln!("fairgrid: {error}");
    }
}

fn run(activity: AndroidApp) -> Result<(), Box<dyn Error>> {
    let app = RunningApp::new(Box::new(Android::start(activity)?))?;
    app.window().show()?;
    let outcome = run_event_loop();
    app.send(HostEvent::Suspend);
    Ok(outcome?)
}

/// Slint meets a mouse's wheel with `todo!()`, before it has changed anything, so the loop can go on.
fn run_event_loop() -> Result<(), PlatformError> {
    loop {
        match panic::catch_unwind(slint::run_event_loop) {
            Ok(outcome) => return outcome,
            Err(fault) if fault.downcast_ref::<&str>() == Some(&"not yet implemented") => {}
            Err(fault) => panic::resume_unwind(fault),
        }
    }
}
