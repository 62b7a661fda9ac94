//! The root, which routes each event to its feature and joins the features' views, jobs and records.
//!
//! It is the only module that knows more than one feature. What one wants of another comes back here as a value.

mod controller;
mod dialog;
mod event;
mod features;
mod layers;
mod layout;
mod my_games;
mod navigation;
mod notices;
mod on_demand;
mod update;
mod view;

pub use self::controller::Controller;
pub use self::dialog::{DialogEvent, DialogKind, DialogView};
pub use self::event::{BrowserEvent, Event};
pub use self::features::{Environment, RecordName, ScreenKind, ScreenView};
pub use self::layout::LayoutView;
pub use self::my_games::MyGamesView;
pub use self::navigation::LinkFault;
pub use self::notices::{AlertPlace, AlertView, Notice, Problem, StorageTrouble};
pub use self::view::{PageView, StatusMessage};
