import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    'As cartas ficam viradas para baixo, em linhas e colunas. Diga “B três”, ou “bandeira três”, e ouça: leão. E agora, cadê o outro leão?',
    'Para jogar, diga “Alexa, abrir Vira Cartas”.',
    'Escolha entre fácil, médio e difícil, com ou sem relógio. A partida fica salva a cada jogada: pare quando quiser e continue depois, em qualquer um dos seus aparelhos. Não precisa de tela.',
    'Primeira vez? A jornada tem vinte fases, de seis a sessenta e quatro cartas, e premia a boa memória com estrelas. Ou ative o modo tranquilo: fala mais lenta, tabuleiros pequenos e cartas numeradas.',
    'Jogue com sons, com coisas que combinam, como arroz e feijão, com trios ou com palavras de outro idioma. Enfrente a Alexa ou a grande mestra, ou jogue em grupo com até mais cinco pessoas.',
    'O desafio do dia é o mesmo tabuleiro para todo mundo, de um tipo diferente a cada dia da semana. Crie um clube para comparar os pontos com a sua turma, mesmo de longe, e pergunte “estou melhorando” para comparar esta semana com as anteriores.',
    'Até seis pessoas da casa podem ter a própria partida e o próprio progresso. O Vira Cartas guarda os nomes que você informa: os da casa, os das partidas em grupo e os do seu clube. Se você concordar, ele distingue as pessoas pela voz que a Alexa reconhece, e cria um lembrete diário para jogar. Diga “apagar meus dados” para remover tudo o que ele guarda.',
    `Os temas são ${themes}. Ganhe conquistas e dicas extras todo dia, e suba no ranking com um nome inventado. Peça “ajuda” quando quiser.`,
    ...(offer === 'subscription'
      ? [`Esta skill oferece compras: a assinatura opcional ${PRODUCT_NAME} traz ${PREMIUM_THEME_NAMES}.`]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: 'Vira Cartas',
  summary: 'O jogo da memória que se joga de ouvido. Escolha uma carta, ouça o que ela esconde e procure o par.',
  description,
  examplePhrases: [
    'Alexa, abrir Vira Cartas',
    'Alexa, abrir Vira Cartas e começar uma partida fácil',
    'Alexa, pedir ao Vira Cartas o desafio do dia',
  ],
  keywords: 'memória pares cartas concentração jogo sons grupo desafio jornada família clube tranquilo'.split(' '),
  product: {
    name: PRODUCT_NAME,
    summary: `Mais ${PREMIUM_THEMES.length} temas para o Vira Cartas.`,
    description: `Jogue Vira Cartas com ${PREMIUM_THEME_NAMES}.`,
    examplePhrases: ['Alexa, abrir Vira Cartas e comprar o passe de temas'],
    keywords: ['temas', 'memória', 'cartas'],
    purchasePrompt: `O ${PRODUCT_NAME} traz ${PREMIUM_THEME_NAMES}.`,
    boughtCard: `Agora você pode jogar Vira Cartas com ${PREMIUM_THEME_NAMES}.`,
  },
};
