import ical from 'ical-generator';
import { refuse } from '../engine/input/refusal.ts';
import type { Campaign } from '../engine/state/state.ts';
import type { NextGame } from '../protocol/files.ts';
import { cleaned } from '../protocol/plain-text.ts';
import { plainSpaces, quoted, Vocabulary } from './typing.ts';

const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const WEEKDAYS = new Vocabulary(
  DAYS.flatMap((name, day) => [name, `${name}s`, name.slice(0, 3)].map((word) => [word, day] as const)),
);
const LAST = -1;
const WEEKS = new Vocabulary([
  ...['first 1st 1', 'second 2nd 2', 'third 3rd 3', 'fourth 4th 4 forth', 'fifth 5th 5'].flatMap(
    (words, week) => words.split(' ').map((word) => [word, week + 1] as const),
  ),
  ['last', LAST],
]);
const FILLER =
  /^(the|of|on|in|at|a|and|each|every|month|monthly|week|weekly|from|nights?|evenings?|afternoons?)$/;
const EXAMPLES = 'Write it like "4th Saturday", "last Friday 7pm" or "every Tuesday".';
const HOURS_OF_PLAY = 4;
const DAY = 86_400_000;

interface Schedule {
  /** 0 is Sunday. */
  readonly weekday: number;
  /** Which of the month's; empty for every week. */
  readonly weeks: readonly number[];
  readonly time: string | null;
}

function readSchedule(typed: string): Schedule {
  let time: string | null = null;
  const text = plainSpaces(typed)
    .toLowerCase()
    .replace(
      /\b(\d{1,2})(?:[:.](\d\d))? ?([ap])\.?m\b\.?|\b(\d{1,2})[:.](\d\d)\b/,
      (whole, ...parts: (string | undefined)[]) => {
        const [twelve, past, half, full, minutes = past ?? '00'] = parts;
        const hour = half ? (Number(twelve) % 12) + (half === 'p' ? 12 : 0) : Number(full);
        if (hour > 23 || Number(twelve) > 12 || Number(minutes) > 59)
          refuse(`${quoted(whole)} is not a time of day.`);
        time = `${String(hour).padStart(2, '0')}:${minutes}`;
        return ' ';
      },
    );
  if (
    /\b(other|alternate|fortnight|bi-?weekly)/.test(text) ||
    (/every (second|2nd|third|3rd)/.test(text) && !/month| and /.test(text))
  )
    refuse(
      `${quoted(typed)} does not say which weeks. Name them, like "2nd Saturday" or "1st and 3rd Saturday".`,
    );

  if (/\b\d{1,2}\W*$/.test(text)) refuse('Write the time like "7pm" or "19:00".');

  const weekdays = new Set<number>();
  const weeks = new Set<number>();
  for (const word of text.match(/[\p{L}\p{N}]+/gu) ?? []) {
    const week = WEEKS.exact(word);
    if (FILLER.test(word)) continue;
    if (week) weeks.add(week);
    else
      weekdays.add(
        WEEKDAYS.exact(word) ??
          WEEKDAYS.near(word)[0] ??
          refuse(`${quoted(word)} was not understood. ${EXAMPLES}`),
      );
  }
  const [weekday] = weekdays;
  if (weekday === undefined || weekdays.size > 1) refuse(`Name one day of the week. ${EXAMPLES}`);
  if (weeks.size === 0 && text.includes('month')) refuse(`Say which one of the month. ${EXAMPLES}`);
  return { weekday, weeks: [...weeks], time };
}

/** Dates here are days on a calendar, held as midnight UTC so that no time zone can shift them. */
function firstFrom({ weekday, weeks }: Schedule, today: string): string {
  for (let time = Date.parse(today); !Number.isNaN(time); time += DAY) {
    const date = new Date(time);
    const isLast = new Date(time + 7 * DAY).getUTCMonth() !== date.getUTCMonth();
    const inWeek = weeks.includes(Math.ceil(date.getUTCDate() / 7)) || (isLast && weeks.includes(LAST));
    if (date.getUTCDay() === weekday && (inWeek || weeks.length === 0))
      return date.toISOString().slice(0, 10);
  }
  return refuse(`${quoted(today)} is not a date.`);
}

/** The first game on or after `today`, which is YYYY-MM-DD. */
export function nextGame(typed: string, today: string): NextGame {
  const schedule = readSchedule(typed);
  return { date: firstFrom(schedule, today), time: schedule.time };
}

/**
 * One repeating event. Its time has no zone, so it is the same on every player's clock. A calendar app replaces the
 * event that has the same `uid` and a lower `revision`.
 */
export function writeCalendar(
  campaign: Campaign,
  today: string,
  { uid, revision }: { readonly uid: string; readonly revision: number },
): string {
  const { name, gm, schedule: typed } = cleaned(campaign);
  const schedule = readSchedule(typed);
  const { weekday, weeks, time } = schedule;
  const day = DAYS[weekday]?.slice(0, 2).toUpperCase();
  const start = new Date(`${firstFrom(schedule, today)}T${time ?? '00:00'}Z`);
  const calendar = ical({ prodId: '//Dead Reckoning//Game night//EN' });
  calendar.createEvent({
    id: `${uid}@dead-reckoning`,
    sequence: revision,
    summary: name || 'Game night',
    description: gm ? `GM: ${gm}` : null,
    start,
    end: new Date(start.getTime() + (time ? (HOURS_OF_PLAY / 24) * DAY : DAY)),
    allDay: !time,
    floating: Boolean(time),
    repeating:
      weeks.length > 0
        ? `RRULE:FREQ=MONTHLY;BYDAY=${weeks.map((week) => `${week}${day}`).join()}`
        : `RRULE:FREQ=WEEKLY;BYDAY=${day}`,
  });
  return `${calendar.toString()}\r\n`;
}
