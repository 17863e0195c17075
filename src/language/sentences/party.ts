/** The sentences about a party's seats. A `seat` is a name, or "player two", as it stands inside a sentence. */

import type { SeatChange } from '../../engine/events.ts';
import type { Cell } from '../../engine/game/cell.ts';
import type { Prompt, Words } from '../speech.ts';

export interface PartySentences {
  readonly party: {
    /** A few words each. Help also says what it is: being told where a card's twin has been shown. */
    readonly changed: Readonly<Record<SeatChange, (seat: string) => Words>>;
    /** For the help: what a party can ask for, about a `seat` as an example. */
    readonly commands: (seat: string) => Words;
    /** Who is playing. */
    readonly seats: (seats: readonly string[]) => Words;
    /** For a player who is helped. */
    readonly twinAt: (cell: Cell) => Words;
    /** Before a correction takes back a card of the player whose turn has just passed. */
    readonly lastPlayersCard: (seat: string, card: Cell) => Prompt;
    /** Before a change that was only guessed at. */
    readonly confirm: Readonly<Record<SeatChange, (seat: string) => Prompt>>;
  };
}
