// Where things are on the screen.

export const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

export const overhang = (page, selector) =>
  page.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth);

/** Whether two boxes share more than an edge. */
export function overlap(a, b) {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}

/** Runs in the page. Each line of text that can be seen within `root`, cut to what its containers show. */
function linesOfText(root) {
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data: text } = texts.currentNode;
    if (!text.trim() || !parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) {
      continue;
    }
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (let { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      [top, bottom] = [top + (bottom - top) / 5, bottom - (bottom - top) / 5];
      for (let holder = parent; holder; holder = holder.parentElement) {
        const clip = holder.getBoundingClientRect();
        if (getComputedStyle(holder).overflow !== "visible") {
          [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
          [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
        }
      }
      const home = parent.closest("button, label, .tag, .card, .alert, .panel, .status, .score, body").getBoundingClientRect().toJSON();
      lines.push({ text, left, right, top, bottom, home, size: parseFloat(getComputedStyle(parent).fontSize) });
    }
  }
  return lines.filter(({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1);
}

/** Each text within `selector` that lies on another, or spills from the control or card that holds it. */
export async function collisions(page, selector) {
  const lines = await page.locator(selector).evaluate(linesOfText);
  const spills = ({ left, right, top, bottom, home }) =>
    Math.max(home.left - left, right - home.right, home.top - top, bottom - home.bottom) > 1;
  return lines.flatMap((line, index) => [
    ...(spills(line) ? [`"${line.text}" spills`] : []),
    ...lines.slice(0, index).filter((other) => overlap(line, other)).map((other) => `"${line.text}" is on "${other.text}"`),
  ]);
}

/** The labels of the controls within `selector` that are under 44 px either way. Cells have their preview. */
export function smallTargets(page, selector) {
  return page.locator(selector).locator("button:not(.cell), label:has(input), select, input:not(label input)").evaluateAll((all) =>
    all
      .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.textContent),
  );
}

/** Each text within `selector` that can be seen and is under 12 px. */
export async function smallText(page, selector) {
  const lines = await page.locator(selector).evaluate(linesOfText);
  return lines.filter(({ size }) => size < 12).map(({ text }) => text);
}
