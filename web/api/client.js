import { language, t } from "../app/i18n.js";

/**
 * @typedef {object} RequestOptions
 * @property {string | null} [token]
 * @property {string} [pin]
 * @property {string} [key] makes a retry of the request harmless
 * @property {number} [timeoutMillis]
 */

const TIMEOUT_MILLIS = 30_000;

/** A request that failed. `status` is 0 when no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {import("./schema.js").Problem} problem
   */
  constructor(status, problem) {
    super(problem.message);
    this.status = status;
    this.problem = problem;
  }
}

/**
 * A problem that the page found by itself. Its message follows a change of language.
 * @param {string} reason
 * @param {() => string} say
 * @returns {import("./schema.js").Problem}
 */
export function localProblem(reason, say) {
  return {
    reason,
    get message() {
      return say();
    },
  };
}

/** The status of a failed request: 0 for no answer, NaN for any other error. @param {unknown} error */
export function statusOf(error) {
  return error instanceof ApiError ? error.status : NaN;
}

/**
 * What to tell the user about anything that was thrown.
 * @param {unknown} error
 * @returns {import("./schema.js").Problem}
 */
export function problemOf(error) {
  if (error instanceof ApiError) return error.problem;
  console.error(error);
  return { reason: "failed", message: t("app.failed") };
}

/**
 * @param {string} path
 * @param {RequestOptions} [options]
 */
export function get(path, options) {
  return request("GET", path, undefined, options);
}

/**
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestOptions} [options]
 */
export function post(path, body, options) {
  return request("POST", path, body, options);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a string goes as text, a Blob as it is, and anything else as JSON
 * @param {RequestOptions} [options]
 * @returns {Promise<any>} the answer's JSON, text or Blob, by its type
 */
export async function request(method, path, body, options = {}) {
  const { token, pin, key, timeoutMillis = TIMEOUT_MILLIS } = options;
  const headers = new Headers({ "Accept-Language": language() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (pin) headers.set("X-Host-Pin", pin);
  if (key) headers.set("Idempotency-Key", key);
  const asItIs = body === undefined || typeof body === "string" || body instanceof Blob;
  if (!asItIs) headers.set("Content-Type", "application/json");

  let response, answer;
  try {
    response = await fetch(path, {
      method,
      headers,
      body: asItIs ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMillis),
    });
    answer = await read(response);
  } catch {
    throw new ApiError(0, { reason: "unreachable", message: t("app.unreachable") });
  }
  if (response.ok) return answer;
  const problem = answer?.reason ? answer : { reason: "failed", message: t("app.failed") };
  throw new ApiError(response.status, problem);
}

/** @param {Response} response */
function read(response) {
  if (response.status === 204) return null;
  const type = response.headers.get("Content-Type") ?? "";
  if (type.includes("json")) return response.json();
  return type.startsWith("text/") ? response.text() : response.blob();
}
