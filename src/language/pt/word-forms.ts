/** How Portuguese words are brought to one form, so that a phrase can be likened to the examples. */

import type { WordForms } from '../../hearing/ear.ts';
import { phrasesIn } from '../../hearing/text.ts';

/** An order is "vira", "vire" or "virar" alike, so both imperatives are read as the infinitive. */
const REGULAR_VERBS = `abaixar, abandonar, achar, adicionar, ajudar, apagar, ativar, aumentar, avisar, cancelar, chamar,
  colocar, começar, comprar, continuar, convidar, criar, deixar, deletar, desativar, desligar, desvirar, embaralhar, encerrar,
  ensinar, entrar, esperar, explicar, falar, fechar, finalizar, guardar, iniciar, jogar, lembrar, ligar, listar, mandar,
  mostrar, mudar, passar, pausar, pular, recomeçar, reiniciar, retomar, revelar, salvar, tentar, terminar, tirar, tocar,
  trocar, usar, virar, voltar, zerar`;

function imperativesOf(verb: string): string[] {
  const stem = verb.slice(0, -2);
  return [`${stem}a>${verb}`, `${stem.replace(/g$/, 'gu').replace(/c$/, 'qu')}e>${verb}`];
}

const OTHER_ORDERS = `repete>repetir, repita>repetir, escolhe>escolher, escolha>escolher, abre>abrir, abra>abrir,
  diz>dizer, diga>dizer, lê>ler, leia>ler, faz>fazer, faça>fazer, põe>colocar, ponha>colocar, bota>colocar, botar>colocar,
  remove>remover, remova>remover, exclui>excluir, exclua>excluir, esquece>esquecer, esqueça>esquecer, diminui>diminuir,
  diminua>diminuir, desfaz>desfazer, desfaça>desfazer, segue>seguir, siga>seguir`;

const SPOKEN_FORMS = `tá>está, tô>estou, tava>estava, tamo>estamos, tamos>estamos, cadê>onde está, cê>você, ocê>você, vc>você, tu>você,
  vamo>vamos, bora>vamos, pro>pra o, pros>pra os, peraí>esperar aí, pera>esperar, xô>deixar eu, né>não é, dum>de um, duma>de uma,
  brigado>obrigado, brigada>obrigado, obrigada>obrigado, okay>ok, oquei>ok, blz>beleza, pfv>por favor, porfavor>por favor,
  denovo>de novo, q>que, oque>o que, xau>tchau, ahã>aham, uhum>aham, desculpe>desculpa, este>esse, isto>isso, deste>desse, neste>nesse`;

/** These would share a stem with "para", which is mostly a preposition, or with "jogar". */
const KEPT_APART = `par>parelha, pares>parelhas, parar>cessar, pare>cessar, jogo>partida, jogos>partidas, joguinho>partida,
  jogada>lance, jogadas>lances`;

export const WORD_FORMS: WordForms = {
  letters: '',
  respellings: [
    '&>e, ×>x, 1>um, 2>dois, 3>três, 4>quatro, 5>cinco, 6>seis, 7>sete, 8>oito, 9>nove',
    ...phrasesIn(REGULAR_VERBS).flatMap(imperativesOf),
    OTHER_ORDERS,
    SPOKEN_FORMS,
    KEPT_APART,
  ].join(', '),
  compoundEnds: '',
  endings: [
    'ões>ão, ns>m, ais>al, ceis>cil, veis>vel, mos>mos, s',
    // "Como", "comida" and "tema" must not become "com" and "tem".
    `amente, mente, ando, endo, indo, mida>mida, ado, ada, ido, ida, amos, emos, imos, aria, eria, aram, ava, íssimo, inho, inha,
      imo>im, ima>im, mo>mo, ma>ma, ar, er, ir, ou, ei, eu, iu, am, a, e, o, i`,
  ],
  synonyms: [
    'sim, aham, afirmativo, positivo, yes',
    'claro, com certeza, certamente, lógico, óbvio, sem dúvida, exato, exatamente, definitivamente, absolutamente',
    'correto, certo, verdade, verdadeiro',
    'incorreto, falso, mentira, equivocado',
    'bom, boa, ótimo, legal, perfeito, excelente, maravilha, beleza, show, joia, bacana, massa, top',
    'tchau, adeus, bye, tchauzinho',
    'falar, dizer, disse, dito, dizendo',
    'conversa, papo',
    'de novo, novamente, outra vez, mais uma vez',
    'ouvir, ouço, escutar',
    'entender, compreender, captar',
    'dica, diquinha, pista, ajudinha, sugestão, colinha',
    'ajudar, socorro, auxílio',
    'virar, desvirar, abrir, aberta, revelar, levantar',
    'carta, peça, casinha, cartão, cartinha',
    'par, parzinho, casal',
    'sobrar, faltar, restar, restante',
    'lembrar, recordar',
    'relógio, cronômetro, timer, contador, temporizador, limite de tempo, contagem regressiva',
    'muito rápido, rápido demais, tão rápido, muito depressa, depressa demais',
    'muito devagar, devagar demais, muito lento, lento demais, tão devagar, muito lenta',
    'devagar, lento, devagarinho, pausadamente',
    'rápido, depressa, ligeiro, acelerar',
    'fácil, simples, moleza',
    'difícil, complicado, puxado',
    'curto, breve, resumido, objetiva, direta',
    'resposta, mensagem, frase',
    'som, barulho, efeitos, efeitos sonoros, ruído, áudio, musiquinha',
    'começar, iniciar',
    'partida, rodada, partidinha',
    'tema, categoria, assunto, baralho',
    'modo, modalidade',
    'ranking, classificação, placar geral, tabela de líderes, pódio',
    'posição, lugar, colocação',
    'pontos, pontuação, placar, score',
    'conquista, troféu, medalha, insígnia',
    'estatísticas, histórico',
    'apagar, excluir, deletar, eliminar',
    'comprar, adquirir',
    'assinatura, passe de temas, premium',
    'custa, preço',
    'momento, momentinho, instante, minutinho, segundinho',
    'esperar, aguardar, aguentar',
    'obrigado, valeu, agradeço, grato',
    'regras, instruções, tutorial',
    'explicar, ensinar',
    'qualquer, aleatória, ao acaso',
    'escolher, selecionar',
    'último, anterior',
    'terminar, encerrar, finalizar, interromper',
    'desligar, desativar, silenciar, desabilitar',
    'ligar, ativar, habilitar',
    'normal, padrão, de sempre',
    'tabuleiro, grade',
    'linha, fileira',
    'ganhar, vencer, vitória',
    'encontrar, achei, achou',
    'ver, vi, viu, visto, vimos',
    'continuar, seguir, prosseguir, retomar',
    'trocar, mudar, alterar',
    'aumentar, subir, sobe',
    'diminuir, abaixar, baixar, reduzir',
    'muito, demais, tão',
    'próximo, seguinte',
    'fase, nível, etapa',
    'clube, liga de amigos',
    'até agora, por enquanto',
    'qual, quais',
  ],
  stopWords: `o, a, os, as, um, uma, uns, umas, eu, me, mim, meu, minha, meus, minhas, você, te, seu, sua, nós, gente, se, ele, ela, esse, essa,
    isso, aquilo, aquele, aquela, aqui, aí, ali, lá, é, são, sou, era, eram, foi, ser, estou, está, estão, estava, estamos, tem, tenho,
    temos, tinha, ter, há, posso, pode, podemos, poderia, podia, quero, quer, queria, gostaria, preciso, vou, vai, vamos, de, do, da, dos,
    das, em, no, na, nos, nas, ao, com, por, pra, para, pelo, pela, ou, mas, que, já, agora, favor, alexa, ah, então, algum, alguma,
    pouco, pouquinho, dar, fazer, saber, ainda, também, mesmo, coisa, sobre, só, desse, dessa, nesse, nessa, hein`,
  negators: 'não, nem, nunca, jamais',
  courtesies: `por favor, por gentileza, alexa, ei, ô, oh, ah, eh, hum, hmm, ai, olha, então, agora, e, ok, desculpa, foi mal, se puder,
    (pra|para) (mim|gente|a gente|nós), um pouco, um pouquinho, meu (bem|amor|filho), querida, amiga, moça, cara, mano, poxa, nossa, viu, hein,
    faz favor, na verdade`,
  particles: 'aí, então, mesmo, hein',
  softeners: `(você|) (pode|poderia|podia|consegue), será que (você pode|dá pra|dá para|posso), (eu|) (posso|quero|queria|prefiro|preciso|desejo),
    (eu|) (gostaria|preciso) de, (a gente|) (pode|quer), (podemos|queremos|vamos), (eu|) vou, (eu|) estou (a fim de|com vontade de|querendo),
    dá (pra|para), tem como, que tal, (eu|) acho que, é possível, (é|está na) hora de, (eu|) (quero|queria|preciso) que (você|),
    (eu|) (quero|queria|gostaria de) saber, me (diz|fala|conta), (você|) pode me (dizer|falar), deixa eu, talvez`,
  conjunctions: 'mas, e, só que, porém, porque, aliás, quer dizer',
  clauseOpeners: 'eu, me dá, você pode, vamos, quero, quantos, quantas, onde, quem, qual',
  binders:
    'não, que, de, se, como, onde, quando, quanto, quantos, quantas, qual, quais, eu, você, sei, lembro, pares, cartas, dicas, tempo',
  askers: 'é, são, era, está, tem, qual, quais, como, quando, onde, quem, quanto, quantos, quantas',
  wishes: 'quero, queria, queremos, prefiro, jogar, partida, tema, modo, tabuleiro',
};
