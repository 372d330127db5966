//! The pages and files that are built into the binary: the playground, the reference and the spec.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use axum::Router;
use axum::body::{Bytes, to_bytes};
use axum::extract::State;
use axum::handler::Handler;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH,
    VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::map_response_with_state;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use rust_embed::Embed;
use tokio::sync::OnceCell;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa_swagger_ui::Config;

use super::media_type::JSON;
use super::openapi;
use crate::questions::Problem;

/// Nothing inline, and nothing from another host. Swagger UI's stylesheet holds its icons as `data:`.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Leads to `/docs`, whose relative URLs would be wrong one level down.
const DOCS_WITH_SLASH: &str = "/docs/";

#[derive(Embed)]
#[folder = "src/playground"]
struct Playground;

struct Page {
    path: String,
    media_type: String,
    /// Gives the bytes. The OpenAPI document is only generated once it is asked for.
    load: Box<dyn Fn() -> Bytes + Send + Sync>,
    etag: OnceLock<String>,
}

static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let playground = Playground::iter().filter_map(|name| {
        let file = Playground::get(&name)?;
        Some(Page::file(&name, file.metadata.mimetype(), file.data.clone()))
    });
    let swagger_ui = ["swagger-ui.css", "swagger-ui-bundle.js"].into_iter().filter_map(|name| {
        let file = utoipa_swagger_ui::serve(name, Arc::new(Config::default())).ok()??;
        Some(Page::file(name, &file.content_type, file.bytes))
    });
    let spec = [
        Page::new("/openapi.json", JSON, || openapi::AS_JSON.as_bytes().into()),
        Page::new("/openapi.yaml", "application/yaml", || openapi::AS_YAML.as_bytes().into()),
    ];
    playground.chain(swagger_ui).chain(spec).collect()
});

impl Page {
    fn new(path: &str, media_type: &str, load: impl Fn() -> Bytes + Send + Sync + 'static) -> Self {
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self {
            path: path.into(),
            media_type: format!("{media_type}{charset}"),
            load: Box::new(load),
            etag: OnceLock::new(),
        }
    }

    fn file(name: &str, media_type: &str, bytes: Cow<'static, [u8]>) -> Self {
        let path = match name {
            "index.html" => "/",
            "docs.html" => "/docs",
            _ => &format!("/assets/{name}"),
        };
        let bytes = Bytes::from_owner(bytes);
        Self::new(path, media_type, move || bytes.clone())
    }

    /// The page, or 304 if the `headers` say that the client has it.
    fn respond(&self, headers: &HeaderMap) -> Response {
        let etag = self.etag.get_or_init(|| {
            let mut hasher = DefaultHasher::new();
            hasher.write(&(self.load)());
            format!("\"{:x}\"", hasher.finish())
        });
        // The tag is weak, since the same one goes with the compressed page.
        let tagged = [(ETAG, format!("W/{etag}"))];
        let mut cached = headers.get_all(IF_NONE_MATCH).iter().filter_map(|it| it.to_str().ok());
        if cached.any(|tags| tags == "*" || tags.contains(etag)) {
            return (StatusCode::NOT_MODIFIED, tagged, [(VARY, "accept-encoding")]).into_response();
        }
        (tagged, [(CONTENT_TYPE, self.media_type.as_str())], (self.load)()).into_response()
    }
}

pub(super) fn paths() -> impl Iterator<Item = String> {
    PAGES.iter().map(|page| page.path.clone()).chain([DOCS_WITH_SLASH.into()])
}

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let pages = PAGES.iter().fold(Router::new(), |router, page| {
        let handler = async move |headers: HeaderMap| page.respond(&headers);
        let cache = map_response_with_state(Arc::default(), compress_once);
        router.route(&page.path, get(handler.layer(gzip_only()).layer(cache)))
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
