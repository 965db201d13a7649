import { expect } from 'chai';
import { useSites, wholly } from './siteVisits';

describe('an exported site', function () {
  this.timeout(240_000);
  const sites = useSites();

  it('plays from a sub-path and then offline, and asks no other origin for anything (pitfall 15)', async () => {
    await sites.deploy(1);
    const tab = await sites.visit();
    await tab.step(30);
    expect(await tab.workerCount(), 'workers before she can move').to.equal(0);
    await tab.newGame();
    await tab.whenKept(1);

    await sites.goOffline(tab);
    await tab.page.reload();
    expect(await tab.playThrough()).to.equal(wholly(1));
  });

  it('takes up a new version on the next visit, while a tab that was open goes on with the old', async () => {
    await sites.deploy(1);
    const old = await sites.visit();
    await old.newGame();
    await old.whenKept(1);

    await sites.deploy(2);
    sites.host.answered.length = 0;
    const next = await sites.visit();
    await next.newGame();
    await next.whenKept(2);
    expect(
      sites.host.answered.filter(({ path }) => /\.glb$|main\.js$/.test(path)),
      'unchanged files',
    ).to.deep.equal([]);

    await sites.goOffline(next);
    await old.page.bringToFront();
    await old.throughDoor();
    await old.throughDoor();
    expect(await old.place()).to.equal('third 1');
    await old.page.reload();
    expect(await old.playThrough()).to.equal(wholly(2));
  });

  it("plays inside another origin's frame", async () => {
    await sites.deploy(1);
    const tab = await sites.visitFramed();
    expect(await tab.playThrough()).to.equal(wholly(1));
  });
});
