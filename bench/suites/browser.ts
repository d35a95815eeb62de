import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from 'playwright';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';
import { ensureChromium } from '../../scripts/test-programs.ts';
import { NAMES } from '../contenders/contender.ts';
import { type Batch, checkAnswer, counted, interleave, type Row, type Trial, trialOf } from '../measure.ts';
import { serveSite, type Site } from '../page/site.ts';
import { FIB, HOST_CALL, LOOP } from '../workloads.ts';

export const DOWNLOAD = 'Download to first answer, gzipped';
export const JAVASCRIPT = 'JavaScript in that, gzipped';

const SCRIPTS = { [NAMES.worker]: '/monty.js', [NAMES.pyodide]: '/with-pyodide.js' };

/** The import is timed too, which matters only the first time. */
function inPage(page: Page, script: string, code: string): Batch {
  return (repeats) =>
    page.evaluate(`(async () => {
      const start = performance.now();
      const { run } = await import(${JSON.stringify(script)});
      let answer;
      for (let done = 0; done < ${repeats}; done++) answer = await run(${JSON.stringify(code)});
      return { ms: performance.now() - start, answer };
    })()`);
}

async function openPage(browser: Browser, site: Site): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(site.origin);
  return page;
}

async function eachScript<T>(make: (script: string) => T | Promise<T>): Promise<Record<string, T>> {
  const made: Record<string, T> = {};
  for (const [name, script] of Object.entries(SCRIPTS)) made[name] = await make(script);
  return made;
}

async function* measure(browser: Browser, site: Site): AsyncGenerator<Row> {
  const downloads = new Map<string, string[]>();
  const coldStart =
    (script: string): Trial =>
    async () => {
      const page = await openPage(browser, site);
      site.fetched.clear();
      const { ms, answer } = await inPage(page, script, '2+2')(1);
      checkAnswer(answer, 4);
      downloads.set(script, [...site.fetched]);
      await page.close();
      return ms;
    };
  yield await interleave('Chromium: import to first 2+2', await eachScript(coldStart), 3);

  const gzipped = (script: string, wanted: RegExp): number =>
    downloads
      .get(script)!
      .reduce((sum, path) => sum + (wanted.test(path) ? gzipSync(site.files.get(path)!).length : 0), 0);
  yield counted(DOWNLOAD, 'bytes', await eachScript((script) => gzipped(script, /./)));
  // Our Python library is data in a JavaScript file, and counts in the row above.
  yield counted(JAVASCRIPT, 'bytes', await eachScript((script) => gzipped(script, /^(?!.*python-core).*\.m?js$/)));

  const page = await openPage(browser, site);
  for (const { title, code, expected, operations } of [HOST_CALL, FIB, LOOP]) {
    const trials = await eachScript(async (script) => {
      await inPage(page, script, code)(1);
      return trialOf(inPage(page, script, code), expected, operations);
    });
    yield await interleave(`Chromium: ${title}`, trials, 5);
  }
}

export async function* inChromium(): AsyncGenerator<Row> {
  await ensureChromium();
  const site = await serveSite();
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    yield* measure(browser, site);
  } finally {
    await browser.close();
    site.server.close();
  }
}
