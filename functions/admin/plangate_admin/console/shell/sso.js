// Single sign-on: leaving for the identity provider, and coming back to this page with its code.
import { continueAs, postSignedOut, session, waitingForSignIn, whoIsSignedIn } from "../lib/api.js";
import { go } from "../lib/router.js";
import { createStore } from "../lib/store.js";

export const ssoError = createStore(null);

const RETURN_TO = "plangate-sso-return-to";
const RENEWAL = "renewal";
const tabs = new BroadcastChannel("plangate-sso");

export async function startSso(returnTo = location.hash) {
  try {
    const { url } = await postSignedOut("/console/sso/start");
    if (!/^https?:/.test(url)) throw new Error("The identity provider's sign-in page is not a web address.");
    sessionStorage.setItem(RETURN_TO, returnTo);
    location.assign(url);
  } catch (error) {
    ssoError.set(error.message);
  }
}

/** In another window, so that this page keeps what was typed. */
export const renewBySso = () => void open(`${location.pathname}?sso=${RENEWAL}`, "_blank");

tabs.onmessage = async () => {
  if (!waitingForSignIn.get().length) return;
  const me = await whoIsSignedIn();
  if (me?.user_id === session.get().user_id) continueAs(me);
  else if (me) ssoError.set(`You signed in as ${me.username}, and this page is ${session.get().username}'s.`);
};

async function resume({ sso, code, state, error }) {
  // The code must not stay in the address bar or the history.
  history.replaceState(null, "", location.pathname);
  if (sso) return startSso(RENEWAL);
  const returnTo = sessionStorage.getItem(RETURN_TO) ?? "";
  if (returnTo.startsWith("#")) go(returnTo.slice(1));
  // Anyone can write a link to this page, so its words are not repeated.
  if (error)
    throw new Error(
      `The identity provider did not sign you in (${/^[a-z_]{1,40}$/.test(error) ? error : "unknown error"}).`,
    );
  await postSignedOut("/console/sso/finish", { code, state });
  sessionStorage.removeItem(RETURN_TO);
  tabs.postMessage("signed in");
  if (returnTo === RENEWAL) close();
}

// At the top level, so that the Console asks who is signed in only afterwards.
const sent = Object.fromEntries(new URLSearchParams(location.search));
if (sent.sso === RENEWAL || sent.code || sent.error) await resume(sent).catch((error) => ssoError.set(error.message));
