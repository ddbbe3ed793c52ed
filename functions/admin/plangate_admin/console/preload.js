// The page's first script on AWS. Left to itself a browser asks for dozens of modules at once, and each takes a Lambda
// from a quota that can be as low as 10. So they are first fetched a few at a time, into the browser's cache.
import { limitConcurrency } from "./lib/concurrency.js";

const enqueue = limitConcurrency(4);

async function preload(name) {
  for (const pause of [250, 1000, 0]) {
    const response = await fetch(new URL(name, import.meta.url));
    await response.blob();
    if (response.ok) return;
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

const names = document.querySelector("script[data-scripts]").dataset.scripts.split(" ");
await Promise.allSettled(names.map((name) => enqueue(() => preload(name))));
await import("./main.js");
