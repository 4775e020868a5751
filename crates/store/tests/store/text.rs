use renard_store::{ErrorKind, text};

fn read(bytes: &[u8]) -> renard_store::Result<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    text::read(file.path(), text::SETTINGS_LIMIT)
}

#[test]
fn every_way_of_saving_reads_alike() {
    let clean = "name = \"Maître\"\n× 2\n";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for bytes in [
        clean.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("{clean}\u{1a}").into_bytes(),
        utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        clean.chars().map(|c| c as u8).collect(),
    ] {
        assert_eq!(read(&bytes).unwrap(), clean, "{bytes:?}");
    }
}

#[test]
fn binary_and_oversized_files_are_refused() {
    assert!(read(b"PK\x03\x04\0\0\0").unwrap_err().to_string().contains("not a text file"));
    let error = read(&vec![b' '; (1 << 20) + 1]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadInput);
    assert!(error.to_string().contains("limit of 1 MiB"));
}

#[test]
fn lists_keep_their_line_numbers() {
    let entries: Vec<_> = text::entries("# title\n\n a b # why\nc ; note\n").collect();
    assert_eq!(entries, [(3, "a b"), (4, "c")]);
}

#[test]
fn names_cannot_leave_their_directory() {
    assert_eq!(text::file_name("../../Maître <b>"), "maître-b");
    assert_eq!(text::file_name(".."), "unnamed");
}

#[test]
fn no_file_gets_a_name_that_windows_reserves() {
    let names = ["CON", "nul", "Com1", "LPT³", "console", "com12", "Débutant"].map(text::file_name);
    assert_eq!(names, ["con_", "nul_", "com1_", "lpt³_", "console", "com12", "débutant"]);
}
