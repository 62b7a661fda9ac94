//! A clock for a search that the system may suspend.

use std::cell::Cell;
use std::time::Duration;

/// A search reads its clock many times a millisecond, so a longer gap was spent suspended.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// The time that `clock` has run while the program was awake. Without it, a phone that is locked in
/// mid-search would wake past the deadline and play whatever it had found so far.
pub(crate) fn awake(clock: &dyn Fn() -> Duration) -> impl Fn() -> Duration {
    let (last_reading, total) = (Cell::new(clock()), Cell::new(Duration::ZERO));
    move || {
        let now = clock();
        total.set(total.get() + now.saturating_sub(last_reading.replace(now)).min(LONGEST_GAP));
        total.get()
    }
}
