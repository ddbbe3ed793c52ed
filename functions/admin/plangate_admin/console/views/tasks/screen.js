// A recorded screen, with the step's taps and swipes drawn on it.
import { baseUrl } from "../../lib/api.js";
import { limitConcurrency } from "../../lib/concurrency.js";
import { html, useEffect, useState } from "../../lib/html.js";

export const SCALES = [
  ["pixels", "Pixels"],
  ["grid", "0–1000"],
  ["fraction", "0–1"],
];

// Screens are served with no-store. Holding an image is what lets the page show it twice and fetch it once.
const held = new Map();
// Each request takes a Lambda from the quota that Hosts share.
const enqueue = limitConcurrency(2);

export const forgetScreens = () => held.clear();

function load(id) {
  if (!held.has(id)) {
    const image = new Image();
    const loading = new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    image.src = `${baseUrl}/v1/decisions/${id}/screenshot`;
    held.set(id, { image, loading: loading.catch(() => held.delete(id)) });
  }
  return held.get(id).loading;
}

/** Each action's points, in the screen's pixels. */
export function strokesOf({ screen, actions }, scale) {
  const unit = { grid: 1000, fraction: 1 }[scale];
  const place = ([x, y]) => (unit ? [(x * screen.width) / unit, (y * screen.height) / unit] : [x, y]);
  return actions.map(({ points }) => points.map(place)).filter((points) => points.length);
}

/** Fetches nothing until it is `wanted`. A `small` one waits its turn. */
export function Screen({ step, scale, wanted, small }) {
  const [tried, setTried] = useState();
  const { id, screen } = step;
  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const fetching = small ? enqueue(() => current && load(id)) : load(id);
    fetching.then(() => current && setTried(id));
    return () => (current = false);
  }, [id, wanted]);
  const image = held.get(id)?.image;
  const ready = image?.complete && image.naturalWidth > 0;
  const failed = !image && tried === id;
  return html`<span class="screen" style=${{ "--ratio": screen.width / screen.height }} aria-busy=${!small && !ready && !failed}>
    ${ready && html`<img key=${id} src=${image.src} alt=${small ? "" : `The screen at step ${step.number}`} />`}
    ${failed && !small && html`<span class="muted">This screen could not be loaded.</span>`}
    <svg viewBox="0 0 ${screen.width} ${screen.height}" aria-hidden="true">
      ${strokesOf(step, scale).map((points) => html`<${Mark} points=${points} size=${Math.max(screen.width, screen.height) / (small ? 16 : 32)} />`)}
    </svg>
  </span>`;
}

function Mark({ points, size }) {
  const [[x, y], [endX, endY], before] = [points[0], points.at(-1), points.at(-2)];
  const heading = before && Math.atan2(endY - before[1], endX - before[0]);
  const barb = (turn) => [endX - size * Math.cos(heading + turn), endY - size * Math.sin(heading + turn)];
  const line = before && `M${points.join("L")}M${barb(0.6)}L${endX},${endY}L${barb(-0.6)}`;
  return html`<g class="mark">
    ${line && html`<path class="edge" d=${line} stroke-width=${size / 2.6} /><path class="line" d=${line} stroke-width=${size / 4.5} />`}
    <circle class="halo" cx=${x} cy=${y} r=${line ? size / 1.6 : size} stroke-width=${size / 10} />
    <circle class="spot" cx=${x} cy=${y} r=${size / 3.4} stroke-width=${size / 10} />
  </g>`;
}
