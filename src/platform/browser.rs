//! Small questions and requests to the browser. Embedded pages are denied many of them, and none may fail the app.

use js_sys::{Date, Math, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlElement};

use crate::text::Lang;

#[wasm_bindgen(js_namespace = pandemonium)]
extern "C" {
    /// Leaves the work with the page's start-up script, to offer if the app fails: the parts of a file.
    #[wasm_bindgen(js_name = keepForRescue)]
    pub fn keep_for_rescue(parts: &js_sys::Array);

    /// The page as it was served, with an empty manifest.
    #[wasm_bindgen(js_name = template)]
    pub fn page_template() -> String;

    #[wasm_bindgen(js_name = assetNames)]
    pub fn asset_names() -> Vec<String>;
}

/// The first of the user's languages that we speak.
pub fn preferred_lang() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::from_tag(&tag.as_string()?)).unwrap_or(Lang::En)
}

pub fn dark_scheme() -> Option<web_sys::MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// What a package or a single file says about itself: its "task", its "home" or its "kind".
pub fn packaged(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&format!("data-{name}"))
}

/// The address that links should open. A package's own address is of no use to anyone else.
pub fn home() -> String {
    packaged("home").unwrap_or_else(|| address_without_fragment().split('?').next().unwrap_or_default().into())
}

pub fn is_framed() -> bool {
    packaged("framed").is_some()
}

pub fn is_preview() -> bool {
    is_framed() && window().location().search().is_ok_and(|query| query == "?preview")
}

fn address_without_fragment() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

/// Replaces the address instead of navigating, which would add to the Back button of the page around us.
pub fn clear_fragment() {
    if let (false, Ok(history)) = (fragment().is_empty(), window().history()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address_without_fragment()));
    }
}

/// Fields report their text when the user leaves them. This makes the one being typed in report it now.
pub fn commit_typing() {
    let field = document().active_element().filter(|element| element.has_attribute("data-typing"));
    if let (Some(field), Ok(change)) = (field, Event::new("change")) {
        let _ = field.dispatch_event(&change);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// For after an action that may take away the control that had the focus.
pub fn catch_focus(selector: &'static str) {
    leptos::task::spawn_local(async move {
        pause(30).await;
        if is_focus_lost() {
            focus(selector);
        }
    });
}

fn is_focus_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// If the control that was just used goes away, now or when its job ends, the focus goes to what held it.
pub fn hold_focus(event: Event) {
    let path: Vec<HtmlElement> = event.composed_path().iter().filter_map(|own| own.dyn_into().ok()).collect();
    leptos::task::spawn_local(async move {
        for wait in [60, 200, 500, 1_500] {
            pause(wait).await;
            // A table's keys are its scroller's to handle.
            let can_hold = |own: &HtmlElement| own.is_connected() && own.matches("table, table *") == Ok(false);
            let is_gone = path.first().is_some_and(|own| !own.is_connected());
            if let Some(at) = path.iter().position(can_hold).filter(|_| is_gone && is_focus_lost()) {
                path[at].set_tab_index(path[at].tab_index());
                return drop(path[at].focus());
            }
        }
    });
}

/// Scrolls as little as it takes to show an element.
pub fn reveal(element: &HtmlElement) {
    let options = js_sys::JSON::parse(r#"{"block": "nearest", "inline": "nearest"}"#).unwrap_or_default();
    element.scroll_into_view_with_scroll_into_view_options(options.unchecked_ref());
}

/// Shows what a step changes, unless the user has scrolled past it to look at something else.
pub fn reveal_picture() {
    if is_narrow() {
        find(".matrix-panel, .page .chart").filter(|own| own.get_bounding_client_rect().top() > 0.0).inspect(reveal);
    }
}

/// Whether the style sheets lay the page out for a phone.
pub fn is_narrow() -> bool {
    window().inner_width().is_ok_and(|width| width.as_f64() <= Some(700.0))
}

/// For an element that is about to appear.
pub async fn focus_soon(selector: String) {
    for _ in 0..100 {
        pause(15).await;
        if focus(&selector) {
            // What stands above it may still be growing.
            pause(100).await;
            return find(&selector).iter().for_each(reveal);
        }
    }
}

/// Lets the browser draw and answer for a moment.
pub async fn pause(milliseconds: i32) {
    let timer = Promise::new(&mut |resolve, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds);
    });
    let _ = JsFuture::from(timer).await;
}

pub fn now() -> f64 {
    Date::now()
}

/// Unique across tabs, and in order of time.
pub fn unique_key() -> String {
    format!("{}-{}", now() as u64, base62::encode((Math::random() * 1e15) as u64))
}

pub fn date_text(milliseconds: f64, lang: Lang) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_or_default();
    Date::new(&milliseconds.into()).to_locale_string(lang.tag(), &options).into()
}

pub fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .is_ok_and(|query| query.is_some_and(|query| query.matches()))
}
