// Each function runs in the page, so it may use nothing from outside itself.

/** Names whatever is off the screen, or too covered to tap. */
export function layoutFaults(): string[] {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  const isLarge = document.querySelector('.elder, .table.large') !== null;
  const least = isLarge ? 36 : 24;
  if (document.querySelector('.hand.scrolls') && !isLarge) found.push('the hand scrolls');
  for (const element of document.querySelectorAll<HTMLElement>('button, dd, .seat, .pile, [data-area]')) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const frame = element.closest('.frame.scrolls')?.getBoundingClientRect();
    if (frame && (top < frame.top || bottom > frame.bottom)) continue;
    const name = element.ariaLabel ?? element.innerText;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name} is off the screen`);
    if (element.matches('.controls button') && element.scrollWidth > element.clientWidth) found.push(`${name} spills`);
    const reachable = [1, least - 1].every((x) => element.contains(document.elementFromPoint(left + x, top + 16)));
    if (element.dataset.card && !reachable) found.push(`${name} has under ${least} px to tap`);
    if (element.matches('[data-tile]:enabled')) {
      const tappable = element === document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      if (!tappable || right - left < 32) found.push(`${name} is hidden or under 32 px`);
    }
  }
  return found;
}

/** Names the parts of a table that cover each other, and the text that is cut, spills or is too small. */
export function crowdingFaults(): string[] {
  const found: string[] = [];
  const nameOf = (part: Element) => part.ariaLabel ?? part.textContent.trim();
  const meet = (a: DOMRect, b: DOMRect) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const PARTS =
    '.seat, .pile, .call, dt, dd, button:not([data-card]), .status, .frame, .strip, .banner, .captured, .turned';
  const isSolid = (part: Element) => !part.matches('.weaker') && getComputedStyle(part).opacity !== '0';
  const parts = [...document.querySelectorAll(PARTS)].filter(isSolid);
  for (const [at, part] of parts.entries()) {
    for (const other of parts.slice(at + 1)) {
      const isInside = part.contains(other) || (part.matches('.frame') && other.matches('.pager *'));
      if (!isInside && meet(part.getBoundingClientRect(), other.getBoundingClientRect()))
        found.push(`${nameOf(part).slice(0, 40)} meets ${nameOf(other).slice(0, 40)}`);
    }
  }

  const least = document.documentElement.matches('.elder') ? 18 : 12;
  const texts = document.createTreeWalker(document.querySelector('.table') ?? document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    const text = texts.currentNode.textContent?.trim();
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    if (!holder || getComputedStyle(holder).opacity === '0') continue;
    if (!text || !box.width || holder.closest('.spoken-only, .inlay')) continue;
    if (parseFloat(getComputedStyle(holder).fontSize) < least) found.push(`${text} is under ${least} px`);
    // A long name may end in dots, as may the detail of a piece of news. The counter shows what fits.
    const clipped = holder.closest('.clipped');
    if (clipped && [...text].length <= 3 && clipped.scrollWidth > clipped.clientWidth && !holder.closest('.call'))
      found.push(`${text} is cut`);
    if (clipped || holder.closest('.news, .highest')) continue;
    const bounds = holder.closest('.lines, .seat, button, header, .paper, .table')?.getBoundingClientRect();
    const middle = (box.top + box.bottom) / 2;
    const slack = parseFloat(getComputedStyle(holder).fontSize) / 3;
    const spills = ({ left, right, top, bottom }: DOMRect) =>
      box.left < left - 1 || box.right > right + 1 || middle < top || box.bottom > bottom + slack;
    if (bounds && spills(bounds)) found.push(`${text} spills`);
  }
  return found;
}
