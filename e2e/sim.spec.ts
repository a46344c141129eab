import { text } from 'node:stream/consumers';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/index.ts';

const scenario = `
cast:
  ada: { name: Ada, side: survivors, player: true, attributes: { dexterity: 3 }, skills: { firearms: 3 }, weapons: [light-pistol] }
  raider: { template: raider }
script: [{ do: start-fight, order: [ada, raider] }]`;

test('the attack panel gives odds, which follow the options', async ({ serve }) => {
  const phone = await (await serve({ scenario })).phone('Ada');
  await phone
    .getByRole('button', { name: /^Raider/ })
    .first()
    .click();
  const odds = phone.getByRole('region', { name: 'Odds' });
  await expect(odds).toContainText('Hit 88%');
  await expect(odds).toContainText('Best Willpower: +3 dice');
  await phone.getByLabel('Called shot').selectOption({ label: 'Head' });
  await expect(odds).toContainText('Hit 30%');
});

test('the GM cancels a long run, compares two sets of rules, saves it and replays a fight', async ({
  serve,
}) => {
  const table = await serve({ scenario });
  const gm = await table.gm();
  await gm
    .getByRole('link', { name: 'Simulator' })
    .or(gm.getByRole('button', { name: 'Simulator' }))
    .click();
  await expect(gm.getByLabel('Compare with')).toContainText('Flanking: ');
  await expect(gm.getByLabel('Compare with')).not.toContainText(/[a-z]\.[a-z]/);
  await gm.getByLabel('Fights', { exact: true }).selectOption('100000');
  await gm.getByLabel('Compare with').selectOption({ label: 'Each rule in turn' });
  await gm.getByRole('button', { name: 'Run the fights' }).click();
  await expect(gm.getByText(/^[1-9][\d,]* of 100,000/)).toBeVisible({ timeout: 20_000 });
  await table.send({ do: 'damage', who: await table.idOf('Raider'), amount: 6, type: 'lethal' });
  await gm.getByRole('button', { name: 'Cancel' }).click();

  await gm.getByLabel('Fights', { exact: true }).selectOption('200');
  await gm.getByLabel('Compare with').selectOption({ label: 'Base game' });
  await gm.getByRole('button', { name: 'Run the fights' }).click();
  await expect(gm.getByRole('region', { name: 'What changes' })).toContainText('Base game', {
    timeout: 20_000,
  });
  await expect(
    gm.getByRole('region', { name: 'Who wins', exact: true }).getByRole('img'),
  ).toHaveAccessibleName(/Survivors (100|9\d)/);
  expect(
    (
      await new AxeBuilder({ page: gm })
        .options({ resultTypes: ['violations'] })
        .setLegacyMode()
        .analyze()
    ).violations,
  ).toEqual([]);

  const [file] = await Promise.all([
    gm.waitForEvent('download'),
    gm.getByRole('button', { name: 'Save CSV' }).click(),
  ]);
  expect(await text(await file.createReadStream())).toContain('as set,fights,,200');
  await gm.getByRole('button', { name: 'Replay' }).click();
  await expect(gm.getByRole('dialog')).toContainText('Ada shoots at Raider');
});
