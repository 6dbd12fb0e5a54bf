//! Distances between points, and weighted k-means with nothing random in it.

/// A point, and how much it counts.
pub type Weighted<const N: usize> = ([f32; N], f32);

const ROUNDS: usize = 8;

pub fn squared_distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum()
}

pub fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    squared_distance(a, b).sqrt()
}

/// The point `share` of the way from `from` to `to`. A negative share leads away.
pub fn towards<const N: usize>(from: [f32; N], to: [f32; N], share: f32) -> [f32; N] {
    std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// `None` if the points weigh nothing.
pub fn mean<const N: usize>(points: impl IntoIterator<Item = Weighted<N>>) -> Option<[f32; N]> {
    let (mut sum, mut total) = ([0.0; N], 0.0);
    for (point, weight) in points {
        sum = std::array::from_fn(|axis| sum[axis] + point[axis] * weight);
        total += weight;
    }
    (total > 0.0).then(|| sum.map(|sum| sum / total))
}

/// 0 if there are no values.
pub fn average(values: impl IntoIterator<Item = f32>) -> f32 {
    mean(values.into_iter().map(|value| ([value], 1.0))).map_or(0.0, |[mean]| mean)
}

/// The index of the centre nearest to `point`, and the square of its distance.
pub fn nearest<const N: usize>(centres: &[[f32; N]], point: [f32; N]) -> (usize, f32) {
    let distances = centres.iter().map(|&centre| squared_distance(centre, point)).enumerate();
    distances.fold((0, f32::INFINITY), |best, next| if next.1 < best.1 { next } else { best })
}

/// At most `count` centres that stand for `points`.
pub fn centres<const N: usize>(points: &[Weighted<N>], count: usize) -> Vec<[f32; N]> {
    let mut centres = spread_over(points, count);
    for _ in 0..ROUNDS {
        let mut members = vec![Vec::new(); centres.len()];
        for &point in points {
            members[nearest(&centres, point.0).0].push(point);
        }
        centres = members.into_iter().filter_map(mean).collect();
    }
    centres
}

/// Starts from the mean, and keeps adding the point that would bring the others nearest to a centre.
fn spread_over<const N: usize>(points: &[Weighted<N>], count: usize) -> Vec<[f32; N]> {
    const CANDIDATES: usize = 61;

    let mut centres = Vec::from_iter(mean(points.iter().copied()));
    let mut errors: Vec<_> = points.iter().map(|&(point, _)| nearest(&centres, point).1).collect();
    while centres.len() < count {
        let gain = |centre: [f32; N]| -> f32 {
            let saved = |(&(point, weight), error): (&Weighted<N>, &f32)| {
                weight * (error - squared_distance(point, centre)).max(0.0)
            };
            points.iter().zip(&errors).map(saved).sum()
        };
        // Other points are tried each time.
        let candidates = points.iter().cycle().skip(centres.len()).step_by(points.len() / CANDIDATES + 1);
        let gains = candidates.take(CANDIDATES).map(|&(point, _)| (point, gain(point)));
        let Some((centre, _)) = gains.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        for (error, &(point, _)) in errors.iter_mut().zip(points) {
            *error = error.min(squared_distance(point, centre));
        }
        centres.push(centre);
    }
    centres
}
