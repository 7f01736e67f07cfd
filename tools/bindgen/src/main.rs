//! Runs wasm-bindgen at the version in Cargo.lock, which must equal the crate's.

mod locations;
mod panics;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name, flags @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm FOLDER NAME [--restartable] [--trap-at-once]".into());
    };
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(has("--restartable"))
        .generate_output()?;
    if has("--trap-at-once") {
        panics::trap_at_once(output.wasm_mut());
        locations::blank(output.wasm_mut());
    }
    output.emit(folder)?;
    Ok(())
}
