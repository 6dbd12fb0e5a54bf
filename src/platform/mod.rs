//! What differs on the desktop, Android and the browser.
