use std::fs;

use tempfile::tempdir;

use crate::platform::{ReadError, list_folder, read_file, write_file};

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    write_file(&path, b"12345").unwrap();
    assert_eq!(read_file(&path, 5).unwrap(), b"12345");
    assert!(matches!(read_file(&path, 4), Err(ReadError::TooLarge { bytes: 5, limit: 4 })));
    assert!(matches!(read_file(folder.path(), 1 << 20), Err(ReadError::Io(_))));
}

#[test]
fn a_write_leaves_no_draft_whether_it_fails_or_not() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("taken")).unwrap();
    fs::write(folder.path().join(".file.tmp"), "left by a crash").unwrap();
    write_file(&folder.path().join("file"), b"new").unwrap();
    assert!(write_file(&folder.path().join("taken"), b"new").is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_browser_lists_folders_first_and_nothing_hidden() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("zoo")).unwrap();
    for name in ["B.jpg", "a.png", ".hidden", "照片.heic"] {
        fs::write(folder.path().join(name), "x").unwrap();
    }
    let entries = list_folder(folder.path()).unwrap();
    let shown: Vec<_> = entries.iter().map(|entry| (entry.name.as_str(), entry.is_folder)).collect();
    assert_eq!(shown, [("zoo", true), ("a.png", false), ("B.jpg", false), ("照片.heic", false)]);
    assert!(list_folder(&folder.path().join("missing")).is_err());
}
