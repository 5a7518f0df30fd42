export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** By nearest rank, so it is always a value that was seen. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function p99(values: number[]): number {
  return quantile(values, 0.99);
}

export function largest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), -Infinity);
}
