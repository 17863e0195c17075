import type { ExamplesOf } from '../../../hearing/examples.ts';

const TELL = '(dime|léeme|dame|muéstrame|enséñame|ver|cuáles son|)';
const SPEAK = '(habla|hablar|ve|dilo|)';
const SOUNDS = '(los sonidos|el sonido|sonidos|sonido|los efectos|los efectos de sonido|los ruidos|la música)';
const GENTLE = 'modo (tranquilo|suave)';
const NATO = '(alfabeto fonético|alfabeto radiofónico|alfabeto de la otan)';
const BOARD = '(clasificación|tabla de posiciones|tabla de líderes|tabla de clasificación|ranking)';
const THE_BOARD = '(la clasificación|la tabla de posiciones|la tabla de líderes|la tabla|el ranking)';
const PASS = '(la suscripción|el pase de temas)';

export const SETTING_EXAMPLES: ExamplesOf<'setting'> = {
  alwaysUse: [
    '(usa siempre|siempre usa|usar siempre|pon siempre|juega siempre con|jugar siempre con|siempre con|siempre) {theme}',
    '(juega siempre|jugar siempre|empieza siempre|ponlo siempre|siempre) (en|) {difficulty}',
    '(cambia|pon) (el tema|mi tema|mi tema favorito) (a|en) {theme}',
    'mi tema (favorito|preferido) es {theme}',
    '({theme}|{difficulty}) (siempre|por defecto|de ahora en adelante|a partir de ahora)',
  ],
  shorter: [
    '(habla menos|hablar menos|sé breve|sé más breve|más breve|más corto|breve|modo breve|menos palabras|menos detalle|menos detalles|abrevia|resume)',
    '(respuestas|frases|mensajes) (más|) (cortas|breves)',
    '(hablas (mucho|demasiado)|no hables tanto|deja de hablar tanto|no expliques tanto|no te enrolles|no digas tanto|te enrollas mucho)',
    '((ve|) al grano|menos (rollo|charla|explicaciones|choro|plática)|sin (tanto rollo|explicaciones|rodeos)|di solo lo justo|solo lo (básico|esencial))',
  ],
  expert: [
    '(activa el|pon el|cambia al|usa el|) modo (experto|experta|profesional)',
    '(di|dime) solo (la carta|las cartas|el nombre|el nombre de la carta)',
    '(solo (la carta|el nombre de la carta)|lo más (breve|corto) posible|las respuestas más cortas)',
    '(deja de preguntarme qué carta|no repitas la casilla|no me preguntes cada vez)',
  ],
  moreDetail: [
    '(dame|con|) más (detalle|detalles)',
    'respuestas (largas|más largas|completas|detalladas)',
    '(habla más|explica más|explícame más|más explicaciones)',
  ],
  normalDetail: [
    '(respuestas normales|detalle normal|vuelve a las respuestas normales)',
    '(quita el|desactiva el|sal del) modo experto',
  ],
  natoOn: [
    `(usa el|activa el|) ${NATO}`,
    '(usa palabras para las letras|di las letras con palabras|deletrea con palabras)',
  ],
  natoOff: [
    `(quita el|desactiva el|no uses el|sin) ${NATO}`,
    '(usa letras normales|letras normales|di solo las letras|solo letras|usa solo letras)',
  ],
  soundsOn: [
    `(activa|activar|enciende|prende|vuelve a poner) ${SOUNDS}`,
    '(pon los sonidos|pon el sonido|sonidos activados|que vuelvan los sonidos)',
  ],
  soundsOff: [
    `(quita|quitar|apaga|apagar|desactiva|desactivar|silencia|fuera|no quiero|no me gustan|me molestan) ${SOUNDS}`,
    '(sin|no más|basta de|nada de|juega sin) (sonido|sonidos|efectos|ruidos|ruiditos|música)',
    '(sonidos desactivados|modo silencioso|deja de hacer ruidos|no hagas ruidos)',
  ],
  gentleOn: [
    `(activa el|activar el|activar|pon el|usa el|cambia al|juega en|) ${GENTLE}`,
    'modo (para niños|para mayores|infantil)',
    '(ponlo|algo|jugar|un juego|una partida) (más|) (tranquil(o|a)|tranquilit(o|a)|calmad(o|a))',
  ],
  forAnother: [
    '(es|esto es|el juego es|lo estoy (configurando|preparando|poniendo)) para mi (madre|mamá|padre|papá|abuela|abuelo|tía|esposa|esposo|marido)',
    '(hay|tienes) (una versión más (lenta|sencilla|tranquila)|(algo|un modo|una versión) para (personas mayores|mayores|ancianos|adultos mayores))',
    'mi (madre|mamá|padre|papá|abuela|abuelo) (tiene (demencia|alzhéimer|problemas de memoria)|es muy mayor|oye mal)',
  ],
  gentleOff: [`(desactiva el|desactivar el|desactivar|quita el|apaga el|sal del|salir del|no quiero el|sin) ${GENTLE}`],
  slower: [
    `${SPEAK} (más despacio|más lento|despacio|lento|más despacito|más pausado|menos rápido|con más calma)`,
    '(hablas|vas|estás hablando|) (muy|demasiado) (rápido|deprisa)',
    'no (hables|vayas|) tan (rápido|deprisa)',
    '(baja|reduce|disminuye|bájale a) (la velocidad|el ritmo)',
    '(no corras|no corras tanto|no te sigo|no puedo seguirte|no te alcanzo a entender|frena|frena un poco|menos velocidad|con calma|despacito)',
    '(hablas|vas) (a toda (leche|velocidad|pastilla|prisa)|a mil|a mil por hora|como una (moto|metralleta)|muy acelerada|volando|rapidísimo)',
    '(más lentito|poco a poco|para el carro|no me da tiempo a seguirte)',
    '(ve|habla) más tranquila',
    '(ve|ir|habla) más despacito',
  ],
  faster: [
    `${SPEAK} (más rápido|más deprisa|más de prisa|rápido|más ligero|menos lento)`,
    '(hablas|vas|eres|estás hablando|) (muy|demasiado) (lent(o|a)|despacio)',
    'no (hables|vayas|) tan (lento|despacio)',
    '(sube|aumenta|súbele a|acelera) (la velocidad|el ritmo)',
    '(acelera|date prisa|apúrate|apresúrate|más velocidad|espabila|qué lenta eres)',
  ],
  normalSpeed: [
    '(habla a|vuelve a la|a|) velocidad (normal|de siempre|habitual)',
    '(habla normal|habla como siempre|habla como antes|ritmo normal|restablece la velocidad)',
  ],
};

export const ACCOUNT_EXAMPLES: ExamplesOf<'record' | 'shop'> = {
  stats: [
    `${TELL} (mis estadísticas|las estadísticas|estadísticas|mis resultados|mis récords|mis números|mis marcas)`,
    '(cuál es|) mi (récord|mejor puntuación|mejor puntaje|mejor marca|mejor resultado|historial|porcentaje de victorias|perfil)',
    '(cuántas partidas|cuántos juegos|cuántas veces) (he ganado|he jugado|he perdido|gané|jugué|llevo)',
    '(cuántas (victorias|derrotas|pistas extra) (tengo|llevo)|cuántas he ganado|cómo (voy|me ha ido) en (general|total)|cuántas parejas he encontrado en total)',
    `${TELL} (mis puntuaciones|mis puntajes|mi palmarés|mi balance|mi trayectoria|mi rendimiento|mis victorias)`,
    '((enséñame|muéstrame|dime|ver) mis datos|resumen de mis partidas|(cómo|qué tal) (he jugado|me ha ido|lo he hecho) hasta ahora|qué tal se me da|qué tan buen(o|a) soy)',
    'cuántas (partidas|) (llevo ganadas|llevo jugadas|he jugado en total)',
    'cuántas partidas he (hecho|echado)',
    '(cómo|qué tal) (van|llevo|me ha ido en) mis partidas',
    'cuál (ha sido|fue) mi mejor (puntaje|puntuación)',
  ],
  achievements: [
    `${TELL} mis (logros|trofeos|medallas|insignias|premios)`,
    '(los|lista de|) (logros|trofeos)',
    '(qué|cuántos|cuáles) (logros|trofeos|premios|medallas) (tengo|llevo|hay|he conseguido|he ganado|he desbloqueado)',
    '(qué he (desbloqueado|conseguido|logrado)|desbloqueé algo|tengo algún logro|gané alguna medalla|cuál es mi próximo logro|qué puedo desbloquear)',
  ],
  achievementsLeft: [
    '(qué|cuáles|cuántos) logros (me faltan|faltan|me quedan|quedan|no tengo|puedo conseguir todavía)',
    '(qué me falta por desbloquear|logros (pendientes|bloqueados)|los logros que (me faltan|no tengo))',
  ],
  playedBefore: [
    '(ya|) (he jugado|jugué|había jugado|hemos jugado) (a esto|esto|aquí|) (antes|alguna vez)',
    '(es mi primera (vez|partida)|te acuerdas de mí)',
  ],
  myTime: [
    'cuál (fue|ha sido) mi tiempo',
    '(cuánto (tiempo|) (tardé|he tardado|me tardé|duró la partida)|qué tiempo hice|en cuánto tiempo (lo hice|terminé)|qué tan rápido fui)',
  ],
  playerCount: [
    '(cuántos jugadores|cuántas personas|cuánta gente) (hay|hay en la (clasificación|tabla)|juegan a esto|juega a esto)',
    '(primero|primer puesto|) de cuántos',
  ],
  review: [
    '(cómo|qué tal) (me fue|me ha ido|lo hice|lo he hecho|jugué|he jugado|estuve|nos fue|estuvo mi partida)',
    '(quién ganó|quién ha ganado|lo hice bien|lo he hecho bien|jugué bien|qué hice mal|qué he hecho mal)',
    '(repasa|analiza|revisa|valora) (la|mi) (última|) partida',
    '(cuáles fueron|) mis (errores|fallos|despistes|descuidos)',
    '((dónde|en qué) (fallé|he fallado|me equivoqué)|cuántos (errores|fallos|despistes|descuidos) (tuve|he tenido|cometí))',
  ],
  journey: [
    '(en qué|por qué) nivel (estoy|voy|me quedé)',
    'cuántas estrellas (tengo|llevo)',
    'cuántos niveles (hay|llevo|me faltan|he superado)',
    '(cómo va (mi|el) viaje|cómo voy en el viaje|mis estrellas|mi nivel|cuál es mi nivel|qué nivel (sigue|toca|es este))',
  ],
  leaderboard: [
    `(${BOARD}|${THE_BOARD}) ({difficulty}|en {difficulty}|del nivel {difficulty}|)`,
    `(léeme|lee|muéstrame|enséñame|dame|ver|cómo va|cómo está|cuál es) ${THE_BOARD}`,
    'quién (es el mejor|es la mejor|es el mejor jugador|va en primer lugar|es el primero|es el número uno|es el campeón|lidera|va en cabeza)',
    'quién tiene (el récord|más puntos|la mejor puntuación|el mejor puntaje|la puntuación más alta)',
    '(quiénes son|) los (mejores|mejores jugadores|diez mejores|diez primeros)',
    '((las|) mejores puntuaciones|(los|) mejores puntajes|puntuaciones más altas|tabla de (récords|puntuaciones|puntajes)|(los|) récords|cuál es el récord|top diez|cómo van los demás)',
    `quién (va primero|va ganando|es el primero|está arriba|está primero|manda|gana) en ${THE_BOARD}`,
    `quién (encabeza|lidera|domina) ${THE_BOARD}`,
    '(quién es el líder|quién va el primero|los líderes|los primeros (puestos|lugares)|(léeme|dime|) el top|el podio|el salón de la fama|lista de (ganadores|campeones))',
    '(el marcador|la clasificación|el ranking) (global|general|mundial)',
    '(las puntuaciones|los puntajes|los puntos) de los (demás|otros jugadores)',
    '(quién tiene la mejor marca|oír la (clasificación|tabla de posiciones))',
  ],
  rank: [
    '(cuál es mi|mi) (puesto|posición|lugar|rango|ranking|clasificación) (en {difficulty}|en el ranking|en la clasificación|en la tabla|)',
    'en qué (puesto|posición|lugar) (estoy|voy|quedé|he quedado) (en {difficulty}|)',
    'qué (puesto|posición|lugar) (tengo|ocupo)',
    `(dónde estoy|estoy|cómo voy|aparezco) en ${THE_BOARD}`,
    '(soy (el mejor|la mejor|el primero|la primera)|voy primer(o|a)|estoy entre los (mejores|diez primeros)|cómo voy (comparado con|respecto a) los demás)',
    '(dónde he quedado|en qué número voy)',
  ],
  dailyLeaderboard: [
    `(${BOARD}|${THE_BOARD}|los resultados) (de hoy|del día|diaria|del reto|del reto del día|del reto de hoy)`,
    'quién (va ganando|gana|va primero) (hoy|el reto|en el reto del día)',
  ],
  dailyRank: [
    '(cuál es mi|mi) (puesto|posición|lugar) (de hoy|hoy|en el reto|en el reto del día)',
    'en qué (puesto|posición|lugar) (estoy|voy|quedé) (hoy|en el reto|en el reto del día)',
  ],
  myName: [
    '(cuál es|) mi (nombre|nombre de jugador|apodo|alias)',
    '(cómo me llamo|quién soy|qué nombre tengo|con qué nombre juego)',
  ],
  newName: [
    '(dame|quiero|ponme|) (otro nombre|un nombre nuevo|un nuevo nombre|un nombre diferente)',
    '((cambia|cambiar) (mi|de|el) nombre|cámbiame el nombre|no me gusta mi nombre|nombre nuevo)',
    '(dame|quiero|ponme|) otro (apodo|alias)',
    '(cambia mi|cambiar de|cámbiame el|no me gusta (mi|ese)) (apodo|alias)',
  ],
  supportCode: [
    '(cuál es mi|dame mi|mi|) (código|número) de (soporte|asistencia)',
    '(contactar con soporte|soporte técnico|(reportar|informar de) un problema)',
  ],
  deleteData: [
    '(borra|borrar|elimina|eliminar) (mis datos|todos mis datos|mi cuenta|mi progreso|mi historial|mi información|mi perfil)',
    '(olvídame|olvídate de mí|olvida todo sobre mí|borra todo lo que sabes de mí|bórrame)',
  ],

  whatCanIBuy: [
    '(qué (puedo|se puede) comprar|qué vendes|qué hay a la venta|tienda|la tienda|cómo consigo más temas|hay más temas|temas premium|temas de pago)',
    `(qué es|qué incluye|qué trae|háblame de|cómo funciona) ${PASS}`,
  ],
  price: [
    `cuánto (cuesta|vale|sale) (${PASS}|)`,
    '(cuál es el precio|qué precio tiene|precio|es gratis|es caro|(hay|tengo) que pagar)',
  ],
  purchases: [`(qué (he comprado|compré|estoy pagando)|mis compras|estoy suscrit(o|a)|tengo (suscripción|${PASS}))`],
  buy: [
    '(quiero|) (comprar|suscribirme)',
    `(compra|comprar|quiero comprar|contratar) (${PASS}|los temas premium|más temas)`,
    '(suscríbeme|desbloquea todos los temas)',
    '(compra|comprar) {theme}',
  ],
  cancelPurchase: [
    `(cancela|cancelar|anula|devolver|dar de baja) (${PASS}|mi suscripción|suscripción|mi compra|la compra)`,
    '(reembolso|quiero un reembolso|devuélveme (el|mi) dinero|darme de baja|dame de baja|deja de cobrarme)',
  ],
};
