// A test that opens a link, and fails on any error, warning or request of the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PAGE, openBrowser } from "../support.js";

const browser = await openBrowser();
after(() => browser.close());

function toolsFor(page) {
  const textOf = (selector) => page.$eval(selector, (found) => found.innerText);
  const until = (holds, ...values) => page.waitForFunction(holds, { timeout: 20_000, polling: 10 }, ...values);
  const says = (selector, pattern) =>
    until(
      (selector, source) =>
        new RegExp(source).test(document.querySelector(selector)?.innerText.replace(/\s+/g, " ") ?? "\0"),
      selector,
      pattern.source,
    ).catch(async () => assert.fail(`${selector} says '${await textOf(selector)}', not ${pattern}`));
  const valueIn = (selector) => page.$eval(selector, (field) => field.value);
  const holds = (selector, value) =>
    until((selector, value) => document.querySelector(selector)?.value === value, selector, value).catch(async () =>
      assert.equal(await valueIn(selector), value),
    );
  const finds = (selector) =>
    until((selector) => !!document.querySelector(selector), selector).catch(() => assert.fail(`no ${selector}`));

  async function click(selector) {
    await finds(`${selector}:not(:disabled)`);
    await page.click(selector);
  }

  async function fill(selector, text) {
    await finds(selector);
    await page.$eval(selector, (field) => (field.focus(), field.select()));
    await (text ? page.keyboard.type(text) : page.keyboard.press("Backspace"));
  }

  const isInSight = (selector) =>
    page.$eval(selector, (found) => {
      const { top, bottom } = found.getBoundingClientRect();
      return top >= 0 && bottom > top && bottom <= innerHeight;
    });
  const back = () => page.evaluate(() => history.back());
  return { page, textOf, until, says, valueIn, holds, finds, click, fill, isInSight, back };
}

export function visit(title, link, act, viewport = {}) {
  test(title, async () => {
    const page = await browser.newPage(),
      faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => ["error", "warn"].includes(message.type()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()),
    );
    try {
      await page.setViewport({ width: 1024, height: 768, ...viewport });
      await page.goto(`${PAGE}#${new URLSearchParams({ lang: "en", ...link })}`);
      await act(toolsFor(page));
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        "the page scrolls sideways",
      );
    } finally {
      await page.close();
    }
    assert.deepEqual(faults, []);
  });
}
