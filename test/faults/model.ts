/** The rules again, plainly and with none of the engine's code, for easy boards dealt in order and a clock that reads zero. */

export const NEW_PLAYER = {
  game: null,
  played: 0,
  won: 0,
  pairs: 0,
  credits: 0,
  run: 0,
  day: null,
  dailyDay: null,
  wins: [],
  ended: 0,
  knowsWords: false,
};

export const cellName = (index) => 'ABCD'[index % 4] + (Math.floor(index / 4) + 1);
export const cellIndex = (name) => 'ABCD'.indexOf(name[0]) + 4 * (Number(name[1]) - 1);
export const isActive = ({ game }) => game?.state === 'ACTIVE';

/** In the daily challenge cards come in the order that they are met, and those not met yet have no group. */
export const groupOf = (game, cell) => Math.floor((game.mode === 'DAILY' ? game.met.indexOf(cell) : cell) / game.group);

/** The player after a move, and the cells that it turned up. `herFlips` is Alexa's luck, which no model can foretell. */
export function apply(before, move, day, herFlips = []) {
  const player = structuredClone(before);
  if (player.day !== day) {
    player.run = player.day === day - 1 ? player.run + 1 : 1;
    player.credits += player.run >= 7 ? 3 : player.run >= 3 ? 2 : 1;
    player.day = day;
  }
  const flipped = [];
  if (move.start) start(player, move.start);
  else if (move.seat) changeSeat(player, move.seat, move.at);
  if (!move.start && !isActive(player)) return { player, flipped };

  const { game } = player;
  if (move.giveUp) end(player, 'ABANDONED');
  if (move.hearFirst && game.met.length === 0) game.isHeardFirst = true;
  const hasHeard = game.isHeardFirst || game.met.some((cell) => !game.matched.includes(cell));
  const isAboutOneInPlay = move.hintAbout !== undefined && !game.matched.includes(move.hintAbout * game.group);
  if ((move.hint || isAboutOneInPlay || (move.heardSoFar && hasHeard)) && game.hints < game.hintLimit) {
    game.hints += 1;
    if (game.mode === 'CLASSIC' && game.hints > 3) player.credits -= 1;
  }
  const cells = (move.flip ?? nextCells(game, move.next)).filter((cell) => !game.up.includes(cell));
  if (cells.every((cell) => cell < game.size && !game.matched.includes(cell))) {
    flipped.push(...cells.slice(0, game.group - game.up.length));
    for (const cell of flipped) flip(player, cell);
    if (game.mode === 'MELEE' && flipped.length > 0)
      for (const cell of herFlips.slice(flipped.length)) flip(player, cell);
  }
  return { player, flipped };
}

/** Cards not yet shown come first, row by row, and a last group is turned whole. */
function nextCells(game, count = 0) {
  const hidden = [...Array(game.size).keys()].filter((cell) => !game.matched.includes(cell) && !game.up.includes(cell));
  if (count > 0 && game.size - game.matched.length === game.group) return hidden;
  const untried = hidden.filter((cell) => !game.isHeardFirst && !game.met.includes(cell));
  return [...new Set([...untried, ...hidden])].slice(0, count);
}

function start(player, asked) {
  const isWords = asked === 'WORDS';
  const mode = isWords ? 'PRACTICE' : asked;
  const hintLimit =
    { CLASSIC: 3 + Math.min(3, player.credits), TRIPLES: 3, PRACTICE: Number.POSITIVE_INFINITY }[mode] ?? 0;
  const [size, group] = mode === 'TRIPLES' ? [12, 3] : [16, 2];
  player.game = {
    state: 'ACTIVE',
    mode,
    size,
    group,
    hintLimit,
    up: [],
    met: [],
    matched: [],
    turns: 0,
    hints: 0,
    streak: 0,
    longest: 0,
    isWords,
    isHeardFirst: isWords && !player.knowsWords,
    seats: mode === 'PARTY' ? [newSeat(), newSeat(), newSeat()] : null,
    playing: 0,
  };
  if (mode === 'DAILY') player.dailyDay = player.day;
}

const newSeat = () => ({ pairs: 0, isGone: false, isSkipping: false, isHelped: false });

function changeSeat(player, change, at) {
  const { game } = player;
  const present = game.seats.filter(({ isGone }) => !isGone);
  const seat = game.seats[at];
  if (change === 'join' && present.length < 6 && game.seats.length < 8) game.seats.push(newSeat());
  if (change === 'join' || !present.includes(seat)) return;
  if (change === 'help' || change === 'stopHelping') seat.isHelped = change === 'help';
  if (change === 'start' && game.met.length === 0) [game.playing, seat.isSkipping] = [at, false];
  const isOut = change === 'skip' ? isActive(player) : change === 'leave' && present.length > 2;
  if (!isOut) return;
  const isPlaying = isActive(player) && at === game.playing;
  Object.assign(seat, { isGone: change === 'leave', isSkipping: change === 'skip' && !isPlaying });
  if (isPlaying) passTurn(Object.assign(game, { up: [], streak: 0 }));
}

function passTurn(game) {
  for (let isPassed = true; isPassed; ) {
    game.playing = (game.playing + 1) % game.seats.length;
    const seat = game.seats[game.playing];
    isPassed = seat.isGone || seat.isSkipping;
    seat.isSkipping = false;
  }
}

function flip(player, cell) {
  const { game } = player;
  if (!game.met.includes(cell)) game.met.push(cell);
  if (game.up.push(cell) < game.group) return;
  const isMatch = new Set(game.up.map((one) => groupOf(game, one))).size === 1;
  if (isMatch) game.matched.push(...game.up);
  player.knowsWords ||= isMatch && game.isWords;
  if (game.seats && isMatch) game.seats[game.playing].pairs += 1;
  else if (game.seats) passTurn(game);
  Object.assign(game, { up: [], turns: game.turns + 1, streak: isMatch ? game.streak + 1 : 0 });
  game.longest = Math.max(game.longest, game.streak);
  if (game.matched.length === game.size) end(player, ['MELEE', 'PARTY'].includes(game.mode) ? 'ENDED' : 'WON');
}

function end(player, state) {
  const { game } = player;
  Object.assign(game, { state, up: [] });
  player.ended += 1;
  if (state === 'WON' && ['CLASSIC', 'DAILY'].includes(game.mode)) {
    const score =
      1100 +
      (game.turns === 8 ? 500 : 80 - 10 * game.turns) +
      (game.hints ? -50 * game.hints : 100) +
      10 * game.longest;
    player.wins.push({ board: game.mode === 'DAILY' ? player.dailyDay : 'EASY', score });
  }
  if (game.mode !== 'CLASSIC') return;
  player.played += 1;
  player.won += Number(state === 'WON');
  player.pairs += game.matched.length / 2;
}

/** What can be compared with the saved player. */
export function summary({ game, played, won, pairs, credits, knowsWords }) {
  const table = game && [
    game.state,
    game.mode,
    game.turns,
    game.hints,
    game.up.map(cellName),
    game.matched.map(cellName).sort(),
    game.isHeardFirst,
    game.seats && [game.playing, game.seats.map(Object.values)],
  ];
  return JSON.stringify([table, played, won, pairs, credits, knowsWords]);
}
