import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fixture, read, setting } from '../../../test/support/imports.ts';
import { itemSchema, weaponSchema } from '../../engine/character/gear.ts';
import { writeArmory } from './write.ts';

const csv = fixture('armory.csv');
const rows = Papa.parse<string[]>(csv.trim()).data;
const clean = read(csv);
const HEADER = 'name;kind;dice;damage;ranges;weight';

test('reads weapons', () => {
  expect(clean.warnings).toEqual([]);
  expect(clean.weapons).toMatchObject([
    {
      name: 'Lever carbine',
      kind: 'firearm',
      dice: 4,
      damage: 3,
      ranges: [100, 200, 400],
      clip: 8,
      weight: 6.5,
      piercing: 1,
      shot: false,
    },
    { name: 'Coach gun', shot: true, piercing: 0 },
    { name: 'Épée', kind: 'blade', weight: 1.5 },
    { name: 'Bat, nailed', kind: 'blunt', dice: 2, damage: 2 },
  ]);
});

test.each([
  ['semicolons and decimal commas', Papa.unparse(rows, { delimiter: ';' }).replaceAll('.5', ',5')],
  ['tabs, from a spreadsheet’s clipboard', Papa.unparse(rows, { delimiter: '\t' })],
  ['Excel’s sep line', `sep=;\r\n${Papa.unparse(rows, { delimiter: ';' })}`],
  [
    'a Markdown table',
    [rows[0]!, rows[0]!.map(() => '---'), ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  ],
  ['Windows-1252', Buffer.from(csv, 'latin1')],
  ['capitals', csv.replace(/^.*|firearm|yes/g, (word) => word.toUpperCase())],
  ['curly quotes', csv.replace(/"(.*)"/, '“$1”')],
  ['a repeated header', csv.replace('Coach', `${rows[0]}\nCoach`)],
  ['empty rows', csv.replaceAll('\n', '\n,,,\n\n')],
  ['spaces around quoted cells', Papa.unparse(rows, { quotes: true }).replaceAll('","', '", "')],
  [
    'other ways to write ranges',
    csv.replace('100/200/400', '"100, 200, 400"').replace('15/30/60', '15 – 30 – 60 yards'),
  ],
])('%s read the same', (_, file) => {
  expect(read(file)).toEqual(clean);
});

test('a title, a heading, a strange column and near misses are each reported', () => {
  const { weapons, warnings } = read('Our guns\n\nName,Kind,Dice,Damgae,Cost\nBlades\nShiv,blad,1,0,5');
  expect(weapons).toMatchObject([{ name: 'Shiv', kind: 'blade', dice: 1, damage: 0 }]);
  expect(warnings).toEqual([
    'Line 1: "Our guns" is above the header, so it was left out.',
    'Line 3: the column "Damgae" was read as "damage".',
    'Line 3: the column "Cost" is not one that an armory has, so it was left out.',
    'Line 4: "Blades" is a heading or a remark, so it was left out.',
    'Line 5: the kind of "Shiv", "blad", was read as blade.',
  ]);
});

test('a weapon whose cells are all the names of columns is no header', () => {
  expect(read('name,kind,stand-in\nWeapon,blade,weight').weapons).toMatchObject([{ name: 'Weapon' }]);
});

test('units are converted, and ranges may have a column each', () => {
  const { weapons } = read(
    'name,type,dice,damage,short (m),medium (m),long (m),weight (kg)\nBow,firearm,2,1L,9.144,18.288,36.576,10',
  );
  expect(weapons).toMatchObject([{ kind: 'firearm', type: 'lethal', ranges: [10, 20, 40], weight: 22.05 }]);
});

test.each([
  ['Maul;blunt;3;2;;1.250', 'Line 2, weight: "1.250" could be a fraction or thousands.'],
  ['Maul;blunt;lots;2;;', 'Line 2, dice: "lots" should be a number.'],
  ['Maul;melee;3;2;;', 'Line 2: nothing says whether "Maul" is a firearm, a blade or blunt.'],
  ['Maul;magic;3;2;;', 'Line 2: Unknown kind "magic".'],
  ['Gun;firearm;3;2;05/10/2020;', 'a spreadsheet may have turned it into a date'],
  ['Gun;firearm;3;2;80/40/20;', 'should be short, medium and long range'],
  ['Maul;blunt;3;999;;', 'Line 2, damage: 999 is out of range'],
  ['Maul;blunt;3;2;;1;oops', 'Line 2 has more cells than the header.'],
  ['"Maul;blunt;3;2;;', 'Line 2: a quotation mark is not closed.'],
])('%s is refused', (row, message) => {
  expect(() => read(`${HEADER}\n${row}`)).toThrow(message);
});

test('the standard armory makes the round trip', () => {
  const { weapons, armor, items, materials, warnings } = read(writeArmory(setting.armory));
  expect({ weapons, armor, items, materials }).toEqual(setting.armory);
  expect(warnings).toEqual([]);
});

test('any names make the round trip, and no cell is a formula', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...`=+-@'"“,;|<>é #aZ1/`), minLength: 1, maxLength: 8 })
    .map((text) => text.trim())
    .filter(Boolean);
  const figure = fc.integer({ min: 0, max: 99_999 }).map((thousandths) => thousandths / 1000);
  fc.assert(
    fc.property(name, name, figure, fc.integer({ min: -5, max: 5 }), (first, second, weight, dice) => {
      const gear = {
        weapons: [
          weaponSchema.parse({
            id: 'a',
            name: first,
            kind: 'firearm',
            dice,
            weight,
            ranges: [weight, 100, 2000],
            standIn: second,
          }),
        ],
        items: [itemSchema.parse({ id: 'b', name: second, kind: 'ammunition', fits: [first, second] })],
        armor: [],
        materials: [],
      };
      const written = writeArmory(gear);
      expect(read(written)).toMatchObject(gear);
      const cells = Papa.parse<string[]>(written, { delimiter: ',' }).data.flat();
      expect(cells.filter((cell) => /^[=+@-]/.test(cell) && !/^-\d$/.test(cell))).toEqual([]);
    }),
    { seed: 7, numRuns: 300 },
  );
});
