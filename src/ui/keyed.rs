//! Parts of the page that last as long as a key.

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
pub(crate) fn Rows<Items, Item, Row>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Item) -> String + Send + 'static,
    children: impl Fn(Item) -> Row + Send + Clone + 'static,
) -> impl IntoView
where
    Items: IntoIterator<Item = Item>,
    Item: Send + 'static,
    Row: IntoView + 'static,
{
    let row = move |item: Item| {
        let children = children.clone();
        KeyedRow { key: key(&item), draw: Box::new(move || children(item).into_any()) }
    };
    keyed_rows(Box::new(move || each().into_iter().map(&row).collect()))
}

struct KeyedRow {
    key: String,
    draw: Box<dyn FnOnce() -> AnyView + Send>,
}

/// It is not generic, so that all lists share one copy of the code that compares rows.
fn keyed_rows(rows: Box<dyn Fn() -> Vec<KeyedRow> + Send>) -> impl IntoView {
    let page = use_page();
    let draw = move |_, row: KeyedRow| {
        // It has no parent to remember it, and so none to give it the context.
        let owner = Owner::default();
        let view = owner.with(|| {
            page.provide();
            (row.draw)()
        });
        (drop, OwnedView::new_with_owner(view, owner))
    };
    move || keyed(rows(), |row| row.key.clone(), draw)
}
