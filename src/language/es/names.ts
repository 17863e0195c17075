import type { Difficulty } from '../../engine/game/difficulty.ts';
import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import type { DisplayName } from '../../engine/player/account.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { withCardsRenamed } from '../names.ts';
import { capitalized, toText } from '../speech.ts';
import { counted, difficultyName, gameOn, inARow, list } from './grammar.ts';
import type { Region } from './regions.ts';
import { THEME_NAMES } from './themes.ts';

const ADJECTIVES = `Capaz Ágil Audaz Saltarín Valiente Risueño Brillante Vivaz Sereno Prudente Alegre Astuto Cósmico
  Tierno Curioso Intrépido Elegante Gallardo Deslumbrante Entusiasta Sincero Invencible Festivo Amistoso Galante Gentil
  Jovial Dorado Grácil Feliz Tenaz Servicial Honesto Optimista Viajero Simpático Dichoso Atento Amable Dinámico Leal
  Afortunado Apacible Bailarín Poderoso Hábil Noble Paciente Pacífico Juguetón Decidido Cortés Soñador Silencioso
  Radiante Plateado Sagaz Veloz Aventurero Constante Luminoso Raudo Ordenado Fiel Cantarín Heroico Sabio Ingenioso
  Chispeante Genial`.split(/\s+/);

/** None is a card, or an insult in either region. Those that end in -a are the feminine ones. */
const CREATURES = `Albatros Alpaca Antílope Armadillo Tejón Sabueso Bisonte Pantera Quetzal Caribú Guepardo Chinchilla
  Mapache Mastín Cóndor Coyote Grillo Paloma Águila Garza Ciervo Halcón Hurón Pinzón Luciérnaga Gacela Iguana Salmón
  Hámster Gavilán Cigüeña Colibrí Ibis Búfalo Jaguar Golondrina Gaviota Castor Alondra Lémur Leopardo Ánade Lince
  Urraca Marmota Suricata Alce Ruiseñor Ocelote Ajolote Avestruz Nutria Búho Ornitorrinco Poni Frailecillo Jilguero
  Cuervo Reno Petirrojo Salamandra Gorrión Ardilla Cisne Galgo Tucán Vicuña Camaleón Mirlo Yak`.split(/\s+/);

const inFeminine = (adjective: string): string =>
  adjective.replace(/o$/, 'a').replace(/dor$/, 'dora').replace(/ín$/, 'ina').replace(/ón$/, 'ona');

function player(name: DisplayName): string {
  const [creature = '', adjective = ''] = [CREATURES[name.creature], ADJECTIVES[name.adjective]];
  return `${creature} ${creature.endsWith('a') ? inFeminine(adjective) : adjective}`;
}

/** No name tells its holder's gender. */
function achievementsIn({ pair, miss, slip }: Region): Names['achievements'] {
  const find = (pairs: number): string => `Encuentra ${counted(pairs, pair)}`;
  const run = (pairs: number): string => `Acierta ${inARow(pairs, pair)} y gana`;
  const recall = (difficulty: Difficulty) => ({
    name: `Memoria Total en ${capitalized(difficultyName(difficulty))}`,
    description: `Gana una ${gameOn(difficulty)} sin ${slip.many} ni pistas`,
  });
  return {
    wins1: { name: 'Memoria Despierta', description: 'Gana una partida' },
    wins10: { name: 'De la Casa', description: 'Gana 10 partidas' },
    wins50: { name: 'Vieja Guardia', description: 'Gana 50 partidas' },
    wins100: { name: 'Centenario', description: 'Gana 100 partidas' },
    winM: { name: 'Un Paso Adelante', description: 'Gana una partida intermedia' },
    winH: { name: 'En la Cima', description: 'Gana una partida difícil' },
    pairs50: { name: 'Cupido', description: find(50) },
    pairs250: { name: 'Coleccionista', description: find(250) },
    pairs1k: { name: 'Pieza de Museo', description: find(1000) },
    perfect: { name: 'Memoria Impecable', description: `Gana sin un solo ${miss.one}` },
    fast: { name: 'Como un Rayo', description: 'Gana en menos de 30 segundos' },
    fastM: { name: 'Mente Ágil', description: 'Gana una partida intermedia en menos de 2 minutos' },
    fastH: { name: 'A Toda Máquina', description: 'Gana una partida difícil en menos de 150 segundos' },
    run3: { name: 'Triplete', description: run(3) },
    run5: { name: 'Entrando en Calor', description: run(5) },
    run10: { name: 'Imparable', description: run(10) },
    world: {
      name: 'Trotamundos',
      description: `Gana con ${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}`,
    },
    tour: { name: 'La Gran Gira', description: 'Gana con todos los temas menos Sonidos, Inseparables y Palabras' },
    recallE: recall('EASY'),
    recallM: recall('MEDIUM'),
    recallH: recall('HARD'),
    lv5: { name: 'En Camino', description: 'Supera 5 niveles del viaje' },
    lv20: { name: 'Fin del Trayecto', description: 'Supera los 20 niveles del viaje' },
    st30: { name: 'Lluvia de Estrellas', description: 'Consigue 30 estrellas en el viaje' },
    st60: { name: 'Cielo Estrellado', description: 'Consigue las 60 estrellas del viaje' },
    day3: { name: 'Echando Raíces', description: 'Termina el reto del día 3 días seguidos' },
    day7: { name: 'Semana Redonda', description: 'Termina el reto del día 7 días seguidos' },
    day30: { name: 'Animal de Costumbres', description: 'Termina el reto del día 30 días seguidos' },
  };
}

export const namesIn = (region: Region): Names => ({
  language: 'es',
  languages: {
    en: 'inglés',
    de: 'alemán',
    es: 'español',
    fr: 'francés',
    it: 'italiano',
    pt: 'portugués',
    ja: 'japonés',
    hi: 'hindi',
  },
  themes: withCardsRenamed(THEME_NAMES, region.cards),
  achievements: achievementsIn(region),
  player,
});
