// The state of a form: what was typed, what is wrong with it, and saving it against a revision.
import { parseAmount } from "./amounts.js";
import { get, patch } from "./api.js";
import { capitalise } from "./format.js";
import { useRef, useState } from "./html.js";
import { parseDollars } from "./money.js";

export class FieldError extends Error {
  constructor(field, message) {
    super(message);
    this.details = { field };
  }
}

const reading = (parse) => (field, typed) => {
  try {
    return parse(typed);
  } catch (error) {
    throw new FieldError(field, error.message);
  }
};
const optional = (read) => (field, typed) => (typed.trim() ? read(field, typed) : null);

const amountOf = reading(parseAmount);
export const usdOf = reading(parseDollars);
export const optionalAmountOf = optional(amountOf);
export const optionalUsdOf = optional(usdOf);

/**
 * What was typed lies over `initial`, and stays there whatever `submit` throws.
 * `ifLost` is the advice for a write whose reply never came.
 */
export function useForm(initial, submit, { ifLost } = {}) {
  const [typed, setTyped] = useState({});
  const [failure, setFailure] = useState(null);
  const [busy, setBusy] = useState(false);
  const [replyWasLost, setReplyWasLost] = useState(false);
  const fields = useRef(new Set()).current;
  const submitting = useRef(false);
  const values = { ...initial, ...typed };
  const problems = problemsOf(failure);
  const shownByFields = problems.length > 0 && problems.every(([field]) => fields.has(field));
  return {
    values,
    busy,
    fields,
    failure,
    replyWasLost,
    ifLost,
    touched: Object.keys(typed).length > 0,
    changed: !isEmpty(differences(initial, typed)),
    errors: Object.fromEntries(problems),
    error: shownByFields ? null : failure,
    set(changes) {
      setTyped((last) => ({ ...last, ...changes }));
      if (problems.some(([field]) => field in changes)) setFailure(null);
    },
    reset() {
      setTyped({});
      setFailure(null);
      setReplyWasLost(false);
    },
    async submit() {
      if (submitting.current) return;
      submitting.current = true;
      setBusy(true);
      setFailure(null);
      try {
        await submit(values);
      } catch (error) {
        setFailure(error);
        if (error.lost) setReplyWasLost(true);
      }
      submitting.current = false;
      setBusy(false);
    },
  };
}

/** Someone has changed the fields in `theirs` since the user last saw them. */
export class Conflict extends Error {
  constructor(theirs) {
    super("Someone else changed this while you were editing");
    Object.assign(this, { code: "revision_conflict", theirs });
  }
}

/**
 * Edits the record at `path`. Saving reads it first, and is in conflict if a field of the form, or a value that
 * `watch` gives, is no longer as in `form.base`: the record as the user last saw it.
 * Untouched fields then show the newer revision, and saving again applies the rest to it.
 * `complete` may add to the changes, or refuse them.
 */
export function useEditForm({ path, record, toValues, toBody, onSaved, watch, complete = (changes) => changes }) {
  const [base, setBase] = useState(record);
  const bodyOf = (source) => toBody(toValues(source));
  const seenIn = (source) => ({ ...bodyOf(source), ...watch?.(source) });
  const form = useForm(toValues(base), async (values) => {
    const saved = await save(values);
    setBase(saved);
    form.reset();
    onSaved(saved);
  });
  if (!form.touched && record.revision > base.revision) setBase(record);

  async function save(values) {
    const wanted = toBody(values);
    const stored = await get(path);
    const mine = differences(bodyOf(stored), wanted);
    // What is on the screen is stored already, as it is after a save whose reply was lost.
    if (isEmpty(mine)) return stored;
    const theirs = differences(seenIn(base), seenIn(stored));
    if (!isEmpty(theirs)) {
      setBase(stored);
      throw new Conflict(theirs);
    }
    const changes = { ...(await complete(mine, values)), expected_revision: stored.revision };
    return patch(path, changes).catch((error) =>
      error.code === "revision_conflict" ? save(values) : Promise.reject(error),
    );
  }
  return { ...form, base };
}

const isEmpty = (object) => Object.keys(object).length === 0;

function differences(before, after) {
  const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]);
  return Object.fromEntries(Object.entries(after).filter(differs));
}

function problemsOf(failure) {
  const { field, fields = [] } = failure?.details ?? {};
  if (field) return [[field, failure.message]];
  return fields.map((problem) => [problem.field.split(".")[0], capitalise(problem.message).replace(/\.?$/, ".")]);
}
