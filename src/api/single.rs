//! One request in a body.

use std::marker::PhantomData;

use super::JSON;
use super::admission::{Job, Reply, Upload};
use crate::questions::json::{Source, refuse_fields_in_query};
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
        respond::<Q>(Source::new(&body.text, body.is_lossy), budget, reply.buffer())?;
        Ok(reply)
    }
}
