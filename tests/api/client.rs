//! Sending requests, and saying what their replies must hold.

use std::fmt::Debug;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, Request, Response};
use http_body_util::BodyExt;
use serde_json::Value;
use tower::{Service, ServiceExt};

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

pub(crate) fn send(request: Request<Body>) -> Reply {
    send_to(boardcheck::service(), request)
}

pub(crate) fn send_to<B: HttpBody<Error: Debug>>(
    service: impl Service<Request<Body>, Response = Response<B>, Error: Debug>,
    request: Request<Body>,
) -> Reply {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().unwrap().block_on(async {
        let (head, body) = service.oneshot(request).await.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.collect().await.unwrap().to_bytes()).into_owned();
        Reply { status: head.status.as_u16(), headers: head.headers, text }
    })
}

pub(crate) fn get(path: &str) -> Reply {
    send(Request::get(path).body(Body::empty()).unwrap())
}

pub(crate) fn post(path: &str, body: impl Into<Bytes>) -> Reply {
    send(Request::post(path).body(body.into().into()).unwrap())
}

pub(crate) fn ask(path: &str, request: Value) -> Reply {
    post(path, request.to_string())
}

impl Reply {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub(crate) fn verdict(&self) -> Value {
        let head = (self.status, self.header("content-type"));
        assert_eq!(head, (200, "application/json"), "{}", self.text);
        self.json()
    }

    /// The verdict has the `expected` fields, at any depth. `null` stands for one that is left out.
    #[track_caller]
    pub(crate) fn has(&self, expected: Value) -> &Self {
        assert!(holds(Some(&self.verdict()), &expected), "{} lacks {expected}", self.text);
        self
    }

    #[track_caller]
    pub(crate) fn is_problem(&self, status: u16, code: &str) -> &Self {
        let problem = self.json();
        assert_eq!((self.status, &problem["code"]), (status, &code.into()), "{}", self.text);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert!(
            problem["status"] == status && problem["title"].is_string() && self.text.len() < 1500
        );
        self
    }

    #[track_caller]
    pub(crate) fn is_invalid(&self, pointer: &str) -> &Self {
        assert_eq!(
            self.is_problem(422, "invalid_request").json()["pointer"],
            pointer,
            "{}",
            self.text
        );
        self
    }

    /// The fault's message, or the problem's detail, has these `words`.
    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> &Self {
        let json = self.json();
        let sentence = json["fault"]["message"].as_str().or(json["detail"].as_str());
        assert!(sentence.is_some_and(|it| it.contains(words)), "{} lacks {words:?}", self.text);
        self
    }

    /// The fault or the problem has advice on `field`. A problem's detail repeats it, and a message
    /// for the player does not.
    #[track_caller]
    pub(crate) fn advises(&self, field: &str, words: &str) -> &Self {
        let json = self.json();
        let advice = &json.get("fault").unwrap_or(&json)["advice"];
        let message = advice["message"].as_str().unwrap_or_default();
        assert!(advice["field"] == field && message.contains(words), "{}", self.text);
        assert!(json["detail"].as_str().is_none_or(|detail| detail.ends_with(message)));
        assert!(json["fault"]["message"].as_str().is_none_or(|it| !it.contains('"')));
        self
    }
}

fn holds(found: Option<&Value>, expected: &Value) -> bool {
    match (found, expected) {
        (found, Value::Null) => found.is_none(),
        (Some(found), Value::Object(fields)) => {
            fields.iter().all(|(name, value)| holds(found.get(name), value))
        }
        _ => found == Some(expected),
    }
}
