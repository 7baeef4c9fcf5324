//! The `breadfirst` program.

fn main() -> std::process::ExitCode {
    breadfirst::cli::main()
}
