import { expect, test } from 'vitest';
import { nextGame, writeCalendar } from './schedule.ts';

test.each([
  ['4th Saturday', '2026-12-25', '2026-12-26', null],
  ['4th Saturday', '2026-12-26', '2026-12-26', null],
  ['4th Saturday of the Month', '2026-12-27', '2027-01-23', null],
  ['fourth\u00A0SAT. at 7pm', '2027-01-24', '2027-02-27', '19:00'],
  ['last Saturday, 18:30', '2027-01-01', '2027-01-30', '18:30'],
  ['5th Saturday', '2027-02-01', '2027-05-29', null],
  ['1st and 3rd Tuesdays 12.15 a.m.', '2027-01-06', '2027-01-19', '00:15'],
  ['every Wensday', '2027-01-01', '2027-01-06', null],
])('%s, from %s, is %s', (schedule, today, date, time) => {
  expect(nextGame(schedule, today)).toEqual({ date, time });
});

test.each([
  ['every other Friday', 'does not say which weeks'],
  ['every second Saturday', 'does not say which weeks'],
  ['monthly on Friday', 'Say which one of the month'],
  ['Friday and Sunday', 'Name one day'],
  ['Friday 25:00', '"25:00" is not a time of day'],
  ['Saturday at 4', 'Write the time'],
  ['when we can', '"when" was not understood'],
])('%s is refused', (schedule, cause) => {
  expect(() => nextGame(schedule, '2027-01-01')).toThrow(cause);
});

test('the calendar file repeats, and keeps names as text', () => {
  const campaign = {
    name: 'War, of; the\nDead',
    gm: 'Zoë',
    schedule: '4th Saturday',
    notes: 'The mayor did it',
  };
  const file = writeCalendar(campaign, '2026-12-27', { uid: 'a', revision: 0 });
  expect(file.split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTART;VALUE=DATE:20270123',
      'RRULE:FREQ=MONTHLY;BYDAY=4SA',
      'SUMMARY:War\\, of\\; the\\nDead',
      'DESCRIPTION:GM: Zoë',
    ]),
  );
  expect(file).not.toContain('mayor');
  expect(
    writeCalendar({ ...campaign, schedule: 'Fridays 7pm' }, '2027-01-01', { uid: 'a', revision: 1 }),
  ).toMatch(/DTSTART:20270101T190000\r\n.*FREQ=WEEKLY;BYDAY=FR/s);
});
