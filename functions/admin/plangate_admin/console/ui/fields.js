// Labelled inputs, each bound by `name` to the form around it.
import { aboutTasks, parseAmount } from "../lib/amounts.js";
import { number } from "../lib/format.js";
import { html, useContext, useId, useLayoutEffect } from "../lib/html.js";
import { exactDollars, parseDollars } from "../lib/money.js";
import { FormContext } from "./form.js";

export function useField(name) {
  const form = useContext(FormContext);
  useLayoutEffect(() => {
    form.fields.add(name);
    return () => form.fields.delete(name);
  }, [name]);
  return { value: form.values[name], error: form.errors[name], set: (value) => form.set({ [name]: value }) };
}

/** Calls its child with the attributes that tie a control to its label, hint and error. */
export function Field({ label, hint, error, children }) {
  const id = useId();
  const note = error ?? hint;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${children({ id, "aria-invalid": error ? "true" : undefined, "aria-describedby": note ? `${id}-note` : undefined })}
    ${note && html`<p id="${id}-note" class=${error ? "field-error" : "hint"}>${note}</p>`}
  </div>`;
}

export function TextField({ name, label, hint, rows, ...rest }) {
  const { value, error, set } = useField(name);
  const input = { value, rows, autocomplete: "off", autocapitalize: "off", spellcheck: false, ...rest };
  return html`<${Field} label=${label} hint=${hint} error=${error}>
    ${(tie) => html`<${rows ? "textarea" : "input"} ...${tie} ...${input} onInput=${(event) => set(event.target.value)} />`}
  <//>`;
}

/** `options` are pairs of a value and its label. */
export function Select({ value, options, onChoose, ...rest }) {
  return html`<select value=${value} onChange=${(event) => onChoose(event.target.value)} ...${rest}>
    ${options.map(([option, label]) => html`<option value=${option}>${label}</option>`)}
  </select>`;
}

export function SelectField({ name, label, hint, options, onChoose }) {
  const { value, error, set } = useField(name);
  return html`<${Field} label=${label} hint=${hint} error=${error}>
    ${(tie) => html`<${Select} ...${tie} value=${value} options=${options} onChoose=${onChoose ?? set} />`}
  <//>`;
}

export function Check({ label, hint, onToggle, ...rest }) {
  const id = useId();
  return html`<div class="check">
    <input id=${id} type="checkbox" aria-describedby=${hint && `${id}-note`} onChange=${(event) => onToggle(event.target.checked)} ...${rest} />
    <div><label for=${id}>${label}</label>${hint && html`<p id="${id}-note" class="hint">${hint}</p>`}</div>
  </div>`;
}

export function CheckField({ name, ...rest }) {
  const { value, set } = useField(name);
  return html`<${Check} checked=${value} onToggle=${set} ...${rest} />`;
}

/** Shows how the amount was understood while it is being typed. */
export function AmountField({ name, hint, ...rest }) {
  const { value } = useField(name);
  return html`<${TextField} name=${name} hint=${readBack(value) ?? hint} ...${rest} />`;
}

export function DollarsField({ name, hint, ...rest }) {
  const { value } = useField(name);
  const amount = tryParse(parseDollars, value);
  return html`<${TextField} name=${name} inputmode="decimal" hint=${amount ? exactDollars(amount) : hint} ...${rest} />`;
}

export function readBack(typed, period) {
  const tokens = tryParse(parseAmount, typed);
  return tokens === null ? null : `${number(tokens)} tokens${period ? ` a ${period}` : ""}: ${aboutTasks(tokens)}.`;
}

/** Null for what cannot be read. */
export function tryParse(parse, typed) {
  try {
    return parse(typed);
  } catch {
    return null;
  }
}

/** One choice among a few, all in sight. */
export function Segments({ label, value, options, onChoose }) {
  const name = useId();
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${options.map(
      ([option, text]) => html`<label>
        <input type="radio" name=${name} checked=${option === value} onChange=${() => onChoose(option)} /><span>${text}</span>
      </label>`,
    )}
  </div>`;
}
