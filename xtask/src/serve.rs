//! A folder of static files on localhost.

use std::fs::File;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

const KINDS: [(&str, &str); 7] = [
    ("html", "text/html"),
    ("js", "text/javascript"),
    ("css", "text/css"),
    ("json", "application/json"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("txt", "text/plain; charset=utf-8"),
];

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port}, so choose another with --port: {error}"))?;
    println!("Play at http://{}/ and stop with Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let path = file_at(request.url()).map(|name| folder.join(name)).filter(|path| path.is_file());
        let response = match path.and_then(|path| Some((File::open(&path).ok()?, path))) {
            Some((file, path)) => Response::from_file(file).with_header(content_type(&path)).boxed(),
            None => Response::empty(404).boxed(),
        };
        // A browser that has gone away is no reason to stop.
        drop(request.respond(response));
    }
    Ok(())
}

/// The file that `url` asks for, unless it could lie outside the folder.
fn file_at(url: &str) -> Option<PathBuf> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let path =
        if name.is_empty() || name.ends_with('/') { Path::new(name).join("index.html") } else { name.into() };
    path.components().all(|part| matches!(part, Component::Normal(_))).then_some(path)
}

fn content_type(path: &Path) -> Header {
    let known = KINDS.iter().find(|(extension, _)| path.extension().is_some_and(|own| own == *extension));
    let kind = known.map_or("application/octet-stream", |(_, kind)| kind);
    Header::from_bytes("Content-Type", kind).expect("the kinds are plain ASCII")
}

#[cfg(test)]
mod tests {
    use super::file_at;

    #[test]
    fn nothing_outside_the_folder_is_served() {
        assert_eq!(file_at("/?from=a-friend"), Some("index.html".into()));
        assert_eq!(file_at("/class/game/"), Some("class/game/index.html".into()));
        for url in ["/../Cargo.toml", "//etc/passwd", "/a/../../b", "../a"] {
            assert_eq!(file_at(url), None, "{url}");
        }
    }
}
