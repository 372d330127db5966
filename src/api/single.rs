//! One request in a body.

use std::marker::PhantomData;

use super::admission::{Job, Reply, Upload};
use super::media_type::JSON;
use crate::questions::{Failure, Question, respond};
use crate::solver::Budget;

pub(super) struct Single<Q>(PhantomData<fn() -> Q>);

impl<Q> Single<Q> {
    pub(super) const NEW: Self = Self(PhantomData);
}

impl<Q: Question> Job for Single<Q> {
    const TABLE_BYTES: usize = Q::TABLE_BYTES;

    fn run(&mut self, upload: &mut Upload, budget: &mut Budget) -> Result<Option<Reply>, Failure> {
        let mut reply = Reply::new(JSON);
        respond::<Q>(&upload.body, budget, reply.buffer())?;
        Ok(Some(reply))
    }
}
