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

/// What a finger on a slider means. Only a deliberate one may change anything. Distances are in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliderTouch {
    /// It may yet tap, slide or scroll.
    OnTrack,
    /// It may yet slide. A slider's target is far bigger than its track, so a tap here was aimed at something else.
    OffTrack,
    /// It has slid, or tapped the track.
    Deliberate,
    /// It scrolled, missed, or is the second half of a double tap.
    Stray,
}

impl SliderTouch {
    /// A finger lands. `is_stray` is what [`DoubleTapGuard`] says of it.
    pub fn landed(from_track: f64, is_stray: bool) -> Self {
        if is_stray {
            Self::Stray
        } else if from_track.abs() > FINGER_SLIP / 2.0 {
            Self::OffTrack
        } else {
            Self::OnTrack
        }
    }

    /// It is now this far from where it landed.
    pub fn moved(self, across: f64, down: f64) -> Self {
        let has_slid = across.abs() >= FINGER_SLIP / 2.0 && across.abs() > down.abs();
        if has_slid && self != Self::Stray { Self::Deliberate } else { self }
    }

    /// It leaves the screen, and has not scrolled.
    pub fn lifted(self) -> Self {
        match self {
            Self::OnTrack | Self::Deliberate => Self::Deliberate,
            Self::OffTrack | Self::Stray => Self::Stray,
        }
    }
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
