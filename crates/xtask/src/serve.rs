//! A static server for `dist/`, which compresses as a real host would.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tiny_http::{Header, Request, Response, Server};

use crate::build::{self, Product};
use crate::files::recreate_folder;
use crate::shell::{Shell, announce};

#[derive(Debug, PartialEq)]
pub(crate) struct Options {
    on_network: bool,
    port: u16,
}

impl Options {
    pub(crate) fn parse(flags: &[&str]) -> Result<Options> {
        let mut options = Options {
            on_network: false,
            port: 8080,
        };
        let mut flags = flags.iter();
        while let Some(&flag) = flags.next() {
            match flag {
                "--host" => options.on_network = true,
                "--port" => {
                    options.port = flags
                        .next()
                        .and_then(|port| port.parse().ok())
                        .context("--port takes a number up to 65535")?;
                }
                _ => bail!("unknown flag \"{flag}\""),
            }
        }
        Ok(options)
    }
}

/// Serves the app as soon as it is built, and builds the engine and the element meanwhile.
pub(crate) fn build_and_serve(shell: &Shell, options: &Options) -> Result<()> {
    // A port that is taken is reported before the build, not after it.
    let server = listen(options)?;
    let address = server.server_addr().to_ip();
    let port = address.map_or(options.port, |address| address.port());
    let dist = shell.root.join("dist");
    recreate_folder(&dist)?;
    build::products(shell, &[Product::App])?;

    let serving = thread::spawn(move || {
        for request in server.incoming_requests() {
            // A browser that hangs up is no reason to stop.
            let _ = respond(&dist, request);
        }
    });
    announce(&format!("The app is ready at http://localhost:{port}/"));
    build::products(shell, &[Product::Engine, Product::Element])?;

    announce(&format!("Serving http://localhost:{port}/ until Ctrl-C"));
    if options.on_network {
        match network_address() {
            Some(address) => print_for_phone(&format!("http://{address}:{port}/"))?,
            None => eprintln!("This machine does not seem to be on a network."),
        }
    }
    serving.join().map_err(|_| anyhow!("the server stopped"))
}

fn listen(options: &Options) -> Result<Server> {
    let interface = if options.on_network {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    Server::http((interface, options.port)).map_err(|cause| {
        anyhow!(
            "could not listen on port {}: {cause}. Choose another with --port",
            options.port
        )
    })
}

/// Connecting a UDP socket sends nothing. It only asks which interface the default route uses, here
/// for an address that is reserved for documentation.
fn network_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn print_for_phone(url: &str) -> Result<()> {
    eprintln!("On a phone on the same network: {url}\n");
    // Black on white whatever the terminal's colours, since some cameras cannot read the inverse.
    for line in QrCode::new(url)?.render::<Dense1x2>().build().lines() {
        eprintln!("\x1b[30;107m{line}\x1b[0m");
    }
    Ok(())
}

fn respond(dist: &Path, request: Request) -> std::io::Result<()> {
    let Some((file, mut body)) = locate(dist, request.url())
        .and_then(|file| Some((file.clone(), std::fs::read(file).ok()?)))
    else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let mut headers = vec![
        ("Content-Type", media_type(&file)),
        ("Cache-Control", "no-cache"),
        ("Access-Control-Allow-Origin", "*"),
    ];
    if request.headers().iter().any(|header| {
        header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip")
    }) {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&body)?;
        body = encoder.finish()?;
        headers.push(("Content-Encoding", "gzip"));
    }
    let headers = headers
        .into_iter()
        .filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    request.respond(headers.fold(Response::from_data(body), Response::with_header))
}

/// The file for a request, which is never outside `dist`.
fn locate(dist: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?;
    let mut file = dist.to_path_buf();
    for part in path.split('/').filter(|part| !part.is_empty()) {
        if part.starts_with('.') || part.contains(['\\', ':']) {
            return None;
        }
        file.push(part);
    }
    Some(if path.ends_with('/') {
        file.join("index.html")
    } else {
        file
    })
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requests_stay_inside_dist() {
        let dist = Path::new("dist");
        assert_eq!(locate(dist, "/?x=1"), Some(dist.join("index.html")));
        assert_eq!(
            locate(dist, "//lib/splatter.js"),
            Some(dist.join("lib").join("splatter.js"))
        );
        for url in ["/../Cargo.toml", "/lib/../../x", "/a\\..\\..\\x", "/C:/x"] {
            assert_eq!(locate(dist, url), None, "{url}");
        }
    }

    #[test]
    fn flags_are_read_or_refused() {
        assert_eq!(
            Options::parse(&["--port", "9000", "--host"]).unwrap(),
            Options {
                on_network: true,
                port: 9000
            }
        );
        assert!(Options::parse(&["--port"]).is_err() && Options::parse(&["--open"]).is_err());
    }
}
