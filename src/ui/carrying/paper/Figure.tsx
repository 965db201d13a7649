import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../formats/InputError';
import { isSvg, readPicture } from '../../../project/documentPictures';
import type { Host } from '../../../project/Host';
import type { PaperPicture } from '../../../schema/paper';
import { say, t } from '../../../text';

export function Figure({ picture, host, isPlain }: { picture: PaperPicture; host: Host; isPlain: boolean }): VNode {
  const { kind, file, description, caption = '' } = picture;
  const [{ address, fault }, setState] = useState<{ address?: string; fault?: string }>({});
  useLayoutEffect(() => {
    const loading = readPicture(host, file).then((bytes) => {
      const type = isSvg(file) ? 'image/svg+xml' : '';
      return URL.createObjectURL(new Blob([bytes.slice()], { type }));
    });
    loading.then(
      (loaded) => setState({ address: loaded }),
      (error: unknown) => setState({ fault: messageOf(error) }),
    );
    return () => void loading.then(URL.revokeObjectURL.bind(URL), () => undefined);
  }, [host, file]);

  const isTold = isPlain || fault !== undefined;
  return (
    <figure class={`picture-${kind}`}>
      {isTold && (
        <p>
          <i>{t(`carrying.picture.${kind}`)}:</i> {say(description)}
        </p>
      )}
      <p class="hint">{fault}</p>
      {address !== undefined && <img src={address} alt={isTold ? '' : say(description)} draggable={false} />}
      {caption && <figcaption>{say(caption)}</figcaption>}
    </figure>
  );
}
