//! Storage that a test can share between tabs, fill up or make fail.

use std::cell::RefCell;
use std::rc::Rc;

use tictactoe_controller::{Clock, MemoryStorage, NotificationPermission, Scope, Storage};

use super::NOW;

/// The site's storage, which tabs share, and the tab's own.
#[derive(Clone, Default)]
pub struct TabStorage {
    pub site: Rc<RefCell<MemoryStorage>>,
    pub tab: MemoryStorage,
    /// How many bytes the site's keys and texts may take between them.
    pub room: Option<usize>,
    /// Whether each of the next writes fails, from the last one back.
    pub failures: Vec<bool>,
    /// Not storage, but they too last through a reload.
    pub lacks_relay: bool,
    /// The code that loads on demand comes only when a test says so.
    pub lacks_on_demand_code: bool,
    pub has_share_sheet: bool,
    pub notifications: NotificationPermission,
    pub cores: usize,
    pub clock: Option<Clock>,
}

impl TabStorage {
    pub fn used(&self) -> usize {
        self.site.borrow().texts.iter().map(|((_, key), text)| key.len() + text.len()).sum()
    }

    pub(super) fn clock(&self) -> Clock {
        self.clock.unwrap_or(Clock { time: NOW, zone: 0 })
    }
}

impl Storage for TabStorage {
    fn read(&self, scope: Scope, key: &str) -> Option<String> {
        match scope {
            Scope::Site => self.site.borrow().read(scope, key),
            Scope::Tab => self.tab.read(scope, key),
        }
    }

    fn write(&mut self, scope: Scope, key: &str, text: Option<&str>) -> bool {
        let size = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let (old, new) = (size(self.read(scope, key).as_deref()), size(text));
        match scope {
            _ if self.failures.pop() == Some(true) => false,
            Scope::Site if new > old && self.room.is_some_and(|room| self.used() + new - old > room) => false,
            Scope::Site => self.site.borrow_mut().write(scope, key, text),
            Scope::Tab => self.tab.write(scope, key, text),
        }
    }
}
