// Carries what a player has done in one copy of a dialog over to another copy.

/**
 * @typedef {(dialog: Element) => HTMLElement | undefined} Twin Finds an element's counterpart in another copy.
 * @typedef {object} Choices
 * @property {Twin[]} radios Those that the player has checked.
 * @property {[Twin, number][]} scrolled
 * @property {Twin | undefined} focused
 * @property {boolean} focusVisible
 * @property {Twin | undefined} pressed The button that waits for the app.
 */

/**
 * It counts only elements of the same kind, since a browser's translator adds some of its own.
 * @param {Element} dialog
 * @param {Element} element
 * @returns {Twin}
 */
function twinOf(dialog, element) {
  const index = [...dialog.querySelectorAll(element.localName)].indexOf(element);
  return (copy) => /** @type {HTMLElement | undefined} */ (copy.querySelectorAll(element.localName)[index]);
}

/**
 * @param {Element} dialog
 * @returns {Choices}
 */
export function readChoices(dialog) {
  const twin = (/** @type {Element} */ element) => twinOf(dialog, element);
  const [focused, pressed] = [document.activeElement, dialog.querySelector("[aria-busy]")];
  return {
    radios: [...dialog.querySelectorAll("input:checked:not([checked])")].map(twin),
    scrolled: [...dialog.querySelectorAll("*")].filter((box) => box.scrollTop).map((box) => [twin(box), box.scrollTop]),
    focused: focused && dialog.contains(focused) ? twin(focused) : undefined,
    focusVisible: focused?.matches(":focus-visible") ?? false,
    pressed: pressed ? twin(pressed) : undefined,
  };
}

/**
 * All but the press, which should come last.
 * @param {Element} dialog
 * @param {Choices} choices
 */
export function restoreChoices(dialog, { radios, scrolled, focused, focusVisible }) {
  radios.forEach((radio) => radio(dialog)?.click());
  focused?.(dialog)?.focus({ preventScroll: true, focusVisible });
  scrolled.forEach(([box, top]) => box(dialog)?.scrollTo({ top }));
}
