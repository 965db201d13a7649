// What the player is told when saves cannot be kept.
import { messageOf } from '../../formats/InputError';
import type { Lifetime } from '../../platform/storage/browserStorage';
import { t } from '../../text';

export function lifetimeWarning(lifetime: Lifetime): string | undefined {
  if (lifetime === 'lasting') return undefined;
  return t(lifetime === 'page' ? 'saves.denied' : 'saves.ephemeral');
}

export function failureText(key: 'saves.failed' | 'saves.autosaveFailed', error: unknown): string {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  return t(key, { cause: isFull ? t('saves.full') : messageOf(error) });
}
