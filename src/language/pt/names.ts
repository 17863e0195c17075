import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import type { DisplayName } from '../../engine/player/account.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

/** One in -o has a feminine in -a, and the others do not change. */
const ADJECTIVES = `Ágil Alegre Amável Animado Astuto Atento Audaz Bacana Bondoso Brilhante Calmo Caprichoso Carinhoso
  Charmoso Contente Cordial Corajoso Cósmico Criativo Curioso Decidido Destemido Discreto Divertido Dourado Elegante
  Engenhoso Esperto Estiloso Faceiro Feliz Festeiro Fiel Firme Forte Generoso Genial Gentil Gracioso Heroico Honesto
  Ilustre Imbatível Incrível Inspirado Jovial Leal Ligeiro Luminoso Mágico Maneiro Nobre Otimista Ousado Paciente
  Pacífico Pontual Prateado Prudente Radiante Risonho Sábio Sagaz Sereno Simpático Sincero Sortudo Talentoso Valente
  Veloz`.split(/\s+/);

/** None is a card of any theme, or an insult in Brazil, as many animals are. Those in -a are feminine. */
const CREATURES = `Abelha Águia Albatroz Alce Alpaca Andorinha Antílope Arara Ariranha Beija-flor Bem-te-vi Bisão Boto
  Búfalo Calopsita Camaleão Canário Capivara Carcará Cardeal Castor Cegonha Chinchila Cigarra Cisne Coiote Colibri
  Condor Coruja Cotovia Cutia Esquilo Faisão Falcão Foca Formiga Furão Gaivota Garça Gavião Grilo Guepardo Hamster
  Iguana Jabuti Jacaré Jaguatirica Joaninha Lêmure Leopardo Lince Lontra Marmota Onça Pantera Pardal Pônei Quati
  Raposa Rena Rouxinol Sabiá Sagui Salamandra Seriema Suricato Tamanduá Tatu Tuiuiú Vaga-lume`.split(/\s+/);

function player(name: DisplayName): string {
  const [creature = '', adjective = ''] = [CREATURES[name.creature], ADJECTIVES[name.adjective]];
  return `${creature} ${creature.endsWith('a') ? adjective.replace(/o$/, 'a') : adjective}`;
}

export const NAMES: Names = {
  language: 'pt',
  languages: {
    en: 'inglês',
    de: 'alemão',
    es: 'espanhol',
    fr: 'francês',
    it: 'italiano',
    pt: 'português',
    ja: 'japonês',
    hi: 'hindi',
  },
  themes: THEME_NAMES,
  player,
  achievements: {
    wins1: { name: 'Memória Desperta', description: 'Vença uma partida' },
    wins10: { name: 'Gente de Casa', description: 'Vença 10 partidas' },
    wins50: { name: 'Velha Guarda', description: 'Vença 50 partidas' },
    wins100: { name: 'Nota Cem', description: 'Vença 100 partidas' },
    winM: { name: 'Um Degrau Acima', description: 'Vença uma partida média' },
    winH: { name: 'Topo da Montanha', description: 'Vença uma partida difícil' },
    pairs50: { name: 'Cupido', description: 'Ache 50 pares' },
    pairs250: { name: 'Álbum Cheio', description: 'Ache 250 pares' },
    pairs1k: { name: 'Acervo de Museu', description: 'Ache 1000 pares' },
    perfect: { name: 'Memória Impecável', description: 'Vença sem errar nenhuma vez' },
    fast: { name: 'Memória Relâmpago', description: 'Vença em menos de 30 segundos' },
    fastM: { name: 'Raciocínio Rápido', description: 'Vença uma partida média em menos de 2 minutos' },
    fastH: { name: 'Corrida Contra o Tempo', description: 'Vença uma partida difícil em menos de 150 segundos' },
    run3: { name: 'Pede Música', description: 'Acerte 3 pares seguidos e vença' },
    run5: { name: 'Esquentando', description: 'Acerte 5 pares seguidos e vença' },
    run10: { name: 'Pegando Fogo', description: 'Acerte 10 pares seguidos e vença' },
    world: {
      name: 'Pé na Estrada',
      description: `Vença com ${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}`,
    },
    tour: { name: 'Volta ao Mundo', description: 'Vença em todos os temas, fora Sons, Combinações e Palavras' },
    recallE: { name: 'Memória Total no Fácil', description: 'Vença uma partida fácil sem deslize e sem dica' },
    recallM: { name: 'Memória Total no Médio', description: 'Vença uma partida média sem deslize e sem dica' },
    recallH: { name: 'Memória Total no Difícil', description: 'Vença uma partida difícil sem deslize e sem dica' },
    lv5: { name: 'Primeiros Passos', description: 'Conclua 5 fases da jornada' },
    lv20: { name: 'Linha de Chegada', description: 'Conclua as 20 fases da jornada' },
    st30: { name: 'De Olho no Céu', description: 'Ganhe 30 estrelas na jornada' },
    st60: { name: 'Céu Estrelado', description: 'Ganhe as 60 estrelas da jornada' },
    day3: { name: 'Criando Raízes', description: 'Termine o desafio do dia 3 dias seguidos' },
    day7: { name: 'Semana Perfeita', description: 'Termine o desafio do dia 7 dias seguidos' },
    day30: { name: 'Força do Hábito', description: 'Termine o desafio do dia 30 dias seguidos' },
  },
};
