// Calls to the public API.
import { address } from './route.js';
import { session, signOut } from './session.js';

/** @import { Query } from './route.js' */

/** A refusal by the server, or with status 0 no answer at all. */
export class Problem extends Error {
  /** @param {number} status @param {string} detail @param {number} [line] of the user's file */
  constructor(status, detail, line) {
    super(detail);
    this.status = status;
    this.line = line;
  }
}

/** @param {Array<string | number>} path under /api @param {Query} [query] */
export function api(path, query) {
  return address(['api', ...path], query);
}

/** A response that is a success; anything else throws. @param {string} url @param {RequestInit} options */
export async function request(url, options) {
  const token = session.token;
  // Header values are bytes, so a mistyped token must be escaped to be refused like any other.
  const headers = { ...options.headers, Authorization: `Bearer ${token?.replace(/[^ -~]/g, '?')}` };
  const response = await fetch(url, { ...options, headers }).catch(() => {
    options.signal?.throwIfAborted();
    throw new Problem(0, 'the server cannot be reached');
  });
  if (response.ok) return response;
  if (response.status === 401 && token === session.token) signOut('That token is not valid, or has been revoked.');
  const problem = await response.json().catch(() => ({}));
  throw new Problem(response.status, problem.detail ?? `the server answered ${response.status}`, problem.line);
}

/** @param {string} url @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function get(url, signal) {
  return (await request(url, { signal })).json();
}

/** Null where there is no such thing. @param {string} url @param {AbortSignal} signal @returns {Promise<any>} */
export async function find(url, signal) {
  return get(url, signal).catch((problem) => (problem.status === 404 ? null : Promise.reject(problem)));
}

/** Sends a file as it is, and anything else as JSON. @param {string} method @param {string} url @param {object} [body] */
export async function send(method, url, body) {
  const isFile = body instanceof Blob;
  const response = await request(url, {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' },
  });
  const text = await response.text();
  return text ? JSON.parse(text) : null;
}
