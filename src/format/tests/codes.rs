use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::*;

fn sample() -> (Shared, String) {
    let shared = Shared::Level(SAMPLE.to_owned());
    let code = shared.code().unwrap();
    (shared, code)
}

#[test]
fn a_code_reads_the_same_however_a_message_wraps_it() {
    let (shared, code) = sample();
    let broken =
        code.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\r\n");
    let capital = code.replacen('b', "B", 1);
    for text in [
        format!(" {code}\n"),
        format!("`{code}`"),
        format!("[«{code}»]"),
        format!("<https://example.org/a/#{code}>."),
        broken,
        capital,
    ] {
        assert_eq!(Shared::read(&text), Some(Ok(shared.clone())), "{text}");
    }
}

#[test]
fn every_cut_and_every_typo_is_refused() {
    let (shared, code) = sample();
    for at in 5..code.len() {
        assert!(matches!(Shared::read(&code[..at]), Some(Err(_))), "cut at {at}");
        let typo =
            format!("{}{}{}", &code[..at], if &code[at..=at] == "x" { 'y' } else { 'x' }, &code[at + 1..]);
        // A few bits of a stream mean nothing, and a typo in those changes nothing.
        assert!(Shared::read(&typo).unwrap().ok().is_none_or(|read| read == shared), "typo at {at}");
    }
    assert_eq!(Shared::read(&format!("{code}AAAA")), Some(Err(BadCode::Mistyped)));
    assert_eq!(Shared::read(&code.replacen('1', "2", 1)), Some(Err(BadCode::Newer)));
}

#[test]
fn a_code_that_swells_past_the_limits_is_refused() {
    let code = |prefix, text: &str| {
        format!(
            "{prefix}{}",
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1))
        )
    };
    let crowd = format!("[{}]", "(\"a\",\"\"),".repeat(MAX_PACK_FILES + 1));
    for swollen in [code("bf1.", &" ".repeat(MAX_FILE_BYTES + 1)), code("bp1.", &crowd)] {
        assert_eq!(Shared::read(&swollen), Some(Err(BadCode::TooLarge)));
    }
}
