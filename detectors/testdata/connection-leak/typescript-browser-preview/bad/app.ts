import { chromium } from 'playwright';

export async function preview(address) {
  const browser = await chromium.launch(); // want connection-leak
  const page = await browser.newPage();
  await page.goto(address);
  const picture = await page.screenshot();
  await browser.close();
  return picture;
}
