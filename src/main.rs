fn main() -> std::process::ExitCode {
    fairgrid::cli::run()
}
