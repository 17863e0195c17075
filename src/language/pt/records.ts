import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import { feminine, masculine } from '../nouns.ts';
import type { OwnRank, RecordSentences } from '../sentences/records.ts';
import { capitalized, cell, say } from '../speech.ts';
import { counted, countedOrNone, difficultyName, duration, list, nthPlace, withSubject } from './grammar.ts';
import { BONUS_HINT, DAY, GAME, PAIR, POINT, SLIP, STAR, TURN, WIN } from './nouns.ts';
import { beforeNoun } from './numbers.ts';

const GAMES = {
  CLASSIC: feminine('partida clássica', 'partidas clássicas'),
  TRIPLES: feminine('partida de trios', 'partidas de trios'),
  DAILY: masculine('desafio do dia', 'desafios do dia'),
  PRACTICE: masculine('treino'),
};
const PLACES = {
  EASY: 'no fácil',
  MEDIUM: 'no médio',
  HARD: 'no difícil',
  today: 'no desafio, por enquanto',
  earlier: 'no desafio daquele dia',
};
const OUTCOMES = { won: WIN, lost: feminine('derrota'), drawn: masculine('empate') };
const ACHIEVEMENT = feminine('conquista');

const bonusHints = (credits: number): string => counted(credits, BONUS_HINT);

const ranking = (contest: Contest): string =>
  `ranking ${isDifficulty(contest) ? `do ${difficultyName(contest)}` : 'de hoje'}`;

const standing = (own: OwnRank): string =>
  own.kind === 'ranked' ? `em ${nthPlace(own.place)}` : `fora dos ${own.top} primeiros lugares`;

export const RECORD_SENTENCES: RecordSentences = {
  account: {
    firstReward: (credits) => `A visita de hoje vale ${bonusHints(credits)}, para a hora do aperto.`,
    reward: (credits) => [`A visita de hoje vale ${bonusHints(credits)}.`, `Hoje você ganha ${bonusHints(credits)}.`],
    rewardForRun: (credits, days) => [
      `Já são ${days} dias seguidos, então você ganha ${bonusHints(credits)}.`,
      `${days} dias seguidos valem ${bonusHints(credits)}.`,
      `Você ganha ${bonusHints(credits)}, por aparecer ${days} dias seguidos.`,
    ],
    name: (name) => `Você joga como ${name}.`,
    renamed: (name) => `De agora em diante, você é ${name}.`,
    noGames: 'Você ainda não terminou nenhuma partida.',
    credits: (credits) => `Você tem ${bonusHints(credits)} na reserva.`,
    wins: {
      none: (played, mode) => `Você jogou ${counted(played, GAMES[mode])}, ainda sem vitória.`,
      some: (played, mode, won) =>
        `Você venceu ${beforeNoun(won, GAMES[mode].isFeminine)} de ${counted(played, GAMES[mode])}.`,
      all: (played, mode) => `Você venceu ${counted(played, GAMES[mode])}, sem nenhuma derrota.`,
    },
    played: (games) => `Sim, você já jogou ${counted(games, GAME)}.`,
    winRate: (percent) => `Isso dá ${percent} por cento.`,
    onBestRun: (wins) => `Você está na sua melhor sequência, com ${counted(wins, WIN)}.`,
    run: (wins) => `Você venceu as últimas ${beforeNoun(wins, true)}.`,
    bestRun: (wins) => `Sua melhor sequência é de ${counted(wins, WIN)}.`,
    winStreak: (wins) =>
      wins === 0 ? 'Você está sem sequência de vitórias agora.' : `Sua sequência é de ${counted(wins, WIN)}.`,
    dailyRun: (days) => `Sua sequência de desafios é de ${counted(days, DAY)}.`,
    visitRun: (days) => `Você apareceu ${days} dias seguidos.`,
    fewestTurns: (turns, pairs) => `Seu recorde com ${pairs} pares é de ${counted(turns, TURN)}.`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `A jornada tem ${levels} fases, todas ainda pela frente.`
        : `Você concluiu ${beforeNoun(finished, true)} das ${levels} fases da jornada, com ${counted(stars, STAR)}.`,
    pairsFound: (pairs) => `Você já achou ${counted(pairs, PAIR)}.`,
    bests: (scores) =>
      say`Seu recorde é ${list(scores.map(({ difficulty, score }) => `${score} no ${difficultyName(difficulty)}`))}.`,
    melee: (counts) =>
      say`No duelo, você tem ${list(counts.map(([outcome, count]) => counted(count, OUTCOMES[outcome])))}.`,
    parties: (played) => `Você jogou ${counted(played, GAME)} em grupo.`,
    lastDaily: (score) => `No último, fez ${counted(score, POINT)}.`,
    supportCode: (code) => say`Seu código de suporte é ${code} Ele também está no aplicativo Alexa.`,
    supportCard: (code) => ({
      title: 'Seu código de suporte do Vira Cartas',
      text: `${code}\nInforme este código a quem publica o jogo para receber uma cópia dos seus dados, ou para apagá-los. Não conte a mais ninguém.`,
    }),
    kept: 'Tudo bem, não apaguei nada.',
    deleted: 'Apaguei todos os seus dados do Vira Cartas. Tchau.',
    deletionBegun: 'Seus dados já saíram do jogo, e o que sobrou eu apago em até um dia. Tchau.',
  },
  achievements: {
    none: 'Nenhuma conquista ainda.',
    held: (count, points) => `Você tem ${counted(count, ACHIEVEMENT)}, valendo ${counted(points, POINT)}.`,
    named: { some: (names) => say`Entre elas: ${list(names)}.`, rest: (names) => say`Você também tem ${list(names)}.` },
    left: (count) => `${withSubject('Falta', count, ACHIEVEMENT)}.`,
    nearest: (goal) => say`A mais próxima é ${goal}`,
    allHeld: 'Você tem todas!',
    unavailable: 'Essa conquista não está disponível aqui.',
    nextWin: 'Ela vem com a sua próxima vitória.',
    progress: (count, target) => `Você já tem ${count} de ${target}.`,
  },
  review: {
    lastWon: (score) => `Você venceu a última partida com ${counted(score, POINT)}.`,
    lastCleared: (turns, stars) =>
      `Você terminou a última partida em ${counted(turns, TURN)}${stars === null ? '' : `, com ${counted(stars, STAR)}`}.`,
    lastDecided: 'A última partida terminou assim.',
    lastTimedOut: 'Na última partida, o tempo acabou.',
    lastUnfinished: 'Você não terminou a última partida.',
    offer: 'Para ouvir os seus deslizes, pergunte “como eu me saí”.',
    noGame: 'Termine uma partida, e eu conto como foi.',
    scored: (score, turns, seconds) =>
      `Você fez ${counted(score, POINT)} em ${counted(turns, TURN)}${seconds === null ? '' : `, e levou ${duration(seconds)}`}.`,
    time: (seconds) => `Sua última partida levou ${duration(seconds)}.`,
    untimed: 'Sua última partida não tinha relógio.',
    perfectMemory: (turns) => `Com memória perfeita, a média é de ${turns.toFixed(1).replace('.', ',')} jogadas.`,
    slips: (count) => `Você ${count === 0 ? 'não ' : ''}teve ${countedOrNone(count, SLIP)}.`,
    slip: {
      forgotTwin: (card) => say`Você já tinha ouvido ${card.name} na ${cell(card.cell)}.`,
      flippedAgain: (card) => say`Você já tinha ouvido que a ${cell(card.cell)} era ${card.name}.`,
    },
  },
  leaderboards: {
    title: (contest) => `${capitalized(ranking(contest))}.`,
    empty: (contest, mayEnter) =>
      `Ainda não tem ninguém no ${ranking(contest)}${mayEnter ? ', então uma vitória já vale o primeiro lugar' : ''}.`,
    placing: (name, { place, score, turns, seconds }) =>
      `Em ${nthPlace(place)}, ${name}: ${counted(score, POINT)}, ${counted(turns, TURN)}, ${duration(seconds)}.`,
    ownBest: (own) => `Seu recorde é ${own.best}, ${standing(own)}.`,
    rank: (contest, own) => `Você está ${standing(own)} no ${ranking(contest)}, com ${counted(own.best, POINT)}.`,
    unranked: (contest) =>
      `Você ainda não está no ${ranking(contest)}. Para entrar, ${isDifficulty(contest) ? 'vença uma partida clássica com relógio' : 'termine o desafio do dia'}.`,
    noRankToday: 'Hoje você ficou fora do ranking, mas amanhã tem outro desafio.',
    afterWin: (where, own) => `Você está ${standing(own)} ${PLACES[where]}.`,
    count: {
      players: (contest, count) =>
        `O ${ranking(contest)} ${count === 0 ? 'não ' : ''}tem ${countedOrNone(count, feminine('pessoa'))}.`,
      wins: (contest, count) => `O ${ranking(contest)} conta vitórias, não pessoas, e tem ${beforeNoun(count, true)}.`,
    },
    unknown: 'Tem o ranking do fácil, do médio, do difícil e o de hoje. Diga, por exemplo, “ranking do difícil”.',
    down: 'Desculpe, não consigo acessar o ranking agora.',
    dailyHasItsOwn: 'Para o desafio, peça o “ranking de hoje”.',
  },
};
