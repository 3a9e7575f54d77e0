//! The `regent` program.

fn main() -> std::process::ExitCode {
    regent_lab::run(std::env::args_os()).into()
}
