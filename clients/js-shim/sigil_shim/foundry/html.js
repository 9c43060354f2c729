/**
 * Text as HTML that Foundry shows just as it is. Entities alone would not do: Foundry looks for
 * inline rolls, document links and addresses in the decoded text nodes. So each character that
 * such a pattern needs gets a node of its own.
 * @param {string} text
 */
export function plain(text) {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[[@]|:(?=\S)|(?<=www)\./gi, "<span>$&</span>")
    .replaceAll("\n", "<br>");
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
