//! Catching the tail of a gesture, whose start may have changed what is under the finger or the focus.
//!
//! It cannot be a pause after each change: a quick player, or a script, goes straight on to another
//! control. So it takes a tap that is both soon after the last and in the same place.

/// The usual limit between the two halves.
const DOUBLE_TAP_MILLIS: f64 = 500.0;
/// The browser's own count is believed for longer, since people can slow their double click.
const COUNTED_MILLIS: f64 = 1500.0;
/// How far apart the two halves may land, in CSS pixels.
const MOUSE_SLIP: f64 = 3.0;
const FINGER_SLIP: f64 = 24.0;

/// Whether a key, as a browser names it, must not act. Enter presses a button anew on each repeat.
pub fn is_stray_key(key: &str, is_repeat: bool) -> bool {
    is_repeat && key == "Enter"
}

/// Whether a finger that has left a slider must leave it as it was. A slider's target is far bigger than its
/// track, so a finger that lands off the track and does not slide was aiming at something else.
/// Both distances are in CSS pixels.
pub fn is_stray_slide(from_track: f64, slid: f64) -> bool {
    from_track.abs() > FINGER_SLIP / 2.0 && slid.abs() < FINGER_SLIP / 2.0
}

/// A click or a tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    /// When, from any fixed moment.
    pub millis: f64,
    /// Where on the screen, in CSS pixels.
    pub point: (f64, f64),
    /// Its place in a run of clicks, by the browser's count. Safari counts every tap as the first, and
    /// a click from a key or a screen reader has 0.
    pub count: i32,
    /// It was made by touch.
    pub is_finger: bool,
}

/// Remembers the last tap and the `Target` under it, such as a control and its place.
#[derive(Clone, Debug)]
pub struct DoubleTapGuard<Target> {
    last: Option<(Tap, Target)>,
}

impl<Target> Default for DoubleTapGuard<Target> {
    fn default() -> Self {
        Self { last: None }
    }
}

impl<Target: PartialEq> DoubleTapGuard<Target> {
    /// Whether `tap` must not act, because what the tap before it was aimed at is no longer there.
    pub fn is_stray(&self, tap: Tap, target_at: impl Fn((f64, f64)) -> Target) -> bool {
        self.last
            .as_ref()
            .is_some_and(|(first, target)| tap.completes(*first) && target_at(first.point) != *target)
    }

    /// Notes a tap that is about to act.
    pub fn admit(&mut self, tap: Tap, target_at: impl Fn((f64, f64)) -> Target) {
        self.last = (tap.count > 0).then(|| (tap, target_at(tap.point)));
    }
}

impl Tap {
    fn completes(self, first: Self) -> bool {
        let wait = self.millis - first.millis;
        let slip = if self.is_finger { FINGER_SLIP } else { MOUSE_SLIP };
        let is_near =
            (self.point.0 - first.point.0).abs() <= slip && (self.point.1 - first.point.1).abs() <= slip;
        match self.count {
            ..=0 => false,
            1 => is_near && wait <= DOUBLE_TAP_MILLIS,
            _ => wait <= COUNTED_MILLIS,
        }
    }
}
