import { expect } from 'chai';
import { campaign } from '../support/campaign';
import { lowwater } from '../support/files';
import { useBrowser } from '../support/page';

const WALKTHROUGH = 'replays/walkthrough.json';

describe('the walkthrough', function () {
  this.timeout(1_200_000);
  const open = useBrowser();

  it('ends on its own hash in the page and on the command line', async () => {
    const { commands, hash } = await campaign.replay(WALKTHROUGH);
    const tab = await open(`replay=${WALKTHROUGH}`, { viewport: { width: 320, height: 180 } });
    const ticks = commands.reduce((sum, run) => sum + run.ticks, 0);
    for (let done = 0; done < ticks; done += 300) await tab.step(300);
    expect(await tab.state()).to.include({ scene: 'ending', hash });
    expect(JSON.parse(lowwater('replay', `assets/${WALKTHROUGH}`).stdout)).to.include({ scene: 'ending', hash });
  });
});
