//! Rebuilds the crate when a file is added to `dist/`, which the compiler alone wouldn't notice.

fn main() {
    println!("cargo::rerun-if-changed=dist");
}
