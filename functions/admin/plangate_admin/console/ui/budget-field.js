// A budget in a form: inherited, unlimited, or a limit in dollars, tokens or both for each day or month.
import { parseAmount } from "../lib/amounts.js";
import { FieldError, optionalAmountOf, optionalUsdOf } from "../lib/form.js";
import { budgetText, number } from "../lib/format.js";
import { html, useId } from "../lib/html.js";
import { dollarsToType, exactDollars, parseDollars } from "../lib/money.js";
import { useResource } from "../lib/resource.js";
import { settings } from "../lib/settings.js";
import { Notice } from "./basics.js";
import { readBack, Segments, Select, tryParse, useField } from "./fields.js";

const PERIODS = [
  ["day", "a day"],
  ["month", "a month"],
];

/** `whenNull` is the mode that stands for a budget of null. */
export function budgetValue(budget, whenNull = "default") {
  const { limit_usd = null, limit_tokens = null, period = "day" } = budget ?? {};
  const mode = !budget ? whenNull : limit_usd === null && limit_tokens === null ? "unlimited" : "limit";
  return { mode, usd: dollarsToType(limit_usd), amount: limit_tokens === null ? "" : number(limit_tokens), period };
}

export function budgetOf(field, { mode, usd, amount, period }, whenNull = "default") {
  if (mode === whenNull) return null;
  if (mode === "unlimited") return { limit_usd: null, limit_tokens: null, period };
  if (!(usd + amount).trim()) throw new FieldError(field, "Enter dollars, tokens or both.");
  return { limit_usd: optionalUsdOf(field, usd), limit_tokens: optionalAmountOf(field, amount), period };
}

/** `inherits` offers the default budget as a choice. */
export function BudgetField({ name = "budget", label = "Budget", inherits }) {
  const { value, error, set } = useField(name);
  const inherited = settings.use()?.default_budget;
  const change = (part) => (chosen) => set({ ...value, [part]: chosen });
  const modes = [inherits && ["default", "Default"], ["limit", "Limit"], ["unlimited", "Unlimited"]].filter(Boolean);
  return html`<fieldset class="budget">
    <legend>${label}</legend>
    <${Segments} label="Kind of budget" value=${value.mode} options=${modes} onChoose=${change("mode")} />
    ${value.mode === "default" && html`<p class="hint">Follows the default budget${inherited && `: ${budgetText(inherited)}`}.</p>`}
    ${value.mode === "unlimited" && html`<p class="hint">No limit. Usage is still counted.</p>`}
    ${value.mode === "limit" && html`<${Limits} value=${value} error=${error} change=${change} />`}
  </fieldset>`;
}

function Limits({ value: { usd, amount, period }, error, change }) {
  const id = useId();
  const [dollars, tokens] = [tryParse(parseDollars, usd), tryParse(parseAmount, amount)];
  const profile = useResource(dollars !== null && "/v1/overview", null, { refreshSeconds: 0 }).data?.active_profile;
  const tokensAtFault = amount.trim() && (usd.trim() ? dollars !== null && tokens === null : true);
  const input = (part, label, typed, atFault) => html`<div class="field">
    <label for=${id + part}>${label}</label>
    <input id=${id + part} value=${typed} placeholder="No limit" autocomplete="off" aria-describedby=${id}
      aria-invalid=${error && atFault ? "true" : undefined} onInput=${({ target }) => change(part)(target.value)} />
  </div>`;
  const understood = [
    dollars !== null && `${exactDollars(dollars)} a ${period}.`,
    readBack(amount, period),
    dollars !== null && tokens !== null && "A call needs room in both.",
  ];
  const hint = understood.filter(Boolean).join(" ") || "Either or both, such as $20 or 2M.";
  return html`
    <div class="limits">
      ${input("usd", "Dollars", usd, !tokensAtFault)}${input("amount", "Tokens", amount, tokensAtFault)}
      <${Select} aria-label="Period" value=${period} options=${PERIODS} onChoose=${change("period")} />
    </div>
    <p id=${id} class=${error ? "field-error" : "hint"}>${error ?? hint}</p>
    ${profile?.priced === false && html`<${Notice} tone="warn">${profile.name} has no price, so a dollar limit refuses every call until it has one.<//>`}
  `;
}
