import type { PauseOverlay, Phase, Replay, ScoreHud, SlingShooter } from 'sling-shooter';
import type { GameContest } from 'sling-shooter/game-contest';
import type { JetpackRun } from 'sling-shooter/jetpack-run';
import 'sling-shooter/locales/de';
import type { SkyBombardier } from 'sling-shooter/sky-bombardier';
import type { WhackAMole } from 'sling-shooter/whack-a-mole';

const game = document.createElement('sling-shooter');
game satisfies SlingShooter;
document.createElement('score-hud') satisfies ScoreHud;
document.createElement('pause-overlay') satisfies PauseOverlay;
document.createElement('jetpack-run') satisfies JetpackRun;
document.createElement('sky-bombardier') satisfies SkyBombardier;
document.createElement('whack-a-mole') satisfies WhackAMole;

game.spawnInterval = 2;
game.spawnInterval = '1500ms';
game.spawnInterval = null;
game.spawnInterval = undefined;
game.spawnInterval satisfies number;
game.messages = { play: 'Go' };
game.messages = '{"play": "Go"}';
game.messages satisfies Record<string, string>;
game.phase satisfies Phase;
game.settings.lives satisfies number;
game.snapshot().sling.maxPull satisfies number;
game.start() satisfies Promise<void>;

game.addEventListener('score', ({ detail }) => detail.points satisfies number);
document.addEventListener('game-over', ({ detail }) => detail.replay satisfies Replay);
document.addEventListener('start-request', (event) => event.waitUntil(fetch('/ticket')));
game.locked = 'Come back tomorrow';
game.locked = false;
game.end();

const contest = document.createElement('game-contest');
contest satisfies GameContest;
contest.token = null;
contest.limit satisfies number;
addEventListener('contest-result', ({ detail }) => detail.prize?.code satisfies string | null | undefined);

// @ts-expect-error A run may win nothing.
contest.addEventListener('contest-result', ({ detail }) => detail.prize.code);
// @ts-expect-error Only a start can be kept waiting.
game.addEventListener('pause-request', (event) => event.waitUntil(fetch('/ticket')));
// @ts-expect-error Not a duration.
game.spawnInterval = true;
// @ts-expect-error Not a difficulty.
game.difficulty = 'simple';
// @ts-expect-error Read-only.
game.score = 1;
// @ts-expect-error Not in this event's detail.
game.addEventListener('score', ({ detail }) => detail.replay);
