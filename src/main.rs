// Windows gives a console program a console window, even one that is started from its icon.
#![cfg_attr(all(feature = "gui", not(test)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_console();
    fairgrid::run()
}

/// Lets the command line print in the terminal that started it, if one did. Redirections stay as they are.
#[cfg(windows)]
fn join_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointers, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
