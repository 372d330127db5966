//! Takes a request through admission: the only place that knows on which thread work runs.

use std::sync::Arc;

use axum::extract::Request;
use axum::response::Response;

use super::admission::{Admission, Meter, Reply, SMALL};
use super::batch;
use super::endpoint::Respond;
use super::json::{self, Source};
use super::problem::Problem;

pub(super) const JSON: &str = "application/json";

/// What to do with a body.
#[derive(Clone, Copy)]
pub(super) enum Job {
    Single(Respond),
    Batch(Respond),
}

impl Job {
    /// A short request is tried in place. If it is long, or turns out to ask for more than a moment's
    /// work, a worker does it from the start.
    pub(super) async fn run(
        self,
        admission: Arc<Admission>,
        request: Request,
    ) -> Result<Response, Problem> {
        let upload = admission.receive(request).await?;
        if upload.len() <= SMALL {
            let mut meter = Meter::light();
            let outcome = self.execute(&upload, &mut meter, &admission);
            if !meter.ran_out() {
                return outcome;
            }
        }
        let shared = Arc::clone(&admission);
        let work = admission.workers.run(upload.len(), move |meter| {
            shared.memory.trimming(|| self.execute(&upload, meter, &shared))
        });
        work.await?
    }

    fn execute(
        self,
        body: &[u8],
        meter: &mut Meter,
        admission: &Admission,
    ) -> Result<Response, Problem> {
        let body = json::to_utf8(body, admission.allowance.body_limit)?;
        let (source, mut reply) = (Source::whole(&body), Reply::new(&admission.memory));
        let media_type = match self {
            Self::Single(respond) => respond(source, meter, &mut reply).map(|()| JSON)?,
            Self::Batch(respond) => batch::respond(respond, source, meter, &mut reply)?,
        };
        reply.finish(media_type)
    }
}
