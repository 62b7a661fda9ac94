// Tells when the player is in the middle of something that replacing the dialog would cut short.

/** A click comes a moment after its finger has lifted, and a scroll comes in steps. */
const TAIL_MILLIS = 100;
/** The second half of a double tap on "Play as X" must not land on the board. */
const DOUBLE_TAP_MILLIS = 500;
/** A browser does not always say that a press has ended. */
const LONGEST_MILLIS = 10_000;

/** @type {Map<string, number>} Each gesture under way, with the timer that ends it. */
const underWay = new Map();

/**
 * @param {string} gesture
 * @param {number} millis
 */
function lasts(gesture, millis) {
  clearTimeout(underWay.get(gesture));
  underWay.set(gesture, setTimeout(() => underWay.delete(gesture), millis));
}

/** @param {HTMLElement} dialog */
export function watchGestures(dialog) {
  const ends = (/** @type {string} */ gesture) => () => underWay.has(gesture) && lasts(gesture, TAIL_MILLIS);
  dialog.addEventListener("pointerdown", ({ target }) => {
    // A select's list takes the rest of the press for itself.
    if (!(target instanceof HTMLSelectElement)) {
      lasts("pointer", LONGEST_MILLIS);
    } else {
      lasts("list", CSS.supports("selector(:open)") ? DOUBLE_TAP_MILLIS : LONGEST_MILLIS);
    }
  });
  // Space presses a control only as it comes up.
  dialog.addEventListener("keydown", ({ key }) => key === " " && lasts("key", LONGEST_MILLIS));
  dialog.addEventListener("scroll", () => lasts("scroll", TAIL_MILLIS), { capture: true });
  for (const kind of ["pointerup", "pointercancel", "contextmenu"]) {
    dialog.addEventListener(kind, ends("pointer"));
  }
  dialog.addEventListener("keyup", ends("key"));
  for (const kind of ["change", "click"]) {
    // Either a language was picked, or the player has gone on to another control.
    dialog.addEventListener(kind, ({ target }) => {
      if (kind === "change" || !(target instanceof HTMLSelectElement)) {
        ["list", "key"].forEach((gesture) => ends(gesture)());
      }
    });
  }
}

/** Call it on a press that may be the first half of a double tap. */
export function allowForSecondTap() {
  lasts("double tap", DOUBLE_TAP_MILLIS);
}

/** @returns {boolean} */
export function isMidGesture() {
  return underWay.size > 0 || (CSS.supports("selector(:open)") && document.querySelector("select:open") !== null);
}
