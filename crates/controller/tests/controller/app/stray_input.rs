//! The second half of a double tap, a finger on a slider, and a held key.

use tictactoe_controller::{DoubleTapGuard, SliderTouch, Tap, is_stray_key};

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
fn it_never_moves_a_slider_however_far_it_slips() {
    let touch = SliderTouch::landed(0.0, true);
    for touch in [touch, touch.lifted(), touch.moved(60.0, 0.0), touch.moved(60.0, 0.0).lifted()] {
        assert_eq!(touch, SliderTouch::Stray);
    }
}

#[test]
fn a_finger_moves_a_slider_only_once_it_has_slid_or_tapped_the_track() {
    let (on_track, off_track) = (SliderTouch::landed(-8.0, false), SliderTouch::landed(-20.0, false));
    for touch in [on_track, off_track] {
        assert_ne!(touch, SliderTouch::Deliberate);
        assert_eq!(touch.moved(8.0, 0.0), touch, "a slip");
        assert_eq!(touch.moved(15.0, -30.0), touch, "the start of a scroll");
        assert_eq!(touch.moved(-15.0, 4.0), SliderTouch::Deliberate);
        assert_eq!(touch.moved(-15.0, 4.0).moved(0.0, 0.0).lifted(), SliderTouch::Deliberate);
    }
    assert_eq!([on_track.lifted(), off_track.lifted()], [SliderTouch::Deliberate, SliderTouch::Stray]);
}

#[test]
fn enter_acts_once_when_it_is_held_and_the_arrows_repeat() {
    let strays = [("Enter", false), ("Enter", true), ("ArrowLeft", true)]
        .map(|(key, repeat)| is_stray_key(key, repeat));
    assert_eq!(strays, [false, true, false]);
}
