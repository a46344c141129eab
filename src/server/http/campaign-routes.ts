import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '../../engine/input/limits.ts';
import { refuse } from '../../engine/input/refusal.ts';
import { demoGame } from '../../formats/demo.ts';
import type { CampaignList, CampaignSummary } from '../../protocol/messages.ts';
import { newGame } from '../../rules/index.ts';
import { checked } from '../faults.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { isHost, type Tables } from '../table/tables.ts';
import { exportCampaign, restoreCampaign } from '../work/archive.ts';
import { attachment } from './file-routes.ts';

const newCampaignSchema = z.strictObject({
  name: z.string().trim().min(1).max(LIMITS.name).optional(),
  demo: z.boolean().default(false),
});

export function campaignRoutes(api: FastifyInstance, tables: Tables): void {
  const summaryOf = (id: number, current: number): CampaignSummary | undefined =>
    tables.summaries(current).find((campaign) => campaign.id === String(id));

  api.get('/campaigns', async ({ link }): Promise<CampaignList> => {
    const host = isHost(link);
    return { host, campaigns: tables.summaries(link.campaign).filter(({ current }) => host || current) };
  });

  api.post('/campaigns', { config: { access: 'host' } }, async ({ body, link }) => {
    const { name, demo } = checked(newCampaignSchema, body ?? {});
    const state = demo ? demoGame(tables.book) : newGame(tables.book);
    const id = tables.create({
      ...state,
      campaign: { ...state.campaign, name: name ?? state.campaign.name },
    });
    return summaryOf(id, link.campaign);
  });

  api.get('/campaigns/export', async ({ table }, reply) => {
    return reply
      .type('application/zip')
      .header('content-disposition', attachment(table.state.campaign.name, 'reckon'))
      .send(Readable.from(exportCampaign(table), { objectMode: false }));
  });

  api.post(
    '/campaigns/restore',
    { config: { access: 'host' }, bodyLimit: SERVER_LIMITS.archiveBytes },
    async ({ body, link }) => {
      if (!Buffer.isBuffer(body)) refuse('Send the exported campaign file itself.');
      return summaryOf(restoreCampaign(tables, body), link.campaign);
    },
  );
}
