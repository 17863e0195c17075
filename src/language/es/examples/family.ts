import type { ExamplesOf } from '../../../hearing/examples.ts';

const THE_CARDS = '(las cartas|todas las cartas|el tablero)';
const FIRST = '(primero|antes|antes de empezar|al principio)';

export const FAMILY_EXAMPLES: ExamplesOf<'party' | 'learning'> = {
  hearFirst: [
    `(déjame|quiero|puedo|) (oír|escuchar|aprenderme|conocer) (${THE_CARDS} ${FIRST}|${FIRST} ${THE_CARDS})`,
    `(lee|léeme|léenos|dime|dinos|puedes leer|enséñame) (${THE_CARDS} ${FIRST}|${FIRST} ${THE_CARDS})`,
    '(léeme|lee) (las cartas|todas las cartas)',
    `(léemelas|dímelas|quiero oírlas|puedo oírlas|puedo escucharlas) (todas|) ${FIRST}`,
    `(dime ${FIRST} dónde está (todo|cada carta)|no quiero adivinar)`,
  ],
  heardSoFar: [
    '(qué|cuáles|qué cartas) (he|hemos) ((oído|escuchado|visto) (ya|hasta ahora|)|(destapado|volteado) (ya|hasta ahora))',
    '(qué|cuáles|qué cartas) (ya|) (oí|escuché|vi|conozco|han salido|salieron) (ya|hasta ahora|)',
    '(recuérdame|repasa|repíteme) (lo que|las que|las cartas que) (ya|) (he oído|he escuchado|oí|escuché|han salido|salieron|conozco)',
    'refréscame la memoria',
  ],
  join: [
    '{seat} (también quiere jugar|quiere jugar también|también juega|juega también|se une|se apunta|quiere unirse|quiere entrar|entra al juego|vuelve a jugar)',
    '(puede|podría) (jugar|unirse|entrar) {seat} (también|)',
    '(puede {seat} (jugar|unirse)|que juegue {seat}) (también|)',
    '(añade|agrega|mete|apunta|suma|incluye) a {seat} (a la partida|al juego|en la partida|en el juego)',
    '(un jugador más|somos uno más|se une alguien más)',
    'mi (hij(o|a)|niet(o|a)|herman(o|a)|espos(o|a)|marido|mujer) (también quiere jugar|quiere jugar también|quiere unirse)',
  ],
  leave: [
    '{seat} (se va|se fue|se ha ido|se retira|se sale|lo deja|deja la partida|abandona|tiene que irse|se tiene que ir|se va a dormir|se rinde)',
    '{seat} (ya no juega|no juega más|ya no quiere jugar|no quiere jugar más|ya no va a jugar)',
    '(saca|quita) (a|) {seat} (de la partida|del juego)',
    '(saca a|seguimos sin|sigue sin|continúa sin) {seat}',
  ],
  skip: [
    '(salta|sáltate|saltar|brinca|bríncate) (a|) {seat} (esta vez|este turno|)',
    '(salta|sáltate|pasa) el turno de {seat}',
    '{seat} (pasa|pasa turno|pasa este turno|pierde (el|un|su|este) turno|descansa (un|este) turno|no juega este turno)',
    '(paso turno|paso mi turno|salta (mi|su|este) turno|sáltame)',
  ],
  goFirst: [
    '(empieza|comienza|que empiece|que comience|primero|sale|va primero) {seat}',
    '{seat} (empieza|comienza|va primer(o|a)|primero|quiere empezar|juega primero)',
    '(deja|puede) empezar (a|) {seat}',
  ],
  youGoFirst: [
    '((empieza|empiezas|comienza|comienzas|sales) tú|tú (empiezas|primero|vas primero)|primero tú|después de ti)',
  ],
  helpSeat: [
    '(ayuda|ayúdale|ayudar|puedes ayudar|pónselo fácil|pónselo más fácil) (a|) {seat}',
    '(dale|da) (ayuda|pistas|ventaja|una ayudita) a {seat}',
    '(échale una mano a {seat}|{seat} necesita (ayuda|pistas|ventaja|una ayudita))',
  ],
  stopHelping: [
    '(deja de ayudar|ya no ayudes|no ayudes más|no ayudes|no le ayudes más) (a|) {seat}',
    '(no más|sin) (ayuda|pistas) para {seat}',
    '{seat} (ya no necesita ayuda|no necesita ayuda|puede sol(o|a)|juega sin ayuda)',
    '(deja de ayudar|ya no ayudes)',
  ],
  tally: [
    '(cuál es el|cómo va el|dime el|) (marcador|resultado) (general|global|total)',
    'quién (ha ganado|ganó|lleva) más (partidas|juegos|rondas|veces)',
    '(quién va ganando|cómo vamos) (en total|en partidas|en general)',
    '(cuántas (partidas|veces)|cuántos juegos) (ha ganado|ganó|lleva) ({seat}|cada uno|cada quien)',
  ],
};
