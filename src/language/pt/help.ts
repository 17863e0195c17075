import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say, toText } from '../speech.ts';
import { difficultyName, list } from './grammar.ts';
import { inFeminine } from './numbers.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'Passe de Temas';
export const PREMIUM_THEME_NAMES: string = toText(list(namesOfThemes(PREMIUM_THEMES, THEME_NAMES)));

const fromNow = (isInGame: boolean): string => (isInGame ? 'A partir da próxima partida' : 'De agora em diante');

export const HELP_SENTENCES: HelpSentences = {
  help: {
    betweenGames: [
      say`O Vira Cartas é um jogo da memória. As cartas ficam escondidas em linhas e colunas, e você acha os pares dizendo o lugar, como ${cell('B2')}. Diga “começar uma partida”. Para ir mais devagar, diga “ativar o modo tranquilo”. Para saber mais, peça “ajuda” de novo.`,
      'A partida pode ser fácil, média ou difícil, com ou sem relógio. Para uma menor, diga “jogar com quatro pares”. Você também pode perguntar “o que dá para jogar” ou “quais são os temas”.',
      'Você pode pedir “minhas estatísticas”, “minhas conquistas” ou “ranking”. Para mudar o meu jeito de falar, diga “fale mais devagar”, “fale menos”, “modo expert” ou “desligar os sons”. Para zerar tudo, diga “apagar meus dados”.',
      'Para dividir o aparelho, cada pessoa se apresenta, assim: “aqui é a Ana”. Para comparar os desafios com a sua turma, diga “criar um clube”.',
    ],
    findTheTwin: 'Diga a carta que você acha que combina.',
    askAgain: 'Para saber mais, peça “ajuda” de novo.',
    commands: (hasHints) =>
      `Você pode perguntar “o que sobrou”, “quais eu ainda não virei” ou “o que eu acabei de virar”. Também pode dizer ${hasHints ? '“dica”, ' : ''}“virar uma carta nova”, “pausar” ou “desistir”.`,
    stoppingTheClock: 'Para jogar sem pressa, diga “parar o relógio”.',
    correcting: say`Se eu virar a carta errada, diga: “não, eu disse ${cell('B2')}”.`,
    wholeTurn: say`Dá para dizer a jogada inteira de uma vez: “${cell('A1')} com ${cell('B2')}”.`,
    howToLeave: 'Para guardar a partida, diga “pausar”. Para encerrar, diga “desistir”.',
    modes: [
      'Tem o jogo clássico; a jornada, com vinte fases que começam pequenas; o desafio do dia, igual para todo mundo; os trios; e o duelo, contra mim. Diga, por exemplo, “começar a jornada”.',
      'Tem também a partida em grupo, de duas a seis pessoas, e o treino, a partir de três pares. Diga, por exemplo, “jogar com seis pares”. Para variar as cartas, diga “jogar com sons”, “jogar com combinações” ou “jogar com palavras em inglês”.',
    ],
    sympathy: ['Acontece.', 'Não tem problema.', 'Faz parte.'],
    despair: 'Essa está puxada mesmo. Se quiser encerrar a partida, diga “desistir”.',
    whoIAm: 'Eu sou a Alexa.',
    whatWeAreDoing: 'Este é o Vira Cartas, um jogo da memória: a gente vira as cartas e procura as iguais.',
    tired: 'A gente pode descansar quando quiser, sem perder nada.',
    strategy:
      'Se você já sabe onde tem um par, pegue. Senão, vire primeiro uma carta nova: se a igual já saiu, é só buscar. Ir linha por linha ajuda a guardar os lugares.',
    newChallenge: 'Todo dia tem um desafio novo.',
    lacks: {
      online: 'Não dá para jogar online. Para comparar os desafios com a sua turma, diga “criar um clube”.',
      teams: 'Não tem times, mas quem está aqui pode se revezar: diga “começar uma partida para duas pessoas”.',
      ratings: 'Não tem nota de habilidade, mas tem ranking: pergunte “qual é a minha posição”.',
      ownCards: 'Não dá para criar as suas próprias cartas. Para variar, pergunte “quais são os temas”.',
      volume:
        'Não consigo mudar o volume de dentro do jogo: use os botões do aparelho. Se ajudar, diga “fale mais devagar”.',
      otherSkill: 'Não consigo fazer isso dentro do Vira Cartas. Diga “parar”, e peça de novo.',
    },
    terms: {
      scoring:
        'No clássico, nos trios e no desafio do dia, a vitória vale mais com menos jogadas, menos tempo, menos dicas e um tabuleiro maior.',
      hint: 'A dica mostra onde está um par, ou o par da carta que você já virou. Não gasta jogada, mas tira pontos.',
      sizes:
        'O fácil é quatro por quatro, sem limite de tempo; o médio, seis por seis, em quatro minutos; e o difícil, oito por oito, em cinco.',
      saving: 'A partida fica salva a cada carta: diga “pausar” para continuar depois, ou “desistir” para encerrar.',
      slip: 'Deslize é um erro que dava para evitar, porque você já tinha ouvido onde a carta estava.',
      bonusHint: `Dica extra é a que você ganha a cada dia em que abre o jogo, e dá para usar até ${inFeminine(MOST_BONUS_HINTS)} por partida.`,
      charge: 'No duelo, cada erro seu aumenta a carga, e quando ela enche, apaga a minha memória.',
      streak: 'Sequência é uma série de acertos, sem erro no meio, e a maior da partida vale pontos.',
      relaxed: 'A partida sem pressa não tem relógio, e fica fora do ranking.',
      melee: 'No duelo, você e eu nos revezamos no mesmo tabuleiro, e ganha quem fizer mais pares.',
      grandmaster: 'A grande mestra sou eu na minha melhor forma: nunca esqueço uma carta.',
      party: 'Na partida em grupo, de duas a seis pessoas se revezam aqui, e ganha quem fizer mais pares.',
      triples: 'Nos trios, tem três de cada carta, e você vira três por jogada.',
      daily:
        'O desafio do dia é um tabuleiro com a mesma sorte para todo mundo, uma tentativa e nenhuma dica. Cada dia da semana tem o seu tipo.',
      practice: 'O treino é qualquer tabuleiro de 3 a 32 pares, sem relógio, sem pontos e com dicas à vontade.',
      journey: 'A jornada tem vinte fases que começam pequenas, e cada uma libera a seguinte.',
      stars: 'Terminar uma fase vale uma estrela; com poucos deslizes e dicas, duas; e sem nenhum, três.',
      gentle: 'No modo tranquilo eu falo mais devagar, os tabuleiros começam pequenos e as cartas são numeradas.',
      club: 'Um clube reúne até vinte pessoas, de qualquer lugar, para comparar os desafios do dia.',
    },
  },
  settings: {
    themes: (playable) => say`Você pode jogar com ${list(playable)}.`,
    lockedThemes: (locked) => say`Quem assina também tem ${list(locked)}.`,
    howToPrefer: (example) => `Para fixar um tema, diga: “usar sempre ${example}”.`,
    themePreferred: (theme, isInGame) => `${fromNow(isInGame)}, o tema é ${theme}.`,
    difficultyPreferred: (difficulty, isInGame) =>
      `${fromNow(isInGame)}, vamos jogar no ${difficultyName(difficulty)}.`,
    spelling: say`Certo, vou falar as cartas assim: ${cell('B3')}.`,
    sounds: (areOn) => `Sons ${areOn ? 'ligados' : 'desligados'}.`,
    detail: {
      expert: 'Modo expert: só a carta e uma palavra para seguir. Para voltar, diga “respostas normais”.',
      brief: 'Certo, vou falar menos.',
      normal: 'Certo, de volta ao normal.',
      full: 'Certo, vou dar mais detalhes.',
    },
    gentleOn: 'Modo tranquilo ativado. Vamos com calma, e as próximas partidas começam pequenas.',
    gentleOff: 'Modo tranquilo desativado.',
    newSpeed: 'Certo, vou falar assim.',
    normalSpeed: 'Certo, esta é a minha velocidade normal.',
    slowest: 'Mais devagar que isso eu não consigo.',
    fastest: 'Mais rápido que isso eu não consigo.',
  },
  shop: {
    upsell: (theme) =>
      `${theme} é um dos ${PREMIUM_THEMES.length} temas extras da assinatura ${PRODUCT_NAME}. Quer saber mais?`,
    onSale: `Só tem uma coisa à venda: a assinatura ${PRODUCT_NAME}, que traz ${PREMIUM_THEME_NAMES}.`,
    price: `Você ouve o preço do ${PRODUCT_NAME} no próximo passo, antes de qualquer cobrança.`,
    details: `O ${PRODUCT_NAME} traz ${PREMIUM_THEME_NAMES}, para todo mundo desta conta. Dá para cancelar quando quiser, e o resto do jogo é grátis.`,
    owned: `Você tem o ${PRODUCT_NAME}, com ${PREMIUM_THEME_NAMES}. Não tem mais nada à venda.`,
    nothingOwned: 'Você não comprou nada.',
    nothingToBuy: 'Aqui não tem nada à venda.',
    nothingToCancel: 'Você não tem nada para cancelar.',
    notLookedUp: 'Não consigo consultar compras daqui. Você pode conferir ou cancelar no aplicativo Alexa.',
    down: 'Desculpe, não consigo consultar as compras agora. Tente mais tarde.',
    needsSubscription: `Ele vem com o ${PRODUCT_NAME}: para saber mais, pergunte “o que posso comprar”.`,
    unlocked: `Agora você pode jogar com ${PREMIUM_THEME_NAMES}.`,
    pending: 'Os temas extras serão liberados assim que a compra for aprovada.',
    back: 'De volta ao Vira Cartas.',
  },
};
