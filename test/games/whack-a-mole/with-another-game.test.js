import { expect } from '@open-wc/testing';
import { playOut } from '../../contract/fixtures.js';
import { sendKeys } from '../../support/commands.js';
import {
  clock,
  logEvents,
  nextTask,
  part,
  play,
  press,
  render,
  textOf,
  useGames,
  warnings,
} from '../../support/game.js';
import { sling } from '../sling-shooter/driver.js';
import { mole } from './driver.js';

describe('two different games on one page', () => {
  useGames();

  // From separate builds, so that the HUD and the overlay of one have to serve the other.
  before(async () => {
    await import(sling.entry);
    await import(mole.standalone);
  });

  it('keep their input, HUDs, events and records apart', async () => {
    const log = logEvents();
    const box = render(`<p><score-hud for="moles"></score-hud></p>
      <sling-shooter ${sling.easy} style="float: left"></sling-shooter>
      <whack-a-mole id="moles" time-limit="30" ${mole.easy}><pause-overlay></pause-overlay></whack-a-mole>`);
    const [hud, shooter, moles] = box.querySelectorAll('score-hud, sling-shooter, whack-a-mole');
    await clock.realFrame();
    await play(shooter);
    await play(moles);
    await mole.scoreByKeys(moles);
    expect([moles.score, shooter.score]).to.eql([50, 0]);
    await sendKeys({ press: 'p' });
    expect([moles.phase, shooter.phase]).to.eql(['paused', 'playing']);
    await sling.score(shooter);
    await playOut(shooter);
    await press(moles, 'Resume');
    await nextTask();
    expect(textOf(part(hud, 'score'))).to.equal('Score 50');
    await playOut(moles);

    const results = log
      .of('game-over')
      .map(({ game, best, replay }) => [game, best, replay.actions.map(({ type }) => type)]);
    expect(results).to.eql([
      [sling.tag, shooter.score, ['shoot']],
      [mole.tag, 50, ['whack']],
    ]);
    expect(Object.keys(localStorage)).to.have.members(
      [sling, mole].map(({ tag }) => `sling-shooter:${tag}:default`),
    );
    expect(warnings).to.eql([]);
  });
});
