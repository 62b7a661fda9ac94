//! Has the linker keep the relocations from which `scripts/split` learns what calls what.

fn main() {
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
