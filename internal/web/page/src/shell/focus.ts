// A control that removes or disables itself would send the keyboard back to the top of the page.

function controlsIn(parent: Element): HTMLElement[] {
  const all = parent.querySelectorAll<HTMLElement>("button:enabled, select:enabled, input:enabled, [tabindex='0']");
  return [...all].filter((control) => control.checkVisibility());
}

/** A field to type in is passed over, since on a phone it would raise the keyboard. */
const isTyped = (control: Element) => control.matches("input:is([type=text], [type=number], [type=url])");

/** The siblings that follow and precede an element, nearest first, and then those of each of its ancestors. */
function neighbours(element: Element): Element[] {
  const { parentElement: parent, nextElementSibling: next, previousElementSibling: previous } = element;
  return parent ? [...[next, previous].filter((sibling) => sibling !== null), parent, ...neighbours(parent)] : [];
}

/** Moves the focus to the nearest control whenever the one that has it goes. */
export function keepFocus() {
  let focused: { readonly control: Element; readonly near: readonly Element[] } | undefined;
  const isGone = (control: Element) => !control.isConnected || control.matches(":disabled");
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = { control: target, near: neighbours(target) };
  });
  // The user may also take the focus away, as by a click on nothing.
  addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (focused && !isGone(focused.control) && document.activeElement === document.body) focused = undefined;
    }),
  );
  new MutationObserver(() => {
    if (!focused || !isGone(focused.control)) return;
    const { control, near } = focused;
    focused = undefined;
    if (document.activeElement !== document.body && document.activeElement !== control) return;
    for (const element of near.filter(({ isConnected }) => isConnected)) {
      const heir = element.matches("button:enabled") ? element : controlsIn(element).find((other) => !isTyped(other));
      if (heir instanceof HTMLElement) return heir.focus({ preventScroll: true });
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
