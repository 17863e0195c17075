import type { ExamplesOf } from '../../../hearing/example-shape.ts';
import type { StartIntent } from '../../../hearing/intent-names.ts';

const A_GAME = '(una partida|un juego)';
const A_NEW_GAME = '(una partida nueva|una nueva partida|un juego nuevo|un nuevo juego)';
const WITH_THEME = '(con {theme}|de {theme}|)';
const PAIRS = '{pairs} (parejas|pares)';
const MAKE_IT = '(hazlo|ponlo|ponla|que sea|algo|uno|una|un nivel|un tablero|una partida|un juego|)';

export const START_EXAMPLES: ExamplesOf<StartIntent> = {
  LetsPlayIntent: [
    '(jugar|juega|juguemos|jugamos|a jugar|vamos a jugar|quiero jugar|empezar|empieza|empecemos|empezamos|comenzar|comienza|comencemos|iniciar|inicia|arranca)',
    '(reparte|vamos a empezar|list(o|a) para jugar|estoy list(o|a) para jugar|que empiece el juego|tengo ganas de jugar)',
    `(quiero jugar|quiero|jugamos|echamos|echemos|hagamos|nos echamos|) (${A_GAME}|una partidita)`,
  ],
  NewGameIntent: [
    `(empieza|empezar|empecemos|juega|jugar|juguemos|vamos a jugar|inicia|iniciar|comienza|comenzar) (${A_GAME}|${A_NEW_GAME})`,
    '(empieza|empezar|inicia|iniciar|comienza|comenzar) (partida|juego|el juego|la partida|nueva partida|nuevo juego)',
    `(nueva partida|partida nueva|nuevo juego|juego nuevo|${A_NEW_GAME}|la nueva|reparte las cartas)`,
  ],
  // Every one has {verb}, which is how "no empieces una partida difícil" can be told from an order.
  StartGameIntent: [
    `{verb} ${A_GAME} ({difficulty}|{size}|de {size}|{pace}|{difficulty} {pace}|{pace} {difficulty}) ${WITH_THEME}`,
    `{verb} (${A_NEW_GAME}|partida|juego) {difficulty} (con {theme}|)`,
    `{verb} (${A_GAME}|${A_NEW_GAME}) (con {theme}|de {theme}|{mode}|de {mode})`,
    `{verb} ${A_GAME} (en|en modo|en nivel|de nivel|de dificultad) {difficulty} (con {theme}|)`,
    `{verb} ${A_GAME} ({difficulty} {mode}|{difficulty} de {mode}|{mode} con {theme}|de {theme} {difficulty}|de ${PAIRS}|con ${PAIRS})`,
    `{verb} ${A_GAME} ({difficulty}|) (para {players}|(para|de|con) {players} (jugadores|personas))`,
  ],
  LoneWordIntent: [
    '({difficulty}|{theme}|{size}|{mode}|{pace})',
    '(modo|partida|juego|una partida|un juego) ({difficulty}|{pace}|{mode}|de {theme}|con {theme})',
    `(nivel|el nivel|dificultad|el|la|una|uno|en|algo|tablero|un tablero|nueva partida|nuevo juego) {difficulty}`,
    `(una partida|un juego) {difficulty} (con|de) {theme}`,
    '(juega|jugar|juguemos|empieza|empezar|pon|ponme|cambia a|dame|quiero|vamos con) ({difficulty}|{theme}|{mode})',
    '(juega|jugar|juguemos|empieza|) (con {theme}|en {difficulty} con {theme}|{difficulty} con {theme}|{theme} en {difficulty})',
    '(juega|jugar|juguemos|empieza|ponlo|ponla) (en|en modo|en nivel) {difficulty}',
    '(juega|jugar|juguemos) (a|al|a los|el modo|en modo) {mode}',
    `(juega|jugar|empieza|un tablero de|tablero de) {size} (con {theme}|)`,
    `(juega|jugar|empieza) {mode} (en {difficulty}|con {theme}|en {difficulty} con {theme}|{size}|con ${PAIRS})`,
    '(el de|la de|el tema|el tema de|tema|con el tema de|con las cartas de|con los|con las|los|las) {theme}',
    '(hazlo|ponlo|que sea) {difficulty}',
    '({theme}|{difficulty}) esta vez',
    '(juega con|jugar con|para|somos|modo|) {players} (jugadores|personas)',
    '(somos|jugamos|partida para|juego para|una partida para) {players}',
    `(juega con|jugar con|juguemos con|practica con|empieza con|con|) ${PAIRS} (de {theme}|)`,
    '(juega|jugar|empieza|repite|vamos a|ve a|) (el nivel {level}|el {level} nivel)',
    '(ve al|ir al|vamos al|vuelve al|) nivel {level}',
    '(quiero|queremos|puedo|vamos a) jugar ({mode}|con {theme}|en {difficulty})',
    '{mode} (queremos jugar|vamos a jugar)',
    '(jugamos|echamos|echemos|hagamos|juguemos) (una partida|una|) ({mode}|{difficulty}|con {theme})',
    '(pónmelo|pónmela|ponme una|ponme la|ponme algo|dame una|dame la|échame una|hazme una|vamos con una|vamos con la|a por la|a por una|hoy toca|toca una|me atrevo con la|una de las|quiero una|quiero algo) {difficulty}',
    '(a ver|) {mode} a una partida',
    'a ver {mode}',
    '(quieres jugar|juegas|te atreves) {mode}',
    '(quiero|ponme|dame|empieza|) (una|una partida|un juego) (muy|bien|súper|que sea|de) {difficulty}',
    '(quiero probar|probemos|prueba|a ver|métele) (la|el|una|) {difficulty}',
  ],
  DailyChallengeIntent: [
    '(juega|jugar|juguemos|empieza|empezar|haz|hacer|dame|pon|ponme|) (el|) (reto|desafío) (del día|diario|de hoy)',
    '(juega|jugar|) (la partida|el juego|el tablero) (del día|de hoy)',
    '(cuál es el|jugar al|juega al|vamos con el) (reto|desafío) (del día|diario|de hoy)',
    '(enséñame|muéstrame|quiero|quiero hacer|a por|toca|abre) el (reto|desafío) (del día|diario|de hoy)',
    '(qué (reto|desafío) (hay|toca|tienes) hoy|qué toca hoy|hay reto hoy)',
  ],
  PlayAgainIntent: [
    '(jugar|juega|juguemos|jugamos|vamos a jugar|vamos) (otra vez|de nuevo|otra|otra partida|otro juego|una más)',
    '(otra|otra partida|otro juego|otra ronda|una partida más|una más|otra más|va otra|echamos otra|revancha|la revancha|quiero la revancha|volver a jugar|volvamos a jugar|reparte otra vez)',
    '(otra|otra vez|de nuevo|otra partida|juega otra vez|jugar de nuevo) (pero|) (con {theme}|en {difficulty}|{difficulty}|{pace})',
    '(vamos a echar|nos echamos|nos aventamos|échate|ponme|dale|hacemos|vamos con|a por) otra',
    '((vuelve a|volver a) repartir|(volver a|quiero volver a) intentarlo|repetimos|una nueva|otra y ya|la última y (ya|nos vamos))',
    '(otro tablero|un tablero nuevo|un nuevo tablero)',
  ],
  NextLevelIntent: [
    '(el|juega el|vamos al|pasa al|pasar al|ir al|al|) (siguiente nivel|próximo nivel|nivel siguiente|nivel que sigue)',
    '(continúa|continuar|sigue|seguir|sigue con|seguir con|retoma) (el|mi) viaje',
    '(el que sigue|otro nivel|(pasa|pasar|pasemos|avanza|avanzar) de nivel|(vamos|pasa|pasemos) al (siguiente|próximo|que sigue)|(a por|vamos con) el (siguiente|próximo))',
  ],
  EasierIntent: [
    `${MAKE_IT} (más fácil|más sencill(o|a)|más pequeñ(o|a)|más chico|menos difícil|menos complicado|no tan difícil)`,
    '(con|juega con|pon|) menos (cartas|parejas|pares)',
    '(baja|bajar|reduce|bájale a|disminuye) (la dificultad|el nivel)',
    '(baja de nivel|bájale|menos dificultad|un nivel menos|simplifícalo|pónmelo más fácil|(son|hay) demasiadas cartas|son muchas cartas|el tablero es (muy|demasiado) grande)',
  ],
  HarderIntent: [
    `${MAKE_IT} (más difícil|más complicad(o|a)|más grande|más duro|menos fácil)`,
    '(con|juega con|pon|) más (cartas|parejas|pares)',
    '(sube|subir|aumenta|súbele a) (la dificultad|el nivel)',
    '(esto es|es|está|estuvo|fue|ha sido|) (muy|demasiado) (fácil|sencillo)',
    '(sube de nivel|súbele|más dificultad|un nivel más|complícalo|pónmelo más difícil|qué fácil|está chupado|ponme a prueba|un reto mayor|más reto)',
  ],
  ModesIntent: [
    'qué hay de nuevo hoy',
    '(a qué|qué|a qué más|qué más) (puedo|podemos|se puede) jugar',
    '(qué|qué otros|cuáles) (modos|modos de juego|juegos|tipos de juego|tipos de partida) (hay|tienes|existen)',
    '(los|cuáles son los|lista de|) (modos|modos de juego)',
    '(qué (opciones|dificultades) (hay|tienes)|opciones|menú|qué más hay|qué más tienes|qué sabes hacer|qué puedes hacer|otra cosa|algo diferente|otras formas de jugar|hay otros juegos)',
  ],
  ThemesIntent: [
    '(los|lista de|lista los|dime los|cuáles son los|) temas',
    '(qué|qué otros|cuáles) (temas|categorías|tipos de cartas) (hay|tienes|existen|puedo elegir|están disponibles|)',
    '(cambia|cambiar) (de|el) tema',
    '(otro tema|otras cartas|un tema diferente|hay otros temas|tienes otros temas|con qué (temas|cartas|) puedo jugar|hay algo además de {theme})',
  ],
  ExplainIntent: [
    '(qué es|qué son|qué significa|explícame|cómo funciona|cómo funcionan) (el|la|los|las|un|una|) {term}',
    '(qué quiere decir|cómo consigo|cómo se ganan las|cómo se juega al|para qué sirve la|para qué sirven las|en qué consiste el|quién es la|háblame del) {term}',
    '(qué es|qué significa|explícame|cómo consigo|cómo se consigue|cómo desbloqueo) (el logro|) {achievement}',
    '(qué es el tema|cómo funciona el tema) {theme}',
  ],
  ExplainSlipsIntent: ['qué (es un|cuenta como) (despiste|descuido)', 'qué son los (despistes|descuidos)'],
  ExplainScoringIntent: [
    'cómo (funcionan|se calculan|se ganan|se cuentan) los puntos',
    '(cómo consigo (más|) puntos|cómo se puntúa|explícame los puntos)',
  ],
  ExplainHintsIntent: ['(cuánto cuesta una pista|qué es una pista|cómo funciona una pista|las pistas quitan puntos)'],
  ExplainSizesIntent: [
    '(qué tamaño tiene el {difficulty}|qué tamaños hay|qué diferencia hay entre fácil e intermedio)',
  ],
  ExplainSavingIntent: ['(se guarda (la|mi) partida|qué pasa si lo dejo)'],
};
