//! The `boardcheck` command.

/// Keeps large buffers between requests, where the system's allocator would fault them in anew.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    boardcheck::on_memory_pressure(|| mimalloc::collect(true));
    boardcheck::run()
}
