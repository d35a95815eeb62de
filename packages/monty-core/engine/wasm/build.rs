fn main() {
    // The default of 1 MiB overflows before Python's recursion limit is reached.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size=8388608");
    }
}
