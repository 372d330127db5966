// Small helpers for finding and making elements.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} at ${selector}.`);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Makes a button copy some text, and say for a moment how that went.
 * @param {HTMLElement} button
 * @param {() => string} text
 * @param {() => string} instead Helps the player to copy by hand, and says how.
 */
export function copyOnClick(button, text, instead) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      // Only pages on https or localhost have a clipboard.
      button.textContent = instead();
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
}

/**
 * @param {string} name
 * @param {string} svg
 */
export function saveSvg(name, svg) {
  const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<void>} Time enough to see one move before the page makes the next. */
export function pause() {
  return new Promise((resolve) => setTimeout(resolve, 500));
}
