import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `${capitalized(seat)} entrou no jogo!`,
      leave: (seat) => `Tchau, ${seat}!`,
      skip: (seat) => `${capitalized(seat)} passa a vez.`,
      start: (seat) => `${capitalized(seat)} começa.`,
      help: (seat) => `Vou ajudar ${seat}: quando a outra carta já tiver saído, eu digo onde está.`,
      stopHelping: (seat) => `Agora ${seat} joga sem ajuda.`,
    },
    commands: (seat) => `Você pode dizer “ajudar ${seat}”, “pular ${seat}”, ou que mais alguém quer jogar.`,
    seats: (seats) => say`Estão jogando ${list(seats)}.`,
    twinAt: (twin) => say`A outra está na ${cell(twin)}.`,
    lastPlayersCard: (seat, card) =>
      asking(say`Você quer corrigir a última carta de ${seat}, a ${cell(card)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`Coloco ${seat} nesta partida?`, YES_OR_NO),
      leave: (seat) => asking(`${capitalized(seat)} vai sair da partida?`, YES_OR_NO),
      skip: (seat) => asking(`Pulo a vez de ${seat}?`, YES_OR_NO),
      start: (seat) => asking(`É ${seat} quem começa?`, YES_OR_NO),
      help: (seat) => asking(`Quer que eu ajude ${seat} a achar os pares?`, YES_OR_NO),
      stopHelping: (seat) => asking(`Quer que eu pare de ajudar ${seat}?`, YES_OR_NO),
    },
  },
};
