// What a language must translate. It is all derived from the English tables, so a key that is missing or stale,
// or a text that has lost a blank, fails the build.
import type { CONTEST_MESSAGES } from '../contest/messages.js';
import type { MESSAGES as DASH } from '../games/jetpack-run/dash/messages.js';
import type { FEATS } from '../games/jetpack-run/dash/sim/tuning.js';
import type { TITLE_MESSAGES as JETPACK_TITLE } from '../games/jetpack-run/index.js';
import type { MESSAGES as JETPACK } from '../games/jetpack-run/messages.js';
import type { MESSAGES as CAMPAIGN } from '../games/sky-bombardier/campaign/messages.js';
import type { ACHIEVEMENTS as CAMPAIGN_ACHIEVEMENTS } from '../games/sky-bombardier/campaign/sim/achievements.js';
import type { TITLE_MESSAGES as BOMBER_TITLE } from '../games/sky-bombardier/index.js';
import type { MESSAGES as BOMBER } from '../games/sky-bombardier/messages.js';
import type { TITLE_MESSAGES as SLING_TITLE } from '../games/sling-shooter/index.js';
import type { MESSAGES as SLING } from '../games/sling-shooter/messages.js';
import type { MESSAGES as QUEST } from '../games/sling-shooter/quest/messages.js';
import type { ACHIEVEMENTS as QUEST_ACHIEVEMENTS } from '../games/sling-shooter/quest/sim/tuning.js';
import type { ACHIEVEMENTS as ARCADE_ACHIEVEMENTS } from '../games/sling-shooter/sim/arcade/tuning.js';
import type { TITLE_MESSAGES as MOLE_TITLE } from '../games/whack-a-mole/index.js';
import type { MESSAGES as MOLE } from '../games/whack-a-mole/messages.js';
import type { MESSAGES as RUSH } from '../games/whack-a-mole/rush/messages.js';
import type { ACHIEVEMENTS as RUSH_ACHIEVEMENTS } from '../games/whack-a-mole/rush/sim/tuning.js';
import type { ACHIEVEMENTS as MOLE_ACHIEVEMENTS } from '../games/whack-a-mole/sim/tuning.js';
import type { GameTag } from '../lobby/catalogue.js';
import type { MESSAGES as LOBBY } from '../lobby/messages.js';
import type { CONTROLS_MESSAGES } from '../player/controls/messages.js';
import type { RUN_MESSAGES } from '../player/messages.js';
import type { REPLAY_MESSAGES } from '../player/replay/messages.js';
import type { TITLE_MESSAGES } from '../player/screens/title-screen.js';
import { addLocale, type Locale } from '../text/locales.js';

type Names<Prefix extends string, Id extends string> = Record<`${Prefix}.${Id}`, string>;

/** The English tables of each section. */
interface English {
  games: typeof TITLE_MESSAGES & typeof RUN_MESSAGES & typeof CONTROLS_MESSAGES & typeof REPLAY_MESSAGES;
  'sling-shooter': typeof SLING_TITLE &
    typeof SLING &
    typeof QUEST &
    Names<'achievement', keyof typeof ARCADE_ACHIEVEMENTS | keyof typeof QUEST_ACHIEVEMENTS>;
  'whack-a-mole': typeof MOLE_TITLE &
    typeof MOLE &
    typeof RUSH &
    Names<'achievement', (typeof MOLE_ACHIEVEMENTS | typeof RUSH_ACHIEVEMENTS)[number]['id']>;
  'sky-bombardier': typeof BOMBER_TITLE &
    typeof BOMBER &
    typeof CAMPAIGN &
    Names<'achievement', (typeof CAMPAIGN_ACHIEVEMENTS)[number]['id']>;
  'jetpack-run': typeof JETPACK_TITLE &
    typeof JETPACK &
    typeof DASH &
    Names<'achievement', keyof typeof FEATS>;
  'arcade-lobby': typeof LOBBY & Names<'cabinet', GameTag>;
  'game-contest': typeof CONTEST_MESSAGES;
}

/** Any text that has every blank of that one. */
type WithBlanksOf<Text> = Text extends `${string}{${infer Blank}}${infer Rest}`
  ? `${string}{${Blank}}${string}` & WithBlanksOf<Rest>
  : string;

type PluralOf<Key> = `${Key & string}.${Exclude<Intl.LDMLPluralRule, 'other'>}`;

/** Each language has the plural forms that it needs. A form may spell its number out, as the Arabic dual does. */
type Section<Table> = {
  [Key in Exclude<keyof Table, PluralOf<string>>]: WithBlanksOf<Table[Key]>;
} & { [Key in PluralOf<keyof Table>]?: string };

export interface Translation extends Locale {
  // A new game fails here until it has a section above.
  sections: { [Name in keyof English | GameTag]: Section<English[Name]> };
}

export const addTranslation: (translation: Translation) => void = addLocale;
