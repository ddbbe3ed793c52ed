// The admin API, and the session that calls it.

import { limitConcurrency } from "./concurrency.js";
import { withQuery } from "./router.js";
import { createStore } from "./store.js";

export const baseUrl = new URL("..", location.href).href.replace(/\/$/, "");

/** Who is signed in: undefined until known, null for nobody. */
export const session = createStore(undefined);
/** `version` and `offers_sso`, known as soon as `session` is. */
export const server = createStore({});
/** While the session has ended: the requests that wait for the next sign-in. */
export const waitingForSignIn = createStore([]);
/** Counts writes, so that whatever is on screen loads again after one. */
export const writes = createStore(0);

// Each request in flight takes a Lambda from the account's quota, which can be as low as 10 and is shared with Hosts.
const enqueue = limitConcurrency(4);
// API Gateway gives these for a function that has crashed, or that goes on after it has stopped waiting.
const UNKNOWN_OUTCOMES = ["internal_error", "gateway_timeout"];

export const can = (scope) => session.get().scopes.includes(scope);

/** `lost` says that a write got no answer from Plangate, so it may have been carried out. */
export class ApiError extends Error {
  constructor({ code, message, details = {}, request_id, lost = false }, status) {
    super(message);
    Object.assign(this, { code, details, status, lost, requestId: request_id });
  }
}

export const get = async (path, query) => (await request("GET", withQuery(path, query))).json();
export const post = (path, body = {}) => write("POST", path, body);
export const patch = (path, body) => write("PATCH", path, body);
export const remove = (path, query) => write("DELETE", withQuery(path, query));

export async function loadSession() {
  session.set(await whoIsSignedIn());
}

export const postSignedOut = async (path, body) => (await send("POST", path, body)).json();
export const signIn = async (credentials) => continueAs(await postSignedOut("/v1/auth/login", credentials));

export function continueAs(me) {
  session.set(me);
  for (const resume of waitingForSignIn.get()) resume();
  waitingForSignIn.set([]);
}

export async function changePassword(passwords) {
  session.set(await (await request("POST", "/v1/auth/password", passwords)).json());
}

export async function signOut() {
  await send("POST", "/v1/auth/logout").catch(async (error) => {
    if (error.status === 401) return;
    if (error.code !== "csrf_failed") throw error;
    // Another tab has signed in since, perhaps as someone else. Signing out leaves nobody signed in.
    const me = await whoIsSignedIn();
    if (me) await send("POST", "/v1/auth/logout", undefined, me);
  });
  // A new page holds nothing of what this user saw.
  location.replace(location.pathname);
}

/** Sends a request, and sends it again once an ended session has been renewed, so nothing typed is lost. */
export async function request(method, path, body) {
  const before = session.get();
  try {
    return await send(method, path, body);
  } catch (error) {
    if (error.code !== "unauthenticated" && error.code !== "csrf_failed") throw error;
    // Another tab may have signed in since.
    const me = await whoIsSignedIn();
    if (me?.csrf_token === before.csrf_token) throw error;
    if (me?.user_id === before.user_id) session.set(me);
    else await new Promise((resume) => waitingForSignIn.set([...waitingForSignIn.get(), resume]));
    return send(method, path, body);
  }
}

async function write(method, path, body) {
  try {
    const response = await request(method, path, body);
    return response.status === 204 ? null : await response.json().catch(() => Promise.reject(noReply(true)));
  } finally {
    // A refused write often means that the screen is out of date.
    writes.set(writes.get() + 1);
  }
}

export async function whoIsSignedIn() {
  const { user, ...facts } = await (await send("GET", "/console/session")).json();
  server.set(facts);
  return user;
}

async function send(method, path, body, user = session.get()) {
  const headers = { "content-type": "application/json", "x-csrf-token": user?.csrf_token ?? "" };
  const mayWrite = method !== "GET" && navigator.onLine;
  const sending = enqueue(() => fetch(baseUrl + path, { method, headers, body: JSON.stringify(body) }));
  const response = await sending.catch(() => Promise.reject(noReply(mayWrite)));
  if (response.ok) return response;
  const { status } = response;
  const { error } = await response.json().catch(() => ({}));
  if (error?.code) throw new ApiError({ ...error, lost: mayWrite && UNKNOWN_OUTCOMES.includes(error.code) }, status);
  // A proxy's errors have another shape, and it too may give up on a request that goes on.
  const message = `The server answered with status ${status}.`;
  throw new ApiError({ code: "gateway_error", message, lost: mayWrite && status >= 500 }, status);
}

function noReply(lost) {
  const cause = lost ? "No reply came from Plangate." : "Plangate cannot be reached.";
  return new ApiError({ code: "unreachable", message: `${cause} Check your connection.`, lost });
}
