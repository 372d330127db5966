//! The pages and files that are built into the binary: the playground, the reference and the spec.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::{Bytes, to_bytes};
use axum::extract::State;
use axum::handler::Handler;
use axum::http::HeaderValue;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::middleware::map_response_with_state;
use axum::response::{Redirect, Response};
use axum::routing::get;
use tokio::sync::OnceCell;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa_swagger_ui::Config;

use super::problem::Problem;
use super::{json, openapi};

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

static PAGES: &[Page] = &[
    ("/openapi.json", json::MEDIA_TYPE, || openapi::AS_JSON.as_bytes()),
    ("/openapi.yaml", "application/yaml", || openapi::AS_YAML.as_bytes()),
    playground!("/", HTML, "index.html"),
    playground!("/docs", HTML, "docs.html"),
    playground!("image/svg+xml", "icon.svg"),
    playground!(CSS, "boards.css"),
    playground!(CSS, "controls.css"),
    playground!(CSS, "docs.css"),
    playground!(CSS, "page.css"),
    playground!(SCRIPT, "address.js"),
    playground!(SCRIPT, "api.js"),
    playground!(SCRIPT, "board.js"),
    playground!(SCRIPT, "controls.js"),
    playground!(SCRIPT, "docs.js"),
    playground!(SCRIPT, "dom.js"),
    playground!(SCRIPT, "exchange.js"),
    playground!(SCRIPT, "fields.js"),
    playground!(SCRIPT, "knight/actions.js"),
    playground!(SCRIPT, "knight/game.js"),
    playground!(SCRIPT, "knight/judge.js"),
    playground!(SCRIPT, "knight/message.js"),
    playground!(SCRIPT, "knight/paste.js"),
    playground!(SCRIPT, "knight/view.js"),
    playground!(SCRIPT, "line.js"),
    playground!(SCRIPT, "main.js"),
    playground!(SCRIPT, "panel.js"),
    playground!(SCRIPT, "paste.js"),
    playground!(SCRIPT, "puzzle.js"),
    playground!(SCRIPT, "reversi/actions.js"),
    playground!(SCRIPT, "reversi/game.js"),
    playground!(SCRIPT, "reversi/message.js"),
    playground!(SCRIPT, "reversi/paste.js"),
    playground!(SCRIPT, "reversi/view.js"),
    playground!(SCRIPT, "rooks/actions.js"),
    playground!(SCRIPT, "rooks/game.js"),
    playground!(SCRIPT, "rooks/view.js"),
    playground!(SCRIPT, "session.js"),
    playground!(SCRIPT, "squares.js"),
    playground!(SCRIPT, "words.js"),
    swagger_ui!(CSS, "swagger-ui.css"),
    swagger_ui!(SCRIPT, "swagger-ui-bundle.js"),
];

/// Leads to `/docs`, whose relative URLs would be wrong one level down.
const DOCS_WITH_SLASH: &str = "/docs/";

pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|&(path, ..)| path).chain([DOCS_WITH_SLASH])
}

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let pages = PAGES.iter().fold(Router::new(), |router, &(path, media_type, bytes)| {
        let page = async move || ([(CONTENT_TYPE, media_type)], bytes());
        let cache = map_response_with_state(Arc::default(), compress_once);
        router.route(path, get(page.layer(gzip_only()).layer(cache)))
    });
    pages.route(DOCS_WITH_SLASH, get(Redirect::permanent("../docs"))).route_layer((
        header(CONTENT_SECURITY_POLICY, POLICY),
        header(X_CONTENT_TYPE_OPTIONS, "nosniff"),
        header(CACHE_CONTROL, "no-cache"),
    ))
}

/// The cache holds one encoding, whichever others an application enables in tower-http.
fn gzip_only() -> CompressionLayer {
    CompressionLayer::new().no_br().no_deflate().no_zstd()
}

/// Keeps a page's first compressed body for all later requests. Compressing the largest takes
/// tens of milliseconds of an async thread, which anyone could ask for again and again.
async fn compress_once(
    State(cache): State<Arc<OnceCell<Bytes>>>,
    response: Response,
) -> Result<Response, Problem> {
    if !response.headers().contains_key(CONTENT_ENCODING) {
        return Ok(response);
    }
    let (head, body) = response.into_parts();
    let compressed = cache.get_or_try_init(|| to_bytes(body, usize::MAX)).await;
    Ok(Response::from_parts(head, compressed.map_err(Problem::internal)?.clone().into()))
}

fn swagger_ui_file(name: &str) -> Cow<'static, [u8]> {
    let file = utoipa_swagger_ui::serve(name, Arc::new(Config::default())).ok().flatten();
    file.map(|file| file.bytes).unwrap_or_default()
}
