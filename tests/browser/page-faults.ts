/**
 * Runs in the page. Names the text under `smallest` px, the controls under `tap` px, and whatever sticks out, is cut or
 * overlaps. It looks at the open dialog or the result, if there is one. A player's name may be cut, but not to a stub.
 */
export function pageFaults({ smallest, tap }: { smallest: number; tap: number }): string[] {
  const root = document.querySelector('[role=dialog]') ?? document.querySelector('.overlay') ?? document.body;
  const found = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  const isSeen = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.spoken-only, [role=img], svg');
  const lines: { box: DOMRect; text: string; node: Node }[] = [];

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim();
    const parent = node.parentElement;
    if (!text || !parent || !isSeen(parent)) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < smallest) found.push(`${text} is ${size} px`);
    const range = document.createRange();
    range.selectNode(node);
    const cutter = parent.closest('.clipped, .two-lines');
    const isCut =
      cutter && (cutter.scrollWidth > cutter.clientWidth || cutter.scrollHeight > cutter.clientHeight + size / 2);
    if (isCut && (cutter.clientWidth < 3 * size || cutter.matches('h1'))) found.push(`${text} is cut short`);
    const frame = (parent.closest('button, .button, li, td, th, .paper, .panel') ?? root).getBoundingClientRect();
    for (const box of isCut ? [cutter.getBoundingClientRect()] : range.getClientRects()) {
      if (box.left < frame.left - 1 || box.right > frame.right + 1) found.push(`${text} sticks out`);
      // A toast, or what stays in place while the rest scrolls, is meant to cover it.
      if (!parent.closest('.buttons, .head, [role=alert], [aria-current=true]')) lines.push({ box, text, node });
    }
  }
  for (const [at, { box: a, text, node }] of lines.entries()) {
    for (const { box: b, ...other } of lines.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const meets = across > 1 && down > Math.min(a.height, b.height) / 2;
      if (meets && node !== other.node) found.push(`${text} meets ${other.text}`);
    }
  }
  for (const control of [...root.querySelectorAll('button:not([data-tile]), .button, input')].filter(isSeen)) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < tap - 0.5)
      found.push(`${control.ariaLabel ?? control.textContent} is under ${tap} px`);
  }
  if (root.matches('.overlay') && root.scrollWidth > root.clientWidth) found.push('the result scrolls sideways');
  return found;
}
