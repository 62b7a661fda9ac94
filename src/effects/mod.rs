//! The only code that touches storage, the address bar, files, the clock, sound, the clipboard, the
//! site's other files, the focus, notifications, the relay and the worker.

mod address;
mod clipboard;
pub(crate) mod clock;
pub(crate) mod dialog;
mod download;
mod environment;
pub(crate) mod file;
pub(crate) mod focus;
pub(crate) mod frame;
pub(crate) mod intercept;
mod language;
mod lock;
pub(crate) mod notification;
pub(crate) mod picture;
mod runtime;
mod share_sheet;
mod socket;
mod sound;
mod storage;
mod stray_input;
mod stray_slide;
mod timer;
mod worker;

pub(crate) use self::runtime::Runtime;
