//! Work that JavaScript can do for the WebAssembly builds. Rust's own versions bring tables that
//! would add a fifth to the element's first download.

/// The same as [`str::to_lowercase`].
pub fn lowercase(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else if cfg!(target_arch = "wasm32") {
        js_sys::JsString::from(text).to_lower_case().into()
    } else {
        #[expect(clippy::disallowed_methods, reason = "it is not in any WebAssembly build")]
        text.to_lowercase()
    }
}

/// The value of `text`, which must hold nothing but a sign, digits, a point and an exponent.
pub fn decimal(text: &str) -> Option<f64> {
    if cfg!(target_arch = "wasm32") {
        Some(js_sys::parse_float(text)).filter(|value| !value.is_nan())
    } else {
        text.parse().ok()
    }
}
