imports: [puppeteer, puppeteer-core, puppeteer-extra, playwright, playwright-core]
library: Puppeteer and Playwright
sources: [https://github.com/puppeteer/puppeteer/blob/HEAD/docs/api/puppeteer.browser.close.md, https://github.com/microsoft/playwright/blob/HEAD/docs/src/api/class-browser.md]
types:
  puppeteer:
    names: [puppeteer, puppeteer-core, puppeteer-extra, playwright.chromium, playwright.firefox, playwright.webkit, playwright-core.chromium, playwright-core.firefox, playwright-core.webkit]
    members:
      launch: {effect: acquire, returns: puppeteer.Browser, traits: [async, must-release]}
    fixes:
      connection-leak: call browser.close() in a finally block; each launch is a process of its own
  puppeteer.Browser:
    members:
      newPage: {returns: puppeteer.Page}
      newContext|createBrowserContext: {returns: puppeteer.Context}
      close: {effect: release}
  puppeteer.Context:
    members:
      newPage: {returns: puppeteer.Page}
  puppeteer.Page:
    members:
      goto|setContent|waitForSelector|pdf|screenshot: {effect: http, with: {method: =GET}, traits: [async]}
