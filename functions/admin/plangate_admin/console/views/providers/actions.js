// What can be done with a profile, and what should be said about it.
import { patch, post, remove } from "../../lib/api.js";
import { count, words } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { useResource } from "../../lib/resource.js";
import { go } from "../../lib/router.js";
import { Ago, Badge, Button, Notice } from "../../ui/basics.js";
import { openDialog } from "../../ui/dialog.js";
import { confirm } from "../../ui/form.js";
import { report } from "../../ui/toast.js";
import { isInUse, RotateKeyDialog } from "./form.js";

const pathOf = (profile) => `/v1/planner/providers/${profile.id}`;

export const activate = (profile, settings) =>
  post(`${pathOf(profile)}/activate`, { expected_revision: settings.revision });

const rotateKey = (profile) => openDialog(RotateKeyDialog, { profile });

export function ActivateButton({ profile, settings, ...rest }) {
  const question = {
    title: `Activate ${profile.name}?`,
    text: `Every Host is served by ${profile.model} from its next decision, unless it asks for a named model.`,
    submit: "Activate",
    danger: false,
    run: () => activate(profile, settings),
    done: `${profile.name} is active`,
  };
  return (
    !profile.active && profile.enabled && html`<${Button} onClick=${() => confirm(question)} ...${rest}>Activate<//>`
  );
}

/** The menu items for a profile. One in use can be neither disabled nor deleted. */
export function profileActions(profile) {
  const at = { expected_revision: profile.revision };
  const toggle = () =>
    report(
      patch(pathOf(profile), { ...at, enabled: !profile.enabled }),
      `Profile ${profile.enabled ? "disabled" : "enabled"}`,
    );
  const deletion = {
    title: `Delete ${profile.name}?`,
    text: "Its API key is erased. Its usage stays in the records.",
    submit: "Delete",
    run: () => remove(pathOf(profile), at).then(() => go("/providers")),
    done: "Profile deleted",
  };
  return [
    { label: "Rotate key", run: () => rotateKey(profile) },
    !isInUse(profile) && { label: profile.enabled ? "Disable" : "Enable", run: toggle },
    !isInUse(profile) && { label: "Delete", danger: true, divided: true, run: () => confirm(deletion) },
  ];
}

/** The profiles in use whose newest call failed. */
export const useFailing = () => useResource("/v1/overview").data?.failing_profiles ?? [];

export function ProfileState({ profile, failing }) {
  const fails = failing.some(({ id }) => id === profile.id);
  return html`
    ${profile.active && html`<${Badge} tone=${fails ? undefined : "good"}>Active<//>`}
    ${profile.model_names.length > 0 && html`<${Badge} title="Serves ${profile.model_names.join(", ")}">Named<//>`}
    ${!profile.enabled && html`<${Badge}>Disabled<//>`}
    ${fails && html`<${Badge} tone="bad">Failing<//>`}
    ${profile.needs_api_key && html`<${Badge} tone="bad">Needs its key<//>`}
  `;
}

export const isCut = (profile, { gateway_call_seconds: most }) => most !== null && profile.timeout_seconds > most;

export function ProfileWarnings({ profiles, catalog, failing }) {
  const problem = catalog.master_key_problem;
  const warnings = (profile) => {
    const failure = failing.find(({ id }) => id === profile.id);
    const enter = html`<${Button} small onClick=${() => rotateKey(profile)}>Enter the key<//>`;
    return html`
      ${failure && html`<${Failure} ...${failure} />`}
      ${!problem && profile.needs_api_key && html`<${Notice} tone="bad" action=${enter}>The master key cannot decrypt the API key of ${profile.name}.<//>`}
      ${isCut(profile, catalog) && html`<${CutShort} profile=${profile} catalog=${catalog} />`}
    `;
  };
  return html`
    ${problem && html`<${Notice} tone="bad" title="No key can be stored or used">${problem}<//>`}${profiles.map(warnings)}
  `;
}

export function Failure({ name, failed_calls: failed, error_code, error_cause, last_failed_at, action }) {
  return html`<${Notice} tone="bad" title="The last ${failed > 1 ? count(failed, "call") : "call"} to ${name} failed" action=${action}>
    ${error_cause ?? words(error_code)} <span class="muted">(<${Ago} at=${last_failed_at} />)</span>
  <//>`;
}

function CutShort({ profile: { name, timeout_seconds: seconds }, catalog }) {
  const { gateway_call_seconds: most, gateway_streams: streams } = catalog;
  const who = streams ? "A plain call through API Gateway gets" : "Calls through API Gateway get";
  return html`<${Notice} title="${who} ${most} s, not the ${seconds} s of ${name}">
    A slower reply is lost, and the provider may still bill it.
    ${streams ? ` A streamed call gets all ${seconds} s.` : " For a slow model, deploy with Streaming=true."}
  <//>`;
}
