import { useEffect, useRef, useState } from 'react';
import type { Progress, Report, Study } from '../../protocol/sim.ts';
import { useLink } from '../link/index.ts';

export interface Simulation {
  /** Null unless one is running. */
  readonly progress: Progress | null;
  readonly report: Report | null;
  readonly error: string | null;
  start(study: Study): void;
  cancel(): void;
}

/** Leaving the page cancels a run. */
export function useSimulation(): Simulation {
  const { request } = useLink();
  const [progress, setProgress] = useState<Progress | null>(null);
  const [report, setReport] = useState<Report | null>(null);
  const [error, setError] = useState<string | null>(null);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const start = (study: Study): void => {
    const { signal } = (running.current = new AbortController());
    setError(null);
    setReport(null);
    setProgress({ done: 0, of: study.fights });
    request({ type: 'simulate', study }, { signal, onProgress: (value) => setProgress(value as Progress) })
      .then(setReport, ({ message }: Error) => setError(signal.aborted ? null : message))
      .finally(() => setProgress(null));
  };
  return { progress, report, error, start, cancel: () => running.current?.abort() };
}
