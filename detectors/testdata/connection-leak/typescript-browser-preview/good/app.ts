import { chromium } from 'playwright';

export async function preview(address) {
  const browser = await chromium.launch();
  try {
    const page = await browser.newPage();
    await page.goto(address);
    return await page.screenshot();
  } finally {
    await browser.close();
  }
}
