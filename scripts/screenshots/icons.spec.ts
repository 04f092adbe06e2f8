import { test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { inRepository, save } from './save';

// A phone cuts its own shape from the square, and may keep only the middle 80%.
for (const size of [192, 512]) {
  test(`icon-${size}.png`, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    const drawing = readFileSync(inRepository('web-client/public/favicon.svg'), 'utf8');
    await page.setContent(`<body style="margin: 9%; overflow: hidden; background: #12523f">${drawing}</body>`);
    await save(page, `web-client/public/icon-${size}.png`);
  });
}
