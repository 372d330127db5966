//! A graph whose edges are being decided, on the way to a cycle through every vertex.
//!
//! Each edge is open, taken or forbidden, and is *live* unless forbidden. Every decision is followed
//! to its consequences:
//!
//! - a vertex with only two live edges takes both, and one with fewer is a [`Conflict`];
//! - a vertex with two taken edges forbids the rest;
//! - taken edges form paths, *fragments*, and an edge that would close one too early is forbidden.
//!
//! Every change goes on a trail, so that it can be undone.

use std::ops::Range;

/// The decisions so far allow no cycle, as was seen at this vertex.
pub(super) struct Conflict(pub(super) usize);

/// An edge, seen from one of its vertices.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub(super) edge: usize,
    pub(super) to: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Taken,
    Forbidden,
}

struct Vertex {
    links: Range<usize>,
    live: usize,
    taken: usize,
    /// While this vertex ends a fragment, the other end. A vertex alone is both its ends.
    far_end: usize,
}

enum Change {
    Took { edge: usize, far_ends: [usize; 2], head: usize },
    Forbade { edge: usize },
}

pub(super) struct Edges {
    pairs: Vec<[usize; 2]>,
    states: Vec<State>,
    links: Vec<Link>,
    vertices: Vec<Vertex>,
    taken: usize,
    head: usize,
    /// Vertices whose edges changed, and whose consequences are still to be drawn.
    pending: Vec<usize>,
    trail: Vec<Change>,
    steps: u64,
}

impl Edges {
    /// A graph of open edges between `pairs` of vertices.
    pub(super) fn new(vertex_count: usize, pairs: Vec<[usize; 2]>) -> Self {
        let mut degrees = vec![0; vertex_count];
        pairs.as_flattened().iter().for_each(|&vertex| degrees[vertex] += 1);
        let mut used = 0;
        let vertices = degrees.into_iter().enumerate().map(|(vertex, live)| {
            used += live;
            Vertex { links: used - live..used - live, live, taken: 0, far_end: vertex }
        });
        let mut vertices: Vec<_> = vertices.collect();
        let mut links = vec![Link::default(); used];
        for (edge, &[a, b]) in pairs.iter().enumerate() {
            for (from, to) in [(a, b), (b, a)] {
                links[vertices[from].links.end] = Link { edge, to };
                vertices[from].links.end += 1;
            }
        }
        Self {
            states: vec![State::Open; pairs.len()],
            pending: (0..vertex_count).collect(),
            trail: Vec::with_capacity(pairs.len()),
            steps: 2 * links.len() as u64,
            taken: 0,
            head: pairs.first().map_or(0, |pair| pair[0]),
            pairs,
            links,
            vertices,
        }
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn is_cycle(&self) -> bool {
        self.taken == self.vertices.len()
    }

    /// The end of the fragment that grows from the first vertex of edge 0.
    pub(super) fn head(&self) -> usize {
        self.head
    }

    pub(super) fn ends_fragment(&self, vertex: usize) -> bool {
        self.vertices[vertex].taken == 1
    }

    pub(super) fn open_count(&self, vertex: usize) -> usize {
        self.vertices[vertex].live - self.vertices[vertex].taken
    }

    pub(super) fn links(&self, vertex: usize) -> &[Link] {
        &self.links[self.vertices[vertex].links.clone()]
    }

    pub(super) fn is_open(&self, edge: usize) -> bool {
        self.states[edge] == State::Open
    }

    pub(super) fn is_taken(&self, edge: usize) -> bool {
        self.states[edge] == State::Taken
    }

    /// The work done since this was last asked.
    pub(super) fn drain_steps(&mut self) -> u64 {
        std::mem::take(&mut self.steps)
    }

    /// A moment to [`Self::undo_to`].
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Takes an open edge, with all that follows.
    pub(super) fn take(&mut self, edge: usize) -> Result<(), Conflict> {
        self.set_taken(edge)?;
        self.propagate()
    }

    /// Forbids an open edge, with all that follows.
    pub(super) fn forbid(&mut self, edge: usize) -> Result<(), Conflict> {
        self.set_forbidden(edge);
        self.propagate()
    }

    pub(super) fn undo_to(&mut self, mark: usize) {
        self.pending.clear();
        for change in self.trail.drain(mark..).rev() {
            match change {
                Change::Took { edge, far_ends, head } => {
                    self.states[edge] = State::Open;
                    for (vertex, far_end) in self.pairs[edge].into_iter().zip(far_ends) {
                        self.vertices[vertex].taken -= 1;
                        self.vertices[far_end].far_end = vertex;
                    }
                    self.taken -= 1;
                    self.head = head;
                }
                Change::Forbade { edge } => {
                    self.states[edge] = State::Open;
                    self.pairs[edge].iter().for_each(|&vertex| self.vertices[vertex].live += 1);
                }
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.pending.pop() {
            let Vertex { ref links, live, taken, .. } = self.vertices[vertex];
            self.steps += 1;
            if live < 2 {
                return Err(Conflict(vertex));
            }
            if (live == 2) == (taken == 2) {
                continue; // Either settled, or still free to choose.
            }
            self.steps += links.len() as u64;
            for link in links.clone() {
                match self.links[link].edge {
                    edge if !self.is_open(edge) => {}
                    edge if taken == 2 => self.set_forbidden(edge),
                    edge => self.set_taken(edge)?,
                }
            }
        }
        Ok(())
    }

    fn set_taken(&mut self, edge: usize) -> Result<(), Conflict> {
        let [a, b] = self.pairs[edge];
        if let Some(full) = [a, b].into_iter().find(|&vertex| self.vertices[vertex].taken == 2) {
            return Err(Conflict(full));
        }
        let far_ends @ [far_a, far_b] = [a, b].map(|vertex| self.vertices[vertex].far_end);
        self.trail.push(Change::Took { edge, far_ends, head: self.head });
        self.states[edge] = State::Taken;
        self.taken += 1;
        self.vertices[a].taken += 1;
        self.vertices[b].taken += 1;
        self.vertices[far_a].far_end = far_b;
        self.vertices[far_b].far_end = far_a;
        self.pending.extend([a, b]);
        if edge != 0 && self.head == a {
            self.head = far_b;
        } else if edge != 0 && self.head == b {
            self.head = far_a;
        }
        if self.taken + 1 < self.vertices.len() {
            self.forbid_between(far_a, far_b);
        }
        Ok(())
    }

    fn forbid_between(&mut self, a: usize, b: usize) {
        let (from, to) = if self.links(a).len() < self.links(b).len() { (a, b) } else { (b, a) };
        self.steps += self.links(from).len() as u64;
        let closing = self.links(from).iter().find(|link| link.to == to && self.is_open(link.edge));
        if let Some(&Link { edge, .. }) = closing {
            self.set_forbidden(edge);
        }
    }

    fn set_forbidden(&mut self, edge: usize) {
        self.trail.push(Change::Forbade { edge });
        self.states[edge] = State::Forbidden;
        for vertex in self.pairs[edge] {
            self.vertices[vertex].live -= 1;
            self.pending.push(vertex);
        }
    }
}
