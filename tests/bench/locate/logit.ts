// A conditional logit: among a ticket's files, each is chosen with odds of e to the weighted sum of its signals.

export interface Example {
  rows: Float64Array[];
  /** The part of each row's score that is not fitted. */
  offsets: number[];
  /** How much of the ticket each row answers for: zero, or its share of the gold files. */
  targets: number[];
}

/** The pull of each weight towards zero. */
const RIDGE = 1;
const TOLERANCE = 1e-3;
const MAX_STEPS = 60;

function dot(a: ArrayLike<number>, b: ArrayLike<number>) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function scoresOf({ rows, offsets }: Example, weights: number[]) {
  return rows.map((row, at) => offsets[at] + dot(row, weights));
}

function chancesOf(example: Example, weights: number[]) {
  const odds = scoresOf(example, weights).map(Math.exp);
  const total = odds.reduce((sum, it) => sum + it, 0);
  return odds.map((it) => it / total);
}

const massOf = ({ targets }: Example) => targets.reduce((sum, it) => sum + it, 0);

export function lossOf(example: Example, weights: number[]) {
  return -dot(example.targets, chancesOf(example, weights).map(Math.log));
}

function addScaled(total: number[], row: ArrayLike<number>, factor: number) {
  for (let at = 0; at < total.length; at++) total[at] += factor * row[at];
}

function gradientOf(examples: Example[], weights: number[]) {
  const gradient = weights.map((weight) => RIDGE * weight);
  for (const example of examples) {
    const mass = massOf(example);
    chancesOf(example, weights).forEach((chance, at) => {
      addScaled(gradient, example.rows[at], mass * chance - example.targets[at]);
    });
  }
  return gradient;
}

function curvatureOf(examples: Example[], weights: number[]) {
  const matrix = weights.map((_, i) => weights.map((_, j) => (i === j ? RIDGE : 0)));
  const addSquare = (row: ArrayLike<number>, factor: number) => {
    for (let i = 0; i < matrix.length; i++) addScaled(matrix[i], row, factor * row[i]);
  };
  for (const example of examples) {
    const [mean, mass] = [weights.map(() => 0), massOf(example)];
    chancesOf(example, weights).forEach((chance, at) => {
      addScaled(mean, example.rows[at], chance);
      addSquare(example.rows[at], mass * chance);
    });
    addSquare(mean, -mass);
  }
  return matrix;
}

/** Gauss-Jordan. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: number[][], vector: number[]) {
  const rows = matrix.map((row, at) => [...row, vector[at]]);
  rows.forEach((pivot, at) => {
    for (const row of rows) if (row !== pivot) addScaled(row, pivot, -row[at] / pivot[at]);
  });
  return rows.map((row, at) => row[vector.length] / row[at]);
}

/** Newton's method. The loss is convex, so `start` changes only how long it takes. */
export function fitWeights(examples: Example[], start: number[]) {
  const weights = [...start];
  let curvature: number[][] | undefined;
  for (let round = 0; round < MAX_STEPS; round++) {
    curvature ??= curvatureOf(examples, weights);
    const step = solve(curvature, gradientOf(examples, weights));
    const longest = Math.max(...step.map(Math.abs));
    if (longest < TOLERANCE) return weights;
    addScaled(weights, step, -1 / Math.max(1, longest));
    if (longest > 0.5) curvature = undefined;
  }
  throw new Error("The fit does not converge.");
}
