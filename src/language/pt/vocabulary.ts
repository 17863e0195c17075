/** The words that fill slots. The model lists them, and the reader finds them in whatever text arrives. */

import type { Vocabulary } from '../../hearing/ear.ts';
import { inFeminine, inWords, ORDINAL_STEMS } from './numbers.ts';
import { TIME_WORDS } from './time-words.ts';

const NUMBERS = [...Array(100).keys(), 200, 300, 400, 500, 600, 700, 800, 900];

const COMPANION =
  '((o|) meu (amigo|marido|namorado|filho|irmão|pai|avô|neto|primo)|(a|) minha (amiga|esposa|mulher|namorada|filha|irmã|mãe|avó|neta|prima))';

const ordinalsIn = (ending: string): string[] => {
  const toTen = ORDINAL_STEMS.map((stem) => stem + ending);
  return [...toTen, ...toTen.slice(0, -1).map((unit) => `décim${ending} ${unit}`), `vigésim${ending}`];
};

export const VOCABULARY: Vocabulary = {
  difficulties: {
    EASY: 'fácil, simples, iniciante; pequeno, pequena, facinho, facinha, básico, mais fácil de todos, bem (fácil|simples)',
    MEDIUM: 'médio, média, intermediário; intermediária, moderado, mediano',
    HARD: 'difícil, avançado; avançada, grande, complicado, complicada, hard, mais difícil de todos, bem difícil',
  },
  paces: {
    RELAXED: 'relaxado, relaxada; relax, casual, sem (relógio|cronômetro|tempo|limite de tempo|pressa|contar o tempo)',
    TIMED:
      'cronometrada, cronometrado, contra o relógio; com (relógio|cronômetro|tempo|limite de tempo), contra o tempo',
  },
  resizes: { easier: 'mais fácil, menor, mais simples', harder: 'mais difícil, maior; mais complicado' },
  modes: {
    CLASSIC: 'clássico, clássica; solo, sozinho, sozinha, individual',
    MELEE: `duelo, contra você, com você; (contra|com) (a alexa|alexa|o computador|a máquina), comigo, contra mim, contigo, contra ti,
      eu (e|contra) você, você (e|contra) (eu|mim), te (desafiar|enfrentar|desafio), (desafiar|enfrentar) (você|a alexa), duelar, mano a mano`,
    GRANDMASTER:
      'grande mestra, contra a grande mestra; (a|o|contra o|com a|com o|) grande (mestre|mestra), contra (a mestra|o mestre)',
    PARTY: `em grupo, multijogador, com amigos; grupo, multiplayer, festa, em família, com outras pessoas,
      com (os|meus|os meus) (amigos|filhos), com (a|minha|a minha) (família|turma|galera), com as crianças`,
    TWO_PLAYERS: `com um amigo, com uma amiga; (com|contra) (alguém|outra pessoa), contra (um amigo|uma amiga),
      (com|contra|eu e) ${COMPANION}, nós (dois|duas)`,
    TRIPLES: 'trios, trio, trincas; trinca, três iguais, grupos de três',
    DAILY: 'desafio diário; (o|) desafio (do dia|de hoje), o desafio (diário|), (jogo|tabuleiro) (do dia|de hoje)',
    PRACTICE: 'treino, modo treino; treinar, prática, praticar, treinamento',
    JOURNEY: 'jornada, a jornada, minha jornada; a minha jornada, (a|) (campanha|aventura), as fases',
  },
  terms: {
    scoring: 'sistema de pontos, sistema de pontuação',
    hint: 'dicas',
    sizes: 'tamanhos, tamanhos de tabuleiro',
    saving: 'salvamento',
    slip: 'deslize, deslizes',
    bonusHint: 'dica extra, dicas extras, recompensa diária; dica bônus, créditos',
    charge: 'carga',
    streak: 'sequência, sequências',
    relaxed: 'partida sem pressa, modo relaxado; partida sem relógio',
    melee: 'duelo, modo duelo',
    grandmaster: 'grande mestra, grande mestre',
    party: 'partida em grupo, modo em grupo; multijogador',
    triples: 'trios, modo trios; trincas',
    daily: 'desafio do dia, desafio diário; desafio',
    practice: 'treino, modo treino',
    journey: 'jornada, fases',
    stars: 'estrelas, três estrelas',
    gentle: 'modo tranquilo',
    club: 'clube, clubes',
  },
  startVerbs: 'começar, comece, começa, iniciar, inicie, jogar, vamos jogar, vamos começar, bora jogar',
  numbers: {
    words: {
      ...Object.fromEntries(NUMBERS.map((one) => [one, [...new Set([inWords(one), inFeminine(one)])].join(', ')])),
      14: 'catorze, quatorze',
      100: 'cem, cento',
      1000: 'mil',
      1000000: 'milhões, um milhão',
    },
    soundAlikes: { 1: 'hum', 3: 'treis', 6: 'meia' },
    repeats: { 2: 'duplo, duas vezes', 3: 'triplo, três vezes' },
    joiners: 'e',
  },
  times: TIME_WORDS,
  ordinals: ordinalsIn('a').map((word, at) => `${word}, ${ordinalsIn('o')[at]}`),
  places: `(em cima|embaixo) à (esquerda|direita), (o|) canto (superior|inferior) (esquerdo|direito),
    (a|) (primeira|segunda|terceira|quarta) (linha|coluna), linha (um|dois|três|quatro|cinco|seis|sete|oito),
    coluna (a.|b.|c.|d.|e.|f.|g.|h.|bandeira|cobra|dado|estrela|feira|goiaba|hotel),
    (carta|número) (um|dois|três|quatro|cinco|seis|sete|oito|nove|dez|onze|doze), nove, dez, onze, doze`,
  givenNames: `Ana, Maria, Júlia, Alice, Helena, Laura, Sofia, Manuela, Valentina, Beatriz, Bia, Luísa, Mariana, Camila, Fernanda,
    Juliana, Gabriela, Larissa, Letícia, Amanda, Bruna, Carla, Paula, Patrícia, Márcia, Sandra, Adriana, Aline, Lúcia, Marta, Sara,
    Cecília, Isabela, Carol, Duda, Clara, Emma, Sam, Pedro, João, José, Zé, Miguel, Arthur, Heitor, Davi, Bernardo, Gabriel, Lucas,
    Mateus, Rafael, Guilherme, Gustavo, Felipe, Bruno, Tiago, Rodrigo, Marcos, Marcelo, Paulo, Carlos, Antônio, Francisco, Luiz,
    Daniel, Eduardo, André, Enzo, Léo, Caio, Maria Clara, Maria Eduarda, Ana Paula, João Pedro, Mamãe, Papai, Mãe, Pai, Vovó,
    Vovô, Titia, Titio`,
  seats: '(jogador|jogadora|participante) #',
  languages: {
    en: 'inglês; inglesas',
    de: 'alemão; alemãs',
    es: 'espanhol; espanholas, castelhano',
    fr: 'francês; francesas',
    it: 'italiano; italianas',
    pt: 'português; portuguesas',
    ja: 'japonês; japonesas',
    hi: 'hindi',
    other: 'chinês; mandarim, russo, árabe, coreano, holandês, grego, latim, hebraico, polonês, turco, tupi, guarani',
  },
  wordsIn: '(palavras|vocabulário) em #, (palavras|vocabulário) (de|do|) #',
  last: 'última, último',
  only: '(só|somente|apenas) (o|a|os de|os do|os da|), os (de|do|da)',
  by: 'por, x',
  and: 'e',
  units: {
    players: 'jogadores, jogador, jogadoras, pessoas, participantes, amigos, amigas, filhos, filhas, crianças, netos',
    pairs: 'pares, par',
    level: 'fase, nível, fase número, etapa',
  },
  meaningless: 'por favor, agora, nov(o|a), outr(o|a), normal, rápid(o|a), rapidinha, legal, memória, cartas, aí',
  the: 'a',
};
