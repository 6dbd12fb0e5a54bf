//! The activity's entry point.

use std::error::Error;

use slint::ComponentHandle;
use slint::android::AndroidApp;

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
    let outcome = app.window().run();
    app.send(HostEvent::Suspend);
    Ok(outcome?)
}
