import type { ApiSentences } from '../sentences/api.ts';
import { gridName, groupsOn } from './grammar.ts';

export const API_SENTENCES: ApiSentences = {
  api: {
    noPlayer: 'Esta requisição não identifica quem joga.',
    otherSite: 'Este servidor só atende a localhost, e a nenhum outro site.',
    noRoute: (listedAt) => `Essa rota não existe. A lista está em ${listedAt}.`,
    bug: 'Algo deu errado.',
    unreachable: 'Não foi possível acessar o jogo. Tente de novo.',
    uncertain:
      'Não foi possível acessar o jogo, e a ação pode ou não ter sido aplicada. Repita com a mesma Idempotency-Key.',
    tooLarge: (kilobytes) => `body passa de ${kilobytes} KB.`,
    malformed: {
      notJson: (field) => `${field} não é um JSON válido.`,
      cutShort: (field) => `${field} chegou incompleto.`,
      notAnObject: (field) => `${field} deve ser um objeto JSON.`,
      notText: (field) => `${field} deve ser um texto.`,
      notTrueOrFalse: (field) => `${field} deve ser true ou false.`,
      notAWholeNumber: (field) => `${field} deve ser um número inteiro.`,
      notFromOne: (field) => `${field} deve ser um número inteiro a partir de 1.`,
    },
    notOneOf: (field, values) => `${field} deve ser um destes: ${values}.`,
    clockRanOn: 'O relógio continuou correndo na sua ausência, e isso levou os seus pontos.',
    levelIsFixed: 'O tabuleiro e o tema de uma fase não mudam.',
    nearestBoard: (layout) => `O mais próximo é ${gridName(layout)}, com ${groupsOn(layout)}.`,
    club: {
      code: (code) => `O código do seu clube é ${code}.`,
      none: 'Você não está em nenhum clube.',
      inAnotherClub: 'Você está em outro clube. Para trocar, saia dele primeiro.',
      badCode: 'Esse não é um código de clube. Confira os oito dígitos.',
      clubFull: (most) => `Esse clube está lotado, com ${most} membros.`,
      nicknamed: (member, nickname) => `${member} agora é ${nickname}. Só você vê esse apelido.`,
      badName: (mostLetters) => `Um apelido tem de 1 a ${mostLetters} letras.`,
      noSuchMember: 'Ninguém mais no seu clube tem esse id.',
    },
  },
};
