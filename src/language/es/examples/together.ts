import type { ExamplesOf } from '../../../hearing/examples.ts';

const JOIN = '(unirme|únete|úneme|entrar|entra|apúntame|me uno)';

export const TOGETHER_EXAMPLES: ExamplesOf<'people' | 'club'> = {
  switchPlayer: [
    '(soy|yo soy|ahora soy|hola soy) {name}',
    '(cambia de jugador a|cambia al jugador|juega como|jugar como) {name}',
    '(habla|aquí|ahora juega|le toca a|cambia a|soy la|soy el) {givenName}',
    '{givenName} (va a jugar|al habla)',
    '(cambia|cambiar|cambio) de (jugador|jugadora|usuario)',
    '(otro jugador|soy otra persona)',
    '(ahora|) (va a jugar|quiere jugar|le toca a) (alguien más|mi (hij(o|a)|niet(o|a)|herman(o|a)|espos(o|a)|marido|mujer))',
  ],
  addPlayer: [
    '(añade al jugador|agrega al jugador|nuevo jugador) {name}',
    '((añade a|agrega a) {givenName}|{givenName} quiere jugar)',
    '((añade|añadir|agrega|agregar) (un|otro) jugador|nuevo jugador|quiere jugar otra persona)',
  ],
  firstPlayer: ['(soy el|vuelve al|volver al|cambia al|regresa al) (jugador principal|primer jugador|jugador uno)'],
  namePlayer: ['(llámame|puedes llamarme|me llamo|mi nombre es|cambia mi nombre a|ponme de nombre) {name}'],
  removePlayer: [
    '(elimina a|eliminar a|borra a|elimina al jugador|borra al jugador) {name}',
    '(olvida a|borrar a) {givenName}',
    '(elimina|eliminar|borra) (a|) un jugador',
  ],
  dropPlayer: ['quita (a {givenName}|(a|) un jugador)'],
  whoIsPlaying: [
    'quién (juega|está jugando|más juega|juega aquí|hay en esta cuenta)',
    '(quiénes juegan|quiénes están jugando|lista de jugadores|qué jugadores hay|quiénes son los jugadores|qué jugador soy)',
    '(quiénes (están|hay) (apuntados|registrados)|qué perfiles hay|cuántos jugadores somos)',
  ],
  nameSeat: [
    '(el|) jugador (uno|dos|tres|cuatro|cinco|seis) (se llama {name}|es {givenName})',
    '{givenName} es el jugador (uno|dos|tres|cuatro|cinco|seis)',
  ],
  startClub: [
    '(crea|crear|empieza|empezar|abre|abrir|haz|hacer|forma|fundar) (un club|un club nuevo|mi propio club)',
    '(reta|retar|desafía|desafiar|invita|invitar) a (un amigo|una amiga|mis amigos|mi familia)',
    '(nuevo club|club nuevo)',
    '(monta|montar|montemos|arma|armar|armemos|formar|formemos|hagamos|creemos) un club',
  ],
  joinClub: [
    `${JOIN} (al club|a un club|al club número|con el código) {digits}`,
    '(el código es|mi código es|el código del club es|club|código|entrar en el club) {digits}',
    `(${JOIN} (al club|a un club)|entrar en un club|tengo un código)`,
  ],
  club: [
    '(cómo va|qué tal va|cómo está|cómo voy en|quién está en|quién gana en) (mi|el|nuestro) club',
    '(mi club|(la|) (clasificación|tabla) (del|de mi) club|resultados del club|la tabla de la semana)',
    '(cómo (van|les fue a) mis amigos|alguien de mi club ha jugado hoy)',
  ],
  clubYesterday: [
    '(quién ganó ayer (en (mi|el) club|)|quién ganó el reto de ayer|me ganó alguien ayer|(los|) resultados de ayer)',
    '(cómo (quedó|le fue a) (mi|el) club ayer|cómo quedó ayer (mi|el) club|cómo les fue ayer a mis amigos)',
  ],
  rivalToday: [
    '(me (ganó|ha ganado) {name} hoy|me (ganó|ha ganado|va ganando) (hoy|) {givenName})',
    '((le|) (gané|he ganado|voy ganando) (hoy|) a {givenName}|(le|) (gané|he ganado) a {name} hoy)',
    '((ha jugado|jugó|ya jugó) (hoy {givenName}|{givenName} hoy)|cuántos puntos (hizo|ha hecho) {givenName} hoy)',
  ],
  rivalYesterday: [
    '(me (ganó|superó) {name} ayer|me (ganó|superó) ayer {name}|{givenName} me ganó ayer|ayer me ganó {givenName})',
    '((le|) gané a {name} ayer|(le|) gané ayer a {name})',
    '((jugó|ganó|cuántos puntos hizo) ({givenName} ayer|ayer {givenName})|cómo le fue (ayer a {givenName}|a {givenName} ayer))',
  ],
  clubCode: [
    '(cuál es|repite|dame|) el código (del|de mi) club',
    '(código del club|cuál era el código|repite el código|cómo invito a alguien|cómo entran mis amigos)',
  ],
  leaveClub: [
    '(salir|sal|salirme|sácame|bórrame|me voy) (del|de mi) club',
    '(deja|dejar|abandona|abandonar) (el|mi) club',
    'no quiero estar en el club',
  ],
  nickname: [
    '(llámale|llámala|llámalo|ponle|se llama) {givenName}',
    '(llama a|apoda a|renombra a) {member} (como|) {name}',
    '({member} es|a {member} llámale|ponle a {member} el apodo) {name}',
  ],
};
