//! Work that JavaScript can do for the WebAssembly builds. Rust's own versions bring tables that
//! would add a fifth to the element's first download.

/// Whether this is one of the WebAssembly builds that are compiled for size.
const IS_SMALL: bool = cfg!(all(target_arch = "wasm32", not(feature = "full")));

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

/// The value of `text`, if it is nothing but a sign, digits, a point and an exponent.
pub fn decimal(text: &str) -> Option<f64> {
    if IS_SMALL {
        checked_decimal(text, js_sys::parse_float)
    } else {
        text.parse().ok().filter(|_| !text.ends_with(char::is_alphabetic))
    }
}

/// `parse` is slow to call, and ignores whatever follows a number.
fn checked_decimal(text: &str, parse: fn(&str) -> f64) -> Option<f64> {
    /// A float holds this many digits, and their power of ten, so one division rounds rightly.
    const EXACT_DIGITS: usize = 15;
    let (is_negative, unsigned) = split_sign(text.as_bytes());
    let (mut value, mut divisor, mut digits, mut has_point) = (0.0, 1.0, 0, false);
    let mut rest = unsigned;
    while let [byte, after @ ..] = rest {
        match byte {
            b'.' if !has_point => has_point = true,
            b'0'..=b'9' => {
                value = value * 10.0 + f64::from(byte - b'0');
                divisor *= if has_point { 10.0 } else { 1.0 };
                digits += 1;
            }
            _ => break,
        }
        rest = after;
    }
    match rest {
        _ if digits == 0 => None,
        [] if digits <= EXACT_DIGITS => Some(if is_negative { -value } else { value } / divisor),
        [] => Some(parse(text)),
        [b'e' | b'E', exponent @ ..] => {
            let (_, exponent) = split_sign(exponent);
            (!exponent.is_empty() && exponent.iter().all(u8::is_ascii_digit)).then(|| parse(text))
        }
        _ => None,
    }
}

fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// A number as it is written in a file.
pub fn decimal_text(number: f64) -> String {
    if cfg!(target_arch = "wasm32") && !cfg!(feature = "editor") {
        js_sys::Number::from(number).to_string_with_radix(10).map_or(String::new(), String::from)
    } else {
        number.to_string()
    }
}

/// The sine and the cosine of an angle in degrees.
pub fn sin_cos(degrees: f64) -> (f64, f64) {
    let angle = degrees.to_radians();
    if IS_SMALL { (js_sys::Math::sin(angle), js_sys::Math::cos(angle)) } else { angle.sin_cos() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5000))]

        #[test]
        fn every_build_reads_a_decimal_alike(
            text in "[-+]?[0-9]{0,10}[.]?[0-9]{0,10}|[-+.eE019 ]{0,7}|-?(inf|infinity|NaN)",
        ) {
            let small = checked_decimal(&text, |text| text.parse().unwrap());
            prop_assert_eq!(small.map(f64::to_bits), decimal(&text).map(f64::to_bits));
        }
    }
}
