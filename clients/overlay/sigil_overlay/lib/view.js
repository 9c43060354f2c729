/** The view library, and the few hooks that the pages add to it. */

import { useEffect, useState } from "../vendor/htm/standalone.module.js";

export * from "../vendor/htm/standalone.module.js";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The window's size, kept up to date. */
export function useWindowSize() {
  const measure = () => ({ width: innerWidth, height: innerHeight });
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = () => setSize(measure());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  return size;
}

/**
 * A class attribute that has each name whose value is truthy.
 * @param {string} always
 * @param {Record<string, unknown>} sometimes
 */
export function classes(always, sometimes) {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

/**
 * A submit handler that keeps the browser on the page and hands over the form's trimmed fields.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} handle
 */
export function onSubmit(handle) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    handle(Object.fromEntries(fields), form);
  };
}
