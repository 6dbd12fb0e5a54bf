//! What a group of three or more numbers proves, without the mine count.

use super::front::Progress;
use super::frontier::Frontier;
use super::knowledge::{Fact, Knowledge, Site};
use super::sweep::Sweep;
use super::{Budget, SolveError};
use crate::control::Control;

/// The sizes of group that are tried in turn.
const GROUP_SIZES: [usize; 8] = [3, 4, 6, 10, NEARBY, 32, 64, usize::MAX];
/// How many numbers at a time are tried all over a tangled frontier.
const NEARBY: usize = 16;
/// How many numbers are worth a quick look.
const FEW: usize = 10;

pub struct Group {
    pub numbers: Vec<Site>,
    pub facts: Vec<Fact>,
}

/// The facts that hold in every layout that fits `numbers`, or `None` if they are too tangled.
fn forced(
    knowledge: &Knowledge,
    numbers: &[Site],
    budget: &mut Budget,
) -> Result<Option<Vec<Fact>>, SolveError> {
    let frontier = Frontier::new(knowledge, numbers.iter().copied());
    let mut progress = vec![Progress::default(); numbers.len()];
    let mut facts = Vec::new();
    for region in frontier.regions() {
        let Some(sweep) = Sweep::new(&frontier, &region, &mut progress, budget)? else { return Ok(None) };
        for fillings in sweep.edges.chunk_by(|a, b| a.bunch == b.bunch) {
            let is_mine = fillings.iter().all(|edge| edge.clear == 0);
            if is_mine || fillings.iter().all(|edge| edge.mines == 0) {
                let sites = frontier.bunches[usize::from(fillings[0].bunch)].sites.iter();
                facts.extend(sites.map(|site| Fact { site, is_mine }));
            }
        }
    }
    Ok(Some(facts))
}

/// Up to `most` numbers that are linked to `centre` by shared cells, nearest first.
fn linked_numbers(knowledge: &Knowledge, centre: Site, most: usize) -> Vec<Site> {
    let mut numbers = vec![centre];
    let mut visited = 0;
    while visited < numbers.len() && numbers.len() < most {
        for partner in knowledge.partners(numbers[visited]) {
            if !numbers.contains(&partner) {
                numbers.push(partner);
            }
        }
        visited += 1;
    }
    numbers.truncate(most);
    numbers
}

/// Whether the few numbers nearest to an undecided cell of a real board prove any cell safe.
pub fn group_proves_safe_cell(knowledge: &Knowledge, site: Site) -> bool {
    let centre = knowledge.ring(site).into_iter().find(|&next| knowledge.is_active(next));
    centre.is_some_and(|centre| {
        let facts = forced(knowledge, &linked_numbers(knowledge, centre, FEW), &mut { Budget::FULL });
        matches!(facts, Ok(Some(facts)) if facts.iter().any(|fact| !fact.is_mine))
    })
}

/// Learns what each neighbourhood proves by itself, which may cut a tangled region into countable
/// ones. Returns whether anything was learnt.
pub(super) fn settle_nearby(knowledge: &mut Knowledge, control: &Control) -> Result<bool, SolveError> {
    let undecided = knowledge.undecided_count();
    let mut budget = Budget::FULL;
    for centre in 0..knowledge.site_count() {
        if knowledge.is_active(centre) {
            control.check()?;
            let facts = forced(knowledge, &linked_numbers(knowledge, centre, NEARBY), &mut budget)?;
            facts.into_iter().flatten().for_each(|fact| knowledge.learn(fact));
            knowledge.settle()?;
        }
    }
    Ok(knowledge.undecided_count() < undecided)
}

/// A small group that proves something, from which no number can be left out. `proved` is what
/// the whole analysis proves beyond `knowledge`, most wanted first. `None` leaves it to the mine count.
pub fn smallest_group(
    knowledge: &Knowledge,
    is_exact: bool,
    proved: &[Fact],
    control: &Control,
) -> Result<Option<Group>, SolveError> {
    let all_numbers: Vec<Site> = knowledge.active_numbers().collect();
    let mut facts = proved.to_vec();
    if is_exact && let Some(without_count) = forced(knowledge, &all_numbers, &mut { Budget::FULL })? {
        facts.retain(|fact| without_count.contains(fact));
    }
    let mut is_listed = vec![false; knowledge.site_count()];
    let mut centres: Vec<Site> = facts.iter().flat_map(|fact| knowledge.ring(fact.site)).collect();
    centres.retain(|&site| knowledge.is_active(site) && !std::mem::replace(&mut is_listed[site], true));

    let mut budget = Budget::FULL;
    for (size, &centre) in
        GROUP_SIZES.iter().flat_map(|&size| centres.iter().map(move |centre| (size, centre)))
    {
        control.check()?;
        let numbers = linked_numbers(knowledge, centre, size);
        if !budget.spend(numbers.len()) {
            break;
        }
        let facts = forced(knowledge, &numbers, &mut budget)?.unwrap_or_default();
        if !facts.is_empty() {
            return trimmed(knowledge, Group { numbers, facts }, &mut budget).map(Some);
        }
    }
    // An estimate proves nothing by the mine count, so there the numbers together must be enough.
    Ok((!is_exact).then_some(Group { numbers: all_numbers, facts }))
}

fn trimmed(knowledge: &Knowledge, mut group: Group, budget: &mut Budget) -> Result<Group, SolveError> {
    for place in (0..group.numbers.len()).rev() {
        let mut numbers = group.numbers.clone();
        numbers.remove(place);
        let facts = forced(knowledge, &numbers, budget)?.unwrap_or_default();
        if !facts.is_empty() {
            group = Group { numbers, facts };
        }
    }
    Ok(group)
}
