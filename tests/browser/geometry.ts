/** Runs in the page. Names whatever is off the screen, or too covered to tap. */
export function layoutFaults(): string[] {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  for (const element of document.querySelectorAll<HTMLElement>('button, dd, .seat, .pile, [data-area]')) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.innerText;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name} is off the screen`);
    const reachable = [1, 23].every((x) => element.contains(document.elementFromPoint(left + x, top + 20)));
    if (element.dataset.card && !reachable) found.push(`${name} has under 24 px to tap`);
    if (element.matches('[data-tile]:enabled')) {
      const tappable = element === document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      if (!tappable || right - left < 32) found.push(`${name} is hidden or under 32 px`);
    }
  }
  return found;
}

/** Runs in the page. Names the parts of a table that cover each other, and the text that spills or is too small. */
export function crowdingFaults(): string[] {
  const parts = [...document.querySelectorAll('.seat, .pile, .call, dt, dd, button:not([data-card]), .status, .hand')];
  const nameOf = (part: Element) => part.ariaLabel ?? part.textContent.trim();
  const meet = (a: DOMRect, b: DOMRect) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const covered = parts.flatMap((part, at) =>
    parts
      .slice(at + 1)
      .filter((other) => meet(part.getBoundingClientRect(), other.getBoundingClientRect()))
      .map((other) => `${nameOf(part)} meets ${nameOf(other)}`),
  );
  const texts = [...document.querySelectorAll('.seat p, .call span')];
  const small = texts.filter((text) => parseFloat(getComputedStyle(text).fontSize) < 12);
  const spilt = texts.filter((text) => !text.matches('.clipped') && text.scrollWidth > text.clientWidth + 1);
  return [
    ...covered,
    ...small.map((text) => `${nameOf(text)} is under 12 px`),
    ...spilt.map((text) => `${nameOf(text)} spills`),
  ];
}
