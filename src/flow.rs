//! Two companions to Leptos's `Show` and `For`.

use std::hash::Hash;

use leptos::prelude::*;

/// Shows its children while `value` is `Some`. Unlike `ShowLet` it builds them once, and they follow
/// the value, so a field keeps its caret and a button its focus.
#[component]
pub(crate) fn ShowSome<T, V>(
    value: Memo<Option<T>>,
    children: impl Fn(Memo<T>) -> V + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let is_some = Memo::new(move |_| value.read().is_some());
    move || {
        // The children may read it once more before they go, and then get its last value.
        let first = is_some.get().then(|| value.get_untracked()).flatten()?;
        let latest =
            Memo::new(move |last: Option<&T>| value.get().unwrap_or_else(|| last.unwrap_or(&first).clone()));
        Some(untrack(|| children(latest)))
    }
}

/// Builds its children afresh whenever `value` changes, where a closure would patch the old ones.
#[component]
pub(crate) fn Keyed<T, V>(
    #[prop(into)] value: Signal<T>,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    T: Clone + Eq + Hash + Send + Sync + 'static,
    V: IntoView + 'static,
{
    view! { <For each=move || [value.get()] key=T::clone children /> }
}
