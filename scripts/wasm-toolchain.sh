# Sourced by the scripts that build WebAssembly, with $builds set. It sets $target, finds a Rust that has it, and
# sets the compiler's flags.
target=wasm32-unknown-unknown

has_target() {
    [ -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]
}

if ! has_target; then
    toolchain=${RENARD_WASM_TOOLCHAIN:-$builds/wasm-toolchain}
    PATH=$toolchain/bin:$PATH
    if ! has_target; then
        if ! command -v micromamba >/dev/null; then
            printf 'error: Rust cannot build for %s yet\n  add it with: rustup target add %s\n' $target $target >&2
            exit 1
        fi
        echo "Rust lacks $target (rustup target add $target), so conda-forge's goes into $toolchain" >&2
        micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
            'rust>=1.95' rust-std-$target
        hash -r
    fi
fi

# Keeps the builder's home directory out of a file that is served to everyone, and flags that are
# meant for native code out of the build.
flags=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
# The network of Fox and Hens is several times slower without vectors.
flags+=(-Ctarget-feature=+simd128)
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS
