//! Cuts a picture in two along its edges.
//!
//! It is the convex form of a graph cut, solved by Chambolle and Pock's primal-dual method.

use super::clusters::squared_distance;
use super::oklab::Oklab;
use super::plane::{Plane, add_times};
use crate::grid::Direction;

/// What it costs to cut between any two pixels, against their evidence of about 1 each.
const LEAST_COST: f32 = 0.36;
/// What it costs besides if they have one colour.
const FLAT_COST: f32 = 3.0;
/// The step in colour that halves that.
const EDGE: f32 = 0.03;

const STEPS: usize = 70;
/// The two step lengths. Their product may be at most an eighth.
const SHARE_STEP: f32 = 0.25;
const FLOW_STEP: f32 = 0.5;

/// Remembers its last answer, so that it follows a small change of evidence quickly.
pub struct Cut {
    /// How far each pixel is inside, from 0 to 1.
    inside: Plane<f32>,
    /// To the next pixel across, and to the next down.
    links: [Links; 2],
}

struct Links {
    offset: usize,
    /// What it costs to cut each link, and so the most that can flow through it.
    costs: Vec<f32>,
    flows: Vec<f32>,
}

impl Cut {
    pub fn new(colours: &Plane<Oklab>, start: &Plane<bool>) -> Self {
        let size = colours.size;
        let links = [(Direction::Right, 1), (Direction::Down, size.width)].map(|(direction, offset)| {
            let cost = |cell| {
                size.step(cell, direction).map_or(0.0, |next| {
                    let step = squared_distance(colours[cell], colours[next]) / (EDGE * EDGE);
                    LEAST_COST + FLAT_COST / (1.0 + step)
                })
            };
            Links { offset, costs: size.cells().map(cost).collect(), flows: vec![0.0; size.area()] }
        });
        Self { inside: start.map(f32::from), links }
    }

    /// The region that holds the most `evidence` for the least cost of its rim.
    pub fn best_region(&mut self, evidence: &Plane<f32>) -> Plane<bool> {
        let mut ahead = self.inside.values.clone();
        let mut pulls = evidence.values.clone();
        for _ in 0..STEPS {
            pulls.copy_from_slice(&evidence.values);
            for Links { offset, costs, flows } in &mut self.links {
                step_flows(flows, costs, &ahead, &ahead[*offset..]);
                add_times(&mut pulls, flows, 1.0);
                add_times(&mut pulls[*offset..], flows, -1.0);
            }
            step_shares(&mut self.inside.values, &mut ahead, &pulls);
        }
        self.inside.map(|inside| inside > 0.5)
    }
}

// Tracing spends most of its time in these loops. Iterators make them several times slower in a debug build.

fn step_flows(flows: &mut [f32], costs: &[f32], from: &[f32], to: &[f32]) {
    let (mut at, end) = (0, to.len().min(from.len()).min(flows.len()).min(costs.len()));
    while at < end {
        flows[at] = (flows[at] + FLOW_STEP * (to[at] - from[at])).max(-costs[at]).min(costs[at]);
        at += 1;
    }
}

/// `ahead` is set to where the shares would be after another such step.
fn step_shares(shares: &mut [f32], ahead: &mut [f32], pulls: &[f32]) {
    let (mut at, end) = (0, shares.len().min(ahead.len()).min(pulls.len()));
    while at < end {
        let next = (shares[at] + SHARE_STEP * pulls[at]).clamp(0.0, 1.0);
        ahead[at] = 2.0 * next - shares[at];
        shares[at] = next;
        at += 1;
    }
}
