import type { DeviceWords } from '../device-words.ts';

const OPEN = '(abrir|abre|abra|iniciar|inicia|inicie|começar|jogar|vamos jogar|usar|)';
const ASK = '(perguntar|pergunte|pergunta|pedir|peça|pede) (ao|para o|pro)';
const SKILL = '(o|a skill|o jogo|) {name}';

export const DEVICE_WORDS: DeviceWords = {
  wakeWords: ['(alexa|amazon|echo,)'],
  launches: [`${OPEN} ${SKILL} (por favor|agora|)`],
  oneShots: [`${OPEN} ${SKILL} (e|para|) {request}`, `${ASK} {name} (para|pra|) {request}`],
  exits: ['(sair|saia)'],
  agreements: ['(sim|claro|pode|pode ser|quero|ok|tá bom) (por favor|)'],
};
