/** @param {number} bytes */
function randomHex(bytes) {
  // Not randomUUID, which a plain-http page on a home network lacks.
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** A command's id: the time, which keeps the server's index in order, then entropy for the dice. */
export function newId() {
  return Date.now().toString(36).padStart(9, "0") + randomHex(12);
}

/** The secret that makes a second hello with an invite link the same user. Store it before use. */
export function newKey() {
  return randomHex(20);
}
