//! Files as a `.tar.gz` or a `.zip`. The same files always give the same bytes.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::pack::gzip;
use crate::project::Files;

/// Some tools warn of a file from 1970, and a zip cannot hold one.
const YEAR_2000: u64 = 946_684_800;

/// Scripts, and programs for Linux and macOS, must unpack as such.
fn mode(bytes: &[u8]) -> u32 {
    let starts: [&[u8]; 3] = [b"#!/", b"\x7fELF", b"\xca\xfe\xba\xbe"];
    if starts.iter().any(|start| bytes.starts_with(start)) { 0o755 } else { 0o644 }
}

pub fn tar_gz(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(mode(bytes));
        header.set_mtime(YEAR_2000);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    gzip(&archive.into_inner()?)
}

pub fn zip(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_level(Some(9)).unix_permissions(mode(bytes));
        archive.start_file(format!("{folder}/{name}"), options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
