import { chromium } from 'playwright';
import { findOnPath, isExecutable } from './programs.ts';

/** These stop Chromium from calling home, which stalls its start on a closed network. */
const QUIET_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

/** The setting, then PATH, then Playwright's own download. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (!isExecutable(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which is not a program. Fix or unset it.`);
    return chosen;
  }
  return (
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    [chromium.executablePath()].find(isExecutable)
  );
}

export function chromiumLaunchOptions(): { executablePath: string; args: string[] } {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('No Chromium was found. Run `npm test`, which installs one, or set CHROMIUM_PATH.');
  return { executablePath, args: QUIET_FLAGS };
}
