//! System notifications, and the badge on the installed app's icon.

use std::cell::{Cell, RefCell};

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::{document, window, window_event_listener_untyped};
use tictactoe_controller::NotificationPermission;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::lock::{self, Lock};

/// Each tab that is in view holds this lock, so that a hidden one can tell that the player is looking at another.
const IN_VIEW: &str = "tictactoe.in-view";

thread_local! {
    static IS_WATCHING: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<Lock>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    type Notification;
    type Registration;

    #[wasm_bindgen(catch, constructor)]
    fn new(title: &str, options: &Object) -> Result<Notification, JsValue>;

    #[wasm_bindgen(method, setter)]
    fn set_onclick(this: &Notification, handler: &JsValue);

    #[wasm_bindgen(method)]
    fn close(this: &Notification);

    #[wasm_bindgen(catch, static_method_of = Notification, js_name = requestPermission)]
    fn request_permission() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"], js_name = getRegistration)]
    fn registration() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, method, js_name = showNotification)]
    fn show_notification(this: &Registration, title: &str, options: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = clearAppBadge)]
    fn clear_app_badge() -> Result<Promise, JsValue>;
}

pub(super) fn permission() -> NotificationPermission {
    let class = Reflect::get(&window(), &"Notification".into());
    match class.and_then(|class| Reflect::get(&class, &"permission".into())) {
        Ok(state) if state == "granted" => NotificationPermission::Granted,
        Ok(_) => NotificationPermission::Missing,
        Err(_) => NotificationPermission::Unsupported,
    }
}

/// Returns whether the player has allowed them.
pub(super) async fn ask() -> bool {
    let Ok(request) = Notification::request_permission() else { return false };
    JsFuture::from(request).await.is_ok_and(|answer| answer == "granted")
}

/// Where a browser has no badge, or refuses one, nothing happens.
pub(crate) fn set_badge(count: Option<usize>) {
    if let Ok(request) = count.map_or_else(clear_app_badge, set_app_badge) {
        spawn_local(async { _ = JsFuture::from(request).await });
    }
}

/// From now on, lets the site's other tabs tell when this one is in view.
pub(crate) fn note_when_in_view() {
    let follow = || HELD.set((!document().hidden()).then(|| lock::share(IN_VIEW)).flatten());
    if !IS_WATCHING.replace(true) {
        follow();
        window_event_listener_untyped("visibilitychange", move |_| follow());
    }
}

/// Shows nothing while any of the site's tabs is in view. It takes the place of any earlier one for the same `link`.
pub(crate) fn show(title: String, body: String, link: String, on_click: impl FnOnce() + 'static) {
    spawn_local(async move {
        if document().hidden() && !lock::is_held(IN_VIEW).await {
            let _ = present(&title, &body, &link, on_click).await;
        }
    });
}

async fn present(
    title: &str,
    body: &str,
    link: &str,
    on_click: impl FnOnce() + 'static,
) -> Result<(), JsValue> {
    let options = Object::new();
    for (name, value) in [("body", body), ("tag", link), ("data", link), ("icon", "icons/icon-192.png")] {
        Reflect::set(&options, &name.into(), &value.into())?;
    }
    // Otherwise one that replaces another would come in silence.
    Reflect::set(&options, &"renotify".into(), &true.into())?;
    // A phone shows them only through the service worker, which then has the click.
    let Ok(notification) = Notification::new(title, &options) else {
        let registration: Registration = JsFuture::from(registration()?).await?.unchecked_into();
        return JsFuture::from(registration.show_notification(title, &options)?).await.map(drop);
    };
    let clicked: Notification = notification.clone().unchecked_into();
    notification.set_onclick(&Closure::once_into_js(move || {
        clicked.close();
        let _ = window().focus();
        on_click();
    }));
    Ok(())
}
