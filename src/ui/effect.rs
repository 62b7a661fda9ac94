use leptos::prelude::Effect;

/// Runs `work` once the page is drawn, and again when what it reads changes. All uses share one copy of the code
/// behind that, as those of `Effect::new` do not.
pub(crate) fn effect(work: impl FnMut() + 'static) {
    Effect::new(Box::new(work) as Box<dyn FnMut()>);
}
