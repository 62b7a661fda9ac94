//! Parts of the page that last as long as a key.

use std::hash::Hash;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use super::page::use_page;

/// Builds its children afresh whenever `key` changes, where a closure would patch the old ones.
#[component]
pub(crate) fn Keyed(key: Memo<String>, children: ChildrenFn) -> impl IntoView {
    view! { <Rows each=move || [key.get()] key=String::clone children=move |_| children() /> }
}

/// Use it in place of Leptos's `For`, whose owner keeps some memory for every row that it ever had.
#[component]
pub(crate) fn Rows<Items, Item, Key, Row>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Item) -> Key + Send + Clone + 'static,
    children: impl Fn(Item) -> Row + Send + Clone + 'static,
) -> impl IntoView
where
    Items: IntoIterator<Item = Item> + Send + 'static,
    Item: Send + 'static,
    Key: Eq + Hash + 'static,
    Row: IntoView + 'static,
{
    let page = use_page();
    let row = move |_, item| {
        // It has no parent to remember it, and so none to give it the context.
        let owner = Owner::default();
        let view = owner.with(|| {
            page.provide();
            children(item)
        });
        (drop, OwnedView::new_with_owner(view, owner))
    };
    move || keyed(each(), key.clone(), row.clone())
}
