import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cellsOver, groundInside } from '../geometry/ground.ts';
import { decodePicture, maskPicture, tidyPicture } from './picture.ts';

const plain = (width, height, background) => sharp({ create: { width, height, channels: 4, background } });
const map = { width: 20, height: 10 };
const westHalf = groundInside(cellsOver(20, 10), [
  [0, 0],
  [10, 0],
  [10, 10],
  [0, 10],
]);

test('a masked picture is the same whatever lies on unexplored ground', async () => {
  const masked = async (east) => {
    const input = await plain(100, 100, east).png().toBuffer();
    const picture = await plain(200, 100, 'white')
      .composite([{ input, left: 100, top: 0 }])
      .png()
      .toBuffer();
    return maskPicture(await decodePicture(picture), map, westHalf);
  };
  const red = await masked('red');
  expect(red.equals(await masked('blue'))).toBe(true);
  const pixels = await sharp(red).raw().toBuffer();
  expect(pixels[3 * (50 * 200 + 90)]).toBeGreaterThan(245);
  expect(pixels[3 * (50 * 200 + 110)]).toBeLessThan(20);
});

test('a grey picture is decoded to three channels like any other', async () => {
  const grey = await plain(8, 4, 'grey').toColourspace('b-w').png().toBuffer();
  expect((await decodePicture(grey)).data).toHaveLength(8 * 4 * 3);
});

test('a photograph is turned upright and scaled down', async () => {
  const photo = await plain(8192, 64, 'white').withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await tidyPicture(photo)).toMatchObject({ width: 32, height: 4096 });
});

test('what is not a whole picture is refused', async () => {
  const png = await plain(200, 200, 'white').png().toBuffer();
  await expect(tidyPicture(png.subarray(0, png.length / 2))).rejects.toThrow('damaged or cut short');
  await expect(tidyPicture(Buffer.from('<svg width="9" height="9"/>'))).rejects.toThrow(
    'not a PNG, JPEG or WebP',
  );
});
