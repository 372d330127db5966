// Reads and sets every kind of control by a string, as an address holds it.

/**
 * @param {HTMLElement} control
 * @returns {string} The event by which the player has used it.
 */
export function changeEventOf(control) {
  if (control instanceof HTMLButtonElement) return "click";
  return control.matches('[type="range"]') ? "input" : "change";
}

/**
 * @param {HTMLElement} control
 * @returns {string} A checkbox holds its value if ticked, and otherwise "".
 */
export function valueOf(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox")
    return control.checked ? control.value : "";
  return "value" in control ? String(control.value) : "";
}

/**
 * Sets a field, unless it is being typed in. A list gains the value if it lacks it.
 * @param {HTMLElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field instanceof HTMLSelectElement) {
    field.querySelector("[data-added]")?.remove();
    if (![...field.options].some((option) => option.value === value)) {
      field.appendChild(new Option(value)).toggleAttribute("data-added");
    }
    field.value = value;
  } else if (field instanceof HTMLInputElement && !field.hasAttribute("data-typing")) {
    if (field.type === "checkbox") field.checked = value !== "";
    else if (field.value !== value) field.value = value;
  }
}

/**
 * A number is being typed from its field's `input` until its `change`.
 * @param {HTMLElement} root
 */
export function watchTyping(root) {
  for (const field of root.querySelectorAll('input[type="number"]')) {
    for (const event of ["input", "change", "blur"])
      field.addEventListener(event, () => field.toggleAttribute("data-typing", event === "input"));
  }
}
