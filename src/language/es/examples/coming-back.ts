import type { ExamplesOf } from '../../../hearing/examples.ts';

const WHAT_IS = '(cuál es|cuál fue|)';
const ON = '(en|en el nivel) {difficulty}';
const REMIND = '(recuérdame|avísame|recuérdamelo|recordarme|avisarme)';
const TO_PLAY = '(jugar|que juegue|para jugar|el reto del día)';
const DAILY = '(todos los días|cada día|a diario|mañana)';
const REMINDER = '(el recordatorio|mi recordatorio|los recordatorios|el aviso) (diario|)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    '(estoy|voy) (mejorando|progresando|empeorando) (algo|)',
    '(he mejorado|mejoré|he progresado|he empeorado) (algo|mucho|desde la semana pasada|)',
    '((está mejorando|ha mejorado|mejoró|va mejor) mi memoria|mi memoria (está mejorando|ha mejorado|va mejor))',
    '(juego|lo hago|soy|voy) mejor que (antes|la semana pasada)',
    '((cómo|qué tal) (va|está|anda) mi memoria|cuánto he mejorado|(cómo|qué tal) voy (esta semana|comparado con la semana pasada)|recuerdo más que antes)',
  ],
  bestTime: [
    `${WHAT_IS} mi (mejor tiempo|tiempo récord|récord de tiempo|tiempo más rápido|récord de velocidad) (${ON}|)`,
    `${WHAT_IS} mi (partida|victoria) ({difficulty}|) más rápida (${ON}|)`,
    `((cuáles son|) mis mejores tiempos|mejor tiempo (${ON}|)|cuánto (duró|tardé en) mi (mejor partida|partida más rápida))`,
  ],
  fewestTurns: [
    `${WHAT_IS} mi (récord de|menor número de|mínimo de) (turnos|jugadas|intentos) (${ON}|)`,
    `(con|en) cuántos turnos (gané|hice) mi mejor partida (${ON}|)`,
    `${WHAT_IS} mi partida con menos turnos (${ON}|)`,
  ],
  remind: [
    `${REMIND} (${TO_PLAY}|) {time}`,
    `${REMIND} {time} ${TO_PLAY} ({moreTime}|)`,
    `${REMIND} (${DAILY} (${TO_PLAY} ({time}|)|)|${TO_PLAY} (${DAILY}|))`,
    '(pon|ponme|crea|programa|activa|quiero) un recordatorio (diario|para jugar|(diario|) (para jugar|) {time})',
    '((pon|ponme) un recordatorio|recordatorio diario ({time}|)|activa (el recordatorio|los recordatorios))',
    '(cambia|mueve|pasa) (la hora del recordatorio|el recordatorio|mi recordatorio) ({time}|)',
  ],
  stopReminding: [
    `(quita|quítame|borra|elimina|cancela|desactiva|apaga|quitar|borrar|cancelar) ${REMINDER}`,
    '(deja de (recordármelo|recordarme|avisarme)|ya no me (avises|lo recuerdes|recuerdes)|no me (avises|lo recuerdes|recuerdes) más)',
    `((ya|) no (quiero|necesito) (${REMINDER}|más recordatorios|recordatorios)|no más recordatorios)`,
  ],
  myReminder: [
    '(a qué hora|cuándo) (es mi recordatorio|suena (el|mi) recordatorio|tengo el recordatorio|me avisas)',
    '(tengo (un|algún) recordatorio (diario|puesto|)|está (puesto|activo|activado) (el|mi) recordatorio)',
  ],
};
