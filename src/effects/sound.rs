//! Short, soft notes, made with Web Audio.

use std::cell::RefCell;

use leptos::prelude::window;
use tictactoe_controller::{Ending, Sound};
use tictactoe_game::Mark;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

const PEAK_GAIN: f32 = 0.12;
/// An exponential fade cannot reach zero.
const SILENT_GAIN: f32 = 0.0001;
/// A note that starts at full gain clicks.
const ATTACK_SECONDS: f64 = 0.008;
const SECONDS_BETWEEN_NOTES: f64 = 0.11;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// The notes in hertz, and how many seconds each rings for.
const fn tune(sound: Sound) -> (&'static [f32], f64) {
    match sound {
        Sound::Mark(Mark::X) => (&[523.0], 0.16),
        Sound::Mark(Mark::O) => (&[392.0], 0.16),
        Sound::End(Ending::Win(_)) => (&[523.0, 659.0, 784.0, 1047.0], 0.5),
        Sound::End(Ending::Loss(_)) => (&[392.0, 330.0], 0.45),
        Sound::End(Ending::Tie) => (&[440.0, 440.0], 0.3),
        Sound::Chime => (&[784.0, 1175.0], 0.4),
    }
}

/// Uses a tap that is under way, if there is one, to wake the sound for a friend's move that comes with none.
pub(super) fn prepare() {
    awake_context();
}

/// Where a browser will not play it now, it is dropped.
pub(super) fn play(sound: Sound) {
    let Some(context) = awake_context() else { return };
    let (notes, ring) = tune(sound);
    let mut start = context.current_time();
    for &hertz in notes {
        let _ = strike(&context, hertz, start, start + ring);
        start += SECONDS_BETWEEN_NOTES;
    }
}

/// Sound may start only from a tap or a key. Notes given to a sleeping context would all come at the next.
fn awake_context() -> Option<AudioContext> {
    CONTEXT.with_borrow_mut(|context| {
        if !window().navigator().user_activation().is_active() {
            return context.clone().filter(|context| context.state() == AudioContextState::Running);
        }
        *context = context.take().or_else(|| AudioContext::new().ok());
        context.clone().filter(|context| context.resume().is_ok())
    })
}

fn strike(context: &AudioContext, hertz: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(hertz);
    volume
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(PEAK_GAIN, start + ATTACK_SECONDS)?
        .exponential_ramp_to_value_at_time(SILENT_GAIN, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
