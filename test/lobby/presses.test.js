// One press does one thing. Each test ends with a later tap on the same spot, to show what the second would have hit.
import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { itInChromium, sendKeys, sendMouse, touch } from '../support/commands.js';
import { afterTest, button, centreOf, holdCaution, letPressesSettle, part, until } from '../support/game.js';
import { arrive, card, columns, gameIn, push, settle, stored, tap, useLobbies } from './support/lobby.js';

const countCards = (lobby) => columns(lobby).flat().length;

async function clickAt(lobby, position) {
  await sendMouse({ type: 'click', position });
  await settle(lobby);
}

describe('a double tap in the lobby', () => {
  useLobbies();

  it('on Load Second Scene does not reset the window', async () => {
    const lobby = await arrive();
    await tap(lobby, card(lobby, 'London'));
    const [x] = centreOf(button(lobby, 'Reset window'));
    const y = Math.round(button(lobby, 'Reset window').getBoundingClientRect().top) + 6;
    await push(lobby, 'Exit');
    holdCaution();
    await clickAt(lobby, [x, y]);
    await until(() => part(lobby, 'main'));
    await clickAt(lobby, [x, y]);
    expect([countCards(lobby), stored().removed.length]).to.eql([8, 1]);
    letPressesSettle();
    await clickAt(lobby, [x, y]);
    expect(countCards(lobby)).to.equal(9);
  });

  it('on a card removes one, and a quick tap on another still counts', async () => {
    const lobby = await arrive();
    const position = centreOf(card(lobby, 'London'));
    holdCaution();
    await clickAt(lobby, position);
    await clickAt(lobby, position);
    expect(columns(lobby)[0]).to.eql(['Cairo', 'Reykjavík']);
    letPressesSettle();
    await clickAt(lobby, position);
    await clickAt(lobby, centreOf(card(lobby, 'Tokyo')));
    expect(countCards(lobby)).to.equal(6);
  });

  itInChromium('by a finger on a card removes one', 'touch', async () => {
    const lobby = await arrive();
    afterTest(touch.cancel);
    const position = centreOf(card(lobby, 'London'));
    let clicks = 0;
    lobby.parentNode.addEventListener('click', () => clicks++, true);
    holdCaution();
    for (const count of [1, 2]) {
      await touch.start(position);
      await touch.end();
      await until(() => clicks === count);
      await settle(lobby);
    }
    expect(columns(lobby)[0]).to.eql(['Cairo', 'Reykjavík']);
  });

  it('on Close opens no game', async () => {
    const lobby = await arrive();
    await push(lobby, 'Settings');
    await push(lobby, 'Introduction');
    const position = centreOf(button(lobby, 'Close'));
    holdCaution();
    await clickAt(lobby, position);
    await clickAt(lobby, position);
    expect([!!part(lobby, 'panel'), !!part(lobby, 'game')]).to.eql([false, false]);
    letPressesSettle();
    await clickAt(lobby, position);
    await until(() => gameIn(lobby));
  });

  it('on Settings leaves its window open', async () => {
    const lobby = await arrive();
    const position = centreOf(button(lobby, 'Settings'));
    holdCaution();
    await clickAt(lobby, position);
    await clickAt(lobby, position);
    expect(part(lobby, 'settings-panel')).to.exist;
    letPressesSettle();
    await clickAt(lobby, position);
    expect(part(lobby, 'settings-panel')).to.be.undefined;
  });

  itInChromium('or a held Enter removes one card, and after Undo opens no game', 'key repeat', async () => {
    const lobby = await arrive();
    async function holdEnterOn(element) {
      element.focus();
      for (let count = 0; count < 3; count++) await sendKeys({ down: 'Enter' });
      await sendKeys({ up: 'Enter' });
      await settle(lobby);
    }
    await holdEnterOn(card(lobby, 'London'));
    expect(countCards(lobby)).to.equal(8);
    await holdEnterOn(button(lobby, 'Undo'));
    expect([countCards(lobby), !!part(lobby, 'game')]).to.eql([9, false]);
  });
});
