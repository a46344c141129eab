import {
  IconBackpack,
  IconBook2,
  IconChartHistogram,
  IconCrosshair,
  IconId,
  IconListDetails,
  IconMap,
  IconNotebook,
  IconQrcode,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Table } from '../table/Table.tsx';

export interface PageEntry {
  readonly id: string;
  readonly label: string;
  readonly icon: Icon;
  readonly body: ReactNode;
}

export const GM_PAGES: readonly [PageEntry, ...PageEntry[]] = [
  { id: 'table', label: 'Table', icon: IconCrosshair, body: <Table /> },

  { id: 'characters', label: 'Characters', icon: IconUsers, body: null },

  { id: 'campaign', label: 'Campaign', icon: IconNotebook, body: null },

  { id: 'armory', label: 'Armory', icon: IconBackpack, body: null },

  { id: 'rules', label: 'Rules', icon: IconBook2, body: null },

  { id: 'simulator', label: 'Simulator', icon: IconChartHistogram, body: null },

  { id: 'join', label: 'Join', icon: IconQrcode, body: null },
];

export const PLAYER_PAGES: readonly [PageEntry, ...PageEntry[]] = [
  { id: 'play', label: 'Play', icon: IconCrosshair, body: <Table /> },

  { id: 'map', label: 'Map', icon: IconMap, body: null },

  { id: 'sheet', label: 'Sheet', icon: IconId, body: null },

  { id: 'log', label: 'Log', icon: IconListDetails, body: null },

  { id: 'rules', label: 'Rules', icon: IconBook2, body: null },
];
