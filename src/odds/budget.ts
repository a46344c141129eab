import type { WorkingGame } from '../engine/play/working-game.ts';

/** In steps of the engine, weighted by the size of the cast. A million take about a second. */
const WORK = { exact: 300_000, sampled: 900_000 };
const MILLISECONDS = { exact: 700, sampled: 2000 };
const FIGHTERS_A_STEP = 20;

/** How much more may be spent on one question. Work is counted, so that one question has one answer. */
export class Budget {
  private work = 0;
  private readonly began: number;

  /** A clock, where the host has one, also stops a question whose every step is slow, as on a huge map. */
  constructor(private readonly now: () => number = () => 0) {
    this.began = now();
  }

  charge({ stepsRun, state }: WorkingGame): void {
    this.work += (stepsRun + 1) * (1 + state.cast.length / FIGHTERS_A_STEP);
  }

  /** From 0, to 1 when there is no more for that way of answering. */
  used(way: 'exact' | 'sampled'): number {
    return Math.max(this.work / WORK[way], (this.now() - this.began) / MILLISECONDS[way]);
  }
}
