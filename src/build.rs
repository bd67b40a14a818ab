fn main() {
    // The page is split into parts after linking, and the splitter needs to know what refers to what.
    println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
    println!("cargo::rerun-if-changed=src/build.rs");
}
