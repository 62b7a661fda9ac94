// Shows "Game setup" to a new visitor while the app loads, and then hands their choices over to it.
// `scripts/first-screens.js` has left a picture of the app in a `<template>` for each language.

import { readChoices, restoreChoices } from "./choices.js";
import { allowForSecondTap, isMidGesture, watchGestures } from "./gestures.js";
import { fetchCatalogue, pickLanguage, suitingLanguage, takePickedLanguage } from "./language.js";

const POLL_MILLIS = 50;
/** A tab in the background does not paint. */
const LONGEST_WAIT_FOR_PAINT_MILLIS = 1000;

const templates = new Map([...document.querySelectorAll("template")].map((template) => [template.lang, template]));

/** @type {{ page: Element, dialog: HTMLDialogElement, tag: string } | undefined} */
let shown;
/** On the clock of the page's animations. */
let firstShownAt = 0;

/** @returns {boolean} Whether the app will open with "Game setup". */
function isFirstVisit() {
  try {
    return !location.hash && ["tictactoe", "tictactoe.live"].every((key) => localStorage.getItem(key) === null);
  } catch {
    // With storage blocked, every visit is the first.
    return true;
  }
}

/**
 * Only the app can carry out a press, so until it arrives the button says that it is busy. The last press counts.
 * @param {Element} dialog
 * @param {Element | null | undefined} button
 */
function keepPress(dialog, button) {
  dialog.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
  button?.setAttribute("aria-busy", "true");
}

/** @param {HTMLDialogElement} dialog */
function listenTo(dialog) {
  const cancel = (/** @type {Event} */ event) => {
    event.preventDefault();
    keepPress(dialog, dialog.querySelector('[aria-keyshortcuts="Escape"]'));
  };
  watchGestures(dialog);
  dialog.addEventListener("click", ({ target, detail }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button && !button.hasAttribute("aria-busy")) {
      keepPress(dialog, button);
      if (detail > 0) {
        allowForSecondTap();
      }
    }
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      cancel(event);
    } else if (event.key === "Enter" && !(/** @type {Element} */ (event.target).matches("button, select"))) {
      keepPress(dialog, dialog.querySelector("button[aria-current]"));
    }
  });
  dialog.addEventListener("cancel", cancel);
  // A browser may close it regardless, as on a phone's Back button.
  dialog.addEventListener("close", cancel);
  dialog.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && changeLanguage(target.value));
}

/**
 * A new copy would start its animations again. This puts them where the first copy's have got to.
 * @param {Element} copy
 */
function continueAnimations(copy) {
  copy.getAnimations({ subtree: true }).forEach((animation) => (animation.startTime = firstShownAt));
}

/**
 * @param {HTMLTemplateElement} template
 * @returns {NonNullable<typeof shown>}
 */
function show(template) {
  const page = document.importNode(/** @type {Element} */ (template.content.firstElementChild), true);
  const dialog = /** @type {HTMLDialogElement} */ (page.querySelector("dialog"));
  // The policy blocks a `style` attribute, and allows this.
  for (const element of /** @type {HTMLElement[]} */ ([page, ...page.querySelectorAll("[data-style]")])) {
    element.style.cssText = element.dataset.style ?? "";
  }
  // Nothing behind the dialog works, so a screen reader is not told of it.
  for (let inner = /** @type {Element} */ (dialog); inner.parentElement; inner = inner.parentElement) {
    for (const other of [...inner.parentElement.children].filter((child) => child !== inner)) {
      Object.assign(other, { inert: true, ariaHidden: "true" });
    }
  }
  Object.assign(document.documentElement, { lang: template.lang, dir: template.dir });
  document.title = template.title;
  document.body.append(page);
  dialog.showModal();
  listenTo(dialog);
  fetchCatalogue(template.lang);
  return (shown = { page, dialog, tag: template.lang });
}

/** @returns {import("./choices.js").Choices | undefined} What the player had done on it, if it was on show. */
export function removeFirstScreen() {
  const choices = shown && readChoices(shown.dialog);
  shown?.page.remove();
  shown = undefined;
  document.getElementById("loading")?.remove();
  return choices;
}

/** @param {string} tag */
function changeLanguage(tag) {
  const template = templates.get(tag);
  const choices = template && removeFirstScreen();
  if (choices) {
    pickLanguage(tag);
    const { page, dialog } = show(template);
    restoreChoices(dialog, choices);
    continueAnimations(page);
    keepPress(dialog, choices.pressed?.(dialog));
  }
}

/** @returns {Promise<void>} */
function untilPainted() {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((paints) => paints.getEntriesByName("first-contentful-paint").length > 0 && resolve());
    observer.observe({ type: "paint", buffered: true });
    setTimeout(resolve, LONGEST_WAIT_FOR_PAINT_MILLIS);
  });
}

/**
 * On a first visit to a release, shows the first screen. Any other visit gets only the tab's title.
 * @returns {Promise<void>} Resolves once that screen, if there is one, has been painted.
 */
export async function showFirstScreen() {
  const template = templates.get(suitingLanguage([...templates.keys()]));
  document.title = template?.title ?? document.title;
  if (template && isFirstVisit()) {
    removeFirstScreen();
    firstShownAt = performance.now();
    show(template);
    await untilPainted();
  }
}

/** @returns {Promise<void>} Resolves when the app could take over with the right words, and cut no gesture short. */
export async function untilReadyForHandover() {
  while (shown) {
    const { tag } = shown;
    await fetchCatalogue(tag);
    if (tag === shown?.tag && !isMidGesture()) {
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
  }
}

/** The app is about to draw. Makes way for it, and repeats the player's choices in its dialog as soon as that opens. */
export function handOver() {
  const choices = removeFirstScreen();
  const picked = takePickedLanguage();
  // A link that was opened meanwhile may lead to another dialog.
  if (!choices || location.hash) {
    return;
  }
  // It reports within the task that draws, so neither a paint nor the player's next press comes in between.
  const observer = new MutationObserver(([{ target }]) => {
    const dialog = /** @type {HTMLDialogElement} */ (target);
    observer.disconnect();
    const select = dialog.querySelector("select");
    // The app is in that language already. This has it remembered.
    if (picked && select) {
      select.value = picked;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
    restoreChoices(dialog, choices);
    continueAnimations(document.body);
    choices.pressed?.(dialog)?.click();
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  // The app opens no dialog if another tab has begun a game meanwhile, and a later one is not meant.
  setTimeout(() => observer.disconnect());
}
