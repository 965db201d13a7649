import { expect } from 'chai';
import { studio, textOf } from './studio';

const FILE = 'levels/a.level.json';
const retitle = (session) => session.editFiles((edit) => edit.json(FILE).set(['title'], 'Подвал 🗝'));

describe("the editor's saving", () => {
  for (const [name, mark] of Object.entries({ with: '\ufeff', without: '' })) {
    it(`writes UTF-8 ${name} a byte-order mark, as the file was`, async () => {
      const { session, files } = await studio({ [FILE]: `${mark}{ "version": 1, "title": "Café" }` });
      retitle(session);
      await session.project.workspace.save(session.project.unsaved);
      expect(textOf(files.get(FILE))).to.equal(`${mark}{ "version": 1, "title": "Подвал 🗝" }`);
    });
  }

  it('changes no file that is not UTF-8, and says why', async () => {
    const { session } = await studio({ [FILE]: Buffer.from('{ "version": 1, "title": "Café" }', 'latin1') });
    retitle(session);
    expect(session.message.text).to.include(`${FILE}: it is not UTF-8`);
    expect(session.project.unsaved).to.deep.equal([]);
  });

  it('keeps the ignored list of a repeated key, however the other is edited', async () => {
    const first = '"lights": [{ "position": [1, 2, 3] }],';
    const { session, text } = await studio({ [FILE]: `{ "version": 1, ${first} "lights": [] }` });
    for (const lights of [[{ position: [4, 5, 6] }], [], undefined]) {
      const before = text();
      session.editFiles((edit) => edit.json(FILE).set(['lights'], lights));
      expect(text()).to.include(first.slice(0, -1)).and.not.equal(before);
    }
  });
});
