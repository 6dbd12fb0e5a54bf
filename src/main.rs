fn main() -> std::process::ExitCode {
    fairgrid::run()
}
