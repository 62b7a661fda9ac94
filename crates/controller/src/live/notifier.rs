//! System notifications, which the player has to ask for.

use super::Live;
use super::list::GameRow;
use super::secrets::Key;
use crate::common::{Context, Job, NotificationPermission, WantedJob};

/// The latest thing to tell the player of, if the page is out of sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotificationView {
    /// It changes with each new one.
    pub serial: u32,
    /// How the game stands.
    pub game: GameRow,
    /// The link to it.
    pub link: String,
}

#[derive(Clone, Debug)]
pub(super) struct Notifier {
    pub(super) permission: NotificationPermission,
    is_asking: bool,
    serial: u32,
    latest: Option<Key>,
}

impl Notifier {
    pub(super) const fn new(permission: NotificationPermission) -> Self {
        Self { permission, is_asking: false, serial: 0, latest: None }
    }

    /// Something in this game wants the player's attention.
    pub(super) const fn note(&mut self, key: Key) {
        (self.serial, self.latest) = (self.serial.wrapping_add(1), Some(key));
    }

    pub(super) fn job(&self) -> Option<WantedJob> {
        self.is_asking.then(|| Job::AskToNotify.into())
    }
}

impl Live {
    /// It counts as on while the browser is asking.
    pub(super) fn notifies(&self) -> bool {
        let Notifier { permission, is_asking, .. } = self.notifier;
        is_asking || self.profile.value.notifies && permission == NotificationPermission::Granted
    }

    pub(super) const fn set_notifies(&mut self, is_on: bool) {
        (self.notifier.is_asking, self.profile.value.notifies) = (is_on, false);
    }

    pub(super) const fn note_permission(&mut self, is_granted: bool) {
        (self.notifier.is_asking, self.notifier.latest, self.profile.value.notifies) =
            (false, None, is_granted);
        self.notifier.permission =
            if is_granted { NotificationPermission::Granted } else { NotificationPermission::Refused };
    }

    pub(super) fn notification(&self, cx: &Context) -> Option<NotificationView> {
        let game = self.stored.value.get(self.notifier.latest.filter(|_| self.notifies())?)?;
        let link = cx.history.link_to(&super::location(game.key))?;
        Some(NotificationView { serial: self.notifier.serial, game: GameRow::of(game), link })
    }
}
