// Starts Swagger UI on the document that this server describes itself with.

/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

swaggerUi({
  dom_id: "#reference",
  url: new URL("openapi.json", location.href).href,
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
});
