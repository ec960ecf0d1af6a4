import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { agentTurns, miss, reporterOf, START, withSubAgent } from "../fixture.ts";

const executablePath = spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();
const folder = mkdtempSync(join(tmpdir(), "reprise-page-"));
let browser;
let pages = 0;

beforeEach(async ({ skip }) => {
  if (!executablePath && !process.env.CI) skip("chromium is not installed");
  browser ??= await chromium.launch({ executablePath: executablePath || "chromium" });
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Opens a reporter's page from a file, with no network. The test fails if the page loads anything or logs an error. */
async function open(reporter, options = {}) {
  const path = join(folder, `${pages++}.html`);
  await writeFile(path, reporter.toHtml());
  const page = await browser.newPage({ offline: true, ...options });
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(pathToFileURL(path).href);
  onTestFinished(async () => {
    await page.close();
    expect([requests, errors]).toEqual([[pathToFileURL(path).href], []]);
  });
  return page;
}

function withBreakAt(turn, count) {
  return agentTurns(count, (draft, number) => {
    if (number >= turn) draft.request.system = "Be brief. It is noon.";
    if (number === turn) miss(draft);
  });
}

test("the conversations are folded, and hold every message once", async () => {
  const page = await open(await reporterOf(withSubAgent()));
  expect(await page.locator("article:visible").count()).toBe(0);
  expect(await page.locator(".context:visible").allTextContents()).toEqual([
    expect.stringContaining("tool result: read"),
    expect.any(String),
  ]);
  await page.getByText("sub-agent, started by Agent in turn 3").click();
  expect(await page.locator("#turn-3").innerText()).toContain("Thread 2 is the sub-agent that this starts.");

  const texts = await page.locator(".thread").first().locator(".text").allTextContents();
  expect(texts.map((text) => text.slice(0, 12))).toEqual(
    [
      ["Be brief.", "Fix the buil", "Step 1 of ma", '{"path":"1.t'],
      ["File 1 of ma", "Step 2 of ma", '{"path":"2.t'],
      ["export const", "Step 3 of ma", '{"prompt":"F'],
      ["File 3 of ma", "Step 4 of ma", '{"path":"4.t'],
      ["File 4 of ma", "Step 5 of ma", '{"path":"5.t'],
    ].flat(),
  );
});

test("the chart stacks what was read, written and uncached, and a click on a break opens its change", async () => {
  const turns = withBreakAt(3, 4);
  Object.assign(turns[3].usage, { cachedInputTokens: 20_000, cacheWriteTokens: 10_000 });
  const page = await open(await reporterOf(turns));
  const box = (name) => page.locator(`#chart .${name}`).evaluate((path) => path.getBBox().height);
  // Of the 40,000 tokens at the top of the scale, at most 20,000 are read, 30,000 written and 10,000 uncached.
  const [read, written, uncached] = await Promise.all(["read", "written", "uncached"].map(box));
  expect([read / uncached, written / uncached]).toEqual([2, 3]);

  await page.locator("#chart .break").click();
  expect(await page.locator("#turn-3 .loss").innerText()).toMatch(/^Prefix break at system since turn 2, about 20,000/);
  expect(await page.locator("del:visible, ins:visible").allTextContents()).toEqual([
    '"Be brief."',
    '"Be brief. It is noon."',
  ]);
});

test("a conversation's text stays text, whatever markup it holds", async () => {
  const markup = `</div></details></title></script><script>document.title="ran"</script><img src="x.png" onerror='document.title="ran"'><!-- &amp; \${1}`;
  const turns = agentTurns(2, ({ request, response }, number) => {
    Object.assign(request, { model: markup, system: `${number}${markup}`, tools: [{ [markup]: number }] });
    Object.assign(response.content[1], { name: markup, id: markup, input: { [markup]: markup } });
    response.content[0].text = markup;
  });
  const reporter = await reporterOf(turns);
  for (const _ of [1, 2]) reporter.startFile(markup);
  reporter.addCall({ path: markup, failed: true, startedAt: START, durationMs: 1 });
  const page = await open(reporter);
  expect(await page.title()).toMatch(/^<\/div>.* · Reprise report$/);
  expect([await page.locator("script").count(), await page.locator("img").count()]).toEqual([1, 0]);
  expect(await page.locator(".said .text").first().textContent()).toBe(markup);
  expect(await page.locator(".thread > details > article").count()).toBe(2);
});

test("with 1,000 turns, a few keys reach any of them", async () => {
  const page = await open(await reporterOf(withBreakAt(949, 1000)));
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab");
  expect(await focused()).toBe("chart");
  await press("End", "PageUp", "ArrowLeft");
  expect(await page.locator("#readout").textContent()).toMatch(
    /^Turn 949 · thread 1 · 9,490,000 in, 0% cached.* prefix break$/,
  );
  await press("Enter");
  expect(await focused()).toBe("turn-949");
  expect((await page.locator("#turn-949 ins").boundingBox()).y).toBeLessThan(200);
  expect(await page.locator("article:visible").count()).toBe(25);
  await press("Tab", "Tab", "Enter");
  expect(await focused()).toMatch(/^Turns 951 to 975/);
  expect(await page.locator("article:visible").count()).toBe(50);

  await page.locator("#chart .break").hover({ position: { x: 3, y: 2 } });
  expect(await page.locator("#readout").textContent()).toMatch(/^Turn 949 /);
});

test.for(["light", "dark"])(
  "in %s, all text has the contrast that WCAG asks for, and a phone need not scroll sideways",
  async (colorScheme) => {
    const page = await open(await reporterOf(withBreakAt(3, 30)), {
      colorScheme,
      viewport: { width: 390, height: 800 },
    });
    const { least, background, overflow } = await page.evaluate(() => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      const luminance = (colour) => {
        const linear = colour.match(/[\d.]+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
      };
      const behind = (element) => {
        const colour = getComputedStyle(element).backgroundColor;
        return colour.startsWith("rgba") ? behind(element.parentElement) : luminance(colour);
      };
      const contrasts = [...document.querySelectorAll("main *:not(svg *, i)")].map((element) => {
        const ratio = luminance(getComputedStyle(element).color) / behind(element);
        return Math.max(ratio, 1 / ratio);
      });
      return {
        least: Math.min(...contrasts),
        background: behind(document.body),
        overflow: document.documentElement.scrollWidth - innerWidth,
      };
    });
    expect(least).toBeGreaterThan(4.5);
    expect(background > 0.5).toBe(colorScheme === "light");
    expect(overflow).toBeLessThanOrEqual(0);
  },
);
