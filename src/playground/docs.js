// Starts Swagger UI on the document that this server describes itself with.

import { find } from "./dom.js";

/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

/**
 * Swagger UI has no body to send until its editor has been shown, and the Schema tab hides that.
 * A new key makes "Try it out" start the tabs afresh, on the editor.
 * @type {(tabs: unknown, system: any) => (props: { isExecute?: boolean }) => unknown}
 */
const startOnEditor =
  (tabs, { React }) =>
  (props) =>
    React.createElement(tabs, { ...props, key: String(props.isExecute) });

swaggerUi({
  dom_id: "#reference",
  url: new URL("openapi.json", location.href).href,
  validatorUrl: null,
  syntaxHighlight: false, // Its colours have too little contrast.
  defaultModelsExpandDepth: 0,
  plugins: [() => ({ wrapComponents: { modelExample: startOnEditor } })],
});

/** What Swagger UI leaves out for keyboards and screen readers. */
const MISSING = {
  ".copy-to-clipboard button": { ariaLabel: "Copy" },
  "button:has(> .json-schema-2020-12-accordion__children:empty)": { ariaLabel: "Schema" },
  ".opblock-tag, .models > h4": { ariaLevel: "2" },
  ".opblock :is(h4, h5)": { ariaLevel: "3" },
  ".parameters-col_description select": { ariaLabel: "Value" },
  "pre.microlight, .model-container": { tabIndex: 0 },
  textarea: { ariaLabel: "Request body" },
};
const reference = find(document, "#reference", HTMLElement);
new MutationObserver(() => {
  for (const [selector, properties] of Object.entries(MISSING))
    for (const element of reference.querySelectorAll(selector)) Object.assign(element, properties);
}).observe(reference, { childList: true, subtree: true });

// Swagger UI has a dark theme, but does not choose it by itself.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followSystem);
followSystem();

// The playground's link to this page carries its game.
find(document, "nav a", HTMLAnchorElement).hash = location.hash;
