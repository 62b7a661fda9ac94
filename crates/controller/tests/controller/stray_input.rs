//! The second half of a double tap, and a held key.

use tictactoe_controller::{DoubleTapGuard, Tap, is_stray_key};

const FIRST: Tap = Tap { millis: 0.0, point: (100.0, 100.0), count: 1, is_finger: true };

/// Whether `second` is stray, after a tap on "Cancel" has left `now_there` in its place.
fn is_stray(second: Tap, now_there: &'static str) -> bool {
    let mut guard = DoubleTapGuard::default();
    guard.admit(FIRST, |_| "Cancel");
    guard.is_stray(second, |_| now_there)
}

#[test]
fn it_never_acts_on_what_the_first_half_uncovered() {
    let clumsy = Tap { millis: 300.0, point: (115.0, 88.0), ..FIRST };
    let counted = Tap { millis: 900.0, count: 2, is_finger: false, ..FIRST };
    assert!(is_stray(clumsy, "Easy") && is_stray(counted, "Easy"));
}

#[test]
fn it_acts_on_a_control_that_has_stayed() {
    assert!(!is_stray(Tap { millis: 100.0, count: 2, ..FIRST }, "Cancel"));
}

#[test]
fn a_later_tap_one_elsewhere_and_a_key_all_act() {
    for deliberate in [
        Tap { millis: 600.0, ..FIRST },
        Tap { millis: 50.0, point: (100.0, 140.0), ..FIRST },
        Tap { millis: 50.0, point: (110.0, 100.0), is_finger: false, ..FIRST },
        Tap { millis: 50.0, count: 0, ..FIRST },
    ] {
        assert!(!is_stray(deliberate, "Easy"), "{deliberate:?}");
    }
}

#[test]
fn enter_acts_once_when_it_is_held_and_the_arrows_repeat() {
    let strays = [("Enter", false), ("Enter", true), ("ArrowLeft", true)]
        .map(|(key, repeat)| is_stray_key(key, repeat));
    assert_eq!(strays, [false, true, false]);
}
