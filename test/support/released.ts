// What version 0.1.0 stored while the bot played the campaign to both endings. The archive is never edited.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/**
 * `saves` lists `{ moment, progress, save }`, where `progress` is the place on the bot's route (the arena's has none).
 * `replays` maps a name to `{ replay, end }`.
 */
export const RELEASED = JSON.parse(
  String(brotliDecompressSync(readFileSync('test/fixtures/release-1/campaign.json.br'))),
);

export const nameOf = ({ moment, progress, save }) =>
  `${moment} of "${progress?.visit ?? save.state.level}"${progress ? `, bound for ${progress.ending}` : ''}`;
