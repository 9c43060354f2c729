// The core's public surface. The messages' types are in protocol.d.ts.

export { Casino } from "./casino.js";
export { newId, newKey } from "./ids.js";
export { LinkError, parseLink } from "./link.js";

/** @typedef {import("./casino.js").Status} Status */
/** @typedef {import("./casino.js").CommandOptions} CommandOptions */
/** @typedef {import("./link.js").Link} Link */
