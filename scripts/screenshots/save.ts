import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export async function save(page: Page, path: string) {
  await page.mouse.move(0, 0);
  // ImageMagick cuts the picture to a palette, which makes the file a fraction of the size.
  const input = await page.screenshot({ animations: 'disabled' });
  execFileSync('convert', ['png:-', '-strip', '+dither', '-colors', '256', `png8:${inRepository(path)}`], { input });
}
