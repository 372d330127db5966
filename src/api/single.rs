//! One request in a body.

use std::marker::PhantomData;

use super::JSON;
use super::admission::{Job, Reply, Upload};
use crate::questions::json::{Source, assignments_as_json, refuse_fields_in_query};
use crate::questions::{Failure, Question, respond};
use crate::solver::Budget;

pub(super) struct Single<Q>(PhantomData<fn() -> Q>);

impl<Q> Single<Q> {
    pub(super) const NEW: Self = Self(PhantomData);
}

impl<Q: Question> Job for Single<Q> {
    const TABLE_BYTES: usize = Q::TABLE_BYTES;

    fn run(&mut self, upload: &mut Upload, budget: &mut Budget) -> Result<Reply, Failure> {
        refuse_fields_in_query::<Q>(&upload.query)?;
        let body = upload.decode()?;
        let mut reply = Reply::new(JSON);
        let source = Source::new(&body.text, body.is_lossy);
        let object = assignments_as_json(source).transpose()?;
        let source = object.as_deref().map_or(source, |json| Source::new(json, body.is_lossy));
        respond::<Q>(source, budget, reply.buffer())?;
        Ok(reply)
    }
}
