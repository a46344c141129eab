import { colorsTuple, createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

const shades = (hexes: string): MantineColorsTuple => colorsTuple(hexes.split(' ').map((hex) => `#${hex}`));

/** Bone on charcoal, lit by one lamp. Red is kept for wounds and for what cannot be taken back. */
const ash = shades('ece7db c9c4b8 a6a196 8f8b81 3d3b37 2c2b28 222220 191918 121211 0b0b0a');
const lamp = shades('fdf5e4 f7e6c2 f0d39a e9c076 e5b563 e0ac54 cf9a41 b07f2e 8a6322 5f4417');
const blood = shades('fdecea f8d0cb f2aca4 ee9085 ea7b6e b23a2e 9f3228 872a21 6d221b 4f1914');
const moss = shades('eff5ea dbe8d0 c2d8b0 abc994 9bbe81 8db270 789c5c 61814a 4b6539 354828');
const steel = shades('ecf3f7 d3e3ec b5cfde 9dbfd3 8bb3ca 7ca7c0 658fa8 50758b 3e5b6c 2b404c');

const instant = { transitionProps: { duration: 0 } };
const dismiss = { closeButtonProps: { 'aria-label': 'Close' } };

export const theme = createTheme({
  colors: { dark: ash, lamp, blood, moss, steel, red: blood, yellow: lamp, green: moss, blue: steel },
  primaryColor: 'lamp',
  primaryShade: 5,
  black: ash[9],
  autoContrast: true,
  luminanceThreshold: 0.25,
  defaultRadius: 3,
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: '"IBM Plex Sans Variable", system-ui, sans-serif',
  headings: {
    fontFamily: '"Barlow Condensed", "IBM Plex Sans Variable", system-ui, sans-serif',
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.875rem', lineHeight: '1.15' },
      h2: { fontSize: '1.375rem', lineHeight: '1.2' },
      h3: { fontSize: '1.125rem', lineHeight: '1.25' },
    },
  },
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 2, tt: 'none', fw: 500 } },
    Modal: { defaultProps: { ...instant, ...dismiss, overlayProps: { backgroundOpacity: 0.7 } } },
    Drawer: { defaultProps: { ...instant, ...dismiss } },
    Menu: { defaultProps: { ...instant, shadow: 'md', withInitialFocusPlaceholder: false } },
    Popover: { defaultProps: { ...instant, shadow: 'md' } },
    Tooltip: { defaultProps: { color: 'dark.5', multiline: true, maw: 280, openDelay: 300 } },
    Notification: { defaultProps: dismiss },
    NumberInput: { defaultProps: { hideControls: true } },
  },
});

export const colours: CSSVariablesResolver = () => ({
  variables: {
    '--ground': ash[8],
    '--panel': ash[7],
    '--raised': ash[6],
    '--rule': ash[5],
    '--edge': ash[4],
    '--bone': ash[0],
    '--faint': ash[2],
    '--lamp': lamp[5],
    '--blood': blood[4],
    '--moss': moss[4],
    '--steel': steel[4],
  },
  light: {},
  dark: { '--mantine-color-error': blood[4] },
});
