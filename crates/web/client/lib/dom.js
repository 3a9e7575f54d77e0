// Builds elements. A string always becomes text, never markup.

/** @typedef {Record<string, unknown>} Properties */

/**
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Properties)[]} parts
 */
function fill(element, parts) {
  for (const part of parts) {
    if (Array.isArray(part)) fill(element, part);
    else if (part instanceof Node) element.append(part);
    else if (typeof part === "string" || typeof part === "number") element.append(String(part));
    else if (part) Object.entries(part).forEach(([name, value]) => assign(element, name, value));
  }
  return element;
}

/** @param {Element} element @param {string} name @param {unknown} value */
function assign(element, name, value) {
  if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
  else if (name.startsWith("--")) /** @type {HTMLElement} */ (element).style.setProperty(name, String(value));
  else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
  else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
}

/**
 * `h("button.primary", { onclick }, "Go")`. Objects give attributes, listeners and `--custom` style properties.
 * @param {string} selector
 * @param {...(Child | Properties)} parts
 */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return fill(element, parts);
}

/** @param {string} tag @param {...(Child | Properties)} parts */
export function svg(tag, ...parts) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), parts);
}

/** @param {HTMLElement} element @param {...Child} children */
export function show(element, ...children) {
  element.replaceChildren();
  fill(element, children);
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {Properties} properties */
export function input(properties) {
  return /** @type {HTMLInputElement} */ (h("input", properties));
}

/**
 * @param {string} label
 * @param {[string | number, string][]} options Each one's value and text.
 * @param {string | number} chosen
 * @param {(value: string) => void} [changed]
 */
export function select(label, options, chosen, changed) {
  const option = (/** @type {[string | number, string]} */ [value, text]) =>
    h("option", { value, selected: value === chosen }, text);
  const element = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": label }, options.map(option)));
  element.onchange = () => changed?.(element.value);
  return element;
}

/** @param {Entry[]} entries @returns {[string, string][]} */
export function optionsOf(entries) {
  return entries.map(({ type, name }) => [type, name]);
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** @param {Child[]} headings @param {Child[][]} rows The first cell of each heads it. */
export function table(headings, rows) {
  const row = (/** @type {Child[]} */ [first, ...rest]) =>
    h(
      "tr",
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", cell)),
    );
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", heading)),
      ),
    ),
    h("tbody", rows.map(row)),
  );
}

/** @param {number} part @param {number} whole @param {string} kind */
export function meter(part, whole, kind) {
  return h(`span.meter.${kind}`, { "--full": `${Math.min(100, (100 * part) / Math.max(1, whole))}%` });
}

/** @param {string[]} names @param {string} chosen @param {(name: string) => void} choose */
export function tabs(names, chosen, choose) {
  const buttons = names.map((name) =>
    h("button", { role: "tab", "aria-selected": name === chosen, onclick: () => pick(name) }, name),
  );
  const pick = (/** @type {string} */ name) => {
    buttons.forEach((button, index) => (button.ariaSelected = String(names[index] === name)));
    choose(name);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.stopPropagation();
    buttons.at((buttons.findIndex((button) => button === event.target) + by) % buttons.length)?.focus();
  };
  return h("div.tabs", { role: "tablist", onkeydown }, buttons);
}

/** For what must not be done twice: the second click of a double click, or any before the first is done, is dropped. @param {(event: Event) => unknown} act */
export function once(act) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (isBusy || (event instanceof MouseEvent && event.detail > 1)) return;
    isBusy = true;
    try {
      await act(event);
    } finally {
      isBusy = false;
    }
  };
}

/** A form's main button. A double click on it submits the form once. @param {string} label */
export function submitButton(label) {
  return h(
    "button.primary",
    { onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault() },
    label,
  );
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether a key press belongs to a control or a dialog, and not to the page. @param {KeyboardEvent} event */
export function isTyping({ target }) {
  return (
    Boolean(document.querySelector("dialog[open]")) ||
    (target instanceof Element && target.matches("input:not([type=range]), select"))
  );
}

/** @param {string} summary @param {() => Child} content It is made when it is opened, since it may be long. */
export function folded(summary, content) {
  const body = h("div.stack");
  return h("details", { ontoggle: () => body.firstChild ?? show(body, content()) }, h("summary", summary), body);
}
