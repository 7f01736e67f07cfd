//! Builds the text of small Animate atlases.

/// A piece, with any further members such as a matrix.
pub fn piece(name: &str, fields: &str) -> String {
    format!(r#"{{"ASI": {{{fields} "N": "{name}"}}}}"#)
}

pub fn instance(name: &str, fields: &str) -> String {
    format!(r#"{{"SI": {{{fields} "SN": "{name}"}}}}"#)
}

/// The member that scales and then moves an element.
pub fn placed(scale: f64, x: f64, y: f64) -> String {
    format!(r#""M3D": [{scale},0,0,0, 0,{scale},0,0, 0,0,1,0, {x},{y},0,1],"#)
}

/// A layer of keyframes, each a length, a label and its elements.
pub fn layer(keyframes: &[(usize, &str, &str)]) -> String {
    let mut index = 0;
    let keys = keyframes.iter().map(|&(length, label, elements)| {
        index += length;
        format!(r#"{{"I": {}, "DU": {length}, "N": "{label}", "E": [{elements}]}}"#, index - length)
    });
    format!(r#"{{"FR": [{}]}}"#, Vec::from_iter(keys).join(","))
}

/// A layer of one frame.
pub fn still(elements: &str) -> String {
    layer(&[(1, "", elements)])
}

/// Two layers, of which the first masks the second.
pub fn masked(mask: &str, art: &str) -> String {
    let mask = mask.replacen('{', r#"{"LN": "window", "LT": "Clp","#, 1);
    [mask, art.replacen('{', r#"{"Clpb": "window","#, 1)].join(",")
}

pub fn symbol(name: &str, layers: &str) -> String {
    format!(r#"{{"SN": "{name}", "TL": {{"L": [{layers}]}}}}"#)
}

/// An atlas at 30 frames a second, whose main timeline is `main`.
pub fn document(layers: &str, symbols: &[String]) -> String {
    let (main, symbols) = (symbol("main", layers), symbols.join(",\n"));
    format!(r#"{{"AN": {main}, "MD": {{"FRT": 30}}, "SD": {{"S": [{symbols}]}}}}"#)
}

/// A spritemap of 10×10 pieces in a row.
pub fn spritemap(names: &[&str]) -> String {
    let sprites = names.iter().zip((0..).step_by(10)).map(|(name, x)| {
        format!(r#"{{"SPRITE": {{"name": "{name}", "x": {x}, "y": 0, "w": 10, "h": 10}}}}"#)
    });
    format!(r#"{{"ATLAS": {{"SPRITES": [{}]}}}}"#, Vec::from_iter(sprites).join(","))
}
