import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { addressOf, belongsTo, releaseIn, stampedIndex } from '../../src/project/release';

const INDEX = readFileSync('src/ui/index.html');
const filesOf = (changes = {}) =>
  new Map(
    Object.entries({ 'main.js': 'script', 'main.css': 'style', 'game/game.json': '{\r\n}', ...changes }).map(
      ([path, text]) => [path, Buffer.from(text)],
    ),
  );
const textOf = (bytes) => Buffer.from(bytes).toString();

describe("a site's release", () => {
  const stamped = stampedIndex(INDEX, filesOf());
  const release = releaseIn(stamped);

  it('has a new version, and new addresses, only for what has changed', () => {
    const next = releaseIn(stampedIndex(INDEX, filesOf({ 'game/game.json': '[]' })));
    const changed = ['index.html', ...filesOf().keys()].filter(
      (path) => addressOf(next, path) !== addressOf(release, path),
    );
    expect(changed).to.deep.equal(['index.html', 'game/game.json']);
  });

  it('has the browser check the script and the styles', () => {
    for (const [path, text] of [
      ['main.js', 'script'],
      ['main.css', 'style'],
    ]) {
      const integrity = createHash('sha256').update(text).digest('base64');
      expect(textOf(stamped)).to.include(`"${addressOf(release, path)}" integrity="sha256-${integrity}"`);
    }
  });

  it('leaves nothing of itself in a site that is exported from its site', () => {
    const files = filesOf({ 'main.js': 'another' });
    const again = stampedIndex(stamped, files);
    expect(releaseIn(again).digests).to.deep.equal(releaseIn(stampedIndex(INDEX, files)).digests);
    expect(textOf(again)).to.not.include(release.digests['main.js']).and.not.include(release.version);
  });

  it("knows its files after git has changed their line endings or a host has added to the index, and no other's", () => {
    expect(belongsTo(release, 'game/game.json', Buffer.from('{\n}'))).to.equal(true);
    expect(belongsTo(release, 'index.html', Buffer.from(`${textOf(stamped)}<script>count()</script>`))).to.equal(true);
    expect(belongsTo(release, 'game/game.json', Buffer.from('{ }'))).to.equal(false);
    expect(belongsTo(release, 'index.html', stampedIndex(INDEX, filesOf({ more: '' })))).to.equal(false);
    expect(belongsTo(release, 'index.html', Buffer.from('Not found'))).to.equal(false);
  });

  it("takes any file's name as text", () => {
    const name = 'game/</script>$& #?.png';
    const odd = releaseIn(stampedIndex(INDEX, filesOf({ [name]: 'picture' })));
    expect(decodeURIComponent(new URL(addressOf(odd, name), 'http://site/').pathname)).to.equal(`/${name}`);
    expect(belongsTo(odd, name, Buffer.from('picture'))).to.equal(true);
  });
});
