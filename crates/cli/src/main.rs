//! The `renard` command.

#[global_allocator]
static HEAP: renard_commands::CountingAllocator = renard_commands::CountingAllocator;

fn main() -> std::process::ExitCode {
    renard_cli::program().run()
}
