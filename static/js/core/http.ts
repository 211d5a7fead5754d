const PATIENCE_MS = 15_000;

/**
 * `fetch`, but it gives up. An outage can swallow a request without ever closing it, and a browser
 * has only six connections to a server.
 */
export function request(url: string, options?: RequestInit) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  return fetch(url, { ...options, signal: controller.signal });
}
