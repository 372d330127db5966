//! The pages and files that are built into the binary: the playground, the reference and the spec.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::routing::get;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa_swagger_ui::Config;

use super::openapi;
use super::runner::JSON;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Nothing inline, and nothing from another host. Swagger UI's stylesheet holds its icons as `data:`.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A path, its media type, and its bytes.
type Page = (&'static str, &'static str, fn() -> &'static [u8]);

macro_rules! playground {
    ($path:expr, $media_type:expr, $file:literal) => {
        ($path, $media_type, || include_bytes!(concat!("../playground/", $file)))
    };
    ($media_type:expr, $file:literal) => {
        playground!(concat!("/assets/", $file), $media_type, $file)
    };
}

macro_rules! swagger_ui {
    ($media_type:expr, $file:literal) => {
        (concat!("/assets/", $file), $media_type, || {
            static BYTES: LazyLock<Cow<'static, [u8]>> = LazyLock::new(|| swagger_ui_file($file));
            &BYTES
        })
    };
}

pub(super) static PAGES: &[Page] = &[
    ("/openapi.json", JSON, || openapi::AS_JSON.as_bytes()),
    ("/openapi.yaml", "application/yaml", || openapi::AS_YAML.as_bytes()),
    playground!("/", HTML, "index.html"),
    playground!("/docs", HTML, "docs.html"),
    playground!("image/svg+xml", "icon.svg"),
    playground!(CSS, "page.css"),
    playground!(CSS, "boards.css"),
    playground!(SCRIPT, "main.js"),
    playground!(SCRIPT, "api.js"),
    playground!(SCRIPT, "board.js"),
    playground!(SCRIPT, "panel.js"),
    playground!(SCRIPT, "pasted.js"),
    playground!(SCRIPT, "reversi.js"),
    playground!(SCRIPT, "knight.js"),
    playground!(SCRIPT, "rooks.js"),
    playground!(SCRIPT, "docs.js"),
    swagger_ui!(CSS, "swagger-ui.css"),
    swagger_ui!(SCRIPT, "swagger-ui-bundle.js"),
];

pub(super) fn router() -> Router {
    let pages = PAGES.iter().fold(Router::new(), |router, &(path, media_type, bytes)| {
        router.route(path, get(async move || ([(CONTENT_TYPE, media_type)], bytes())))
    });
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    pages.route_layer((
        header(CONTENT_SECURITY_POLICY, POLICY),
        header(X_CONTENT_TYPE_OPTIONS, "nosniff"),
        header(CACHE_CONTROL, "no-cache"),
    ))
}

fn swagger_ui_file(name: &str) -> Cow<'static, [u8]> {
    let file = utoipa_swagger_ui::serve(name, Arc::new(Config::default())).ok().flatten();
    file.map(|file| file.bytes).unwrap_or_default()
}
