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
  defaultModelsExpandDepth: 0,
  plugins: [() => ({ wrapComponents: { modelExample: startOnEditor } })],
});

// The playground's link to this page carries its game.
find(document, "nav a", HTMLAnchorElement).hash = location.hash;
