import type { Locator, Page } from '@playwright/test';
import type { Point } from '../../src/geometry/point.ts';

export const mapOf = (page: Page) => page.getByRole('application', { name: 'Map' });
export const barOf = (page: Page) => page.getByRole('group', { name: 'Map action' });
export const token = (page: Page, name: string) => mapOf(page).getByRole('button', { name });
export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

/** Where a point of the map is on the screen, once the panel has stopped changing size. */
export function pixel(page: Page, at: Point) {
  return page.locator('[data-layer=metres]').evaluate(async (layer: SVGGElement, [x, y]) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const point = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM()!);
    return [point.x, point.y] as const;
  }, at);
}

export const click = async (page: Page, at: Point) => page.mouse.click(...(await pixel(page, at)));

/** A person looks before they tap, and the page takes a quicker finger for a slip. */
export const look = (page: Page) => page.waitForTimeout(500);

export async function tap(page: Page, what: Point | Locator) {
  if ('tap' in what) await what.waitFor();
  else await mapOf(page).waitFor();
  await look(page);
  await ('tap' in what ? what.tap() : page.touchscreen.tap(...(await pixel(page, what))));
}

export async function drag(page: Page, from: Point, to: Point) {
  await page.mouse.move(...(await pixel(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** One finger for each pair of places on the map. */
export async function swipe(page: Page, ...fingers: [from: Point, to: Point][]) {
  await look(page);
  const cdp = await page.context().newCDPSession(page);
  const ends = await Promise.all(fingers.map((finger) => Promise.all(finger.map((at) => pixel(page, at)))));
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = ends.map(([from, to], id) => ({
      id,
      x: from[0] + (to[0] - from[0]) * share,
      y: from[1] + (to[1] - from[1]) * share,
    }));
    await cdp.send('Input.dispatchTouchEvent', {
      type: share === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
