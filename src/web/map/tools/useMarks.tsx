import { distance, type Point } from '../../../geometry/point.ts';
import { useView } from '../../link/index.ts';
import { useSend } from '../../ui/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import { Cross, Disc } from '../layers/Blasts.tsx';
import { Label } from '../layers/Label.tsx';
import { Bar } from './Bar.tsx';
import type { Tool } from './tool.ts';

/** Pixels from a mark that a tap may land, and between the rows of their labels. */
const REACH = 24;
const ROW = 15;

/** While a question has answers that are places, such as where a missed throw lands, a tap on one gives it. */
export function useMarks(camera: Camera): Tool | null {
  const prompt = useView().prompts.find(({ marks }) => marks?.length);
  const send = useSend();
  if (!prompt?.marks) return null;
  const { id, marks, options, question } = prompt;
  const top = Math.min(...marks.map(({ at }) => toScreen(camera, at)[1]));
  const downward = marks.toSorted((a, b) => a.at[1] - b.at[1]);
  return {
    grabs: () => false,
    cancel: () => undefined,
    tap(tapped: Point) {
      const [mark] = marks.toSorted((a, b) => distance(a.at, tapped) - distance(b.at, tapped));
      if (mark && distance(mark.at, tapped) <= Math.max(mark.radius, REACH / camera.k))
        void send({ do: 'answer', prompt: id, choice: mark.option });
    },
    marks: (
      <g data-overlay="marks">
        {downward.map(({ option, at, radius }, row) => {
          const [x, y] = toScreen(camera, at);
          return (
            <g key={option}>
              <Disc camera={camera} at={at} radius={radius} look="landing" />
              <Cross camera={camera} at={at} />
              {/* Each has a row of its own, since a wall may bring two marks together. */}
              <Label at={[x, Math.max(y, top + row * ROW) + 16]} tone="lamp">
                {options.find((each) => each.id === option)?.label ?? ''}
              </Label>
            </g>
          );
        })}
      </g>
    ),
    bar: <Bar text={question} detail="Tap a mark." />,
  };
}
