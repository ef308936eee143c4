// The API's JSON, as far as the page reads it.

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} State
 * @property {string} name
 * @property {Point} [position]
 * @property {number[][]} [zone]
 * @property {string[]} [labels]
 * @property {boolean} [initial]
 * @property {boolean} [forbidden]
 * @property {number[]} [next]
 * @property {string[]} [actions]
 * @property {string[]} [advice]
 * @property {Record<string, string[]>} [leaning]
 */
/**
 * @typedef {object} Outline
 * @property {string[]} candidates
 * @property {Array<{name: string, members: string[], prior: number, threshold: number}>} groups
 * @property {number} stateCount
 * @property {number} actionCount
 * @property {number} transitionCount
 * @property {Point & {cell: number}} [grid]
 * @property {State[]} states
 */
/** @typedef {{belief: Record<string, number>, groups?: Record<string, number>}} Believing */
/** @typedef {Believing & {track: string, run: number, seq: number, state: string, verdict: string | null}} TrackEvent */
/** @typedef {TrackEvent & {step: number, action: string | null, applied?: string, gap?: number, time?: string, recorded?: string, policy?: string, detection?: Detection}} Step */
/** @typedef {{seq: number, from: string, action?: string, to?: string, ratio?: number, proof?: boolean}} Clue */
/** @typedef {TrackEvent & {id: string, kind: string, time: string, recorded?: string, policy: string, reason?: string, guess?: string, errorRate?: number, errorRateUpper?: number, evidence?: Clue[]}} Detection */
/** @typedef {{ready: boolean, revision: number, reason?: string, policy: string, observations: number, detections: number, rejections: number, duplicates: number, gaps: number, late: number, liveTracks: number, waiting: number, lag: number}} Status */
/** @typedef {{value: number, low: number, high: number}} Estimate */
/** @typedef {{mean: Estimate, median: number, p90: number, p99: number, max: number}} Spread */

/** @typedef {{model: string, version: number, candidates: string[], stateCount: number, actionCount: number, transitionCount: number, created: string}} Version */
/** @typedef {{name: string, revision: number, policy: string, model: string, version: number, seed: number, idleSeconds: number, sensorErrorRate: number, switchingRate: number, deployed: string}} Monitor */
/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} kind
 * @property {string} status
 * @property {string} [model]
 * @property {number} [version]
 * @property {Record<string, {policy?: string, version?: number} | undefined>} inputs
 * @property {Record<string, any>} options
 * @property {{stage: string, fraction: number}} [progress]
 * @property {string} [headline]
 * @property {boolean} [detectable]
 * @property {string} [policy]
 * @property {string} [artefact]
 * @property {string} [reason]
 * @property {number} [line]
 * @property {string} created
 */

export {};
