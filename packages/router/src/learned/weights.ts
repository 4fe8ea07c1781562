import { badConfig } from '../checks.js';
import { BUCKETS, dot, featuresOf } from './features.js';

/** Plain JSON, of about 177 KB whatever it was fitted on. */
export interface ClassifierWeights {
  version: 1;
  bias: number;
  /** What 1 in `values` is worth. */
  scale: number;
  /** Base64 of one signed byte a bucket. */
  values: string;
  /** The 0th to 100th percentile of the scores of prompts held out while fitting. */
  percentiles: number[];
}

export function packWeights(bias: number, weights: Float64Array, percentiles: number[]): ClassifierWeights {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127 || 1;
  const bytes = Array.from(weights, (weight) => String.fromCharCode(Math.round(weight / scale) & 0xff));
  return { version: 1, bias, scale, values: btoa(bytes.join('')), percentiles };
}

export function checkWeights({ version, bias, scale, values, percentiles }: ClassifierWeights): void {
  if (typeof version === 'number' && version > 1) {
    throw badConfig(`The weights are in format ${version}, but this @mull/router reads format 1: upgrade it.`);
  }
  const sound = {
    version: version === 1,
    bias: Number.isFinite(bias),
    scale: Number.isFinite(scale),
    values: typeof values === 'string' && values.length === Math.ceil(BUCKETS / 3) * 4 && /^[a-z\d+/]+=$/i.test(values),
    percentiles: Array.isArray(percentiles) && percentiles.length === 101 && percentiles.every(Number.isFinite),
  };
  const [field] = Object.entries(sound).find(([, holds]) => !holds) ?? [];
  if (field) throw badConfig(`weights.${field} is missing or damaged: pass what fitClassifier() returned.`);
}

export function scorerOf({ bias, scale, values }: ClassifierWeights): (query: string) => number {
  const bytes = Int8Array.from(atob(values), (char) => char.charCodeAt(0));
  return (query) => bias + scale * dot(featuresOf(query), bytes);
}

/** Reads between sorted values, at a fraction from 0 to 1. */
export function quantile(sorted: readonly number[], fraction: number): number {
  const at = fraction * (sorted.length - 1);
  const [low, high] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]] as [number, number];
  return low + (high - low) * (at % 1);
}
