import { join } from 'node:path';
import LicensePlugin from 'webpack-license-plugin';

const NOTICES = 'licences.txt';
const RULE = `\n\n${'='.repeat(80)}\n\n`;
/** Its text names no owner, so one copy serves every package that is under it. */
const APACHE = 'Apache-2.0';

function textOf({ name, license, licenseText }, packages) {
  if (licenseText) return licenseText.trim();
  const sharer = license === APACHE && packages.find((each) => each.license === APACHE && each.licenseText);
  if (!sharer) throw new Error(`${name} is bundled, and comes with no licence text`);
  return `The text of this licence is given under ${sharer.name}.`;
}

function noticeOf(owner, _, packages) {
  const { name, version, license, author, repository, noticeText } = owner;
  const heading = [`${name} ${version} (${license})`, author, repository].filter(Boolean).join('\n');
  return [heading, textOf(owner, packages), noticeText?.trim()].filter(Boolean).join('\n\n');
}

/** A webpack plugin that writes the licence of the engine, and of every package with a script or a font in the bundle. */
export const licenceNotices = () =>
  new LicensePlugin({
    includePackages: () => [join(import.meta.dirname, '..')],
    includeNoticeText: true,
    // The plugin always writes its JSON. Under one name, the text takes its place.
    outputFilename: NOTICES,
    additionalFiles: { [NOTICES]: (packages) => `${packages.map(noticeOf).join(RULE)}\n` },
  });
