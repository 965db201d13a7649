import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import * as commands from '../../src/editor/commands';
import { thingsOf } from '../../src/editor/model/things';
import { studio, textOf } from './studio';

export function itKeepsTheTextOfLevelsIn(game) {
  for (const name of readdirSync(`${game}/levels`).filter((each) => each.endsWith('.level.json'))) {
    it(`changes only the line that is edited in ${name}, and saves it back to the byte`, async () => {
      const saved = `\ufeff// Mine\n${readFileSync(`${game}/levels/${name}`, 'utf8')}`.replaceAll('\n', '\r\n');
      const { session, text, files } = await studio({
        'game.json': readFileSync(`${game}/game.json`),
        [`levels/${name}`]: saved,
      });
      expect([text(), session.project.unsaved]).to.deep.equal([saved, []]);
      session.select(thingsOf(session.level.plan).find(({ kind }) => kind === 'spawn').path);
      commands.nudge(session, [1, 0]);
      const lines = saved.split('\n');
      expect(
        text()
          .split('\n')
          .filter((line, index) => line !== lines[index]),
      ).to.have.length(1);
      const { workspace } = session.project;
      await workspace.save(workspace.unsaved);
      commands.undo(session);
      await workspace.save(workspace.unsaved);
      expect(textOf(files.get(`levels/${name}`))).to.equal(saved);
    });
  }
}
