import type { ExamplesOf } from '../../../hearing/examples.ts';

const SEAT = 'joueur (un|deux|trois|quatre|cinq|six)';
const BEAT_ME = "(m'a (battu|battue)|a fait mieux que moi|a battu mon score)";

export const TOGETHER_EXAMPLES: ExamplesOf<'people' | 'club'> = {
  switchPlayer: [
    "(c'est {name} qui (joue|parle)|(change de joueur pour|passe au joueur|jouer en tant que|passe au profil de) {name})",
    "(c'est|je suis|ici|moi c'est|c'est moi|passe à) {givenName}",
    "((change|changer) (de joueur|d'utilisateur|de profil)|c'est quelqu'un d'autre qui joue)",
  ],
  addPlayer: [
    "(ajoute le joueur|ajoute la joueuse|ajoute un joueur qui s'appelle|nouveau joueur) {name}",
    '((ajoute|ajouter|rajoute) {givenName}|{givenName} veut jouer)',
    "((ajoute|ajouter) un (nouveau|autre|) joueur|nouveau joueur|quelqu'un d'autre veut jouer)",
  ],
  firstPlayer: [
    "(reviens au|retour au|passe au|c'est le|je suis le) (joueur principal|premier joueur|profil principal)",
  ],
  namePlayer: [
    "(appelle-moi|tu peux m'appeler|je m'appelle|mon (nom|prénom) (est|c'est)|change mon nom (en|pour)) {name}",
    'utiliser mon vrai (nom|prénom)',
  ],
  removePlayer: [
    '(supprime|supprimer|efface) (le joueur|la joueuse|le profil de) {name}',
    '(supprime|supprimer|efface|oublie) {givenName}',
    '(supprime|supprimer) un joueur',
  ],
  dropPlayer: ['(retire|enlève) ({givenName}|(le joueur|la joueuse) {name}|un joueur)'],
  whoIsPlaying: [
    '(qui joue|qui est-ce qui joue|qui est en train de jouer|(qui sont|quels sont|liste) les joueurs|(la|) liste des joueurs|qui est sur ce compte|je suis quel joueur)',
  ],
  nameSeat: [
    `((le|) ${SEAT} (s'appelle {name}|c'est {givenName})|{givenName} est le ${SEAT})`,
    '((nomme|renomme|renommer) les joueurs|(utilise|change) nos (noms|prénoms))',
  ],
  startClub: [
    '(crée|créer|lance|ouvre|ouvrir|fonde|fonder|monter|faire) (un|un nouveau|mon) club',
    '(nouveau club|(défier|inviter|défie|invite) (un ami|mes amis|ma famille))',
  ],
  joinClub: [
    '(rejoindre|rejoins|joindre|entrer dans) (le club|un club|le club numéro|le club avec le code) {digits}',
    "(le code (est|c'est)|le code du club est|club|code) {digits}",
    "((rejoindre|rejoins|joindre) (un club|le club|le club de mon ami)|j'ai un code (de club|)|inscris-moi (à un|au) club)",
  ],
  club: [
    '(où en est|comment va) (mon|le|notre) club',
    '(mon club|(le|les|) (classement|scores|résultats) (du|de mon) club|le classement de la semaine|qui (est dans|mène dans|est en tête de) mon club)',
    "(où en sont mes amis|comment s'en sortent mes amis|mes amis ont joué aujourd'hui|je suis devant mes amis|quelle est ma place dans le club)",
  ],
  clubYesterday: [
    "(qui a gagné|qui a joué|qui était (premier|en tête)) (hier|le défi d'hier|hier dans (le|mon) club)",
    "((quels sont|donne-moi|) (les résultats|les scores|le classement) (du club|) d'hier|comment (a joué mon club|ont joué mes amis) hier|quelqu'un m'a (battu|battue) hier)",
  ],
  rivalToday: [
    `({name} ${BEAT_ME}|j'ai battu {name}) aujourd'hui`,
    `({givenName} (${BEAT_ME}|est devant moi)|(j'ai battu|je suis devant|je suis derrière|où en est|comment s'en sort) {givenName})`,
    "({givenName} a (joué aujourd'hui|fait le défi)|(combien a fait|quel est le score de) {givenName} (aujourd'hui|))",
  ],
  rivalYesterday: [
    `({name} (${BEAT_ME}|m'a-t-(il|elle) (battu|battue))|(j'ai battu|ai-je battu|j'ai fait mieux que|j'ai perdu contre) {name}) hier`,
    '({givenName} a (joué|gagné|fait combien)|(combien a fait|quel était le score de|comment a joué) {givenName}) hier',
  ],
  clubCode: [
    "(quel est|c'est quoi|répète|donne-moi|) (le code (du|de mon) club|mon code de club)",
    "(c'était quoi le code|répète le code|comment inviter (quelqu'un|mes amis))",
  ],
  leaveClub: [
    '(quitter|quitte|je quitte) (le|mon|ce) club',
    '((sortir|sors-moi|retire-moi) du club|je ne veux plus être dans le club)',
  ],
  nickname: ['(appelle|surnomme|renomme) {member} {name}', "(renomme {member} en|{member} c'est) {name}"],
};
