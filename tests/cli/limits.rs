//! Each limit, met by the real program with 1 GB of address space.

use std::fs::File;
use std::process::Command;

use image::{ImageFormat, RgbImage};

use super::{Desk, Outcome};

const PUZZLE_FILE_BYTES: usize = 16 << 20;

impl Desk {
    fn run_capped(&self, line: &str) -> Outcome {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!(r#"ulimit -v 1048576 && exec "$0" {line}"#),
            env!("CARGO_BIN_EXE_fairgrid"),
        ]);
        shell.current_dir(&self.0).env("FAIRGRID_DATA_DIR", self.0.path().join("data"));
        shell.output().unwrap().into()
    }

    /// A sparse file, twice as large as the memory.
    fn write_huge(&self, name: &str, start: &[u8]) {
        self.write(name, start);
        File::options().write(true).open(self.0.path().join(name)).unwrap().set_len(2 << 30).unwrap();
    }
}

#[test]
fn a_declared_size_is_refused_before_it_is_allocated() {
    let desk = Desk::new();
    desk.write("big.non", "width 2000000000\nheight 2000000000\n");
    desk.write("big.mine", "2000000000x2000000000x5\nH");
    for (line, limit) in [
        ("solve mines:2000000000x2000000000:u0", "5 to 100"),
        ("solve big.mine", "5 to 100"),
        ("solve nonogram:2000000000x2000000000:", "1 to 120"),
        ("solve big.non", "1 to 120"),
        ("solve sliding:2000000000x2000000000:1,0", "2 to 10"),
        ("generate mines --size 2000000000x2000000000 --mines 9", "5 to 100"),
        ("generate mines --size 9x9 --mines 2000000000 --classic", "72"),
        ("generate nonogram --size 2000000000x2000000000", "2 to 50"),
        ("generate sliding --size 2000000000x2000000000", "2 to 10"),
    ] {
        desk.run_capped(line).assert_refused(1, limit);
    }
}

#[test]
fn a_puzzle_file_or_stream_is_read_no_further_than_its_limit() {
    let desk = Desk::new();
    desk.write_huge("huge.non", b"width 5\n");
    for line in ["solve huge.non", "solve - < huge.non", "solve /dev/zero"] {
        desk.run_capped(line).assert_refused(1, "16 MB");
    }
}

#[test]
fn a_file_of_rubbish_just_inside_the_limit_is_refused_within_the_memory() {
    let desk = Desk::new();
    for (start, repeated) in
        [("", "1 "), ("", "\n"), ("width 5\nheight 5\nrows\n", "1\n"), ("<puzzleset>", "<a/>")]
    {
        let filling = repeated.repeat((PUZZLE_FILE_BYTES - start.len()) / repeated.len());
        desk.write("rubbish", format!("{start}{filling}"));
        desk.run_capped("solve rubbish").assert_refused(1, "rubbish");
    }
}

#[test]
fn a_photo_is_refused_by_its_length_or_its_header() {
    let desk = Desk::new();
    desk.write_huge("huge.jpg", b"\xFF\xD8\xFF\xE0");
    desk.run_capped("generate nonogram --size 5x5 --picture huge.jpg").assert_refused(1, "256 MB");

    let path = desk.0.path().join("vast.bmp");
    RgbImage::new(8, 8).save_with_format(&path, ImageFormat::Bmp).unwrap();
    let mut bytes = std::fs::read(path).unwrap();
    bytes[18..26].copy_from_slice(&[30_000u32.to_le_bytes(); 2].concat());
    desk.write("vast.bmp", bytes);
    desk.run_capped("generate nonogram --size 5x5 --picture vast.bmp").assert_refused(1, "210 megapixels");
}
