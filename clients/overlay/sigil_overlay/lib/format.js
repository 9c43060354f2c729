/** Numbers and names, as the pages write them. */

const WHOLE = new Intl.NumberFormat("en");
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @param {number} amount */
export const points = (amount) => WHOLE.format(amount).replace("-", "−");

/** @param {number} amount */
export const signed = (amount) => (amount > 0 ? "+" : "") + points(amount);

/**
 * At most four characters, to fit on a chip.
 * @param {number} amount
 */
export const brief = (amount) => (amount < 1000 ? String(amount) : SHORT.format(amount));

/**
 * The class that colours a gain or a loss. The sign says it too.
 * @param {number} amount
 */
export const tone = (amount) => (amount > 0 ? "gain" : amount < 0 ? "loss" : "level");

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {number[]} amounts */
export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
