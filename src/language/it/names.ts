import type { Difficulty } from '../../engine/game/difficulty.ts';
import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import type { DisplayName } from '../../engine/player/account.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { capitalized, toText } from '../speech.ts';
import { difficultyName, list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

const ADJECTIVES = `Abile Agile Audace Saltellante Coraggioso Spensierato Brillante Vispo Calmo Prudente Allegro Astuto
  Cosmico Tenero Curioso Intrepido Elegante Gagliardo Splendido Entusiasta Sincero Impavido Festoso Amichevole Galante
  Gentile Gioviale Dorato Grazioso Felice Tenace Premuroso Onesto Ottimista Brioso Simpatico Gioioso Attento Generoso
  Vivace Leale Fortunato Placido Ballerino Possente Scattante Nobile Paziente Pacifico Giocoso Deciso Cortese Fiero
  Silenzioso Radioso Argentato Sveglio Veloce Grintoso Costante Solare Rapido Ordinato Fedele Canterino Eroico Saggio
  Arguto Frizzante Geniale`.split(/\s+/);

/** None is a card or an insult. Those that end in -a are feminine, as are the few that are listed after. */
const CREATURES = `Albatro Gazza Antilope Armadillo Tasso Segugio Bisonte Pantera Canarino Camoscio Ghepardo Ermellino
  Procione Levriero Condor Coyote Grillo Colomba Aquila Airone Alce Falco Furetto Fringuello Coccinella Gazzella Geco
  Storione Criceto Sparviero Cicogna Colibrì Ibis Stambecco Giaguaro Gheppio Gabbiano Castoro Allodola Lemure Leopardo
  Germano Lince Rondine Marmotta Suricato Capriolo Usignolo Gattopardo Nibbio Struzzo Lontra Gufo Ornitorinco Pony
  Cardellino Picchio Corvo Renna Pettirosso Salamandra Passerotto Scoiattolo Cigno Bassotto Tucano Daino Camaleonte
  Scricciolo Volpe`.split(/\s+/);
const FEMININE = /a$|^(Antilope|Lince|Rondine|Volpe)$/;

function player(name: DisplayName): string {
  const [creature = '', adjective = ''] = [CREATURES[name.creature], ADJECTIVES[name.adjective]];
  return `${creature} ${FEMININE.test(creature) ? adjective.replace(/o$/, 'a') : adjective}`;
}

const recall = (difficulty: Difficulty): Names['achievements']['recallE'] => ({
  name: `Memoria Totale ${capitalized(difficultyName(difficulty))}`,
  description: `Vinci una partita ${difficultyName(difficulty)} senza sviste né indizi`,
});

export const NAMES: Names = {
  language: 'it',
  languages: {
    en: 'inglese',
    de: 'tedesco',
    es: 'spagnolo',
    fr: 'francese',
    it: 'italiano',
    pt: 'portoghese',
    ja: 'giapponese',
    hi: 'hindi',
  },
  themes: THEME_NAMES,
  player,
  // No name tells its holder's gender.
  achievements: {
    wins1: { name: 'Buona la Prima', description: 'Vinci una partita' },
    wins10: { name: 'Ormai di Casa', description: 'Vinci 10 partite' },
    wins50: { name: 'Vecchia Guardia', description: 'Vinci 50 partite' },
    wins100: { name: 'Cento di Queste', description: 'Vinci 100 partite' },
    winM: { name: 'Salto di Qualità', description: 'Vinci una partita media' },
    winH: { name: 'In Vetta', description: 'Vinci una partita difficile' },
    pairs50: { name: 'Cupido', description: 'Trova 50 coppie' },
    pairs250: { name: 'Collezionista', description: 'Trova 250 coppie' },
    pairs1k: { name: 'Roba da Museo', description: 'Trova 1000 coppie' },
    perfect: { name: 'Memoria di Ferro', description: 'Vinci senza un solo errore' },
    fast: { name: 'In un Lampo', description: 'Vinci in meno di 30 secondi' },
    fastM: { name: 'Mente Svelta', description: 'Vinci una partita media in meno di 2 minuti' },
    fastH: { name: 'A Tutta Birra', description: 'Vinci una partita difficile in meno di 150 secondi' },
    run3: { name: 'Tripletta', description: 'Trova 3 coppie di fila e vinci' },
    run5: { name: 'Cinquina', description: 'Trova 5 coppie di fila e vinci' },
    run10: { name: 'Inarrestabile', description: 'Trova 10 coppie di fila e vinci' },
    world: {
      name: 'Giramondo',
      description: `Vinci con ${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}`,
    },
    tour: { name: 'Gran Turismo', description: 'Vinci con tutti i temi tranne Suoni, Abbinamenti e Parole' },
    recallE: recall('EASY'),
    recallM: recall('MEDIUM'),
    recallH: recall('HARD'),
    lv5: { name: 'In Cammino', description: 'Supera 5 livelli del viaggio' },
    lv20: { name: 'Capolinea', description: 'Supera tutti i 20 livelli del viaggio' },
    st30: { name: 'Notte di San Lorenzo', description: 'Conquista 30 stelle nel viaggio' },
    st60: { name: 'Firmamento', description: 'Conquista tutte le 60 stelle del viaggio' },
    day3: { name: 'Prime Radici', description: 'Completa la sfida del giorno per 3 giorni di fila' },
    day7: { name: 'Settimana Perfetta', description: 'Completa la sfida del giorno per 7 giorni di fila' },
    day30: { name: 'Appuntamento Fisso', description: 'Completa la sfida del giorno per 30 giorni di fila' },
  },
};
