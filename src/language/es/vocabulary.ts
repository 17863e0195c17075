/** The words that fill slots. The model lists them, and the reader finds them in whatever text arrives. */

import type { Vocabulary } from '../../hearing/ear.ts';
import { range } from '../../hearing/terms.ts';
import { inWords } from './numbers.ts';
import { TIME_WORDS } from './time-words.ts';

const ORDINAL_STEMS = `primer segund tercer cuart quint sext séptim octav noven décim undécim duodécim decimotercer
  decimocuart decimoquint decimosext decimoséptim decimoctav decimonoven vigésim`.split(/\s+/);

const COMPANION = `(amig(o|a)|herman(o|a)|hij(o|a)|abuel(o|a)|niet(o|a)|novi(o|a)|espos(o|a)|prim(o|a)|marido|mujer|pareja|madre|padre|mamá|papá)`;

export const VOCABULARY: Vocabulary = {
  difficulties: {
    EASY: `fácil, sencill(o|a), principiante, facilit(o|a); fáciles, sencillit(o|a), simple, básic(o|a), pequeñ(o|a), chic(o|a),
      principiantes, facilísim(o|a), facilon(a|), (el|la|lo) más (fácil|sencill(o|a)), el (nivel|modo|tablero) más (fácil|bajo|sencillo|pequeño),
      la partida más (fácil|sencilla), de iniciación, facilill(o|a), ligerit(o|a), nivel bajo, dificultad (baja|mínima)`,
    MEDIUM:
      'intermedi(o|a), medi(o|a), median(o|a); intermedi(os|as), moderad(o|a), ni fácil ni difícil, (dificultad|nivel) normal',
    HARD: `difícil, expert(o|a), avanzad(o|a), grande; difíciles, complicad(o|a), dur(o|a), expertos, dificilísim(o|a), enorme,
      chung(o|a), complicad(ito|ita|illo|illa), dur(os|as), complicad(os|as), nivel (alto|máximo), dificultad (alta|máxima), máxima dificultad, (el|la|lo) más (difícil|complicad(o|a)), el (nivel|modo|tablero) más (difícil|alto|grande), la partida más difícil`,
  },
  paces: {
    RELAXED: 'relajad(o|a); sin (reloj|tiempo|cronómetro|temporizador|límite de tiempo|límite|prisa|prisas|presión)',
    TIMED: 'contrarreloj, cronometrad(o|a); con (reloj|tiempo|cronómetro|límite de tiempo), contra (el|) reloj',
  },
  resizes: {
    easier: 'más fácil; más (sencill|pequeñ)(o|a), menos difícil',
    harder: 'más difícil; más (grande|complicado|complicada), menos fácil',
  },
  modes: {
    CLASSIC: 'clásic(o|a), individual, en solitario; yo sol(o|a), (de|para) (un jugador|una persona), por mi cuenta',
    MELEE: `duelo, un duelo, contra ti, contigo, contra la máquina; contra alexa, el duelo, con alexa, contra mí, conmigo, tú y yo,
      (tú contra mí|yo contra ti|tú contra yo), (contra|con) (la computadora|la compu|el ordenador|la máquina), mano a mano,
      uno contra uno, cara a cara, te (reto|desafío), retarte, desafiarte, enfrentarme a ti, ganarte, tú también, melé, melee,
      te (echo|juego) una, (los|las) dos juntos, juntos, juntas, (sé|ser|de) mi (rival|oponente|contrincante), si me ganas, te gano, contra vos, competir`,
    GRANDMASTER: `(|contra) (la gran maestra|el gran maestro), gran maestr(o|a); (con|a) (la gran maestra|el gran maestro),
      contra (la maestra|el maestro|la campeona|el campeón)`,
    PARTY: `en grupo, multijugador, con amigos, en familia; grupo, fiesta, por turnos, entre varios, varios jugadores,
      (con|contra) (mis|unos|los|) (amigos|amigas|hijos|niños|nietos|hermanos|cuates), con (mi|la) familia`,
    TWO_PLAYERS: `(con|contra) (un amigo|una amiga); (con|contra) (alguien|otra persona), (con|contra) mi ${COMPANION},
      mi ${COMPANION} y yo, (nosotros|entre) dos`,
    TRIPLES: 'tríos, trío, triples, tercias; ternas, tripletas, tres iguales, grupos de tres, de tres en tres',
    DAILY: `el reto, el desafío; diari(o|a), (reto|desafío|tablero|partida|prueba|puzle|puzzle|misión) (del día|de hoy|diario|diaria|de cada día)`,
    PRACTICE: 'práctica, practicar, entrenamiento; entrenar, calentamiento',
    JOURNEY:
      'viaje, el viaje, mi viaje, la aventura; aventura, (los|por|) niveles, campaña, travesía, recorrido, modo historia',
  },
  terms: {
    scoring: 'sistema de puntos, sistema de puntuación',
    hint: 'pistas',
    sizes: 'tamaños',
    saving: 'guardado',
    slip: 'despiste, despistes, descuido, descuidos; desliz, deslices',
    bonusHint:
      '(pista|pistas) extra, premio diario; pistas extras, (pista|pistas) de regalo, créditos, recompensa diaria',
    charge: 'carga, cargas',
    streak: 'racha, rachas',
    relaxed: 'partida relajada, modo relajado; relajad(o|a)',
    melee: 'duelo, modo duelo',
    grandmaster: 'gran maestr(a|o)',
    party: 'partida en grupo, multijugador; en grupo',
    triples: 'tríos, modo tríos, tercias; trío, triples',
    daily: '(reto|desafío) (del día|diario); reto, desafío',
    practice: 'práctica, modo práctica, partida de práctica',
    journey: 'viaje, niveles; aventura',
    stars: 'estrellas, estrella, tres estrellas',
    gentle: 'modo tranquilo',
    club: 'club, clubes',
  },
  startVerbs:
    'empieza, empezar, empecemos, juega, jugar, juguemos, vamos a jugar, inicia, iniciar, comienza, comenzar, reparte',
  // "Un" is left out: "un nivel fácil" does not ask for level one.
  numbers: {
    words: {
      ...Object.fromEntries(
        [...range(0, 99), ...range(2, 9).map((count) => 100 * count)].map((one) => [one, inWords(one)]),
      ),
      ...Object.fromEntries(
        range(2, 9).map((tens) => [10 * tens + 1, inWords(10 * tens + 1).replace(/uno$/, 'un(o|a|)')]),
      ),
      100: 'cien, ciento',
      1000: 'mil',
      1000000: 'millones, un millón',
    },
    soundAlikes: { 0: 'sero', 1: 'un, una', 6: 'sies' },
    repeats: { 2: 'doble, dos veces', 3: 'triple, tres veces' },
    joiners: 'y',
  },
  times: TIME_WORDS,
  ordinals: ORDINAL_STEMS.map((stem) => `${stem}a, ${stem}o${stem.endsWith('er') ? `; ${stem}` : ''}`),
  places: `(arriba|abajo) a la (izquierda|derecha), (la|) esquina (superior|inferior) (izquierda|derecha),
    (la|) (primera|segunda|tercera|cuarta) (fila|columna), fila (uno|dos|tres|cuatro|cinco|seis|siete|ocho),
    columna (a.|b.|c.|d.|e.|f.|g.|h.|alfa|bravo|charlie|delta|eco|foxtrot|golf|hotel),
    (carta|número) (uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce), nueve, diez, once, doce`,
  givenNames: `María, José, Lucía, Sofía, Martina, Valentina, Camila, Ximena, Paula, Laura, Marta, Sara, Julia, Emma, Elena, Isabel,
    Guadalupe, Lupita, Pilar, Rosa, Teresa, Patricia, Cristina, Andrea, Daniela, Gabriela, Alejandra, Fernanda, Mariana, Valeria,
    Regina, Claudia, Lola, Inés, Ana, Carmen, Dolores, Juan, Pedro, Pablo, Luis, Miguel, Manuel, Javier, Jorge, Jesús, Alejandro,
    Santiago, Mateo, Sebastián, Leo, Lucas, Martín, Álvaro, Adrián, Sergio, Raúl, Ricardo, Roberto, Rafael, Andrés, Pepe, Paco,
    Antonio, Carlos, Daniel, David, Diego, Hugo, Francisco, Fernando, Eduardo, Enrique, Sam, Álex, José Luis, María José,
    Juan Carlos, Ana María, Mamá, Papá, Mami, Papi, Abuela, Abuelo, Abuelita, Abuelito`,
  seats: '(el|al|) jugador #, (la|) jugadora #',
  languages: {
    en: 'inglés; inglesas',
    de: 'alemán; alemanas',
    es: 'español; españolas, castellano',
    fr: 'francés; francesas',
    it: 'italiano; italianas',
    pt: 'portugués; portuguesas',
    ja: 'japonés; japonesas',
    hi: 'hindi',
    other:
      'chino; mandarín, ruso, árabe, coreano, holandés, griego, latín, catalán, euskera, gallego, náhuatl, polaco, turco',
  },
  wordsIn: '(palabras|vocabulario) en #, (palabras|vocabulario) (de|) #',
  last: 'última, último',
  only: '(solo|solamente) (a|los de|), los de, borra solo (a|los de)',
  cardEndings: 's, es',
  by: 'por, x',
  and: 'y',
  units: {
    players: 'jugadores, jugador, jugadoras, personas, participantes, amigos, hijos, hijas, niños, nietos',
    pairs: 'parejas, pareja',
    level: 'nivel, nivel número, etapa, fase',
  },
  meaningless:
    'por favor, ahora, ya, nuev(o|a), otr(o|a), normal, rápid(o|a), divertid(o|a), memoria, memorama, cartas, más',
  the: 'la',
};
