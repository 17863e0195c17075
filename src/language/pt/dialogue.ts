import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, capitalized, cell, column, opening, SILENCE, say } from '../speech.ts';
import {
  cellList,
  columnRange,
  counted,
  countedOrNone,
  gameTitle,
  gridName,
  gridRange,
  groupsFound,
  groupsOn,
  list,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';
import { BONUS_HINT, DAY, PAIR } from './nouns.ts';
import { ORDINAL_STEMS } from './numbers.ts';

const { spelling } = LEXICON;

const nthCard = (place: number): string => `${ORDINAL_STEMS[place]}a carta`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, e depois ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`Tente uma palavra no lugar da letra: ${list(
    columnsOf(grid).map((letter) => spelling[letter]),
    'ou',
  )}.`;

const OTHER_GAMES = 'Você também pode perguntar “o que dá para jogar”.';
const SAME_BOARD = 'Ou diga “jogar de novo”, para ficar no mesmo tabuleiro.';
const YES_OR_A_CARD = 'Diga “sim”, ou escolha uma carta.';
const NEW_OR_GO_ON = 'Diga “sim” para começar outra, ou “não” para continuar.';

export const DIALOGUE_SENTENCES: DialogueSentences = {
  greetings: {
    welcome: 'Olá! Este é o Vira Cartas, o jogo da memória que se joga de ouvido.',
    welcomeBack: [
      'Que bom que você voltou.',
      'Olá de novo!',
      'Que bom ouvir a sua voz!',
      'Olha quem voltou!',
      'Que bom ter você de volta.',
    ],
    welcomeBackTo: (name) => [
      `Que bom que você voltou, ${name}.`,
      `Olá de novo, ${name}!`,
      `Que bom ouvir a sua voz, ${name}!`,
      `Olha quem voltou! Oi, ${name}.`,
      `Que bom ter você de volta, ${name}.`,
    ],
    hello: 'Oi!',
    thanked: ['De nada.', 'Imagina!', 'Às ordens.'],
    cheered: ['Boa!', 'É isso aí!'],
    consoled: ['Faz parte.', 'Acontece.'],
    takeYourTime: (isInGame) => (isInGame ? 'Sem pressa. Mesmo que eu saia, a partida fica salva.' : 'Sem pressa.'),
    goodbyes: ['Obrigada por jogar. Tchau!', 'Tchau, até mais!', 'Até a próxima. Tchau!', 'Volte logo. Tchau!'],
    gameSaved: (isClockPaused) =>
      `Sua partida está salva${isClockPaused ? ', com o relógio parado' : ''}. Para continuar, é só abrir o Vira Cartas.`,
    unchanged: 'Tudo bem, não mudei nada.',
    okay: 'Tudo bem.',
    nothingMore: 'Era só isso.',
  },
  prompts: {
    whatNext: asking('E agora?', 'Você pode dizer “começar uma partida”, “o que dá para jogar” ou “ajuda”.'),
    card: (place) => `${capitalized(nthCard(place))}?`,
    secondCard: ['Com qual?', 'E a outra?', 'Com qual?', 'Segunda carta?'],
    nextTurn: ['Próxima?', 'E agora?', 'Próxima?', 'Próxima carta?'],
    expert: { sameTurn: 'Com?', newTurn: 'Próxima?' },
    whichCard: 'Qual carta?',
    seatsCard: (seat, place) => `${capitalized(seat)}, ${nthCard(place)}?`,
    seatsTurn: (seat) => `Sua vez, ${seat}. Qual carta?`,
    seatGoesOn: (seat) => `De novo, ${seat}?`,
    yourTurn: 'É a sua vez.',
    yourMove: 'Sua vez. Qual carta?',
    yourNextCard: 'Sua próxima carta?',
    reminder: (example) => say`Diga uma letra e um número, como ${cell(example)}, ou pergunte “o que sobrou”.`,
    numberReminder: (cards) => `Diga um número de 1 a ${cards}, ou pergunte “o que sobrou”.`,
  },
  offers: {
    first: (game) => asking(`Vamos começar com ${gameTitle(game)}?`, OTHER_GAMES, 'Vamos começar?'),
    invitation: (game) => asking(`Vamos jogar ${gameTitle(game)}?`, OTHER_GAMES, 'Vamos jogar?'),
    deal: () => asking('Posso dar as cartas?', 'Você também pode dizer “fácil”, “médio” ou “difícil”.'),
    again: () => asking('Quer jogar de novo?', 'Você pode dizer “como eu me saí”, “minhas estatísticas” ou “ranking”.'),
    guess: (game, theme, grid) =>
      asking(
        `Quer começar ${gameTitle(game)}${theme ? `, com ${theme}` : ''}${grid ? `, em ${gridName(grid)}` : ''}?`,
        YES_OR_NO,
      ),
    usual: (game) => asking(`Que tal ${gameTitle(game)}?`, OTHER_GAMES, 'Vamos jogar?'),
    harder: (game) => asking(`Topa ${gameTitle(game)}?`, SAME_BOARD),
    smaller: (game) =>
      asking(`Que tal um tabuleiro menor, com ${groupsOn(game)}?`, YES_OR_NO, 'Quer o tabuleiro menor?'),
    bigger: (game) =>
      asking(`Que tal um tabuleiro maior, com ${groupsOn(game)}?`, SAME_BOARD, 'Quer o tabuleiro maior?'),
    nextLevel: (game) =>
      asking(`Vamos para a fase ${game.level}?`, 'Você também pode perguntar “como vai a minha jornada”.'),
    journey: () =>
      asking(
        'Tem também a jornada: vinte fases que começam pequenas e valem estrelas. Quer experimentar?',
        YES_OR_NO,
        'Quer experimentar a jornada?',
      ),
    heardFirst: (game) => asking(`Vamos jogar ${gameTitle(game)}, ouvindo as cartas antes?`, YES_OR_NO),
    nearest: (game) =>
      asking(
        `O mais próximo é ${gridName(game)}, com ${groupsOn(game)}. Pode ser?`,
        YES_OR_NO,
        `Pode ser ${gridName(game)}?`,
      ),
  },
  questions: {
    stakes: {
      begun: 'Isso encerra a partida que você começou.',
      daily: 'Com isso você perde a sua única tentativa no desafio do dia.',
      earlierDaily: 'Com isso você perde a sua única tentativa no desafio de outro dia.',
      solo: (found, groups, groupSize) => `Isso encerra a sua partida, com ${groupsFound(found, groups, groupSize)}.`,
      melee: (yours, mine) => `Isso encerra o nosso duelo, que está ${yours} para você e ${mine} para mim.`,
      party: (seats) =>
        say`Isso encerra a partida: ${list(seats.map(({ name, count }) => `${name} ${count > 0 ? 'com' : 'sem'} ${countedOrNone(count, PAIR)}`))}.`,
    },
    replace: {
      asked: (stake) => asking(say`${stake} Tem certeza?`, NEW_OR_GO_ON, 'Quer desistir desta partida?'),
      smaller: (stake) =>
        asking(
          say`Posso montar um tabuleiro menor. ${stake} Quer trocar?`,
          'Diga “sim”, ou escolha uma carta para continuar.',
          'Quer trocar esta partida por uma menor?',
        ),
      bought: (stake) =>
        asking(
          say`Posso começar a nova partida agora. ${stake} Quer começar?`,
          NEW_OR_GO_ON,
          'Quer encerrar esta partida?',
        ),
    },
    confirm: {
      hint: asking('Você quer uma dica?', YES_OR_A_CARD, 'Quer uma dica?'),
      newCard: asking('Quer que eu vire uma carta nova?', YES_OR_A_CARD),
      finish: asking('Quer que eu vire as últimas cartas?', YES_OR_A_CARD),
      stopClock: asking('A partida ficaria fora do ranking. Quer parar o relógio?', YES_OR_NO, 'Quer parar o relógio?'),
      hearFirst: asking('Quer que eu leia as cartas antes?', YES_OR_NO),
      heardSoFar: asking('Quer gastar uma dica para relembrar as cartas que já saíram?', YES_OR_NO),
      giveUp: asking('Você quer desistir?', 'Diga “sim” para encerrar, ou “não” para continuar.', 'Quer desistir?'),
      newName: asking('Quer um nome novo?', YES_OR_NO),
      cancelPurchase: asking('Quer cancelar uma compra?', YES_OR_NO),
      startClub: asking(
        'Quer criar um clube, para comparar os desafios com a sua turma?',
        YES_OR_NO,
        'Quer criar um clube?',
      ),
      stopReminding: asking('Quer apagar o seu lembrete diário?', YES_OR_NO),
      leaveClub: asking('Quer sair do seu clube?', YES_OR_NO),
      stop: asking('Quer parar por aqui?', YES_OR_NO),
      shorter: asking('Quer que eu fale menos?', YES_OR_NO),
      expert: asking('Quer o modo expert, em que eu falo só a carta?', YES_OR_NO),
      moreDetail: asking('Quer que eu explique mais durante o jogo?', YES_OR_NO),
      normalDetail: asking('Quer voltar às respostas normais?', YES_OR_NO),
      natoOn: asking('Quer que eu use palavras no lugar das letras?', YES_OR_NO),
      natoOff: asking('Quer que eu fale só as letras?', YES_OR_NO),
      soundsOn: asking('Quer ligar os sons?', YES_OR_NO),
      soundsOff: asking('Quer desligar os sons?', YES_OR_NO),
      gentleOn: asking('O modo tranquilo é mais lento, com tabuleiros pequenos. Quer ativar?', YES_OR_NO),
      gentleOff: asking('Quer desativar o modo tranquilo?', YES_OR_NO),
      slower: asking('Quer que eu fale mais devagar?', YES_OR_NO),
      faster: asking('Quer que eu fale mais rápido?', YES_OR_NO),
      normalSpeed: asking('Quer que eu volte à velocidade normal?', YES_OR_NO),
    },
    mend: (days, credits) =>
      asking(
        `Quer recuperar a sua sequência de ${counted(days, DAY)}, por ${counted(credits, BONUS_HINT)}?`,
        YES_OR_NO,
        'Quer recuperar a sequência?',
      ),
    unknownDifficulty: 'Não conheço esse tipo de partida.',
    difficulty: asking('Fácil, médio ou difícil?', 'São três tamanhos.'),
    didYouMean: (cells) => asking(say`Você quis dizer ${cellList(cells)}?`, 'Diga “sim”, ou repita a carta.'),
    whichOf: (options) =>
      asking(
        say`${opening(list(options, 'ou'))}?`,
        `Repita a carta, ou use uma palavra no lugar da letra, como ${spelling.B}.`,
      ),
    whichRow: (before, letter, { rows }) =>
      asking(opening(say`${after(before)}coluna ${column(letter)}. Qual linha?`), `Diga um número de 1 a ${rows}.`),
    whichColumn: (before, row, grid) =>
      asking(opening(say`${after(before)}linha ${row}. Qual coluna?`), say`As colunas vão ${columnRange(grid)}.`),
    whichWasMeant: asking('Qual carta você queria?', 'Eu desviro a errada.'),
    more: asking('Quer ouvir mais?', 'Diga “mais” para ouvir o resto.'),
    delete: asking(
      'Isso apaga a sua partida, as estatísticas, as conquistas e os pontos no ranking, e não tem volta. Quer apagar tudo?',
      'Diga “sim” para apagar, ou “não” para manter.',
      'Quer apagar tudo?',
    ),
    subscribe: asking('Quer assinar?', `Diga “sim” para conhecer o ${PRODUCT_NAME}.`),
    needYesOrNo: 'Preciso de um sim ou de um não.',
  },
  repair: {
    betweenGames: [
      'Desculpe, não entendi. Diga “começar uma partida” ou “ajuda”.',
      'Ainda não entendi. Pergunte “o que dá para jogar”, ou diga “parar”.',
    ],
    inGame: (example, hasHints) => [
      say`Desculpe, não entendi. Diga uma carta, como ${cell(example)}, ou pergunte “o que sobrou”.`,
      `Ainda não entendi. Você pode dizer “virar uma carta nova”, ${hasHints ? '“dica”, ' : ''}“ajuda” ou “pausar”.`,
    ],
    beforeQuestion: ['Desculpe, não entendi.', 'Ainda não entendi.'],
    garbled: (grid) => [
      say`Desculpe, qual carta? ${spellingWords(grid)}`,
      `Desculpe. Diga só a coluna, como ${spelling.B}, e eu pergunto a linha.`,
      say`Desculpe. São ${gridRange(grid)}. Ou diga “virar uma carta nova”.`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `As cartas vão de 1 a ${cards}.`,
    noSuchNeighbour: 'Aí não tem carta para virar.',
    noNumbers: (example) => say`Neste tabuleiro, cada carta tem letra e número, como ${cell(example)}.`,
  },
  trouble: {
    apology: 'Desculpe, tive um problema, e não sei se isso valeu.',
    offerStatus: asking('Para conferir, pergunte “como está o jogo”. E agora?'),
    onLeaving: 'Desculpe, tive um problema, e o relógio pode continuar correndo. Tchau.',
    cannotOpen: 'Desculpe, não consegui abrir a sua partida, então deixei tudo como estava. Tente de novo mais tarde.',
  },
};
