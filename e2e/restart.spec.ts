import type { Page } from '@playwright/test';
import { CROSSING } from '../test/support/crossing.ts';
import { expect, test } from './support/index.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const question = (page: Page, who: string) => page.getByRole('region', { name: `Question for ${who}` });

async function begin(page: Page, group: string, action: string) {
  await page.getByRole('region', { name: 'Actions' }).getByRole('button', { name: group }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
  return page.getByRole('form', { name: action });
}

async function throwDice(page: Page, who: string, faces: string) {
  await question(page, who).getByLabel('Faces').fill(faces);
  await button(page, 'Use my dice').click();
}

test('a fight on two pages outlives a server that is killed at the reroll', async ({ serve }) => {
  // Nerve rolls itself, and passes with this seed. All other dice are typed in.
  const table = await serve({ scenario: CROSSING, seed: 1 });
  const [sentry, nurse] = [await table.idOf('Sentry'), await table.idOf('Nurse')];
  await table.send(...[sentry, nurse].map((who) => ({ do: 'edit', who, set: { realDice: true } })), {
    do: 'start-fight',
    order: [sentry, nurse],
  });
  const gm = await table.gm();
  const phone = await table.phone('Nurse', { plainHttp: true });

  await (await begin(gm, 'Fight', 'Watch')).getByRole('button', { name: 'Watch', exact: true }).click();
  await button(gm, 'End Sentry’s turn').click();
  await expect(phone.getByText('your turn')).toBeVisible();
  await (await begin(phone, 'Move', 'Move')).getByRole('button', { name: 'Move', exact: true }).click();
  await button(gm, 'Fire').click();
  await throwDice(gm, 'Sentry', '234567');
  await expect(button(gm, 'Reroll')).toBeVisible();

  await table.kill();
  for (const page of [gm, phone]) await expect(page.getByText('Offline')).toBeVisible();
  await table.restart();
  for (const page of [gm, phone]) await expect(page.getByText('Waiting for the GM')).toBeVisible();

  await button(gm, 'Reroll').click();
  await throwDice(gm, 'Sentry', '892345');
  await expect(gm.getByText(/Nurse rolls for nerve: \d success/)).toBeVisible();

  const aid = await begin(phone, 'Aid', 'Stabilize');
  await aid.getByRole('combobox').first().selectOption(nurse);
  await aid.getByRole('button', { name: 'Roll 3 dice' }).click();
  await throwDice(phone, 'Nurse', '123');
  await button(phone, 'Keep').click();
  await button(phone, 'End Nurse’s turn').click();
  await expect(gm.getByText('Round 2')).not.toHaveCount(0);
  await button(gm, 'End Sentry’s turn').click();

  await expect(phone.getByText('Round 2: your turn')).toBeVisible();
  const panel = phone.getByRole('region', { name: 'Action panel' });
  await expect(panel).toContainText('Bleeding');
  await expect(panel.getByLabel(/2 lethal/)).toHaveAccessibleName(/1 bashing/);
  const { cast } = (await table.screen()).view;
  expect(cast.find(({ id }) => id === sentry)?.vitals?.willpower).toEqual({ max: 4, left: 3 });
});
