import AxeBuilder from '@axe-core/playwright';
import { expect } from './app.ts';

/** The only rules that a change of colours can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Expects axe to find nothing, in dark and in light. If a dialog is open, only that can be reached, and is checked. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const [isLoaded, hasDialog] = await page.evaluate(() => ['axe' in window, !!document.querySelector(':modal')]);
    // Axe is large, so a page loads it once. The legacy mode opens no second page, which only foreign frames need.
    const axe = new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined }).setLegacyMode();
    axe.options({ resultTypes: ['violations'], reporter: 'no-passes' });
    if (hasDialog) axe.include('dialog[open]');
    if (colorScheme === 'dark') axe.withRules(COLOUR_RULES);
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
