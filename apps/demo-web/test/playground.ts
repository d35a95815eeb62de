import { test as base, expect, type Page } from '@playwright/test';

export class Playground {
  readonly page: Page;
  /** Uncaught errors, and what the browser logs as one, such as a breach of the policy. */
  readonly errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  get editor() {
    return this.page.getByRole('textbox', { name: 'Python code' });
  }

  get status() {
    return this.page.getByRole('status', { name: 'Run status' });
  }

  get output() {
    return this.page.getByRole('region', { name: 'Output' });
  }

  get inspector() {
    return this.page.getByRole('region', { name: 'Inspector' });
  }

  async open(example = '') {
    await this.page.goto(`${process.env.PLAYGROUND_URL}#${example}`);
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async show(tab: string) {
    await this.page.getByRole('tab', { name: tab }).click();
  }

  async write(code: string) {
    await this.editor.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(code);
  }

  async run(endsAs: string) {
    await this.button('Run').click();
    await expect(this.status).toContainText(endsAs);
  }
}

export const test = base.extend<{ site: Playground }>({
  site: async ({ page }, use) => {
    const site = new Playground(page);
    await use(site);
    expect(site.errors).toEqual([]);
  },
});
